//! Rates between named goods, and questions about other rates.

use kata_judge::Json;
use kata_judge::prelude::*;
use kata_judge::reader::{Refusal, Source, Value};
use kata_judge::shrink::{cuts, without};

use super::names::{Names, graph_scene};
use super::spelling::Spelling;
use crate::edge_list::{EdgeList, levels};

#[derive(Clone)]
pub struct Market {
    /// One of the first good is worth this many of the second.
    pub offers: Vec<(String, String, f64)>,
    pub questions: Vec<(String, String)>,
}

/// An answer to each question. It travels as bits, since borsh refuses NaN.
pub struct Rates(pub Vec<Option<f64>>);

impl Answer for Rates {
    fn encode(&self) -> Vec<u8> {
        let bits: Vec<_> = self.0.iter().map(|rate| rate.map(f64::to_bits)).collect();
        borsh::to_vec(&bits).expect("an answer fits in memory")
    }

    fn decode(bytes: &[u8]) -> Self {
        let bits: Vec<Option<u64>> = borsh::from_slice(bytes).expect("the worker sends rates");
        Self(bits.into_iter().map(|rate| rate.map(f64::from_bits)).collect())
    }

    fn text(&self) -> String {
        self.0.to_text()
    }

    fn json(&self) -> Json {
        self.0.to_json()
    }
}

/// The goods that offers mention, each with a leader that it can be traded for.
pub struct Prices<'a> {
    pub goods: Names<'a>,
    pub offers: EdgeList,
    /// Each good's leader, and how many of that it is worth.
    pub worth: Vec<(usize, f64)>,
}

impl Prices<'_> {
    pub fn rate(&self, from: &str, to: &str) -> Option<f64> {
        let (from, to) = (self.worth[self.goods.find(from)?], self.worth[self.goods.find(to)?]);
        (from.0 == to.0).then(|| from.1 / to.1)
    }
}

impl Market {
    /// Gives each node a name and a worth. A question may go beyond the nodes of `offers`.
    pub fn of(
        offers: &EdgeList,
        questions: &[(usize, usize)],
        worth: &dyn Fn(usize) -> f64,
    ) -> Self {
        let name = |node: usize| {
            let good = ["salt", "wool", "fish", "tea", "rope", "oil", "rice"][node % 7];
            if node < 7 { good.into() } else { format!("{good}{}", node / 7) }
        };
        let offer = |(from, to)| (name(from), name(to), worth(from) / worth(to));
        Self {
            offers: offers.links.iter().map(|link| offer(link.ends())).collect(),
            questions: questions.iter().map(|&(from, to)| (name(from), name(to))).collect(),
        }
    }

    /// With `count` random questions, and goods that are worth from 1 to `most`.
    pub fn priced(offers: &EdgeList, count: usize, most: u32, rng: &mut Rng) -> Self {
        let goods = offers.node_count;
        let dear = |_| if rng.bool() { rng.u32(1..=most) } else { rng.u32(1..=most.min(9)) };
        let worth: Vec<_> = (0..goods).map(dear).collect();
        let questions: Vec<_> =
            (0..count).map(|_| (rng.usize(..=goods), rng.usize(..=goods))).collect();
        Self::of(offers, &questions, &|node| worth[node].into())
    }

    pub fn prices(&self) -> Prices<'_> {
        let mut goods = Names::default();
        let ends: Vec<_> =
            self.offers.iter().map(|it| (goods.add(&it.0), goods.add(&it.1))).collect();
        let offers = EdgeList::new(goods.words.len(), ends);
        let forest = levels(&offers.both_ways().graph(), &Vec::from_iter(0..offers.node_count));
        let mut worth: Vec<_> = (0..offers.node_count).map(|good| (good, 1.0)).collect();
        // First in terms of each good's parent, and then, from the top down, of its leader.
        for (link, &(.., rate)) in offers.links.iter().zip(&self.offers) {
            for (good, other, rate) in
                [(link.from, link.to, rate), (link.to, link.from, 1.0 / rate)]
            {
                if forest.parent[good] == Some(other) {
                    worth[good] = (other, rate);
                }
            }
        }
        for good in forest.order {
            let (parent, rate) = worth[good];
            worth[good] = (worth[parent].0, worth[parent].1 * rate);
        }
        Prices { goods, offers, worth }
    }

    pub fn rates(&self) -> Rates {
        let prices = self.prices();
        Rates(self.questions.iter().map(|(from, to)| prices.rate(from, to)).collect())
    }
}

pub struct Markets {
    /// Of offers, and of questions.
    pub most_each: usize,
}

fn rate(value: &Value) -> Result<f64, Refusal> {
    let expected = "a rate, which is a number above 0";
    let rate = value.word(expected)?.parse().ok();
    rate.filter(|rate: &f64| rate.is_normal() && *rate > 0.0)
        .ok_or_else(|| value.expected(expected))
}

impl Kind for Markets {
    type Input = Market;

