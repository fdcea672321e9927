use kata_judge::prelude::*;
use kata_kinds::edges::courses::{self, COURSES, END_SKIPPED, cycle_marks, is_possible};
use kata_kinds::edges::{Edges, Network, check_by_proof};

kata_judge::mistakes! {
    SELF_LOOP_MISSED "self-loop-missed"
    "A course that needs itself is let through. It is a cycle too, of one course."
}

pub fn exercise() -> Exercise<Network, bool> {
    Exercise::new(Edges { allows_loops: true, ..COURSES }, |it| is_possible(&it.list))
        .examples(&[
            (
                "lesson",
                "numCourses = 7, prerequisites = [[1,0],[2,0],[3,1],[3,2],[1,4],[4,5],[6,5],[5,6]]",
            ),
            ("two_routes_meet", "numCourses = 4, prerequisites = [[1,0],[2,0],[3,1],[3,2]]"),
            ("ring_of_three", "numCourses = 3, prerequisites = [[1,0],[2,1],[0,2]]"),
            ("needs_itself", "numCourses = 2, prerequisites = [[1,1]]"),
            ("no_prerequisites", "numCourses = 2, prerequisites = []"),
        ])
        .checked_by(|it, answer, right| check_by_proof(answer, right, &|| proof(it)))
        .proof(|it, _| proof(it))
        .shapes(courses::shapes())
        .target("O(V + E)")
        .accepts_polynomial(courses::cost_shapes())
        .mistakes([Row::model(SELF_LOOP_MISSED, |it: &Network| is_possible(&it.list.simple()))])
        .mistakes([never_begins_at(|_| 0), never_begins_at(|it| it.count() - 1)])
        .mistakes(courses::rows(|&answer| answer))
}

fn proof(network: &Network) -> Marks {
    cycle_marks(network).unwrap_or_else(|| {
        let order = network.list.topological_order();
        let listed =
            words::abridged(order.len(), ", ", &|place| COURSES.name(network, order[place]));
        Marks {
            caption: format!("there is no cycle, so they can be taken in the order {listed}"),
            ..Marks::order(order)
        }
    })
}

/// Searches from all the other courses miss only a loop on this one.
fn never_begins_at(course: fn(&Network) -> usize) -> Row<Network, bool> {
    Row::model(END_SKIPPED, move |it: &Network| {
        is_possible(&it.list.filtered(&|link| link.ends() != (course(it), course(it))))
    })
}
