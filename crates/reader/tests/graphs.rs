use kata_reader::{END_NAMES, GraphForm, Refusal, Rows, START_NAMES, Source, read_graph};
use rstest::rstest;

const LISTS: GraphForm = GraphForm::NEIGHBOURS;
const TWO_WAY_LISTS: GraphForm = GraphForm { directed: false, ..LISTS };
const TWO_WAY_PAIRS: GraphForm = GraphForm { directed: false, ..GraphForm::PAIRS };
const TIMES: GraphForm =
    GraphForm { names: &["times"], rows: Rows::Weighted, first: 1, ..GraphForm::PAIRS };
const COURSES: GraphForm =
    GraphForm { names: &["prerequisites"], backwards: true, ..GraphForm::PAIRS };

/// As in "3: 0>1 1>2*5, from 0": the count, the edges with any weight but 1, and the ends given.
fn read(form: GraphForm, text: &str) -> Result<String, String> {
    let source = Source::new(text);
    let show = || {
        let (graph, mut fields) = read_graph(&source, &form)?;
        let label = |node: u32| graph.nodes.label(node as usize);
        let mut shown = format!("{}:", graph.nodes.count);
        for edge in &graph.edges {
            shown += &format!(" {}>{}", label(edge.from), label(edge.to));
            if edge.weight != 1 {
                shown += &format!("*{}", edge.weight);
            }
        }
        let ends = [(START_NAMES, "--from"), (END_NAMES, "--to")];
        let end_count = [Rows::Pairs, Rows::Weighted].iter().position(|&rows| rows == form.rows);
        for (names, flag) in ends.into_iter().take(end_count.unwrap_or(2)) {
            if let Some(node) = graph.nodes.take_end(&mut fields, names, None, flag)? {
                shown += &format!(", {} {}", &flag[2..], graph.nodes.label(node));
            }
        }
        fields.finish("EXAMPLE").map(|()| shown)
    };
    show().map_err(|refusal: Refusal| refusal.describe(source.text))
}

#[rstest]
#[case::lists("[[1,2],[3],[],[]]")]
#[case::dict_without_leaves("{0: [1, 2], 1: [3]}")]
#[case::dict_without_braces("Mine:\n0: [1, 2]\n1: [3]")]
#[case::lists_without_brackets("0: 1 2\n1: 3\n2:")]
#[case::named_edges("n = 4, edges = [[0,1],[0,2],[1,3]]")]
#[case::json(r#"{"n": 4, "edges": [[0,1],[0,2],[1,3]], "directed": true}"#)]
#[case::tuples("[(0,1),(0,2),(1,3)]")]
#[case::tuples_called_graph("let graph = vec![(0,1),(0,2),(1,3)];")]
#[case::tuples_on_lines("(0, 1)\n(0, 2)\n(1, 3)")]
#[case::lines("0 1\n0 2\n1 3")]
#[case::lines_with_counts("4 3\n0 1\n0 2\n1 3\n")]
#[case::lines_with_a_count("4\n0 1\n0 2\n1 3\n")]
#[case::lines_as_saved("\u{feff}My graph\r\n\r\n4 3 # [n m]\r\n0\t1 \r\n\r\n0  2\r\n1 3\r\n")]
#[case::lines_under_a_label("Edges:\n  0 1\n  0 2\n  1 3")]
#[case::table("Source;Target\n\"0\";\"1\"\n0;2\n;\n1;3")]
#[case::columns_in_another_order("to,from\n1,0\n2,0\n3,1")]
#[case::arrows("Example 1:\n0 -> 1\n0->2\n1 → 3")]
#[case::arrows_to_lists("0 -> 1, 2\n1 -> 3")]
#[case::matrix("adjacency_matrix = [[0,1,1,0],[0,0,0,1],[0,0,0,0],[0,0,0,0]]")]
#[case::matrix_under_a_title("Adjacency matrix:\n[[0,1,1,0],[0,0,0,1],[0,0,0,0],[0,0,0,0]]")]
#[case::matrix_on_lines("Adjacency matrix\n0 1 1 0\n0 0 0 1\n0 0 0 0\n0 0 0 0")]
fn every_notation_gives_the_same_graph(#[case] text: &str) {
    assert_eq!(read(LISTS, text).as_deref(), Ok("4: 0>1 0>2 1>3"));
}

