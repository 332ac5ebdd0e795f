//! Turns a Rust source and the crates that it uses into one file that does the same, or refuses to.
//!
//! | step | where |
//! |---|---|
//! | Every file of every crate goes into one text, each crate as a module. | `gather` |
//! | What a macro's call makes is written out behind it. | `expand` |
//! | That is cut to the items whose names the source can reach. | `cut` |
//! | Unused code that needs a crate which cannot be appended goes. | `plan` |
//! | Code of an older edition is made to mean what it meant. | `ask::editions` |
//! | The compiler tells what the names resolve to, for a closer cut. | `ask::uses` |
//! | Paths and macros are respelled for their new place. | `respell` |
//! | Headings and licences are added, and the layout goes if it must. | `layout` |
//!
//! If the result does not build, `failure` finds what to mend, or whom to blame.
//!
//! Each step is a list of edits, so every byte of the result can be traced to its file and line.

mod ask;
mod cut;
mod draft;
mod edits;
#[cfg(test)]
mod examples;
mod expand;
mod failure;
mod finish;
mod gather;
mod layout;
mod macros;
mod obstacles;
pub mod packages;
mod plan;
mod repairs;
mod respell;
mod syntax;

pub use ask::complaint::Complaint;
pub use expand::Expanded;
pub use failure::Failure;
pub use gather::Whole;
pub use layout::len_as_sent;
pub use layout::line_map::{LineMap, APPENDED_FOLDER};
pub use repairs::Repairs;

use anyhow::Result;
use cut::Index;
use finish::Finished;
use gather::Crate;
use itertools::Itertools;
use layout::Layout;
use obstacles::{Obstacles, Trail};
use packages::{Edition, Form, Linked, Toolchain};
use plan::Plan;

pub struct Paste<'a> {
    pub lines: LineMap,
    /// Why it may not do what the source does.
    pub doubt: Option<String>,
    pub edition: Edition,
    /// The crates to build it on. If they are more than the judge has, there is a doubt.
    pub given: Vec<Linked>,
    /// The crates that decide the edition, unless the form does.
    newest: Vec<&'a Crate>,
    layout: Layout,
    whole: &'a Whole,
    form: Form,
    obstacles: Obstacles<'a>,
    trail: Option<Trail>,
    /// What the next try is to start from.
    earlier_repairs: Repairs,
    /// With the imports that this try has found unused.
    repairs: Repairs,
    toolchain: &'a dyn Toolchain,
}

impl<'a> Paste<'a> {
    pub fn new(
        Expanded { whole, tokens }: &'a Expanded,
        form: Form,
        earlier_repairs: Repairs,
        toolchain: &'a dyn Toolchain,
    ) -> Result<Self> {
        let items = cut::items(whole, tokens.as_deref().unwrap_or_default());
        let index = Index::new(whole, tokens.as_deref().unwrap_or_default(), &items);
        let obstacles = Obstacles::new(whole, &earlier_repairs.obstacles);

        let mut plan = Plan::new(&index, obstacles, form, earlier_repairs.clone(), toolchain)?;
        if plan.meets_an_obstacle() {
            plan.narrow()?;
        }
        let Finished { layout, doubt, edition, newest } = if tokens.is_some() {
            finished(&mut plan, form)?
        } else {
            whole.check_other_files()?;
            Finished::untouched(whole, form)
        };

        Ok(Paste {
            lines: LineMap::new(whole, &layout.file),
            doubt: plan.refusal.or(doubt),
            edition,
            given: plan.linked,
            newest: newest.into_iter().map(|home| &whole.crates[home]).collect(),
            layout,
            whole,
            form,
            obstacles: plan.obstacles,
            trail: plan.trail,
            earlier_repairs,
            repairs: plan.repairs,
            toolchain,
        })
    }

    pub fn text(&self) -> &str {
        &self.layout.file.text
    }

    /// What the user should know of it.
    pub fn notes(&self) -> Vec<String> {
        [self.repairs.notes(), self.layout.notes.clone()].concat()
    }

    /// Why the user may not want to submit it.
    pub fn warnings(&self) -> &[String] {
        &self.layout.warnings
    }

    /// The first of its paths that Windows lacks, and where that stands.
    pub fn only_for_unix(&self) -> Option<String> {
        let tokens = tokens::lex(self.text())?;
        let module = layout::windows::first_for_unix(&tokens)?;
        let location = self.whole.location(self.layout.file.origin(module.range.start));
        Some(format!("{location} uses std::os::{}", module.text))
    }

    /// How to bring it down an edition.
    pub fn way_to_older_edition(&self) -> String {
        let way = |part: &&Crate| match &part.manifest {
            Some(manifest) => format!("set edition = \"2021\" in {}", manifest.display()),
            None => format!("do without {}, which is in {}", part.package, self.edition),
        };
        self.newest.iter().map(way).unique().join(" and ")
    }

    /// For a file that is too long.
    pub fn shares(&self) -> Option<String> {
        self.layout.shares(self.whole)
    }

    /// The published crates that have code in it.
    pub fn appended(&self) -> Vec<&str> {
        let starts =
            tokens::line_starts(self.text()).into_iter().filter(|&start| start < self.text().len());
        let crates = starts.map(|start| self.crate_with(start));
        let published = crates.filter(|part| part.is_published());
        published.map(|part| part.package.as_str()).unique().collect()
    }

    /// The crates that it names, and expects the judge to have.
    pub fn linked(&self) -> Vec<&Linked> {
        let tokens = tokens::lex(self.text()).unwrap_or_default();
        self.whole
            .linked
            .iter()
            .filter(|linked| tokens::contains(&tokens, &[&linked.name]))
            .collect()
    }

    /// For a byte of the file to paste.
    fn crate_with(&self, offset: usize) -> &Crate {
        self.whole.crate_with(self.layout.file.origin(offset))
    }
}

/// A template's unused import may bring a crate that makes the file too long, and that would take
/// seconds to find so.
fn finished(plan: &mut Plan, form: Form) -> Result<Finished> {
    if plan.is_vast() {
        plan.make_room()?;
        return Finished::new(&plan.draft());
    }
    let finished = Finished::new(&plan.draft())?;
    if !finished.fits(form) && plan.make_room()? {
        return Finished::new(&plan.draft());
    }
    Ok(finished)
}
