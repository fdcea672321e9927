// expect: pass above-target
//! Looks for each copy in a list.

use std::cell::RefCell;
use std::rc::Rc;

use kata_graph::Node;

pub struct Solution;

type Link = Rc<RefCell<Node>>;

impl Solution {
    pub fn clone_graph(node: Option<Link>) -> Option<Link> {
        node.map(|node| visit(&node, &mut Vec::new()))
    }
}

fn visit(node: &Link, copies: &mut Vec<Link>) -> Link {
    let val = node.borrow().val;
    if let Some(copy) = copies.iter().find(|copy| copy.borrow().val == val) {
        return Rc::clone(copy);
    }
    let copy = Rc::new(RefCell::new(Node::new(val)));
    copies.push(Rc::clone(&copy));
    for next in &node.borrow().neighbors {
        let next_copy = visit(next, copies);
        copy.borrow_mut().neighbors.push(next_copy);
    }
    copy
}
