//! Asks where an older crate means something else in the edition of the file to paste.
//!
//! The compiler's lints for a change of edition know those places. The code gets the change that
//! they suggest, as from `cargo fix`. Where there is none, a doubt is left.

use super::{apart, only_lints, Review};
use crate::ask::complaint::Complaint;
use crate::cut::{Item, ItemKind};
use crate::draft::Draft;
use crate::edits::{Edit, Edited};
use crate::gather::{by_crate, SOURCE};
use crate::packages::Edition;
use anyhow::Result;
use itertools::Itertools;
use tokens::{contains, find, lex, span, starts_with};

/// Each with the edition that breaks what it finds.
const STOPS_BUILDING: [(u16, &str); 17] = [
    (2018, "anonymous_parameters"),
    (2018, "keyword_idents"),
    (2021, "bare_trait_objects"),
    (2021, "ellipsis_inclusive_range_patterns"),
    (2021, "non_fmt_panics"),
    (2021, "rust_2021_incompatible_or_patterns"),
    (2021, "rust_2021_prefixes_incompatible_syntax"),
    (2021, "rust_2021_prelude_collisions"),
    (2024, "deprecated_safe_2024"),
    (2024, "impl_trait_overcaptures"),
    (2024, "keyword_idents_2024"),
    (2024, "missing_unsafe_on_extern"),
    (2024, "rust_2024_guarded_string_incompatible_syntax"),
    (2024, "rust_2024_incompatible_pat"),
    (2024, "rust_2024_prelude_collisions"),
    (2024, "unsafe_attr_outside_unsafe"),
    (2024, "dependency_on_unit_never_type_fallback"),
];

const CHANGES_MEANING: [(u16, &str); 6] = [
    (2021, "array_into_iter"),
    (2021, CAPTURES),
    (2024, "boxed_slice_into_iter"),
    (2024, FRAGMENTS),
    (2024, IF_LET),
    (2024, TAIL),
];

/// It finds every `$name:expr`, which in Rust 2024 also takes `_` and `const {...}`.
const FRAGMENTS: &str = "edition_2024_expr_fragment_specifier";

/// These find a value that is dropped at another time, and take any generic one to have a destructor
/// that does something.
const CAPTURES: &str = "rust_2021_incompatible_closure_captures";
const IF_LET: &str = "if_let_rescope";
const TAIL: &str = "tail_expr_drop_order";

#[derive(Default)]
pub struct Migration {
    /// Of the whole text.
    pub edits: Vec<Edit>,
    pub doubts: Vec<Doubt>,
}

pub struct Doubt {
    /// It matters only if this byte of the whole text is kept.
    pub offset: usize,
    pub why: String,
}

pub fn migration(draft: &Draft) -> Result<Migration> {
    let kept = (0..draft.whole.crates.len()).filter(|&crate_id| draft.cut.has_crate(crate_id));
    let by_edition = kept
        .filter_map(|crate_id| Some((draft.whole.crates[crate_id].edition?, crate_id)))
        .into_group_map();

    let later = draft.edition();
    let mut migration = Migration::default();
    for (edition, crates) in by_edition.into_iter().sorted() {
        if edition < later {
            Inquiry { draft, edition, later, crates }.add_to(&mut migration)?;
        }
    }
    Ok(migration)
}

/// About the crates of one edition.
struct Inquiry<'a> {
    draft: &'a Draft<'a>,
    edition: Edition,
    /// That of the file to paste.
    later: Edition,
    crates: Vec<usize>,
}

