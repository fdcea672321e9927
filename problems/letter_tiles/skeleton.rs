/// Returns whether `word` can be spelt on tiles that are each next to the one before.
///
/// `tiles[row][column]` is the letter on a tile.
pub fn can_spell(tiles: &[Vec<char>], word: &str) -> bool {
    todo!("look for {word} in {} rows", tiles.len())
}
