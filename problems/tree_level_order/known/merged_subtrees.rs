// expect: pass above-target
//! Merges the levels of the two subtrees, and copies them all at each node.

use crate::TreeNode;

pub struct Solution;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let Some(node) = root else { return Vec::new() };
        let node = node.borrow();
        let sides = [node.left.clone(), node.right.clone()].map(Self::level_order);
        let mut levels = BTreeMap::from([(0, vec![node.val])]);
        for (depth, level) in sides.iter().flat_map(|side| side.iter().enumerate()) {
            levels.entry(depth + 1).or_default().extend(level);
        }
        levels.into_values().collect()
    }
}
