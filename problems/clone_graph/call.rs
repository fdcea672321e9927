use std::cell::RefCell;
use std::rc::Rc;

use kata_graph::Node;
use kata_graph::linked::{Snapshot, snapshot_after};

type Link = Option<Rc<RefCell<Node>>>;

pub fn call(lists: Vec<Vec<i32>>) -> Snapshot {
    let clone_graph: fn(Link) -> Link = super::Solution::clone_graph;
    snapshot_after(&lists, clone_graph)
}
