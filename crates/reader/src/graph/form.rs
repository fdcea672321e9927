/// What an exercise's own list holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rows {
    /// Each node's neighbours.
    Neighbours,
    /// `[from, to]`.
    Pairs,
    /// `[from, to, weight]`.
    Weighted,
    /// A 0 or a 1 for each pair of nodes.
    Matrix,
}

/// How an exercise takes a graph.
#[derive(Clone, Copy, Debug)]
pub struct GraphForm<'a> {
    /// What the exercise calls its list.
    pub names: &'a [&'a str],
    /// What that list, or one with no name, holds.
    pub rows: Rows,
    /// What it calls the number of nodes, if that is an argument.
    pub count_names: &'a [&'a str],
    /// The number of the first node: 0 or 1.
    pub first: usize,
    pub directed: bool,
    /// Whether a graph may have no nodes.
    pub may_be_empty: bool,
    /// A row is `[to, from]`, as a course and its prerequisite are.
    pub backwards: bool,
    /// What it calls a node.
    pub noun: &'a str,
    /// A small input, in backticks, for refusals to show.
    pub example: &'a str,
}

impl GraphForm<'static> {
    pub const NEIGHBOURS: Self = Self {
        names: &["graph"],
        rows: Rows::Neighbours,
        count_names: &[],
        first: 0,
        directed: true,
        may_be_empty: false,
        backwards: false,
        noun: "node",
        example: "`graph = [[1,2],[2],[]]`",
    };
    pub const PAIRS: Self = Self {
        names: &["edges"],
        rows: Rows::Pairs,
        count_names: &["n"],
        example: "`n = 3, edges = [[0,1],[1,2]]`",
        ..Self::NEIGHBOURS
    };
}

/// An edge between nodes that are counted from 0, however the text numbers or names them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrittenEdge {
    pub from: u32,
    pub to: u32,
    /// 1 where edges have no weights.
    pub weight: i32,
    /// Its offset in the text.
    pub at: u32,
}
