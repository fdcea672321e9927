// expect: wrong
//! Ranks a letter by its last predecessor, not its deepest.

pub struct Solution;

impl Solution {
    pub fn alien_order(words: Vec<String>) -> String {
        let mut less = [[false; 26]; 26];
        for k in 1..words.len() {
            let (p, q) = (words[k - 1].as_bytes(), words[k].as_bytes());
            match p.iter().zip(q).position(|(x, y)| x != y) {
                Some(i) => less[(p[i] - b'a') as usize][(q[i] - b'a') as usize] = true,
                None if p.len() > q.len() => return String::new(),
                None => (),
            }
        }

        let mut used = [false; 26];
        words.iter().flat_map(|w| w.bytes()).for_each(|b| used[(b - b'a') as usize] = true);
        let mut letters: Vec<usize> = (0..26).filter(|&c| used[c]).collect();

        let mut level = [None; 26];
        let mut active = [false; 26];
        if letters.iter().any(|&c| depth(c, &less, &mut level, &mut active).is_none()) {
            return String::new();
        }
        letters.sort_by_key(|&c| level[c]);
        letters.into_iter().map(|c| (c as u8 + b'a') as char).collect()
    }
}

fn depth(
    c: usize,
    less: &[[bool; 26]; 26],
    level: &mut [Option<u32>; 26],
    active: &mut [bool; 26],
) -> Option<u32> {
    if level[c].is_some() || active[c] {
        return level[c];
    }
    active[c] = true;
    let mut d = 0;
    for p in 0..26 {
        if less[p][c] {
            d = depth(p, less, level, active)? + 1;
        }
    }
    active[c] = false;
    level[c] = Some(d);
    level[c]
}
