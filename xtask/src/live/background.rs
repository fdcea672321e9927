//! Grades on a thread of its own, so that keys and saves are noticed meanwhile.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};
use std::thread;

use anyhow::Result;

use super::Message;
use crate::commands::compare;
use crate::grading::{Code, Graded, Grader, Observer, Progress, Reuse, Snapshot};
use crate::workspace::{Exercise, Workspace};

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Check,
    Compare,
    /// Builds the grader and the stub while the learner reads, so that the first save is quick.
    WarmUp,
}

pub enum News {
    Progress(Progress),
    Graded(Result<Box<Graded>>),
    Compared(Result<String>),
}

struct Job {
    number: u64,
    task: Task,
    exercise: Exercise,
    cancelled: Arc<AtomicBool>,
}

/// One job at a time: starting another cancels it.
pub struct Background {
    jobs: Sender<Job>,
    latest: u64,
    cancelled: Arc<AtomicBool>,
    is_warming_up: Arc<AtomicBool>,
}

impl Background {
    pub fn new(workspace: Workspace, messages: Sender<Message>) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let is_warming_up = Arc::<AtomicBool>::default();
        let warming_up = is_warming_up.clone();
        // Never joined, as quitting must not wait for a build. A judge ends when this process does.
        thread::spawn(move || {
            let grader = Grader::new(&workspace);
            for job in queue.iter().filter(|job| !job.cancelled.load(Relaxed)) {
                job.run(&grader, &|news| match (job.task, news) {
                    (Task::WarmUp, News::Progress(Progress::BuildingJudge)) => {
                        warming_up.store(true, Relaxed)
                    }
                    (Task::WarmUp, _) => {}
                    (_, news) => drop(messages.send(Message::News(job.number, news))),
                });
                warming_up.store(false, Relaxed);
            }
        });
        Self { jobs, latest: 0, cancelled: Arc::default(), is_warming_up }
    }

    pub fn start(&mut self, task: Task, exercise: &Exercise) {
        std::mem::take(&mut self.cancelled).store(true, Relaxed);
        self.latest += 1;
        let (number, cancelled) = (self.latest, self.cancelled.clone());
        let _ = self.jobs.send(Job { number, task, exercise: exercise.clone(), cancelled });
    }

    /// Whether a job would have to wait for a grader to be built.
    pub fn is_warming_up(&self) -> bool {
        self.is_warming_up.load(Relaxed)
    }

    /// News of any other job is out of date.
    pub fn is_latest(&self, number: u64) -> bool {
        number == self.latest
    }
}

impl Job {
    fn run(&self, grader: &Grader, send: &(dyn Fn(News) + Sync)) {
        let progress = |progress| send(News::Progress(progress));
        let observer = Observer { cancelled: Some(&self.cancelled), ..Observer::new(&progress) };
        let check = |reuse| {
            grader.check(
                &self.exercise,
                &Snapshot::take(&self.exercise, Code::Solution)?,
                0,
                reuse,
                observer,
            )
        };
        match self.task {
            Task::Check => send(News::Graded(check(Reuse::Certain).map(Box::new))),
            Task::Compare => {
                let compared = compare::compare(grader, &self.exercise, false, observer);
                send(News::Compared(compared.map(|(text, _)| text)));
            }
            // Whatever goes wrong here goes wrong again, in view, on the first save.
            Task::WarmUp => drop(grader.warm_up(&self.exercise, observer)),
        }
    }
}
