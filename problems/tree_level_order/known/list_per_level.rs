// expect: pass
//! Keeps each level in a list of its own.

use crate::TreeNode;

pub struct Solution;

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut levels = Vec::new();
        let mut level = Vec::from_iter(root);
        while !level.is_empty() {
            levels.push(level.iter().map(|node| node.borrow().val).collect());
            let children = |node: &Rc<RefCell<TreeNode>>| {
                [node.borrow().left.clone(), node.borrow().right.clone()]
            };
            level = level.iter().flat_map(children).flatten().collect();
        }
        levels
    }
}
