// expect: slow
//! Neither balances nor compresses its union-find.

pub fn can_seat(guests: usize, feuds: &[(usize, usize)]) -> bool {
    let mut parent: Vec<_> = (0..2 * guests).collect();
    for &(a, b) in feuds {
        for (a, b) in [(a, b + guests), (b, a + guests)] {
            let (a, b) = (find(&parent, a), find(&parent, b));
            parent[a] = b;
        }
    }
    (0..guests).all(|guest| find(&parent, guest) != find(&parent, guest + guests))
}

fn find(parent: &[usize], mut node: usize) -> usize {
    while parent[node] != node {
        node = parent[node];
    }
    node
}
