pub fn call(graph: Vec<Vec<i32>>) -> bool {
    let is_bipartite: fn(Vec<Vec<i32>>) -> bool = super::Solution::is_bipartite;
    is_bipartite(graph)
}
