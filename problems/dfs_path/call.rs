use kata_graph::Graph;

pub fn call((graph, [src, dst]): (Graph, [usize; 2])) -> Option<Vec<usize>> {
    let dfs_path: fn(&Graph, usize, usize) -> Option<Vec<usize>> = super::dfs_path;
    dfs_path(&graph, src, dst)
}
