//! `make watch`: does what `make test` does, for each problem that a save concerns.

use crate::watching::{judging::Judging, round::Round, saves::Saves};
use crate::{options::Options, run::warden, terminal::say};
use anyhow::{ensure, Result};

/// Until Ctrl-C. The warden of a run under way then stops that.
pub fn run(options: &Options) -> Result<bool> {
    options.time_limit()?;
    ensure!(
        options.bin.is_none(),
        "make watch takes no BIN=; it judges an a.cpp or a.py that is saved beside a.rs"
    );
    let judge = warden::executable()?;
    let mut round = Round::new(options)?;
    let mut saves = Saves::default();
    saves.watch(round.places());
    say(&format!("Watching {}: each save is judged, until Ctrl-C", round.title()))?;

    let mut under_way = None;
    loop {
        let saved = saves.wait(&round.last_folders());
        ensure!(judge.exists(), "the judge is gone, as after make clean; start make watch again");
        if let Some(saved) = saved {
            let jobs = round.jobs_for(&saved);
            if !jobs.is_empty() {
                drop(under_way.take());
                under_way = Some(Judging::start(jobs, judge));
            }
            saves.watch(round.places());
        }
        saves.watch(round.newly_read());
    }
}
