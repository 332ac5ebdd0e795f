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
//! | That file and the uncut crates must come to the same functions. | `check` |
//!
//! If the result is wrong or does not build, `failure` finds what to mend, or whom to blame.
//!
//! Each step is a list of edits, so every byte of the result can be traced to its file and line.
//!
//! Macros are read in four places:
//!
//! | where | to tell |
//! |---|---|
//! | `macros` | which definition a name means at one place, for the two below |
//! | `expand` | which items a call makes, so that it can be cut. No expansion is pasted. |
//! | `respell` | where a macro's rules are read, and so how their names must be spelled |
//! | `cut::mentions`, `cut::unseen` | what rules and unexpanded calls may name: any of their words |

mod ask;
mod check;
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

pub use ask::{complaint::Complaint, only_lints};
pub use check::Check;
pub use failure::Failure;
pub use gather::Whole;
pub use layout::len_as_sent;
pub use layout::line_map::{LineMap, APPENDED_FOLDER};
pub use repairs::Repairs;

use anyhow::Result;
use cut::Index;
use gather::Crate;
use itertools::Itertools;
use layout::Layout;
use packages::{Edition, Form, Linked, Toolchain};
use plan::Plan;

pub struct Paste<'a> {
    pub lines: LineMap,
    whole: &'a Whole,
    plan: Plan<'a>,
    pub layout: Layout,
    /// What the next try is to start from.
    earlier_repairs: &'a Repairs,
}

/// Makes the file, and lends it to `build`.
pub fn make<Built>(
    whole: &Whole,
    form: Form,
    earlier_repairs: &Repairs,
    toolchain: &dyn Toolchain,
    build: impl FnOnce(&Paste) -> Built,
) -> Result<Built> {
    let (whole, tokens) = &whole.expanded();
    let all = tokens.as_deref().unwrap_or_default();
    let items = cut::items(whole, all);
    let index = Index::new(whole, all, &items, &earlier_repairs.faults);
    let mut plan = Plan::new(&index, form, earlier_repairs.clone(), toolchain)?;
    let layout = if tokens.is_some() {
        finish::finished(&mut plan)?
    } else {
        whole.check_other_files()?;
        Layout::untouched(whole, form)
    };
    let lines = LineMap::new(whole, &layout.file);
    Ok(build(&Paste { lines, whole, plan, layout, earlier_repairs }))
}

impl Paste<'_> {
    pub fn edition(&self) -> Edition {
        self.layout.edition
    }

    /// The crates to build it on. If they are more than the judge has, it will be refused.
    pub fn given(&self) -> &[Linked] {
        &self.plan.linked
    }

    pub fn text(&self) -> &str {
        &self.layout.file.text
    }

    /// What the user should know of it.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = [self.plan.repairs.notes(), self.layout.notes.clone()].concat();
        if self.layout.is_squeezed {
            let kilobytes = self.plan.form.limit >> 10;
            let note = format!(
                "to fit in {kilobytes} KB, the appended code has lost its layout and comments"
            );
            notes.push([&note].into_iter().chain(&self.layout.why_by_names).join("; "));
        }
        notes
    }

    /// The first of its paths that Windows lacks, and where that stands.
    pub fn only_for_unix(&self) -> Option<String> {
        let tokens = tokens::lex(self.text())?;
        let module = layout::windows::first_for_unix(&tokens)?;
        let location = self.whole.location(self.layout.file.old_offset(module.range.start));
        Some(format!("{location} uses std::os::{}", module.text))
    }

    /// Where it has a `#[fastout]`.
    pub fn fastout(&self) -> Option<String> {
        let all =
            respell::fastout::all_in(self.plan.index.tokens, self.plan.index, self.whole.text());
        let kept = all
            .iter()
            .map(|(fastout, _)| fastout.path.start)
            .find(|&start| self.plan.cut.has_byte(start));
        Some(self.whole.location(kept?))
    }

    /// For a file that is too long: where the bytes are, and why they are more than they might be.
    pub fn why_so_long(&self) -> Option<String> {
        let reasons =
            self.plan.repairs.why_looser().into_iter().chain(self.layout.why_by_names.clone());
        Some([self.layout.shares(self.whole)?].into_iter().chain(reasons).join("; "))
    }

    /// The published crates that have code in it.
    pub fn appended(&self) -> Vec<&str> {
        let starts =
            tokens::line_starts(self.text()).into_iter().filter(|&start| start < self.text().len());
        let crates = starts.map(|start| self.crate_with(start));
        let published = crates.filter(|krate| krate.is_published());
        published.map(|krate| krate.package.as_str()).unique().collect()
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
        self.whole.crate_with(self.layout.file.old_offset(offset))
    }
}
