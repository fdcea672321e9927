// expect: pass
//! Keeps the path and the finished courses in hash sets.

use std::collections::{HashMap, HashSet};

pub struct Solution;

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let mut needs: HashMap<i32, Vec<i32>> = HashMap::new();
        for pair in prerequisites {
            needs.entry(pair[0]).or_default().push(pair[1]);
        }
        let (mut path, mut safe) = (HashSet::new(), HashSet::new());
        (0..num_courses).all(|course| is_safe(&needs, &mut path, &mut safe, course))
    }
}

fn is_safe(
    needs: &HashMap<i32, Vec<i32>>,
    path: &mut HashSet<i32>,
    safe: &mut HashSet<i32>,
    course: i32,
) -> bool {
    if safe.contains(&course) {
        return true;
    }
    if !path.insert(course)
        || !needs.get(&course).into_iter().flatten().all(|&next| is_safe(needs, path, safe, next))
    {
        return false;
    }
    path.remove(&course);
    safe.insert(course)
}
