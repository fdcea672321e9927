//! Scaffolds an exercise.

use std::fs;

use anyhow::{Context, Result, ensure};
use clap::{Arg, ArgMatches, Command};

use crate::render;
use crate::workspace::Workspace;

macro_rules! templates {
    ($($file:literal),* $(,)?) => { [$(($file, include_str!(concat!("../../templates/exercise/", $file, ".txt")))),*] };
}

/// A small exercise that works, so that an author changes one thing at a time.
const FILES: [(&str, &str); 11] = templates![
    "Cargo.toml",
    "README.md",
    "debrief.md",
    "exercise.json",
    "hints.md",
    "judge.rs",
    "skeleton.rs",
    "call.rs",
    "src/lib.rs",
    "src/reference.rs",
    "tests/examples.rs",
];

/// Rust's keywords and built-in crates, and names that the scaffold or cargo uses itself.
const RESERVED: &str = "abstract alloc as async await become box break build call const continue core crate deps do dyn else enum examples \
    extern false final fn for gen if impl in incremental judge let loop macro match mod move mut override priv proc_macro pub ref return self \
    solution static std struct super test trait true try type typeof unsafe unsized use virtual where while yield";

pub fn command() -> Command {
    Command::new("new")
        .about("Scaffold an exercise")
        .arg(Arg::new("name").value_name("NAME").required(true).help("In snake_case"))
}

pub fn run(workspace: &Workspace, arguments: &ArgMatches) -> Result<bool> {
    let name = arguments
        .get_one::<String>("name")
        .map_or(String::new(), |name| name.to_lowercase().replace('-', "_"));
    let is_identifier = name.starts_with(|letter: char| letter.is_ascii_lowercase())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    ensure!(
        is_identifier && name.len() <= 40,
        "`{name}` cannot name a crate; use up to 40 letters, digits and `_`, starting with a letter"
    );
    let dir = workspace.root.join("problems").join(&name);
    ensure!(!dir.exists(), "problems/{name} already exists");
    let packages = fs::read_to_string(workspace.root.join("Cargo.lock"))?.replace('-', "_");
    let is_taken = RESERVED.split_whitespace().any(|word| word == name)
        || packages.contains(&format!("name = \"{name}\""));
    ensure!(!is_taken, "`{name}` is already the name of a keyword or a package; choose another");

    let last = workspace.exercises.iter().rfind(|exercise| !exercise.is_mock());
    let order = last.map_or(0, |last| last.about.order) + 10;
    // A half-made folder under `problems/` would stop cargo from loading the workspace.
    let draft = workspace.root.join(format!(".new-{name}"));
    let write = || {
        for (file, template) in FILES {
            let path = draft.join(file);
            fs::create_dir_all(path.parent().unwrap_or(&draft))?;
            fs::write(
                path,
                template.replace("__name__", &name).replace("__order__", &order.to_string()),
            )?;
        }
        fs::copy(draft.join("skeleton.rs"), draft.join("src/solution.rs"))?;
        fs::create_dir_all(draft.join("known"))?;
        fs::rename(&draft, &dir)
    };
    write()
        .inspect_err(|_| drop(fs::remove_dir_all(&draft)))
        .with_context(|| format!("cannot write problems/{name}"))?;
    say!(
        "Made problems/{name}, a working exercise that counts the regions of a grid. crates/README.md explains its files."
    );
    say!("See what it still lacks: {}", render::command(&format!("verify {name}")));
    Ok(true)
}
