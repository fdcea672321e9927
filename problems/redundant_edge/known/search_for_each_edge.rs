// expect: pass above-target
//! Looks for a path between the ends of each edge before it adds it.

pub struct Solution;

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut neighbours = vec![vec![]; edges.len() + 1];
        for edge in edges {
            let (a, b) = (edge[0] as usize, edge[1] as usize);
            if reaches(&neighbours, a, 0, b) {
                return edge;
            }
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        vec![]
    }
}

fn reaches(neighbours: &[Vec<usize>], node: usize, parent: usize, goal: usize) -> bool {
    node == goal
        || neighbours[node]
            .iter()
            .any(|&next| next != parent && reaches(neighbours, next, node, goal))
}
