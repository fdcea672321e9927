//! Reads a board: rows on lines of their own or joined by `/`, a list of rows, or a matrix.

use std::ops::RangeInclusive;

use kata_judge::reader::{Data, Fields, MOST_SPOTS, Refusal, Spots, Value};

use super::cells::Board;
use super::lines::{Line, Lines, is_separator, numbered, offset};

/// How the cells of one kind of board are written.
#[derive(Clone)]
pub struct Alphabet {
    /// The cell that a typed character stands for.
    pub letter: fn(char) -> Option<i32>,
    /// The numbers that stand for themselves. Digits may run together unless one of them is wider.
    pub numbers: Option<RangeInclusive<i32>>,
    /// Completes "… is not a cell; use …".
    pub legend: &'static str,
}

impl Alphabet {
    pub const fn of_numbers(numbers: RangeInclusive<i32>, legend: &'static str) -> Self {
        Self { letter: |_| None, numbers: Some(numbers), legend }
    }

    /// Reads the board called one of `names`, and returns the text's other values too.
    pub fn read(
        &self,
        text: &str,
        names: &[&str],
        example: &str,
    ) -> Result<(Board, Fields), Refusal> {
        if let Some(lines) = Lines::split(text, names)? {
            let rows = self.without_titles(&lines.rows)?;
            // With no rows, the board may be a value under some other name.
            if !rows.is_empty() || lines.values.is_empty() {
                return Ok((self.read_lines(rows, example)?, Fields::read(&lines.values)?));
            }
        }
        let mut fields = Fields::read_counting(text, Spots::Scalars)?;
        let value = fields.require_list(names, example)?;
        if let Data::List(rows) = &value.data {
            return Ok((self.read_list(rows, example)?, fields));
        }
        let word = value.word("rows of cells")?;
        let below = numbered(text.get(value.at + word.len()..).unwrap_or("")).skip(1);
        let next = below.map(|(_, line)| line).find(|line| !line.chars().all(is_separator));
        if next.is_some_and(|line| self.read_rows(line, 0, example).is_ok()) {
            let cause = "the rows go on below; join them with `/`, or start them on a new line";
            return Err(value.refuse(cause));
        }
        let shift =
            |refusal: Refusal| Refusal { at: refusal.at.map(|at| at + value.at), ..refusal };
        Ok((self.read_rows(&word, 0, example).map_err(shift)?, fields))
    }

    /// Reads one row from each line of `text`, from the byte offset `start` on.
    pub fn read_rows(&self, text: &str, start: usize, example: &str) -> Result<Board, Refusal> {
        let (mut lines, mut follows_gap) = (Vec::new(), false);
        for (at, text) in numbered(&text[start..]) {
            let is_gap = text.chars().all(is_separator);
            lines.extend((!is_gap).then_some(Line { at: start + at, text, follows_gap }));
            follows_gap = is_gap;
        }
        self.read_lines(&lines, example)
    }

    fn read_lines(&self, lines: &[Line], example: &str) -> Result<Board, Refusal> {
        let later = lines.get(1..).unwrap_or_default();
        let is_one_grid =
            |line: &Line| line.text.contains('/') && !line.text.trim_end().ends_with('/');
        let is_double_spaced = later.iter().all(|line| line.follows_gap);
        let second = match lines.first().is_some_and(is_one_grid) {
            true => later.first(),
            false => later.iter().find(|line| line.follows_gap && !is_double_spaced),
        };
        if let Some(line) = second {
            let cause = "a second grid seems to start here; give one, with no gap among its rows";
            return Err(Refusal::at(line.at, cause));
        }
        self.refuse_spaces_as_cells(lines)?;
        // Empty columns at the side are margin, as empty rows are, but only if every row has them.
        let margin = |line: &Line| {
            line.text
                .chars()
                .take_while(|&it| is_separator(it))
                .filter(|&it| it == ',' || it == ';')
                .count()
        };
        let least = lines.iter().map(margin).min();
        if let Some(line) = lines.iter().find(|line| Some(margin(line)) > least) {
            return Err(Refusal::at(line.at, "a cell is missing here"));
        }
        let mut board = Board { width: 0, cells: Vec::new() };
        for line in lines {
            for row in line.text.split('/').filter(|row| !row.chars().all(is_separator)) {
                let at = line.at + offset(line.text, row);
                push_row(&mut board, at, self.cells_of(at, row)?)?;
            }
        }
        self.refuse_digits_as_numbers(lines, &board)?;
        finish(board, example)
    }

