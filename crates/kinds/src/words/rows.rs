//! Rows of words, such as tickets or records.

use kata_judge::prelude::*;
use kata_judge::reader::{GraphForm, Refusal, Source, read_graph};
use kata_judge::shrink::{cuts, without};

use super::spelling::{Spelling, print_words};

pub type Table = Vec<Vec<String>>;

pub struct WordRows {
    /// What the task calls the list, and then any other names for it.
    pub names: &'static [&'static str],
    /// What it calls a row.
    pub unit: &'static str,
    pub example: &'static str,
    pub spelling: Spelling,
    /// Each row is an edge, so any notation of a graph is read.
    pub is_pairs: bool,
    pub most_rows: usize,
    pub scene: fn(&Table) -> Scene,
    pub tiny: fn() -> Vec<Table>,
    pub random: fn(usize, &mut Rng) -> Table,
    /// Simpler tables that keep the task's rules where dropping a row would break them.
    pub shorter: fn(&Table) -> Box<dyn Iterator<Item = Table> + '_>,
}

impl WordRows {
    fn read_pairs(&self, source: &Source) -> Result<Table, Refusal> {
        let (names, example) = (self.names, self.example);
        let form = GraphForm { names, example, count_names: &[], ..GraphForm::PAIRS };
        let (graph, fields) = read_graph(source, &form)?;
        fields.finish(example)?;
        let mut table = Table::new();
        for edge in &graph.edges {
            let ends = [edge.from, edge.to].map(|node| graph.nodes.label(node as usize));
            let row: Result<_, _> = ends.iter().map(|end| self.spelling.word(end)).collect();
            table.push(row.map_err(|cause| Refusal::at(edge.at as usize, cause))?);
        }
        Ok(table)
    }
}

impl Kind for WordRows {
    type Input = Table;

    fn unit(&self) -> &'static str {
        self.unit
    }

    fn largest(&self) -> usize {
        self.most_rows
    }

    fn read(&self, source: &Source) -> Result<Table, Refusal> {
        Source::forbid(source.from.or(source.to), "--from or --to")?;
        if self.is_pairs {
            return self.read_pairs(source);
        }
        let mut fields = source.fields()?;
        let list = fields.require_list(self.names, self.example)?;
        fields.finish(self.example)?;
        list.list("a list of rows")?.iter().map(|row| self.spelling.read_list(row)).collect()
    }

    fn print(&self, table: &Table) -> String {
        let rows: Vec<_> = table.iter().map(|row| print_words(row)).collect();
        format!("{} = [{}]", self.names[0], rows.join(","))
    }

    fn encode(&self, table: &Table) -> Vec<u8> {
        table.encode()
    }

    fn size(&self, table: &Table) -> usize {
        table.len()
    }

    fn work(&self, table: &Table) -> usize {
        table.iter().map(Vec::len).sum()
    }

    fn smaller<'a>(&'a self, table: &'a Table) -> Box<dyn Iterator<Item = Table> + 'a> {
        let fewer = cuts(table.len()).map(|cut| without(table, cut));
        // A row keeps its first word, which may be a name.
        let open_rows = (0..table.len()).filter(|_| !self.is_pairs);
        let narrower = open_rows.flat_map(move |row| {
            (1..table[row].len()).map(move |place| {
                let mut table = table.clone();
                table[row].remove(place);
                table
            })
        });
        let sorted = (!table.is_sorted()).then(|| {
            let mut table = table.clone();
            table.sort_unstable();
            table
        });
        Box::new((self.shorter)(table).chain(fewer).chain(narrower).chain(sorted))
    }

    fn scene(&self, table: &Table) -> Scene {
        (self.scene)(table)
    }

    fn explored(&self, table: &Table) -> usize {
        table.len()
    }

    fn tiny(&self) -> Vec<Table> {
        (self.tiny)()
    }

    fn random(&self, size: usize, rng: &mut Rng) -> Table {
        (self.random)(size, rng)
    }

    fn random_sizes(&self) -> Vec<(usize, usize)> {
        vec![(7, 500), (13, 250), (50, 40), (300, 6)]
    }
}
