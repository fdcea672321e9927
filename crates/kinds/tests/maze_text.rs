//! Mazes as people write them, and as the judge prints them.

use kata_judge::reader::Source;
use kata_judge::{Exercise, Kind, Rng};
use kata_kinds::maze::{self, Maze, Mazes, Path};
use rstest::rstest;

fn exercise() -> Exercise<Maze, Path> {
    Exercise::new(Mazes::GRID, maze::shortest_path)
}

fn reprinted(text: &str) -> String {
    exercise().print(&exercise().read(text).unwrap())
}

#[test]
fn printing_and_reading_are_inverses() {
    let mut rng = Rng::with_seed(0);
    for maze in (1..300).map(|size| maze::random(size, &mut rng)).chain(Mazes::GRID.tiny()) {
        assert_eq!(maze::parse(&Mazes::GRID.print(&maze)), maze);
    }
}

#[rstest]
#[case::rows("S.#\n#.E\n")]
#[case::one_line("S.#/#.E")]
#[case::from_notepad("\u{feff}A small maze\r\n\r\ns.#  \r\n#.e\r\n\r\n")]
#[case::title_and_carriage_returns("My maze\rS.#\r#.E\r")]
#[case::python_block("grid = \"\"\"\nS.#\n#.E\n\"\"\"")]
#[case::rows_without_quotes("[S.#,\n #.E]")]
#[case::arguments("[[0,0,1],[1,0,0]], (0,0), (2,1)")]
#[case::floats("0.0,0.0,1.0\n1.0,0.0,0.0")]
#[case::spaced("S . #\n# . E")]
#[case::remarks("# a maze\nS.#  # top row\n#.E // bottom row")]
#[case::labelled_row("Input: S.#\n#.E\nOutput: 4\nExplanation: go [right] first")]
#[case::named_row("grid: S.#\n      #.E")]
#[case::fenced("```text\nS.#\n#.E\n```")]
#[case::ends_with_colons("end: (2,1)\nStart: 0,0\n..#\n#..")]
#[case::other_names("grid = [[0,0,1],[1,0,0]], source = (0,0), destination = (2,1)")]
#[case::quoted_rows("grid = [\"S.#\", \"#.E\"]")]
#[case::matrix("grid = [[0,0,1],[1,0,0]]")]
#[case::matrix_with_ends("grid = [[0,0,1],[1,0,0]], start = (0,0), end = [2,1]")]
#[case::bare_matrix("0 0 1\n1 0 0")]
#[case::rust_matrix("vec![vec![0, 0, 1], vec![1, 0, 0]]")]
#[case::moving_ai("type octile\nheight 2\nwidth 3\nmap\n.G@\nT.S\n")]
#[case::moving_ai_from_windows("type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n..W\r\nO..\r\n")]
fn every_notation_gives_the_same_maze(#[case] text: &str) {
    assert_eq!(reprinted(text), "grid = S.#/#.E");
}

#[test]
fn ends_that_are_written_above_the_rows_are_kept() {
    assert_eq!(reprinted("start: (2,0)\nend: (0,0)\n.#.\n..."), "grid = E#S/...");
}

#[test]
fn options_override_the_ends_in_the_text() {
    let source = Source { from: Some("1,1"), ..Source::new("S.#/#.E") };
    assert_eq!(Mazes::GRID.print(&Mazes::GRID.read(&source).unwrap()), "grid = ..#/#SE");
    let refused = Mazes::GRID.read(&Source { to: Some("1,2"), ..source }).unwrap_err();
    assert_eq!(refused.cause, "the end (1,2) is outside a grid 3 wide and 2 high");
}

#[rstest]
#[case::ragged("S..\n.\n..E", "line 2, column 1: this row's length is 1, but the first row's is 3")]
#[case::stray_letter("S..\n.x.\n..E", "line 2, column 2: `x` is not a cell")]
#[case::stray_number("[[0,0],[2,0]]", "line 1, column 9: `2` is not a cell")]
#[case::row_in_a_title("first row S.#\n..E", "line 1, column 1: this could be a title")]
#[case::cell_in_a_title("\nStart at (1,0)\n...\n...", "line 2, column 1: this could be a title")]
#[case::end_in_words("end: the corner\n...", "line 1, column 10: the value before this")]
#[case::two_examples("S.E\nOutput: 3\nInput: SE", "line 3, column 1: a second example")]
#[case::misspelt_name("strat = (1,0)\n...", "line 1, column 9: `strat` is unknown")]
#[case::two_starts("S.S/..E", "`S` stands at both (0,0) and (2,0)")]
#[case::spaces_for_floor("S #\n# #\n# E", "line 1")]
#[case::rows_below("grid = ...\n\n###\n...", "line 1, column 8: the rows go on below")]
#[case::no_end("S../...", "the grid has no end")]
#[case::start_in_a_wall("grid = .#/.., start = (1,0), end = (0,0)", "the start (1,0) is in a wall")]
#[case::short_map("height 2\nwidth 2\nmap\n..\n", "the header says 2 wide and 2 high")]
#[case::huge_map("height 2000\nwidth 2000\nmap\n", "it has more than 2,000,000")]
fn a_refusal_gives_the_place_and_the_cause(#[case] text: &str, #[case] opening: &str) {
    let message = exercise().read(text).unwrap_err();
    assert!(message.starts_with(opening), "{message}");
}
