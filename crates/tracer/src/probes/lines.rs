//! Probes that only say which line is running, to find where the time goes.

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Stmt};

use super::edits::Edits;
use super::items::Function;

const SCOPE: &str = "let _kata_scope = ::kata_recorder::Scope::enter();";

pub fn insert(function: &Function, file: usize, edits: &mut Edits) {
    edits.at_top(function.attributes, function.body, SCOPE);
    Lines { file, edits }.visit_block(function.body);
}

struct Lines<'a> {
    file: usize,
    edits: &'a mut Edits,
}

impl Lines<'_> {
    fn mark(&mut self, span: proc_macro2::Span, opening: &str, ending: &str) {
        let (file, line) = (self.file, span.start().line);
        self.edits.before(span, format!("{opening}::kata_recorder::at({file}, {line}){ending}"));
    }

    /// For the body of a closure or a match arm, which need not be a block.
    fn wrap(&mut self, body: &Expr, opening: &str) {
        self.mark(body.span(), opening, ";");
        self.visit_expr(body);
        self.edits.after(body.span(), "}");
    }
}

impl Visit<'_> for Lines<'_> {
    fn visit_item(&mut self, _: &syn::Item) {}
    fn visit_type(&mut self, _: &syn::Type) {}

    fn visit_stmt(&mut self, statement: &Stmt) {
        if !matches!(statement, Stmt::Item(_)) {
            self.mark(statement.span(), " ", ";");
        }
        visit::visit_stmt(self, statement);
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.wrap(&arm.body, "{");
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Const(_) => return,
            Expr::Repeat(repeat) => return self.visit_expr(&repeat.expr),
            Expr::Closure(closure) => return self.wrap(&closure.body, &format!("{{{SCOPE}")),
            Expr::ForLoop(syn::ExprForLoop { body, .. })
            | Expr::While(syn::ExprWhile { body, .. }) => {
                self.edits.at_top(&[], body, SCOPE);
            }
            Expr::If(syn::ExprIf { else_branch: Some((_, otherwise)), .. }) => {
                if let Expr::If(next) = &**otherwise {
                    self.mark(next.cond.span(), " ", " && ");
                }
            }
            _ => {}
        }
        visit::visit_expr(self, expression);
    }
}
