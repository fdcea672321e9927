//! The file that `--html` names. It replaces only another page.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::files;

pub struct PageFile<'a> {
    path: &'a Path,
    input: Option<&'a Path>,
}

impl<'a> PageFile<'a> {
    /// Refuses at once, so that nobody waits for a page that cannot be kept.
    pub fn new(path: &'a Path, input: Option<&'a Path>) -> Result<Self> {
        let file = Self { path, input };
        file.check()?;
        Ok(file)
    }

    pub fn write(&self, page: &str) -> Result<()> {
        self.check()?;
        files::write(self.path, page.as_bytes()).with_context(|| format!("cannot write {self}"))
    }

    fn check(&self) -> Result<()> {
        // Links are followed, as writing would follow them.
        let Ok(existing) = self.path.canonicalize() else { return Ok(()) };
        let input = self.input.and_then(|input| input.canonicalize().ok());
        ensure!(input.as_ref() != Some(&existing), "{self} is the input; give --html another name");
        let ending = existing.extension().unwrap_or_default().to_ascii_lowercase();
        ensure!(
            ending == "html" || ending == "htm",
            "{self} exists and is not a page, so it was left alone; give --html a name that ends in .html"
        );
        Ok(())
    }
}

impl fmt::Display for PageFile<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.path.display().fmt(formatter)
    }
}
