//! A row of dials. Each setting is a string of digits, and a step turns one dial by one mark.

use kata_judge::prelude::*;
use kata_judge::reader::{END_NAMES, Refusal, START_NAMES, Source, Value};
use kata_judge::shrink::{cuts, without};

use super::names::graph_scene;
use super::spelling::print_words;
use crate::edge_list::{EdgeList, Levels, UNREACHED, levels};

const MOST_DIALS: usize = 4;
/// `run` takes more than are graded.
const MOST_TYPED_DIALS: usize = 6;

/// A setting is its digits, read as one number in base `marks`.
#[derive(Clone)]
pub struct Safe {
    pub marks: usize,
    pub dials: usize,
    pub start: usize,
    pub code: usize,
    pub alarms: Vec<usize>,
}

impl Safe {
    /// The largest with at most `size` settings, or else the smallest. Its code is as far as can
    /// be from the start, and it has no alarms.
    pub fn open(size: usize) -> Self {
        let all = (1..=MOST_DIALS).flat_map(|dials| (2..=10usize).map(move |marks| (marks, dials)));
        let settings = |&(marks, dials): &(usize, usize)| marks.pow(dials as u32);
        let fitting = all.filter(|it| settings(it) <= size).max_by_key(settings);
        let (marks, dials) = fitting.unwrap_or((2, 1));
        let code = (0..dials).fold(0, |code, _| code * marks + marks / 2);
        Self { marks, dials, start: 0, code, alarms: Vec::new() }
    }

    /// With every setting an alarm but for one long way, which has no short cut.
    pub fn winding(size: usize, rng: &mut Rng) -> Self {
        let safe = Self::open(size);
        let (mut way, mut longest) = (vec![0], Vec::new());
        // How many settings of the way each one is next to.
        let (mut beside, mut is_tried) = (vec![0; safe.settings()], vec![false; safe.settings()]);
        is_tried[0] = true;
        safe.turns(0).for_each(|next| beside[next] += 1);
        while let Some(&last) = way.last() {
            let free: Vec<_> =
                safe.turns(last).filter(|&it| !is_tried[it] && beside[it] == 1).collect();
            let next = rng.choice(free);
            safe.turns(next.unwrap_or(last))
                .for_each(|it| beside[it] += if next.is_some() { 1 } else { -1 });
            if let Some(next) = next {
                is_tried[next] = true;
                way.push(next);
            } else {
                if way.len() > longest.len() {
                    longest.clone_from(&way);
                }
                way.pop();
            }
        }
        let code = longest[longest.len() - 1];
        longest.sort_unstable();
        let alarms = (0..safe.settings()).filter(|it| longest.binary_search(it).is_err()).collect();
        Self { code, alarms, ..safe }
    }

    /// With about `percent` of the settings alarms, in any order. The two ends are spared.
    pub fn guarded(mut self, percent: u8, rng: &mut Rng) -> Self {
        let ends = [self.start, self.code];
        self.alarms = (0..self.settings())
            .filter(|it| rng.u8(..100) < percent && !ends.contains(it))
            .collect();
        rng.shuffle(&mut self.alarms);
        self
    }

    pub fn settings(&self) -> usize {
        self.marks.pow(self.dials as u32)
    }

    /// The settings that are one click away. With two marks, up and down are the same click.
    pub fn turns(&self, setting: usize) -> impl Iterator<Item = usize> + use<> {
        let marks = self.marks;
        (0..self.dials as u32).flat_map(move |dial| {
            let unit = marks.pow(dial);
            let digit = setting / unit % marks;
            let turned = move |by| setting - digit * unit + (digit + by) % marks * unit;
            [1, marks - 1].into_iter().take(marks - 1).map(turned)
        })
    }

    pub fn digits(&self, setting: usize) -> String {
        let digit = |dial| (setting / self.marks.pow(dial) % self.marks) as u8;
        (0..self.dials as u32).rev().map(|dial| char::from(b'0' + digit(dial))).collect()
    }

