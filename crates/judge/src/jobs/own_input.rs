//! What `run` takes besides an exercise's own notations: an example's name, a shape's recipe, and
//! two inputs in a row.

use kata_reader::{Refusal, Source};

use crate::case::{AnyShape, Case, Task};

/// Between an input and the one that is then run in the same process.
pub const THEN: &str = ", then ";

pub struct OwnInput<'a> {
    pub case: Case,
    /// Run first, for the state that it may leave behind.
    pub earlier: Option<Case>,
    /// The shape, size and seed that it was built from.
    pub recipe: Option<(&'a AnyShape, usize, u64)>,
}

impl OwnInput<'_> {
    fn of(case: Case) -> Self {
        Self { case, earlier: None, recipe: None }
    }
}

pub fn read<'a>(task: &'a Task, source: &Source) -> Result<OwnInput<'a>, String> {
    let text = source.text.trim();
    let read_plain = |text: &str| {
        (task.read)(&Source { text, ..*source }).map_err(|refusal| refusal.describe(text))
    };
    let name = (text.len() < 80).then(|| text.to_lowercase().replace([' ', '-'], "_"));
    if let Some((_, example)) =
        task.examples.iter().find(|example| Some(example.0) == name.as_deref())
    {
        return read_plain(example).map(OwnInput::of);
    }
    // It could be a row of letters, but is far more often a name that was mistyped.
    let is_name_letter = |letter: char| letter.is_ascii_lowercase() || letter == '_';
    if (4..40).contains(&source.text.len()) && source.text.chars().all(is_name_letter) {
        let names: Vec<_> = task.examples.iter().map(|example| example.0).collect();
        return Err(format!(
            "no file or example is called that; the examples are {}",
            names.join(", ")
        ));
    }
    if text.split_once('=').is_some_and(|(name, _)| name.trim_end().eq_ignore_ascii_case("shape")) {
        return read_recipe(task, source).map_err(|refusal| refusal.describe(source.text));
    }
    match text.split_once(THEN).filter(|(first, _)| first.contains('=') && !text.contains('\n')) {
        Some((first, second)) => {
            Ok(OwnInput { earlier: Some(read_plain(first)?), ..OwnInput::of(read_plain(second)?) })
        }
        None => read_plain(source.text).map(OwnInput::of),
    }
}

fn read_recipe<'a>(task: &'a Task, source: &Source) -> Result<OwnInput<'a>, Refusal> {
    let example = "`shape = NAME, size = 1000, seed = 0`";
    let mut fields = source.fields()?;
    let name = fields.require(&["shape"], example)?;
    let shapes = || task.shapes.iter().chain(&task.cost_shapes);
    let names = task.shapes.iter().map(|shape| shape.name).collect::<Vec<_>>().join(", ");
    let word = name.word("a shape's name")?;
    let shape = shapes().find(|shape| shape.name.eq_ignore_ascii_case(&word));
    let shape = shape.ok_or_else(|| name.expected(&format!("one of {names}")))?;
    let alike = shapes().filter(|other| other.name == shape.name);
    let largest = alike.map(|other| other.size).fold(task.largest, usize::max);
    let sizes = format!("a size from {} to {largest}", AnyShape::LEAST_SIZE);
    let value = fields.require(&["size"], example)?;
    let size = value.number(&sizes)?;
    if !(AnyShape::LEAST_SIZE..=largest).contains(&size) {
        return Err(value.expected(&sizes));
    }
    let seed = match fields.take(&["seed"]) {
        Some(seed) => seed.word("a seed")?.parse().map_err(|_| seed.expected("a seed"))?,
        None => 0,
    };
    fields.finish(example)?;
    let case = shape.build(size, seed);
    if source.from.is_some() || source.to.is_some() {
        return (task.read)(&Source { text: &case.print(), ..*source }).map(OwnInput::of);
    }
    Ok(OwnInput { case, earlier: None, recipe: Some((shape, size, seed)) })
}
