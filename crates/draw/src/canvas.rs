//! A sheet of coloured characters that grows as it is written on.

use console::Style;

/// The columns and lines that a drawing may fill.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub width: usize,
    pub height: usize,
}

/// Colour only repeats what the characters say. Inks without a background of their own are
/// mid-tones, which show on light and dark alike.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Ink {
    #[default]
    Plain,
    Faint,
    Strong,
    Path,
    Blame,
    Group(usize),
    /// Where a search is now.
    Front,
    /// Where it has been more often than it needs.
    Repeat,
}

impl Ink {
    fn style(self) -> Style {
        let style = Style::new();
        match self {
            Self::Plain => style,
            Self::Faint => style.dim(),
            Self::Strong => style.bold(),
            Self::Path => style.color256(166).bold(),
            Self::Blame => style.red().bold().reverse(),
            Self::Group(index) => style.color256([32, 166, 35, 133, 136, 67][index % 6]).bold(),
            Self::Front => style.bold().reverse(),
            Self::Repeat => style.on_color256(220).color256(16),
        }
    }
}

#[derive(Clone, Default)]
pub struct Canvas {
    rows: Vec<Vec<(char, Ink)>>,
}

impl Canvas {
    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn put(&mut self, x: usize, y: usize, letter: char, ink: Ink) {
        self.rows.resize(self.rows.len().max(y + 1), Vec::new());
        let row = &mut self.rows[y];
        row.resize(row.len().max(x + 1), (' ', Ink::Plain));
        row[x] = (letter, ink);
    }

    /// Returns the column after the text.
    pub fn write(&mut self, x: usize, y: usize, text: &str, ink: Ink) -> usize {
        text.chars().fold(x, |x, letter| {
            self.put(x, y, letter, ink);
            x + 1
        })
    }

    pub fn paste(&mut self, left: usize, top: usize, other: &Canvas) {
        for (y, row) in other.rows.iter().enumerate() {
            for (x, &(letter, ink)) in row.iter().enumerate() {
                self.put(left + x, top + y, letter, ink);
            }
        }
    }

    /// Sets `entries` one after another, `gap` apart, from line `top` on. The last line takes the rest.
    pub fn flow(&mut self, top: usize, entries: &[String], gap: usize, ink: Ink, room: Room) {
        let (mut x, mut line) = (0, 0);
        for entry in entries {
            if x > 0 && x + entry.chars().count() > room.width && line + 1 < room.height {
                (x, line) = (0, line + 1);
            }
            x = self.write(x, top + line, entry, ink) + gap;
        }
    }

    /// A row that is wider than `width` ends in an ellipsis.
    pub fn clip(&mut self, width: usize) {
        for row in &mut self.rows {
            if row.iter().skip(width).any(|cell| cell.0 != ' ') {
                row[width.saturating_sub(1)] = ('…', Ink::Faint);
            }
            row.truncate(width);
        }
    }

    pub fn lines(mut self, width: usize) -> Vec<String> {
        self.clip(width);
        let line = |row: &Vec<(char, Ink)>| {
            let runs = row.chunk_by(|a, b| a.1 == b.1).map(|run| {
                let text: String = run.iter().map(|cell| cell.0).collect();
                run[0].1.style().apply_to(text).to_string()
            });
            runs.collect::<String>().trim_end().into()
        };
        self.rows.iter().map(line).collect()
    }
}
