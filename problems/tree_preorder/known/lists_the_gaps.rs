// expect: wrong gaps-listed
//! Lists a 0 for each missing child.

use crate::TreeNode;

pub struct Solution;

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn preorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut values = Vec::new();
        let mut stack = vec![root];
        while let Some(place) = stack.pop() {
            values.push(place.as_ref().map_or(0, |node| node.borrow().val));
            if let Some(node) = place {
                stack.extend([node.borrow().right.clone(), node.borrow().left.clone()]);
            }
        }
        values
    }
}
