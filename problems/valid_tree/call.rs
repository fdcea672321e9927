pub fn call((n, edges): (i32, Vec<Vec<i32>>)) -> bool {
    let valid_tree: fn(i32, Vec<Vec<i32>>) -> bool = super::Solution::valid_tree;
    valid_tree(n, edges)
}
