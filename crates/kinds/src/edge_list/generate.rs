//! Tiny, random and regular graphs. Read as undirected, each has every edge once.

use kata_judge::Rng;

use super::list::EdgeList;

/// The numbers below `count`, in a random order.
pub fn shuffled_labels(count: usize, rng: &mut Rng) -> Vec<usize> {
    let mut labels: Vec<_> = (0..count).collect();
    rng.shuffle(&mut labels);
    labels
}

impl EdgeList {
    /// With its nodes numbered and its links listed at random, and each node's new number.
    pub fn scrambled(&self, rng: &mut Rng) -> (Self, Vec<usize>) {
        let labels = shuffled_labels(self.node_count, rng);
        let mut list = self.relabelled(self.node_count, &|node| Some(labels[node]));
        rng.shuffle(&mut list.links);
        (list, labels)
    }

    /// `0 → 1 → 2 …`, in that order.
    pub fn chain(count: usize) -> Self {
        Self::new(count, (1..count).map(|node| (node - 1, node)))
    }

    /// A chain whose last node leads back to node 0.
    pub fn ring(count: usize) -> Self {
        Self::new(count, (0..count).map(|node| (node, (node + 1) % count)))
    }

    /// Node 0 leads to each of the others.
    pub fn star(count: usize) -> Self {
        Self::new(count, (1..count).map(|node| (0, node)))
    }

    /// Node 0, and then layers two nodes wide, each joined to the whole of the next. Every layer
    /// doubles the number of routes.
    pub fn ladder(count: usize) -> Self {
        let links = (1..count).flat_map(|to| {
            let last_before = (to - 1) / 2 * 2;
            (last_before.saturating_sub(1)..=last_before).map(move |from| (from, to))
        });
        Self::new(count, links)
    }

    /// A link for each ordered pair of nodes that `keep` accepts.
    pub fn pairs(count: usize, keep: fn(usize, usize) -> bool) -> Self {
        let all = (0..count).flat_map(|from| (0..count).map(move |to| (from, to)));
        Self::new(count, all.filter(|&(from, to)| keep(from, to)))
    }

    /// Every way to take each link up to `most` times.
    pub fn every_choice(&self, most: usize) -> Vec<Self> {
        let choose = |mut code: usize| {
            let mut links = Vec::new();
            for &link in &self.links {
                links.resize(links.len() + code % (most + 1), link);
                code /= most + 1;
            }
            Self { node_count: self.node_count, links }
        };
        (0..(most + 1).pow(self.links.len() as u32)).map(choose).collect()
    }

    /// Each node but 0 is led to by a lower one. The tree may be anything from a chain to a bush.
    pub fn random_tree(count: usize, rng: &mut Rng) -> Self {
        let reach = [1, 2, 4, count][rng.usize(..4)];
        Self::new(count, (1..count).map(|node| (rng.usize(node.saturating_sub(reach)..node), node)))
    }

    /// Of any density, with a tree for a backbone or without, with near links or far ones. It may
    /// have self-loops and repeats.
    pub fn random(count: usize, rng: &mut Rng) -> Self {
        let mut list = Self::random_tree(count, rng);
        if rng.u8(..3) == 0 {
            list.links.clear();
        }
        let most_extra = [count / 3, count, 2 * count, count * count.min(10) / 2][rng.usize(..4)];
        let span = [3, 6, count, count][rng.usize(..4)];
        for _ in 0..rng.usize(most_extra / 3..=most_extra) {
            let from = rng.usize(..count);
            let to = rng.usize(from.saturating_sub(span)..count.min(from + span + 1));
            list.links.push((from, to).into());
        }
        list
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ladder_joins_each_layer_to_the_next() {
        let lists = format!("{:?}", EdgeList::ladder(6).graph());
        assert_eq!(lists, "[[1, 2], [3, 4], [3, 4], [5], [5], []]");
    }
}
