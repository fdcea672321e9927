use kata_reader::{Data, Fields, MOST_SPOTS, Refusal, Source, Spots, Value};
use rstest::rstest;

fn show(value: &Value) -> String {
    let join = |items: &[Value]| items.iter().map(show).collect::<Vec<_>>().join(",");
    match &value.data {
        Data::List(items) => format!("[{}]", join(items)),
        Data::Map(items) => format!("{{{}}}", join(items)),
        Data::Int(number) => number.to_string(),
        Data::Word(word) => format!("'{word}'"),
    }
}

/// Reads a list, a start and a target as an exercise does. `-` stands for one that is absent.
fn read(text: &str) -> Result<String, String> {
    let source = Source::new(text);
    let take_all = || {
        let mut fields = source.fields()?;
        let graph = show(&fields.require_list(&["graph"], "EXAMPLE")?);
        let [src, dst] =
            ["src", "dst"].map(|name| fields.take(&[name]).as_ref().map_or("-".into(), show));
        fields.finish("EXAMPLE").map(|()| format!("{graph} {src} {dst}"))
    };
    take_all().map_err(|refusal: Refusal| refusal.describe(source.text))
}

#[rstest]
#[case::plain("graph = [[1],[]], src = 1, dst = 0")]
#[case::any_order_and_case("DST=0 Src=1 GRAPH=[[1],[]]")]
#[case::saved_on_windows(
    "\u{feff}graph = [\r\n\t[1],\r\n\t[],\r\n]\r\n\r\nsrc = 1 \r\ndst = 0\r\n"
)]
#[case::carriage_returns("# mine\r[[1],[]]\r1\r0\r")]
#[case::example(
    "Example 2:\nInput: graph = [[1],[]], src = 1, dst = 0\nOutput: [7]\nExplanation: 1 = 2"
)]
#[case::result_panel("Input\ngraph =\n[[1],[]]\nsrc =\n1\ndst =\n0\nExpected\n[7]")]
#[case::markdown("**Input:** `graph = [[1],[]]`, `src = 1`, `dst = 0`\n**Output:** 7")]
#[case::test_case_box("[[1],[]]\n1\n0")]
#[case::arguments("[[1],[]], 1, 0")]
#[case::arguments_with_spaces("Input: [[1],[]] 1 0")]
#[case::call("bfs_path(&Graph::new(vec![vec![1], Vec::new()]), 1, 0);")]
#[case::rust("let graph: Vec<Vec<i32>> = vec![vec![1], vec![]];\nlet dst: usize = 0; let src = 1;")]
#[case::python("graph: list[set[int]] = [{1}, set()]\ndst: int = 0  # the end\nsrc := 1")]
#[case::tuples("((1,), ()), 1, 0")]
#[case::json("Graph 7\n{\"dst\": 0, \"graph\": [[1],[]], \"src\": 1}")]
#[case::json_without_braces("\"graph\": [[1],[]], \"dst\": 0, \"src\": 1")]
#[case::labels("graph:\n  [[1],[]]\ndst:\n  0\nsrc: 1")]
#[case::names_without_signs("dst 0\n[[1],[]]\nsrc 1")]
#[case::titles("743. My 2-node graph (5 of 9)\nGraph 7\n2027-01-02\n[[1],[]]\n1\n0")]
#[case::comments("/* [[0]] */ [[1], # [2],\n /* [3] */ [] // 4\n] # 5\n1 # 6\n0")]
#[case::from_a_web_page("[[\u{200b}1]，\u{a0}[]], src\u{a0}= 1, dst = 0")]
fn every_notation_gives_the_same_input(#[case] text: &str) {
    assert_eq!(read(text).as_deref(), Ok("[[1],[]] 1 0"));
}

#[rstest]
#[case::python_map("{0: [1], 1: []}", "{0,[1],1,[]} - -")]
#[case::json_map(r#"{"0":[1],"1":[]}"#, "{0,[1],1,[]} - -")]
#[case::map_without_braces("Mine:\n0: [1], # a\n1: []\n\n1", "{0,[1],1,[]} 1 -")]
#[case::negative_label("[], dst: -1", "[] - -1")]
#[case::cells("[], (1,0), dst = 2, 3", "[] [1,0] [2,3]")]
#[case::words(r#""ab".to_string(), "cd", ['é', “f g”, h]"#, "['é','f g','h'] 'ab' 'cd'")]
#[case::words_without_quotes("src = ab, dst = cd, [ef]", "['ef'] 'ab' 'cd'")]
#[case::walls("[S.#,\n #.E, [#, ., #]]", "['S.#','#.E',['#','.','#']] - -")]
#[case::rows_keep_their_zeroes("[010, \"001\", -0]", "['010','001','-0'] - -")]
#[case::rows_in_a_block("graph = \"\"\"\nS.\n#E\"\"\"\nsrc = 1", "'\nS.\n#E' 1 -")]
#[case::signs_are_letters("[!x 1, *a, ? 2, - 3]", "['!x 1','*a','? 2','- 3'] - -")]
fn values_are_read_as_written(#[case] text: &str, #[case] expected: &str) {
    assert_eq!(read(text).as_deref(), Ok(expected));
}

