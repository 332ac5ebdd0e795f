//! `make new`: starts the problems that P names, or else those that Competitive Companion sends.

mod contests;
mod filling;
mod http;
mod listening;
mod manifest;
mod name;
mod page;
mod placing;
mod received;
mod titles;

use anyhow::Result;
use itertools::Itertools;
use judge::commands::{code_of, exit_code};
use judge::problems::{current, hosts::ATCODER, Problem};
use judge::{folder::take_turn, options::Options, target::NEW_TURN, terminal::say};
use name::Name;
use std::process::ExitCode;

fn main() -> ExitCode {
    exit_code(run().map(code_of))
}

fn run() -> Result<bool> {
    let options = Options::from_make()?;
    match options.variables.words("P") {
        words if words.is_empty() => receive(options.port()?),
        words => start(&words),
    }
}

fn start(words: &[String]) -> Result<bool> {
    let names: Vec<Name> = words.iter().map(|word| Name::typed(word)).try_collect()?;
    let _turn = take_turn(NEW_TURN.as_ref());
    contests::prepare()?;
    let mut entries = Vec::new();
    for name in &names {
        let entry = contests::make(name, name.is_on_atcoder().then_some(&ATCODER))?;
        let cases = filling::make_folder_of_cases(&entry)?;
        let verb = if current::is_untouched(&entry) { "write" } else { "keeps" };
        say(&format!(
            "{name}: {verb} {}, and save cases as {}/1.in and 1.out",
            entry.source.display(),
            cases.display()
        ))?;
        entries.push(entry);
    }

    for entry in entries.iter().unique_by(|entry| &entry.package.name) {
        let (Ok(Problem { host, .. }), package) = (Problem::of(entry), &entry.package) else {
            continue;
        };
        say(&format!(
            "note: {} is taken to be on {}; for another judge, set host under [package.metadata.judge] in {}",
            package.name,
            host.name,
            package.manifest().display()
        ))?;
    }
    Ok(true)
}

/// Returns whether each problem could be saved. One that cannot does not cost the others.
fn receive(port: u16) -> Result<bool> {
    let mut are_all_saved = true;
    listening::receive(port, |received| {
        let _turn = take_turn(NEW_TURN.as_ref());
        if let Err(why) = contests::prepare().and_then(|()| filling::fill(received)) {
            eprintln!("error: {}: {why:#}", received.page.name);
            are_all_saved = false;
        }
    })?;
    Ok(are_all_saved)
}
