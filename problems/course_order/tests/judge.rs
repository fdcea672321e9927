//! Tests the checker. No solution is called.

#[path = "../judge.rs"]
mod judge;

use rstest::rstest;

const FORK: &str = "numCourses = 3, prerequisites = [[1,0],[2,0]]";
const CYCLE: &str = "numCourses = 3, prerequisites = [[1,0],[0,1]]";

#[rstest]
#[case::one_order(FORK, &[0, 1, 2], None)]
#[case::another_order(FORK, &[0, 2, 1], None)]
#[case::no_order(CYCLE, &[], None)]
#[case::too_early(FORK, &[1, 0, 2], Some("course 1 before course 0"))]
#[case::left_out(FORK, &[0, 1], Some("leaves out course 2"))]
#[case::twice(FORK, &[0, 1, 2, 1], Some("course 1 twice"))]
#[case::negative(FORK, &[0, 1, -1], Some("-1, which is not a course"))]
#[case::too_high(FORK, &[0, 1, 3], Some("3, which is not a course"))]
#[case::gives_up(FORK, &[], Some("an order exists"))]
#[case::partial(CYCLE, &[2], Some("should be empty"))]
fn accepts_any_order_and_nothing_else(
    #[case] text: &str,
    #[case] order: &[i32],
    #[case] fault: Option<&str>,
) {
    let exercise = judge::exercise();
    match (exercise.check(&exercise.read(text).unwrap(), &order.to_vec()), fault) {
        (Err(flaw), Some(fault)) => assert!(flaw.message.contains(fault), "{}", flaw.message),
        (result, _) => assert_eq!(result.is_ok(), fault.is_none()),
    }
}
