use kata_judge::prelude::*;
use kata_judge::shrink::{cuts, without};
use kata_kinds::mistakes::*;
use kata_kinds::paths::{ENDPOINT_MISSING, PATH_BACKWARDS};
use kata_kinds::words::trips::{self, Flights, tickets_for};
use kata_kinds::words::{Spelling, Table, WordRows, graph_scene};

kata_judge::mistakes! {
    DEAD_END_TAKEN "dead-end-taken"
    "The trip stops at an airport with no way on, while tickets are left. Getting stuck is no failure: it shows which airport comes last."
    LISTED_ON_ARRIVAL "listed-on-arrival"
    "Airports are listed as the search arrives, so the list jumps after a dead end. List one when it has no ticket left, and reverse the list."
    NOT_SMALLEST "not-smallest-first"
    "The trip uses every ticket, but is not the first in dictionary order. Check that destinations are sorted by their whole code, and which end you take from."
    TICKETS_MERGED "equal-tickets-merged"
    "Two equal tickets count as one. A set, or a mark on the pair of airports, cannot tell them apart."
    AIRPORTS_MARKED "airports-marked"
    "No airport is visited twice. Here it is each ticket that is used once, and an airport may come up many times."
}

type Trip = Vec<String>;

pub fn exercise() -> Exercise<Table, Trip> {
    let kind = WordRows {
        names: &["tickets"],
        unit: "ticket",
        example: r#"`tickets = [["JFK","OSL"],["OSL","ROM"]]`"#,
        spelling: Spelling::Capitals,
        is_pairs: true,
        most_rows: 300,
        scene: |tickets| {
            let Flights { airports, list } = Flights::of(tickets);
            Scene { starts: vec![0], ..graph_scene(airports.labels(), &list, true) }
        },
        tiny: trips::tiny,
        random: |size, rng| trips::tour(size, rng.usize(2..=size + 2), rng),
        shorter: |tickets| {
            let trip = solve(tickets);
            let skip = move |cut: std::ops::Range<_>| without(&trip, cut.start + 1..cut.end + 1);
            Box::new(cuts(tickets.len()).map(skip).map(|trip| tickets_for(&trip)))
        },
    };
    let tour = |name, about, size, airports: fn(usize) -> usize| {
        Shape::new(name, about, size, move |size, rng| trips::tour(size, airports(size), rng))
    };
    let hub = "round trips from one airport";
    Exercise::new(kind, solve)
        .examples(&[
            ("lesson", "[[JFK,OSL],[AMS,BER],[ROM,JFK],[JFK,AMS],[OSL,ROM]]"),
            ("one_ticket", "[[JFK,LIM]]"),
            ("two_round_trips", "[[JFK,SYD],[SYD,JFK],[JFK,BOS],[BOS,JFK]]"),
            ("same_ticket_twice", "[[JFK,DEL],[DEL,JFK],[JFK,DEL]]"),
            ("way_out_comes_last", "[[JFK,AMS],[JFK,OSL],[OSL,JFK],[OSL,ROM],[ROM,OSL]]"),
        ])
        .rule(rule)
        .bound(|tickets| !tickets.is_empty())
        .checked_by(check)
        .proof(|tickets, _| {
            let (flights, trip) = (Flights::of(tickets), solve(tickets));
            let caption = format!(
                "the first trip: {}",
                words::abridged(trip.len(), " → ", &|at| trip[at].clone())
            );
            Marks {
                caption,
                ..Marks::path(trip.iter().filter_map(|code| flights.airports.find(code)))
            }
        })
        .shapes([
            Shape::new(
                "trap",
                "a smallest first flight that leads to many round trips and no way back",
                60,
                trips::trap,
            ),
            tour("shuttle", "flights to and fro between two airports", 300, |_| 2),
            Shape::new("hub", hub, 300, trips::hub),
            Shape::new("chain", "one long trip that never comes back", 300, trips::chain),
            tour("tour", "a random trip round a few dozen airports", 300, |size| size / 8 + 2),
        ])
        .target("O(E log E)")
        .accepts_polynomial([
            tour("world_tour", "a random trip round many airports", 2048, |size| size / 4 + 2),
            Shape::new("large_hub", hub, 2048, trips::hub),
        ])
        .mistakes(mistakes())
}

fn solve(tickets: &Table) -> Trip {
    Flights::of(tickets).walk().on_leaving
}

fn rule(tickets: &Table) -> Result<(), String> {
    if let Some(code) = tickets.iter().flatten().find(|code| code.len() != 3) {
        Err(format!("`{code:.30}` is not a code of three letters"))
    } else if let Some(ticket) = tickets.iter().find(|ticket| ticket[0] == ticket[1]) {
        Err(format!("a ticket leads from {} to itself", ticket[0]))
    } else if !Flights::of(tickets).has_trip() {
        Err("no trip from JFK uses every ticket".into())
    } else {
        Ok(())
    }
}

/// The tickets that `trip` leaves unused, or else the first airport that no ticket gets it to.
fn fly(tickets: &Table, trip: &Trip) -> Result<Table, usize> {
    let mut unused = tickets.clone();
    if trip.first().is_none_or(|first| first != "JFK") {
        return Err(0);
    }
    for (index, flight) in trip.windows(2).enumerate() {
        unused.remove(unused.iter().position(|ticket| ticket == flight).ok_or(index + 1)?);
    }
    Ok(unused)
}

