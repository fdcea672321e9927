kata_graph::tree_node!();

/// The solution's own `TreeNode`, if it defines one.
type Root = kata_graph::tree::Link<super::TreeNode>;

pub fn call(values: Vec<Option<i32>>) -> Vec<Vec<i32>> {
    let level_order: fn(Root) -> Vec<Vec<i32>> = super::Solution::level_order;
    level_order(kata_graph::tree_of!(super::TreeNode, &values))
}
