// expect: wrong first-start-only
//! Returns what the first tile with the right letter gives.

pub fn can_spell(tiles: &[Vec<char>], word: &str) -> bool {
    let (rows, columns) = (tiles.len(), tiles[0].len());
    let word: Vec<char> = word.chars().collect();
    let mut used = vec![vec![false; columns]; rows];
    let start = tiles.concat().iter().position(|&tile| tile == word[0]);
    start.is_some_and(|at| spells(tiles, &mut used, at / columns, at % columns, &word))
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
