// expect: wrong copied-twice
//! Forgets each copy on leaving it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use kata_graph::Node;

pub struct Solution;

type Link = Rc<RefCell<Node>>;

impl Solution {
    pub fn clone_graph(node: Option<Link>) -> Option<Link> {
        node.map(|node| visit(&node, &mut HashMap::new()))
    }
}

fn visit(node: &Link, copies: &mut HashMap<i32, Link>) -> Link {
    let val = node.borrow().val;
    if let Some(copy) = copies.get(&val) {
        return Rc::clone(copy);
    }
    let copy = Rc::new(RefCell::new(Node::new(val)));
    copies.insert(val, Rc::clone(&copy));
    for next in &node.borrow().neighbors {
        let next_copy = visit(next, copies);
        copy.borrow_mut().neighbors.push(next_copy);
    }
    copies.remove(&val);
    copy
}
