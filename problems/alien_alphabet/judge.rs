use kata_judge::prelude::*;
use kata_kinds::edge_list::EdgeList;
use kata_kinds::edges::courses::{ANY_PAIR_BLOCKS, FALSE_CYCLE, LISTED_EARLY, PARTIAL_ORDER};
use kata_kinds::edges::mistakes::CYCLE_UNSEEN;
use kata_kinds::mistakes::*;
use kata_kinds::words::{WordList, graph_scene, letters_in};

kata_judge::mistakes! {
    PREFIX_UNCHECKED "prefix-unchecked"
    "A word stands before its own prefix, which no alphabet allows. Two such words give no arrow, so they need a test of their own."
    REFUSED_BY_LENGTH "words-refused-by-length"
    "Two neighbouring words are refused though they are in order. Lengths matter only when no letter differs, and then only a longer word before a shorter is wrong."
    LATER_LETTERS "later-letters-compared"
    "Letters after the first difference are taken for rules too. The first difference alone decides the order of two words."
    FIRST_LETTERS "first-letters-only"
    "Only the first letters of the words are compared. Where those are equal, a later letter gives a rule."
    EQUAL_LETTERS "equal-letters-compared"
    "Two equal letters are taken for a rule, so that a letter waits for itself. Pass over the letters that two words share."
    PAIR_SKIPPED "pair-skipped"
    "Some neighbouring words are never compared. Check both ends of the loop over the list, and its stride."
    REPEATED_RULE "repeated-rule-counted"
    "It fails only where two pairs of words give the same rule. If the rule is stored once, it must be counted once."
    UNUSED_LETTERS "unused-letters"
    "The answer has letters that no word has. Only the letters in use belong in it."
}

type Words = Vec<String>;

pub fn exercise() -> Exercise<Words, String> {
    let scene = |words: &[String]| {
        let Rules { letters, arrows, .. } = Rules::of(words);
        graph_scene(letters.iter().map(char::to_string).collect(), &arrows.simple(), true)
    };
    let told = |list: EdgeList, rng: &mut Rng| WordList::telling(&list, rng);
    Exercise::new(WordList { most_words: 100, most_letters: 100, scene }, |words| {
        Rules::of(words).alphabet()
    })
    .examples(&[
        ("lesson", "words = [to, tan, one, net, nat, eat, at]"),
        ("one_rule", "words = [z, a]"),
        ("one_word", "words = [qq]"),
        ("letter_in_no_rule", "words = [bc, a]"),
        ("rules_in_a_ring", "words = [a, b, c, a]"),
        ("prefix_last", "words = [ton, to]"),
        ("rule_told_twice", "words = [bb, ba, a, a]"),
    ])
    .checked_by(|words, answer, _| Rules::of(words).check(words, answer))
    .proof(proof)
    .shapes([
        Shape::new("chain", "words that fix the order of every letter", 26, move |size, rng| {
            told(EdgeList::chain(size.min(26)).scrambled(rng).0, rng)
        }),
        Shape::new("ring", "words whose rules run round all the letters", 27, move |size, rng| {
            told(EdgeList::ring((size - 1).min(26)).scrambled(rng).0, rng)
        }),
        Shape::new(
            "one_rule",
            "ever longer words that all tell one rule",
            100,
            move |size, rng| told(EdgeList::new(2, vec![(0, 1); size - 1]), rng),
        ),
        Shape::new(
            "last_letters",
            "the longest words, alike but for their ends",
            100,
            |size, rng| {
                let words = WordList::sorted(size, 26, [2, 2], rng);
                words.iter().map(|word| words[0][..1].repeat(98) + word).collect()
            },
        ),
        Shape::new("dictionary", "sorted words of every length", 100, |size, rng| {
            WordList::sorted(size, 26, [1, 100], rng)
        }),
    ])
    .target("O(C), for C letters in all")
    .accepts_polynomial([Shape::new(
        "short_words",
        "sorted words of six letters",
        2048,
        |size, rng| WordList::sorted(size, 8, [6, 6], rng),
    )])
    .mistakes(mistakes())
}

