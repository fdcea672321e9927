//! Short ways to write scenes and trials.

use kata_report::{Edge, Marks, Scene, ShownAnswer, ShownInput, Space, Trial, to_spots};

pub fn numbers(size: usize) -> Vec<String> {
    (0..size).map(|node| node.to_string()).collect()
}

/// A directed graph that starts at node 0.
pub fn graph(lists: &[&[u32]]) -> Scene {
    let edges = (0..).zip(lists).flat_map(|(from, list)| list.iter().map(move |&to| (from, to)));
    let edges = edges.map(|(from, to)| Edge(from, to, None)).collect();
    let space = Space::Graph { labels: numbers(lists.len()), edges, directed: true };
    Scene { space, starts: vec![0], goals: Vec::new() }
}

/// `S` and `E` stand on open cells.
pub fn grid(rows: &[&str]) -> Scene {
    let cells = rows.concat();
    let find = |letter: char| to_spots(cells.find(letter));
    let space = Space::Grid {
        width: rows[0].len(),
        cells: cells.replace(['S', 'E'], "."),
        labels: Vec::new(),
    };
    Scene { space, starts: find('S'), goals: find('E') }
}

/// Every level but the last is full.
pub fn tree(size: u32) -> Scene {
    let children = |node| [2 * node + 1, 2 * node + 2].map(|child| (child < size).then_some(child));
    let children = (0..size).map(children).collect();
    let space = Space::Tree { labels: numbers(size as usize), children };
    Scene { space, starts: Vec::new(), goals: Vec::new() }
}

pub fn trial(scene: Scene, yours: Option<Marks>, right: Option<Marks>) -> Trial {
    let answer = |marks| ShownAnswer { text: "an answer".into(), value: Default::default(), marks };
    let size = scene.space.size();
    let summary = format!("{size} spots");
    Trial {
        input: ShownInput {
            text: String::new(),
            is_gradable: true,
            size,
            summary,
            scene: Some(scene),
        },
        finding: String::new(),
        answer: yours.map(answer),
        right_answer: right.map(answer),
        mistake: None,
        panic_site: None,
        printed: String::new(),
        notes: Vec::new(),
        miniature: None,
    }
}

pub fn uncoloured(lines: &[String]) -> String {
    console::strip_ansi_codes(&lines.join("\n")).into_owned()
}
