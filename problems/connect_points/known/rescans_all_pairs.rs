// expect: pass above-target
//! Looks through every edge out of the tree in every round.

pub struct Solution;

impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        let mut waiting: Vec<(i32, i32)> = points.iter().map(|p| (p[0], p[1])).collect();
        let mut tree = vec![waiting.pop().unwrap()];
        let mut total = 0;
        while !waiting.is_empty() {
            let mut best = i32::MAX;
            let mut pick = 0;
            for (i, &(x, y)) in waiting.iter().enumerate() {
                for &(tx, ty) in &tree {
                    let d = (x - tx).abs() + (y - ty).abs();
                    if d < best {
                        best = d;
                        pick = i;
                    }
                }
            }
            total += best;
            tree.push(waiting.swap_remove(pick));
        }
        total
    }
}
