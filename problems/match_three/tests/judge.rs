//! Tests the checker and the reader. No solution runs here.

#[path = "../judge.rs"]
mod judge;

use kata_graph::Coord;
use kata_judge::Rng;
use kata_judge::shrink::without;
use kata_kinds::maze::{Maze, OPEN};
use pathfinding::prelude::bfs;
use pretty_assertions::assert_eq;
use rstest::rstest;

/// The path by `pathfinding`, and the cleared cells by trying every straight stretch through `to`.
fn play(turn: &Maze) -> Option<(Vec<Coord>, Vec<Coord>)> {
    let (board, to) = (&turn.board, turn.board.coord(turn.end));
    let empty_neighbours =
        |&spot: &usize| board.neighbours(spot).filter(|&next| board.cells[next] == OPEN);
    let path = bfs(&turn.start, empty_neighbours, |&spot| spot == turn.end)?;
    let holds_the_kind = |cell: &Coord| {
        let spot = cell.y * board.width + cell.x;
        spot == turn.end || (spot != turn.start && board.cells[spot] == board.cells[turn.start])
    };
    let row: Vec<_> = (0..board.width).map(|x| Coord { x, ..to }).collect();
    let column: Vec<_> = (0..board.height()).map(|y| Coord { y, ..to }).collect();
    let mut cleared = Vec::new();
    for line in [row, column] {
        let stretches = (3..=line.len()).flat_map(|length| line.windows(length));
        let runs =
            stretches.filter(|cells| cells.contains(&to) && cells.iter().all(holds_the_kind));
        cleared.extend(runs.flatten());
    }
    cleared.sort();
    cleared.dedup();
    Some((path.into_iter().map(|spot| board.coord(spot)).collect(), cleared))
}

#[test]
fn the_checker_accepts_a_right_turn_and_rejects_every_corruption() {
    let (exercise, mut rng) = (judge::exercise(), Rng::with_seed(3));
    let mut scoring_turns = 0;
    for _ in 0..1000 {
        let turn = exercise.random_input(rng.usize(2..=80), &mut rng);
        let accepts = |played| exercise.check(&turn, &played).is_ok();
        let text = exercise.print(&turn);
        let Some((path, mut cleared)) = play(&turn) else {
            let leap = [turn.start, turn.end].map(|spot| turn.board.coord(spot)).to_vec();
            assert!(accepts(None) && !accepts(Some((leap, Vec::new()))), "{text}");
            continue;
        };
        rng.shuffle(&mut cleared);
        scoring_turns += usize::from(!cleared.is_empty());
        assert!(accepts(Some((path.clone(), cleared.clone()))) && !accepts(None), "{text}");
        for gap in 0..path.len() {
            assert!(!accepts(Some((without(&path, gap..gap + 1), cleared.clone()))), "{text}");
        }
        for gap in 0..cleared.len() {
            assert!(!accepts(Some((path.clone(), without(&cleared, gap..gap + 1)))), "{text}");
        }
        // The last of these is outside the board.
        for extra in (0..=turn.size()).map(|spot| turn.board.coord(spot)) {
            assert!(!accepts(Some((path.clone(), [&cleared[..], &[extra]].concat()))), "{text}");
        }
    }
    assert!(scoring_turns > 200, "only {scoring_turns} random turns clear anything");
}

#[test]
fn a_move_onto_a_planet_is_refused() {
    let turn = judge::exercise().read("board = AB., from = (0,0), to = (2,0)").unwrap();
    let path = (0..3).map(|x| Coord { x, y: 0 }).collect();
    let flaw = judge::exercise().check(&turn, &Some((path, Vec::new()))).unwrap_err();
    assert_eq!(flaw.message, "Move 1 goes from (0,0) to (1,0), which is not empty.");
}

#[rstest]
#[case::drawing("A.B\n.CD\nfrom = (0,0)\nto = (0,1)")]
#[case::ends_first("My turn\r\nfrom = [0,0], to = [0,1]\r\nboard =\r\na . b\r\n. c d\r\n")]
#[case::carriage_returns("A.B\r.CD\rfrom = (0,0)\rto = (0,1)")]
#[case::json(r#"{"board": ["A.B", ".CD"], "from": [0, 0], "to": {"x": 0, "y": 1}}"#)]
#[case::rust("board = vec![vec!['A', '.', 'B'], vec!['.', 'C', 'D']], from = (0, 0), to = (0, 1)")]
fn a_turn_is_read_in_any_usual_form(#[case] text: &str) {
    let exercise = judge::exercise();
    assert_eq!(
        exercise.print(&exercise.read(text).unwrap()),
        "board = A.B/.CD, from = (0,0), to = (0,1)"
    );
}

#[rstest]
#[case::not_a_cell("from = (0,0), to = (1,0)\nA.\n.X", "line 3, column 2: `X` is not a cell")]
#[case::outside("A.\nfrom = (0,0)\nto = (0,1)", "line 3, column 6: the end (0,1) is outside")]
#[case::no_target("board = A., from = (0,0)", "found no `to`; give --to x,y")]
#[case::no_planet(
    "board = A.., from = (1,0), to = (2,0)",
    "`from` is (1,0), which holds no planet"
)]
#[case::taken("board = AB, from = (0,0), to = (1,0)", "`to` is (1,0), which is not empty")]
fn a_refusal_gives_the_place_and_the_cause(#[case] text: &str, #[case] expected: &str) {
    let message = judge::exercise().read(text).unwrap_err();
    assert!(message.starts_with(expected), "{message}");
}
