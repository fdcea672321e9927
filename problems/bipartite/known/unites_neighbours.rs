// expect: pass
//! Unites each node's neighbours, and checks that the node is not among them.

pub struct Solution;

impl Solution {
    pub fn is_bipartite(graph: Vec<Vec<i32>>) -> bool {
        let mut parent: Vec<usize> = (0..graph.len()).collect();
        for (node, list) in graph.iter().enumerate() {
            for &next in list {
                let (first, next) = (list[0] as usize, next as usize);
                if find(&mut parent, node) == find(&mut parent, next) {
                    return false;
                }
                let (root, other) = (find(&mut parent, next), find(&mut parent, first));
                parent[root] = other;
            }
        }
        true
    }
}

fn find(parent: &mut [usize], node: usize) -> usize {
    if parent[node] != node {
        parent[node] = find(parent, parent[node]);
    }
    parent[node]
}
