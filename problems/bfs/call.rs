use kata_graph::Graph;

pub fn call((graph, [start]): (Graph, [usize; 1])) -> Vec<usize> {
    let bfs: fn(&Graph, usize) -> Vec<usize> = super::bfs;
    bfs(&graph, start)
}
