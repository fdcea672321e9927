//! One exercise's report, in detail.

use console::{measure_text_width, style, truncate_str};
use kata_report::words::{count, inert};
use kata_report::{Cost, NamedMistake, Report, Site, Trial, Verdict};

use super::{command, join_to_fit, verdict_sign, verdict_word, wrap};
use crate::console_io::width;
use crate::grading::Code;
use crate::workspace::Exercise;

const LABEL_WIDTH: usize = 11;

const INPUT_LINES: usize = 6;

/// How many lines of a solution's output are shown.
const BRIEF_PRINTS: usize = 6;
const FULL_PRINTS: usize = 200;

struct Page<'a> {
    exercise: &'a Exercise,
    code: Code<'a>,
    lines: Vec<String>,
}

/// The report of a `check`.
pub fn check(exercise: &Exercise, code: Code, report: &Report) -> String {
    let mut page = Page::new(exercise, code, report.verdict);
    let name = &exercise.name;
    match (report.verdict, &report.trial) {
        (Verdict::Pass, _) => {
            page.lines[0] +=
                &format!(", {} of up to {}", count(report.cases, "case"), report.largest)
        }
        (Verdict::Todo, trial) => {
            let site = trial.as_ref().and_then(|trial| trial.panic_site.as_ref());
            let file = exercise.shown_path("src/solution.rs");
            let place = site.map(|it| format!("{}:{}, where it reaches todo!()", it.file, it.line));
            page.row("Open", &inert(&place.unwrap_or(file)));
            page.command("Lesson", &format!("show {name}"));
        }
        (_, None) => page.compile_errors(report),
        (verdict, Some(trial)) => {
            let is_smallest = verdict != Verdict::Slow && trial.input.scene.is_some();
            let heading = if is_smallest { "Smallest input that breaks it" } else { "Input" };
            page.trial(trial, heading, BRIEF_PRINTS);
            page.warnings(report);
            let shown_small = trial.miniature.as_ref().filter(|_| verdict == Verdict::Slow);
            page.command_on("Replay", "run", &trial.input.text);
            if !exercise.is_in_a_mock {
                page.command_on("Trace", "trace", &shown_small.unwrap_or(&trial.input).text);
            }
        }
    }
    report.notes.iter().for_each(|note| page.row("Note", note));
    page.cost(report);
    page.lines.join("\n")
}

/// The rows that a report gains once its cost, and the line where that goes, are known.
pub fn cost(exercise: &Exercise, report: &Report) -> String {
    let mut page = Page { exercise, code: Code::Solution, lines: Vec::new() };
    page.cost(report);
    page.lines.join("\n")
}

/// A failure during a mock, once it is stripped of all that an interviewer would keep back.
pub fn in_a_mock(exercise: &Exercise, report: &Report, title: &str) -> String {
    let (sign, word) = (verdict_sign(report.verdict), verdict_word(report.verdict));
    let lines = vec![format!("{sign} {}: {word}", style(title).bold())];
    let mut page = Page { exercise, code: Code::Solution, lines };
    match (&report.trial, report.verdict) {
        (_, Verdict::Todo) => page.row("Problem", "Your code reaches todo!()."),
        (None, _) => page.compile_errors(report),
        (Some(trial), verdict) => {
            let is_slow = verdict == Verdict::Slow;
            let heading = if is_slow { "Try a larger input like this" } else { "Try this input" };
            page.trial(trial, heading, BRIEF_PRINTS);
            page.command_on("Replay", "run", &trial.input.text);
        }
    }
    page.lines.join("\n")
}

/// The report of a `run` on the input from `origin`.
pub fn run(exercise: &Exercise, code: Code, report: &Report, origin: &str) -> String {
    let mut page = Page::new(exercise, code, report.verdict);
    page.lines[0] += &format!(" on {}", inert(origin));
    match &report.trial {
        Some(trial) => page.trial(trial, "Input", FULL_PRINTS),
        None => page.compile_errors(report),
    }
    report.notes.iter().for_each(|note| page.row("Note", note));
    page.lines.join("\n")
}

/// The room beside the labels.
fn text_width() -> usize {
    width() - LABEL_WIDTH
}

impl<'a> Page<'a> {
    fn new(exercise: &'a Exercise, code: Code<'a>, verdict: Verdict) -> Self {
        let whose = if code == Code::Reference { "the reference" } else { "your solution" };
        let title = format!(
            "{} {} ({whose}): {}",
            verdict_sign(verdict),
            style(&exercise.name).bold(),
            verdict_word(verdict)
        );
        Self { exercise, code, lines: vec![title] }
    }

    fn labelled(&mut self, label: &str, lines: Vec<String>) {
        for (index, line) in lines.into_iter().enumerate() {
            let label = format!("  {:1$}", if index == 0 { label } else { "" }, LABEL_WIDTH - 2);
            self.lines.push(format!("{}{line}", style(label).bold()));
        }
    }

    fn row(&mut self, label: &str, text: &str) {
        self.labelled(label, wrap(text, text_width()));
    }

    /// On one line however long, so that it can be copied.
    fn command(&mut self, label: &str, rest: &str) {
        self.labelled(label, vec![command(rest)]);
    }

