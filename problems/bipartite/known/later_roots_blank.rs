// expect: wrong root-uncoloured
//! Gives only node 0 a first colour.

pub struct Solution;

impl Solution {
    pub fn is_bipartite(graph: Vec<Vec<i32>>) -> bool {
        fn ok(g: &[Vec<i32>], seen: &mut [bool], team: &mut [u8], u: usize) -> bool {
            seen[u] = true;
            g[u].iter().all(|&v| {
                let v = v as usize;
                if seen[v] {
                    return team[v] != team[u];
                }
                team[v] = if team[u] == 1 { 2 } else { 1 };
                ok(g, seen, team, v)
            })
        }
        let (mut seen, mut team) = (vec![false; graph.len()], vec![0; graph.len()]);
        team[0] = 1;
        (0..graph.len()).all(|u| seen[u] || ok(&graph, &mut seen, &mut team, u))
    }
}
