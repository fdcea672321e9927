//! Grades on a thread of its own, so that keys and saves are noticed meanwhile.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use kata_report::Verdict;

use crate::comparison::Comparison;
use crate::grading::{Graded, Grader, Observer, Progress, Reuse, Snapshot};
use crate::workspace::{Exercise, Workspace};

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Check,
    /// Only the examples and the learner's saved cases.
    Examples,
    /// A check that is reported whole, once its cost is known too.
    Submit,
    Compare,
    /// Builds the grader and the stub while the learner reads, so that the first save is quick.
    WarmUp,
}

pub enum News {
    Progress(Progress),
    Graded(Box<Graded>),
    /// Follows a check that passed, or whose costly line was found.
    Costed(Box<Graded>),
    Submitted(Box<Graded>),
    Compared(Box<Comparison>),
    Failed(anyhow::Error),
}

struct Job {
    number: u64,
    task: Task,
    exercise: Exercise,
    code: Snapshot,
    cancelled: Arc<AtomicBool>,
}

/// One job at a time: starting another cancels it.
pub struct Background {
    jobs: Sender<Job>,
    news: Receiver<(u64, News)>,
    latest: u64,
    cancelled: Arc<AtomicBool>,
}

impl Background {
    pub fn new(workspace: Workspace) -> Self {
        let ((jobs, queue), (sender, news)) = (mpsc::channel::<Job>(), mpsc::channel());
        // Never joined, as quitting must not wait for a build. A judge ends when this process does.
        thread::spawn(move || {
            let grader = Grader::new(&workspace);
            for job in queue.iter().filter(|job| !job.cancelled.load(Relaxed)) {
                let send = |news| drop(sender.send((job.number, news)));
                job.run(&grader, &send).unwrap_or_else(|error| send(News::Failed(error)));
            }
        });
        Self { jobs, news, latest: 0, cancelled: Arc::default() }
    }

    pub fn start(&mut self, task: Task, exercise: &Exercise, code: Snapshot) {
        std::mem::take(&mut self.cancelled).store(true, Relaxed);
        self.latest += 1;
        let (number, cancelled) = (self.latest, self.cancelled.clone());
        let _ = self.jobs.send(Job { number, task, exercise: exercise.clone(), code, cancelled });
    }

    /// News of any job but the latest is out of date, except that the grader is being built.
    pub fn next_news(&self, timeout: Duration) -> Option<News> {
        let (number, news) = self.news.recv_timeout(timeout).ok()?;
        (number == self.latest || matches!(news, News::Progress(Progress::BuildingJudge)))
            .then_some(news)
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.cancelled.store(true, Relaxed);
    }
}

impl Job {
    fn run(&self, grader: &Grader, send: &(dyn Fn(News) + Sync)) -> Result<()> {
        let Self { exercise, code, .. } = self;
        let progress = |progress| send(News::Progress(progress));
        let observer = Observer { cancelled: Some(&self.cancelled), ..Observer::new(&progress) };
        let check = |observer| grader.check(exercise, code, 0, Reuse::Certain, observer);
        match self.task {
            Task::Check => {
                let verdict = |graded: &Graded| send(News::Graded(Box::new(graded.clone())));
                let graded = check(Observer { verdict: Some(&verdict), ..observer })?;
                if graded.report.verdict == Verdict::Pass || graded.report.costly_line.is_some() {
                    send(News::Costed(Box::new(graded)));
                }
            }
            Task::Examples => {
                let report = grader.examples(exercise, code, observer)?;
                send(News::Graded(Box::new(Graded { report, snapshot: code.clone() })));
            }
            Task::Submit => send(News::Submitted(Box::new(check(observer)?))),
            Task::Compare => {
                let compared = Comparison::make(grader, exercise, code, false, observer)?;
                send(News::Compared(Box::new(compared)));
            }
            // Whatever goes wrong here goes wrong again, in view, on the first save.
            Task::WarmUp => drop(grader.warm_up(exercise, observer)),
        }
        Ok(())
    }
}
