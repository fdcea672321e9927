// expect: pass
//! Joins squares, gentlest step first, until the two ends meet.

fn root(parent: &mut [usize], mut square: usize) -> usize {
    while parent[square] != square {
        parent[square] = parent[parent[square]];
        square = parent[square];
    }
    square
}

pub fn easiest_walk(altitudes: &[Vec<u32>]) -> u32 {
    let (flat, columns) = (altitudes.concat(), altitudes[0].len());
    let across = (1..flat.len()).filter(|at| at % columns > 0).map(|at| (at - 1, at));
    let down = (columns..flat.len()).map(|at| (at - columns, at));
    let mut steps: Vec<_> =
        across.chain(down).map(|(a, b)| (flat[a].abs_diff(flat[b]), a, b)).collect();
    steps.sort_unstable();
    let mut parent: Vec<_> = (0..flat.len()).collect();
    for (size, a, b) in steps {
        let (a, b) = (root(&mut parent, a), root(&mut parent, b));
        parent[a] = b;
        if root(&mut parent, 0) == root(&mut parent, flat.len() - 1) {
            return size;
        }
    }
    0
}
