use kata_judge::prelude::*;
use kata_kinds::edge_list::{EdgeList, levels};
use kata_kinds::mistakes::*;
use kata_kinds::paths::START_IS_TARGET;
use kata_kinds::words::market::{Market, Markets, Rates};

kata_judge::mistakes! {
    UNKNOWN_PRICED "unknown-good-priced"
    "A good that is in no offer is said to be worth 1.0 of itself. Check that both goods are known before you check that they are the same."
    GROUPS_MIXED "groups-mixed"
    "Two goods get a rate though no trades join them. Their prices are in different units, so remember which group each belongs to."
    RATE_NOT_INVERTED "rate-not-inverted"
    "An offer has the same rate in both directions. If one a is worth 2 b, how many a is one b worth?"
    RATES_MISCOMBINED "rates-miscombined"
    "The right goods are tied together, but their rates are combined wrongly. Rates multiply along a run of trades. In union-find, a link between roots needs the offer's rate and each good's rate to its root."
    QUESTIONS_INTERFERE "questions-interfere"
    "A question is answered rightly alone, and wrongly after another. What does the first leave behind: a set of seen goods, or a new parent with an old rate?"
    RATE_ROUNDED "rate-rounded"
    "The rates are close, but not to one part in a million. Keep them as `f64` throughout, and do not round."
}

pub fn exercise() -> Exercise<Market, Rates> {
    let shape = |name, about, size, offers: fn(usize, &mut Rng) -> EdgeList| {
        Shape::new(name, about, size, move |size, rng| {
            Market::priced(&offers(size / 2, rng), size / 2, 1_000_000, rng)
        })
    };
    Exercise::new(Markets { most_each: 10_000 }, Market::rates)
        .examples(&[
            (
                "task",
                "[(wool, salt, 2), (salt, fish, 4)], [(wool, fish), (fish, salt), (wool, gold)]",
            ),
            ("one_offer", "[(tea, rice, 4)], [(tea, rice)]"),
            (
                "three_offers",
                "[(oil, rope, 2.5), (rope, tea, 2), (tea, rice, 2)], [(oil, tea), (oil, rice)]",
            ),
        ])
        .checked_by(check)
        .proof(proof)
        .shapes([
            shape("pairs", "offers that have no good in common", 2000, |count, _| {
                EdgeList::new(2 * count, (0..count).map(|pair| (2 * pair, 2 * pair + 1)))
            }),
            shape("in_turn", "offers that each take up the good before", 3000, |count, _| {
                EdgeList::chain(count + 1)
            }),
            shape(
                "in_turn_backwards",
                "offers that each lead to the good before",
                3000,
                |count, _| EdgeList::chain(count + 1).reversed(),
            ),
            shape("staple", "offers that all name one good", 2000, |count, _| {
                EdgeList::star(count + 1)
            }),
            shape("many_ways", "goods that can be traded in many ways", 400, |count, _| {
                EdgeList::ladder(count / 2 + 1)
            }),
            shape("fair", "a large market, listed in random order", 20_000, |count, rng| {
                EdgeList::random_tree(count + 1, rng).flipped(rng).scrambled(rng).0
            }),
        ])
        .target("O(n + q), for n offers and q questions")
        .mistakes(mistakes())
}

fn is_close(rate: Option<f64>, right: Option<f64>) -> bool {
    rate.zip(right).map_or(rate == right, |(rate, right)| (rate / right - 1.0).abs() <= 1e-6)
}

/// The place of the first rate that is wrong.
fn first_wrong(rates: &Rates, right: &Rates) -> Option<usize> {
    rates.0.iter().zip(&right.0).position(|(&rate, &right)| !is_close(rate, right))
}

fn check(market: &Market, rates: &Rates, right: &Rates) -> Result<(), Flaw> {
    if rates.0.len() != right.0.len() {
        let (answers, questions) =
            (words::count(rates.0.len(), "answer"), words::count(right.0.len(), "question"));
        return Err(format!("It gives {answers} for {questions}.").into());
    }
    let Some(at) = first_wrong(rates, right) else { return Ok(()) };
    let ((from, to), goods) = (&market.questions[at], market.prices().goods);
    let spots: Vec<_> = [to, from].iter().filter_map(|good| goods.find(good)).collect();
    let (rate, right) = (rates.0[at], right.0[at]);
    Err(Flaw::at(
        spots,
        format!("For one {from} in {to} it gives {rate:?}, but the answer is {right:?}."),
    ))
}

/// The trades behind the first wrong answer, or else the first answer.
fn proof(market: &Market, rates: &Rates) -> Marks {
    let Some((from, to)) = market.questions.get(first_wrong(rates, &market.rates()).unwrap_or(0))
    else {
        return Marks::default();
    };
    let prices = market.prices();
    let (Some(rate), Some(start), Some(end)) =
        (prices.rate(from, to), prices.goods.find(from), prices.goods.find(to))
    else {
        return Marks {
            caption: format!("no trades lead from {from} to {to}"),
            ..Marks::default()
        };
    };
    let trades = levels(&prices.offers.both_ways().graph(), &[start]).path_to(end);
    Marks { caption: format!("one {from} is worth {rate} {to}"), ..Marks::path(trades) }
}