    /// Every click between two settings that are no alarms.
    pub fn clicks(&self) -> EdgeList {
        let mut is_quiet = vec![true; self.settings()];
        self.alarms.iter().for_each(|&alarm| is_quiet[alarm] = false);
        let all = (0..self.settings()).flat_map(|from| self.turns(from).map(move |to| (from, to)));
        EdgeList::new(self.settings(), all.filter(|&(from, to)| is_quiet[from] && is_quiet[to]))
    }

    pub fn search(&self, clicks: &EdgeList) -> Levels {
        let roots = Vec::from_iter(Some(self.start).filter(|start| !self.alarms.contains(start)));
        levels(&clicks.graph(), &roots)
    }

    pub fn fewest_of(&self, clicks: &EdgeList) -> Option<usize> {
        let distance = self.search(clicks).distance[self.code];
        (distance != UNREACHED).then_some(distance as usize)
    }

    fn setting(&self, text: &str) -> Result<usize, String> {
        let number = usize::from_str_radix(text, self.marks as u32).ok();
        number.filter(|_| text.len() == self.dials && !text.starts_with('+')).ok_or_else(|| {
            let digits = words::count(self.dials, "digit");
            format!("`{text:.30}` is not {digits} from 0 to {}", self.marks - 1)
        })
    }

    /// With one dial fixed where it starts, and so left out.
    fn without_dial(&self, dial: u32) -> Self {
        let unit = self.marks.pow(dial);
        let drop = |setting: usize| setting / unit / self.marks * unit + setting % unit;
        let is_kept =
            |&&alarm: &&usize| alarm / unit % self.marks == self.start / unit % self.marks;
        let alarms = self.alarms.iter().filter(is_kept).map(|&alarm| drop(alarm)).collect();
        Self {
            dials: self.dials - 1,
            start: drop(self.start),
            code: drop(self.code),
            alarms,
            ..*self
        }
    }
}

/// Safes of up to four dials with up to ten marks.
pub struct Safes;

impl Kind for Safes {
    type Input = Safe;

