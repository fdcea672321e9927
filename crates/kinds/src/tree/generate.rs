//! Tiny, random and large trees. Values lie in `-most..=most`.

use kata_judge::Rng;

use super::flat::Tree;

/// Of the nodes below a node, how many go on its left. It is given their number, 1 or more.
pub type Split = fn(usize, &mut Rng) -> usize;

pub const LEFT_CHAIN: Split = |below, _| below;
pub const RIGHT_CHAIN: Split = |_, _| 0;
pub const ZIGZAG: Split = |below, _| below * (below % 2);
pub const COMB: Split = |below, _| below - 1;
pub const BUSHY: Split = |below, rng| rng.usize(..=below);
pub const BALANCED: Split = |below, _| below.div_ceil(2);
/// A winding spine with twigs on both sides.
const SPINDLY: Split = |below, rng| {
    let twig = rng.usize(..=below.min(3));
    if rng.bool() { twig } else { below - twig }
};

/// Every tree of `size` nodes, numbered in level order.
fn every_outline(size: usize) -> impl Iterator<Item = Tree> {
    // One bit for the root, and one for each place below a node.
    let outline = move |places: u32| {
        let items = (0..=2 * size).map(|place| (places >> place & 1 == 1).then_some(0));
        Some(Tree::from_level_order(items)).filter(|tree| tree.size() == size)
    };
    (0..2u32 << (2 * size))
        .filter(move |places| places.count_ones() as usize == size)
        .filter_map(outline)
        .map(move |tree| tree.numbered(0..size))
}

/// Every outline of up to six nodes. Those of up to three also get every choice of awkward values.
pub fn tiny(most: i32) -> Vec<Tree> {
    let mut trees = Vec::new();
    for size in 0..=6 {
        trees.extend(every_outline(size));
        let awkward: &[i32] = match size {
            1 | 2 => &[1, 0, -1, most, -most],
            3 => &[1, 0, -1],
            _ => continue,
        };
        for outline in every_outline(size) {
            let choices = awkward.len();
            trees.extend((0..choices.pow(size as u32)).map(|code| {
                let value = |node| awkward[code / choices.pow(node) % choices];
                Tree { values: (0..size as u32).map(value).collect(), ..outline.clone() }
            }));
        }
    }
    trees
}

pub fn shaped(size: usize, split: Split, most: i32, rng: &mut Rng) -> Tree {
    Tree::grow(subtree(size), |size| {
        let left = if size > 1 { split(size - 1, rng) } else { 0 };
        (rng.i32(-most..=most), [subtree(left), subtree(size - 1 - left)])
    })
}

/// Two winding chains below the root, so that even the deepest level has an order to get wrong.
pub fn two_arms(size: usize, most: i32, rng: &mut Rng) -> Tree {
    Tree::grow(subtree(size), |nodes| {
        let below = nodes - 1;
        let left = if nodes == size { below / 2 } else { below * rng.usize(..2) };
        (rng.i32(-most..=most), [subtree(left), subtree(below - left)])
    })
}

fn subtree(size: usize) -> Option<usize> {
    (size > 0).then_some(size)
}

pub fn random(size: usize, most: i32, rng: &mut Rng) -> Tree {
    let split = [BUSHY, BUSHY, BUSHY, SPINDLY, SPINDLY, BALANCED][rng.usize(..6)];
    let mut tree = shaped(size, split, [1, 9, most, most][rng.usize(..4)], rng);
    match rng.u8(..12) {
        0 => tree.values.fill(rng.i32(-most..=most)),
        1 => tree.values.fill_with(|| [most, most - 1, 1 - most, -most][rng.usize(..4)]),
        _ => {}
    }
    tree
}
