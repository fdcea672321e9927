//! The variables that can be named at a place in a function.

use syn::visit::{self, Visit};

use super::effects::Effects;

struct Binding {
    id: usize,
    name: String,
    is_mutable: bool,
    is_mutable_reference: bool,
}

#[derive(Default)]
pub struct Scope(Vec<Binding>);

impl Scope {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn truncate(&mut self, length: usize) {
        self.0.truncate(length);
    }

    /// Adds a pattern's names to `variables`, and returns their indices there.
    pub fn bind(
        &mut self,
        pattern: &syn::Pat,
        is_mutable_reference: bool,
        variables: &mut Vec<String>,
    ) -> Vec<usize> {
        let mut names = Names { found: Vec::new(), is_mutable_reference };
        names.visit_pat(pattern);
        let Names { found, is_mutable_reference } = names;
        let bind = |(name, is_mutable)| self.add(name, is_mutable, is_mutable_reference, variables);
        found.into_iter().map(bind).collect()
    }

    pub fn add(
        &mut self,
        name: String,
        is_mutable: bool,
        is_mutable_reference: bool,
        variables: &mut Vec<String>,
    ) -> usize {
        let id = variables.len();
        variables.push(name.clone());
        self.0.push(Binding { id, name, is_mutable, is_mutable_reference });
        id
    }

    fn find(&self, name: &str) -> Option<&Binding> {
        self.0.iter().rfind(|binding| binding.name == name)
    }

    /// Those that are not shadowed.
    pub fn visible(&self) -> Vec<usize> {
        let is_visible = |it: &&Binding| self.find(&it.name).is_some_and(|last| last.id == it.id);
        self.0.iter().filter(is_visible).map(|binding| binding.id).collect()
    }

    pub fn ids(&self, names: &[String]) -> Vec<usize> {
        names.iter().filter_map(|name| Some(self.find(name)?.id)).collect()
    }

    /// The variables that may have changed and can still be read, those that were lent aside.
    pub fn changed(&self, effects: &Effects) -> Vec<usize> {
        let is_changed = |it: &&Binding| match it.is_mutable_reference {
            _ if effects.lent.contains(&it.name) => false,
            _ if effects.set.contains(&it.name) => true,
            true => effects.touched.contains(&it.name) || effects.passed.contains(&it.name),
            false if effects.passed.contains(&it.name) => false,
            false => it.is_mutable && effects.touched.contains(&it.name),
        };
        self.0.iter().filter(is_changed).map(|binding| binding.id).collect()
    }
}

struct Names {
    /// Each with whether it is `mut`.
    found: Vec<(String, bool)>,
    is_mutable_reference: bool,
}

impl Visit<'_> for Names {
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        let name = pattern.ident.to_string();
        // `None` and constants look like names to a parser.
        let is_variable = !name.starts_with(|first: char| first == '_' || first.is_uppercase());
        if is_variable && self.found.iter().all(|known| known.0 != name) {
            self.found.push((name, pattern.mutability.is_some()));
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_type_reference(&mut self, reference: &syn::TypeReference) {
        self.is_mutable_reference |= reference.mutability.is_some();
    }
}
