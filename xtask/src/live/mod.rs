//! What `watch`, `drill` and `mock` share: a loop that grades each save and listens for keys.

mod background;
mod saves;
mod view;

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;
use std::{io, thread};

use anyhow::Result;
use console::style;
use kata_report::words::inert;

use crate::console_io::{program, width};
use crate::grading::{Code, Graded, Progress};
use crate::hints::Hints;
use crate::render::{markdown, practice, report};
use crate::store::{Check, Store};
use crate::terminal::{self, Key};
use crate::workspace::Exercise;
pub use background::Task;
use background::{Background, News};
use saves::Saves;
pub use view::Keys;
use view::View;

const POLL_EVERY: Duration = Duration::from_millis(15);
/// Keys are looked for at every so many polls, which keeps an idle loop cheap.
const POLLS_TO_A_TICK: u32 = 2;

/// What a command has to deal with itself.
pub enum Update {
    /// New code is being graded.
    Saved,
    /// The solution is the untouched stub.
    Stub,
    Graded(Box<Graded>),
    /// The code last graded, now with its cost or its costly line.
    Costed(Box<Graded>),
    Submitted(Box<Graded>),
    /// A lowercase letter or a digit, other than those for scrolling and quitting.
    Key(char),
    /// From [`Live::read_words`]. `None` at the end of the input.
    Word(Option<String>),
    Tick,
    Quit,
}

pub struct Live<'a> {
    pub view: View<'a>,
    /// What a save sets off.
    pub on_save: Option<Task>,
    store: &'a Store<'a>,
    saves: Saves<'a>,
    background: Background,
    words: Option<Receiver<String>>,
    running: Option<Task>,
    is_building_judge: bool,
    /// These go out, last first, before anything is waited for.
    pending: Vec<Update>,
}

impl<'a> Live<'a> {
    /// Starts on `exercise`, and turns to whichever of `followed` is saved.
    pub fn open(
        store: &'a Store<'a>,
        exercise: &'a Exercise,
        followed: &[&'a Exercise],
        on_save: Option<Task>,
        keys: Keys,
    ) -> Result<Self> {
        let mut live = Self {
            view: View::open(keys)?,
            on_save,
            store,
            saves: Saves::new(exercise, followed),
            background: Background::new(store.workspace.clone()),
            words: None,
            running: None,
            is_building_judge: false,
            pending: Vec::new(),
        };
        live.start(on_save);
        Ok(live)
    }

    /// Also listens to standard input. Each word waits until all before it has been dealt with.
    pub fn read_words(&mut self) {
        let (sender, words) = mpsc::channel();
        self.words = Some(words);
        thread::spawn(move || {
            io::stdin().lines().map_while(Result::ok).try_for_each(|line| {
                let mut words = line.trim_start_matches('\u{feff}').split_whitespace();
                words.try_for_each(|word| sender.send(word.to_lowercase()))
            })
        });
    }

    pub fn exercise(&self) -> &'a Exercise {
        self.saves.exercise()
    }

    /// The key of the code last seen.
    pub fn code_key(&self) -> &str {
        self.saves.key()
    }

    /// Reads `exercise` afresh and sets `task` off, in place of whatever was running.
    pub fn turn_to(&mut self, exercise: &'a Exercise, task: Task) {
        if exercise.name != self.exercise().name {
            self.view.clear();
        }
        self.saves.turn_to(exercise);
        self.start(Some(task));
    }

    pub fn is_running(&self, task: Task) -> bool {
        self.running == Some(task)
    }

    /// Does nothing while a verdict is on its way.
    pub fn compare(&mut self) {
        if self.running.is_none() {
            self.start(Some(Task::Compare));
        }
    }

    /// Shows a verdict with `closing` under it, and only then waits for the disk to record it.
    pub fn report(&mut self, graded: Box<Graded>, closing: String, is_amendment: bool) {
        let (exercise, check) = (self.exercise(), Check::of(self.exercise(), &graded));
        let page = Box::new(move || {
            format!("{}\n\n{closing}", report::check(exercise, Code::Solution, &graded.report))
                .trim_end()
                .into()
        });
        if is_amendment {
            self.view.amend(page)
        } else {
            self.view.show(page)
        }
        self.store.record(check.as_slice());
    }

    pub fn show_markdown(&mut self, text: Result<String>) {
        self.view.show_aside(match text {
            Ok(text) => Box::new(move || markdown::render(&text, width())),
            Err(error) => Box::new(move || error_text(&error)),
        });
    }

