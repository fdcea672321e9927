//! The course of one mock: the coding, the complexity, and the follow-up question.

use anyhow::{Result, bail};
use kata_report::Verdict;

use super::pages;
use crate::grading::Graded;
use crate::hints::Hints;
use crate::interview::Interview;
use crate::live::{Keys, Live, Task, Update};
use crate::render::practice;
use crate::store::mock::{Ending, Growth, HINT_SECONDS, Mock, Submission};
use crate::store::{self, Check, RunningClock, Store, Work, is_failure};
use crate::workspace::Exercise;

const CODING_KEYS: Keys = &[
    ("a", "ask"),
    ("s", "submit"),
    ("t", "task"),
    ("h", "hint (3 min)"),
    ("g", "give up"),
    ("q", "pause"),
];
const TALKING_KEYS: Keys = &[("q", "leave")];
/// What a script says in place of each key.
const WORDS: [(&str, char); 5] =
    [("ask", 'a'), ("submit", 's'), ("task", 't'), ("hint", 'h'), ("next", 'n')];

struct Sitting<'a> {
    store: &'a Store<'a>,
    exercise: &'a Exercise,
    interview: &'a Interview,
    task: String,
    live: Live<'a>,
    /// As last recorded.
    mock: Mock,
    clock: RunningClock,
    /// The clock when the code that is being graded in full was handed in.
    handed_in_at: u64,
    /// Set while the code that is left at the end is graded, for the debrief.
    closing: Option<Ending>,
    last_key: char,
}

/// Goes on with `mock` until it is over or the learner leaves, and returns it as it then is.
pub fn sit<'a>(
    store: &'a Store<'a>,
    exercise: &'a Exercise,
    interview: &'a Interview,
    mock: Mock,
) -> Result<Mock> {
    let task = practice::lesson_section(exercise, "Task")?;
    let on_save = mock.ending.is_none().then_some(Task::Examples);
    let mut live = Live::open(store, exercise, &[], on_save, CODING_KEYS)?;
    if !live.view.is_interactive() {
        live.read_words();
    }
    let mut paused = mock.clock.clone();
    if let Some(since) = mock.running_since {
        paused.seconds += store::now().saturating_sub(since);
        paused.code = live.code_key().into();
    }
    let clock = RunningClock::resume(paused, live.code_key());
    let (handed_in_at, closing, last_key) = Default::default();
    Sitting { store, exercise, interview, task, live, mock, clock, handed_in_at, closing, last_key }
        .run()
}

