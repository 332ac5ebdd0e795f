//! Reads the list of the files that rustc has opened, and of the variables that it has read.

use std::path::Path;

/// What a build has read by `env!`, or by an `include!` whose path a macro puts together.
#[derive(Default)]
pub struct Opened {
    pub other_files: Vec<String>,
    pub has_variables: bool,
}

impl Opened {
    /// The list is written for make. Each file has a line of its own there, ending in a colon.
    pub fn read(list: &str, own_file: &Path) -> Self {
        let mut opened = Opened::default();
        for line in list.lines() {
            if line.starts_with("# env-dep:") {
                opened.has_variables = true;
            } else if let Some(file) = line.strip_suffix(':') {
                let file = file.replace("\\ ", " ");
                if own_file != Path::new(&file) {
                    opened.other_files.push(file);
                }
            }
        }
        opened
    }
}
