use kata_judge::prelude::*;
use kata_kinds::adjacency::{Query, route};

pub fn exercise() -> Exercise<Query, route::Path> {
    route::exercise(route::shortest)
        .checked_by(|input, path, _| route::shortest(input).check(path.as_deref()))
}
