//! Simpler graphs, for shrinking a counterexample.

use kata_judge::shrink::{cuts, without};

use super::list::EdgeList;
use crate::union_find::UnionFind;

/// A simpler list, and where the nodes that must be kept went.
type Smaller = (EdgeList, Vec<usize>);

impl EdgeList {
    /// Simpler lists, the boldest cuts first, and where the nodes `ends` went. No end is dropped.
    pub fn smaller(&self, ends: Vec<usize>) -> impl Iterator<Item = Smaller> + '_ {
        let (count, kept) = (self.node_count, ends.clone());
        let apply = move |count: usize, label: &dyn Fn(usize) -> Option<usize>| {
            let ends = kept.iter().map(|&end| label(end)).collect::<Option<_>>()?;
            (count > 0).then(|| (self.relabelled(count, label), ends))
        };
        // Only for the reader's sake: a search that starts at the first node.
        let renamed = ends.first().filter(|&&start| start != 0).and_then(|&start| {
            let swap = |node| if node == 0 || node == start { start - node } else { node };
            apply(count, &|node| Some(swap(node)))
        });
        let dropped = cuts(count).filter_map(move |cut| {
            let shift = |node| if node < cut.start { node } else { node - cut.len() };
            apply(count - cut.len(), &|node| (!cut.contains(&node)).then(|| shift(node)))
        });
        let merged = self.merged(ends.clone());
        let thinner = cuts(self.links.len()).map(|cut| without(&self.links, cut));
        let sorted = (!self.links.is_sorted()).then(|| self.sorted().links);
        let relisted = thinner
            .chain(sorted)
            .map(move |links| (Self { node_count: count, links }, ends.clone()));
        dropped.chain(merged).chain(relisted).chain(renamed)
    }

    /// Lists in which the two ends of some links have become one node. That shortens a route or a
    /// cycle that dropping a node would break, and leaves a tree a tree.
    pub fn merged(&self, ends: Vec<usize>) -> impl Iterator<Item = Smaller> + '_ {
        cuts(self.links.len()).filter_map(move |cut| {
            let mut sets = UnionFind::new(self.node_count);
            for link in &self.links[cut] {
                sets.union(link.from, link.to);
            }
            let groups = sets.groups();
            let mut labels = vec![0; self.node_count];
            for (label, group) in groups.iter().enumerate() {
                group.iter().for_each(|&node| labels[node] = label);
            }
            let kept = self.filtered(&|it| it.from == it.to || labels[it.from] != labels[it.to]);
            let list = kept.relabelled(groups.len(), &|node| Some(labels[node]));
            let ends = ends.iter().map(|&end| labels[end]).collect();
            (groups.len() < self.node_count).then_some((list, ends))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ring_shrinks_to_a_shorter_ring() {
        assert!(EdgeList::ring(3).smaller(Vec::new()).any(|(list, _)| list == EdgeList::ring(2)));
    }

    #[test]
    fn an_end_follows_its_node() {
        let list = EdgeList::new(3, [(2, 1, 7)]);
        let kept: Vec<_> =
            list.smaller(vec![2]).filter(|(list, _)| !list.links.is_empty()).collect();
        assert!(kept.contains(&(EdgeList::new(2, [(1, 0, 7)]), vec![1])));
        assert!(kept.iter().all(|(list, ends)| list.links[0].from == ends[0]));
    }
}
