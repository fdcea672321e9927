//! A grid, or the part of it that matters most, with a few columns for each cell.

use crate::canvas::{Canvas, Ink, Room};
use crate::drawing::Drawing;
use crate::overlay::{Overlay, group_letter, marks_key, marks_of};

pub struct Window<'a> {
    width: usize,
    cells: &'a [u8],
    labels: &'a [String],
    /// The length of the longest label.
    digits: usize,
    /// Its cells have characters of their own, so the ends are set beside them.
    is_lettered: bool,
    /// How many characters a cell takes.
    pitch: usize,
    /// Whether the first of them is kept for `S` and `E`.
    has_end_column: bool,
    /// Those that are shown, with `None` for a stretch that is left out.
    columns: Vec<Option<usize>>,
    rows: Vec<Option<usize>>,
}

impl<'a> Window<'a> {
    pub fn new(
        width: usize,
        cells: &'a str,
        labels: &'a [String],
        is_lettered: bool,
        overlay: &Overlay,
        room: Room,
    ) -> Self {
        let width = width.max(1);
        let height = cells.len() / width;
        let evidence = evidence(cells.as_bytes(), overlay);
        let margin = height.to_string().len() + 1;
        let free = room.width.saturating_sub(margin);
        let has_end_column = is_lettered && !overlay.goals.is_empty();
        let digits = labels.iter().map(|label| label.chars().count()).max().unwrap_or(1);
        let least = digits + 1 + usize::from(has_end_column);
        let is_roomy = digits > 1 || (least + 1) * width <= free.min(40);
        let pitch = least + usize::from(is_lettered && is_roomy);
        Self {
            width,
            cells: cells.as_bytes(),
            labels,
            digits,
            is_lettered,
            pitch,
            has_end_column,
            columns: lines_near(evidence.iter().map(|spot| spot % width), width, free / pitch),
            rows: lines_near(
                evidence.iter().map(|spot| spot / width),
                height,
                room.height.saturating_sub(1),
            ),
        }
    }

    /// The way that the path leaves a cell: `*` for a jump, and `●` where it ends.
    fn heading(&self, spot: usize, next: Option<u32>) -> char {
        let Some(next) = next.map(|next| next as usize) else { return '●' };
        let [x, y] = [next % self.width, next / self.width].map(|value| value as isize);
        match (x - (spot % self.width) as isize, y - (spot / self.width) as isize) {
            (dx @ -1..=1, dy @ -1..=1) if next < self.cells.len() => {
                ['↖', '↑', '↗', '←', '*', '→', '↙', '↓', '↘'][(dy * 3 + dx + 4) as usize]
            }
            _ => '*',
        }
    }

    fn ends(spot: u32, overlay: &Overlay) -> impl Iterator<Item = char> {
        let ends = [(&overlay.starts, 'S'), (&overlay.goals, 'E')];
        ends.into_iter().filter(move |end| end.0.contains(&spot)).map(|end| end.1)
    }

    /// The answer's signs on a cell, the most telling first.
    fn signs(&self, spot: u32, overlay: &Overlay) -> impl Iterator<Item = char> {
        let next =
            overlay.next.get(&spot).filter(|n| n.is_some() || !overlay.goals.contains(&spot));
        let heading = next.map(|&next| self.heading(spot as usize, next));
        heading.into_iter().chain(overlay.group.get(&spot).map(|&index| group_letter(index)))
    }

    fn open_or_wall(&self, spot: u32, overlay: &Overlay) -> String {
        let wall = (self.cells[spot as usize] == b'#').then_some('#');
        let mut signs = Self::ends(spot, overlay).chain(wall).chain(self.signs(spot, overlay));
        let first = signs.next().unwrap_or('·');
        let blame = overlay.blamed.contains(&spot).then_some('!');
        match (first, blame.or(signs.next())) {
            ('#', None) if overlay.ink(spot).is_none() => "██".into(),
            (first, second) => String::from_iter([first, second.unwrap_or(' ')]),
        }
    }

    fn lettered(&self, spot: u32, overlay: &Overlay) -> String {
        let end = self.has_end_column.then(|| Self::ends(spot, overlay).last().unwrap_or(' '));
        let own = match (self.labels.get(spot as usize), self.cells[spot as usize]) {
            (Some(label), _) => format!("{label:>0$}", self.digits),
            (None, b'.') => "·".into(),
            (None, own) => char::from(own).into(),
        };
        let blame = overlay.blamed.contains(&spot).then_some('!');
        let mark = blame.or(self.signs(spot, overlay).next()).map(String::from);
        String::from_iter(end) + &own + &mark.unwrap_or_default()
    }

