// expect: pass
//! Removes leaves until only the cycle is left.

pub struct Solution;

#[derive(Clone, Copy, Default)]
struct Hub {
    wires: usize,
    index_sum: usize,
}

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut hubs = vec![Hub::default(); edges.len() + 1];
        for (i, &end) in edges.iter().flatten().enumerate() {
            hubs[end as usize].wires += 1;
            hubs[end as usize].index_sum += i / 2;
        }
        let mut live: Vec<Option<Vec<i32>>> = edges.into_iter().map(Some).collect();
        for mut v in 1..hubs.len() {
            while let Hub { wires: 1, index_sum: i } = hubs[v] {
                let ends = live[i].take().unwrap();
                for &end in &ends {
                    hubs[end as usize].wires -= 1;
                    hubs[end as usize].index_sum -= i;
                }
                v = ends.iter().sum::<i32>() as usize - v;
            }
        }
        live.into_iter().flatten().next_back().unwrap()
    }
}
