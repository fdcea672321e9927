//! Finds the functions of a file that get probes, and the types that need a `Debug`.

use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// The standard library calls these, in the middle of a learner's line.
const QUIET_TRAITS: [&str; 7] =
    ["Debug", "Display", "Drop", "Hash", "Ord", "PartialEq", "PartialOrd"];

pub struct Function<'a> {
    pub attributes: &'a [syn::Attribute],
    pub signature: &'a syn::Signature,
    pub body: &'a syn::Block,
    pub is_quiet: bool,
}

#[derive(Default)]
pub struct Items<'a> {
    pub functions: Vec<Function<'a>>,
    /// The structs and enums that neither derive nor implement `Debug`.
    pub without_debug: Vec<(String, Span)>,
    with_debug: Vec<String>,
    is_in_quiet_trait: bool,
}

impl<'a> Items<'a> {
    pub fn of(file: &'a syn::File) -> Self {
        let mut items = Self::default();
        items.visit_file(file);
        items.without_debug.retain(|(name, _)| !items.with_debug.contains(name));
        items
    }

    fn add(
        &mut self,
        attributes: &'a [syn::Attribute],
        signature: &'a syn::Signature,
        body: &'a syn::Block,
    ) {
        if signature.constness.is_none() {
            let is_constructor =
                matches!(body.stmts[..], [syn::Stmt::Expr(syn::Expr::Struct(_), None)]);
            let is_quiet = self.is_in_quiet_trait || is_constructor;
            self.functions.push(Function { attributes, signature, body, is_quiet });
        }
    }
}

fn last_name(path: &syn::Path) -> String {
    path.segments.last().map_or(String::new(), |segment| segment.ident.to_string())
}

impl<'a> Visit<'a> for Items<'a> {
    fn visit_item(&mut self, item: &'a syn::Item) {
        match item {
            syn::Item::Struct(syn::ItemStruct { attrs, ident, .. })
            | syn::Item::Enum(syn::ItemEnum { attrs, ident, .. }) => {
                let mut lists = attrs.iter().filter_map(|it| it.meta.require_list().ok());
                if !lists.any(|list| list.tokens.to_string().contains("Debug")) {
                    self.without_debug.push((ident.to_string(), item.span()));
                }
            }
            syn::Item::Fn(function) => self.add(&function.attrs, &function.sig, &function.block),
            syn::Item::Impl(block) => {
                let name = block.trait_.as_ref().map_or(String::new(), |it| last_name(&it.1));
                if let (syn::Type::Path(target), "Debug") = (&*block.self_ty, &*name) {
                    self.with_debug.push(last_name(&target.path));
                }
                self.is_in_quiet_trait = QUIET_TRAITS.contains(&&*name);
            }
            _ => {}
        }
        visit::visit_item(self, item);
        self.is_in_quiet_trait &= !matches!(item, syn::Item::Impl(_));
    }

    fn visit_impl_item_fn(&mut self, function: &'a syn::ImplItemFn) {
        self.add(&function.attrs, &function.sig, &function.block);
        visit::visit_impl_item_fn(self, function);
    }

    fn visit_trait_item_fn(&mut self, function: &'a syn::TraitItemFn) {
        if let Some(body) = &function.default {
            self.add(&function.attrs, &function.sig, body);
        }
        visit::visit_trait_item_fn(self, function);
    }
}
