// expect: wrong one-branch-decides
//! Lets a later neighbour overwrite the news of a cycle.

pub struct Solution;

struct Walk {
    adj: Vec<Vec<usize>>,
    visited: Vec<bool>,
    count: i32,
}

impl Walk {
    fn acyclic(&mut self, u: usize, parent: Option<usize>) -> bool {
        self.visited[u] = true;
        self.count += 1;
        let mut ok = true;
        for i in 0..self.adj[u].len() {
            let v = self.adj[u][i];
            if Some(v) == parent {
                continue;
            }
            if self.visited[v] {
                ok = false;
            } else {
                ok = self.acyclic(v, Some(u));
            }
        }
        ok
    }
}

impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        let mut walk =
            Walk { adj: vec![vec![]; n as usize], visited: vec![false; n as usize], count: 0 };
        for e in edges {
            walk.adj[e[0] as usize].push(e[1] as usize);
            walk.adj[e[1] as usize].push(e[0] as usize);
        }
        walk.acyclic(0, None) && walk.count == n
    }
}
