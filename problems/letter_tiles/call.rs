pub fn call((rows, word): (Vec<Vec<i32>>, String)) -> bool {
    let can_spell: fn(&[Vec<char>], &str) -> bool = super::can_spell;
    let letters = |row: Vec<i32>| row.into_iter().map(|cell| char::from(cell as u8)).collect();
    can_spell(&rows.into_iter().map(letters).collect::<Vec<_>>(), &word)
}
