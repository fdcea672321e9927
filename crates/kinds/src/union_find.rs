//! Union-find, done right for checkers and with the usual slips for models of mistakes.

use kata_judge::Mistake;

use crate::mistakes::{FIND_STOPS_SHORT, UNION_SKIPS_ROOT};

/// A way to get union-find wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    /// `parent[a] = find(b)`: the node moves, and the rest of its group stays behind.
    LinksNodes,
    /// `parent[a] = b`, with neither root.
    LinksEnds,
    /// `find` returns the parent, which need not be the root.
    OneStepFind,
    /// `find` has an `if` for its `while`, and so returns the grandparent.
    TwoStepFind,
}

/// What decides which of two roots goes under the other.
#[derive(Clone, Copy, Default)]
enum Balance {
    #[default]
    Nothing,
    Rank,
    Size,
}

/// One way to write union-find. The choices decide which inputs show a slip.
#[derive(Clone, Copy, Default)]
pub struct Style {
    slip: Option<Slip>,
    balance: Balance,
    compresses: bool,
    /// Whether the second of two nodes goes under the first, and not the first under the second.
    keeps_first: bool,
}

impl Style {
    pub fn all(slip: Option<Slip>) -> [Self; 12] {
        std::array::from_fn(|index| {
            let balance = [Balance::Nothing, Balance::Rank, Balance::Size][index / 4];
            Self { slip, balance, compresses: index & 1 > 0, keeps_first: index & 2 > 0 }
        })
    }

    /// Every style that has a slip, with that slip's name.
    pub fn flawed() -> Vec<(Mistake, Self)> {
        let slips = [
            (UNION_SKIPS_ROOT, Slip::LinksNodes),
            (UNION_SKIPS_ROOT, Slip::LinksEnds),
            (FIND_STOPS_SHORT, Slip::OneStepFind),
            (FIND_STOPS_SHORT, Slip::TwoStepFind),
        ];
        slips
            .into_iter()
            .flat_map(|(name, slip)| Self::all(Some(slip)).map(|it| (name, it)))
            .collect()
    }
}

pub struct UnionFind {
    pub parent: Vec<usize>,
    /// A root's rank or size.
    weight: Vec<u32>,
    style: Style,
}

impl UnionFind {
    pub fn new(count: usize) -> Self {
        Self::styled(count, Style { balance: Balance::Size, compresses: true, ..Style::default() })
    }

    /// It hangs the first of two nodes under the second, so also try it with the two swapped.
    pub fn flawed(count: usize, slip: Slip) -> Self {
        Self::styled(count, Style { slip: Some(slip), ..Style::default() })
    }

    pub fn styled(count: usize, style: Style) -> Self {
        Self { parent: (0..count).collect(), weight: vec![1; count], style }
    }

    pub fn find(&mut self, mut node: usize) -> usize {
        let mut root = self.parent[node];
        match self.style.slip {
            Some(Slip::OneStepFind) => {}
            Some(Slip::TwoStepFind) => root = self.parent[root],
            _ => {
                while self.parent[root] != root {
                    root = self.parent[root];
                }
            }
        }
        while self.style.compresses && self.parent[node] != root {
            node = std::mem::replace(&mut self.parent[node], root);
        }
        root
    }

    /// Whether the two were apart until now.
    pub fn union(&mut self, a: usize, b: usize) -> bool {
        let (mut lower, mut upper) = ((a, self.find(a)), (b, self.find(b)));
        if lower.1 == upper.1 {
            return false;
        }
        let order = self.weight[lower.1].cmp(&self.weight[upper.1]);
        if order.is_gt() || order.is_eq() && self.style.keeps_first {
            std::mem::swap(&mut lower, &mut upper);
        }
        // A slip can count a group many times over.
        self.weight[upper.1] = self.weight[upper.1].saturating_add(match self.style.balance {
            Balance::Nothing => 0,
            Balance::Rank => order.is_eq().into(),
            Balance::Size => self.weight[lower.1],
        });
        match self.style.slip {
            Some(Slip::LinksNodes) => self.parent[lower.0] = upper.1,
            Some(Slip::LinksEnds) => self.parent[lower.0] = upper.0,
            _ => self.parent[lower.1] = upper.1,
        }
        true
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