/// Whether a wrong rate for two goods is one that the mistake gives, beside the right rate.
type Fits = fn(&Market, (&str, &str), Option<f64>, Option<f64>) -> bool;

fn mistakes() -> Vec<Row<Market, Rates>> {
    let each_wrong = |mistake, fits: Fits| {
        Row::symptom(mistake, move |market: &Market, rates: &Rates| {
            let mut answers = market.questions.iter().zip(&rates.0).zip(market.rates().0);
            rates.0.len() == market.questions.len()
                && answers.all(|(((from, to), &rate), right)| {
                    is_close(rate, right) || fits(market, (from, to), rate, right)
                })
        })
    };
    let is_mispriced: Fits = |_, _, rate, right| rate.is_some() && right.is_some();
    let forwards = |solution: &Tried| solution.passes(&market(&[(0, 1)], &[(0, 1)]));
    vec![
        Row::slow(LINEAR_SCAN, |slow| slow.shape == "pairs" && slow.measure == Measure::Steps),
        Row::slow(SEARCH_PER_START, |slow| slow.shape.starts_with("in_turn") && !slow.explosive)
            .advice("The same long run of offers is followed again and again. Work out each good's price once, in terms of one good of its group, and a question is then one division."),
        each_wrong(UNKNOWN_PRICED, |_, (from, to), rate, _| from == to && rate == Some(1.0)),
        each_wrong(START_IS_TARGET, |_, (from, to), _, right| from == to && right.is_some())
            .advice("It fails only where a good is asked for in terms of itself. One that is in an offer is worth 1.0 of itself."),
        each_wrong(NUMBER_FOR_NONE, |_, _, rate, right| right.is_none() && rate <= Some(0.0))
            .advice("Where the offers do not say, the task asks for `None`. A marker is returned as if it were a rate."),
        each_wrong(RATE_ROUNDED, |_, _, rate, right| {
            rate.zip(right).is_some_and(|(rate, right)| (rate - right).abs() < 0.006 * right.max(1.0))
        }),
        each_wrong(GROUPS_MIXED, |market, (from, to), _, right| {
            let is_known = |good| market.offers.iter().any(|offer| offer.0 == good || offer.1 == good);
            right.is_none() && is_known(from) && is_known(to)
        }),
        each_wrong(EDGES_REVERSED, |_, _, rate, right| is_close(rate.map(f64::recip), right))
            .provided(|_, _, it| upside_down(it) == 4)
            .advice("Every rate is upside down. The question asks how many of the second good one of the first is worth."),
        each_wrong(RATE_NOT_INVERTED, is_mispriced).provided(|_, _, it| (1..4).contains(&upside_down(it))),
        each_wrong(EDGES_ONE_WAY, |_, _, rate, _| rate.is_none())
            .provided(move |_, _, it| forwards(it) && it.fails(&market(&[(0, 1)], &[(1, 0)])))
            .advice("An offer is used only in the direction in which it is written. It also says what the second good is worth in the first."),
        each_wrong(EDGES_OVERWRITTEN, |_, _, _, right| right.is_some()).provided(move |_, _, it| {
            let is_lost = |offers: &[_]| matches!(it.on(&market(offers, &offers[..1])), Ending::Wrong(rates) if rates.0 == [None]);
            forwards(it) && (is_lost(&[(0, 1), (0, 2)]) || is_lost(&[(1, 0), (2, 0)]))
        }).advice("A good's second offer undoes its first. Add to its list and do not replace it; in union-find, link its root and not the good itself."),
        each_wrong(QUESTIONS_INTERFERE, |_, _, _, _| true).provided(|_, _, it| {
            let questions = [(0, 2), (0, 2), (2, 0), (2, 0)];
            [[(0, 1), (1, 2)], [(1, 2), (0, 1)]].iter().any(|offers| {
                it.fails(&market(offers, &questions)) && questions.iter().all(|&one| it.passes(&market(offers, &[one])))
            })
        }),
        each_wrong(RATES_MISCOMBINED, is_mispriced).provided(move |_, _, it| {
            // The sum of the first rate and the 1.0 that a search starts with.
            let is_sum = matches!(it.on(&market(&[(0, 1)], &[(0, 1)])), Ending::Wrong(rates) if rates.0 == [Some(3.0)]);
            is_sum || forwards(it) && it.passes(&market(&[(0, 1)], &[(1, 0)]))
        }),
    ]
}

type Tried<'a> = Solution<'a, Market, Rates>;

fn market(offers: &[(usize, usize)], questions: &[(usize, usize)]) -> Market {
    Market::of(&EdgeList::new(3, offers.iter().copied()), questions, &|good| [10.0, 5.0, 1.0][good])
}

/// Of the four ways to write one offer and ask about it, how many get the inverse of the answer.
fn upside_down(solution: &Tried) -> usize {
    let ways = [(0, 1), (1, 0)];
    let markets = ways.iter().flat_map(|&offer| ways.map(|question| market(&[offer], &[question])));
    let is_inverse = |it: &Market| matches!(solution.on(it), Ending::Wrong(rates) if rates.0 == [it.rates().0[0].map(f64::recip)]);
    markets.filter(is_inverse).count()
}
