// expect: wrong direction-missing
//! Has no step upwards.

pub fn can_spell(tiles: &[Vec<char>], word: &str) -> bool {
    let (rows, columns) = (tiles.len(), tiles[0].len());
    let word: Vec<char> = word.chars().collect();
    let mut used = vec![vec![false; columns]; rows];
    (0..rows).any(|r| (0..columns).any(|c| spells(tiles, &mut used, r, c, &word)))
}

fn spells(tiles: &[Vec<char>], used: &mut [Vec<bool>], r: usize, c: usize, rest: &[char]) -> bool {
    if r >= tiles.len() || c >= tiles[r].len() || used[r][c] || tiles[r][c] != rest[0] {
        return false;
    }
    if rest.len() == 1 {
        return true;
    }
    used[r][c] = true;
    let around = [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1))];
    let found = around.into_iter().any(|(r, c)| spells(tiles, used, r, c, &rest[1..]));
    used[r][c] = false;
    found
}