impl Sitting<'_> {
    fn run(mut self) -> Result<Mock> {
        self.note_clock(None);
        self.talk();
        // On a return the examples run first, and the task is then put in front of their result.
        let mut owes_task = self.live.view.is_interactive();
        loop {
            self.watch_the_clock();
            match self.live.next_update() {
                Update::Stub => self.live.view.show(self.task_page()),
                Update::Saved => owes_task = false,
                Update::Graded(graded) => {
                    self.store.keep_graded(self.exercise, &Work::of(&graded.snapshot), None);
                    self.live.view.show(pages::examples(self.exercise, graded.report));
                    if std::mem::take(&mut owes_task) {
                        self.live.view.show_aside(self.task_page());
                    }
                }
                Update::Submitted(graded) => self.judge(*graded),
                Update::Key('n') if self.mock.is_over => return Ok(self.mock),
                Update::Key(key) => self.press(key),
                Update::Word(Some(word)) if word != "pause" => self.hear(&word)?,
                leaving @ (Update::Word(_) | Update::Quit) => {
                    self.note_clock(matches!(leaving, Update::Word(None)).then(store::now));
                    return Ok(self.mock);
                }
                Update::Tick | Update::Costed(_) => {}
            }
            if self.mock.is_over && !(self.mock.passed() && self.live.view.is_interactive()) {
                return Ok(self.mock);
            }
        }
    }

    fn edit(&mut self, change: &dyn Fn(&mut Mock)) {
        let mut record =
            self.store.edit(self.exercise, &|it| it.mocks.last_mut().into_iter().for_each(change));
        self.mock = record.mocks.pop().unwrap_or_else(|| self.mock.clone());
    }

    fn seconds(&self) -> u64 {
        self.clock.seconds() + self.mock.hint_seconds()
    }

    fn is_coding(&self) -> bool {
        self.mock.ending.is_none() && self.closing.is_none()
    }

    fn note_clock(&mut self, running_since: Option<u64>) {
        if self.mock.ending.is_none() {
            let clock = self.clock.reading(self.live.code_key());
            self.edit(&|mock| (mock.clock, mock.running_since) = (clock.clone(), running_since));
        }
    }

    fn watch_the_clock(&mut self) {
        if !self.is_coding() {
            // The grader could not judge what was left, which is no reason to go on.
            if self.closing.is_some() && !self.live.is_running(Task::Submit) {
                self.closing.take().into_iter().for_each(|ending| self.end(ending, None));
            }
        } else if self.seconds() >= self.mock.limit_seconds && !self.live.is_running(Task::Submit) {
            self.hand_in(Some(Ending::OutOfTime));
        } else {
            if self.clock.is_reading_due(self.live.code_key()) {
                self.note_clock(None);
            }
            self.live.view.set_status(pages::status(self.exercise, self.seconds(), &self.mock));
        }
    }

    fn hear(&mut self, word: &str) -> Result<()> {
        let digit = word.parse::<char>().ok().filter(char::is_ascii_digit);
        match WORDS.iter().find(|known| known.0 == word).map(|known| known.1).or(digit) {
            Some(key) => self.press(key),
            None if word == "give-up" => ['g', 'y'].into_iter().for_each(|key| self.press(key)),
            None => {
                self.note_clock(None);
                let words = WORDS.map(|known| known.0).join(", ");
                bail!("`{word}` is not one of {words}, give-up, pause or a number");
            }
        }
        Ok(())
    }

    fn press(&mut self, key: char) {
        let (interview, has_keys) = (self.interview, self.live.view.is_interactive());
        let choice = |count| {
            key.to_digit(10).and_then(|it| (it as usize).checked_sub(1)).filter(|&it| it < count)
        };
        let before = std::mem::replace(&mut self.last_key, key);
        if self.mock.passed() && !self.mock.is_over {
            match (self.mock.stated, choice(interview.complexities.len())) {
                (None, Some(stated)) => self.edit(&|mock| mock.stated = Some(stated)),
                (Some(_), _) if key == 'n' => self.edit(&|mock| mock.is_over = true),
                _ => return,
            }
            return self.talk();
        } else if !self.is_coding() || self.live.is_running(Task::Submit) {
            return;
        }
        let page = match (key, choice(interview.questions.len())) {
            ('s', _) => return self.hand_in(None),
            ('y', _) if before == 'g' => return self.hand_in(Some(Ending::GaveUp)),
            ('h', _) if self.seconds() + HINT_SECONDS < self.mock.limit_seconds => {
                self.live.hint();
                return self.note_clock(None);
            }
            ('h', _) => pages::markdown("Too little time is left to pay for a hint.".into()),
            ('g', _) if has_keys => pages::markdown(pages::GIVE_UP.into()),
            ('t', _) => self.task_page(),
            ('a', _) => pages::markdown(pages::questions(interview, &self.mock.asked)),
            (_, Some(place)) => {
                self.edit(&|mock| {
                    mock.asked.extend((!mock.asked.contains(&place)).then_some(place))
                });
                let more = pages::questions(interview, &self.mock.asked);
                let answer = interview.questions[place].answered();
                pages::markdown(if has_keys { format!("{answer}\n\n{more}") } else { answer })
            }
            _ => return,
        };
        self.live.view.show_aside(page);
    }

    fn task_page(&self) -> Box<dyn Fn() -> String> {
        let hints = Hints::take(self.store, self.exercise, 0);
        let hints = hints.map(|hints| hints.given).unwrap_or_default();
        pages::task(self.exercise, &self.task, self.interview, &self.mock, &hints)
    }

    fn hand_in(&mut self, closing: Option<Ending>) {
        (self.handed_in_at, self.closing) = (self.seconds().min(self.mock.limit_seconds), closing);
        self.live.turn_to(self.exercise, Task::Submit);
        self.note_clock(None);
    }

    fn judge(&mut self, graded: Graded) {
        let Graded { report, snapshot } = &graded;
        let submission = Submission {
            seconds: self.handed_in_at,
            code: snapshot.key.clone(),
            verdict: report.verdict,
            mistake: report.mistake().cloned(),
        };
        if let Some(ending) = self.closing.take() {
            let left = (!snapshot.is_stub(self.exercise)).then_some(submission);
            self.edit(&|mock| mock.left = left.clone());
            return self.end(ending, Some(&graded));
        }
        let is_pass = report.verdict == Verdict::Pass;
        let is_repeat = self.mock.submissions.last().is_some_and(|last| last.code == snapshot.key);
        let growth = report.cost.as_ref().map(|cost| Growth {
            on_target: cost.is_on_target,
            power: cost.power,
            finding: cost.finding.clone(),
        });
        if is_pass || (is_failure(report.verdict) && !is_repeat) {
            self.edit(&|mock| {
                mock.submissions.push(submission.clone());
                mock.growth = growth.clone();
            });
        }
        if is_pass {
            return self.end(Ending::Passed, Some(&graded));
        }
        self.store.keep_graded(self.exercise, &Work::of(snapshot), Some(report.verdict));
        self.live.view.show(pages::refused(
            self.exercise,
            graded.report,
            self.mock.submissions.len(),
        ));
    }

    /// Only now do the verdicts and the mistakes join the rest of the learner's progress.
    fn end(&mut self, ending: Ending, graded: Option<&Graded>) {
        let (seconds, target_seconds) = (self.handed_in_at, self.exercise.target_seconds());
        self.store.edit(self.exercise, &|record| {
            record.end_mock(ending, seconds, target_seconds, store::now());
        });
        self.store.record(graded.and_then(|it| Check::of(self.exercise, it)).as_slice());
        self.edit(&|_| {});
        self.talk();
    }

    /// Shows where the talk after a pass has got to.
    fn talk(&mut self) {
        if self.mock.passed() {
            self.live.on_save = None;
            self.live.view.keys = TALKING_KEYS;
            self.live.view.set_status("Accepted. The clock has stopped".into());
            let has_keys = self.live.view.is_interactive();
            self.live.view.show(pages::markdown(pages::talk(self.interview, &self.mock, has_keys)));
        }
    }
}
