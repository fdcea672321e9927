//! A page that scrolls above a two-line footer, on a screen of its own.

use std::time::Duration;

use anyhow::Result;
use console::{measure_text_width, style, truncate_str};

use super::keys::{Key, next_key};
use super::screen::{Screen, is_interactive, size};
use crate::render::fold;

const FOOTER_ROWS: usize = 2;

pub struct Pager {
    screen: Screen,
    lines: Vec<String>,
    /// The first line in view.
    top: usize,
    /// A status, and the keys.
    footer: [String; FOOTER_ROWS],
}

/// Prints `text`, or lets the learner scroll through it where it is longer than their window.
pub fn page(title: &str, text: &dyn Fn() -> String) -> Result<()> {
    let whole = text();
    if !is_interactive() || whole.lines().count() <= page_rows() {
        say!("{whole}\n");
        return Ok(());
    }
    let keys = [("Space", "more"), ("b", "back"), ("↑ ↓", "scroll"), ("q", "done")];
    let mut pager = Pager::open()?;
    pager.show(&whole, title, &keys);
    loop {
        match next_key(Duration::from_secs(60)) {
            Some(Key::Char('q' | 'Q') | Key::Escape | Key::Interrupt) => return Ok(()),
            Some(Key::Redraw) => pager.show(&text(), title, &keys),
            Some(key) => drop(pager.scroll(key)),
            None => {}
        }
    }
}

fn page_rows() -> usize {
    size().0.saturating_sub(FOOTER_ROWS).max(1)
}

impl Pager {
    pub fn open() -> Result<Self> {
        Ok(Self { screen: Screen::enter()?, lines: Vec::new(), top: 0, footer: Default::default() })
    }

    /// Each of `keys` is a key and what it does.
    pub fn show(&mut self, text: &str, status: &str, keys: &[(&str, &str)]) {
        let (rows, columns) = (page_rows(), size().1);
        self.lines = text.lines().flat_map(|line| fold(line, columns)).collect();
        // A page that is a little too long gives up its gaps before it has to be scrolled.
        let has_text = |line: &String| measure_text_width(line) > 0;
        if self.lines.len() > rows && self.lines.iter().filter(|it| has_text(it)).count() <= rows {
            self.lines.retain(has_text);
        }
        let key = |(key, action): &(&str, &str)| format!("{} {action}", style(key).bold());
        let mut keys: Vec<_> = keys.iter().map(key).collect();
        // In a narrow window the later keys give way, but never the last, which is the way out.
        while keys.len() > 2 && measure_text_width(&keys.join("  ")) + 4 > columns {
            keys.remove(keys.len() - 2);
        }
        self.footer = [status.into(), format!("   {}", keys.join("  "))];
        self.draw();
    }

    pub fn set_status(&mut self, status: &str) {
        self.footer[0] = status.into();
        self.screen.draw_from(page_rows(), &self.footer_lines());
    }

    /// The next page is shown from its first line.
    pub fn rewind(&mut self) {
        self.top = 0;
    }

    /// Returns whether `key` is one that scrolls.
    pub fn scroll(&mut self, key: Key) -> bool {
        let page = (page_rows() - 1).max(1);
        self.top = match key {
            Key::Down | Key::Char('j') => self.top + 1,
            Key::Up | Key::Char('k') => self.top.saturating_sub(1),
            Key::PageDown | Key::Char(' ') => self.top + page,
            Key::PageUp | Key::Char('b') => self.top.saturating_sub(page),
            Key::Home => 0,
            Key::End => usize::MAX,
            _ => return false,
        };
        self.draw();
        true
    }

    fn draw(&mut self) {
        let rows = page_rows();
        self.top = self.top.min(self.lines.len().saturating_sub(rows));
        let mut lines = self.lines[self.top..].to_vec();
        lines.resize(rows, String::new());
        lines.extend(self.footer_lines());
        self.screen.draw(&lines);
    }

    fn footer_lines(&self) -> [String; FOOTER_ROWS] {
        let more = match (self.top, self.lines.len().saturating_sub(self.top + page_rows())) {
            (0, 0) => String::new(),
            (above, 0) => format!(" ↑ {above} more "),
            (_, below) => format!(" ↓ {below} more (Space) "),
        };
        let left = size().1.saturating_sub(measure_text_width(&more) + 1);
        let status = format!("{} {} ", style("──").dim(), self.footer[0]);
        let status = truncate_str(&status, left, "…");
        let rule = "─".repeat(left.saturating_sub(measure_text_width(&status)));
        [format!("{status}{}{}", style(rule).dim(), style(more).yellow()), self.footer[1].clone()]
    }
}