    /// The new hint comes first, and the earlier ones stay within reach below it.
    pub fn hint(&mut self) {
        let (exercise, is_mock) = (self.exercise(), self.on_save == Some(Task::Examples));
        self.show_markdown(Hints::take(self.store, exercise, 1).map(|hints| {
            let mut parts: Vec<_> = hints.given.into_iter().rev().collect();
            if hints.are_all_given {
                let command = format!("{} compare {} --reveal", program(), exercise.name);
                let reveal = format!(" `{command}` shows the reference.");
                parts.insert(
                    1,
                    format!("That was the last hint.{}", if is_mock { "" } else { &reveal }),
                );
            }
            hints.mistake.into_iter().chain(parts).collect::<Vec<_>>().join("\n\n")
        }));
    }

    pub fn next_update(&mut self) -> Update {
        if self.view.is_interactive() {
            self.view.set_warnings(self.store.file.warnings());
        } else {
            self.store.file.tell_warnings();
        }
        for _ in 0..POLLS_TO_A_TICK {
            if self.view.is_pipe_closed() {
                return Update::Quit;
            } else if let Some(update) = self.pending.pop() {
                return update;
            }
            match self.background.next_news(POLL_EVERY) {
                Some(news) => self.hear(news),
                None => self.look_for_a_save(),
            }
        }
        self.pending.pop().or_else(|| self.next_input()).unwrap_or(Update::Tick)
    }

    fn next_input(&mut self) -> Option<Update> {
        if let Some(words) = self.words.as_ref().filter(|_| self.running.is_none()) {
            return match words.try_recv() {
                Err(TryRecvError::Empty) => None,
                word => Some(Update::Word(word.ok())),
            };
        }
        while self.view.is_interactive() {
            match terminal::next_key(Duration::ZERO)? {
                Key::Interrupt | Key::Char('q' | 'Q') => return Some(Update::Quit),
                key if self.view.press(key) => {}
                Key::Char(letter) => return Some(Update::Key(letter.to_ascii_lowercase())),
                _ => {}
            }
        }
        None
    }

    /// A submission stands, whatever is saved while it is graded.
    fn look_for_a_save(&mut self) {
        let before = self.exercise();
        if self.on_save.is_some()
            && !self.is_running(Task::Submit)
            && let Some(is_change) = self.saves.poll()
            && (is_change || self.running.is_none())
        {
            if self.exercise().name != before.name {
                self.view.clear();
            }
            self.start(self.on_save);
            self.pending.extend(is_change.then_some(Update::Saved));
        }
    }

    fn start(&mut self, task: Option<Task>) {
        let exercise = self.exercise();
        match (task, &self.saves.code) {
            (None, _) => {}
            (_, Err(error)) => {
                let text = error_text(error);
                self.view.show(Box::new(move || text.clone()));
            }
            (Some(Task::Check | Task::Examples), Ok(code)) if code.is_stub(exercise) => {
                self.background.start(Task::WarmUp, exercise, code.clone());
                self.running = None;
                self.pending.push(Update::Stub);
            }
            (Some(task), Ok(code)) => {
                self.background.start(task, exercise, code.clone());
                self.running = Some(task);
                self.show_activity(match task {
                    _ if self.is_building_judge => Progress::BuildingJudge.to_string(),
                    Task::Compare => "comparing".into(),
                    _ => "checking".into(),
                });
                self.view.show_main();
            }
        }
    }

    fn show_activity(&mut self, activity: String) {
        let name = style(&self.exercise().name).bold();
        self.view.set_activity(Some(format!("{} {name}: {activity}", style("…").yellow())));
    }

    fn hear(&mut self, news: News) {
        self.is_building_judge = matches!(news, News::Progress(Progress::BuildingJudge));
        match news {
            News::Progress(_) if self.running.is_none() => return,
            News::Progress(progress) => {
                if self.is_building_judge && !self.view.is_interactive() {
                    tell!("{}: {progress}…", self.exercise().name);
                }
                return self.show_activity(progress.to_string());
            }
            News::Graded(graded) => self.pending.push(Update::Graded(graded)),
            News::Costed(graded) => self.pending.push(Update::Costed(graded)),
            News::Submitted(graded) => self.pending.push(Update::Submitted(graded)),
            News::Compared(compared) => {
                self.view.show_aside(Box::new(move || compared.text()));
                self.view.set_activity(None);
            }
            News::Failed(error) => self.view.show(Box::new(move || error_text(&error))),
        }
        self.running = None;
    }
}

fn error_text(error: &anyhow::Error) -> String {
    let cause = inert(&format!("{error:#}"));
    practice::paragraph(&format!("{} {cause}", style("error:").red().bold()))
}
