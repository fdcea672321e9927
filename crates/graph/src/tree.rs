use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

/// Defines LeetCode's `TreeNode`. It has to be in the solution's own crate, as it is on that site,
/// or an `impl TreeNode` would not compile.
///
/// ```
/// kata_graph::tree_node!();
///
/// let root = TreeNode::from_level_order(&[Some(4), None, Some(7)]).unwrap();
/// let root = root.borrow();
/// assert_eq!((root.val, &root.left), (4, &None));
/// assert_eq!(*root.right.as_ref().unwrap().borrow(), TreeNode::new(7));
/// ```
#[macro_export]
macro_rules! tree_node {
    () => {
        /// A node of a binary tree, exactly as LeetCode defines it.
        // It has no `Drop`, which would forbid moving the children out of a node.
        #[derive(Debug, PartialEq, Eq)]
        pub struct TreeNode {
            pub val: i32,
            pub left: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>,
            pub right: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>,
        }

        impl TreeNode {
            /// A node without children.
            pub fn new(val: i32) -> Self {
                Self { val, left: None, right: None }
            }

            /// Builds a tree from LeetCode's notation: the root, and then the left and right child
            /// of each node in turn, with `None` for `null`. Each node has one owner, so it can be
            /// taken apart. A value without a parent panics.
            #[track_caller]
            pub fn from_level_order(values: &[Option<i32>]) -> $crate::tree::Link<Self> {
                $crate::tree_of!(Self, values)
            }
        }
    };
}

/// Builds a tree of any type with LeetCode's three fields, from that site's notation.
#[doc(hidden)]
#[macro_export]
macro_rules! tree_of {
    ($($node:ident)::+, $values:expr) => {
        $crate::tree::grow(
            $values,
            |val| $($node)::+ { val, left: None, right: None },
            |node| [&mut node.left, &mut node.right],
        )
    };
}

pub type Link<Node> = Option<Rc<RefCell<Node>>>;

#[track_caller]
pub fn grow<Node>(
    values: &[Option<i32>],
    leaf: fn(i32) -> Node,
    children: fn(&mut Node) -> [&mut Link<Node>; 2],
) -> Link<Node> {
    let mut values = values.iter().copied();
    let mut next_node = |childless: &mut VecDeque<_>| {
        let node = Rc::new(RefCell::new(leaf(values.next()??)));
        childless.push_back(Rc::clone(&node));
        Some(node)
    };
    let mut childless = VecDeque::new();
    let root = next_node(&mut childless);
    while let Some(parent) = childless.pop_front() {
        for child in children(&mut parent.borrow_mut()) {
            *child = next_node(&mut childless);
        }
    }
    if let Some(orphan) = values.flatten().next() {
        panic!("the value {orphan} has no parent: every place before it is null");
    }
    root
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    crate::tree_node!();

    #[test]
    fn nothing_else_points_at_a_node() {
        let mut next = TreeNode::from_level_order(&[Some(1), None, Some(2), Some(3), None]);
        let mut values = Vec::new();
        while let Some(node) = next {
            assert_eq!(Rc::weak_count(&node), 0);
            let TreeNode { val, left, right } = Rc::try_unwrap(node).unwrap().into_inner();
            values.push((val, left.is_some()));
            next = left.or(right);
        }
        assert_eq!(values, [(1, false), (2, true), (3, false)]);
    }

    #[test]
    fn one_value_makes_a_leaf() {
        let root = TreeNode::from_level_order(&[Some(5)]).unwrap();
        assert_eq!(*root.borrow(), TreeNode::new(5));
    }

    #[test]
    fn no_values_make_no_tree() {
        assert_eq!(TreeNode::from_level_order(&[]), None);
        assert_eq!(TreeNode::from_level_order(&[None]), None);
    }

    #[test]
    #[should_panic(expected = "the value 7 has no parent")]
    fn a_value_without_a_parent_is_not_dropped_in_silence() {
        TreeNode::from_level_order(&[Some(4), None, None, Some(7)]);
    }
}
