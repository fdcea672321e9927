//! What `watch` and `drill` share: a loop that grades each save and listens for keys.

mod background;
mod saves;
mod view;

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::Result;
use console::style;
use kata_report::words::inert;

use crate::commands::hint::Hints;
use crate::console_io::{program, width};
use crate::grading::{Code, Graded, Progress, Snapshot};
use crate::render::report::Subject;
use crate::render::{markdown, practice, report};
use crate::store::{Check, Store};
use crate::terminal::{self, Key};
use crate::workspace::{Exercise, Workspace};
use background::{Background, News, Task};
use saves::Saves;
use view::View;

const POLL_EVERY: Duration = Duration::from_millis(10);
const TICK_EVERY: Duration = Duration::from_millis(100);

/// What a command has to deal with itself.
pub enum Event {
    /// New code is being graded.
    Saved,
    /// The solution is the untouched stub.
    Stub,
    Graded(Box<Graded>),
    /// A letter other than those for a hint, scrolling and quitting.
    Key(char),
    Tick,
    Quit,
}

enum Message {
    News(u64, News),
}

pub struct Live<'a> {
    pub exercise: &'a Exercise,
    pub view: View<'a>,
    store: &'a Store<'a>,
    saves: Saves<'a>,
    background: Background,
    messages: Receiver<Message>,
    running: Option<Task>,
    /// Goes out before anything is waited for.
    pending: Option<Event>,
    last_tick: Instant,
}

impl<'a> Live<'a> {
    /// Starts on `exercise`, and turns to whichever of `followed` is saved.
    pub fn open(
        workspace: &Workspace,
        store: &'a Store<'a>,
        exercise: &'a Exercise,
        followed: &'a [Exercise],
        keys: &'static [(&'static str, &'static str)],
    ) -> Result<Self> {
        let view = View::open(keys)?;
        let (sender, messages) = mpsc::channel();
        let mut live = Self {
            exercise,
            view,
            store,
            saves: Saves::new(followed),
            background: Background::new(workspace.clone(), sender),
            messages,
            running: None,
            pending: None,
            last_tick: Instant::now(),
        };
        live.turn_to(exercise);
        Ok(live)
    }

    /// Grades `exercise`, in place of whatever was running.
    pub fn turn_to(&mut self, exercise: &'a Exercise) {
        if exercise.name != self.exercise.name {
            self.view.clear();
        }
        self.exercise = exercise;
        if Snapshot::take(exercise, Code::Solution).is_ok_and(|code| code.is_stub(exercise)) {
            self.background.start(Task::WarmUp, exercise);
            (self.running, self.pending) = (None, Some(Event::Stub));
        } else {
            self.start(Task::Check, "checking");
        }
    }

    /// Does nothing while a verdict is on its way.
    pub fn compare(&mut self) {
        if self.running.is_none() {
            self.start(Task::Compare, "comparing");
        }
    }

    /// The key of the code last seen.
    pub fn code_key(&self) -> &str {
        self.saves.key(self.exercise)
    }

    /// Shows a verdict with `closing` under it, and only then waits for the disk to record it.
    pub fn report(&mut self, graded: Box<Graded>, closing: String) {
        let (exercise, check) = (self.exercise, Check::of(self.exercise, &graded));
        self.view.show(Box::new(move || {
            let subject = Subject { exercise, code: Code::Solution, width: width() };
            format!("{}\n\n{closing}", report::check(subject, &graded.report)).trim_end().into()
        }));
        self.store.record(check.as_slice());
    }

    pub fn show_markdown(&mut self, text: Result<String>) {
        self.view.show_aside(match text {
            Ok(text) => Box::new(move || markdown::render(&text, width())),
            Err(error) => Box::new(move || error_text(&error)),
        });
    }

    pub fn next_event(&mut self) -> Event {
        if self.view.is_interactive() {
            self.view.set_warnings(self.store.warnings());
        } else {
            self.store.tell_warnings();
        }
        loop {
            if self.view.is_pipe_closed() {
                return Event::Quit;
            } else if let Some(event) = self.pending.take() {
                return event;
            } else if self.view.is_interactive()
                && let Some(key) = terminal::next_key(Duration::ZERO)
            {
                self.press(key);
                continue;
            }
            match self.messages.recv_timeout(POLL_EVERY) {
                Ok(Message::News(job, news)) if self.background.is_latest(job) => self.hear(news),
                Ok(Message::News(..)) => {}
                Err(_) => self.look_around(),
            }
        }
    }

    fn look_around(&mut self) {
        if let Some(save) = self.saves.poll(self.exercise) {
            let is_repeat = !save.is_change && save.exercise.name == self.exercise.name;
            if !is_repeat || self.running.is_none() {
                self.pending = save.is_change.then_some(Event::Saved);
                self.turn_to(save.exercise);
            }
        } else if self.last_tick.elapsed() >= TICK_EVERY {
            self.last_tick = Instant::now();
            self.pending = Some(Event::Tick);
        }
    }

    fn start(&mut self, task: Task, activity: &str) {
        self.background.start(task, self.exercise);
        self.running = Some(task);
        if self.background.is_warming_up() {
            self.show_activity(&Progress::BuildingJudge.to_string());
        } else {
            self.show_activity(activity);
        }
        self.view.show_main();
    }

    fn show_activity(&mut self, activity: &str) {
        let name = style(&self.exercise.name).bold();
        self.view.set_activity(Some(format!("{} {name}: {activity}", style("…").yellow())));
    }

    fn hear(&mut self, news: News) {
        match news {
            News::Progress(progress) => {
                if progress == Progress::BuildingJudge && !self.view.is_interactive() {
                    tell!("{}: {progress}…", self.exercise.name);
                }
                self.show_activity(&progress.to_string());
                return;
            }
            // The grader caught a save half done, or one that has not been noticed yet.
            News::Graded(Ok(graded)) if graded.snapshot.key != self.code_key() => {
                self.saves.forget_stamp(self.exercise);
            }
            News::Graded(Ok(graded)) => self.pending = Some(Event::Graded(graded)),
            News::Graded(Err(error)) => self.view.show(Box::new(move || error_text(&error))),
            News::Compared(compared) => {
                let text = compared.unwrap_or_else(|error| error_text(&error));
                self.view.show_aside(Box::new(move || text.clone()));
                self.view.set_activity(None);
            }
        }
        self.running = None;
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Interrupt | Key::Char('q' | 'Q') => self.pending = Some(Event::Quit),
            Key::Char('h' | 'H') => self.hint(),
            _ if self.view.press(key) => {}
            Key::Char(letter) => {
                self.pending = Some(Event::Key(letter.to_ascii_lowercase()));
            }
            _ => {}
        }
    }

    /// The new hint comes first, and the earlier ones stay within reach below it.
    fn hint(&mut self) {
        let text = Hints::take(self.store, self.exercise, 1).map(|hints| {
            let mut parts: Vec<_> = hints.steps[..hints.given].iter().rev().cloned().collect();
            if hints.is_last() {
                let reveal = format!("{} compare {} --reveal", program(), self.exercise.name);
                parts.insert(1, format!("That was the last hint. `{reveal}` shows the reference."));
            }
            hints.mistake.into_iter().chain(parts).collect::<Vec<_>>().join("\n\n")
        });
        self.show_markdown(text);
    }
}

fn error_text(error: &anyhow::Error) -> String {
    let cause = inert(&format!("{error:#}"));
    practice::paragraph(&format!("{} {cause}", style("error:").red().bold()))
}
