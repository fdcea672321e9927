// expect: wrong infinity-too-small
//! Looks for the limit only up to a million.

fn gets_through(altitudes: &[Vec<u32>], limit: u32) -> bool {
    let (rows, columns) = (altitudes.len(), altitudes[0].len());
    let mut seen = vec![vec![false; columns]; rows];
    seen[0][0] = true;
    let mut stack = vec![(0_usize, 0_usize)];
    while let Some((r, c)) = stack.pop() {
        let here = altitudes[r][c];
        for (r, c) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
            if r < rows && c < columns && !seen[r][c] && here.abs_diff(altitudes[r][c]) <= limit {
                seen[r][c] = true;
                stack.push((r, c));
            }
        }
    }
    seen[rows - 1][columns - 1]
}

pub fn easiest_walk(altitudes: &[Vec<u32>]) -> u32 {
    let (mut low, mut high) = (0, 1_000_000);
    while low < high {
        let limit = (low + high) / 2;
        if gets_through(altitudes, limit) {
            high = limit;
        } else {
            low = limit + 1;
        }
    }
    low
}
