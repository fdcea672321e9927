// expect: pass
//! Finds every node by its address, and then links the copies in reverse order.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use kata_graph::Node;

pub struct Solution;

type Link = Rc<RefCell<Node>>;

impl Solution {
    pub fn clone_graph(node: Option<Link>) -> Option<Link> {
        let start = node?;
        let mut pairs = BTreeMap::new();
        let mut stack = vec![Rc::clone(&start)];
        while let Some(node) = stack.pop() {
            pairs.entry(Rc::as_ptr(&node)).or_insert_with(|| {
                stack.extend(node.borrow().neighbors.iter().cloned());
                (Rc::clone(&node), blank_copy(&node))
            });
        }
        let copy_of = |node: &Link| Rc::clone(&pairs[&Rc::as_ptr(node)].1);
        for (node, copy) in pairs.values() {
            copy.borrow_mut().neighbors =
                node.borrow().neighbors.iter().rev().map(copy_of).collect();
        }
        Some(copy_of(&start))
    }
}

fn blank_copy(node: &Link) -> Link {
    Rc::new(RefCell::new(Node::new(node.borrow().val)))
}
