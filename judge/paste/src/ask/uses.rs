//! Asks what each name in a cut resolves to.
//!
//! Every item is marked as deprecated, with its number as the reason. The compiler then warns at each
//! place that uses one, also through a macro, a glob or a method call.

use super::only_lints;
use crate::cut::{Id, Uses};
use crate::draft::Draft;
use crate::edits::{Edit, Edited};
use crate::packages::{Answer, Question, QUESTION};
use crate::syntax::attributes::{atoms_of_attributes, holds};
use anyhow::Result;
use itertools::Itertools;
use std::thread;
use tokens::{lex, line_starts, span, starts_with, Token};

const REASON: &str = ": item #";

/// Each takes a run of the compiler.
const MOST_CONFIGURATIONS: usize = 4;

/// The conditions that have exactly one of the values that code asks about.
const ONE_OF_TWO: [&str; 2] = ["target_endian", "target_pointer_width"];

/// The values that no judge has for a `target_` condition, and neither do we.
const OF_NO_JUDGE: [&str; 4] = ["\"16\"", "\"unknown\"", "\"wasm32\"", "\"wasm64\""];

/// `None` if the compiler cannot show it, as for code with an error.
pub fn uses(draft: &Draft) -> Result<Option<Uses>> {
    let traceable = draft.cut.kept().filter(|&id| draft.index.is_traceable(id)).collect_vec();
    // The stand-in has too little to spare to be worth the wait.
    let is_stand_ins = |&id: &Id| draft.whole.crates[draft.index.items[id].home].is_stand_in();
    if traceable.iter().all(is_stand_ins) {
        return Ok(None);
    }
    let marks = traceable.into_iter().flat_map(|id| mark(draft, id)).collect();
    let marked = draft.text_with(marks)?.code;
    let Some((code, configurations)) = with_conditions_in_hand(&marked, draft)? else {
        return Ok(None);
    };

    let answers: Vec<Answer> = thread::scope(|scope| {
        let (toolchain, linked, edition, code) =
            (draft.toolchain, draft.linked, draft.edition(), &code.text);
        let start = |mut flags: Vec<String>| {
            flags.extend(only_lints(["deprecated"]));
            flags.push("--error-format=short".into());
            scope.spawn(move || {
                toolchain.check(&Question { code, edition, flags, linked, is_lasting: false })
            })
        };
        let threads = configurations.into_iter().map(start).collect_vec();
        threads.into_iter().map(|thread| thread.join().expect("no panic")).try_collect()
    })?;
    if !answers.iter().all(|answer| answer.builds) {
        return Ok(None);
    }

    let starts = line_starts(&code.text);
    let mut uses = Uses::default();
    for (line, column, used) in
        answers.iter().flat_map(|answer| answer.stderr.lines()).filter_map(warning)
    {
        let start = starts[line - 1];
        let in_line =
            code.text[start..].char_indices().nth(column - 1).map_or(0, |(offset, _)| offset);
        uses.add(draft.index, code.origin(start + in_line), used);
    }
    Ok(Some(uses))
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

/// The line, the column and the item that is used there.
fn warning(line: &str) -> Option<(usize, usize, Id)> {
    let (location, id) = line.strip_prefix(QUESTION)?.rsplit_once(REASON)?;
    let (_, line, column, _) = location.splitn(4, ':').collect_tuple()?;
    let id = id.split(|letter: char| !letter.is_ascii_digit()).next()?;
    Some((line.parse().ok()?, column.parse().ok()?, id.parse().ok()?))
}

/// What a name means may depend on a condition that the judge's compiler settles otherwise than ours.
/// So those get new names, and this returns the flags for each way to set them.
fn with_conditions_in_hand(
    code: &Edited,
    draft: &Draft,
) -> Result<Option<(Edited, Vec<Vec<String>>)>> {
    let tokens = lex(&code.text).unwrap_or_default();
    let known = draft.toolchain.known_conditions();
    let mut atoms = atoms_of_attributes(&tokens);
    let is_of_no_judge = |atom: &[Token]| {
        atom[0].text.starts_with("target_") && atom[atom.len() - 1].is_any(&OF_NO_JUDGE)
    };
    atoms.retain(|atom| {
        holds(atom, &[]).is_none() && !atom[0].is_any(&known) && !is_of_no_judge(atom)
    });

    let Some(configurations) = configurations(&atoms) else { return Ok(None) };
    let renamings = atoms.iter().map(|atom| Edit::insert(atom[0].range.start, "asked_"));
    Ok(Some((code.then(renamings.collect())?, configurations)))
}

fn configurations(atoms: &[&[Token]]) -> Option<Vec<Vec<String>>> {
    // A macro puts such a condition together.
    if atoms.iter().any(|atom| tokens::contains(atom, &["$"])) {
        return None;
    }
    let flag =
        |atom: &&[Token]| format!("--cfg=asked_{}", atom.iter().map(|token| &token.text).join(""));
    let mut flags = atoms.iter().map(flag).sorted().dedup().collect_vec();

    let mut choices: Vec<Vec<Option<String>>> = Vec::new();
    for name in ONE_OF_TWO {
        let values = flags.iter().filter(|flag| flag.contains(name)).cloned().collect_vec();
        if values.len() > 1 {
            flags.retain(|flag| !values.contains(flag));
            choices.push(values.into_iter().map(Some).collect());
        }
    }
    choices.extend(flags.into_iter().map(|flag| vec![None, Some(flag)]));

    let configurations =
        choices.into_iter().multi_cartesian_product().take(MOST_CONFIGURATIONS + 1);
    let configurations =
        configurations.map(|flags| flags.into_iter().flatten().collect()).collect_vec();
    (configurations.len() <= MOST_CONFIGURATIONS).then_some(configurations)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ways(code: &str) -> Option<String> {
        let configurations = configurations(&atoms_of_attributes(&lex(code).unwrap()))?;
        Some(
            configurations
                .iter()
                .map(|flags| flags.join(" ").replace("--cfg=asked_", ""))
                .join(", "),
        )
    }

    #[test]
    fn each_condition_is_tried_both_ways() {
        assert_eq!(ways("cfg!(a)").unwrap(), "");
        assert_eq!(ways("#[cfg(a)] #[cfg(any(b, not(a)))]").unwrap(), ", b, a, a b");
        let widths = r#"#[cfg(target_pointer_width = "32")] #[cfg(target_pointer_width = "64")]"#;
        assert_eq!(
            ways(widths).unwrap(),
            r#"target_pointer_width="32", target_pointer_width="64""#
        );
    }

    #[test]
    fn too_many_conditions_or_a_macros_cannot_be_asked_about() {
        assert_eq!(ways("#[cfg(all(a, b, c))]"), None);
        assert_eq!(ways("#[cfg($condition)]"), None);
    }
}
