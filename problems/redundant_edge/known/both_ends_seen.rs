// expect: wrong seen-taken-for-joined
//! Takes the last edge whose ends have both been seen.

pub struct Solution;

use std::collections::HashSet;

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut known = HashSet::new();
        let mut answer = Vec::new();
        for edge in edges {
            let first_is_new = known.insert(edge[0]);
            let second_is_new = known.insert(edge[1]);
            if !first_is_new && !second_is_new {
                answer = edge;
            }
        }
        answer
    }
}
