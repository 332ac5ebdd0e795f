//! Asks what each name in a cut resolves to.
//!
//! Every item is marked as deprecated, with its number as the reason. The compiler then warns at each
//! place that uses one, also through a macro, a glob or a method call.
//!
//! What it cannot be asked about costs only its own item, which goes by names then: a call whose
//! expansion does not build, and code under a condition that is not tried both ways.

use super::conditions::Conditions;
use super::editions::{self, Migration};
use super::only_lints;
use crate::cut::{Id, ItemKind, Uses};
use crate::draft::Draft;
use crate::edits::{Edit, Edited};
use crate::packages::{Answer, Question, QUESTION};
use anyhow::Result;
use itertools::Itertools;
use std::thread;
use tokens::{line_starts, span, starts_with};

const REASON: &str = ": item #";

/// What the compiler has said at a byte of the whole text.
struct Remark<'a> {
    offset: usize,
    words: &'a str,
}

#[derive(Default)]
pub struct Told {
    pub uses: Option<Uses>,
    /// If the code does not build: its first error, and where that is.
    pub error: Option<String>,
}

/// `migration` is that of `written`. Nothing is asked if only the stand-in is appended, which has too
/// little to spare to be worth the wait.
pub fn uses(written: &Draft, migration: &Migration) -> Result<Told> {
    let Draft { index, cut, .. } = *written;
    let traceable = cut.kept().filter(|&id| index.is_traceable(id)).collect_vec();
    if traceable.iter().all(|&id| index.whole.crates[index.items[id].crate_id].is_stand_in()) {
        return Ok(Told::default());
    }

    let mut draft = with_calls_expanded(written, migration)?;
    loop {
        let is_shown =
            |id: &&Id| index.items[**id].maker.map_or(true, |call| draft.expanded.contains(&call));
        let marks = traceable.iter().filter(is_shown).flat_map(|&id| mark(&draft, id)).collect();
        let conditions = Conditions::take_in_hand(&draft.text_with(marks)?.code, draft.form)?;
        let answers = ask_each(&conditions, &draft)?;
        let errors = answers.iter().flat_map(|answer| remarks(answer, &conditions.code));
        let errors = errors.filter(|remark| remark.words.starts_with("error")).collect_vec();

        let makers =
            errors.iter().filter_map(|error| index.items[index.item_at(error.offset)].maker);
        let broken = makers.filter(|call| draft.expanded.contains(call)).collect_vec();
        if !broken.is_empty() {
            draft.expanded.retain(|call| !broken.contains(call));
        } else if answers.iter().any(|answer| answer.builds) {
            return Ok(Told { uses: Some(read(&answers, &conditions, &draft)), error: None });
        } else {
            let shown =
                |error: &Remark| format!("{}: {}", index.whole.location(error.offset), error.words);
            let error = errors.first().map(shown).unwrap_or_default();
            return Ok(Told { uses: None, error: Some(error) });
        }
    }
}

fn with_calls_expanded<'a>(written: &Draft<'a>, migration: &Migration) -> Result<Draft<'a>> {
    let index = written.index;
    let calls = written.cut.kept().filter(|&id| index.items[id].kind == ItemKind::ExpandedCall);
    let mut draft = Draft { expanded: calls.collect(), ..written.clone() };
    // What a macro has made needs the changes that its rules do.
    if migration.edits.iter().any(|edit| index.is_in_macro(edit.range.start)) {
        let of_made = editions::migration(&draft)?.edits;
        draft.edits.extend(of_made.into_iter().filter(|edit| !migration.edits.contains(edit)));
    }
    draft.edits.extend(migration.edits.iter().cloned());
    Ok(draft)
}

/// One answer for each configuration.
fn ask_each(conditions: &Conditions, draft: &Draft) -> Result<Vec<Answer>> {
    let (toolchain, linked, edition) = (draft.toolchain, draft.linked, draft.edition());
    let code = &conditions.code.text;
    let common = [only_lints(["deprecated"]), vec!["--error-format=short".into()]].concat();
    thread::scope(|scope| {
        let start = |own: &Vec<String>| {
            let flags = [own, &common[..]].concat();
            let question = Question { code, edition, flags, linked, is_lasting: false };
            scope.spawn(move || toolchain.check(&question))
        };
        let threads = conditions.configurations.iter().map(start).collect_vec();
        threads.into_iter().map(|thread| thread.join().expect("no panic")).try_collect()
    })
}

fn read(answers: &[Answer], conditions: &Conditions, draft: &Draft) -> Uses {
    let index = draft.index;
    let mut uses = Uses::default();
    for remark in answers.iter().flat_map(|answer| remarks(answer, &conditions.code)) {
        if let Some(used) = remark.item() {
            uses.add(index, remark.offset, used);
        }
    }

    let has_all_answers = answers.iter().all(|answer| answer.builds);
    for &offset in if has_all_answers { &conditions.not_tried } else { &conditions.all } {
        uses.add_unclear(index, index.item_at(offset));
    }
    for id in draft.cut.kept() {
        if index.items[id].maker.is_some_and(|call| !draft.expanded.contains(&call)) {
            uses.add_unclear(index, id);
        }
    }
    uses
}

/// It takes the place of the item's own mark, if that has one.
fn mark(draft: &Draft, id: Id) -> Vec<Edit> {
    let item = &draft.index.items[id];
    let own = item
        .preamble
        .windows(2)
        .filter(|attribute| starts_with(&attribute[1].inside, &["deprecated"]));
    let mut edits = own.map(|attribute| Edit::delete(span(attribute))).collect_vec();
    edits.push(Edit::insert(item.start(), format!("#[deprecated(note = \"item #{id}\")] ")));
    edits
}

fn remarks<'a>(answer: &'a Answer, code: &Edited) -> Vec<Remark<'a>> {
    let starts = line_starts(&code.text);
    let remark = |text: &'a str| {
        let (_, line, column, words) =
            text.strip_prefix(QUESTION)?.splitn(4, ':').collect_tuple()?;
        let start = *starts.get(line.parse::<usize>().ok()? - 1)?;
        let (in_line, _) =
            code.text[start..].char_indices().nth(column.parse::<usize>().ok()? - 1)?;
        Some(Remark { offset: code.old_offset(start + in_line), words: words.trim_start() })
    };
    answer.stderr.lines().filter_map(remark).collect()
}

impl Remark<'_> {
    /// The one that is used there.
    fn item(&self) -> Option<Id> {
        let (_, id) = self.words.rsplit_once(REASON)?;
        id.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    }
}
