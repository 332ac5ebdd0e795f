//! `make watch`: does what `make test` does, for each problem that a save concerns.

mod judging;
mod round;
mod saves;

use anyhow::Result;
use judge::{commands::exit_code, options::Options, run::warden, terminal::say};
use judging::Judging;
use round::Round;
use saves::Saves;
use std::{env, ffi::OsString, process::ExitCode};

fn main() -> ExitCode {
    let result = match &Vec::<OsString>::from_iter(env::args_os().skip(1))[..] {
        [command, arguments @ ..] if command == warden::COMMAND => warden::main(arguments),
        _ => watch(),
    };
    exit_code(result.map(|()| ExitCode::SUCCESS))
}

/// Until Ctrl-C. The warden of a run under way then stops that.
fn watch() -> Result<()> {
    let options = Options::from_make()?;
    let mut round = Round::new(&options)?;
    let mut saves = Saves::new()?;
    saves.watch(round.libraries())?;
    say(&format!("Watching {}: each save is judged, until Ctrl-C", round.title()))?;

    let mut under_way = None;
    loop {
        let jobs = round.jobs_for(&saves.next()?);
        saves.watch(round.libraries())?;
        if !jobs.is_empty() {
            drop(under_way.take());
            under_way = Some(Judging::start(jobs)?);
        }
    }
}