fn check(tickets: &Table, trip: &Trip, right: &Trip) -> Result<(), Flaw> {
    if trip == right {
        return Ok(());
    }
    let airports = Flights::of(tickets).airports;
    let blame = |codes: &[&String], message: String| {
        Err(Flaw::at(Vec::from_iter(codes.iter().filter_map(|code| airports.find(code))), message))
    };
    match fly(tickets, trip).as_deref() {
        Err(0) => Err("The trip does not start at JFK.".into()),
        Err(&at) => {
            let (from, to) = (&trip[at - 1], &trip[at]);
            blame(
                &[to, from],
                format!("Flight {at} goes from {from} to {to:.30}, and no ticket is left for it."),
            )
        }
        Ok(unused @ [ticket, ..]) => {
            let (last, count) = (&trip[trip.len() - 1], words::count(unused.len(), "ticket"));
            blame(
                &[last],
                format!(
                    "The trip ends at {last} with {count} unused, such as {} → {}.",
                    ticket[0], ticket[1]
                ),
            )
        }
        Ok([]) => {
            let at = trip.iter().zip(right).take_while(|(one, other)| one == other).count();
            let (from, to, better) = (&trip[at - 1], &trip[at], &right[at]);
            blame(
                &[to, from],
                format!(
                    "Flight {at} goes from {from} to {to}, but a trip that goes to {better} uses every ticket too, and comes first."
                ),
            )
        }
    }
}

/// The trip of a search that takes an airport's whole list of tickets as it first arrives.
fn with_lists_taken(airport: &str, tickets: &mut Table) -> Trip {
    let mut leaving = Table::from_iter(tickets.extract_if(.., |ticket| ticket[0] == airport));
    leaving.sort_unstable();
    let parts = Vec::from_iter(leaving.iter().map(|ticket| with_lists_taken(&ticket[1], tickets)));
    [airport.into()].into_iter().chain(parts.into_iter().rev().flatten()).collect()
}

fn mistakes() -> Vec<Row<Table, Trip>> {
    let flying = |trip: &str| tickets_for(&Vec::from_iter(trip.split(' ').map(String::from)));
    let round_trip = move || flying("JFK AMS JFK");
    let backwards = |tickets: &Table| {
        Table::from_iter(tickets.iter().map(|it| vec![it[1].clone(), it[0].clone()]))
    };
    let distinct =
        |tickets: &Table| Table::from_iter(std::collections::BTreeSet::from_iter(tickets.clone()));
    let has_repeat = |trip: &Trip| (1..trip.len()).any(|at| trip[..at].contains(&trip[at]));
    vec![
        Row::slow(UNMARKED_ON_BACKTRACK, |slow| slow.explosive && slow.shape == "trap")
            .advice("Flights are undone and tried again in every order, though each order ends at the same dead end. Where you get stuck is the end of the trip, so nothing needs undoing."),
        Row::model(PATH_BACKWARDS, |tickets| solve(tickets).into_iter().rev().collect())
            .advice("The trip is backwards. The first airport to run out of tickets is the last of the trip."),
        Row::model(ENDPOINT_MISSING, |tickets| solve(tickets)[1..].to_vec())
            .advice("JFK is missing from the front. A trip has one more airport than it has tickets."),
        Row::model(ENDPOINT_MISSING, |tickets: &Table| solve(tickets)[..tickets.len()].to_vec())
            .advice("The last airport is missing. It belongs in the trip even if no ticket leaves it."),
        Row::model(LISTED_ON_ARRIVAL, |tickets| Flights::of(tickets).walk().on_arrival),
        Row::model(TICKETS_MERGED, move |tickets| solve(&distinct(tickets))),
        Row::model(EDGES_REVERSED, move |tickets| solve(&backwards(tickets))),
        Row::model(EDGES_TWO_WAY, move |tickets| solve(&[backwards(tickets), tickets.clone()].concat())),
        Row::model(AIRPORTS_MARKED, |tickets: &Table| with_lists_taken("JFK", &mut tickets.clone()))
            .advice("An airport's tickets are all taken away at the first visit, so a later visit finds none. Take them one at a time."),
        Row::symptom(EDGES_OVERWRITTEN, |tickets: &Table, trip: &Trip| {
            let flights = tickets_for(trip);
            let leaves_once = |at: usize| flights[..at].iter().all(|it| it[0] != flights[at][0]);
            flights.len() < tickets.len() && (0..flights.len()).all(leaves_once)
        }).provided(move |_, _, it| it.passes(&round_trip()) && it.fails(&flying("JFK AMS JFK OSL"))),
        Row::ending(NEVER_MARKED, |_, ending| matches!(ending, Ending::Endless { .. }))
            .provided(move |_, _, solution| solution.never_ends(&round_trip()))
            .advice("The trip never ends, even on two tickets. Is a ticket taken away before the search goes on from where it leads?"),
        Row::symptom(AIRPORTS_MARKED, move |tickets, trip: &Trip| {
            has_repeat(&solve(tickets)) && trip.len() > 1 && !has_repeat(trip)
        }).provided(move |_, _, solution| solution.fails(&round_trip())),
        Row::symptom(NOT_SMALLEST, |tickets, trip| fly(tickets, trip).is_ok_and(|left| left.is_empty())),
        Row::symptom(DEAD_END_TAKEN, |tickets, trip: &Trip| {
            fly(tickets, trip).is_ok_and(|left| left.iter().all(|it| trip.last() != it.first()))
        }),
        Row::symptom(START_IGNORED, |tickets: &Table, trip: &Trip| {
            trip.first() == tickets[0].first() && tickets[0][0] != "JFK"
        }).advice("The trip starts where the first ticket does. It has to start at JFK."),
    ]
}
