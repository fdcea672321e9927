//! Code that runs away, dies or makes a mess gets a true verdict and leaves nothing behind.

use rstest::rstest;

use crate::sandbox::{Sandbox, bfs_with};

#[rstest]
#[case::exits_with_zero("std::process::exit(0);", "crash", "exited with status 0")]
#[case::aborts("std::process::abort();", "crash", "aborted")]
#[case::exits_on_a_late_case(
    "if graph.node_count() == 4 && graph.edge_count() == 9 { std::process::exit(0) }",
    "crash",
    "exited"
)]
#[case::spins("while std::hint::black_box(true) {}", "timeout", "time limit")]
#[case::reads_for_ever(
    "while std::hint::black_box(true) { graph.neighbors(start); }",
    "timeout",
    "reads"
)]
#[case::prints_for_ever(
    "while std::hint::black_box(true) { println!(\"again\"); }",
    "timeout",
    "time limit"
)]
#[case::sleeps(
    "std::thread::sleep(std::time::Duration::from_secs(3600));",
    "timeout",
    "without using the CPU"
)]
#[case::asks_for_a_terabyte("std::hint::black_box(vec![1u8; 1 << 40]);", "memory", "256 MiB")]
#[case::pushes_for_ever(
    "let mut all = vec![]; while std::hint::black_box(true) { all.push([start; 64]); } dbg!(all);",
    "memory",
    "256 MiB"
)]
#[case::recurses_for_ever(
    "fn down(g: &Graph) -> usize { std::hint::black_box(down(g)) + std::hint::black_box(g[0].len()) } std::hint::black_box(down(graph));",
    "stack_overflow",
    "256 MiB"
)]
fn an_accident_is_named_with_its_limit(
    #[case] statement: &str,
    #[case] verdict: &str,
    #[case] phrase: &str,
) {
    let graded = Sandbox::new().grade("bfs", bfs_with(statement));
    assert_eq!(graded["verdict"], verdict, "{graded}");
    assert!(graded["message"].as_str().unwrap().contains(phrase), "{graded}");
    assert!(graded["counterexample"]["size"].as_u64().unwrap() <= 4, "{graded}");
}

#[rstest]
#[case::reads_standard_input("let _ = std::io::stdin().read_line(&mut String::new());")]
#[case::writes_to_standard_output(
    "std::io::Write::write_all(&mut std::io::stdout(), b\"{\\\"verdict\\\": 1}\\n\\xff\").unwrap();"
)]
#[case::prints_the_graph_for_each_node(
    "for _ in 0..graph.node_count() { println!(\"{graph:?}\"); dbg!(graph); }"
)]
#[case::leaves_a_thread_spinning(
    "static ONCE: std::sync::Once = std::sync::Once::new(); ONCE.call_once(|| drop(std::thread::spawn(|| loop { std::hint::spin_loop() })));"
)]
#[cfg_attr(target_env = "msvc", ignore = "there a solution cannot catch a panic")]
#[case::catches_its_own_panic("let _ = std::panic::catch_unwind(|| graph[usize::MAX].len());")]
fn a_harmless_mess_passes(#[case] statement: &str) {
    let graded = Sandbox::new().grade("bfs", bfs_with(statement));
    assert_eq!(graded["verdict"], "pass", "{graded}");
}

#[rstest]
#[case::empty("")]
#[case::another_signature(
    "pub fn bfs(_: &kata_graph::Graph, _: usize, _: usize) -> Vec<usize> { vec![] }"
)]
fn a_changed_signature_does_not_compile(#[case] source: &str) {
    let sandbox = Sandbox::new();
    sandbox.write_solution("bfs", source);
    let phrases = ["compile_error", "problems/bfs/call.rs:", "problems/bfs/skeleton.rs"];
    sandbox.kata(&["check", "bfs"]).expect(1, &phrases);
}

#[rstest]
#[case::in_the_solution("let _ = vec![0; start][start];")]
#[case::with_a_list_to_drop("let list = vec![start]; std::hint::black_box(&list)[start + 1];")]
#[case::in_the_graph("graph.neighbors(graph.node_count());")]
#[case::in_the_standard_library(
    "std::hint::black_box(std::hint::black_box([200u8, 100]).iter().sum::<u8>());"
)]
fn a_panic_points_at_the_learners_line(#[case] statement: &str) {
    let sandbox = Sandbox::new();
    sandbox.write_solution("bfs", bfs_with(statement));
    sandbox
        .kata(&["check", "bfs"])
        .expect(1, &["panic", "problems/bfs/src/solution.rs:6:", statement]);
}

#[test]
fn prints_are_those_of_the_counterexample_and_cannot_command_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write_solution(
        "bfs",
        bfs_with(
            "println!(\"\\x1b[2J{} nodes\", graph.node_count()); assert!(graph.node_count() < 2);",
        ),
    );
    let ran = sandbox.kata(&["check", "bfs"]);
    ran.expect(1, &["Printed \\u{1b}[2J2 nodes"]);
    assert!(!ran.stdout.contains('\u{1b}') && !ran.stdout.contains("J1 nodes"));
}

/// Every process of the solution holds a pipe open, so its end of file shows that all have gone.
#[cfg(unix)]
#[rstest]
#[case::after_a_killed_command(libc::SIGKILL)]
#[case::after_ctrl_c(libc::SIGINT)]
fn no_process_is_left_behind(#[case] signal: i32) {
    use std::io::Read;
    use std::os::unix::process::CommandExt;

    let sandbox = Sandbox::new();
    let pipe = sandbox.root.join("alive");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    sandbox.write_solution(
        "bfs",
        bfs_with(&format!(
            "let pipe = std::fs::File::create({pipe:?}).unwrap(); \
             std::process::Command::new(\"sleep\").arg(\"600\").stdout(pipe.try_clone().unwrap()).spawn().unwrap(); \
             std::io::Write::write_all(&mut &pipe, b\"!\").unwrap(); \
             while std::hint::black_box(true) {{}}"
        )),
    );
    let mut check = sandbox.command(&["check", "bfs"]).process_group(0).spawn().unwrap();
    let mut alive = std::fs::File::open(&pipe).unwrap();
    alive.read_exact(&mut [0]).unwrap();
    // A terminal signals the whole foreground group, and `kill` only the command.
    let target = if signal == libc::SIGINT { -(check.id() as i32) } else { check.id() as i32 };
    // SAFETY: the call takes no pointer.
    unsafe { libc::kill(target, signal) };
    check.wait().unwrap();

    let (done, ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || done.send(alive.read_to_end(&mut Vec::new()).is_ok()));
    assert_eq!(ended.recv_timeout(std::time::Duration::from_secs(60)), Ok(true));
}