    /// An input that would not fit the line is left out: the last counterexample is the default.
    fn command_on(&mut self, label: &str, verb: &str, input: &str) {
        let flag = if self.code == Code::Reference { " --reference" } else { "" };
        let name = &self.exercise.name;
        let whole = format!("{verb} {name} \"{input}\"{flag}");
        // Double quotes mean the same in every shell, as long as none of these is inside them.
        let fits = measure_text_width(&command(&whole)) <= text_width()
            && !input.contains(['"', '\\', '$', '`', '!', '%']);
        self.command(label, &if fits { whole } else { format!("{verb} {name}{flag}") });
    }

    fn cost(&mut self, report: &Report) {
        if let Some(Cost { is_on_target, target, finding, .. }) = &report.cost {
            let text = match is_on_target {
                true => format!("on target, {target}"),
                false => format!(
                    "{}. Accepted, but {finding}; aim for {target}.",
                    style("above target").yellow()
                ),
            };
            self.row("Cost", &text);
        }
        if let Some(line) = &report.costly_line {
            self.row("Time", &inert(&line.sentence()));
        }
    }

    fn trial(&mut self, trial: &Trial, heading: &str, printed_lines: usize) {
        self.lines.push(String::new());
        let heading = format!("{}: {}", style(heading).bold(), trial.input.summary);
        self.lines.extend(wrap(&heading, width() - 2).iter().map(|line| format!("  {line}")));
        // Where there is no picture, the text is all that shows the input.
        let (text, room) = (inert(&trial.input.text), width() - 4);
        if trial.input.scene.is_some() && !text.is_empty() {
            self.lines.push(format!("    {}", truncate_str(&text, room, "…")));
        } else if text.len() <= INPUT_LINES * room {
            let parts = join_to_fit(text.split_inclusive(','), room);
            self.lines.extend(parts.iter().map(|part| format!("    {}", part.trim_start())));
        }
        let picture = kata_draw::trial(trial, room);
        if let Some(miniature) = trial.miniature.as_ref().filter(|_| !picture.is_empty()) {
            self.lines.push(format!("  The same shape with {}:", miniature.summary));
        } else if !picture.is_empty() {
            self.lines.push(String::new());
        }
        self.lines.extend(picture.iter().map(|line| format!("    {line}").trim_end().into()));
        self.lines.push(String::new());

        let whose = if self.code == Code::Reference { "Answer" } else { "Yours" };
        for (label, answer) in [(whose, &trial.answer), ("Right", &trial.right_answer)] {
            self.row(label, answer.as_ref().map_or("", |answer| &answer.text));
        }
        self.row("Problem", &inert(&trial.finding));
        let proven = trial.right_answer.as_ref().or(trial.answer.as_ref());
        let proof = proven.map_or("", |answer| &answer.marks.caption);
        if !trial.finding.contains(proof) {
            self.row("Proof", &inert(proof));
        }
        if let Some(site) = &trial.panic_site {
            self.site(site);
        }
        self.row("Note", &trial.notes.join("\n"));
        if let Some(NamedMistake { id, advice }) = &trial.mistake {
            self.row("Mistake", &format!("{}. {advice}", style(id).red().bold()));
        }
        self.printed(&trial.printed, printed_lines);
    }

    fn site(&mut self, site: &Site) {
        let file = &site.file;
        let own = file.strip_prefix(&self.exercise.shown_path(""));
        let source = own.and_then(|file| self.exercise.read(file).ok());
        let line = source
            .as_ref()
            .and_then(|source| source.lines().nth((site.line as usize).checked_sub(1)?));
        let mut lines = vec![inert(&format!("{file}:{}:{}", site.line, site.column))];
        lines.extend(
            line.map(|line| truncate_str(&inert(line.trim()), text_width(), "…").into_owned()),
        );
        self.labelled("At", lines);
    }

    /// `run` is where prints are read, so there no line is cut.
    fn printed(&mut self, printed: &str, most_lines: usize) {
        let width = if most_lines > BRIEF_PRINTS { usize::MAX } else { text_width() };
        let printed = inert(printed);
        let mut lines: Vec<_> =
            printed.lines().map(|line| truncate_str(line, width, "…").into_owned()).collect();
        if lines.len() > most_lines {
            let cut = most_lines - 3..lines.len() - 2;
            let gap = format!("… {}", count(cut.len(), "more line"));
            lines.splice(cut, [gap]);
        }
        self.labelled("Printed", lines);
    }

    /// A warning often is the bug, as an unused variable or result is. Each gets one line.
    fn warnings(&mut self, report: &Report) {
        let brief = |warning: &String| {
            let mut lines = warning.lines();
            let message = lines.next().unwrap_or("").trim_start_matches("warning: ");
            let line = lines
                .find(|line| line.contains("-->"))
                .and_then(|place| place.rsplit(':').nth(1))
                .unwrap_or("?");
            truncate_str(&inert(&format!("line {line}: {message}")), text_width(), "…").into_owned()
        };
        self.labelled("Warning", report.diagnostics.iter().take(2).map(brief).collect());
    }

    fn compile_errors(&mut self, report: &Report) {
        self.lines.push(String::new());
        for error in &report.diagnostics {
            let error = inert(error);
            let (title, rest) = error.split_once('\n').unwrap_or((&error, ""));
            let error = format!("{}\n{rest}", style(title).red().bold());
            self.lines.push(format!("{}\n", error.trim_end()));
        }
        let exercise = self.exercise;
        if !exercise.solution_path().exists() {
            self.command("Get it", &format!("restore {}", exercise.name));
            self.command("Or anew", &format!("reset {}", exercise.name));
        }
    }
}
