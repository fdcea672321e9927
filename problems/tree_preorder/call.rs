kata_graph::tree_node!();

/// The solution's own `TreeNode`, if it defines one.
type Root = kata_graph::tree::Link<super::TreeNode>;

pub fn call(values: Vec<Option<i32>>) -> Vec<i32> {
    let preorder_traversal: fn(Root) -> Vec<i32> = super::Solution::preorder_traversal;
    preorder_traversal(kata_graph::tree_of!(super::TreeNode, &values))
}
