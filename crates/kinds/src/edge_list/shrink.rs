//! Simpler graphs, for shrinking a counterexample.

use kata_judge::shrink::{cuts, without};

use super::{EdgeList, Link};

impl EdgeList {
    /// Simpler lists, the boldest cuts first, and where the nodes `ends` went. No end is dropped.
    pub fn smaller(&self, ends: Vec<usize>) -> impl Iterator<Item = (Self, Vec<usize>)> + '_ {
        let count = self.node_count;
        let kept = ends.clone();
        let apply = move |list: &Self, count: usize, label: &dyn Fn(usize) -> Option<usize>| {
            let ends = kept.iter().map(|&end| label(end)).collect::<Option<_>>()?;
            (count > 0).then(|| (list.relabelled(count, label), ends))
        };
        // Only for the reader's sake: a search that starts at the first node.
        let renamed = ends.first().filter(|&&start| start != 0).and_then(|&start| {
            let swap = |node| if node == 0 || node == start { start - node } else { node };
            apply(self, count, &|node| Some(swap(node)))
        });
        let merge = apply.clone();
        let dropped = cuts(count).filter_map(move |cut| {
            let shift = |node| if node < cut.start { node } else { node - cut.len() };
            apply(self, count - cut.len(), &|node| (!cut.contains(&node)).then(|| shift(node)))
        });
        // Merging along a link shortens a route or a cycle that dropping a node would break.
        let joining = self.links.iter().filter(|link| link.from != link.to);
        let merged = joining.filter_map(move |&Link { from, to, .. }| {
            let others = self.filtered(&|link| ![(from, to), (to, from)].contains(&link.ends()));
            let shift = |node| node - usize::from(node > to);
            merge(&others, count - 1, &|node| Some(shift(if node == to { from } else { node })))
        });
        let thinner = cuts(self.links.len()).map(|cut| without(&self.links, cut));
        let sorted = (!self.links.is_sorted()).then(|| {
            let mut links = self.links.clone();
            links.sort_unstable();
            links
        });
        let relisted = thinner
            .chain(sorted)
            .map(move |links| (Self { node_count: count, links }, ends.clone()));
        dropped.chain(merged).chain(relisted).chain(renamed)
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
