//! How edge lists are read and refused, and that their searches agree with a library's.

use kata_judge::prelude::*;
use kata_kinds::edge_list::EdgeList;
use kata_kinds::edges::courses::COURSES;
use kata_kinds::edges::{Argument, Direction, Edges, Network, random};
use rstest::rstest;

const TIMES: Edges = Edges {
    arguments: &[Argument::List("times"), Argument::Count("n"), Argument::Start("k")],
    first: 1,
    direction: Direction::Forwards,
    weights: Some((0, 100)),
    generate: random::reaching,
    ..Edges::UNDIRECTED
};

const FLIGHTS: Edges = Edges {
    arguments: &[
        Argument::Count("n"),
        Argument::List("flights"),
        Argument::Start("src"),
        Argument::Goal("dst"),
        Argument::Limit("k"),
    ],
    first: 0,
    nodes: (2, 100),
    ..TIMES
};

fn read(kind: Edges, text: &str) -> Result<String, String> {
    let exercise = Exercise::new(kind, |_| true);
    exercise.read(text).map(|network| exercise.print(&network))
}

#[rstest]
#[case::as_printed("Example 1:\n\nInput: times = [[2,1,4],[2,3,0]], n = 3, k = 2\nOutput: 4")]
#[case::test_case_box("[[2,1,4],[2,3,0]]\r\n3\r\n2\r\n")]
#[case::other_order_and_case("K = 2, N = 3, times = [(2, 1, 4), (2, 3, 0)]")]
#[case::json(r#"{"times": [[2,1,4],[2,3,0]], "n": 3, "k": 2}"#)]
#[case::lines("3 2\n2 1 4\n2 3 0\nk = 2")]
fn reads_weights_and_a_start(#[case] text: &str) {
    assert_eq!(read(TIMES, text).unwrap(), "times = [[2,1,4],[2,3,0]], n = 3, k = 2");
}

#[rstest]
#[case::as_printed("Input: numCourses = 3, prerequisites = [[0,2],[2,1]]\nOutput: [1,2,0]")]
#[case::test_case_box("3\r\n[[0,2],[2,1]]\r\n")]
#[case::rust("let num_courses = 3;\nlet prerequisites = vec![vec![0, 2], vec![2, 1]];")]
#[case::json(r#"{"numCourses": 3, "prerequisites": [[0,2],[2,1]]}"#)]
fn reads_courses(#[case] text: &str) {
    assert_eq!(read(COURSES, text).unwrap(), "numCourses = 3, prerequisites = [[0,2],[2,1]]");
}

#[rstest]
#[case::weights(
    TIMES,
    "times = [[B,A,4]], k = A",
    r#"nodes = ["B","A"], times = [["B","A",4]], k = "A""#
)]
#[case::backwards(
    COURSES,
    "nodes = [A,B,C], prerequisites = [[B,A]]",
    r#"nodes = ["A","B","C"], prerequisites = [["B","A"]]"#
)]
#[case::numbered_from_one(
    Edges::UNDIRECTED,
    "2 1\n1 2",
    r#"nodes = ["1","2"], edges = [["1","2"]]"#
)]
fn names_are_printed_and_read_back(#[case] kind: Edges, #[case] text: &str, #[case] printed: &str) {
    assert_eq!(read(kind, text).unwrap(), printed);
    assert_eq!(read(kind, printed).unwrap(), printed);
}

#[test]
fn a_walk_gives_numbers_with_their_names() {
    let network = Exercise::new(TIMES, |_| true).read("times = [[B,A,4]]").unwrap();
    assert_eq!(TIMES.walk(&network, &[0, 1]), "1 (B) → 2 (A)");
}

#[test]
fn values_without_names_follow_the_signature() {
    let printed = "n = 3, flights = [[0,1,5]], src = 2, dst = 0, k = 1";
    assert_eq!(read(FLIGHTS, "3\n[[0,1,5]]\n2\n0\n1").unwrap(), printed);
}

#[rstest]
#[case::node_zero(TIMES, "[[0,1,4]]\n2\n1", "line 1, column 3")]
#[case::no_such_start(TIMES, "[[1,2,4]]\n2\n3", "line 3, column 1: expected a node")]
#[case::no_weight(TIMES, "[[1,2]]\n2\n1", "line 1, column 2")]
#[case::negative_weight(TIMES, "[[1,2,-4]]\n2\n1", "a weight below 0")]
#[case::self_loop(TIMES, "[[1,1,3]]\n1\n1", "column 2: this joins node 1 to itself")]
#[case::repeat(TIMES, "[[1,2,3],[1,2,4]]\n2\n1", "column 10: this joins node 1 to 2 again")]
#[case::too_many_nodes(TIMES, "times = [], n = 2000001", "more than 2,000,000")]
#[case::overflow(TIMES, "[[1,2,2000000000],[2,3,2000000000]]\n3\n1", "may not fit an i32")]
#[case::no_courses(COURSES, "0\n[]", "line 1, column 1")]
#[case::repeat_backwards(Edges::UNDIRECTED, "2\n[[0,1],[1,0]]", "joins node 1 to 0 again")]
#[case::no_goal(FLIGHTS, "n = 2, flights = [], src = 0, k = 0", "found no `dst`")]
#[case::no_journey(FLIGHTS, "n = 2, flights = [], src = 1, dst = 1, k = 0", "starts at its goal")]
#[case::too_few_for_a_tree(Edges::LARGE_TREE, "3\n[(0,1)]", "has 2 edges, but this has 1")]
#[case::tree_in_pieces(Edges::LARGE_TREE, "4\n[(0,1),(1,2),(2,0)]", "joins node 0 to node 3")]
fn refuses_with_the_cause(#[case] kind: Edges, #[case] text: &str, #[case] expected: &str) {
    let refusal = read(kind, text).unwrap_err();
    assert!(refusal.contains(expected), "{refusal}");
}

fn cost_of(list: &EdgeList, route: &[usize]) -> i32 {
    let link = |step: &[usize]| list.links.iter().find(|link| link.ends() == (step[0], step[1]));
    route.windows(2).map(|step| link(step).expect("each move is a link").weight).sum()
}

#[test]
fn cheapest_routes_cost_what_a_library_finds() {
    let mut rng = Rng::with_seed(787);
    for round in 0..600 {
        let Network { list, start, goal, limit, .. } = FLIGHTS.random(2 + round % 12, &mut rng);
        let by_library = |most: usize| {
            let onwards = |&(node, taken): &(usize, usize)| {
                let leaving = list.links.iter().filter(|link| link.from == node && taken < most);
                Vec::from_iter(leaving.map(|link| ((link.to, taken + 1), link.weight)))
            };
            pathfinding::prelude::dijkstra(&(start, 0), onwards, |it| it.0 == goal).map(|it| it.1)
        };
        let routes = list.cheapest_from(start);
        assert_eq!(routes.cost[goal], by_library(list.node_count));
        assert_eq!(cost_of(&list, &routes.path_to(goal)), routes.cost[goal].unwrap_or(0));

        let within = list.cheapest_within(start, goal, limit + 1);
        assert_eq!(within.as_ref().map(|it| it.0), by_library(limit + 1));
        assert!(within.is_none_or(|(cost, route)| {
            cost_of(&list, &route) == cost && route.len() <= limit + 2
        }));
    }
}