#[rstest]
#[case::dict("graph = {'A': ['B', 'C'], 'B': ['C']}, start = 'B', end = c")]
#[case::call("bfs({'A': ['B', 'C'], 'B': ['C']}, 'B', 'C')")]
#[case::bare_words("{A: [B, C], B: [C]}\nB\nC")]
#[case::dict_without_braces("A: [B, C]\nB: [C]\nstart: B\nend: C")]
#[case::lines("from B to C\nA B\nA C\nB C")]
#[case::lines_under_a_title("My little graph\nA B\nA C\nB C\nstart B\ngoal C")]
#[case::listed("nodes = [A, B, C], edges = [(A, B), (A, C), (B, C)], src = B, dst = C")]
fn nodes_may_have_names(#[case] text: &str) {
    assert_eq!(read(LISTS, text).as_deref(), Ok("3: A>B A>C B>C, from B, to C"));
}

#[rstest]
#[case::ends_in_words(LISTS, "from 1 to 0\n[[1],[2],[]]", "3: 0>1 1>2, from 1, to 0")]
#[case::counted_from_one(LISTS, "{1: [2], 2: []}", "3: 1>2, from 1")]
#[case::header_from_one(TWO_WAY_PAIRS, "3 2\n1 2\n2 3", "3: 1>2 2>3")]
#[case::names_with_spaces(
    LISTS,
    "New York -> Rome, San Jose",
    "3: New York>Rome New York>San Jose"
)]
#[case::no_header(LISTS, "1 2\n2 3\n0 1", "4: 1>2 2>3 0>1")]
#[case::loops_under_their_name(LISTS, "graph = [[0,1],[0,1]]", "2: 0>0 0>1 1>0 1>1")]
#[case::mirrored(TWO_WAY_LISTS, "edges = [[0,1]]", "2: 0>1 1>0")]
#[case::mirrored_on_request(LISTS, "directed = false\n0 1\n1 2", "3: 0>1 1>0 1>2 2>1")]
#[case::halved(TWO_WAY_PAIRS, "graph = [[1],[0,2],[1]]", "3: 0>1 1>2")]
#[case::count_first(TWO_WAY_PAIRS, "3\n[[0,1]]", "3: 0>1")]
#[case::no_edges(TWO_WAY_PAIRS, "n = 2, edges = []", "2:")]
#[case::backwards(COURSES, "2\n[[1,0]]", "2: 0>1")]
#[case::test_case_box(TIMES, "[[2,1,5]]\n3\n2", "3: 2>1*5, from 2")]
#[case::weighted_lines(TIMES, "2 1\n1 2 5", "2: 1>2*5")]
#[case::weighted_lines_from_zero(TIMES, "2 1\n0 1 5\nstart = 0", "2: 0>1*5, from 0")]
#[case::weighted_dict(TIMES, "{'a': {'b': 5}, 'b': [('a', 7)]}", "2: a>b*5 b>a*7")]
#[case::weighted_matrix(TIMES, "matrix = [[0,5],[0,0]]", "2: 1>2*5")]
fn a_graph_comes_in_the_form_of_its_exercise(
    #[case] form: GraphForm<'static>,
    #[case] text: &str,
    #[case] expected: &str,
) {
    assert_eq!(read(form, text).as_deref(), Ok(expected));
}

