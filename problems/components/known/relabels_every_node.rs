// expect: pass above-target
//! Renames one group's members at each merge.

pub struct Solution;

impl Solution {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let mut label: Vec<i32> = (0..n).collect();
        let mut groups = n;
        for edge in &edges {
            let (a, b) = (label[edge[0] as usize], label[edge[1] as usize]);
            if a != b {
                groups -= 1;
                label.iter_mut().filter(|it| **it == a).for_each(|it| *it = b);
            }
        }
        groups
    }
}