    fn read_list(&self, rows: &[Value], example: &str) -> Result<Board, Refusal> {
        let mut board = Board { width: 0, cells: Vec::new() };
        let one_cell = |value: &Value| self.cell(value.at, value.word("a cell")?.trim());
        if self.has_wide_numbers() && matches!(rows, [Value { data: Data::Int(_), .. }, ..]) {
            push_row(&mut board, rows[0].at, rows.iter().map(one_cell).collect::<Result<_, _>>()?)?;
            return finish(board, example);
        }
        for row in rows {
            let cells = match &row.data {
                Data::List(cells) => cells.iter().map(one_cell).collect::<Result<_, _>>()?,
                Data::Int(..=9) => return Err(row.expected("a row")),
                _ => {
                    let text = row.word("a row")?;
                    self.refuse_spaces_as_cells(&[Line {
                        at: row.at,
                        text: &text,
                        follows_gap: false,
                    }])?;
                    self.cells_of(row.at, &text)?
                }
            };
            push_row(&mut board, row.at, cells)?;
        }
        finish(board, example)
    }

    /// A row has a separator after every cell, or none at all.
    fn cells_of(&self, at: usize, row: &str) -> Result<Vec<i32>, Refusal> {
        if let Some(gap) =
            [",,", ";;"].iter().find_map(|gap| row.trim_matches(is_separator).find(gap))
        {
            return Err(Refusal::at(at + gap + 1, "a cell is missing here"));
        }
        let mut words = words(row);
        let is_number = |word: &str| {
            let is_letters = word.chars().all(|letter| self.letter(letter).is_some());
            number(word).is_some()
                && (self.has_wide_numbers() || (!is_letters && word.contains('.')))
        };
        match (words.next(), words.next()) {
            (Some(word), None) if !is_number(word) => {
                let letters = word.split_inclusive(|_| true);
                letters.map(|letter| self.cell(at + offset(row, letter), letter)).collect()
            }
            _ => self::words(row).map(|word| self.cell(at + offset(row, word), word)).collect(),
        }
    }

    fn letter(&self, letter: char) -> Option<i32> {
        let digit = letter.to_digit(10).map(|digit| digit as i32);
        let digit =
            digit.filter(|digit| self.numbers.as_ref().is_some_and(|all| all.contains(digit)));
        digit.or((self.letter)(letter))
    }

    fn cell(&self, at: usize, word: &str) -> Result<i32, Refusal> {
        // Where a cell is one digit, `04` may be two cells.
        let padded = word.parse().ok().filter(|_| self.has_wide_numbers());
        let cell = match (word.parse(), number(word).or(padded)) {
            (Ok(letter), _) => self.letter(letter),
            (_, Some(number)) if self.numbers.as_ref().is_some_and(|all| all.contains(&number)) => {
                Some(number)
            }
            (_, Some(number)) => char::from_digit(number as u32, 10).and_then(self.letter),
            _ if word.eq_ignore_ascii_case("inf") => (self.letter)('∞'),
            _ if self.numbers == Some(0..=1) => {
                word.to_lowercase().parse::<bool>().ok().map(i32::from)
            }
            _ => None,
        };
        cell.ok_or_else(|| {
            let (word, legend) = (word.chars().take(30).collect::<String>(), self.legend);
            Refusal::at(at, format!("`{word}` is not a cell; use {legend}"))
        })
    }

    fn has_wide_numbers(&self) -> bool {
        self.numbers.as_ref().is_some_and(|all| *all.start() < 0 || *all.end() > 9)
    }

    /// Where `.` is a cell but none is written, a space may be meant for one.
    fn refuse_spaces_as_cells(&self, lines: &[Line]) -> Result<(), Refusal> {
        let is_plain = |letter: char| letter == '.' || letter == ',' || letter.is_ascii_digit();
        if self.letter('.').is_none() || lines.iter().any(|line| line.text.contains(is_plain)) {
            return Ok(());
        }
        match lines.iter().find_map(|line| Some(line.at + line.text.find(' ')?)) {
            Some(at) => Err(Refusal::at(
                at,
                "this space could be a cell; write such cells as `.`, or take the spaces out",
            )),
            None => Ok(()),
        }
    }

