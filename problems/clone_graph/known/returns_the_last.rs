// expect: wrong other-node-returned
//! Returns the copy that it filled in last.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

use kata_graph::Node;

pub struct Solution;

type Link = Rc<RefCell<Node>>;

impl Solution {
    pub fn clone_graph(node: Option<Link>) -> Option<Link> {
        let start = node?;
        let mut copy = blank_copy(&start);
        let mut copies = HashMap::from([(start.borrow().val, Rc::clone(&copy))]);
        let mut queue = VecDeque::from([start]);
        while let Some(node) = queue.pop_front() {
            copy = Rc::clone(&copies[&node.borrow().val]);
            for next in &node.borrow().neighbors {
                let next_copy = copies.entry(next.borrow().val).or_insert_with(|| {
                    queue.push_back(Rc::clone(next));
                    blank_copy(next)
                });
                copy.borrow_mut().neighbors.push(Rc::clone(next_copy));
            }
        }
        Some(copy)
    }
}

fn blank_copy(node: &Link) -> Link {
    Rc::new(RefCell::new(Node::new(node.borrow().val)))
}
