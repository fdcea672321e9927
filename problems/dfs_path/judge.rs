use kata_judge::prelude::*;
use kata_kinds::adjacency::{Query, route};

pub fn exercise() -> Exercise<Query, route::Path> {
    route::exercise(route::any)
        .checked_by(|input, path, _| route::any(input).check(path.as_deref()))
}
