// expect: panic index-out-of-range
//! Has no slot for ZZZ.

pub struct Solution;

const fn encode(s: &[u8]) -> usize {
    (s[0] - b'A') as usize * 676 + (s[1] - b'A') as usize * 26 + (s[2] - b'A') as usize
}

fn decode(id: usize) -> String {
    [id / 676, id / 26 % 26, id % 26].iter().map(|&d| (b'A' + d as u8) as char).collect()
}

const AIRPORTS: usize = encode(b"ZZZ");

impl Solution {
    pub fn find_itinerary(tickets: Vec<Vec<String>>) -> Vec<String> {
        let mut legs: Vec<(usize, usize)> =
            tickets.iter().map(|t| (encode(t[0].as_bytes()), encode(t[1].as_bytes()))).collect();
        legs.sort_unstable();
        let mut cursor = vec![u16::MAX; AIRPORTS];
        for (i, leg) in legs.iter().enumerate().rev() {
            cursor[leg.0] = i as u16;
        }
        let mut path = vec![encode(b"JFK")];
        let mut ans = Vec::new();
        while let Some(&u) = path.last() {
            match legs.get(cursor[u] as usize) {
                Some(&(from, to)) if from == u => {
                    cursor[u] += 1;
                    path.push(to);
                }
                _ => {
                    ans.push(decode(u));
                    path.pop();
                }
            }
        }
        ans.reverse();
        ans
    }
}
