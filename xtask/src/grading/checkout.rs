//! The shared crates by their content, and cargo builds that cannot be stale.
//!
//! Cargo takes a file with an old modification time for unchanged. So each build records what the
//! files held, and the next one gives a new time to any that changed without getting one.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};

use super::cache::{self, Cache};
use super::cargo::{self, Message};
use super::sources::{digest, digest_bytes, read_tree};

/// The crates that no judge or worker links.
const UNUSED: [&str; 3] = ["draw", "launcher", "peers"];
/// Those that every worker links.
const LINKED: [&str; 3] = ["crates/graph", "crates/precompiled", "crates/worker"];

/// Each file's path below the root, and the digest of its content.
type Digests = Vec<(PathBuf, String)>;

#[derive(Clone)]
pub struct Checkout {
    pub root: PathBuf,
    pub cache: Cache,
    /// Changes with any crate that a judge or a worker may link.
    pub crates_key: String,
    /// Changes with the crates that every worker links, and with the tools that build them.
    pub libraries_key: String,
    target_dir: PathBuf,
    digests: Digests,
}

impl Checkout {
    pub fn read(root: &Path, target_dir: PathBuf) -> Result<Self> {
        let digests = digests(root)?;
        let key = |includes: &dyn Fn(&Path) -> bool| {
            let files = digests.iter().filter(|(path, _)| includes(path));
            digest(&files.map(|(_, digest)| &**digest).collect::<Vec<_>>())
        };
        let is_linked = |path: &Path| {
            !path.starts_with("crates") || LINKED.iter().any(|folder| path.starts_with(folder))
        };
        Ok(Self {
            root: root.into(),
            cache: Cache::new(root, &target_dir),
            crates_key: key(&|_| true),
            libraries_key: digest(&[&key(&is_linked), &cargo::tools(root)]),
            target_dir,
            digests,
        })
    }

    /// Runs `cargo SUBCOMMAND` with what `complete` adds. The caller holds a lock for the profile.
    pub fn build(
        &self,
        subcommand: &str,
        profile: &str,
        complete: &dyn Fn(&mut Command),
    ) -> Result<Vec<Message>> {
        let mut command = cargo::tool(cargo::program(), &self.root);
        command.args([subcommand, "--message-format=json", "--color=never", "--profile", profile]);
        complete(command.arg("--target-dir").arg(&self.target_dir));

        let record = self.cache.shared.join(format!("{profile}.built-from"));
        let built_at = record.metadata().and_then(|record| record.modified()).ok();
        let built_from: HashMap<PathBuf, String> =
            cache::recall::<Digests>(&record, "").into_iter().flatten().collect();
        for (path, digest) in &self.digests {
            let file = self.root.join(path);
            if built_from.get(path).is_some_and(|built| built != digest)
                && Some(file.metadata()?.modified()?) <= built_at
            {
                let opened = File::options().write(true).open(&file);
                opened
                    .and_then(|opened| opened.set_modified(SystemTime::now()))
                    .with_context(|| format!("cannot mark {} as changed", path.display()))?;
            }
        }
        let messages = cargo::build(&mut command);
        cache::keep(&record, "", &self.digests);
        ensure!(
            digests(&self.root)? == self.digests,
            "crates/ has changed; start the command again"
        );
        messages
    }
}

/// Of the dependencies' versions, only those from a registry count: a new exercise changes no key.
fn digests(root: &Path) -> Result<Digests> {
    let is_compiled = |path: &Path, is_folder: bool| match path.iter().nth(1) {
        None => is_folder && !UNUSED.iter().any(|name| path.ends_with(name)),
        Some(part) => ["src", "Cargo.toml", "build.rs"].iter().any(|name| part == *name),
    };
    let crates = read_tree(&root.join("crates"), &is_compiled)?.into_iter();
    let mut files: Vec<_> =
        crates.map(|(path, bytes)| (Path::new("crates").join(path), bytes)).collect();
    files.push(("Cargo.toml".into(), fs::read(root.join("Cargo.toml"))?));
    let lock = fs::read_to_string(root.join("Cargo.lock")).unwrap_or_default();
    let checksums: String = lock.lines().filter(|line| line.starts_with("checksum")).collect();
    files.push(("Cargo.lock".into(), checksums.into()));
    let digest = |(path, bytes): (PathBuf, Vec<u8>)| {
        let digest = digest_bytes([path.as_os_str().as_encoded_bytes(), &bytes]);
        (path, digest)
    };
    Ok(files.into_iter().map(digest).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_with_an_old_modification_time_is_built() {
        let root = tempfile::tempdir().unwrap();
        let write = |file: &str, text: &str| {
            let path = root.path().join(file);
            crate::files::write(&path, text.as_bytes()).unwrap();
            let file = File::options().write(true).open(path).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        };
        write("Cargo.toml", "[workspace]\nmembers = ['crates/*']\nresolver = '3'");
        write("crates/one/Cargo.toml", "[package]\nname = 'one'\nedition = '2024'");
        for status in [3, 4] {
            write(
                "crates/one/src/main.rs",
                &format!("fn main() {{ std::process::exit({status}) }}"),
            );
            let checkout = Checkout::read(root.path(), root.path().join("target")).unwrap();
            let messages = checkout.build("build", "dev", &|_| {}).unwrap();
            let program = messages.into_iter().find_map(|message| message.executable).unwrap();
            assert_eq!(Command::new(program).status().unwrap().code(), Some(status));
        }
    }
}
