//! Has the compiler confirm a file to paste.

use crate::ask::functions::{self, Original};
use crate::edits::{overlap, Edit};
use crate::gather::SOURCE;
use crate::respell::fastout;
use crate::Paste;
use itertools::Itertools;
use std::thread;
use tokens::{find, span, starts_with, Position, Token};

pub enum Check {
    /// Or it was not wanted.
    Passed,
    /// The source builds on its crates, and the file does not, or has other functions.
    Failed(String),
    /// There is nothing to compare with.
    Impossible(String),
}

impl Paste<'_> {
    /// It takes two builds, unless only the stand-in is appended.
    pub fn check(&self) -> Check {
        let (whole, plan) = (self.whole, &self.plan);
        if !plan.index.has_more_than_stand_in() || self.doubt().is_some() {
            return Check::Passed;
        }
        // A crate that is left out for good may be vast, or need all that cargo does for it.
        let is_ours = whole.crates.iter().enumerate().map(|(crate_id, krate)| {
            !plan.obstacles.bars(krate)
                && (!krate.is_from_registry() || plan.cut.has_crate(crate_id))
        });
        let is_ours = &is_ours.collect_vec();
        let original = Original {
            whole,
            is_ours,
            edits: &self.edits_of_original(is_ours),
            toolchain: plan.toolchain,
        };

        let (of_source, of_file) = thread::scope(|scope| {
            let of_source = scope.spawn(|| original.functions());
            let of_file =
                functions::of_file(self.text(), self.edition(), self.given(), plan.toolchain);
            (of_source.join().expect("no panic"), of_file)
        });
        match (of_source, of_file) {
            (Err(why), _) => Check::Impossible(format!("{why:#}")),
            (Ok(_), Err(why)) => Check::Failed(format!("{why:#}")),
            (Ok(of_source), Ok(of_file)) => {
                functions::difference(&of_file, &of_source).map_or(Check::Passed, Check::Failed)
            }
        }
    }

    /// The source goes without the unused imports that it could not have. One from a crate that is
    /// there stays, as it may have been missed only because of a wrong cut.
    fn edits_of_original(&self, is_ours: &[bool]) -> Vec<Edit> {
        let (whole, index, repairs) = (self.whole, self.plan.index, &self.plan.repairs);
        let is_there = |name: &str| {
            whole.crates[SOURCE]
                .appended(name)
                .is_some_and(|id| is_ours[id] && !whole.crates[id].is_stand_in())
        };
        let staying =
            repairs.left_out.iter().filter(|gone| is_there(gone.import.root())).collect_vec();

        let mut edits = repairs.edits.clone();
        edits.retain(|edit| whole.crate_at(edit.range.start) == SOURCE);
        edits.retain(|edit| !staying.iter().any(|gone| overlap(&gone.import.spelled, &edit.range)));
        edits.extend(without_cargo(index.tokens));
        edits.extend(whole.without_expansions());
        edits.extend(fastout::edits(index.tokens, index, whole.text()));
        edits
    }
}

/// A library gets another name from us, and none of cargo's variables.
fn without_cargo(code: &[Token]) -> Vec<Edit> {
    let names = find(code, &["#", "!", "["])
        .into_iter()
        .filter(|hash| starts_with(&hash.rest[2].inside, &["crate_name"]));
    let reads_cargos = |call: &Position| {
        call.rest[2].inside.first().is_some_and(|name| name.text.starts_with("\"CARGO_"))
    };
    let variables = find(code, &["env", "!", "("]).into_iter().filter(reads_cargos);
    let variables = variables.map(|call| Edit::replace(call.token().range.clone(), "concat"));
    names.map(|hash| Edit::delete(span(&hash.rest[..3]))).chain(variables).collect()
}
