use kata_judge::prelude::*;
use kata_kinds::edge_list::EdgeList;
use kata_kinds::edges::{Argument, Direction, Edges, Network};
use kata_kinds::mistakes::*;
use kata_kinds::paths::START_IS_TARGET;

kata_judge::mistakes! {
    ARROWS_CHAINED "arrows-chained"
    "A counter that is carried to another arrow follows that one too. A turn follows one arrow at most."
    ARROW_OPTIONAL "arrow-optional"
    "A counter that lands on an arrow is allowed to stay there. It has to follow the arrow, even backwards."
    DIE_OFF_BY_ONE "die-off-by-one"
    "The die has a face too many or too few. A roll is from 1 to 6, and `1..6` leaves out the 6."
    BACK_ARROWS_IGNORED "back-arrows-ignored"
    "Arrows that lead back are never followed. One can be the only way to a square from which a better arrow is in reach."
    LANDING_MARKED "landing-marked"
    "Landing on a square and ending a turn there are marked as one thing. With an arrow on that square they lead to different places."
    FURTHEST_FIRST "furthest-first"
    "Each turn takes the roll that gets furthest. A shorter one can bring a better arrow within reach."
}

const TRACKS: Edges = Edges {
    arguments: &[Argument::Count("squares"), Argument::List("arrows")],
    noun: "square",
    first: 1,
    direction: Direction::Forwards,
    tree_plus: None,
    ..Edges::LARGE_TREE
};

/// Gives the squares where a turn may end, from the table of arrows and where the roll lands.
type Carry = fn(&[usize], usize) -> [usize; 2];
const BY_THE_RULES: Carry = |arrows, landing| [arrows[landing]; 2];

pub fn exercise() -> Exercise<Network, Option<usize>> {
    Exercise::new(TRACKS, turns)
        .examples(&[
            ("task", "squares = 30, arrows = [(4,21),(24,9)]"),
            ("no_arrows", "squares = 12, arrows = []"),
            ("two_lifts", "squares = 40, arrows = [(3,15),(19,36)]"),
        ])
        .rule(check_arrows)
        .proof(|track, &given| match game(track, 6, BY_THE_RULES) {
            Some(rests) if Some(rests.len() - 1) == given => Marks {
                caption: format!("a luckiest game rests on {}", TRACKS.walk(track, &rests)),
                groups: vec![("a turn ends here".into(), to_spots(rests))],
                ..Marks::default()
            },
            _ => Marks::default(),
        })
        .target("O(n), for n squares")
        .explored(Network::count)
        .tiny(tiny)
        .random(random)
        .random_sizes(&[(16, 700), (30, 900), (70, 400), (400, 10)])
        .shapes(shapes())
        .mistakes(rows())
}

fn check_arrows(track: &Network) -> Result<(), String> {
    let (last, mut is_taken) = (track.count() - 1, vec![false; track.count()]);
    for link in &track.list.links {
        if link.from == 0 || link.from == last || std::mem::replace(&mut is_taken[link.from], true)
        {
            let square = link.from + 1;
            return Err(format!(
                "an arrow cannot begin on square {square}, which is the first, the last, or has one already"
            ));
        }
    }
    Ok(())
}

/// Where a counter that lands on each square is carried to.
fn table(track: &Network) -> Vec<usize> {
    let mut arrows = Vec::from_iter(0..track.count());
    track.list.links.iter().for_each(|link| arrows[link.from] = link.to);
    arrows
}

/// The squares on which the counter rests in a shortest game.
fn game(track: &Network, faces: usize, carry: Carry) -> Option<Vec<usize>> {
    let (arrows, last) = (table(track), track.count() - 1);
    let (mut before, mut order, mut is_landed) =
        (vec![None; last + 1], vec![0], vec![false; last + 1]);
    let mut at = 0;
    while *order.get(at)? != last {
        // Plain loops, since this is not optimised.
        let (square, mut landing) = (order[at], order[at]);
        while landing < last && landing < square + faces {
            landing += 1;
            if !std::mem::replace(&mut is_landed[landing], true) {
                for rest in carry(&arrows, landing) {
                    if rest > 0 && before[rest].is_none() {
                        before[rest] = Some(square);
                        order.push(rest);
                    }
                }
            }
        }
        at += 1;
    }
    let mut rests = Vec::from_iter(std::iter::successors(Some(last), |&square| before[square]));
    rests.reverse();
    Some(rests)
}

fn turns(track: &Network) -> Option<usize> {
    game(track, 6, BY_THE_RULES).map(|rests| rests.len() - 1)
}

/// `arrow` is given each square that may have one, and gives that square for none.
fn track(squares: usize, mut arrow: impl FnMut(usize) -> usize) -> Network {
    let arrows = (1..squares.saturating_sub(1)).map(|from| (from, arrow(from).min(squares - 1)));
    EdgeList::new(squares, arrows.filter(|(from, to)| from != to)).into()
}

/// Every track of up to fifteen squares with one arrow at most.
fn tiny() -> Vec<Network> {
    let of_length = |squares| {
        let arrows = (1..squares - 1).flat_map(move |from| (0..squares).map(move |to| (from, to)));
        let tracks = arrows
            .filter(|(from, to)| from != to)
            .map(move |arrow| EdgeList::new(squares, [arrow]).into());
        [track(squares, |square| square)].into_iter().chain(tracks)
    };
    (1..=15).flat_map(of_length).collect()
}

