//! Commands that the user can type to see the same thing again.

use crate::{problems::Problem, settings::Settings, terminal::shell_word};
use std::{env, ffi::OsString, path::PathBuf};

/// `make <target>` for one problem, with the variables that chose the program and its limits.
pub fn make(target: &str, problem: &Problem, settings: &Settings) -> String {
    let mut command = String::from("make");
    if let Some(root) = distant_root(settings) {
        command += &format!(" -C {}", shell_word(root));
    }
    command += &format!(" {target} P={}", problem.name);

    let Settings { bin, time_limit, tools, .. } = settings;
    for (name, value) in [("BIN", bin), ("TL", time_limit), ("CXX", &tools.cxx), ("CC", &tools.cc)]
    {
        if let Some(value) = value {
            command += &format!(" {name}={}", shell_word(value));
        }
    }
    if settings.debug {
        command += " DEBUG=1";
    }
    command
}

/// The repository's root, if BIN or IN was found only in the other folder where make was started.
/// A command must then work from that folder.
pub fn distant_root(settings: &Settings) -> Option<PathBuf> {
    let mut names = settings.names_in_bin();
    names.extend(settings.input.iter().map(OsString::from));
    if names.iter().all(|name| settings.tools.places.only_in_start(name).is_none()) {
        return None;
    }
    env::current_dir().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_command_has_each_variable_as_it_must_be_typed() {
        let settings =
            Settings::example(&["BIN=my sol.c", "TL=2", "CC=gcc -O0", "DEBUG=1", "SEED=3"]);
        let command = make("test", &Problem::example("emigration", "{}").unwrap(), &settings);
        assert_eq!(command, "make test P=emigration BIN='my sol.c' TL=2 CC='gcc -O0' DEBUG=1");
    }
}
