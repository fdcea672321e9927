// expect: pass above-target
//! Closes walks of each parity, in cubic time.

pub struct Solution;

impl Solution {
    pub fn is_bipartite(graph: Vec<Vec<i32>>) -> bool {
        let n = graph.len();
        let mut walk = vec![vec![[false; 2]; n]; n];
        for a in 0..n {
            for &b in &graph[a] {
                walk[a][b as usize][1] = true;
            }
        }
        for k in 0..n {
            for a in 0..n {
                for b in 0..n {
                    for p in 0..2 {
                        for q in 0..2 {
                            if walk[a][k][p] && walk[k][b][q] {
                                walk[a][b][p ^ q] = true;
                            }
                        }
                    }
                }
            }
        }
        (0..n).all(|a| !walk[a][a][1])
    }
}
