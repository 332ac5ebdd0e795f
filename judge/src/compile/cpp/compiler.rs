//! The compiler that CXX or CC names, which may bring a launcher and flags: `ccache g++-14 -I lib`.

use crate::compile::{error::BuildError, key::Key, request::Job, source::Standard};
use crate::{problems::hosts::Language, run::program::Program};
use anyhow::Context;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::{env, ffi::OsString};

/// Those that may have their value in the next word.
const INCLUDE_FLAGS: [&str; 4] = ["-I", "-isystem", "-iquote", "-idirafter"];
const MACRO_FLAGS: [&str; 2] = ["-D", "-U"];

pub struct Compiler {
    /// The words before the first flag.
    commands: Vec<OsString>,
    /// The user's own, each with its value.
    flags: Vec<Flag>,
    judges_flags: Vec<&'static str>,
    version: String,
}

struct Flag {
    words: Vec<OsString>,
}

impl Compiler {
    pub fn chosen(job: Job) -> Result<Self, BuildError> {
        let chosen = match job.source.language {
            Language::C => job.tools.cc.clone().unwrap_or("gcc".into()),
            _ => job.tools.cxx.clone().unwrap_or("g++".into()),
        };
        let words = shlex::bytes::split(chosen.as_bytes()).unwrap_or_default();
        let mut commands: Vec<OsString> = words.into_iter().map(OsString::from_vec).collect();
        let first_flag = commands.iter().position(|word| word.as_bytes().starts_with(b"-"));
        let flags = Flag::all_in(commands.split_off(first_flag.unwrap_or(commands.len())));
        let first = commands.first_mut().with_context(|| format!("{chosen:?} is no command"))?;
        if first.as_bytes().contains(&b'/') {
            *first = env::current_dir()?.join(job.tools.places.file(first)).into();
        }

        let version = job.run(&Program::new(&commands[0]).args(&commands[1..]).arg("--version"))?;
        let version = String::from_utf8_lossy(&version.stdout).into();
        Ok(Compiler { commands, flags, judges_flags: judges_flags(job), version })
    }

    /// With the user's flags, and then the judge's.
    pub fn command(&self) -> Program {
        self.with_flags(self.flags.iter())
    }

    pub fn has_include_flags(&self) -> bool {
        self.flags.iter().any(|flag| flag.starts_with_any(&INCLUDE_FLAGS))
    }

    pub fn without_include_flags(&self) -> Program {
        self.with_flags(self.flags.iter().filter(|flag| !flag.starts_with_any(&INCLUDE_FLAGS)))
    }

    fn with_flags<'a>(&self, flags: impl Iterator<Item = &'a Flag>) -> Program {
        let program = Program::new(&self.commands[0]).args(&self.commands[1..]);
        program.args(flags.flat_map(|flag| &flag.words)).args(&self.judges_flags)
    }

    pub fn is_gcc(&self) -> bool {
        self.version.contains("Free Software Foundation")
    }

    /// The key of `command()`, unless it may read files that the preprocessor does not show.
    pub fn key(&self, job: Job) -> Option<Key> {
        if !self.flags.iter().all(Flag::reads_no_unseen_file) {
            return None;
        }
        let mut key = Key::new().ok()?.with(&self.version).with(self.command().words);
        for command in &self.commands {
            key = key.with_command(job, command).ok()?;
        }
        Some(key)
    }
}

impl Flag {
    fn all_in(words: Vec<OsString>) -> Vec<Flag> {
        let mut flags = Vec::new();
        let mut words = words.into_iter();
        while let Some(first) = words.next() {
            let takes_next = INCLUDE_FLAGS.iter().chain(&MACRO_FLAGS).any(|name| first == *name);
            let mut flag = Flag { words: vec![first] };
            if takes_next {
                flag.words.extend(words.next());
            }
            flags.push(flag);
        }
        flags
    }

    fn starts_with_any(&self, starts: &[&str]) -> bool {
        starts.iter().any(|start| self.words[0].as_bytes().starts_with(start.as_bytes()))
    }

    /// Only a known kind of flag is trusted. A library, a plugin or a profile is such a file.
    fn reads_no_unseen_file(&self) -> bool {
        const SELF_CONTAINED: [&str; 9] =
            ["-O", "-W", "-w", "-f", "-g", "-m", "-std", "-pedantic", "-pthread"];
        const EXCEPTIONS: [&str; 10] = [
            "-Wa,",
            "-Wl,",
            "-Wp,",
            "-wrapper",
            "-fplugin",
            "-fprofile",
            "-fauto-profile",
            "-fbranch-probabilities",
            "-fmodule",
            "-fsanitize-",
        ];
        self.starts_with_any(&INCLUDE_FLAGS)
            || self.starts_with_any(&MACRO_FLAGS)
            || (self.starts_with_any(&SELF_CONTAINED) && !self.starts_with_any(&EXCEPTIONS))
    }
}

fn judges_flags(job: Job) -> Vec<&'static str> {
    // Compilers older than C++23 know it only by its working name.
    let standard = match (job.standard, job.host.allows_gnu_extensions) {
        (Standard::Usual, false) => "-std=c++20",
        (Standard::Usual, true) => "-std=gnu++20",
        (Standard::Latest, false) => "-std=c++2b",
        (Standard::Latest, true) => "-std=gnu++2b",
    };
    let mut flags = match job.source.language {
        Language::C => vec!["-x", "c", "-O2"],
        _ => vec![standard, "-x", "c++", "-O2"],
    };
    if job.defines_online_judge() {
        flags.push("-DONLINE_JUDGE");
    }
    flags
}

#[cfg(test)]
mod tests {
    use super::*;

    fn are_trusted(flags: &str) -> bool {
        let flags = Flag::all_in(flags.split(' ').map(OsString::from).collect());
        flags.iter().all(Flag::reads_no_unseen_file)
    }

    #[test]
    fn everyday_flags_are_trusted() {
        assert!(are_trusted("-I lib -Iother -D LOCAL -O3 -Wall -march=native -fsanitize=address"));
    }

    #[test]
    fn a_flag_that_brings_in_a_file_is_not() {
        for flags in
            ["-lmine", "-O2 other.o", "-Wl,mine.a", "-fprofile-use", "-g @more", "-specs=a"]
        {
            assert!(!are_trusted(flags), "{flags}");
        }
    }
}
