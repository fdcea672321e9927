//! A trace on a terminal's screen, and as a page. Both only show what a `Replay` holds.

mod map;
mod page;
mod panes;
mod playhead;
mod screen;
mod sketch;
mod story;

pub use page::page;
pub use playhead::{Move, Playhead};
pub use screen::Stage;
pub use story::{Run, Story};