/// Few arrows or many, near or far, and often a stretch on which all lead back.
fn random(size: usize, rng: &mut Rng) -> Network {
    let (percent, reach) = ([10, 25, 50, 85][rng.usize(..4)], [8, 16, size][rng.usize(..3)]);
    let first = rng.usize(..2 * size);
    let stretch = first..first + rng.usize(5..=8);
    let mut track = track(size, |from| match stretch.contains(&from) {
        true => rng.usize(..from),
        false if rng.u8(..100) < percent => {
            rng.usize(from.saturating_sub(reach)..size.min(from + reach))
        }
        false => from,
    });
    rng.shuffle(&mut track.list.links);
    track
}

fn shapes() -> Vec<Shape<Network>> {
    vec![
        Shape::new(
            "blocked",
            "a track whose last squares all lead back to the first",
            3000,
            |size, _| track(size, |from| if from + 7 >= size { 0 } else { from }),
        ),
        Shape::new("crawl", "a track on which each turn gains one square", 3000, |size, _| {
            track(size, |from| from.saturating_sub(5))
        }),
        // Each arrow forwards is out of reach until the one before it has been followed back.
        Shape::new(
            "to_and_fro",
            "a track that has to be crossed again and again",
            6000,
            |size, _| {
                let (last, half) = (size - 1, size / 14);
                track(size, |from| match (from / 7, from % 7) {
                    (block, 1) if block < half => (2 * half - 1 - block) * 7,
                    (block, 1) if block == half => last,
                    (block, 1) if block < 2 * half => (2 * half - block) * 7,
                    _ => 0,
                })
            },
        ),
        Shape::new(
            "longest",
            "the longest track, on which each turn gains one square",
            100_000,
            |size, _| track(size, |from| from.saturating_sub(5)),
        ),
        Shape::new(
            "tangle",
            "a track with an arrow to anywhere on every third square",
            12_000,
            |size, rng| {
                let mut track =
                    track(
                        size,
                        |from| if from % 3 == 0 { rng.usize(..size - size / 8) } else { from },
                    );
                rng.shuffle(&mut track.list.links);
                track
            },
        ),
    ]
}

fn rows() -> Vec<Row<Network, Option<usize>>> {
    let model = |mistake, faces, carry: Carry| {
        Row::model(mistake, move |track| game(track, faces, carry).map(|rests| rests.len() - 1))
    };
    let too_many = |mistake| {
        Row::symptom(mistake, |track, &given: &Option<usize>| {
            turns(track).is_some() && (given.is_none() || given > turns(track))
        })
    };
    vec![
        Row::model(ONE_TOO_MANY, |track| turns(track).map(|turns| turns + 1)),
        Row::symptom(NUMBER_FOR_NONE, |track, &given: &Option<usize>| {
            turns(track).is_none() && given.is_some_and(|it| it == 0 || it >= i32::MAX as usize)
        }),
        Row::fails_where(START_IS_TARGET, |track: &Network| track.count() == 1),
        Row::model(EDGES_REVERSED, |track: &Network| turns(&track.with(track.list.reversed()))),
        model(DIE_OFF_BY_ONE, 5, BY_THE_RULES),
        model(DIE_OFF_BY_ONE, 7, BY_THE_RULES),
        model(ARROW_OPTIONAL, 6, |arrows, landing| [arrows[landing], landing]),
        model(ARROW_OPTIONAL, 6, |arrows, landing| [arrows[landing].max(landing); 2]),
        model(BACK_ARROWS_IGNORED, 6, |arrows, landing| {
            [if arrows[landing] < landing { 0 } else { arrows[landing] }; 2]
        }),
        model(ARROWS_CHAINED, 6, |arrows, landing| [arrows[arrows[landing]]; 2]),
        model(ARROWS_CHAINED, 6, |arrows, landing| {
            [(0..20).fold(landing, |square, _| arrows[square]); 2]
        }),
        Row::trigger(ARROWS_CHAINED, |track: &Network| {
            let arrows = table(track);
            Some(track.with(track.list.filtered(&|link| arrows[link.to] == link.to)))
        })
        .if_endless()
        .gone_on(|_| Some(track(20, |from| if (8..15).contains(&from) { 0 } else { from })))
        .rare(),
        Row::model(FURTHEST_FIRST, |track: &Network| {
            let (arrows, last) = (table(track), track.count() - 1);
            let furthest = |&square: &usize| arrows.iter().skip(square + 1).take(6).max().copied();
            std::iter::successors(Some(0), furthest)
                .take(last + 1)
                .position(|square| square == last)
        }),
        too_many(LANDING_MARKED).when(|track, _| {
            let arrows = table(track);
            track.list.links.iter().any(|link| arrows[link.to] != link.to)
        }),
        too_many(STACK_FOR_QUEUE).provided(|_, _, it| {
            it.passes(&track(40, |from| from))
                && it.fails(&track(40, |from| if from == 1 { 19 } else { from }))
        }),
        Row::slow(EXPANDED_TWICE, |it| it.explosive && it.hoards),
        Row::slow(UNMARKED_ON_BACKTRACK, |it| it.explosive),
        Row::slow(LINEAR_SCAN, |it| {
            it.measure == Measure::Steps && ["blocked", "crawl"].contains(&it.shape)
        }),
        Row::slow(REPEATED_SWEEPS, |it| it.measure == Measure::Steps && it.shape == "to_and_fro"),
        Row::slow(QUEUE_SHIFTED, |it| it.measure == Measure::Time),
    ]
}
