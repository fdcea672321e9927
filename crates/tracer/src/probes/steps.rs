//! Puts a probe after each statement and condition, and at the top of each function and loop.

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, Stmt};

use super::edits::Edits;
use super::effects::{Effects, Survey, has_blocks, is_jump, lets};
use super::items::Function;
use super::outline::{self, Outline, RETURNED, Role, Site, Take};
use super::scope::Scope;
use super::writer::{VALUE, Writer};

pub fn insert(function: &Function, file: usize, outline: &mut Outline, edits: &mut Edits) {
    let Function { attributes, signature, body, .. } = *function;
    let (name, line) = (signature.ident.to_string(), line(&signature.ident));
    let mut survey = Survey::default();
    survey.visit_block(body);
    let take = survey.called.contains(&name).then_some(Take::Recursion);
    let lines = line..=body.brace_token.span.close().end().line;
    outline.functions.push(outline::Function { name, file, lines });

    let (mut scope, variables) = (Scope::default(), &mut outline.variables);
    let parameters = signature.inputs.iter().flat_map(|parameter| match parameter {
        syn::FnArg::Typed(typed) => scope.bind(&typed.clone().into(), false, variables),
        syn::FnArg::Receiver(it) => {
            let is_mutable = it.mutability.is_some();
            vec![scope.add(
                "self".into(),
                is_mutable,
                is_mutable && it.reference.is_some(),
                variables,
            )]
        }
    });
    let entry = Site { role: Role::Entry, take, ..site(line, parameters.collect()) };
    // `impl Trait` cannot be the type of a variable.
    let returns = match &signature.output {
        syn::ReturnType::Type(_, kind) => {
            kind.span().source_text().filter(|it| !it.contains("impl"))
        }
        syn::ReturnType::Default => None,
    };
    let mut writer = Writer { outline, scope };
    let top = writer.step(entry, &[], None);
    edits.at_top(
        attributes,
        body,
        &format!("let _kata_call = ::kata_recorder::Call::enter();{top}"),
    );
    Steps { writer, edits, survey, returns, loops: 0, lent: Vec::new() }.block(body, "", true);
}

struct Steps<'a> {
    writer: Writer<'a>,
    edits: &'a mut Edits,
    survey: Survey,
    /// The type that `return` takes here, where that can be written.
    returns: Option<String>,
    loops: usize,
    /// Variables that changed out of sight, to be read again after the statements around here.
    lent: Vec<usize>,
}

fn line(node: &impl Spanned) -> usize {
    node.span().start().line
}

fn site(line: usize, bound: Vec<usize>) -> Site {
    Site { line, bound, ..Site::default() }
}

