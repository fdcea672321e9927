use insta::assert_snapshot;
use kata_draw::plain;
use kata_report::{Edge, Marks, Scene, Space, Trial};

use crate::scenes::{graph, grid, numbers, tree, trial, uncoloured};

fn report(trial: &Trial) -> String {
    uncoloured(&kata_draw::trial(trial, 76))
}

#[test]
fn a_small_graph_has_arrows_loops_and_repeats() {
    let marks = Marks { blame: vec![3], ..Marks::default() };
    assert_snapshot!(plain(&graph(&[&[1, 2, 3], &[1], &[0], &[1, 1], &[]]), &marks));
}

#[test]
fn two_paths_stand_side_by_side() {
    let lists: [&[u32]; 5] = [&[1, 4], &[0, 2, 3, 4], &[1, 3], &[1, 2, 4], &[0, 1, 3]];
    let scene = Scene { goals: vec![2], ..graph(&lists) };
    let [yours, right] = [Marks::path([0, 4, 3, 2]), Marks::path([0, 1, 2])].map(Some);
    assert_snapshot!(report(&trial(scene, yours, right)));
}

#[test]
fn words_and_weights_are_shown() {
    let labels = ["cold", "cord", "card", "ward"].map(String::from).into();
    let edges = [(0, 1, 4), (1, 2, -12), (0, 2, 7), (2, 3, 1), (3, 2, 9), (3, 3, 5)];
    let edges = edges.map(|(from, to, weight)| Edge(from, to, Some(weight))).into();
    let scene = Scene { space: Space::Graph { labels, edges, directed: true }, ..graph(&[]) };
    assert_snapshot!(plain(&scene, &Marks::path([0, 1, 2])));
}

#[test]
fn a_graph_with_no_layout_becomes_rows() {
    let all: &[u32] = &[0, 1, 2, 3, 4];
    assert_snapshot!(plain(&graph(&[all; 5]), &Marks::default()));
}

#[test]
fn a_tree_is_drawn_as_deep_as_it_fits() {
    let small = plain(&tree(12), &Marks::path([0, 1, 4]));
    assert_snapshot!(format!("{small}\n\n{}", plain(&tree(200), &Marks::default())));
}

#[test]
fn a_grid_shows_where_each_path_heads() {
    let yours = Marks { blame: vec![5], ..Marks::path([0, 1, 5, 6, 11]) };
    let right = Marks::path([0, 1, 2, 3, 7, 11]);
    assert_snapshot!(report(&trial(grid(&["S...", ".#..", "..#E"]), Some(yours), Some(right))));
}

#[test]
fn groups_have_letters() {
    let groups = vec![("island 1".into(), vec![0, 1]), ("island 2".into(), vec![5])];
    assert_snapshot!(plain(&grid(&["110", "001"]), &Marks { groups, ..Marks::default() }));
}

#[test]
fn a_large_grid_is_cropped_around_the_blame() {
    let row = "..#".repeat(20);
    let marks = Marks { blame: vec![30 * 60 + 49], ..Marks::default() };
    assert_snapshot!(report(&trial(grid(&[row.as_str(); 50]), Some(marks), None)));
}

#[test]
fn wide_numbers_stand_in_columns_with_the_proof() {
    let labels = [0, 100_000, 7, 12, 345, -1].map(|cell: i32| cell.to_string()).into();
    let space = Space::Grid { width: 3, cells: "0*7***".into(), labels };
    let scene = Scene { space, starts: Vec::new(), goals: Vec::new() };
    let marks = Marks { blame: vec![5], ..Marks::path([0, 3, 4, 5]) };
    assert_snapshot!(plain(&scene, &marks));
}

#[test]
fn a_cropped_grid_keeps_groups_that_are_far_apart() {
    let row = format!("{0}1{0}{0}1", ".".repeat(90));
    let groups = vec![("island 1".into(), vec![90]), ("island 2".into(), vec![271])];
    assert_snapshot!(plain(&grid(&[&row]), &Marks { groups, ..Marks::default() }));
}

#[test]
fn a_miniature_is_drawn_without_marks() {
    let mut large = trial(grid(&["S...E"]), Some(Marks::path([0, 1])), None);
    let small = trial(grid(&["S.E"]), None, None);
    large.miniature = Some(small.input.clone());
    assert_eq!(report(&large), report(&small));
}

#[test]
fn labels_cannot_command_the_terminal() {
    let labels = vec!["\u{1b}[2J\n".into()];
    let space = Space::Graph { labels, edges: Vec::new(), directed: true };
    let lines = kata_draw::trial(&trial(Scene { space, ..graph(&[]) }, None, None), 76);
    assert!(uncoloured(&lines).starts_with("(\\u{1b}[2J )"), "{lines:?}");
}

#[test]
fn any_scene_with_any_marks_fits_a_report() {
    let mut rng = fastrand::Rng::with_seed(0);
    for round in 0..300 {
        let size = rng.u32(1..if round % 2 == 0 { 8 } else { 60 });
        let scene = match round % 5 {
            0 => tree(size - 1),
            1 => grid(&vec![".#".repeat(size as usize).as_str(); rng.usize(1..20)]),
            kind => {
                let edge = |_| Edge(rng.u32(..size), rng.u32(..size), (kind == 2).then_some(-100));
                let (labels, edges) = (numbers(size as usize), (0..size).map(edge).collect());
                Scene { space: Space::Graph { labels, edges, directed: kind != 3 }, ..graph(&[]) }
            }
        };
        let mut spots = || (0..4).map(|_| rng.u32(..size + 3)).chain([u32::MAX]).collect();
        let mut marks = || {
            let groups = vec![("some".into(), spots())];
            Some(Marks { path: spots(), blame: spots(), groups, ..Marks::default() })
        };
        let trial = trial(scene, marks(), marks());
        let width = rng.usize(20..120);
        let drawn = uncoloured(&kata_draw::trial(&trial, width));
        assert!((1..=10).contains(&drawn.lines().count()), "{drawn}");
        assert!(drawn.lines().all(|line| line.chars().count() <= width), "{drawn}");
    }
}
