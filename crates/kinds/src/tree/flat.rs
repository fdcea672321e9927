//! A binary tree in flat lists, so that nothing done to it recurses, however deep it is.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

/// The nodes are numbered in level order, so the root is 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tree {
    pub values: Vec<i32>,
    /// Each node's left and right child.
    pub children: Vec<[Option<usize>; 2]>,
}

/// When a depth-first walk lists a node, relative to its two subtrees.
#[derive(Clone, Copy)]
pub enum Moment {
    Before,
    Between,
    After,
}

impl Tree {
    /// Grows a tree from a seed. `sprout` turns a seed into a value and the children's seeds, and
    /// is called in level order.
    pub fn grow<T>(root: Option<T>, mut sprout: impl FnMut(T) -> (i32, [Option<T>; 2])) -> Self {
        let mut tree = Self::default();
        let mut seeds: VecDeque<T> = root.into_iter().collect();
        while let Some(seed) = seeds.pop_front() {
            let (value, below) = sprout(seed);
            tree.children.push(below.map(|seed| {
                seeds.push_back(seed?);
                Some(tree.values.len() + seeds.len())
            }));
            tree.values.push(value);
        }
        tree
    }

    /// From LeetCode's notation. It takes no item that would have no parent.
    pub fn from_level_order(items: impl IntoIterator<Item = Option<i32>>) -> Self {
        let mut items = items.into_iter();
        let mut next = || items.next().flatten();
        Self::grow(next(), |value| (value, [next(), next()]))
    }

    /// In LeetCode's notation.
    pub fn to_level_order(&self) -> Vec<Option<i32>> {
        let places = [self.root()].into_iter().chain(self.children.iter().flatten().copied());
        let mut items: Vec<_> = places.map(|node| Some(self.values[node?])).collect();
        while items.pop_if(|item| item.is_none()).is_some() {}
        items
    }

    pub fn size(&self) -> usize {
        self.values.len()
    }

    pub fn root(&self) -> Option<usize> {
        (self.size() > 0).then_some(0)
    }

    /// Each parent with a child, the left one first.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize)> {
        let places = self.children.iter().flatten().enumerate();
        places.filter_map(|(place, &child)| Some((place / 2, child?)))
    }

    pub fn values_of(&self, nodes: &[usize]) -> Vec<i32> {
        nodes.iter().map(|&node| self.values[node]).collect()
    }

    /// A node's value and where it hangs, as in "5, the left child of 2".
    pub fn describe(&self, node: usize) -> String {
        let value = self.values[node];
        match self.edges().find(|&(_, child)| child == node) {
            Some((parent, _)) => {
                let side = if self.children[parent][0] == Some(node) { "left" } else { "right" };
                format!("{value}, the {side} child of {}", self.values[parent])
            }
            None => format!("{value}, the root"),
        }
    }

    /// The nodes of each level.
    pub fn levels(&self) -> Vec<Range<usize>> {
        let below = |level: &Range<usize>| {
            let width = self.children[level.clone()].iter().flatten().flatten().count();
            (width > 0).then_some(level.end..level.end + width)
        };
        std::iter::successors(self.root().map(|_| 0..1), below).collect()
    }

    /// The values of each level.
    pub fn rows(&self) -> Vec<Vec<i32>> {
        self.levels().into_iter().map(|level| self.values[level].to_vec()).collect()
    }

    /// The nodes in the order of a walk that goes left first.
    pub fn depth_first(&self, moment: Moment) -> Vec<usize> {
        let mut order = Vec::with_capacity(self.size());
        // Each node on the way down from the root, and how many of its sides are finished.
        let mut way: Vec<_> = self.root().map(|root| (root, 0)).into_iter().collect();
        while let Some((node, finished)) = way.pop() {
            if finished == moment as usize {
                order.push(node);
            }
            if let Some(child) = self.children[node].get(finished) {
                way.push((node, finished + 1));
                way.extend(child.map(|child| (child, 0)));
            }
        }
        order
    }

    pub fn mirrored(&self) -> Self {
        Self::grow(self.root(), |node| {
            let [left, right] = self.children[node];
            (self.values[node], [right, left])
        })
    }

    /// A node that is cut leaves its place to its child on `side`, or else to its other one.
    pub(crate) fn without(&self, cut: &Range<usize>, side: usize) -> Self {
        let heir = |mut place: Option<usize>| {
            while let Some(node) = place.filter(|node| cut.contains(node)) {
                place = self.children[node][side].or(self.children[node][1 - side]);
            }
            place
        };
        Self::grow(heir(self.root()), |node| (self.values[node], self.children[node].map(heir)))
    }

    /// With the values of `nodes` counting up in level order, which is the easiest to read.
    pub(crate) fn numbered(mut self, nodes: Range<usize>) -> Self {
        nodes.for_each(|node| self.values[node] = node as i32 % 100 + 1);
        self
    }

    /// The nodes to point at where an answer has `listed` in place of the first of the `unlisted`
    /// nodes: one that holds that value, if any does, and then the one that was due.
    pub fn blamed(&self, unlisted: &[usize], listed: Option<&i32>) -> Vec<usize> {
        let early = unlisted.iter().find(|&&node| Some(&self.values[node]) == listed);
        early.into_iter().chain(unlisted.first()).copied().collect()
    }

    /// The node that each of an answer's values stands for, or `usize::MAX` if none is left.
    /// Where values repeat, a node that comes earlier in the `right` order is taken first.
    pub fn nodes_behind(&self, answer: &[i32], right: &[usize]) -> Vec<usize> {
        let mut holders = HashMap::<i32, Vec<usize>>::new();
        for &node in right.iter().rev() {
            holders.entry(self.values[node]).or_default().push(node);
        }
        let take = |value| holders.get_mut(value).and_then(Vec::pop).unwrap_or(usize::MAX);
        answer.iter().map(take).collect()
    }
}