#[rstest]
#[case(LISTS, "[[0,1,0],[0,0,1],[0,0,0]]", "column 1: this could be each node's neighbours or a m")]
#[case(LISTS, "graph = [[0,1,0],[0,0,1],[0,0,0]]", "column 9: this could be each node's")]
#[case(LISTS, "[[0,1],[1,2],[2,0]]", "neighbours or a list of edges")]
#[case(LISTS, "4\n[[1],[0]]", "line 1, column 1: this could be the count or a start")]
#[case(LISTS, "n = 3, graph = [[1],[0]]", "this has 2 rows")]
#[case(LISTS, "5 4\n0 1\n1 2", "line 1, column 1: if this line counts nodes and edges")]
#[case(LISTS, "My graph\nA B\nB C", "line 1, column 1: this could be a title or an edge")]
#[case(LISTS, "A B\nB C 7", "line 2, column 5: this would be a weight")]
#[case(LISTS, "from,to\nNaN,1", "line 2, column 5: `1` is a number among names")]
#[case(LISTS, "{Oslo: [Rome], rome: []}", "`Rome` is a number among names, or differs")]
#[case(LISTS, "0 1 7\n1 2 7", "line 1, column 5: this would be a weight")]
#[case(LISTS, "0 1\n1 2 3 4", "line 2, column 1: expected [from, to], but found 4 values")]
#[case(LISTS, "Undirected\n0 1\n1 2", "line 1, column 1: edges go one way")]
#[case(LISTS, "The path from 1 to 0\n[[1],[0]]", "line 1, column 10: what follows `from`")]
#[case(LISTS, "{A: [B]}\nstart at node B", "line 2, column 1: what follows `start`")]
#[case(LISTS, "{A: [B]}\nstrat: B", "`strat` is unknown here")]
#[case(LISTS, "{A: [B]}, start = Z", "expected a node (the nodes are A, B), but found `Z`")]
#[case(LISTS, "{0: [1], 1: [l]}", "column 14: expected a node's number")]
#[case(LISTS, "[[1],[0,7]]", "column 9: node 1 has an edge to 7, but the nodes are 0 to 1")]
#[case(LISTS, "{0: [], 0: []}", "column 9: node 0 has two lists")]
#[case(LISTS, "matrix = [[0,1],[0]]", "column 17: a matrix is square")]
#[case(LISTS, "[[1],[]]\n[[1],[]]", "line 2, column 1: expected a node")]
#[case(LISTS, "[(0, 2000000)]", "more than 2,000,000 nodes")]
#[case(TWO_WAY_PAIRS, "{0: [1]}", "column 6: 0 lists 1, but 1 has no such edge back")]
#[case(TWO_WAY_PAIRS, "edges = [[1,2]]", "node 0 is in no edge")]
#[case(TIMES, "[[2,1,1],[2,3,1],[3,4,1]]\n4", "line 2, column 1: a value is missing")]
#[case(TIMES, "times = [[1,2]], n = 2", "column 10: this edge has no weight")]
#[case(COURSES, "0 -> 1", "does not say which node comes first")]
fn doubt_is_refused_with_its_place_and_cause(
    #[case] form: GraphForm<'static>,
    #[case] text: &str,
    #[case] expected: &str,
) {
    let refusal = read(form, text).unwrap_err();
    assert!(refusal.contains(expected), "{refusal}");
}

#[test]
fn no_mixture_of_pieces_panics() {
    let pieces = [
        "[", "]", "{", "}", "(", ")", ",", ":", "=", "'", "#", "\n", "\n", " ", " ", "->", "→",
        "0", "1", "2", "é", "A", "n", "edges", "matrix", "from", "to", "nodes", "[]", "0 1\n",
    ];
    let mut rng = fastrand::Rng::with_seed(0);
    let mut accepted = 0;
    for _ in 0..30_000 {
        let text: String =
            (0..rng.usize(..10)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        accepted += [LISTS, TIMES].iter().filter(|&&form| read(form, &text).is_ok()).count();
    }
    assert!(accepted > 100, "{accepted}");
}
