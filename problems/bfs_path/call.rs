use kata_graph::Graph;

pub fn call((graph, [src, dst]): (Graph, [usize; 2])) -> Option<Vec<usize>> {
    let bfs_path: fn(&Graph, usize, usize) -> Option<Vec<usize>> = super::bfs_path;
    bfs_path(&graph, src, dst)
}
