// expect: pass
//! Keeps each attempt with its whole path on a stack.

pub fn can_spell(tiles: &[Vec<char>], word: &str) -> bool {
    let (word, columns): (Vec<char>, _) = (word.chars().collect(), tiles[0].len());
    let mut attempts: Vec<_> =
        (0..tiles.len() * columns).map(|at| (at / columns, at % columns, Vec::new())).collect();
    while let Some((r, c, mut path)) = attempts.pop() {
        let letter = tiles.get(r).and_then(|row| row.get(c));
        if letter == Some(&word[path.len()]) && !path.contains(&(r, c)) {
            path.push((r, c));
            if path.len() == word.len() {
                return true;
            }
            let around = [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)];
            attempts.extend(around.map(|(r, c)| (r, c, path.clone())));
        }
    }
    false
}
