// expect: pass
//! Joins each guest to the opposite of each rival.

pub fn can_seat(guests: usize, feuds: &[(usize, usize)]) -> bool {
    let mut parent: Vec<_> = (0..2 * guests).collect();
    for &(a, b) in feuds {
        for (a, b) in [(a, b + guests), (b, a + guests)] {
            let (a, b) = (find(&mut parent, a), find(&mut parent, b));
            parent[a] = b;
        }
    }
    (0..guests).all(|guest| find(&mut parent, guest) != find(&mut parent, guest + guests))
}

fn find(parent: &mut [usize], mut node: usize) -> usize {
    while parent[node] != node {
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    node
}