    fn ink(&self, spot: u32, overlay: &Overlay) -> Ink {
        match overlay.ink(spot) {
            Some(ink) => ink,
            None if Self::ends(spot, overlay).next().is_some() => Ink::Strong,
            None if b".#".contains(&self.cells[spot as usize]) => Ink::Faint,
            None => Ink::Plain,
        }
    }
}

/// The spots that a cropped picture must show, the most telling first.
fn evidence(cells: &[u8], overlay: &Overlay) -> Vec<usize> {
    let marks = overlay.marks;
    let first_of_path = overlay.starts.iter().min().or(marks.path.first());
    let first_of_groups = marks.groups.iter().filter_map(|group| group.1.first());
    let choices: [Vec<_>; 3] = [
        overlay.front.iter().chain(&marks.blame).collect(),
        first_of_path.into_iter().collect(),
        first_of_groups.collect(),
    ];
    let existing = |spots: Vec<&u32>| -> Vec<_> {
        spots.into_iter().map(|&spot| spot as usize).filter(|&spot| spot < cells.len()).collect()
    };
    let marked = choices.into_iter().map(existing).find(|spots| !spots.is_empty());
    marked.unwrap_or_else(|| vec![cells.iter().position(|&cell| cell != b'.').unwrap_or(0)])
}

/// The `most` rows or columns, out of `all`, that are nearest to the first few `wanted` ones.
/// `None` stands for a stretch that is left out between them.
fn lines_near(wanted: impl Iterator<Item = usize>, all: usize, most: usize) -> Vec<Option<usize>> {
    let wanted: Vec<_> = wanted.take((most / 4).clamp(1, 3)).collect();
    let mut nearest: Vec<_> = (0..all).collect();
    nearest.sort_by_key(|&line| wanted.iter().map(|&other| line.abs_diff(other)).min());
    let with_gaps = |count: usize| {
        let mut kept = nearest[..count].to_vec();
        kept.sort_unstable();
        let stretches = kept.chunk_by(|line, next| line + 1 == *next);
        let lines = stretches.flat_map(|stretch| stretch.iter().copied().map(Some).chain([None]));
        let mut lines: Vec<_> = lines.collect();
        lines.pop();
        lines
    };
    let mut choices = (1..=most.min(all)).rev().map(with_gaps);
    choices.find(|lines| lines.len() <= most).unwrap_or_else(|| with_gaps(all.min(1)))
}

impl Drawing for Window<'_> {
    fn is_whole(&self) -> bool {
        self.columns.iter().flatten().count() * self.rows.iter().flatten().count()
            == self.cells.len()
    }

    fn draw(&self, overlay: &Overlay) -> Canvas {
        let mut canvas = Canvas::default();
        let last = |lines: &[Option<usize>]| lines.last().copied().flatten().unwrap_or(0);
        let margin = last(&self.rows).to_string().len();
        let left = |place: usize| margin + 1 + self.pitch * place;
        let numbered = if last(&self.columns).to_string().len() <= self.digits { 1 } else { 5 };
        for (place, x) in self.columns.iter().enumerate() {
            let Some(number) = x.filter(|x| x % numbered == 0) else { continue };
            let number = format!("{number:0$}", self.digits);
            let at = left(place) + usize::from(self.has_end_column);
            if at + number.len() <= left(self.columns.len()) {
                canvas.write(at, 0, &number, Ink::Faint);
            }
        }
        for (line, y) in (1..).zip(&self.rows) {
            let Some(y) = y else {
                canvas.write(margin - 1, line, "⋮", Ink::Faint);
                continue;
            };
            canvas.write(0, line, &format!("{y:margin$}"), Ink::Faint);
            for (place, x) in self.columns.iter().enumerate() {
                let (text, ink) = match x.map(|x| (y * self.width + x) as u32) {
                    Some(spot) if self.is_lettered => {
                        (self.lettered(spot, overlay), self.ink(spot, overlay))
                    }
                    Some(spot) => (self.open_or_wall(spot, overlay), self.ink(spot, overlay)),
                    None => ("…".into(), Ink::Faint),
                };
                canvas.write(left(place), line, &text, ink);
            }
        }
        canvas
    }

    fn key(&self, overlays: &[Overlay]) -> Vec<String> {
        let part = |name: &str, shown: &[Option<usize>], all: usize| {
            let stretches = shown.split(Option::is_none).filter_map(|stretch| {
                Some(format!("{}–{}", (*stretch.first()?)?, (*stretch.last()?)?))
            });
            (shown.iter().flatten().count() < all).then(|| {
                format!("only {name} {} of {all}", stretches.collect::<Vec<_>>().join(", "))
            })
        };
        let columns = part("columns", &self.columns, self.width);
        let rows = part("rows", &self.rows, self.cells.len() / self.width);
        columns.into_iter().chain(rows).chain(marks_key(&marks_of(overlays))).collect()
    }
}
