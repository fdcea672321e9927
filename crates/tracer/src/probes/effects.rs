//! What an expression may do to variables, as far as its syntax tells.
//!
//! A wrong guess costs little: a probe that finds no change shows none, and one that does not
//! compile is dropped.

use std::collections::HashSet;

use syn::visit::{self, Visit};
use syn::{BinOp, Expr};

use super::outline::Take;

/// Methods that leave their receiver as it was, or use it up.
const NOT_CHANGING: &str = "len is_empty iter get contains contains_key clone last first front back \
    peek is_some is_none unwrap expect map min max count sum collect borrow";

#[derive(Default)]
pub struct Effects {
    /// Assigned, or changed through a cell.
    pub set: Vec<String>,
    /// Receivers of methods, and operands of `&mut`.
    pub touched: Vec<String>,
    /// Given to a call by name: moved, unless they are references.
    pub passed: Vec<String>,
    /// Borrowed mutably by something that may outlive the expression.
    pub lent: Vec<String>,
}

impl Effects {
    /// Blocks and closures inside `expression` have probes of their own, and do not count.
    pub fn of(expression: &Expr) -> Self {
        let mut effects = Self::default();
        effects.visit_expr(expression);
        let mut head = expression;
        while let Expr::MethodCall(call) = head {
            head = &call.receiver;
        }
        if let Expr::Reference(syn::ExprReference { mutability: Some(_), expr, .. }) = head {
            effects.lent.extend(root(expr));
        }
        effects
    }
}

impl Visit<'_> for Effects {
    fn visit_block(&mut self, _: &syn::Block) {}

    fn visit_expr(&mut self, expression: &Expr) {
        let named = |argument: &Expr| name(argument);
        match expression {
            Expr::Closure(_) | Expr::Match(_) | Expr::If(_) => return,
            Expr::Assign(assignment) => match &*assignment.left {
                Expr::Tuple(places) => self.set.extend(places.elems.iter().filter_map(root)),
                place => self.set.extend(root(place)),
            },
            Expr::Binary(binary) if is_assigning(binary.op) => self.set.extend(root(&binary.left)),
            Expr::Reference(reference) if reference.mutability.is_some() => {
                self.touched.extend(root(&reference.expr));
            }
            Expr::Let(syn::ExprLet { expr, .. }) => self.lent.extend(Self::of(expr).lent),
            Expr::Call(call) => self.passed.extend(call.args.iter().filter_map(named)),
            Expr::MethodCall(call) => {
                let (method, receiver) = (call.method.to_string(), root(&call.receiver));
                self.passed.extend(call.args.iter().filter_map(named));
                if method == "borrow_mut" || method == "set" {
                    self.set.extend(receiver);
                } else if method.ends_with("_mut") || ["entry", "drain"].contains(&&*method) {
                    self.lent.extend(receiver);
                } else if !method.starts_with("into")
                    && !NOT_CHANGING.split(' ').any(|known| known == method)
                    && !matches!(*call.receiver, Expr::MethodCall(_))
                {
                    self.touched.extend(receiver);
                }
            }
            _ => {}
        }
        visit::visit_expr(self, expression);
    }
}

fn is_assigning(operator: BinOp) -> bool {
    use BinOp::*;
    matches!(operator, AddAssign(_) | SubAssign(_) | MulAssign(_) | DivAssign(_) | RemAssign(_))
        || matches!(operator, BitXorAssign(_) | BitAndAssign(_) | BitOrAssign(_))
        || matches!(operator, ShlAssign(_) | ShrAssign(_))
}

pub fn has_blocks(expression: &Expr) -> bool {
    use Expr::*;
    matches!(expression, If(_) | Match(_) | Block(_) | Unsafe(_) | Loop(_) | While(_) | ForLoop(_))
}

pub fn is_jump(expression: &Expr) -> bool {
    matches!(expression, Expr::Return(_) | Expr::Break(_) | Expr::Continue(_))
}

/// The `let`s of a condition.
pub fn lets(condition: &Expr) -> Vec<&syn::ExprLet> {
    match condition {
        Expr::Let(binding) => vec![binding],
        Expr::Binary(both) => [lets(&both.left), lets(&both.right)].concat(),
        _ => Vec::new(),
    }
}

fn name(expression: &Expr) -> Option<String> {
    let Expr::Path(path) = expression else { return None };
    path.path.get_ident().map(ToString::to_string)
}

/// The expression that this one is a part or a view of.
fn inner(expression: &Expr) -> Option<&Expr> {
    Some(match expression {
        Expr::Index(it) => &it.expr,
        Expr::Field(it) => &it.base,
        Expr::Paren(it) => &it.expr,
        Expr::Unary(it) => &it.expr,
        Expr::Reference(it) => &it.expr,
        Expr::Try(it) => &it.expr,
        Expr::Cast(it) => &it.expr,
        Expr::Let(it) => &it.expr,
        Expr::MethodCall(it) => &it.receiver,
        _ => return None,
    })
}

fn chain(expression: &Expr) -> impl Iterator<Item = &Expr> {
    std::iter::successors(Some(expression), |&outer| inner(outer))
}

/// `dist` in `dist[row][column]`.
fn root(expression: &Expr) -> Option<String> {
    chain(expression).last().and_then(name)
}

/// What one function does, anywhere in its body.
#[derive(Default)]
pub struct Survey {
    /// The variables that are pushed to, or replaced whole.
    lists: HashSet<String>,
    pub called: HashSet<String>,
}

impl Visit<'_> for Survey {
    fn visit_item(&mut self, _: &syn::Item) {}

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::MethodCall(call) => {
                let method = call.method.to_string();
                if method.starts_with("push") || method == "extend" {
                    self.lists.extend(name(&call.receiver));
                }
                if name(&call.receiver).is_some_and(|receiver| receiver == "self") {
                    self.called.insert(method);
                }
            }
            Expr::Call(syn::ExprCall { func, .. }) => {
                if let Expr::Path(path) = &**func {
                    self.called.extend(path.path.segments.last().map(|it| it.ident.to_string()));
                }
            }
            Expr::Assign(assignment) => self.lists.extend(name(&assignment.left)),
            _ => {}
        }
        visit::visit_expr(self, expression);
    }
}

impl Survey {
    /// Whether binding `source`, or looping over it, takes work from a queue or a stack.
    pub fn take(&self, source: &Expr, is_looped_over: bool) -> Option<Take> {
        if let Expr::Call(call) = source {
            return self.take(call.args.first().filter(|_| is_looped_over)?, true);
        }
        let calls = |starts: &[&str]| {
            chain(source).any(|part| {
                let Expr::MethodCall(call) = part else { return false };
                starts.iter().any(|start| call.method.to_string().starts_with(start))
            })
        };
        if calls(&["pop", "remove", "swap_remove"]) {
            return Some(Take::Pop);
        }
        let is_indexed = chain(source).any(|part| matches!(part, Expr::Index(_)));
        let is_read = is_looped_over || is_indexed || calls(&["last", "front", "get"]);
        (is_read && self.lists.contains(&root(source)?)).then_some(Take::Read)
    }
}