impl Inquiry<'_> {
    fn add_to(&self, migration: &mut Migration) -> Result<()> {
        let together = self.ask_together(&migration.edits)?;
        if !self.is_stopped_by_newer_code(&together)? {
            self.take(&together, self.crates[0], migration);
            return Ok(());
        }
        for &crate_id in &self.crates {
            let review =
                apart::review(self.draft, crate_id, self.draft.all_edits(), &self.lints())?;
            self.take(&review, crate_id, migration);
        }
        Ok(())
    }

    /// On the first text that builds, or else the last.
    fn ask_together(&self, of_older_crates: &[Edit]) -> Result<Review> {
        let mut texts = self.texts(of_older_crates)?;
        let last = texts.pop().expect("there is one");
        for text in texts {
            let review = self.ask(text, self.edition)?;
            if review.builds {
                return Ok(review);
            }
        }
        self.ask(last, self.edition)
    }

    /// Whether a crate of a newer edition has errors that its own edition would not give it.
    fn is_stopped_by_newer_code(&self, review: &Review) -> Result<bool> {
        let whole = self.draft.whole;
        let blames_newer_code = |review: &Review| {
            let mut spans = review.errors().filter_map(Complaint::start);
            spans.any(|start| {
                whole.crate_with(review.code.old_offset(start)).edition > Some(self.edition)
            })
        };
        if !blames_newer_code(review) {
            return Ok(false);
        }
        Ok(!blames_newer_code(&self.ask(review.code.clone(), self.later)?))
    }

    /// `crate_id` is the crate to name if the code does not build.
    fn take(&self, review: &Review, crate_id: usize, migration: &mut Migration) {
        if review.builds {
            for complaint in &review.complaints {
                self.consider(complaint, &review.code, migration);
            }
            return;
        }

        let krate = &self.draft.whole.crates[crate_id];
        let error = review.errors().next().map_or("", |error| &error.message);
        let why = format!("{} cannot be checked for {}: {error}", krate.package, self.later);
        migration.doubts.push(Doubt { offset: krate.range.start, why });
    }

    /// To be tried in turn. Only with the source is all seen that the user's own macros expand to.
    /// Without it, the answer outlasts an edit, and the source need not suit an older edition.
    fn texts(&self, of_older_crates: &[Edit]) -> Result<Vec<Edited>> {
        let whole = self.draft.whole;
        let all = self.draft.text_with([of_older_crates, &self.newer_preludes()].concat())?.code;
        if self.crates.contains(&SOURCE) {
            return Ok(vec![all]);
        }

        let tokens = lex(&all.text).unwrap_or_default();
        let is_needed = |crate_id| {
            self.crates.iter().any(|&own| whole.crates[own].in_sight.contains(&crate_id))
        };
        let crates = by_crate(whole, &all, &tokens);
        let first_module = crates.get(1).map_or(0, |krate| krate.module[0].range.start);
        let others = crates[1..].iter().filter(|krate| !is_needed(krate.id));
        let others = others.map(|krate| Edit::delete(span(krate.module)));
        let alone = all.then(others.chain([Edit::delete(0..first_module)]).collect())?;

        let is_users_macro = |item: &Item| {
            item.kind == ItemKind::Macro
                && self.crates.contains(&item.crate_id)
                && whole.crates[item.crate_id].is_users()
        };
        if self.draft.cut.items().any(is_users_macro) {
            Ok(vec![all, alone])
        } else {
            Ok(vec![alone])
        }
    }

    /// So that the code of a newer edition builds beside that of ours.
    fn newer_preludes(&self) -> Vec<Edit> {
        const PRELUDE: &str = "\nuse ::std::prelude::rust_2021::*;\n";
        let Draft { whole, index, cut, .. } = *self.draft;
        let is_newer = |crate_id: usize| {
            whole.crates[crate_id].edition > Some(self.edition) && self.edition < Edition(2021)
        };
        let modules =
            cut.items().filter(|item| item.kind == ItemKind::Module && is_newer(item.crate_id));
        let last_items = modules.filter_map(|module| module.children.last());
        last_items.map(|&last| Edit::insert(index.items[last].range.end, PRELUDE)).collect()
    }

    fn ask(&self, code: Edited, edition: Edition) -> Result<Review> {
        Review::of(code, edition, self.lints(), self.draft)
    }

    /// The flags for those that lie between the two editions.
    fn lints(&self) -> Vec<String> {
        let is_between = |(year, _): &(u16, &str)| self.edition.0 < *year && *year <= self.later.0;
        let lints = CHANGES_MEANING.into_iter().chain(STOPS_BUILDING).filter(is_between);
        only_lints(lints.map(|(_, lint)| lint))
    }

    fn consider(&self, lint: &Complaint, code: &Edited, migration: &mut Migration) {
        let whole = self.draft.whole;
        let Some(offset) = lint.start().map(|start| code.old_offset(start)) else { return };
        let is_ours = lint.code.is_some() && self.crates.contains(&whole.crate_at(offset));
        if !is_ours || self.is_harmless(lint, offset) || self.is_users_to_mend(lint, offset) {
            return;
        }

        for (range, text) in &lint.suggestion {
            // The lint comes again for each call of a macro.
            let edit = Edit::replace(code.old_range(range), text);
            if !migration.edits.contains(&edit) {
                migration.edits.push(edit);
            }
        }
        if lint.suggestion.is_empty() {
            let (location, Inquiry { edition, later, .. }) = (whole.location(offset), self);
            let why = format!(
                "{location} is in {edition}, and may do something else in {later}: {}",
                lint.message
            );
            migration.doubts.push(Doubt { offset, why });
        }
    }

    /// Where the judge demands an edition, the source is only changed lest it do something else.
    fn is_users_to_mend(&self, lint: &Complaint, offset: usize) -> bool {
        self.draft.form.demanded_by.is_some()
            && self.draft.whole.is_in_source_file(offset)
            && lint.has_code(&STOPS_BUILDING.map(|(_, lint)| lint))
    }

    fn is_harmless(&self, lint: &Complaint, offset: usize) -> bool {
        if lint.has_code(&[FRAGMENTS]) {
            return !self.gets_new_expressions(offset);
        }
        // Those of the collections only free memory or close a gap, in whichever order.
        let names_destructor = lint.destructors.iter().any(|file| !file.contains("library/alloc/"));
        if lint.has_code(&[TAIL]) && !names_destructor {
            return true;
        }
        let is_from_registry = self.draft.whole.crate_with(offset).is_from_registry();
        lint.has_code(&[TAIL, CAPTURES, IF_LET]) && is_from_registry && !self.has_users_destructor()
    }

    /// Then any generic value may have it.
    fn has_users_destructor(&self) -> bool {
        let Draft { whole, cut, .. } = *self.draft;
        let mut users = cut.items().filter(|item| whole.crates[item.crate_id].is_users());
        users.any(|item| contains(item.tokens, &["fn", "drop"]))
    }

    /// Whether the macro at this offset is ever given a `_` or a `const {...}`.
    fn gets_new_expressions(&self, offset: usize) -> bool {
        let index = self.draft.index;
        let name = &index.items[index.item_at(offset)].name;
        let calls = self.draft.cut.items().flat_map(|item| find(item.tokens, &[name, "!"]));
        let lists = calls.filter(|call| call.calls_a_macro()).map(|call| &call.rest[2].inside);
        let mut arguments =
            lists.flat_map(|list| list.split(|token| token.is_any(&[",", ";", "=>"])));
        arguments.any(|own| starts_with(own, &["_"]) || starts_with(own, &["const", "{"]))
    }
}
