// expect: wrong memo-ignores-stops
//! Remembers one answer for each city, however many flights are left.

pub struct Solution;

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut m = vec![None; n as usize];
        let r = go(&flights, &mut m, src, dst, k + 1);
        if r >= 1 << 28 { -1 } else { r }
    }
}

fn go(f: &[Vec<i32>], m: &mut [Option<i32>], c: i32, d: i32, l: i32) -> i32 {
    if c == d {
        return 0;
    }
    if l == 0 {
        return 1 << 28;
    }
    if let Some(x) = m[c as usize] {
        return x;
    }
    let mut b = 1 << 28;
    for e in f {
        if e[0] == c {
            b = b.min(e[2] + go(f, m, e[1], d, l - 1));
        }
    }
    m[c as usize] = Some(b);
    b
}
