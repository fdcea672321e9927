//! Facts about a list that is a tree, directions aside.

use super::list::EdgeList;
use super::search::levels;

impl EdgeList {
    /// The links that point from nearer `root` to farther from it.
    pub fn leading_away_from(&self, root: usize) -> Self {
        let depth = levels(&self.both_ways().graph(), &[root]).distance;
        self.filtered(&|link| depth[link.from] < depth[link.to])
    }

    /// A node that is farthest from any other is an end of a longest path.
    pub fn longest_path(&self) -> Vec<usize> {
        let (graph, last) = (self.both_ways().graph(), self.node_count - 1);
        let from_end = levels(&graph, &[levels(&graph, &[0]).order[last]]);
        from_end.path_to(from_end.order[last])
    }
}
