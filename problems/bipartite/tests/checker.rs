//! Tests the judge, and no solution.

#[path = "../judge.rs"]
mod judge;

use kata_judge::Rng;
use kata_kinds::adjacency::Query;
use petgraph::algo::is_bipartite_undirected;
use petgraph::graph::UnGraph;
use rstest::rstest;

fn random_graphs() -> impl Iterator<Item = Query> {
    let exercise = judge::exercise();
    let mut rng = Rng::with_seed(0);
    (1..=100).cycle().take(300).map(move |size| exercise.random_input(size, &mut rng))
}

fn petgraph_says(input: &Query) -> bool {
    let graph =
        UnGraph::<(), (), usize>::from_edges(input.links().links.iter().map(|link| link.ends()));
    // It looks at one piece at a time.
    graph.node_indices().all(|start| is_bipartite_undirected(&graph, start))
}

#[test]
fn only_petgraphs_answer_is_accepted() {
    let exercise = judge::exercise();
    for input in random_graphs() {
        let answer = petgraph_says(&input);
        assert_eq!(exercise.check(&input, &answer), Ok(()), "{}", exercise.print(&input));
        assert!(exercise.check(&input, &!answer).is_err(), "{}", exercise.print(&input));
    }
}

#[test]
fn random_graphs_have_both_answers_often() {
    let bipartite = random_graphs().filter(petgraph_says).count();
    assert!((75..225).contains(&bipartite), "{bipartite} of 300");
}

#[rstest]
#[case("[[1],[0,2],[1]]", false, "there are two colours that work: {0, 2} and {1}.")]
#[case("[[1,2],[0,2],[0,1]]", true, "there is an odd cycle: 0 – 1 – 2 – 0.")]
fn a_wrong_answer_gets_the_proof(#[case] text: &str, #[case] answer: bool, #[case] proof: &str) {
    let exercise = judge::exercise();
    let message = exercise.check(&exercise.read(text).unwrap(), &answer).unwrap_err().message;
    assert_eq!(message, format!("It returned {answer}, but {proof}"));
}
