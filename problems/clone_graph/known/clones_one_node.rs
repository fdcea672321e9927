// expect: wrong shallow-copy
//! Clones the `Node`, whose list still leads to the originals.

use std::cell::RefCell;
use std::rc::Rc;

use kata_graph::Node;

pub struct Solution;

type Link = Rc<RefCell<Node>>;

impl Solution {
    pub fn clone_graph(node: Option<Link>) -> Option<Link> {
        node.map(|node| Rc::new(RefCell::new(node.borrow().clone())))
    }
}
