// expect: pass
//! Keeps the rules as bits, and takes the last letter that is ready.

pub struct Solution;

impl Solution {
    pub fn alien_order(words: Vec<String>) -> String {
        let bit = |b: u8| 1u32 << (b - b'a');
        let solve = || -> Option<String> {
            let before =
                words.iter().zip(&words[1..]).try_fold([0u32; 26], |mut before, (x, y)| {
                    let common = x.bytes().zip(y.bytes()).take_while(|(p, q)| p == q).count();
                    if let Some(&lo) = x.as_bytes().get(common) {
                        before[(y.as_bytes().get(common)? - b'a') as usize] |= bit(lo);
                    }
                    Some(before)
                })?;
            let mut left = words.iter().flat_map(|w| w.bytes()).fold(0, |m, b| m | bit(b));
            (0..left.count_ones())
                .map(|_| {
                    let b = (b'a'..=b'z').rfind(|&b| {
                        left & bit(b) != 0 && before[(b - b'a') as usize] & left == 0
                    })?;
                    left ^= bit(b);
                    Some(b as char)
                })
                .collect()
        };
        solve().unwrap_or_default()
    }
}
