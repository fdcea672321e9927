//! What every kind of picture can do.

use crate::canvas::Canvas;
use crate::overlay::Overlay;

pub trait Drawing {
    /// Whether all of the scene shows, in its true shape.
    fn is_whole(&self) -> bool;
    fn draw(&self, overlay: &Overlay) -> Canvas;
    /// What the signs mean and what is left out, the most needed first.
    fn key(&self, overlays: &[Overlay]) -> Vec<String>;
}
