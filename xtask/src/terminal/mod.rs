//! Single key presses and a whole screen, on a terminal that is always handed back as it was found.

mod keys;
pub mod pager;
mod screen;

pub use keys::{Key, next_key};
pub use screen::{Screen, is_interactive, size};
