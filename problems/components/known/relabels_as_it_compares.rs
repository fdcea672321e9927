// expect: wrong depends-on-edge-order
//! Renames a group's members, but reads the old name from a node that it may have renamed.

pub struct Solution;

impl Solution {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let mut label: Vec<i32> = (0..n).collect();
        for edge in &edges {
            for node in 0..n as usize {
                if label[node] == label[edge[1] as usize] {
                    label[node] = label[edge[0] as usize];
                }
            }
        }
        label.sort();
        label.dedup();
        label.len() as i32
    }
}
