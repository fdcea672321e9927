use kata_judge::prelude::*;
use kata_kinds::tree::{Moment, Tree, Trees};
use rstest::rstest;

kata_graph::tree_node!();

const TREES: Trees = Trees { most_nodes: 100, most_value: 100 };

fn read(text: &str) -> Result<Tree, String> {
    TREES.exercise(Tree::size, &[]).read(text)
}

#[rstest]
#[case::printed("root = [4,null,-7,0]")]
#[case::test_case_box("[4,null,-7,0]\n")]
#[case::whole_example("Example 1:\r\n\r\nInput: root = [4,null,-7,0]\r\nOutput: [4,-7,0]\r\n")]
#[case::notepad("\u{feff}ROOT = [ 4, NULL,\r\n  -7, 0 ]\r\n")]
#[case::trailing_nulls("[4,null,-7,0,null,null,null,null,null]")]
#[case::python("tree = [4, None, -7, 0]")]
#[case::json(r#"{"root": [4, null, -7, 0]}"#)]
#[case::rust("let root = TreeNode::from_level_order(&[Some(4), None, Some(-7), Some(0)]);")]
fn every_spelling_reads_alike(#[case] text: &str) {
    assert_eq!(read(text).unwrap().to_level_order(), [Some(4), None, Some(-7), Some(0)]);
}

#[rstest]
fn the_empty_tree_is_a_tree(#[values("[]", "root = [null]", "root = null")] text: &str) {
    assert_eq!(TREES.print(&read(text).unwrap()), "root = []");
}

#[rstest]
#[case::orphan("root = [4,null,null,7]", "line 1, column 21: this value has no parent")]
#[case::no_root("[null,\n7]", "line 2, column 1: this value has no parent")]
#[case::word("[Some(4),nil]", "line 1, column 10: expected null, or a whole number")]
#[case::too_large("[4,2147483648]", "line 1, column 4: expected null, or a whole number")]
#[case::nested("[[4],[7]]", "line 1, column 2: expected null, or a whole number")]
#[case::two_trees("p = [4], q = [7]", "line 1, column 14: `q` is unknown here")]
#[case::nothing("", "found no `root`")]
fn a_refusal_gives_the_place_and_the_cause(#[case] text: &str, #[case] start: &str) {
    let message = read(text).unwrap_err();
    assert!(message.starts_with(start), "{message}");
}

#[test]
fn the_tiny_trees_have_every_outline() {
    let mut outlines: Vec<_> = TREES.tiny().into_iter().map(|tree| tree.children).collect();
    outlines.sort();
    outlines.dedup();
    let count = |size| outlines.iter().filter(|outline| outline.len() == size).count();
    assert_eq!([0, 1, 2, 3, 4, 5, 6].map(count), [1, 1, 2, 5, 14, 42, 132]);
}

#[test]
fn a_solution_is_given_the_tree_that_is_judged() {
    let mut rng = Rng::with_seed(0);
    for size in 0..60 {
        let input = TREES.random(size, &mut rng);
        let given = Tree::grow(TreeNode::from_level_order(&input.to_level_order()), |node| {
            let node = node.borrow();
            (node.val, [node.left.clone(), node.right.clone()])
        });
        assert_eq!((given.size(), given), (size, input));
    }
}

#[test]
fn shrinking_ends_at_the_least_tree_with_the_fault() {
    let has_fork = |input: &Tree| input.children.iter().any(|pair| !pair.contains(&None));
    let mut input = TREES.random(100, &mut Rng::with_seed(1));
    while let Some(smaller) = { TREES.smaller(&input).find(has_fork) } {
        input = smaller;
    }
    assert_eq!(TREES.print(&input), "root = [1,2,3]");
}

#[test]
fn depth_needs_no_call_stack() {
    let chain =
        Tree::grow(Some(1), |depth| (depth, [(depth < 200_000).then_some(depth + 1), None]));
    assert_eq!(chain.levels().len(), 200_000);
    assert_eq!(chain.depth_first(Moment::After)[0], 199_999);
}
