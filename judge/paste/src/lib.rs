//! Turns a Rust source and the crates that it uses into one file that does the same, or refuses to.
//!
//! | step | where |
//! |---|---|
//! | Every file of every crate goes into one text, each crate as a module. | `gather` |
//! | That is cut to the items whose names the source can reach. | `cut` |
//! | Code of another edition is made to mean what it meant. | `ask::editions` |
//! | The compiler tells what the names resolve to, for a closer cut. | `ask::uses` |
//! | Paths and macros are respelled for their new place. | `respell` |
//! | Headings and licences are added, and the layout goes if it must. | `layout` |
//!
//! Each step is a list of edits, so every byte of the result can be traced to its file and line.

mod ask;
mod cut;
mod draft;
mod edits;
mod expand;
mod failure;
mod gather;
mod layout;
mod macros;
pub mod packages;
mod plan;
mod respell;
mod syntax;

pub use ask::complaint::Complaint;
pub use failure::repair::Repairs;
pub use failure::Failure;
pub use gather::Whole;
pub use layout::len_as_sent;
pub use layout::line_map::{LineMap, APPENDED_FOLDER};

use anyhow::{bail, Result};
use cut::{Calls, Cut, Index};
use draft::Draft;
use edits::Edited;
use gather::{Crate, Obstacle, SOURCE};
use itertools::Itertools;
use layout::Layout;
use packages::{Edition, Form, Linked, Toolchain};
use plan::obstacles::Obstacles;

/// A first cut of so many times the limit is unlikely to fit in the end.
const VAST: usize = 4;

pub struct Paste<'a> {
    pub lines: LineMap,
    /// Why it may not do what the source does, in this edition.
    pub doubt: Option<String>,
    pub edition: Edition,
    /// The crates that make it so, unless the form does.
    newest: Vec<&'a Crate>,
    layout: Layout,
    whole: &'a Whole,
    obstacles: Obstacles<'a>,
    repairs: Repairs,
    toolchain: &'a dyn Toolchain,
}

impl<'a> Paste<'a> {
    pub fn new(
        whole: &'a Whole,
        form: Form,
        mut repairs: Repairs,
        toolchain: &'a dyn Toolchain,
    ) -> Result<Self> {
        let Some(tokens) = tokens::lex(whole.text()) else {
            whole.check_other_files()?;
            let layout = Layout::plain(Edited::plain(whole.text()));
            let lines = LineMap::new(whole, &layout.file);
            let obstacles = Obstacles::new(whole, &[]);
            return Ok(Paste {
                lines,
                doubt: None,
                edition: form.edition.max(whole.crates[SOURCE].edition.unwrap_or(form.edition)),
                newest: Vec::new(),
                layout,
                whole,
                obstacles,
                repairs,
                toolchain,
            });
        };
        let mut items = cut::items(whole, &tokens);
        for item in &mut items {
            item.is_off |= item.import.as_ref().is_some_and(|import| repairs.has_left_out(import));
        }
        let index = &Index::new(whole, &tokens, &items);

        let by_names = first_cut(index, &mut repairs.obstacles)?;
        let obstacles = Obstacles::new(whole, &repairs.obstacles);
        let edits = repairs.edits.clone();
        let draft = Draft {
            whole,
            index,
            obstacles: &obstacles,
            toolchain,
            form,
            cut: &by_names,
            calls: Calls::AsWritten,
            edits,
        };
        if let Some(obstacle) = ask::unused::needed(&draft, &repairs)? {
            bail!(failure::blocked_by(obstacle, whole));
        }

        // A template's unused import may bring a crate that would take seconds to find too long.
        let is_vast = by_names.size() > VAST * form.limit;
        let first_try = if is_vast { None } else { Some(finished(&draft)?) };
        if first_try
            .as_ref()
            .map_or(true, |Finished { layout, .. }| len_as_sent(&layout.file.text) > form.limit)
        {
            if let Some(repairs) = ask::unused::left_out_for_room(&draft, &repairs)? {
                return Paste::new(whole, form, repairs, toolchain);
            }
        }

        let Finished { layout, doubt, edition, newest } =
            first_try.map_or_else(|| finished(&draft), Ok)?;
        let newest = newest.into_iter().map(|home| &whole.crates[home]).collect();
        let lines = LineMap::new(whole, &layout.file);
        Ok(Paste { lines, doubt, edition, newest, layout, whole, obstacles, repairs, toolchain })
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

struct Finished {
    layout: Layout,
    doubt: Option<String>,
    edition: Edition,
    newest: Vec<usize>,
}

/// From the first cut to the file, and to the first doubt on what is left in it.
fn finished(first: &Draft) -> Result<Finished> {
    let mut migration = ask::editions::migration(first)?;
    let mut draft = Draft { edits: [&first.edits[..], &migration.edits].concat(), ..*first };
    let mut expanded = Draft { calls: Calls::Expanded, edits: first.edits.clone(), ..*first };
    if migration.edits.iter().any(|edit| first.index.is_in_macro(edit.range.start)) {
        expanded.edits.extend(ask::editions::migration(&expanded)?.edits);
    } else {
        expanded.edits.clone_from(&draft.edits);
    }
    let uses = ask::uses::uses(&expanded)?;
    let by_uses = uses.as_ref().map(|uses| first.cut.by_uses(uses));
    draft.cut = by_uses.as_ref().unwrap_or(first.cut);
    let edition = draft.edition();
    if edition < first.edition() {
        draft.edits = first.edits.clone();
        migration = ask::editions::migration(&draft)?;
        draft.edits.extend(migration.edits);
    }

    let doubt = migration.doubts.into_iter().find(|doubt| draft.cut.has_byte(doubt.offset));
    let layout = Layout::fitting(&draft)?;
    let doubt = layout.clash.clone().or(doubt.map(|doubt| doubt.why));
    let newest = draft.cut.crates_with_code().filter(|part| part.edition == Some(edition));
    let newest = newest.map(|part| draft.whole.crate_at(part.range.start)).collect();
    Ok(Finished { layout, doubt, edition, newest })
}

/// Without each crate whose kept code turns out to need more than its text.
fn first_cut<'a>(index: &'a Index, found: &mut Vec<Obstacle>) -> Result<Cut<'a>> {
    loop {
        let obstacles = Obstacles::new(index.whole, found);
        let cut = Cut::by_names(index, &obstacles.indices());
        match obstacles.first_in(&cut, index) {
            None => return Ok(cut),
            Some((SOURCE, obstacle)) => {
                bail!("{} cannot be made one file: it {}", obstacle.package, obstacle.why)
            }
            Some((_, obstacle)) => found.push(obstacle),
        }
    }
}
