//! What a name means may depend on a condition that the judge's compiler settles otherwise than ours.
//! So such conditions get new names, which we can set as we like.

use crate::edits::{Edit, Edited};
use crate::packages::Form;
use crate::syntax::attributes::{atoms_of_attributes, holds};
use anyhow::Result;
use itertools::Itertools;
use tokens::{contains, lex, Token};

/// Each doubles the runs of the compiler.
const MOST_CHOICES: usize = 2;

/// The values that no judge has for a `target_` condition, and neither do we.
const OF_NO_JUDGE: [&str; 4] = ["\"16\"", "\"unknown\"", "\"wasm32\"", "\"wasm64\""];

pub struct Conditions {
    pub code: Edited,
    /// The flags for each way to set them.
    pub configurations: Vec<Vec<String>>,
    /// Where they stand in the whole text.
    pub all: Vec<usize>,
    /// Those that are left as our compiler has them.
    pub not_tried: Vec<usize>,
}

impl Conditions {
    pub fn take_in_hand(code: &Edited, form: Form) -> Result<Self> {
        let tokens = lex(&code.text).unwrap_or_default();
        let is_settled = |atom: &[Token]| form.settles_online_judge && atom[0].is("ONLINE_JUDGE");
        let is_of_no_judge = |atom: &[Token]| {
            atom[0].text.starts_with("target_") && atom[atom.len() - 1].is_any(&OF_NO_JUDGE)
        };
        let mut atoms = atoms_of_attributes(&tokens);
        atoms.retain(|atom| {
            holds(atom, &[]).is_none() && !is_settled(atom) && !is_of_no_judge(atom)
        });

        let configurations = configurations(&atoms);
        let flags = configurations.concat();
        let (tried, not_tried): (Vec<&[Token]>, Vec<&[Token]>) =
            atoms.iter().partition(|atom| flags.contains(&flag(atom)));
        let renamings = tried.iter().map(|atom| Edit::insert(atom[0].range.start, "asked_"));
        let offsets = |atoms: &[&[Token]]| {
            atoms.iter().map(|atom| code.old_offset(atom[0].range.start)).collect()
        };
        Ok(Conditions {
            code: code.then(renamings.collect())?,
            configurations,
            all: offsets(&atoms),
            not_tried: offsets(&not_tried),
        })
    }
}

fn flag(atom: &[Token]) -> String {
    format!("--cfg=asked_{}", atom.iter().map(|token| &token.text).join(""))
}

/// Not for a condition that a macro puts together.
fn configurations(atoms: &[&[Token]]) -> Vec<Vec<String>> {
    let written = atoms.iter().filter(|atom| !contains(atom, &["$"]));
    let questions = written.into_group_map_by(|atom| question_of(atom)).into_iter();
    let choices = questions.sorted_by_key(|(question, _)| question.clone()).map(|(_, answers)| {
        let mut flags = answers.iter().map(|atom| Some(flag(atom))).sorted().dedup().collect_vec();
        if flags.len() == 1 {
            flags.insert(0, None);
        }
        flags
    });
    let configurations = choices.take(MOST_CHOICES).multi_cartesian_product();
    configurations.map(|flags| flags.into_iter().flatten().collect()).collect()
}

/// The same for conditions of which exactly one holds.
fn question_of(atom: &[Token]) -> String {
    match atom[0].text.as_str() {
        "unix" | "windows" => "family".into(),
        name @ ("target_endian" | "target_pointer_width") => name.into(),
        _ => atom.iter().map(|token| &token.text).join(""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ways(code: &str) -> String {
        let configurations = configurations(&atoms_of_attributes(&lex(code).unwrap()));
        configurations.iter().map(|flags| flags.join(" ").replace("--cfg=asked_", "")).join(", ")
    }

    #[test]
    fn each_condition_is_tried_both_ways() {
        assert_eq!(ways("cfg!(a)"), "");
        assert_eq!(ways("#[cfg(a)] #[cfg(any(b, not(a)))]"), ", b, a, a b");
        assert_eq!(ways("#[cfg(unix)] #[cfg(windows)]"), "unix, windows");
        let widths = r#"#[cfg(target_pointer_width = "32")] #[cfg(target_pointer_width = "64")]"#;
        assert_eq!(ways(widths), r#"target_pointer_width="32", target_pointer_width="64""#);
    }

    #[test]
    fn a_third_condition_or_a_macros_is_not_tried() {
        assert_eq!(ways("#[cfg(all(a, b, c))]"), ", b, a, a b");
        assert_eq!(ways("#[cfg($condition)]"), "");
    }
}
