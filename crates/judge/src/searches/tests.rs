use super::*;

fn graph(size: usize, edges: &[(u32, u32)]) -> Scene {
    let edges = edges.iter().map(|&(from, to)| Edge(from, to, None)).collect();
    let space = Space::Graph { labels: vec![String::new(); size], edges, directed: true };
    Scene { space, starts: vec![0], goals: Vec::new() }
}

fn grid(width: usize, cells: &str) -> Scene {
    Scene {
        space: Space::Grid { width, cells: cells.into(), labels: Vec::new() },
        starts: vec![0],
        goals: Vec::new(),
    }
}

fn search(scene: &Scene, reads: impl IntoIterator<Item = u32>) -> Search {
    let reads: Vec<_> = reads.into_iter().collect();
    condense(scene, &reads, reads.len() as u64)
}

fn steps(search: &Search) -> Vec<(u32, u32)> {
    search.steps.to_vec().iter().map(|step| (step.spot, step.times)).collect()
}

#[test]
fn reading_a_list_several_times_running_is_one_step() {
    let search = search(&graph(3, &[(0, 2)]), [0, 0, 0, 2, 2, 0]);
    assert_eq!(steps(&search), [(0, 1), (2, 1), (0, 2)]);
    assert_eq!((search.reads, search.reached, search.repeated), (6, 2, 1));
}

#[test]
fn a_cell_repeats_only_past_the_usual_asks_and_a_wall_never() {
    let search = search(&grid(3, "..#"), [1, 2].repeat(6).into_iter().chain([0; 5]));
    assert_eq!(steps(&search), [(1, 1), (1, 6), (0, 1)]);
}

#[test]
fn a_cell_with_a_value_may_be_read_at_both_ends_of_each_step() {
    let search = search(&grid(3, "abc"), [1; 12].into_iter().chain([2; 13]));
    assert_eq!(steps(&search), [(1, 1), (2, 1), (2, 13)]);
}

#[test]
fn an_endless_search_has_few_steps_and_true_counts() {
    let search = search(&graph(3, &[(0, 1), (1, 0)]), [0, 1].repeat(100_000));
    assert!(search.thinned && steps(&search).len() < REPEATS_IN_FULL + 40);
    assert_eq!(search.busiest[0], Step { spot: 0, times: 100_000 });
}

#[test]
fn a_copy_has_no_steps_but_a_search_after_it_has() {
    let scene = graph(3, &[(0, 2), (2, 1)]);
    let (copy, both) = (search(&scene, [0, 1, 2]), search(&scene, [2, 1, 0, 2, 0]));
    assert_eq!((copy.sweeps, steps(&copy)), (1, vec![]));
    assert_eq!((both.sweeps, steps(&both)), (1, vec![(2, 1), (0, 1)]));
}

#[test]
fn a_search_that_happens_to_go_in_order_keeps_its_steps() {
    for scene in [graph(3, &[(0, 1), (1, 2)]), grid(3, "...")] {
        let search = search(&scene, 0..3);
        assert_eq!((search.sweeps, search.may_be_sweep, search.reached), (0, true, 3));
    }
}

#[test]
fn a_grid_is_copied_by_row_by_column_or_with_each_cells_neighbours() {
    let scene = grid(8, &".".repeat(56));
    let by_column = (0..8).flat_map(|x| (0..7).map(move |y| y * 8 + x));
    let with_neighbours = (0..56u32).flat_map(|spot| {
        let (x, y) = (spot % 8, spot / 8);
        let near = [(x, y), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
        near.into_iter().filter(|&(x, y)| x < 8 && y < 7).map(|(x, y)| y * 8 + x)
    });
    for found in [search(&scene, 0..56), search(&scene, by_column), search(&scene, with_neighbours)]
    {
        assert_eq!((found.sweeps, found.reached), (1, 0));
    }
}

#[test]
fn a_copy_that_outlasts_the_record_is_still_a_copy() {
    let search = condense(&grid(10, &".".repeat(100)), &Vec::from_iter(0..60), 100);
    assert_eq!((search.sweeps, search.reached), (1, 0));
}

#[test]
fn layers_count_from_the_start_or_else_from_each_piece() {
    let scene = graph(5, &[(0, 1), (1, 2), (0, 2), (3, 4)]);
    assert_eq!(layers(&scene), [Some(0), Some(1), Some(1), None, None]);
    assert_eq!(layers(&Scene { starts: Vec::new(), ..scene }), [0, 1, 1, 0, 1].map(Some));
}
