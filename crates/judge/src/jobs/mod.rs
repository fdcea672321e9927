//! A judge's side of the conversation with the command.

mod audit;
mod channel;
mod check;
mod compare;
mod counterexample;
mod own_input;
mod run;
mod trace;
mod unrepeatable;

use std::io::{self, BufRead, Read};
use std::process;

use kata_reader::Source;
use kata_report::{Event, Given, Job};

use self::channel::{Pending, announce};
use crate::case::Task;
use crate::tester::Tester;

/// Serves one job from the command. See [`kata_report::Job`].
pub fn serve(task: &Task) {
    std::panic::set_hook(Box::new(|panic| {
        announce(&Event::Fault(panic.to_string()));
        process::exit(2);
    }));
    announce(&answer(task).unwrap_or_else(|error| Event::Fault(error.to_string())));
}

fn answer(task: &Task) -> io::Result<Event> {
    let mut line = String::new();
    io::stdin().lock().read_line(&mut line)?;
    let job = Job::from_line(&line)?;
    if let Job::Run(given) | Job::Trace(given) | Job::Record(given, ..) = &job {
        return answer_on_input(task, &job, given);
    }
    let workers = Pending::listen();
    match job {
        Job::Check { seed, own_cases } => check::check(task, seed, &own_cases, &workers),
        Job::Examples { own_cases } => check::examples(task, &own_cases, &workers),
        Job::Compare => compare::compare(task, workers.wait()),
        _ => Ok(audit::audit(task)),
    }
}

fn answer_on_input(task: &Task, job: &Job, given: &Given) -> io::Result<Event> {
    let text = given.text_bytes.map(|length| io::read_to_string(io::stdin().take(length as u64)));
    let (text, workers) = (text.transpose()?, Pending::listen());
    let source = Source::new(text.as_deref().unwrap_or(task.examples[0].1));
    let source = Source { from: given.from.as_deref(), to: given.to.as_deref(), ..source };
    let input = match own_input::read(task, &source) {
        Ok(input) => input,
        Err(cause) => return Ok(Event::Refused(cause)),
    };
    announce(&Event::Accepted);
    let tester = &mut Tester::new(task, &workers.wait().subject);
    match job {
        Job::Trace(_) => trace::trace(tester, input),
        Job::Record(_, folder, how) => trace::record(tester, &input, folder, *how),
        _ => run::run(tester, &input, given.wants_json),
    }
}
