//! Puts calls of `kata_recorder` into a solution's text.

mod edits;
mod effects;
mod items;
mod lines;
pub mod outline;
mod scope;
mod steps;
mod writer;

use kata_report::{Probes, SourceFile};
use syn::visit::Visit;

use edits::Edits;
use items::Items;
use outline::Outline;

/// Returns each file's new text. One that is not a module, or does not parse, stays as it is.
pub fn insert(files: &[SourceFile], probes: Probes) -> (Vec<String>, Outline) {
    let mut outline = Outline::default();
    let probed = files.iter().enumerate().map(|(index, file)| {
        let source = file.text.trim_start_matches('\u{feff}');
        let Ok(tree) = syn::parse_str::<syn::File>(source) else { return file.text.clone() };
        let (items, mut edits) = (Items::of(&tree), Edits::default());
        edits.visit_file(&tree);
        for function in items.functions.iter().filter(|function| !function.is_quiet) {
            match probes {
                Probes::Steps => steps::insert(function, index, &mut outline, &mut edits),
                Probes::Lines => lines::insert(function, index, &mut edits),
            }
        }
        for (_, span) in items.without_debug.iter().filter(|_| probes == Probes::Steps) {
            edits.before(*span, writer::optional("#[derive(Debug)]"));
        }
        edits.apply(source)
    });
    (probed.collect(), outline)
}
