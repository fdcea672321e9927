// expect: pass
//! Keeps the parents in a hash map, where a root has none.

use std::collections::HashMap;

pub struct Solution;

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut parent = HashMap::new();
        edges
            .into_iter()
            .find(|edge| {
                let (a, b) = (find(&mut parent, edge[0]), find(&mut parent, edge[1]));
                a == b || parent.insert(b, a).is_some()
            })
            .unwrap()
    }
}

fn find(parent: &mut HashMap<i32, i32>, node: i32) -> i32 {
    let Some(&above) = parent.get(&node) else { return node };
    let root = find(parent, above);
    parent.insert(node, root);
    root
}
