// expect: pass above-target
//! Looks for a path between the ends of each edge before it adds it.

pub struct Solution;

fn has_path(forest: &Vec<Vec<usize>>, from: usize, to: usize) -> bool {
    let mut visited = vec![false; forest.len()];
    let mut stack = vec![from];
    while let Some(x) = stack.pop() {
        if x == to {
            return true;
        }
        visited[x] = true;
        stack.extend(forest[x].iter().filter(|&&y| !visited[y]));
    }
    false
}

impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        let mut forest = vec![vec![]; n as usize];
        let mut pieces = n;
        for e in edges {
            let a = e[0] as usize;
            let b = e[1] as usize;
            if has_path(&forest, a, b) {
                return false;
            }
            forest[a].push(b);
            forest[b].push(a);
            pieces -= 1;
        }
        pieces == 1
    }
}
