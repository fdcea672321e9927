use kata_judge::prelude::*;
use kata_kinds::mistakes::*;
use kata_kinds::union_find::{Style, UnionFind};
use kata_kinds::words::records::{self, MOST_CONTACTS, combined, sorted, spelt, ties};
use kata_kinds::words::{Spelling, Table, WordRows, graph_scene};

kata_judge::mistakes! {
    GROUPED_BY_NAME "grouped-by-name"
    "Records with the same name are taken for one customer. Two people can share a name; only a shared contact ties records together."
    GROUPS_NEVER_JOINED "groups-never-joined"
    "A record that shares contacts with two earlier groups joins one of them, and the two stay apart. It shows that they are one."
    CONTACTS_UNTIDY "contacts-untidy"
    "The customers are right, but their contacts are out of order or repeated. Sort what follows the name, and keep each once."
    NAME_MISPLACED "name-misplaced"
    "The contacts are grouped rightly, but a name is wrong, missing, repeated or among them. The customer's own name comes first, once, and is not sorted with the rest."
}

pub fn exercise() -> Exercise<Table, Table> {
    let kind = WordRows {
        names: &["records"],
        unit: "record",
        example: r#"`records = [["Ana","555-01"],["Ben","555-03"]]`"#,
        spelling: Spelling::Free,
        is_pairs: false,
        most_rows: 10_000,
        scene: |records| {
            let labels = records.iter().enumerate().map(|(at, it)| format!("{at} {}", it[0]));
            graph_scene(labels.collect(), &ties(records).simple(), false)
        },
        tiny: records::tiny,
        random: records::random,
        shorter: |_| Box::new(std::iter::empty()),
    };
    // `contacts` gets a record's place, and half the number of records.
    let shape = |name, about, size, contacts: fn(usize, usize) -> Vec<usize>| {
        Shape::new(name, about, size, move |size, _| {
            spelt(&Vec::from_iter((0..size).map(|at| contacts(at, size / 2))), 5)
        })
    };
    Exercise::new(kind, solve)
        .examples(&[
            ("task", "[[Ana, ana@web, 555-01], [Ben, 555-03], [Ana, 555-02, ana@web]]"),
            ("two_customers", "[[Raj, raj@web], [Eva, eva@web]]"),
            ("one_customer", "[[Mei, mei@web, 555-05], [Mei, 555-04, mei@web]]"),
        ])
        .rule(rule)
        .bound(|records| {
            !records.is_empty() && records.iter().all(|it| it.len() <= 1 + MOST_CONTACTS)
        })
        .checked_by(check)
        .proof(|records, _| {
            let customers = ties(records).components().into_iter().enumerate();
            let groups =
                customers.map(|(at, group)| (format!("customer {}", at + 1), to_spots(group)));
            Marks { groups: groups.collect(), ..Marks::default() }
        })
        .shapes([
            shape("strangers", "records that share nothing", 1000, |at, _| vec![at]),
            shape("regular", "records that all have one contact in common", 1500, |at, _| {
                vec![at + 1, 0]
            }),
            shape(
                "moving",
                "records that each share a contact with the one before",
                1500,
                |at, _| vec![at + 1, at],
            ),
            shape(
                "late_news",
                "separate records, and then others that show them to be one customer's",
                2000,
                |at, half| match at.checked_sub(half) {
                    None => vec![at],
                    Some(other) if other % 2 == 0 => vec![0, other],
                    Some(other) => vec![other, 0],
                },
            ),
            shape("full", "records with as many contacts as can be", 300, |at, _| {
                Vec::from_iter((0..MOST_CONTACTS).map(|place| at * 9 + at / 40 + place))
            }),
            Shape::new("shop", "a large shop's records, in random order", 10_000, |size, rng| {
                let record = |_| Vec::from_iter((0..2).map(|_| rng.usize(..size * 3 / 2)));
                spelt(&Vec::from_iter((0..size).map(record)), 5)
            }),
        ])
        .target("O(c log c), for c contacts in all")
        .mistakes(mistakes())
}

fn solve(records: &Table) -> Table {
    combined(records, &ties(records).components())
}

fn rule(records: &Table) -> Result<(), String> {
    if records.iter().any(Vec::is_empty) {
        return Err("a record has no name".into());
    }
    let mut names =
        ties(records).links.into_iter().map(|tie| (&records[tie.to][0], &records[tie.from][0]));
    match names.find(|(one, other)| one != other) {
        Some((one, other)) => {
            Err(format!("{one} and {other} share a contact, but a customer has one name"))
        }
        None => Ok(()),
    }
}