    fn unit(&self) -> &'static str {
        "setting"
    }

    fn largest(&self) -> usize {
        10_000
    }

    fn read(&self, source: &Source) -> Result<Safe, Refusal> {
        let example = r#"`marks = 10, start = "00", code = "29", alarms = ["10"]`"#;
        let mut fields = source.fields()?;
        let alarms = fields.require_list(&["alarms"], example)?;
        let (given, expected) = (fields.require(&["marks"], example)?, "2 to 10 marks");
        let marks @ 2..=10 = given.number(expected)? else { return Err(given.expected(expected)) };
        // A setting's text, and its place unless an option gave it.
        let spelt = |value: &Value| {
            Ok::<_, Refusal>((value.word("a setting")?.into_owned(), Some(value.at)))
        };
        let mut take_end = |names: &[&str], option: Option<&str>| {
            let written = fields.require(names, example);
            option.map_or_else(|| spelt(&written?), |text| Ok((text.into(), None)))
        };
        let start = take_end(START_NAMES, source.from)?;
        let code = take_end(&[&["code"], END_NAMES].concat(), source.to)?;
        fields.finish(example)?;
        let dials @ 1..=MOST_TYPED_DIALS = start.0.len() else {
            return Err(Refusal { at: start.1, cause: "a setting has 1 to 6 digits".into() });
        };
        let safe = Safe { marks, dials, ..Safe::open(0) };
        let setting =
            |(text, at): (String, _)| safe.setting(&text).map_err(|cause| Refusal { at, cause });
        let alarms = alarms.list("a list of settings")?.iter().map(|alarm| setting(spelt(alarm)?));
        Ok(Safe {
            start: setting(start)?,
            code: setting(code)?,
            alarms: alarms.collect::<Result<_, _>>()?,
            ..safe
        })
    }

    fn print(&self, safe: &Safe) -> String {
        let (marks, start, code, alarms) = arguments(safe);
        format!(
            r#"marks = {marks}, start = "{start}", code = "{code}", alarms = {}"#,
            print_words(&alarms)
        )
    }

    fn encode(&self, safe: &Safe) -> Vec<u8> {
        borsh::to_vec(&arguments(safe)).expect("an input fits in memory")
    }

    fn size(&self, safe: &Safe) -> usize {
        safe.settings()
    }

    fn work(&self, safe: &Safe) -> usize {
        safe.settings() * safe.dials + safe.alarms.len()
    }

    fn within_bounds(&self, safe: &Safe) -> bool {
        (1..=MOST_DIALS).contains(&safe.dials) && safe.alarms.len() <= self.largest()
    }

    fn smaller<'a>(&'a self, safe: &'a Safe) -> Box<dyn Iterator<Item = Safe> + 'a> {
        let fewer_dials = (0..safe.dials as u32).map(|dial| safe.without_dial(dial));
        let fewer_alarms =
            cuts(safe.alarms.len()).map(|cut| Safe { alarms: without(&safe.alarms, cut), ..*safe });
        Box::new(fewer_dials.chain(fewer_alarms))
    }

    /// One or two dials make a grid, with alarms for walls.
    fn scene(&self, safe: &Safe) -> Scene {
        let mut labels: Vec<_> = (0..safe.settings()).map(|setting| safe.digits(setting)).collect();
        let mut cells = vec!['.'; labels.len()];
        for &alarm in &safe.alarms {
            (labels[alarm], cells[alarm]) = (format!("{}!", safe.digits(alarm)), '#');
        }
        let space = match safe.dials {
            ..=2 => Space::Grid { width: safe.marks, cells: String::from_iter(cells), labels },
            _ => graph_scene(labels, &safe.clicks().filtered(&|it| it.from < it.to), false).space,
        };
        Scene { space, starts: to_spots([safe.start]), goals: to_spots([safe.code]) }
    }

    /// A search also has to look at the alarms beside the settings that it gets to.
    fn explored(&self, safe: &Safe) -> usize {
        let mut is_seen = vec![false; safe.settings()];
        let reached =
            safe.search(&safe.clicks()).order.into_iter().take_while(|&it| it != safe.code);
        reached.flat_map(|setting| safe.turns(setting)).for_each(|next| is_seen[next] = true);
        is_seen.into_iter().filter(|&is_seen| is_seen).count()
    }

    /// Every code and every set of alarms of the smallest safes.
    fn tiny(&self) -> Vec<Safe> {
        let mut safes = Vec::new();
        for (marks, dials, start) in
            [(2, 1, 0), (3, 1, 1), (4, 1, 0), (2, 2, 2), (5, 1, 4), (3, 2, 0)]
        {
            let safe = Safe { marks, dials, start, ..Safe::open(0) };
            let count = safe.settings();
            for choice in (0..1u32 << count).filter(|choice| choice.count_ones() <= 3) {
                let alarms: Vec<_> =
                    (0..count).filter(|setting| choice >> setting & 1 == 1).collect();
                safes.extend((0..count).map(|code| Safe { code, alarms: alarms.clone(), ..safe }));
            }
        }
        safes
    }

    fn random(&self, size: usize, rng: &mut Rng) -> Safe {
        let safe = Safe::open(size);
        let count = safe.settings();
        let safe = Safe { start: rng.usize(..count), code: rng.usize(..count), ..safe };
        let mut safe = safe.guarded([0, 20, 40, 50, 65][rng.usize(..5)], rng);
        // Now and then an alarm is an end, or is listed twice.
        let odd = [safe.start, safe.code, *safe.alarms.first().unwrap_or(&0)];
        safe.alarms.extend(odd.get(rng.usize(..25)));
        safe
    }

    fn random_sizes(&self) -> Vec<(usize, usize)> {
        vec![(25, 300), (110, 150), (700, 15), (1400, 3)]
    }
}

fn arguments(safe: &Safe) -> (u8, String, String, Vec<String>) {
    let alarms = safe.alarms.iter().map(|&alarm| safe.digits(alarm)).collect();
    (safe.marks as u8, safe.digits(safe.start), safe.digits(safe.code), alarms)
}
