//! Mazes as rows with `S` and `E`, as a 0/1 matrix, or as a Moving AI map.

use kata_graph::Coord;
use kata_judge::reader::{
    Data, END_NAMES, Fields, MOST_SPOTS, Refusal, START_NAMES, Source, Value,
};

use super::layout::{Maze, OPEN, WALL};
use crate::board::{Alphabet, Board};

const ROWS: Alphabet = Alphabet {
    letter: |letter| match letter.to_ascii_uppercase() {
        '.' | '0' => Some(OPEN),
        '#' | '1' => Some(WALL),
        end @ ('S' | 'E') => Some(end as i32),
        _ => None,
    },
    numbers: None,
    legend: "`.` or `0` for open, `#` or `1` for a wall, and `S` and `E` for the ends",
};

const MOVING_AI: Alphabet = Alphabet {
    letter: |letter| match letter.to_ascii_uppercase() {
        '.' | 'G' | 'S' => Some(OPEN),
        '@' | 'O' | 'T' | 'W' => Some(WALL),
        _ => None,
    },
    numbers: None,
    legend: "`.`, `G` or `S` for open, and `@`, `O`, `T` or `W` for blocked",
};

/// The rows and the ends.
pub fn print(maze: &Maze) -> String {
    let Maze { board, start, end, .. } = maze;
    if start == end {
        return format!("{}, start = {1}, end = {1}", board.print_rows(), board.name(*start));
    }
    board.with(&[*start], 'S' as i32).with(&[*end], 'E' as i32).print_rows()
}

/// A maze that is written in the code.
pub fn parse(rows: &str) -> Maze {
    read(&Source::new(rows), "grid", None).expect("the rows are a maze")
}

pub fn read(source: &Source, name: &str, breaks: Option<&str>) -> Result<Maze, Refusal> {
    let more = breaks.map(|name| format!(", {name} = 1")).unwrap_or_default();
    let example = format!("`{name} = S.#/..E{more}`, or one row to a line");
    let (mut board, mut fields) = match read_moving_ai(source.text)? {
        Some(board) => (board, Fields::read("")?),
        None => ROWS.read(source.text, &[name, "grid", "maze"], &example)?,
    };
    let breaks = match breaks {
        Some(name) => fields.require(&[name, "k"], &example)?.number("a count")?,
        None => 0,
    };
    let start = cell_given(&board, fields.take(START_NAMES), "start", "--from", source.from)?;
    let end = cell_given(&board, fields.take(END_NAMES), "end", "--to", source.to)?;
    fields.finish(&example)?;
    let marked = (find_only(&mut board, 'S', OPEN)?, find_only(&mut board, 'E', OPEN)?);
    let (start, end) = match (start.or(marked.0), end.or(marked.1)) {
        (Some(start), Some(end)) => (start, end),
        (None, None) => (0, board.cells.len() - 1),
        (None, _) => Err("the grid has no start; mark it with `S`, or give --from x,y")?,
        (_, None) => Err("the grid has no end; mark it with `E`, or give --to x,y")?,
    };
    Ok(Maze { board, start, end, breaks })
}

/// The one cell that is marked with `letter`, if any is. It becomes `plain`.
pub fn find_only(board: &mut Board, letter: char, plain: i32) -> Result<Option<usize>, Refusal> {
    let spots = board.spots_of(letter as i32);
    if let [first, second, ..] = spots[..] {
        let (first, second) = (board.name(first), board.name(second));
        return Err(format!("`{letter}` stands at both {first} and {second}").into());
    }
    spots.iter().for_each(|&spot| board.cells[spot] = plain);
    Ok(spots.first().copied())
}

/// The cell that the `option` after `flag` gives on the command line, or else the `written` one.
pub fn cell_given(
    board: &Board,
    written: Option<Value>,
    name: &str,
    flag: &str,
    option: Option<&str>,
) -> Result<Option<usize>, Refusal> {
    let spot = |x, y| {
        let (width, height) = (board.width, board.height());
        let outside =
            || format!("the {name} ({x},{y}) is outside a grid {width} wide and {height} high");
        board.spot(Coord { x, y }).map(Some).ok_or_else(outside)
    };
    if let Some(text) = option {
        let pair = text.trim().trim_matches(['(', ')', '[', ']']).split_once(',');
        let (x, y) = pair
            .and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()))
            .ok_or_else(|| format!("{flag} {text} is not a cell; write x,y as in {flag} 3,0"))?;
        return Ok(spot(x, y)?);
    }
    let Some(value) = written else { return Ok(None) };
    let is = |key: &Value, name: &str| key.word("").is_ok_and(|key| key.eq_ignore_ascii_case(name));
    let (x, y) = match &value.data {
        Data::List(pair) if pair.len() == 2 => (&pair[0], &pair[1]),
        Data::Map(map) if map.len() == 4 && is(&map[0], "x") && is(&map[2], "y") => {
            (&map[1], &map[3])
        }
        _ => return Err(value.expected("a cell, as (x,y)")),
    };
    spot(x.number("a column")?, y.number("a row")?).map_err(|cause| value.refuse(cause))
}

/// `None` if the text has no such header: lines `height N` and `width N`, and then `map`.
fn read_moving_ai(text: &str) -> Result<Option<Board>, Refusal> {
    let (mut height, mut width, mut at) = (None, None, 0);
    for line in text.split_inclusive(['\n', '\r']).take(40) {
        let mut words = line.split_whitespace();
        let word = words.next().unwrap_or("").to_ascii_lowercase();
        let number = words.next().and_then(|word| word.parse::<usize>().ok());
        at += line.len();
        match (word.as_str(), width, height) {
            ("height", ..) => height = number,
            ("width", ..) => width = number,
            ("map", Some(width), Some(height)) if width.saturating_mul(height) > MOST_SPOTS => {
                return Err(Refusal::too_large());
            }
            ("map", Some(width), Some(height)) => {
                let board = MOVING_AI.read_rows(text, at, "the Moving AI format")?;
                if (board.width, board.height()) != (width, height) {
                    let found = board.summary();
                    Err(format!(
                        "the header says {width} wide and {height} high, but the map has {found}"
                    ))?;
                }
                return Ok(Some(board));
            }
            _ => {}
        }
    }
    Ok(None)
}
