// expect: wrong any-cycle-rejected
//! Refuses any feud between guests who are linked already.

pub fn can_seat(guests: usize, feuds: &[(usize, usize)]) -> bool {
    let mut parent: Vec<_> = (0..guests).collect();
    feuds.iter().all(|&(a, b)| {
        let (a, b) = (find(&mut parent, a), find(&mut parent, b));
        parent[a] = b;
        a != b
    })
}

fn find(parent: &mut [usize], mut node: usize) -> usize {
    while parent[node] != node {
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    node
}
