//! Union-find, done right for checkers and with the usual slips for models of mistakes.

/// A way to get union-find wrong. A flawed one hangs the first of two nodes under the second, so
/// also try it with the two swapped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    /// `parent[a] = find(b)`: the node moves, and the rest of its group stays behind.
    LinksNodes,
    /// `find` returns the parent, which need not be the root.
    OneStepFind,
}

pub struct UnionFind {
    parent: Vec<usize>,
    slip: Option<Slip>,
}

impl UnionFind {
    pub fn new(count: usize) -> Self {
        Self { parent: (0..count).collect(), slip: None }
    }

    pub fn flawed(count: usize, slip: Slip) -> Self {
        Self { slip: Some(slip), ..Self::new(count) }
    }

    pub fn find(&mut self, mut node: usize) -> usize {
        if self.slip == Some(Slip::OneStepFind) {
            return self.parent[node];
        }
        while self.parent[node] != node {
            if self.slip.is_none() {
                self.parent[node] = self.parent[self.parent[node]];
            }
            node = self.parent[node];
        }
        node
    }

    /// Whether the two were apart until now.
    pub fn union(&mut self, a: usize, b: usize) -> bool {
        let (root_a, root_b) = (self.find(a), self.find(b));
        if root_a != root_b {
            self.parent[if self.slip == Some(Slip::LinksNodes) { a } else { root_a }] = root_b;
        }
        root_a != root_b
    }

    /// The nodes that share a root. Groups, and the nodes in each, are in ascending order.
    pub fn groups(&mut self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.parent.len()];
        for node in 0..self.parent.len() {
            groups[self.find(node)].push(node);
        }
        groups.retain(|group| !group.is_empty());
        groups.sort_unstable();
        groups
    }
}