/// What a list of words says about its letters.
struct Rules {
    letters: Vec<char>,
    arrows: EdgeList,
    /// For each arrow, the place of the first of the two words that tell it.
    told_at: Vec<usize>,
    /// The place of a word that stands before its own prefix.
    before_prefix: Option<usize>,
}

impl Rules {
    fn of(words: &[String]) -> Self {
        Self::telling(words, 1, &|_, _| true)
    }

    /// From up to `most` differences of each pair, at the pairs and positions that `looks_at`.
    fn telling(words: &[String], most: usize, looks_at: &dyn Fn(usize, usize) -> bool) -> Self {
        let letters = letters_in(words);
        let node = |letter: u8| letters.partition_point(|&other| other < letter as char);
        let (mut arrows, mut told_at) = (Vec::new(), Vec::new());
        for (place, pair) in words.windows(2).enumerate() {
            let columns = pair[0].bytes().zip(pair[1].bytes()).enumerate();
            let differences = columns.filter(|&(at, (a, b))| a != b && looks_at(place, at));
            arrows.extend(differences.take(most).map(|(_, (a, b))| (node(a), node(b))));
            told_at.resize(arrows.len(), place);
        }
        let is_before_prefix =
            |pair: &[String]| pair[0] != pair[1] && pair[0].starts_with(&pair[1]);
        let before_prefix = words.windows(2).position(is_before_prefix);
        Self { arrows: EdgeList::new(letters.len(), arrows), letters, told_at, before_prefix }
    }

    fn alphabet(&self) -> String {
        let order = self.arrows.topological_order();
        let exists = self.before_prefix.is_none() && order.len() == self.letters.len();
        order.iter().filter(|_| exists).map(|&node| self.letters[node]).collect()
    }

    /// Why there is no alphabet, if there is none.
    fn obstacle(&self, words: &[String]) -> Option<Marks> {
        if let Some(place) = self.before_prefix {
            let caption = format!(
                "{:.30} stands before its own prefix, {:.30}",
                words[place],
                words[place + 1]
            );
            return Some(Marks { caption, ..Marks::default() });
        }
        let cycle = self.arrows.directed_cycle()?;
        let ring = words::abridged(cycle.len(), " → ", &|at| self.letters[cycle[at]].to_string());
        Some(Marks { caption: format!("the rules run in a circle, {ring}"), ..Marks::path(cycle) })
    }

    fn check(&self, words: &[String], answer: &str) -> Result<(), Flaw> {
        match (self.obstacle(words), answer) {
            (Some(_), "") => return Ok(()),
            (Some(marks), _) => return Err(format!("No alphabet fits: {}.", marks.caption).into()),
            (None, "") => {
                return Err(format!("It returned \"\", but {:?} fits.", self.alphabet()).into());
            }
            (None, _) => {}
        }
        let mut ranks = vec![None; self.letters.len()];
        for (rank, letter) in answer.chars().enumerate() {
            let node = self.letters.binary_search(&letter);
            let node = node.map_err(|_| format!("No word has the letter {letter:?}."))?;
            if ranks[node].replace(rank).is_some() {
                return Err(Flaw::at([node], format!("The letter {letter} is in it twice.")));
            }
        }
        if let Some(node) = ranks.iter().position(Option::is_none) {
            return Err(Flaw::at([node], format!("The letter {} is missing.", self.letters[node])));
        }
        let mut arrows = self.arrows.links.iter().zip(&self.told_at);
        let Some((arrow, &place)) = arrows.find(|(arrow, _)| ranks[arrow.from] > ranks[arrow.to])
        else {
            return Ok(());
        };
        let (earlier, later) = (self.letters[arrow.from], self.letters[arrow.to]);
        let (first, second) = (&words[place], &words[place + 1]);
        let message = format!(
            "It puts {later} before {earlier}, but {first:.30} stands before {second:.30}."
        );
        Err(Flaw::at([arrow.to, arrow.from], message))
    }
}

fn proof(words: &Words, _: &String) -> Marks {
    let rules = Rules::of(words);
    rules.obstacle(words).unwrap_or_else(|| Marks {
        caption: format!("an alphabet that fits: {}", rules.alphabet()),
        ..Marks::order(rules.arrows.topological_order())
    })
}

