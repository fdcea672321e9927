// expect: pass
//! Looks for a cycle with a search, which must also see every node.

pub struct Solution;

impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        let mut neighbours = vec![vec![]; n as usize];
        for edge in &edges {
            neighbours[edge[0] as usize].push(edge[1] as usize);
            neighbours[edge[1] as usize].push(edge[0] as usize);
        }
        let mut seen = vec![false; n as usize];
        has_no_cycle(&neighbours, &mut seen, 0, 0) && !seen.contains(&false)
    }
}

fn has_no_cycle(neighbours: &[Vec<usize>], seen: &mut [bool], node: usize, parent: usize) -> bool {
    seen[node] = true;
    neighbours[node]
        .iter()
        .all(|&next| next == parent || !seen[next] && has_no_cycle(neighbours, seen, next, node))
}
