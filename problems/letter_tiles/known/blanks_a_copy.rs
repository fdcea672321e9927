// expect: pass
//! Blanks the tiles in use, in one copy of the wall.

pub fn can_spell(tiles: &[Vec<char>], word: &str) -> bool {
    let (mut wall, columns) = (tiles.to_vec(), tiles[0].len());
    (0..tiles.len() * columns)
        .any(|at| spells(&mut wall, at / columns, at % columns, word.as_bytes()))
}

fn spells(wall: &mut [Vec<char>], r: usize, c: usize, rest: &[u8]) -> bool {
    let Some((&letter, rest)) = rest.split_first() else { return true };
    if r >= wall.len() || c >= wall[0].len() || wall[r][c] != char::from(letter) {
        return false;
    }
    wall[r][c] = '#';
    let around = [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)];
    let found = around.into_iter().any(|(r, c)| spells(wall, r, c, rest));
    wall[r][c] = letter.into();
    found
}
