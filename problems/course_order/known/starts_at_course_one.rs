// expect: wrong end-course-skipped
//! Looks for free courses from 1.

pub struct Solution;
impl Solution {
    pub fn find_order(n: i32, pre: Vec<Vec<i32>>) -> Vec<i32> {
        let n = n as usize;
        let mut g = vec![vec![]; n];
        let mut deg = vec![0i32; n];
        for p in &pre {
            g[p[1] as usize].push(p[0] as usize);
            deg[p[0] as usize] += 1;
        }
        let mut st: Vec<usize> = (1..n).filter(|&i| deg[i] == 0).collect();
        let mut out = vec![];
        while let Some(u) = st.pop() {
            out.push(u as i32);
            for &v in &g[u] {
                deg[v] -= 1;
                if deg[v] == 0 {
                    st.push(v);
                }
            }
        }
        if out.len() == n { out } else { vec![] }
    }
}
