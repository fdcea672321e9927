// expect: wrong start-not-marked
//! Leaves the first copy out of the map.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use kata_graph::Node;

pub struct Solution;

type Link = Rc<RefCell<Node>>;

impl Solution {
    pub fn clone_graph(node: Option<Link>) -> Option<Link> {
        let node = node?;
        let (copy, mut copies) = (blank_copy(&node), HashMap::new());
        for next in &node.borrow().neighbors {
            copy.borrow_mut().neighbors.push(visit(next, &mut copies));
        }
        Some(copy)
    }
}

fn blank_copy(node: &Link) -> Link {
    Rc::new(RefCell::new(Node::new(node.borrow().val)))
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
    copy
}