    fn unit(&self) -> &'static str {
        "item"
    }

    fn largest(&self) -> usize {
        2 * self.most_each
    }

    fn read(&self, source: &Source) -> Result<Market, Refusal> {
        let example = r#"`offers = [("salt","tea",2.5)], questions = [("tea","salt")]`"#;
        Source::forbid(source.from.or(source.to), "--from or --to")?;
        let mut fields = source.fields()?;
        let offers = fields.require(&["offers"], example)?;
        let questions = fields.require(&["questions", "queries"], example)?;
        fields.finish(example)?;
        let good = |value| Spelling::Free.read(value);
        let mut market = Market { offers: Vec::new(), questions: Vec::new() };
        for row in offers.list("a list of offers")? {
            let [from, to, given] = row.list("an offer")? else {
                return Err(row.refuse("an offer is two goods and a rate"));
            };
            market.offers.push((good(from)?, good(to)?, rate(given)?));
        }
        for row in questions.list("a list of questions")? {
            let [from, to] = row.list("a question")? else {
                return Err(row.refuse("a question is two goods"));
            };
            market.questions.push((good(from)?, good(to)?));
        }
        Ok(market)
    }

    fn print(&self, Market { offers, questions }: &Market) -> String {
        let offers: Vec<_> =
            offers.iter().map(|(a, b, rate)| format!(r#"("{a}","{b}",{rate:?})"#)).collect();
        let questions: Vec<_> =
            questions.iter().map(|(a, b)| format!(r#"("{a}","{b}")"#)).collect();
        format!("offers = [{}], questions = [{}]", offers.join(","), questions.join(","))
    }

    fn encode(&self, market: &Market) -> Vec<u8> {
        borsh::to_vec(&(&market.offers, &market.questions)).expect("no rate is NaN")
    }

    fn size(&self, market: &Market) -> usize {
        market.offers.len() + market.questions.len()
    }

    fn summary(&self, Market { offers, questions }: &Market) -> String {
        let offers = words::count(offers.len(), "offer");
        format!("{offers} and {}", words::count(questions.len(), "question"))
    }

    fn check_rules(&self, market: &Market) -> Result<(), String> {
        let prices = market.prices();
        for (link, (from, to, rate)) in prices.offers.links.iter().zip(&market.offers) {
            let other = prices.worth[link.from].1 / prices.worth[link.to].1;
            if from == to {
                return Err(format!("an offer trades {from} for itself"));
            } else if !other.is_normal() {
                return Err(format!("the rates that lead to {from} multiply beyond an f64"));
            } else if (other / rate - 1.0).abs() > 1e-9 {
                return Err(format!(
                    "the offers disagree: one {from} is worth {rate} {to}, and also {other}"
                ));
            }
        }
        Ok(())
    }

    fn within_bounds(&self, Market { offers, questions }: &Market) -> bool {
        offers.len() <= self.most_each && (1..=self.most_each).contains(&questions.len())
    }

    fn smaller<'a>(&'a self, market: &'a Market) -> Box<dyn Iterator<Item = Market> + 'a> {
        let Market { offers, questions } = market;
        let fewer_questions = cuts(questions.len())
            .map(|cut| Market { offers: offers.clone(), questions: without(questions, cut) });
        let fewer_offers = cuts(offers.len())
            .map(|cut| Market { offers: without(offers, cut), questions: questions.clone() });
        Box::new(fewer_questions.chain(fewer_offers))
    }

    fn scene(&self, market: &Market) -> Scene {
        let Prices { mut goods, offers, .. } = market.prices();
        for (from, to) in &market.questions {
            goods.add(from);
            goods.add(to);
        }
        graph_scene(goods.labels(), &offers.simple_undirected(), false)
    }

    fn explored(&self, market: &Market) -> usize {
        market.offers.len()
    }

    /// Every market of three goods, and those of four with three offers, with every question.
    fn tiny(&self) -> Vec<Market> {
        let choices = |count| EdgeList::pairs(count, |from, to| from != to).every_choice(1);
        let lists =
            choices(3).into_iter().chain(choices(4).into_iter().filter(|it| it.links.len() == 3));
        let ask_all = |list: EdgeList| {
            let every = EdgeList::pairs(4, |_, _| true).links.into_iter().map(|link| link.ends());
            Market::of(&list, &every.collect::<Vec<_>>(), &|node| [40.0, 20.0, 5.0, 1.0][node])
        };
        let mut markets: Vec<_> = lists.map(ask_all).collect();
        markets.sort_by_key(|market| market.offers.len());
        markets
    }

    fn random(&self, size: usize, rng: &mut Rng) -> Market {
        let list = EdgeList::random(size / 2 + 2, rng).filtered(&|link| link.from != link.to);
        let mut list = list.flipped(rng).scrambled(rng).0;
        list.links.truncate(size * 2 / 3);
        Market::priced(&list, size.div_ceil(3), [4, 100, 1_000_000][rng.usize(..3)], rng)
    }

    fn random_sizes(&self) -> Vec<(usize, usize)> {
        vec![(12, 300), (30, 150), (100, 30), (400, 4)]
    }
}
