//! Tests the reading of puzzles. No solution is called.

#[path = "../judge.rs"]
mod judge;

use kata_judge::Kind;
use kata_judge::reader::Source;
use kata_kinds::words::ladder::Ladders;
use rstest::rstest;

const CLEAN: &str = r#"beginWord = "cat", endWord = "cog", wordList = ["cot","cog"]"#;

#[rstest]
#[case::printed(CLEAN)]
#[case::whole_example(&format!("Example 1:\r\nInput: {CLEAN}\r\nOutput: 3\r\nExplanation: \"cat\" -> \"cot\""))]
#[case::test_case_box("\"cat\"\r\n\"cog\"\r\n[\"cot\",\"cog\"]\r\n")]
#[case::capitals_and_repeats("\u{feff}BEGIN = Cat\nEND = COG\nWORDS = [cot, Cog, COT]")]
#[case::python("begin_word = 'cat'\nend_word = 'cog'\nword_list = ['cot', 'cog']")]
#[case::json(r#"{"wordList": ["cot", "cog"], "endWord": "cog", "beginWord": "cat"}"#)]
#[case::rust(
    r#"let begin_word = "cat".to_string(); let end_word = String::from("cog");
    let word_list = vec![String::from("cot"), "cog".to_string()];"#
)]
fn every_spelling_reads_alike(#[case] text: &str) {
    let exercise = judge::exercise();
    assert_eq!(exercise.print(&exercise.read(text).unwrap()), CLEAN);
}

#[rstest]
fn from_and_to_set_the_ends(
    #[values("[cot,cog]", "begin = dig, end = dug, [cot,cog]")] text: &str,
) {
    let source = Source { from: Some("cat"), to: Some("cog"), ..Source::new(text) };
    let kind = Ladders { most_words: 2 };
    assert_eq!(kind.print(&kind.read(&source).unwrap()), CLEAN);
}

#[rstest]
#[case::longer(
    "begin = cat, end = cog,\nwords = [cot,coat]",
    "line 2, column 14: `coat` has 4 letters, but the begin word `cat` has 3"
)]
#[case::no_comma("begin = a, end = b, [b c]", "line 1, column 22: `b c` is not one word")]
#[case::digit("begin = c4t, end = cog, [cog]", "line 1, column 9: `c4t` is not one word")]
#[case::empty(r#"begin = a, end = b, [""]"#, "line 1, column 22: a word is empty")]
#[case::too_long(
    "begin = abcdefghijklmnopqrstuvwxyz, end = b, [b]",
    "line 1, column 9: `abcdefghijklmnopqrstuvwxyz` has more than 25 letters"
)]
#[case::same_ends("begin = cat, end = cat, [cat]", "the ladder begins and ends at `cat`")]
#[case::no_end("begin = cat, words = [cot]", "found no `endWord`")]
fn a_refusal_gives_the_place_and_the_cause(#[case] text: &str, #[case] start: &str) {
    let message = judge::exercise().read(text).err().unwrap();
    assert!(message.starts_with(start), "{message}");
}
