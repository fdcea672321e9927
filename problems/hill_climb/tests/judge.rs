//! Tests the checker and the reader, whatever `src/solution.rs` holds.

#[path = "../judge.rs"]
mod judge;

use kata_judge::reader::Source;
use kata_judge::{Kind, Rng};
use kata_kinds::maze::heights::{HeightMaps, Hills};
use pathfinding::prelude::{Matrix, bfs};
use pretty_assertions::assert_eq;
use rstest::rstest;

fn reprinted(source: &Source) -> String {
    HeightMaps.print(&HeightMaps.read(source).unwrap())
}

/// By a library's search, run once from every start.
fn fewest_steps(hills: &Hills) -> Option<usize> {
    let map = &Matrix::from_rows(hills.map.board.rows()).unwrap();
    let place = |spot: usize| (spot / map.columns, spot % map.columns);
    let steps = |from| {
        let next = |&at: &_| map.neighbours(at, false).filter(move |&to| map[to] <= map[at] + 1);
        bfs(&from, next, |&at| at == place(hills.map.end)).map(|route| route.len() - 1)
    };
    let lowest = map.keys().filter(|&at| Some(&map[at]) == map.values().min());
    if hills.from_lowest { lowest.filter_map(steps).min() } else { steps(place(hills.map.start)) }
}

#[test]
fn the_checker_accepts_a_library_s_answers_and_no_others() {
    let (exercise, rng) = (judge::exercise(), &mut Rng::with_seed(1));
    let spoilt = |steps: Option<usize>| {
        let near = steps.unwrap_or(1);
        [None, Some(0), Some(near + 1), near.checked_sub(1)]
            .into_iter()
            .filter(move |&other| other != steps)
    };
    for _ in 0..1200 {
        let hills = HeightMaps.random(rng.usize(1..60), rng);
        let right = fewest_steps(&hills);
        assert_eq!(exercise.check(&hills, &right), Ok(()), "{}", HeightMaps.print(&hills));
        for wrong in spoilt(right) {
            let message = exercise.check(&hills, &wrong).unwrap_err().message;
            assert_eq!(message.contains("_from_lowest"), hills.from_lowest, "{message}");
        }
    }
}

#[rstest]
#[case::in_the_text("heights = [[0,1],[2,25]], start = lowest, end = (1,1)", None)]
#[case::in_json(r#"{"heights": [[0,1],[2,25]], "start": "Lowest"}"#, None)]
#[case::below_a_matrix("heights = [[0,1],[2,25]]\nstart: lowest", None)]
#[case::above_the_rows("start: lowest\n0 1\n2 25", None)]
#[case::over_a_marked_start("Sb/cE", Some("lowest"))]
#[case::over_a_written_start("heights = ab/cz, start = (1,0), end = (1,1)", Some("LOWEST"))]
fn lowest_in_the_place_of_a_start_asks_the_second_question(
    #[case] text: &str,
    #[case] from: Option<&str>,
) {
    let printed = reprinted(&Source { from, ..Source::new(text) });
    assert_eq!(printed, "heights = [[0,1],[2,25]], start = lowest, end = (1,1)");
}

#[rstest]
#[case::letters("Sbc\nmeE\n")]
#[case::letters_on_one_line("heights = Sbc/meE")]
#[case::letters_as_windows_saves_them("\u{feff}My hill:\r\n\r\nSbc\r\nmeE\r\n\r\n")]
#[case::letters_with_spaces("S b c\nm e E")]
#[case::letters_in_a_list(r#"["Sbc", "meE"]"#)]
#[case::letters_in_a_matrix(r#"[["S","b","c"],["m","e","E"]]"#)]
#[case::a_matrix("heights = [[0,1,2],[12,4,25]], start = (0,0), end = (2,1)")]
#[case::a_matrix_in_rust("vec![vec![0, 1, 2], vec![12, 4, 25]]")]
#[case::a_json_object(r#"{"heights": [[0,1,2],[12,4,25]], "start": [0,0], "end": [2,1]}"#)]
#[case::numbers_with_spaces(" 0  1  2\n12  4 25\n")]
#[case::numbers_from_a_spreadsheet("\u{feff}Survey 2;;\r\n\"0\";1;2\r\n;;\r\n12;04;25\r\n")]
#[case::numbers_in_a_code_fence("```\n0 1 2\n12 4 25\n```")]
#[case::numbers_among_remarks(
    "Input: 0 1 2 # top\n12 4 25\nstart: (0,0)\nend = (2,1)\nOutput: None"
)]
#[case::letters_under_their_name("map\nSbc\nmeE")]
#[case::numbers_on_one_line("0,1,2/12,4,25")]
fn every_way_to_write_a_map_gives_the_same_map(#[case] text: &str) {
    let printed = reprinted(&Source::new(text));
    assert_eq!(printed, "heights = [[0,1,2],[12,4,25]], start = (0,0), end = (2,1)");
}

#[test]
fn a_flat_list_is_one_row() {
    assert_eq!(
        reprinted(&Source::new("[4, 5, 1]")),
        "heights = [[4,5,1]], start = (0,0), end = (2,0)"
    );
}

#[test]
fn from_and_to_move_the_ends_and_leave_the_heights() {
    let source = Source { from: Some("1,0"), to: Some("0,1"), ..Source::new("Sb/cE") };
    let printed = reprinted(&source);
    assert_eq!(printed, "heights = [[0,1],[2,25]], start = (1,0), end = (0,1)");
}

#[rstest]
#[case::too_high("[[0,1],[2,26]]", "line 1, column 11: `26` is not a cell")]
#[case::below_zero("0 1\n-1 2", "line 2, column 1: `-1` is not a cell")]
#[case::a_fraction("0 1.5", "line 1, column 3: `1.5` is not a cell")]
#[case::a_slip_in_the_first_row("O 1\n1 2", "line 1, column 1: `O` is not a cell")]
#[case::a_gap_in_the_first_row("NaN,1,2\n1,2,3", "line 1, column 1: `NaN` is not a cell")]
#[case::a_spreadsheet_s_error("#REF!,1,2\n1,2,3", "line 1, column 1: `#REF!` is not a cell")]
#[case::digits_run_together("0123\n1234", "line 2, column 1: `1234` is not a cell")]
#[case::ragged("0 1\n2", "line 2, column 1: this row's length is 1, but the first row's is 2")]
#[case::a_capital("Sbc\naBE", "line 2, column 2: `B` is not a cell")]
#[case::a_capital_in_the_first_row("SBc\nabE", "line 1, column 2: `B` is not a cell")]
#[case::title_or_row("my map\nSbcdE", "line 1, column 1: this could be a title")]
#[case::digits_and_an_end("34E", "the map has an end but no start")]
#[case::two_starts("SaS\nabE", "`S` stands at both (0,0) and (2,0)")]
#[case::no_end("Sab", "the map has a start but no end")]
#[case::an_end_outside("heights = ab, start = (0,0), end = (2,0)", "the end (2,0) is outside")]
#[case::nothing("", "found no rows of cells")]
fn a_bad_map_is_refused_with_its_place_and_cause(#[case] text: &str, #[case] expected: &str) {
    let cause = judge::exercise().read(text).err().unwrap();
    assert!(cause.contains(expected), "{cause}");
}
