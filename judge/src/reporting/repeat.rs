//! Commands that the user can type to see the same thing again.

use crate::{options::Options, problems::Problem, terminal::shell_word};
use std::{env, ffi::OsString, path::PathBuf};

/// `make <target>` for one problem, with the variables that chose the program and its limits.
pub fn make(target: &str, problem: &Problem, options: &Options) -> String {
    let mut command = String::from("make");
    if let Some(root) = distant_root(options) {
        command += &format!(" -C {}", shell_word(root));
    }
    command += &format!(" {target} P={}", problem.entry.name);

    let Options { bin, time_limit, tools, .. } = options;
    for (name, value) in [("BIN", bin), ("TL", time_limit), ("CXX", &tools.cxx), ("CC", &tools.cc)]
    {
        if let Some(value) = value {
            command += &format!(" {name}={}", shell_word(value));
        }
    }
    if options.debug {
        command += " DEBUG=1";
    }
    command
}

/// The repository's root, if BIN or IN was found only in the other folder where make was started.
/// A command must then work from that folder.
pub fn distant_root(options: &Options) -> Option<PathBuf> {
    let mut names = options.names_in_bin();
    names.extend(options.input.iter().map(OsString::from));
    if names.iter().all(|name| options.tools.lookup.only_in_start(name).is_none()) {
        return None;
    }
    env::current_dir().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_command_has_each_variable_as_it_must_be_typed() {
        let options =
            Options::example(&["BIN=my sol.c", "TL=2", "CC=gcc -O0", "DEBUG=1", "SEED=3"]);
        let command = make("test", &Problem::example("emigration", "{}").unwrap(), &options);
        assert_eq!(command, "make test P=emigration BIN='my sol.c' TL=2 CC='gcc -O0' DEBUG=1");
    }
}
