use kata_judge::prelude::*;
use kata_kinds::adjacency::{Query, traversal};

pub fn exercise() -> Exercise<Query, Vec<usize>> {
    traversal::exercise(|input| input.levels().order, Vec::new())
        .checked_by(|input, order, _| traversal::check_breadth_first(input, order))
        .mistakes(traversal::breadth_first_rows())
}
