//! Graphs whose nodes point at each other.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;

type Link = Rc<RefCell<Node>>;

/// A node that points at its neighbours.
///
/// It has no `==`, and `{:?}` prints only the neighbours' values, since the derived forms would
/// follow a cycle for ever. `clone` makes one new node, which points at the same neighbours.
///
/// ```
/// use kata_graph::Node;
///
/// let node = Node::from_lists(&[vec![2, 3], vec![1], vec![1]]).unwrap();
/// assert_eq!(format!("{:?}", node.borrow()), "Node { val: 1, neighbors: [2, 3] }");
/// ```
#[derive(Clone, Default)]
pub struct Node {
    pub val: i32,
    pub neighbors: Vec<Rc<RefCell<Node>>>,
}

impl Node {
    /// A node without neighbours.
    pub fn new(val: i32) -> Self {
        Self { val, neighbors: Vec::new() }
    }

    /// Builds the nodes 1 to n from the values of each one's neighbours, and returns node 1.
    ///
    /// # Panics
    /// If a neighbour has no list.
    #[track_caller]
    pub fn from_lists(lists: &[Vec<i32>]) -> Option<Rc<RefCell<Node>>> {
        link(lists).into_iter().next()
    }
}

impl fmt::Debug for Node {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let value = |next: &Link| match next.try_borrow() {
            Ok(next) => next.val.to_string(),
            Err(_) => "<borrowed>".into(),
        };
        let values: Vec<_> = self.neighbors.iter().map(value).collect();
        write!(f, "Node {{ val: {}, neighbors: [{}] }}", self.val, values.join(", "))
    }
}

#[track_caller]
fn link(lists: &[Vec<i32>]) -> Vec<Link> {
    let count = lists.len() as i32;
    if let Some(stray) = lists.iter().flatten().find(|val| !(1..=count).contains(val)) {
        panic!("there is no node {stray}: the nodes are 1 to {count}");
    }
    let nodes: Vec<_> = (1..=count).map(|val| Rc::new(RefCell::new(Node::new(val)))).collect();
    for (node, list) in nodes.iter().zip(lists) {
        let neighbors = list.iter().map(|&val| Rc::clone(&nodes[val as usize - 1]));
        node.borrow_mut().neighbors = neighbors.collect();
    }
    nodes
}

/// Every node that there is after a call, and the place of the one that it returned. The nodes
/// that were passed in come first. Each has its value and the places of its neighbours.
pub type Snapshot = (Vec<(i32, Vec<usize>)>, Option<usize>);

/// Calls `function` on node 1 of the graph of `lists`.
pub fn snapshot_after(lists: &[Vec<i32>], function: fn(Option<Link>) -> Option<Link>) -> Snapshot {
    let mut nodes = link(lists);
    let returned = function(nodes.first().cloned());
    let mut places: HashMap<_, _> = nodes.iter().map(Rc::as_ptr).zip(0..).collect();
    let mut place_of = |node: Link, nodes: &mut Vec<Link>| {
        *places.entry(Rc::as_ptr(&node)).or_insert_with(|| {
            nodes.push(node);
            nodes.len() - 1
        })
    };
    let returned = returned.map(|node| place_of(node, &mut nodes));
    let mut found = Vec::new();
    while let Some(node) = nodes.get(found.len()) {
        // Emptying each node breaks the cycles, so that the graph is freed.
        let Node { val, neighbors } = node.take();
        found.push((val, neighbors.into_iter().map(|next| place_of(next, &mut nodes)).collect()));
    }
    (found, returned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_node_prints_while_its_neighbour_is_held() {
        let nodes = link(&[vec![2, 3], vec![1], vec![1]]);
        let _held = nodes[1].borrow_mut();
        let text = format!("{:?}", nodes[0].borrow());
        assert_eq!(text, "Node { val: 1, neighbors: [<borrowed>, 3] }");
    }

    #[test]
    fn a_snapshot_tells_a_new_node_from_an_old_one_of_the_same_value() {
        let shallow = |node: Option<Link>| Some(Rc::new(RefCell::new(node?.borrow().clone())));
        let nodes = vec![(1, vec![1]), (2, vec![0]), (1, vec![1])];
        assert_eq!(snapshot_after(&[vec![2], vec![1]], shallow), (nodes, Some(2)));
    }
}
