// expect: pass above-target
//! Walks down from the root again for each level, which is quadratic.

use crate::TreeNode;

pub struct Solution;

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        (0..).map(|depth| at_depth(&root, depth)).take_while(|level| !level.is_empty()).collect()
    }
}

fn at_depth(link: &Option<Rc<RefCell<TreeNode>>>, depth: usize) -> Vec<i32> {
    match link.as_ref().map(|node| node.borrow()) {
        None => Vec::new(),
        Some(node) if depth == 0 => vec![node.val],
        Some(node) => [at_depth(&node.left, depth - 1), at_depth(&node.right, depth - 1)].concat(),
    }
}
