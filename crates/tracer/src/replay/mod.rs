//! Turns a recording into a [`Replay`].

mod bad_item;
mod focus;
mod layers;
mod places;
mod recording;
mod steps;
mod term;
mod values;

use kata_report::{Call, Probes, Recorded, Replay, Report, Step, Verdict};

use crate::probes::{self, outline::Outline};
use focus::Finder;
use places::Places;
use recording::Recording;
use steps::Builder;

/// With these mistakes, working on a spot twice is what makes an answer wrong.
const REPEATING: [&str; 3] = ["marked-on-pop", "expanded-twice", "start-not-marked"];

pub fn build(Recorded { files, folder, scene, report }: Recorded) -> Replay {
    let outline = probes::insert(&files, Probes::Steps).1;
    let has_words = scene.space.size() > 0 && scene.space.name(0).starts_with(char::is_alphabetic);
    let recording = Recording::read(&folder, &outline, has_words);
    let source: String = files.iter().map(|file| &*file.text).collect();
    let places = Places::new(&scene, &recording, &outline, &source);
    let marks_repeats =
        matches!(
            report.verdict,
            Verdict::Slow | Verdict::Timeout | Verdict::Memory | Verdict::StackOverflow
        ) || report.mistake().is_some_and(|mistake| REPEATING.contains(&&*mistake.id));
    let (steps, values, calls, headline, wave) = Default::default();
    let empty = Replay { files, steps, values, calls, focus: 0, headline, wave, marks_repeats };
    let builder = Builder::new(empty, &outline, &recording, &places);
    let ending = ending(&builder, &outline, &recording, &report);
    let Builder { mut replay, readings, .. } = builder;
    if let Some(mut step) = ending {
        if replay.calls.is_empty() {
            replay.calls.push(Call { text: String::new(), caller: None, depth: 1 });
        }
        let last = replay.steps.last().map_or((0, 0), |last| (last.number, last.wave));
        let (number, takes) = recording.end.unwrap_or(last);
        (step.number, step.wave) = (number + 1, takes);
        replay.steps.push(step);
    }
    add_wave(&mut replay, &recording, &places);
    let (recording, outline, places) = (&recording, &outline, &places);
    (replay.focus, replay.headline) =
        Finder { replay: &replay, readings: &readings, recording, outline, places }.find(&report);
    replay
}

/// The step that no probe recorded: a panic, or a return without a value or by `?`.
fn ending(
    builder: &Builder,
    outline: &Outline,
    recording: &Recording,
    report: &Report,
) -> Option<Step> {
    let replay = &builder.replay;
    let blank = Step { line: 1, ..Step::default() };
    let Some(last) = replay.steps.last() else { return Some(blank) };
    // After steps that were not kept, the variables are unknown.
    let is_known = recording.end.is_none_or(|end| end.0 == last.number);
    let resume = |fits: &dyn Fn(usize, usize) -> bool| builder.resume(fits).filter(|_| is_known);
    let trial = report.trial.as_ref()?;
    if matches!(report.verdict, Verdict::Panic | Verdict::Todo) {
        let place = trial.panic_site.as_ref().and_then(|site| {
            Some((replay.files.iter().position(|file| file.name == site.file)?, site.line as usize))
        });
        let (file, line) = place.unwrap_or((last.file, last.line));
        let holds_line = |function: usize, _| {
            let function = &outline.functions[function];
            function.file == file && function.lines.contains(&line)
        };
        let step = resume(&holds_line).or_else(|| resume(&|_, _| true)).unwrap_or(blank);
        return Some(Step { file, line, outcome: "panics".into(), ..step });
    }
    let has_returned = last.outcome.starts_with("returns") && replay.calls[last.call].depth == 1;
    if recording.end.is_none() || (has_returned && is_known) {
        return None;
    }
    let outermost = &outline.functions[outline.sites[recording.events[0].site].function];
    let step = resume(&|_, depth| depth == 1).unwrap_or(blank);
    let (file, line) = (outermost.file, *outermost.lines.end());
    Some(Step { file, line, outcome: "returns".into(), spot: None, ..step })
}

/// Keeps the search's takes, and counts each step's share of them anew.
fn add_wave(replay: &mut Replay, recording: &Recording, places: &Places) {
    let (mut takes, mut read, mut kept) = (recording.takes(), 0, 0);
    for step in &mut replay.steps {
        for (site, numbers) in takes.by_ref().take(step.wave.saturating_sub(read)) {
            if let Some(spot) = places.of_numbers(numbers).filter(|_| Some(site) == places.search) {
                replay.wave.push(spot);
                kept += 1;
            }
        }
        (read, step.wave) = (step.wave, kept);
    }
}
