// expect: pass
//! Balances by rank, and compresses by recursion.

pub struct Solution;

use std::cmp::Ordering;

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut par: Vec<usize> = (0..edges.len() + 1).collect();
        let mut rank = vec![0; edges.len() + 1];
        for e in edges.iter() {
            let u = e[0] as usize;
            let v = e[1] as usize;
            let pu = Self::find(&mut par, u);
            let pv = Self::find(&mut par, v);
            if pu == pv {
                return vec![e[0], e[1]];
            }
            match rank[pu].cmp(&rank[pv]) {
                Ordering::Less => par[pu] = pv,
                Ordering::Greater => par[pv] = pu,
                Ordering::Equal => {
                    par[pv] = pu;
                    rank[pu] += 1;
                }
            }
        }
        vec![]
    }

    fn find(par: &mut Vec<usize>, x: usize) -> usize {
        if par[x] == x {
            return x;
        }
        let r = Self::find(par, par[x]);
        par[x] = r;
        r
    }
}
