//! Every exercise's build script. It lets `cargo test` take text that was pasted from LeetCode.
//!
//! A solution that keeps the stub's public names is an ordinary module. Any other is *completed* as
//! `check` does it, by lines after its last that supply `Solution` and `TreeNode` and reach a private
//! function. Only how the file is compiled depends on its text, and never how it is graded.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const ROOT_FOR_PLAIN: &str = include_str!("../xtask/templates/glue/plain.rs.txt");
const ROOT_FOR_COMPLETED: &str = include_str!("../xtask/templates/glue/completed.rs.txt");
const COMPLETION: &str = include_str!("../xtask/templates/glue/completion.rs.txt");

fn main() -> io::Result<()> {
    println!("cargo::rustc-check-cfg=cfg(completed)");
    let (dir, out) =
        (env::current_dir()?, PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()));
    // By its whole path, so that a checkout that has moved is noticed too.
    println!("cargo::rerun-if-changed={}", dir.join("src").display());
    let file = dir.join("src").join("solution.rs");
    let text = fs::read_to_string(&file).unwrap_or_default();
    let is_plain = env::var_os("CARGO_FEATURE_REFERENCE").is_some()
        || keeps_names(&fs::read_to_string("skeleton.rs")?, &text);
    let call = format!("{:?}", dir.join("call.rs"));
    if is_plain {
        return fs::write(out.join("glue.rs"), ROOT_FOR_PLAIN.replace("{call}", &call));
    }
    println!("cargo::rustc-cfg=completed");
    let module = if can_be_included(&text) {
        // rust-analyzer finds no whole path inside an inline module.
        let completion = COMPLETION.replace("{call}", r#""call.rs""#);
        format!("#[path = {dir:?}] pub mod solution {{ include!({file:?}); {completion} }}")
    } else {
        copy(&dir.join("src"), &out)?;
        fs::write(out.join("solution.rs"), text + &COMPLETION.replace("{call}", &call))?;
        "pub mod solution;".into()
    };
    // What the solution leaves private, such as a `main`, is unused here.
    let glue = format!("#[allow(dead_code)]\n{module}\n{ROOT_FOR_COMPLETED}");
    fs::write(out.join("glue.rs"), glue)
}

/// Whether each `pub` item and `use crate::` of the stub starts a line of the solution too. A
/// `pub use` may stand for any of them.
fn keeps_names(stub: &str, solution: &str) -> bool {
    let has = |head: &str| solution.lines().any(|line| line.trim().starts_with(head));
    let heads = stub.lines().filter_map(|line| line.trim().split_inclusive('(').next());
    let mut names =
        heads.filter(|head| head.starts_with("pub ") || head.starts_with("use crate::"));
    has("pub use ") || names.all(|head| has(head.trim_end_matches(';')))
}

/// With `include!`, messages name the learner's own file. But it takes no inner attribute, and
/// looks for modules elsewhere.
fn can_be_included(text: &str) -> bool {
    let declares_module = |line: &str| line.contains("mod ") && line.contains(';');
    !["#![", "//!", "/*!"].iter().any(|inner| text.contains(inner))
        && !text.lines().any(declares_module)
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)?.flatten() {
        if entry.file_type()?.is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()))?;
        } else if entry.path().is_file() {
            fs::write(to.join(entry.file_name()), fs::read(entry.path())?)?;
        }
    }
    Ok(())
}
