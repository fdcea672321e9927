use crate::sandbox::{Sandbox, reference};

const REFERENCE_COMMENT: &str = "Mark on push";

fn without_comments(source: &str) -> String {
    source.lines().filter(|line| !line.contains("//")).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_pass_shows_both_sources_and_says_where_both_answers_are_right() {
    let sandbox = Sandbox::new();
    sandbox.write_solution(
        "bfs",
        without_comments(&reference("bfs"))
            .replace("neighbors(node)", "neighbors(node).iter().rev()"),
    );
    let in_order = ["on target", REFERENCE_COMMENT, "Debrief", "differ, both right", "Peak memory"];
    let compared = sandbox.kata(&["compare", "bfs"]);
    let page = &compared.expect(0, &[".rev()"]).expect(0, &in_order).stdout;
    assert!(in_order.map(|phrase| page.find(phrase)).is_sorted(), "{page}");
}

#[test]
fn nothing_is_spoilt_before_a_pass_unless_asked_for() {
    let sandbox = Sandbox::new();
    let stub = std::fs::read_to_string(sandbox.solution_path("bfs")).unwrap();
    for source in [
        stub,
        "broken".into(),
        without_comments(&reference("bfs")).replace("pop_front", "pop_back"),
    ] {
        sandbox.write_solution("bfs", source);
        assert!(
            !sandbox
                .kata(&["compare", "bfs"])
                .expect(1, &["--reveal"])
                .stdout
                .contains(REFERENCE_COMMENT)
        );
        sandbox.kata(&["compare", "bfs", "--reveal"]).expect(1, &[REFERENCE_COMMENT]);
    }
}
