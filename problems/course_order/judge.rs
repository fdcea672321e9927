use kata_judge::prelude::*;
use kata_kinds::edge_list::{EdgeList, levels};
use kata_kinds::edges::Network;
use kata_kinds::edges::courses::{
    self, COURSES, END_SKIPPED, LISTED_EARLY, PARTIAL_ORDER, cycle_marks, is_possible,
};
use kata_kinds::edges::mistakes::*;

kata_judge::mistakes! {
    ORDER_REVERSED "order-reversed"
    "The list is right when read backwards. In [a, b] it is b that comes first; and a depth-first search finishes a course after all that its edges lead to."
}

pub fn exercise() -> Exercise<Network, Vec<i32>> {
    Exercise::new(COURSES, |it| solve(&it.list))
        .examples(&[
            ("lesson", "numCourses = 5, prerequisites = [[0,3],[4,3],[4,1],[2,0],[2,4]]"),
            ("chain", "numCourses = 3, prerequisites = [[0,2],[2,1]]"),
            ("no_prerequisites", "numCourses = 2, prerequisites = []"),
            ("short_cut", "numCourses = 3, prerequisites = [[1,0],[2,0],[1,2]]"),
            (
                "cycle_after_a_free_course",
                "numCourses = 4, prerequisites = [[1,0],[2,1],[3,2],[1,3]]",
            ),
            ("course_on_its_own", "numCourses = 3, prerequisites = [[0,1]]"),
        ])
        .checked_by(|it, order, right| check(it, order, right))
        .proof(|it, order| {
            cycle_marks(it)
                .unwrap_or_else(|| Marks::order(order.iter().map(|&course| course as usize)))
        })
        .shapes(courses::shapes())
        .target("O(V + E)")
        .accepts_polynomial(courses::cost_shapes())
        .mistakes(flawed_lists())
        .mistakes(courses::rows(|order: &Vec<i32>| !order.is_empty()))
        .mistakes([listed_early()])
}

fn solve(list: &EdgeList) -> Vec<i32> {
    let order = list.topological_order();
    if order.len() < list.node_count {
        return Vec::new();
    }
    order.into_iter().map(|course| course as i32).collect()
}

fn check(network: &Network, order: &[i32], right: &[i32]) -> Result<(), Flaw> {
    let (list, name) = (&network.list, |course| COURSES.name(network, course));
    match (order.is_empty(), right.is_empty()) {
        (true, true) => return Ok(()),
        (true, false) => {
            return Err(
                "It returned an empty list, but there is no cycle, so an order exists.".into()
            );
        }
        (false, true) => {
            let cycle = cycle_marks(network).unwrap_or_default().caption;
            return Err(format!("The list should be empty, as {cycle}.").into());
        }
        (false, false) => {}
    }
    let mut places = vec![None; list.node_count];
    for (place, &number) in order.iter().enumerate() {
        let course = number as usize;
        let Some(slot) = places.get_mut(course) else {
            let last = list.node_count - 1;
            return Err(
                format!("It lists {number}, which is not a course from 0 to {last}.").into()
            );
        };
        if slot.replace(place).is_some() {
            return Err(Flaw::at([course], format!("It lists course {} twice.", name(course))));
        }
    }
    if let Some(course) = places.iter().position(Option::is_none) {
        return Err(Flaw::at([course], format!("It leaves out course {}.", name(course))));
    }
    let broken = list.links.iter().filter(|link| places[link.from] >= places[link.to]);
    let Some((needed, course)) = broken.min_by_key(|link| places[link.to]).map(|link| link.ends())
    else {
        return Ok(());
    };
    let rule = format!("[{course},{needed}] says that {needed} comes first");
    Err(Flaw::at(
        [course, needed],
        format!("It lists course {} before course {}, but {rule}.", name(course), name(needed)),
    ))
}

fn is_right(list: &EdgeList, order: &[i32]) -> bool {
    check(&list.clone().into(), order, &solve(list)).is_ok()
}

fn left_out(network: &Network, order: &[i32]) -> Vec<usize> {
    (0..network.count()).filter(|&course| !order.contains(&(course as i32))).collect()
}

/// Mistakes that show in the list itself.
fn flawed_lists() -> Vec<Row<Network, Vec<i32>>> {
    let symptom = |mistake, fits: fn(&Network, &[i32]) -> bool| {
        Row::symptom(mistake, move |it, order: &Vec<i32>| fits(it, order))
    };
    vec![
        symptom(ORDER_REVERSED, |it, order| is_right(&it.list.reversed(), order)),
        symptom(PARTIAL_ORDER, |it, order| {
            !is_possible(&it.list) && !left_out(it, order).is_empty()
        }),
        symptom(LISTED_TWICE, |_, order| {
            (1..order.len()).any(|at| order[..at].contains(&order[at]))
        }).advice("A course is listed once for each way of getting to it. It should be listed at one moment only."),
        symptom(ONE_COMPONENT, |it, order| {
            let reached = |list: &EdgeList| levels(&list.graph(), &[0]).order.len();
            order.contains(&0)
                && [reached(&it.list), reached(&it.list.reversed())].contains(&order.len())
                && order.len() < it.count()
        }),
        symptom(END_SKIPPED, |it, order| left_out(it, order) == [0]),
        symptom(END_SKIPPED, |it, order| left_out(it, order) == [it.count() - 1]),
        symptom(EDGES_OVERWRITTEN, |it, order| is_right(&last_links_only(&it.list), order)),
        symptom(EDGES_OVERWRITTEN, |it, order| {
            is_right(&last_links_only(&it.list.reversed()).reversed(), order)
        }),
    ]
}

/// Every course is listed, but not in order, even where a short cut is all that is in the way.
fn listed_early() -> Row<Network, Vec<i32>> {
    let is_whole = |it: &Network, order: &Vec<i32>| {
        order.len() == it.count() && left_out(it, order).is_empty()
    };
    Row::symptom(LISTED_EARLY, is_whole).provided(|_, _, solution| {
        let short_cut = EdgeList::new(3, [(0, 1), (0, 2), (2, 1)]);
        let forms = [short_cut.listed_backwards(), short_cut];
        let mut forms = forms.into_iter().flat_map(|list| [list.numbered_backwards(), list]);
        forms.any(
            |list| matches!(solution.on(&list.into()), Ending::Wrong(order) if order.len() == 3),
        )
    })
}
