use kata_graph::Graph;

pub fn call((graph, [start]): (Graph, [usize; 1])) -> Vec<usize> {
    let dfs: fn(&Graph, usize) -> Vec<usize> = super::dfs;
    dfs(&graph, start)
}
