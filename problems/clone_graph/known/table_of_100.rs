// expect: panic fixed-capacity
//! Has no room for the value 100.

use std::cell::RefCell;
use std::rc::Rc;

use kata_graph::Node;

pub struct Solution;

type Link = Rc<RefCell<Node>>;

impl Solution {
    pub fn clone_graph(node: Option<Link>) -> Option<Link> {
        node.map(|node| visit(&node, &mut [const { None }; 100]))
    }
}

fn visit(node: &Link, copies: &mut [Option<Link>]) -> Link {
    let val = node.borrow().val;
    if let Some(copy) = &copies[val as usize] {
        return Rc::clone(copy);
    }
    let copy = Rc::new(RefCell::new(Node::new(val)));
    copies[val as usize] = Some(Rc::clone(&copy));
    for next in &node.borrow().neighbors {
        let next_copy = visit(next, copies);
        copy.borrow_mut().neighbors.push(next_copy);
    }
    copy
}
