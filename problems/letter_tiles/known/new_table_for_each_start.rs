// expect: slow copy-in-loop
//! Makes a new table of marks for each start.

pub fn can_spell(tiles: &[Vec<char>], word: &str) -> bool {
    let (rows, columns) = (tiles.len(), tiles[0].len());
    let word: Vec<char> = word.chars().collect();
    (0..rows).any(|r| {
        (0..columns).any(|c| spells(tiles, &mut vec![vec![false; columns]; rows], r, c, &word))
    })
}

fn spells(tiles: &[Vec<char>], used: &mut [Vec<bool>], r: usize, c: usize, rest: &[char]) -> bool {
    if r >= tiles.len() || c >= tiles[r].len() || used[r][c] || tiles[r][c] != rest[0] {
        return false;
    }
    if rest.len() == 1 {
        return true;
    }
    used[r][c] = true;
    let around = [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)];
    let found = around.into_iter().any(|(r, c)| spells(tiles, used, r, c, &rest[1..]));
    used[r][c] = false;
    found
}
