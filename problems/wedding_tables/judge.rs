use kata_judge::prelude::*;
use kata_kinds::adjacency::Query;
use kata_kinds::adjacency::colouring::{self, ANY_CYCLE, NO_TRAVERSAL};
use kata_kinds::adjacency::mistakes::REPEATED_EDGE;
use kata_kinds::board::mistakes::KEYS_COLLIDE;
use kata_kinds::edge_list::{EdgeList, levels};
use kata_kinds::edges::mistakes::*;
use kata_kinds::edges::shapes::star_and_odd_ring;
use kata_kinds::edges::{Argument, Edges, Network, check_by_proof, random};

const KIND: Edges = Edges {
    arguments: &[Argument::Count("guests"), Argument::List("feuds")],
    noun: "guest",
    takes_pairs: true,
    nodes: (1, 100_000),
    most_links: |_| 200_000,
    allows_repeats: true,
    generate: random::nearly_two_sided,
    ..Edges::UNDIRECTED
};

pub fn exercise() -> Exercise<Network, bool> {
    Exercise::new(KIND, |it| can_seat(&it.list))
        .examples(&[
            ("task", "guests = 4, feuds = [(0,1),(1,2),(0,3)]"),
            ("three_guests", "guests = 3, feuds = [(0,1),(0,2),(1,2)]"),
            ("five_guests", "guests = 5, feuds = [(0,1),(0,2),(1,3),(2,4)]"),
        ])
        .checked_by(|it, answer, right| check_by_proof(answer, right, &|| proof(it)))
        .proof(|it, _| proof(it))
        .shapes(shapes())
        .target("O(n + f)")
        .mistakes(rows())
}

fn can_seat(list: &EdgeList) -> bool {
    list.odd_cycle().is_none()
}

fn depths(list: &EdgeList) -> Vec<u32> {
    levels(&list.graph(), &Vec::from_iter(0..list.node_count)).distance
}

fn proof(network: &Network) -> Marks {
    let list = &network.list;
    if let Some(ring) = list.odd_cycle() {
        let caption =
            format!("two rivals in this ring would share a table: {}", KIND.walk(network, &ring));
        return Marks { caption, ..Marks::path(ring) };
    }
    let depths = depths(&list.both_ways());
    let table = |side| to_spots((0..list.node_count).filter(|&guest| depths[guest] % 2 == side));
    let first = table(0);
    let listed =
        words::abridged(first.len(), ", ", &|place| KIND.name(network, first[place] as usize));
    let caption = format!("it works with {listed} at one table and the rest at the other");
    let groups = vec![("one table".into(), first), ("the other".into(), table(1))];
    Marks { caption, groups, ..Marks::default() }
}

fn shapes() -> Vec<Shape<Network>> {
    vec![
        KIND.shape(
            "rows",
            "rows of two guests, each at odds with the whole of the next",
            512,
            |size, _| EdgeList::ladder(size),
        ),
        KIND.shape(
            "hub",
            "one guest at odds with all, and the last two with each other",
            66_000,
            |size, _| EdgeList::star(size).joined(&EdgeList::new(size, [(size - 2, size - 1)])),
        ),
        KIND.shape("last_hub", "the last guest at odds with all the others", 4096, |size, _| {
            EdgeList::star(size).numbered_backwards().reversed()
        }),
        KIND.scrambled_shape(
            "line",
            "a line of guests, each at odds with the next",
            4096,
            |size, _| EdgeList::chain(size),
        ),
        KIND.scrambled_shape(
            "ring",
            "a ring of guests, each at odds with the next",
            4096,
            |size, _| EdgeList { node_count: size, ..EdgeList::ring((size - 1) | 1) },
        ),
        KIND.shape(
            "couples",
            "many separate feuds, and then three guests all at odds",
            4096,
            |size, _| {
                EdgeList::chain(size - 3)
                    .filtered(&|feud| feud.from % 2 == 0)
                    .beside(&EdgeList::ring(3))
            },
        ),
        KIND.shape(
            "crowd",
            "a line of guests, each at odds with the next and with the third along",
            100_000,
            |size, _| {
                EdgeList::chain(size)
                    .joined(&EdgeList::new(size, (3..size).map(|guest| (guest, guest - 3))))
            },
        ),
        KIND.scrambled_shape(
            "random",
            "two families with feuds between them at random",
            4096,
            |size, rng| {
                EdgeList::new(
                    size,
                    (0..2 * size).map(|_| (rng.usize(..size / 2), rng.usize(size / 2..size))),
                )
            },
        ),
        KIND.shape(
            "hub_and_ring",
            "one guest at odds with many, and a ring of all the others",
            100_000,
            |size, _| star_and_odd_ring(size),
        ),
    ]
}

/// Goes down the list, and guesses wherever neither guest has a table.
fn by_feuds(list: &EdgeList) -> bool {
    let mut table: Vec<Option<bool>> = vec![None; list.node_count];
    list.links.iter().all(|feud| {
        let side = table[feud.from].or(table[feud.to].map(|side| !side)).unwrap_or(true);
        table[feud.from] = Some(side);
        *table[feud.to].get_or_insert(!side) != side
    })
}

/// The mistakes that need a list of edges, and then those of any two-colouring.
fn rows() -> Vec<Row<Network, bool>> {
    let model = |mistake, solve: fn(&EdgeList) -> bool| {
        Row::model(mistake, move |it: &Network| solve(&it.list))
    };
    let mut rows = vec![
        model(EDGES_ONE_WAY, |list| {
            let depths = depths(list);
            list.links.iter().all(|feud| depths[feud.from] % 2 != depths[feud.to] % 2)
        }),
        model(NO_TRAVERSAL, by_feuds).advice(
            "Guests are seated in the order of the list, with a guess wherever nothing is forced yet. Two guesses can clash, so follow one to all that it forces before you make the next.",
        ),
        model(ANY_CYCLE, |list| list.first_closing_link().is_none()),
        Row::trigger(REPEATED_EDGE, |it: &Network| it.changed_to(it.list.simple_undirected()))
            .advice("It fails only where a feud is listed twice. The second mention changes nothing."),
        // The first guest's feuds close no ring, and only a key can mix them up with the others.
        Row::symptom(KEYS_COLLIDE, |it: &Network, &answer| answer && it.count() > 100)
            .when(|it, _| it.list == star_and_odd_ring(it.count()))
            .gone_on(|it| it.changed_to(it.list.filtered(&|feud| feud.from > 0)))
            .advice(PACKED_KEY_ADVICE),
        Row::slow(EXPANDED_TWICE, |slow| slow.shape == "rows" && slow.explosive && slow.hoards),
        Row::slow(LINEAR_SCAN, |slow| slow.shape == "couples" && slow.measure == Measure::Steps),
    ];
    let converted = |row: Row<Query, bool>| {
        row.converted(
            |it: &Network| Query::undirected(&it.list),
            |it| it.links().simple_undirected().into(),
        )
    };
    rows.extend(colouring::rows().into_iter().filter_map(converted));
    rows
}
