//! Makes a module of each `problems/NAME/judge.rs` that the command names in `KATA_JUDGES`.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=KATA_JUDGES");
    println!("cargo::rerun-if-env-changed=KATA_BUILD");
    // Cargo runs a build script in its package's folder.
    let problems = env::current_dir()?.ancestors().nth(2).unwrap_or(Path::new("")).join("problems");
    let (mut modules, mut rows) = (String::new(), String::new());
    for name in env::var("KATA_JUDGES").unwrap_or_default().split_terminator(',') {
        modules += &format!("#[path = {:?}]\nmod {name};\n", problems.join(name).join("judge.rs"));
        rows += &format!("({name:?}, || kata_judge::serve(&self::{name}::exercise().task())),\n");
    }
    let out = env::var_os("OUT_DIR").unwrap_or_default();
    let text = format!("{modules}const EXERCISES: &[(&str, fn())] = &[\n{rows}];\n");
    fs::write(Path::new(&out).join("exercises.rs"), text)
}
