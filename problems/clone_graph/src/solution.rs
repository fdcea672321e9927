use std::cell::RefCell;
use std::rc::Rc;

use kata_graph::Node;

pub struct Solution;

impl Solution {
    /// Copies the whole graph that `node` belongs to, and returns the copy of `node`.
    ///
    /// The graph is connected and undirected, with 0 to 100 nodes whose values are 1 to n.
    /// `node.borrow()` gives a node's `val` and `neighbors`, and `Node::new(val)` makes one.
    pub fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        todo!("copy the graph around {node:?}")
    }
}
