//! Turns words into the nodes of a graph.

use std::collections::HashMap;

use kata_judge::{Edge, Scene, Space};

use crate::edge_list::EdgeList;

/// Numbers words in the order in which they are met.
#[derive(Default)]
pub struct Names<'a> {
    pub words: Vec<&'a str>,
    numbers: HashMap<&'a str, usize>,
}

impl<'a> Names<'a> {
    pub fn add(&mut self, word: &'a str) -> usize {
        *self.numbers.entry(word).or_insert_with(|| {
            self.words.push(word);
            self.words.len() - 1
        })
    }

    pub fn find(&self, word: &str) -> Option<usize> {
        self.numbers.get(word).copied()
    }

    pub fn labels(&self) -> Vec<String> {
        self.words.iter().map(|&word| word.into()).collect()
    }
}

/// A graph with no start and no goal.
pub fn graph_scene(labels: Vec<String>, list: &EdgeList, directed: bool) -> Scene {
    let edges = list.links.iter().map(|link| Edge(link.from as u32, link.to as u32, None));
    let space = Space::Graph { labels, edges: edges.collect(), directed };
    Scene { space, starts: Vec::new(), goals: Vec::new() }
}
