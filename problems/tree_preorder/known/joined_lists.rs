// expect: pass
//! Each call returns a list of its own.

use crate::TreeNode;

pub struct Solution;

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn preorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        root.map_or(Vec::new(), |node| {
            let node = node.borrow();
            let [left, right] =
                [node.left.clone(), node.right.clone()].map(Self::preorder_traversal);
            [vec![node.val], left, right].concat()
        })
    }
}