/// `right` is sorted.
fn check(_: &Table, answer: &Table, right: &Table) -> Result<(), Flaw> {
    let answer = sorted(answer.clone());
    let same = answer.iter().zip(right).take_while(|(one, other)| one == other).count();
    let missing = right.iter().find(|row| answer.binary_search(row).is_err());
    match (missing, answer.get(same), right.get(same)) {
        (_, None, None) => Ok(()),
        (Some(row), ..) => Err(format!("The customer {} is missing.", row.to_text()).into()),
        (_, Some(row), other) if other.is_none_or(|other| row < other) => {
            Err(format!("The record {} is one too many.", row.to_text()).into())
        }
        _ => Err(format!("One of the customers {} is missing.", right[same].to_text()).into()),
    }
}

/// A union-find of this style, after the ties of every record.
fn united(records: &Table, style: Style) -> UnionFind {
    let mut sets = UnionFind::styled(records.len(), style);
    for link in ties(records).links {
        sets.union(link.from, link.to);
    }
    sets
}

fn tidied(answer: &Table) -> Table {
    let named: Table = answer.iter().filter(|row| !row.is_empty()).cloned().collect();
    combined(&named, &Vec::from_iter((0..named.len()).map(|row| vec![row])))
}

fn mistakes() -> Vec<Row<Table, Table>> {
    let mut rows = vec![
        Row::slow(LINEAR_SCAN, |slow| slow.shape == "strangers" && slow.measure == Measure::Steps)
            .advice("Each record or contact is held against all the others. A map from a contact to the first record that had it finds what is shared at once."),
        Row::symptom(CONTACTS_UNTIDY, |records, answer| tidied(answer) == solve(records)),
        Row::symptom(NAME_MISPLACED, |records: &Table, answer: &Table| {
            let is_contact = |word: &&String| records.iter().all(|record| record[0] != **word);
            let contacts = |table: &Table| {
                sorted(table.iter().map(|row| row.iter().filter(is_contact).cloned().collect()).collect())
            };
            contacts(answer) == contacts(&solve(records))
        }),
        Row::symptom(LONE_NODE, |records, answer: &Table| {
            sorted(answer.clone()).into_iter().eq(solve(records).into_iter().filter(|row| row.len() > 1))
        }).advice("A record with no contact is lost. It is a customer too, so take the customers from the records and not from the contacts."),
        Row::symptom(GROUPED_BY_NAME, |records: &Table, answer: &Table| {
sorted(answer.clone()) == grouped_by(records, &|record| &records[record][0])
        }),
    ];
    rows.extend(Style::flawed().into_iter().map(|(mistake, style)| {
        Row::symptom(mistake, move |records, answer: &Table| {
            sorted(answer.clone()) == combined(records, &united(records, style).groups())
        })
    }));
    rows.extend(Style::all(None).map(|style| {
        Row::symptom(FIND_STOPS_SHORT, move |records, answer: &Table| {
            let parents = united(records, style).parent;
            sorted(answer.clone()) == grouped_by(records, &|record| parents[record])
        })
    }));
    // A shared contact that comes first in one record and last in the other, and the reverse.
    let (late, early): (Contacts, Contacts) = (&[&[0, 2], &[1, 0]], &[&[1, 0], &[0, 2]]);
    let bridge: Contacts = &[&[0], &[1], &[0, 1]];
    let one_way = "Two records that share a contact are tied in one order, and not in the other. A tie works both ways, wherever the contact stands in each record.";
    rows.extend([
        splits(NEIGHBOURS_SKIPPED, vec![&[&[0, 1], &[0, 2]]], vec![late, early])
            .advice("Records are tied only where they begin with the same contact. Every contact of a record has to be looked up, and noted."),
        splits(EDGES_ONE_WAY, vec![early], vec![late]).advice(one_way),
        splits(EDGES_ONE_WAY, vec![late], vec![early]).advice(one_way),
        splits(GROUPS_NEVER_JOINED, vec![late, early], vec![bridge]),
    ]);
    rows
}

/// The numbered contacts of each record.
type Contacts = &'static [&'static [usize]];

/// It returns too many customers, and does so on the `wrong` records but not on the `right` ones.
fn splits(mistake: Mistake, right: Vec<Contacts>, wrong: Vec<Contacts>) -> Row<Table, Table> {
    let is_split = |records: &Table, answer: &Table| answer.len() > solve(records).len();
    let table =
        |contacts: &Contacts| spelt(&Vec::from_iter(contacts.iter().map(|it| it.to_vec())), 1);
    Row::symptom(mistake, is_split).provided(move |_, _, solution| {
        right.iter().all(|it| solution.passes(&table(it)))
            && wrong.iter().all(|it| solution.fails(&table(it)))
    })
}

/// One record for each value of `key`.
fn grouped_by<K: Ord>(records: &Table, key: &dyn Fn(usize) -> K) -> Table {
    let mut places = Vec::from_iter(0..records.len());
    places.sort_by_key(|&at| key(at));
    let groups = places.chunk_by(|&one, &other| key(one) == key(other));
    combined(records, &Vec::from_iter(groups.map(<[usize]>::to_vec)))
}
