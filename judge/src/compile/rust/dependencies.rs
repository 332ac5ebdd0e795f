//! Reads the list of what a compile has depended on.

use std::path::Path;

/// What a build has read by `env!`, or by an `include!` whose path a macro puts together.
#[derive(Default)]
pub struct Dependencies {
    pub other_files: Vec<String>,
    pub has_variables: bool,
}

impl Dependencies {
    /// The list is written for make. Each file has a line of its own there, ending in a colon.
    pub fn read(list: &str, own_file: &Path) -> Self {
        let mut dependencies = Dependencies::default();
        for line in list.lines() {
            if line.starts_with("# env-dep:") {
                dependencies.has_variables = true;
            } else if let Some(file) = line.strip_suffix(':') {
                let file = file.replace("\\ ", " ");
                if own_file != Path::new(&file) {
                    dependencies.other_files.push(file);
                }
            }
        }
        dependencies
    }
}
