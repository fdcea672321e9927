//! What the learner sees: one page at a time in a terminal, or one after another in a pipe.

use std::io::{self, Write};

use anyhow::Result;
use console::{strip_ansi_codes, style};

use crate::render::practice::paragraph;
use crate::terminal::pager::Pager;
use crate::terminal::{self, Key};

/// Text that is laid out anew when the window changes.
pub type Page<'a> = Box<dyn Fn() -> String + 'a>;

/// Each key, and what it does.
pub type Keys = &'static [(&'static str, &'static str)];

pub struct View<'a> {
    pager: Option<Pager>,
    main: Page<'a>,
    /// The main page as last laid out. Progress redraws it while a build needs the processor.
    main_text: String,
    /// A hint, a lesson or a comparison, in front of the main page.
    aside: Option<Page<'a>>,
    /// What is being waited for. The main page is out of date meanwhile.
    activity: Option<String>,
    warnings: Vec<String>,
    status: String,
    pub keys: Keys,
    is_pipe_closed: bool,
}

impl<'a> View<'a> {
    pub fn open(keys: Keys) -> Result<Self> {
        Ok(Self {
            pager: terminal::is_interactive().then(Pager::open).transpose()?,
            main: Box::new(String::new),
            main_text: String::new(),
            aside: None,
            activity: None,
            warnings: Vec::new(),
            status: String::new(),
            keys,
            is_pipe_closed: false,
        })
    }

    pub fn is_interactive(&self) -> bool {
        self.pager.is_some()
    }

    pub fn is_pipe_closed(&self) -> bool {
        self.is_pipe_closed
    }

    pub fn show(&mut self, page: Page<'a>) {
        self.main_text = page();
        if !self.is_interactive() {
            self.is_pipe_closed |= writeln!(io::stdout(), "{}\n", self.main_text).is_err();
        }
        (self.main, self.aside, self.activity) = (page, None, None);
        self.turn_page();
    }

    /// Replaces the main page where it stands: what is in front of it stays there.
    pub fn amend(&mut self, page: Page<'a>) {
        (self.main_text, self.main) = (page(), page);
        self.draw();
    }

    pub fn show_aside(&mut self, page: Page<'a>) {
        if !self.is_interactive() {
            return self.show(page);
        }
        self.aside = Some(page);
        self.turn_page();
    }

    pub fn show_main(&mut self) {
        self.aside = None;
        self.turn_page();
    }

    pub fn clear(&mut self) {
        (self.main, self.main_text) = (Box::new(String::new), String::new());
    }

    pub fn set_activity(&mut self, activity: Option<String>) {
        self.activity = activity;
        if self.aside.is_none() {
            self.turn_page();
        }
    }

    pub fn set_warnings(&mut self, warnings: Vec<String>) {
        if warnings != self.warnings {
            self.warnings = warnings;
            self.draw();
        }
    }

    pub fn set_status(&mut self, status: String) {
        if status != self.status {
            self.status = status;
            self.pager.iter_mut().for_each(|pager| pager.set_status(&self.status));
        }
    }

    /// Scrolls, goes back or redraws, and returns whether `key` was one of those.
    pub fn press(&mut self, key: Key) -> bool {
        match key {
            Key::Redraw => {
                self.main_text = (self.main)();
                self.draw();
            }
            Key::Enter | Key::Escape => self.show_main(),
            _ => return self.pager.as_mut().is_some_and(|pager| pager.scroll(key)),
        }
        true
    }

    fn turn_page(&mut self) {
        self.pager.iter_mut().for_each(Pager::rewind);
        self.draw();
    }

    fn draw(&mut self) {
        if self.is_interactive() {
            let (text, back) = (self.text(), self.aside.as_ref().map(|_| ("Enter", "back")));
            let keys = [back.as_slice(), self.keys].concat();
            self.pager.iter_mut().for_each(|pager| pager.show(&text, &self.status, &keys));
        }
    }

    fn text(&self) -> String {
        let mut text = match (&self.aside, &self.activity) {
            (Some(aside), _) => return aside(),
            // The old report stays in view, but not its verdict, which is its first line.
            (None, Some(activity)) => {
                let old = &self.main_text;
                let faded = |line| format!("\n{}", style(strip_ansi_codes(line)).dim());
                format!("{activity}{}", old.lines().skip(1).map(faded).collect::<String>())
            }
            (None, None) => self.main_text.clone(),
        };
        for line in paragraph(&self.warnings.join("\n")).lines() {
            text += &format!("\n{}", style(line).yellow());
        }
        text
    }
}
