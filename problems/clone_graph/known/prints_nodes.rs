// expect: pass
//! Prints nodes that lie on cycles, one of them while its neighbour is borrowed.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

use kata_graph::Node;

pub struct Solution;

type Link = Rc<RefCell<Node>>;

impl Solution {
    pub fn clone_graph(node: Option<Link>) -> Option<Link> {
        let start = node?;
        let start_copy = blank_copy(&start);
        let mut copies = HashMap::from([(start.borrow().val, Rc::clone(&start_copy))]);
        let mut queue = VecDeque::from([start]);
        while let Some(node) = queue.pop_front() {
            let copy = Rc::clone(&copies[&node.borrow().val]);
            for next in &node.borrow().neighbors {
                let next_copy = copies.entry(next.borrow().val).or_insert_with(|| {
                    queue.push_back(Rc::clone(next));
                    blank_copy(next)
                });
                let mut held = copy.borrow_mut();
                println!("{next:?} {next_copy:?}");
                held.neighbors.push(Rc::clone(next_copy));
            }
        }
        Some(start_copy)
    }
}

fn blank_copy(node: &Link) -> Link {
    Rc::new(RefCell::new(Node::new(node.borrow().val)))
}