#[rstest]
#[case("2_000", Some(2000))]
#[case("7usize", Some(7))]
#[case("7.0", Some(7))]
#[case("\"07\"", Some(7))]
#[case("2.000", None)]
#[case("7.5", None)]
#[case("-7", None)]
#[case("99999999999999999999", None)]
fn a_count_is_a_whole_number(#[case] text: &str, #[case] expected: Option<usize>) {
    let value = Fields::read(&format!("n = {text}")).unwrap().take(&["n"]).unwrap();
    assert_eq!(value.number("a count").ok(), expected);
}

#[rstest]
#[case::empty("", "found no `graph`")]
#[case::misspelt_name("[[]], scr = 0", "line 1, column 13: `scr` is unknown here")]
#[case::name_twice(
    "[[]], src = 0, src = 1",
    "line 1, column 22: `src` is unknown here, or given twice"
)]
#[case::number_in_a_sentence("[[]] node 1 only", "line 1, column 11: this number belongs to no")]
#[case::comparison("[[]]\r\nsrc == 1", "line 2, column 8: this number belongs to no")]
#[case::fraction("[[]]\r1.5", "line 2, column 1: this number belongs to no")]
#[case::sum("[[]], src = 1 + 1", "line 1, column 15: the value before this seems to go on")]
#[case::spaced_row("graph = . # .", "line 1, column 11: the value before this seems to go on")]
#[case::rows_and_commas("graph = ..,##", "line 1, column 12: the value before this seems to go on")]
#[case::unclosed_bracket("[[1],\n[2", "line 2, column 1: this bracket is never closed with `]`")]
#[case::unclosed_quote("[\"a]", "line 1, column 2: this quote is never closed")]
#[case::wrong_bracket("[(1]", "line 1, column 4: expected `)`, but found `]`")]
#[case::spare_bracket("[1]]", "line 1, column 4: this `]` closes nothing")]
#[case::missing_comma("{0:[é],1:[2][3]}", "line 1, column 13: a comma or a bracket is missing")]
#[case::two_examples("Input: [1]\nOutput: 1\nInput: [2]", "line 3, column 1: a second example")]
#[case::deep(&"[".repeat(100_000), "line 1, column 9: brackets nest more than 8 deep")]
#[case::many_values(&"[1]\n".repeat(17), "line 17, column 1: there are too many separate values")]
fn a_refusal_gives_the_place_and_the_cause(#[case] text: &str, #[case] expected: &str) {
    let refusal = read(text).unwrap_err();
    assert!(refusal.starts_with(expected), "{refusal}");
}

/// The bracket is never closed, so only counting can have refused it for its size.
#[rstest]
#[case(Spots::Lists, "[],")]
#[case(Spots::Scalars, "0,")]
fn too_many_spots_are_refused_before_parsing(#[case] spots: Spots, #[case] item: &str) {
    let text = format!("[{}", item.repeat(MOST_SPOTS + 1000));
    assert_eq!(Fields::read_counting(&text, spots).unwrap_err(), Refusal::too_large());
}

#[test]
fn no_mixture_of_pieces_panics_or_is_refused_at_no_place() {
    let pieces = [
        "[", "]", "{", "}", "(", ")", ",", "，", ":", "=", "\"", "“", "”", "'", "\"\"\"", "#",
        "/*", "//", "\n", "\r", " ", "\u{200b}", "-", "1", "é", "src", "int", "list[", "vec!",
        "set()",
    ];
    let mut rng = fastrand::Rng::with_seed(0);
    for _ in 0..50_000 {
        let text: String =
            (0..rng.usize(..12)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        for text in [format!("[{text}]"), text] {
            if let Err(Refusal { at: Some(at), .. }) = Fields::read(&text) {
                assert!(text.is_char_boundary(at), "{text:?}");
            }
        }
    }
}