    /// `12/34` may be four cells or two.
    fn refuse_digits_as_numbers(&self, lines: &[Line], board: &Board) -> Result<(), Refusal> {
        let is_as_long = |cell: &i32| *cell > 9 && cell.ilog10() == board.cells[0].ilog10();
        let has_letters = lines.iter().any(|line| line.text.contains(char::is_alphabetic));
        let is_column = board.width == 1 && board.cells.len() > 1 && !has_letters;
        match self.has_wide_numbers() && is_column && board.cells.iter().all(is_as_long) {
            true => Err(Refusal::at(
                lines[0].at,
                "this could be one number or a row of digits; put spaces between cells, or brackets round each row",
            )),
            false => Ok(()),
        }
    }

    /// Passes over the lines of words above the first row. A row with a typing mistake is not one
    /// of them: it has no word, or is as wide as the last row, or is separate cells but for one.
    fn without_titles<'a, 'b>(&self, lines: &'a [Line<'b>]) -> Result<&'a [Line<'b>], Refusal> {
        let last = lines.last().and_then(|line| line.text.rsplit('/').next());
        let width = last.and_then(|row| self.cells_of(0, row).ok()).map_or(0, |cells| cells.len());
        let is_title = |line: &&Line| {
            let text = line.text.trim();
            let has_word =
                text.split(|letter: char| !letter.is_alphabetic()).any(|word| word.len() > 2);
            let cells = words(text).filter(|word| self.cell(0, word).is_ok()).count();
            let least_cells = if text.contains([',', ';', '\t']) { 1 } else { 2 };
            let is_mistyped = (cells >= least_cells && cells + 1 >= width)
                || (words(text).count() == 1
                    && !text.contains([':', '='])
                    && text.chars().count() == width);
            has_word && !is_mistyped && self.read_rows(text, 0, "").is_err()
        };
        let (titles, rows) = lines.split_at(lines.iter().take_while(is_title).count());
        let is_row =
            |word| width > 1 && self.cells_of(0, word).is_ok_and(|cells| cells.len() == width);
        let is_doubtful = |line: &&Line<'b>| {
            let is_split_row = is_row_in_pieces(self, line.text, width);
            names_a_cell(line.text)
                || is_split_row
                || (!line.text.trim_end().ends_with(':') && words(line.text).any(is_row))
        };
        match titles.iter().find(is_doubtful) {
            Some(title) => Err(Refusal::at(
                title.at,
                "this could be a title, but holds a row or a cell; give each row a line of its own, write `start = (x,y)`, and put `//` before a remark",
            )),
            None => Ok(rows),
        }
    }
}

/// Whether the line would be a row of `width` cells without its spaces.
fn is_row_in_pieces(alphabet: &Alphabet, line: &str, width: usize) -> bool {
    alphabet.cells_of(0, &words(line).collect::<String>()).is_ok_and(|cells| cells.len() == width)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// Also as a program that has only floats writes one: `2.0`, or `2.000e+00`.
fn number(word: &str) -> Option<i32> {
    let is_padded = matches!(word.as_bytes(), [b'0', b'0'..=b'9', ..]);
    let has_both_digits = !word.starts_with('.') && !word.ends_with('.');
    let value = word.parse::<f64>().ok().filter(|_| has_both_digits && !is_padded)?;
    Some(value as i32).filter(|&whole| f64::from(whole) == value)
}

/// Whether a line that looks like a title names a cell, as in "from (2,0)".
fn names_a_cell(line: &str) -> bool {
    line.split('(').skip(1).any(|rest| {
        let pair = rest.split(')').next().and_then(|inside| inside.split_once(','));
        pair.is_some_and(|(x, y)| [x, y].iter().all(|part| part.trim().parse::<usize>().is_ok()))
    })
}

fn push_row(board: &mut Board, at: usize, row: Vec<i32>) -> Result<(), Refusal> {
    if board.cells.is_empty() {
        board.width = row.len();
    }
    match (row.len(), board.width) {
        (_, 0) => Err(Refusal::at(at, "this row is empty")),
        (length, width) if length != width => Err(Refusal::at(
            at,
            format!("this row's length is {length}, but the first row's is {width}"),
        )),
        (length, _) if board.cells.len() + length > MOST_SPOTS => Err(Refusal::too_large()),
        _ => {
            board.cells.extend(row);
            Ok(())
        }
    }
}

fn finish(board: Board, example: &str) -> Result<Board, Refusal> {
    match board.cells.is_empty() {
        true => Err(format!("found no rows of cells; write them as in {example}").into()),
        false => Ok(board),
    }
}
