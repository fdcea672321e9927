//! What people call the parts of an input.

pub const START_NAMES: &[&str] = &["start", "src", "source", "from", "begin"];
pub const END_NAMES: &[&str] = &["end", "dst", "dest", "destination", "to", "goal", "target"];

pub fn is_end_name(word: &str) -> bool {
    is_among(word, START_NAMES) || is_among(word, END_NAMES)
}

/// Whatever its letter case and underscores.
pub fn is_among(name: &str, names: &[&str]) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|&byte| byte != b'_').map(|byte| byte.to_ascii_lowercase())
    }
    names.iter().any(|known| letters(known).eq(letters(name)))
}
