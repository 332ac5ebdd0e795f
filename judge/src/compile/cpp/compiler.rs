//! The compiler that CXX or CC names, which may bring a launcher and flags: `ccache g++-14 -I lib`.

use crate::compile::request::{Purpose, Request};
use crate::compile::{error::BuildError, key::Key, source::Standard};
use crate::terminal::shell_words;
use crate::{problems::language::Language, run::program::Program};
use anyhow::Context;
use itertools::chain;
use std::os::unix::ffi::OsStrExt;
use std::{env, ffi::OsString};

/// Those that may have their value in the next word.
const INCLUDE_FLAGS: [&str; 4] = ["-I", "-isystem", "-iquote", "-idirafter"];
const MACRO_FLAGS: [&str; 2] = ["-D", "-U"];

/// Those that say where the compiler's own parts are, and without which it may not work at all.
const TOOLCHAIN_FLAGS: [&str; 9] = [
    "-B",
    "-arch",
    "-fuse-ld=",
    "-isysroot",
    "-stdlib=",
    "-target",
    "--gcc-toolchain=",
    "--sysroot",
    "--target=",
];

pub struct Compiler {
    /// The words before the first flag.
    commands: Vec<OsString>,
    /// The user's own, each with its value. A submission has only the `TOOLCHAIN_FLAGS`.
    flags: Vec<Flag>,
    judges_flags: Vec<&'static str>,
    language: &'static str,
    version: String,
}

struct Flag {
    words: Vec<OsString>,
}

impl Compiler {
    pub fn chosen(request: &Request, standard: Standard) -> Result<Self, BuildError> {
        let chosen = match request.source.language {
            Language::C => request.tools.cc.clone().unwrap_or("gcc".into()),
            _ => request.tools.cxx.clone().unwrap_or("g++".into()),
        };
        let mut commands = shell_words(&chosen).unwrap_or_default();
        let first_flag = commands.iter().position(|word| word.as_bytes().starts_with(b"-"));
        let mut flags = Flag::all_in(commands.split_off(first_flag.unwrap_or(commands.len())));
        if request.purpose == Purpose::Submission {
            flags.retain(|flag| flag.starts_with_any(&TOOLCHAIN_FLAGS));
        }
        let first = commands.first_mut().with_context(|| format!("{chosen:?} is no command"))?;
        if first.as_bytes().contains(&b'/') {
            *first = env::current_dir()?.join(request.tools.lookup.file(first)).into();
        }

        let version =
            request.run(&Program::new(&commands[0]).args(&commands[1..]).arg("--version"))?;
        let version = String::from_utf8_lossy(&version.stdout).into();
        let language = if request.source.language == Language::C { "c" } else { "c++" };
        let judges_flags = judges_flags(request, standard);
        Ok(Compiler { commands, flags, judges_flags, language, version })
    }

    /// Of two flags that disagree the later counts, so the user's come after ours.
    pub fn command(&self, checks: &[&str]) -> Program {
        let mut command = Program::new(&self.commands[0]).args(&self.commands[1..]);
        command = command.args(&self.judges_flags).args(checks);
        if self.is_gcc() {
            // With `-g`, the preprocessor would name its folder, which may be a new one each time.
            command = command.arg("-fno-working-directory");
        }
        command.args(self.flags.iter().flat_map(|flag| &flag.words)).args(["-x", self.language])
    }

    pub fn is_gcc(&self) -> bool {
        self.version.contains("Free Software Foundation")
    }

    /// The key of a `command`, unless it may read files that the preprocessor does not show.
    pub fn key(&self, request: &Request, command: &Program) -> Option<Key> {
        if !self.flags.iter().all(Flag::reads_no_unseen_file) {
            return None;
        }
        let mut key = Key::new().ok()?.with(&self.version).with(&command.words);
        for command in &self.commands {
            key = key.with_command(&request.tools.lookup, command).ok()?;
        }
        Some(key)
    }
}

impl Flag {
    fn all_in(words: Vec<OsString>) -> Vec<Flag> {
        let mut flags = Vec::new();
        let mut words = words.into_iter();
        while let Some(first) = words.next() {
            let takes_next =
                chain!(INCLUDE_FLAGS, MACRO_FLAGS, TOOLCHAIN_FLAGS).any(|name| first == name);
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

fn judges_flags(request: &Request, standard: Standard) -> Vec<&'static str> {
    // Compilers older than C++23 know it only by its working name.
    let standard = match (standard, request.host().allows_gnu_extensions) {
        _ if request.source.language == Language::C => "-std=gnu11",
        (Standard::Usual, false) => "-std=c++20",
        (Standard::Usual, true) => "-std=gnu++20",
        (Standard::Latest, false) => "-std=c++2b",
        (Standard::Latest, true) => "-std=gnu++2b",
    };
    let mut flags = vec![standard, "-O2"];
    if request.defines_online_judge() {
        flags.push("-DONLINE_JUDGE");
    }
    flags.extend(request.host().own_macro);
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
