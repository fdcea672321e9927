//! Boards as people type and save them.

use kata_judge::reader::Source;
use kata_kinds::board::Alphabet;
use rstest::rstest;

const BITS: Alphabet = Alphabet { letter: |_| None, numbers: Some(0..=1), legend: "0 or 1" };
const NUMBERS: Alphabet = Alphabet {
    letter: |letter| (letter == '∞').then_some(i32::MAX),
    numbers: Some(-1..=i32::MAX),
    legend: "a number",
};
const FLOOR: Alphabet = Alphabet {
    letter: |letter| ".#SE".contains(letter).then_some(letter as i32),
    numbers: None,
    legend: "a sign",
};

/// The board's numbers, or the refusal.
fn read(alphabet: Alphabet, text: &str) -> String {
    let text = Source::new(text).text;
    let board = alphabet
        .read(text, &["grid"], "`10/01`")
        .and_then(|(board, fields)| fields.finish("`10/01`").map(|()| board));
    board.map_or_else(|refusal| refusal.describe(text), |board| board.print_numbers())
}

#[rstest]
#[case::as_leetcode_prints_it(
    "Input: grid = [\n  [\"1\",\"1\",\"0\"],\n  [\"0\",\"0\",\"1\"]\n]\nOutput: 2"
)]
#[case::rust("let grid = vec![vec!['1', '1', '0'], vec!['0', '0', '1']];")]
#[case::numbers("[[1,1,0],[0,0,1]]")]
#[case::booleans("[[true,True,false],[false,False,true]]")]
#[case::strings(r#"["110", "001"]"#)]
#[case::quoted_cells("\"1\",\"1\",\"0\"\n\"0\",\"0\",\"1\"")]
#[case::fenced("Example 1\n```text\n110\n001\n```")]
#[case::joined_rows("110/001")]
#[case::named_rows("grid = 110/001")]
#[case::labelled_row("Input: 110\n001\nOutput: 2\nExplanation: see [0][0]")]
#[case::remarks("# a map\n110  # top row\n001 // bottom row")]
#[case::double_spaced("\u{feff}My map\r\n1 1 0\r\n\r\n0 0 1\r\n")]
#[case::carriage_returns("My map\r110\r001\r")]
#[case::spreadsheet("1;1;0\r\n0;0;1\r\n;;\r\n")]
#[case::empty_columns_at_the_sides(",1,1,0,,\n,0,0,1,,")]
#[case::floats("1.0,1.0,0.0\n0.0,0.0,1.0")]
#[case::numpy_file("1.0e+00 1.0e+00 0.0e+00\n0.0e+00 0.0e+00 1.0e+00")]
#[case::python_block("grid = \"\"\"\n110\n001\n\"\"\"")]
fn digits_are_read_in_any_usual_form(#[case] text: &str) {
    assert_eq!(read(BITS, text), "[[1,1,0],[0,0,1]]");
}

#[rstest]
#[case::matrix("grid = [[2147483647,-1],[0,12]]")]
#[case::aligned("Floor plan\nINF  -1\n  0  12\n")]
#[case::inf_first("inf,-1\n0,12")]
#[case::joined_rows("INF -1/0 12")]
#[case::named_rows("grid: INF -1/0 12")]
fn wide_numbers_are_read_whole(#[case] text: &str) {
    assert_eq!(read(NUMBERS, text), "[[2147483647,-1],[0,12]]");
}

#[rstest]
#[case::not_a_cell(BITS, "110\n021", "line 2, column 2: `2` is not a cell; use 0 or 1")]
#[case::two_digits(BITS, "[[11]]", "line 1, column 3: `11` is not a cell")]
#[case::fraction(BITS, "1,0.5", "line 1, column 3: `0.5` is not a cell")]
#[case::ragged(BITS, "[[1,1],[0]]", "line 1, column 8: this row's length is 1, but the first")]
#[case::empty_field(BITS, "1,,0\n0,,1", "line 1, column 3: a cell is missing")]
#[case::empty_fields_at_the_sides(BITS, "1,0,\n,0,1", "line 2, column 1: a cell is missing")]
#[case::word_in_the_first_row(BITS, "NaN,1,0\n0,0,1", "line 1, column 1: `NaN` is not a cell")]
#[case::no_cells(BITS, "[[]]", "line 1, column 2: this row is empty")]
#[case::rows_go_on(BITS, "grid = 110\n001", "line 1, column 8: the rows go on below")]
#[case::two_grids(BITS, "110\n001\n\n101\n010\n", "line 4, column 1: a second grid")]
#[case::two_joined_grids(BITS, "11/00\n10/01", "line 2, column 1: a second grid")]
#[case::two_headings(BITS, "grid: 110\ngrid: 001", "line 2, column 1: a second grid")]
#[case::two_examples(BITS, "11\nOutput: 1\nInput: 10", "line 3, column 1: a second example")]
#[case::side_by_side(BITS, "11 10\n00 01", "line 1, column 1: `11` is not a cell")]
#[case::row_in_a_title(BITS, "first row 110\n001", "line 1, column 1: this could be a title")]
#[case::spaces_for_floor(FLOOR, "S #\n# #\n# E", "line 1, column 2: this space could be a cell")]
#[case::spaces_at_the_sides(FLOOR, " S#\n#E ", "line 1, column 1: this space could be a cell")]
#[case::quoted_spaces(FLOOR, r#"["S #", "E #"]"#, "line 1, column 3: this space could be a cell")]
#[case::digits_or_numbers(NUMBERS, "12\n34", "line 1, column 1: this could be one number or a row")]
#[case::too_large(NUMBERS, "1 2147483648", "line 1, column 3: `2147483648` is not a cell")]
fn nothing_is_guessed(#[case] alphabet: Alphabet, #[case] text: &str, #[case] opening: &str) {
    let refusal = read(alphabet, text);
    assert!(refusal.starts_with(opening), "{refusal}");
}
