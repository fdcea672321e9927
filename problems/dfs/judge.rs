use kata_judge::prelude::*;
use kata_kinds::adjacency::{Query, traversal};

pub fn exercise() -> Exercise<Query, Vec<usize>> {
    // The comb is deep enough to overflow the stack of code that recurses only at forks.
    traversal::exercise(traversal::preorder, vec![traversal::comb(65_536)])
        .checked_by(|input, order, _| traversal::check_depth_first(input, order))
        .mistakes(traversal::depth_first_rows())
        .stack_mib(1)
}