fn without_pairs(words: &Words, is_skipped: &dyn Fn(usize) -> bool) -> Rules {
    let rules = Rules::telling(words, 1, &|place, _| !is_skipped(place));
    Rules { before_prefix: rules.before_prefix.filter(|&place| !is_skipped(place)), ..rules }
}

/// Two rules that lead to one letter, and two that leave one letter.
const JOIN: &str = "ba bc cc";
const FORKS: [&str; 2] = ["cc cb a", "cc ca b"];

fn passes(solution: &Solution<Words, String>, lists: &[&str]) -> bool {
    lists.iter().all(|list| solution.passes(&list.split(' ').map(String::from).collect()))
}

fn has_alphabet(words: &Words) -> bool {
    !Rules::of(words).alphabet().is_empty()
}

fn later_letters_clash(words: &Words) -> bool {
    Rules::telling(words, usize::MAX, &|_, _| true).alphabet().is_empty()
}

fn mistakes() -> Vec<Row<Words, String>> {
    // The answer is right for rules that were read wrongly.
    let misread = |mistake, read: fn(&Words) -> Rules| {
        Row::symptom(mistake, move |words: &Words, answer: &String| {
            read(words).check(words, answer).is_ok()
        })
    };
    // It gives up on exactly the lists with this feature.
    let gives_up = |mistake, has: fn(&Words) -> bool| {
        Row::fails_where(mistake, move |words| has_alphabet(words) && has(words))
            .when(|_, ending| matches!(ending, Ending::Wrong(answer) if String::is_empty(answer)))
    };
    // It gives up, as it does on the `wrong` list and on none of the `right` ones.
    let refuses = |mistake, right: &'static [&str], wrong: &'static str| {
        Row::symptom(mistake, |_, answer: &String| answer.is_empty())
            .provided(move |_, _, it| passes(it, right) && !passes(it, &[wrong]))
    };
    let on_a_cycle = |mistake, fits: fn(usize, usize) -> bool| {
        Row::symptom(mistake, move |words: &Words, answer: &String| {
            let rules = Rules::of(words);
            rules.before_prefix.is_none()
                && !has_alphabet(words)
                && fits(answer.len(), rules.letters.len())
        })
    };
    vec![
        misread(PREFIX_UNCHECKED, |words| Rules { before_prefix: None, ..Rules::of(words) }),
        misread(PREFIX_UNCHECKED, |words| {
            let is_prefix = |pair: &[String]| pair[0] != pair[1] && pair[1].starts_with(&pair[0]);
            Rules { before_prefix: words.windows(2).position(is_prefix), ..Rules::of(words) }
        }).advice("The test for a prefix is the wrong way round. A word may come before a longer one that begins with it, and never after."),
        on_a_cycle(PARTIAL_ORDER, |listed, letters| listed < letters)
            .advice("Some letters wait for each other in a circle, and the rest are returned. Compare how many you listed with how many there are."),
        on_a_cycle(CYCLE_UNSEEN, |listed, letters| listed == letters)
            .advice("Every letter is listed though the rules run in a circle. A depth-first search has to notice a letter that is still on its path."),
        misread(EDGES_REVERSED, |words| Rules { arrows: Rules::of(words).arrows.reversed(), ..Rules::of(words) })
            .advice("The alphabet is backwards. Check which letter each arrow leaves, and whether a finishing order was reversed."),
        Row::symptom(UNUSED_LETTERS, |words: &Words, answer: &String| {
            let rules = Rules::of(words);
            rules.check(words, &answer.replace(|letter| !rules.letters.contains(&letter), "")).is_ok()
        }),
        Row::symptom(LONE_NODE, |words: &Words, answer: &String| {
            let rules = Rules::of(words);
            let is_lone = |node| rules.arrows.links.iter().all(|it| it.from != node && it.to != node);
            let lone = rules.letters.iter().enumerate().filter(|&(node, _)| is_lone(node));
            let missing: String = lone.map(|it| *it.1).filter(|&letter| !answer.contains(letter)).collect();
            rules.check(words, &(missing + answer)).is_ok()
        }).provided(|_, _, solution| !passes(solution, &["ab c", "a bc", "ab"]))
        .advice("Letters that are in no rule are left out. Every letter of every word belongs in the answer."),
        gives_up(REPEATED_RULE, |words| Rules::of(words).arrows.repeats().contains(&true)),
        Row::symptom(REFUSED_BY_LENGTH, |words: &Words, answer: &String| {
            answer.is_empty() && words.windows(2).any(|it| it[0].len() > it[1].len())
        }).provided(|_, _, it| passes(it, &["ba aa", "ba ab"]) && !passes(it, &["ba a"])),
        gives_up(REFUSED_BY_LENGTH, |words| words.windows(2).any(|it| it[0] == it[1])),
        gives_up(REFUSED_BY_LENGTH, |words| words.windows(2).any(|it| it[1].starts_with(&it[0]))),
        gives_up(LATER_LETTERS, later_letters_clash),
        Row::symptom(LATER_LETTERS, |words, answer: &String| answer.is_empty() && later_letters_clash(words))
            .provided(|_, _, it| passes(it, &["ab ba", "aa ab bb"]) && !passes(it, &["aa ab ba"]))
            .advice("Where the first difference gives a rule that is already known, later letters are compared. The first difference ends the comparison, new or not."),
        Row::symptom(EDGES_OVERWRITTEN, |words: &Words, _: &String| {
            Rules::of(words).arrows.leaving().iter().any(|arrows| arrows.len() > 1)
        }).provided(|_, _, it| passes(it, &["a b", "b a", "a b c", JOIN]) && !passes(it, &FORKS))
        .advice("Each letter keeps only one of its rules. It can come before several others, so add to its list and do not replace it."),
        Row::symptom(FALSE_CYCLE, |words: &Words, answer: &String| answer.is_empty() && !Rules::of(words).arrows.links.is_empty())
        .provided(|_, _, it| passes(it, &["a", "ab ab abc", "a b a"]) && (passes(it, &["a b"]) || passes(it, &["b a"])) && !passes(it, &["a b", "b a", JOIN]))
        .advice("A letter that two rules lead to is taken for a cycle. Only a letter on the current path means one; a finished letter does not."),
        gives_up(ONE_COMPONENT, |words| Rules::of(words).arrows.in_degrees().iter().filter(|&&it| it == 0).count() > 1)
            .advice("It gives up when more than one letter could come first. Every letter that waits for none has to be started from."),
        refuses(UNUSED_LETTERS, &[], "a")
            .advice("Even a single letter is refused. When you count the letters that were listed, compare with those in use, and not with all 26."),
        refuses(ANY_PAIR_BLOCKS, &["a"], "a b").stays_on(|_| Some(vec!["b".into(), "a".into()]))
            .advice("One rule is enough to make it give up. If you count rules, the count belongs to the later letter. If you search, a finished letter is no cycle."),
        refuses(EQUAL_LETTERS, &["a b", "ab ba"], "aa ab").stays_on(|_| Some(vec!["a".into(); 2])),
        Row::symptom(LISTED_TWICE, |_, answer: &String| answer.len() > letters_in(std::slice::from_ref(answer)).len()),
        misread(FIRST_LETTERS, |words| Rules::telling(words, 1, &|_, at| at == 0))
            .provided(|_, _, solution| !passes(solution, &["aa ab aa"])),
        misread(PAIR_SKIPPED, |words| without_pairs(words, &|place| place == 0)),
        misread(PAIR_SKIPPED, |words| without_pairs(words, &|place| place + 2 == words.len())),
        misread(PAIR_SKIPPED, |words| without_pairs(words, &|place| place % 2 == 1)),
        // It notices cycles, so it has read the rules.
        Row::symptom(LISTED_EARLY, |words: &Words, answer: &String| has_alphabet(words) && answer.len() == letters_in(words).len())
            .provided(|_, _, it| passes(it, &["a b a", "aa ab aa"]) && !passes(it, &["a b", "b a"]))
            .advice("A letter is listed before one that it has to wait for. A depth-first search lists a letter as it leaves it, and reverses the list."),
    ]
}
