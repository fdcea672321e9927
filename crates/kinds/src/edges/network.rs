//! One input of the kind.

use kata_judge::{Answer, Flaw, Marks, Rng};

use crate::edge_list::EdgeList;

/// What a task has no use for stays 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub list: EdgeList,
    pub start: usize,
    pub goal: usize,
    pub limit: usize,
    /// Empty, unless a learner's own input named the nodes.
    pub names: Vec<String>,
}

impl From<EdgeList> for Network {
    fn from(list: EdgeList) -> Self {
        Self { list, start: 0, goal: 0, limit: 0, names: Vec::new() }
    }
}

impl Network {
    /// From the first node to the last, by any number of others.
    pub fn across(list: EdgeList) -> Self {
        let last = list.node_count - 1;
        Self { goal: last, limit: last, ..list.into() }
    }

    pub fn count(&self) -> usize {
        self.list.node_count
    }

    /// The same question about other edges.
    pub fn with(&self, list: EdgeList) -> Self {
        Self { list, names: Vec::new(), ..*self }
    }

    /// As [`with`](Self::with), or `None` if that changes nothing.
    pub fn changed_to(&self, list: EdgeList) -> Option<Self> {
        (list != self.list).then(|| self.with(list))
    }

    /// With each node under its number in `labels`.
    pub fn renumbered(&self, labels: &[usize]) -> Self {
        let list = self.list.relabelled(self.count(), &|node| Some(labels[node]));
        Self { start: labels[self.start], goal: labels[self.goal], ..self.with(list) }
    }

    pub fn numbered_backwards(&self) -> Self {
        self.renumbered(&Vec::from_iter((0..self.count()).rev()))
    }

    /// With its nodes numbered and its links listed at random.
    pub fn scrambled(&self, rng: &mut Rng) -> Self {
        let (list, labels) = self.list.scrambled(rng);
        Self { start: labels[self.start], goal: labels[self.goal], ..self.with(list) }
    }
}

/// Refuses any answer but the right one, and gives the caption of its proof as the reason.
pub fn check_by_proof<A: Answer + PartialEq>(
    answer: &A,
    right: &A,
    proof: &dyn Fn() -> Marks,
) -> Result<(), Flaw> {
    if answer == right {
        return Ok(());
    }
    Err(format!("It returned {}, but {}.", answer.text(), proof().caption).into())
}
