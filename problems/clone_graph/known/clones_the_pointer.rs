// expect: wrong pointer-copied
//! Clones the `Rc`.

use std::cell::RefCell;
use std::rc::Rc;

use kata_graph::Node;

pub struct Solution;

type Link = Rc<RefCell<Node>>;

impl Solution {
    pub fn clone_graph(node: Option<Link>) -> Option<Link> {
        node.as_ref().map(Rc::clone)
    }
}