impl Steps<'_> {
    /// What `expression` changes, where nothing keeps its value.
    fn changed(&self, expression: &Expr) -> Vec<usize> {
        let (effects, scope) = (Effects::of(expression), &self.writer.scope);
        [scope.changed(&effects), scope.ids(&effects.lent)].concat()
    }

    /// The site that binds `pattern` to `source`, and what else that changes.
    fn bind(&mut self, line: usize, pattern: &syn::Pat, source: &Expr) -> (Site, Vec<usize>) {
        let (effects, Writer { scope, outline }) = (Effects::of(source), &mut self.writer);
        let changed = scope.changed(&effects);
        self.lent.extend(scope.ids(&effects.lent));
        let bound = scope.bind(pattern, !effects.lent.is_empty(), &mut outline.variables);
        (Site { take: self.survey.take(source, false), ..site(line, bound) }, changed)
    }

    fn block(&mut self, block: &Block, top: &str, is_returned: bool) {
        let (names, lent) = (self.writer.scope.len(), self.lent.len());
        self.edits.at_top(&[], block, top);
        for (index, statement) in block.stmts.iter().enumerate() {
            let is_last = index + 1 == block.stmts.len();
            match statement {
                // These loops have no value, and what they borrowed has to be read again after them.
                Stmt::Expr(tail, None)
                    if is_last && !matches!(tail, Expr::ForLoop(_) | Expr::While(_)) =>
                {
                    self.result(tail, is_returned)
                }
                Stmt::Macro(tail) if is_last && tail.semi_token.is_none() => {}
                Stmt::Item(_) => {}
                _ => {
                    let mut after = self.statement(statement);
                    if is_last {
                        after += &self.writer.refresh(&self.lent[lent..]);
                    }
                    self.edits.after(statement.span(), after);
                }
            }
        }
        self.writer.scope.truncate(names);
    }

    /// Returns the probe that follows it.
    fn statement(&mut self, statement: &Stmt) -> String {
        let lent = self.lent.len();
        let (site, changed) = match statement {
            Stmt::Local(syn::Local { pat, init: Some(init), let_token, .. }) => {
                self.visit_local_init(init);
                self.bind(line(let_token), pat, &init.expr)
            }
            Stmt::Local(syn::Local { pat, .. }) => {
                self.writer.scope.bind(pat, false, &mut self.writer.outline.variables);
                return String::new();
            }
            Stmt::Expr(expression, _) => {
                self.visit_expr(expression);
                if has_blocks(expression) || is_jump(expression) {
                    return self.writer.refresh(&self.lent[lent..]);
                }
                (site(line(expression), Vec::new()), self.changed(expression))
            }
            _ => (site(line(statement), Vec::new()), Vec::new()),
        };
        self.writer.step(site, &changed, None)
    }

    /// An expression whose value is that of a block, a match arm or a closure.
    fn result(&mut self, expression: &Expr, is_returned: bool) {
        if has_blocks(expression) || is_jump(expression) {
            return self.expression(expression, is_returned);
        }
        let (site, mut changed) = (site(line(expression), Vec::new()), self.changed(expression));
        match self.returns.clone().filter(|_| is_returned) {
            Some(kind) => {
                changed.push(RETURNED);
                self.keep(expression, &format!(": {kind}"), site, &changed, None);
            }
            // A variable in between could end a temporary, or lose a coercion.
            None if changed.is_empty() || matches!(expression, Expr::Reference(_)) => {
                self.step_before(expression, &mut |steps| steps.visit_expr(expression));
            }
            None => self.keep(expression, "", site, &changed, None),
        }
    }

    fn step_before(&mut self, expression: &Expr, inside: &mut dyn FnMut(&mut Self)) {
        let step = self.writer.step(site(line(expression), Vec::new()), &[], None);
        self.edits.before(expression.span(), format!("{{{step}"));
        inside(self);
        self.edits.after(expression.span(), "}");
    }

    /// Keeps the value of `expression` while its step is recorded.
    fn keep(
        &mut self,
        expression: &Expr,
        kind: &str,
        site: Site,
        changed: &[usize],
        test: Option<&str>,
    ) {
        self.edits.before(expression.span(), format!("{{ let {VALUE}{kind} = "));
        self.visit_expr(expression);
        let step = self.writer.step(site, changed, test);
        self.edits.after(expression.span(), format!(";{step}{VALUE} }}"));
    }

    /// An `if` or a `while` up to its `else`. Returns the probe for when a `let` in it fails.
    fn conditional(
        &mut self,
        condition: &Expr,
        body: &Block,
        role: Role,
        is_returned: bool,
    ) -> String {
        let (names, line, lets) = (self.writer.scope.len(), line(condition), lets(condition));
        let mut whole = Site { role, ..site(line, Vec::new()) };
        if lets.is_empty() {
            self.keep(condition, ": bool", whole, &self.changed(condition), Some(VALUE));
            self.block(body, "", is_returned);
            return String::new();
        }
        let effects = Effects::of(condition);
        let changed = self.writer.scope.changed(&effects);
        let lent = self.writer.refresh(&self.writer.scope.ids(&effects.lent));
        if !lent.is_empty() {
            self.edits.before(condition.span(), format!("({{{lent}true }}) && "));
        }
        self.visit_expr(condition);
        for binding in lets {
            let (part, _) = self.bind(line, &binding.pat, &binding.expr);
            whole.bound.extend(part.bound);
            whole.take = whole.take.or(part.take);
        }
        let top = self.writer.step(whole, &changed, (role == Role::Statement).then_some("true"));
        self.block(body, &top, is_returned);
        self.writer.scope.truncate(names);
        self.writer.step(site(line, Vec::new()), &changed, Some("false"))
    }

    fn branch(&mut self, branch: &syn::ExprIf, is_returned: bool) {
        let failed =
            self.conditional(&branch.cond, &branch.then_branch, Role::Statement, is_returned);
        match &branch.else_branch {
            _ if failed.is_empty() && branch.else_branch.is_none() => {}
            None => self.edits.after(branch.then_branch.span(), format!(" else {{{failed}}}")),
            Some((_, otherwise)) => self.led(otherwise, &failed, is_returned),
        }
    }

    /// `body`, in a block that starts with `top`.
    fn led(&mut self, body: &Expr, top: &str, is_returned: bool) {
        self.edits.before(body.span(), format!("{{{top}"));
        self.result(body, is_returned);
        self.edits.after(body.span(), "}");
    }

    fn arms(&mut self, choice: &syn::ExprMatch, is_returned: bool) {
        self.visit_expr(&choice.expr);
        for arm in &choice.arms {
            let names = self.writer.scope.len();
            let (site, changed) = self.bind(line(&arm.pat), &arm.pat, &choice.expr);
            let is_telling = !site.bound.is_empty() || !changed.is_empty();
            let top =
                if is_telling { self.writer.step(site, &changed, None) } else { String::new() };
            self.led(&arm.body, &top, is_returned);
            self.writer.scope.truncate(names);
        }
    }

    fn a_loop(&mut self, expression: &Expr) {
        let (names, role) = (self.writer.scope.len(), Role::Turn(self.loops));
        self.loops += 1;
        match expression {
            Expr::While(it) => drop(self.conditional(&it.cond, &it.body, role, false)),
            Expr::ForLoop(it) => {
                self.visit_expr(&it.expr);
                let (site, changed) = self.bind(line(&it.for_token), &it.pat, &it.expr);
                let take = self.survey.take(&it.expr, true);
                let top = self.writer.step(Site { role, take, ..site }, &changed, None);
                self.block(&it.body, &top, false);
            }
            Expr::Loop(it) => {
                let site = Site { role, ..site(line(&it.loop_token), Vec::new()) };
                let top = self.writer.step(site, &[], None);
                self.block(&it.body, &top, false);
            }
            _ => {}
        }
        self.loops -= 1;
        self.writer.scope.truncate(names);
    }

    /// One like `|node| !seen[node]` takes no steps.
    fn closure(&mut self, closure: &syn::ExprClosure) {
        let (names, returns) = (self.writer.scope.len(), self.returns.take());
        let Writer { scope, outline } = &mut self.writer;
        let bound =
            closure.inputs.iter().flat_map(|it| scope.bind(it, false, &mut outline.variables));
        let site = site(line(&closure.or1_token), bound.collect());
        if has_blocks(&closure.body) || !self.changed(&closure.body).is_empty() {
            let top = self.writer.step(site, &[], None);
            self.led(&closure.body, &top, false);
        } else {
            self.visit_expr(&closure.body);
        }
        self.writer.scope.truncate(names);
        self.returns = returns;
    }

    fn expression(&mut self, expression: &Expr, is_returned: bool) {
        match expression {
            Expr::If(branch) => self.branch(branch, is_returned),
            Expr::Match(choice) => self.arms(choice, is_returned),
            Expr::Block(syn::ExprBlock { block, .. })
            | Expr::Unsafe(syn::ExprUnsafe { block, .. }) => {
                self.block(block, "", is_returned);
            }
            Expr::While(_) | Expr::ForLoop(_) | Expr::Loop(_) => self.a_loop(expression),
            Expr::Closure(closure) => self.closure(closure),
            Expr::Return(syn::ExprReturn { expr: Some(value), .. }) => self.result(value, true),
            Expr::Return(_) | Expr::Break(_) | Expr::Continue(_) => {
                self.step_before(expression, &mut |steps| visit::visit_expr(steps, expression));
            }
            Expr::Const(_) => {}
            Expr::Repeat(repeat) => self.visit_expr(&repeat.expr),
            _ => visit::visit_expr(self, expression),
        }
    }
}

impl Visit<'_> for Steps<'_> {
    fn visit_type(&mut self, _: &syn::Type) {}

    fn visit_expr(&mut self, expression: &Expr) {
        self.expression(expression, false);
    }
}
