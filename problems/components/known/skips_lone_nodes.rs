// expect: wrong lone-node
//! Starts only from nodes that have an edge.

pub struct Solution;

impl Solution {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let mut neighbours = vec![vec![]; n as usize];
        for edge in &edges {
            neighbours[edge[0] as usize].push(edge[1] as usize);
            neighbours[edge[1] as usize].push(edge[0] as usize);
        }
        let mut seen = vec![false; n as usize];
        let mut count = 0;
        for node in 0..n as usize {
            if !seen[node] && !neighbours[node].is_empty() {
                count += 1;
                fill(&neighbours, &mut seen, node);
            }
        }
        count
    }
}

fn fill(neighbours: &[Vec<usize>], seen: &mut [bool], node: usize) {
    seen[node] = true;
    for &next in &neighbours[node] {
        if !seen[next] {
            fill(neighbours, seen, next);
        }
    }
}
