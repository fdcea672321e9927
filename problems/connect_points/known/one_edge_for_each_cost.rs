// expect: wrong equal-edges-lost
//! Keeps one edge of each cost.

pub struct Solution;

impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        fn root(parent: &mut [usize], mut x: usize) -> usize {
            while parent[x] != x {
                parent[x] = parent[parent[x]];
                x = parent[x];
            }
            x
        }

        let n = points.len();
        let mut edges = Vec::with_capacity(n * (n - 1) / 2);
        for i in 0..n {
            for j in 0..i {
                let cost =
                    (points[i][0] - points[j][0]).abs() + (points[i][1] - points[j][1]).abs();
                edges.push((cost, i, j));
            }
        }
        edges.sort_unstable_by_key(|e| e.0);
        edges.dedup_by_key(|e| e.0);
        let mut parent: Vec<usize> = (0..n).collect();
        let (mut total, mut groups) = (0, n);
        for (cost, i, j) in edges {
            let (a, b) = (root(&mut parent, i), root(&mut parent, j));
            if a != b {
                parent[a] = b;
                total += cost;
                groups -= 1;
                if groups == 1 {
                    break;
                }
            }
        }
        total
    }
}
