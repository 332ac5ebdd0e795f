//! The folder in which `make new` starts contests. Cargo takes each folder in it for a crate.

use crate::files::listed;
use std::path::Path;
use walkdir::WalkDir;

pub const FOLDER: &str = "contests";

/// What a new source starts as.
pub const TEMPLATE: &str = "contests/template.rs";

/// What is there that would keep cargo from loading the workspace, and how to mend that.
pub fn fault() -> Option<String> {
    listed(FOLDER).filter(|entry| entry.is_dir()).find_map(|folder| fault_of(&folder))
}

fn fault_of(folder: &Path) -> Option<String> {
    let shown = folder.display();
    let mut files = WalkDir::new(folder).follow_links(true).into_iter().flatten();
    if !folder.join("Cargo.toml").exists() {
        Some(format!(
            "{shown} is no crate, and cargo takes each folder there for one; \
             move it out of {FOLDER}/, or restore its Cargo.toml"
        ))
    } else if !files.any(|file| file.path().extension().is_some_and(|ending| ending == "rs")) {
        Some(format!(
            "{shown} has no source, and cargo takes no such crate; \
             restore one in {shown}/src/bin/, or move it out of {FOLDER}/"
        ))
    } else {
        None
    }
}
