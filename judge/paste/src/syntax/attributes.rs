//! Reads attributes, and settles the conditions in them as far as we know the answer.

use itertools::Itertools;
use tokens::{find, printed, starts_with, Kind, Token};

/// The conditions that never hold in a build that is run.
const NEVER: [&str; 8] = ["test", "doc", "doctest", "docsrs", "miri", "clippy", "rustfmt", "false"];

/// The doc comments, attributes and visibility that end `before`.
pub fn preamble(before: &[Token]) -> &[Token] {
    let mut earlier = match before {
        [earlier @ .., keyword] if keyword.is("pub") => earlier,
        [earlier @ .., keyword, scope] if keyword.is("pub") && scope.is("(") => earlier,
        _ => before,
    };
    loop {
        earlier = match earlier {
            [still_earlier @ .., doc] if doc.is("///") => still_earlier,
            [still_earlier @ .., hash, group] if hash.is("#") && group.is("[") => still_earlier,
            _ => return &before[earlier.len()..],
        };
    }
}

/// The `#![...]` and `//!` that open a module's contents.
pub fn inner_preamble(contents: &[Token]) -> &[Token] {
    let mut len = 0;
    loop {
        if starts_with(&contents[len..], &["//!"]) {
            len += 1;
        } else if starts_with(&contents[len..], &["#", "!", "["]) {
            len += 3;
        } else {
            return &contents[..len];
        }
    }
}

/// The attributes of one item, each without its brackets.
pub struct Attributes<'a> {
    /// With those in each `cfg_attr` that may hold.
    list: Vec<&'a [Token]>,
    /// Without those.
    written: Vec<&'a [Token]>,
    features: &'a [String],
}

impl<'a> Attributes<'a> {
    pub fn new(preamble: &'a [Token], features: &'a [String]) -> Self {
        let groups = preamble.iter().filter(|token| token.is("["));
        let written = groups.map(|group| &group.inside[..]).collect_vec();
        let mut attributes = Attributes { list: Vec::new(), written: written.clone(), features };
        for attribute in written {
            attributes.add(attribute);
        }
        attributes
    }

    fn add(&mut self, attribute: &'a [Token]) {
        self.list.push(attribute);
        // As in `#[unsafe(no_mangle)]`.
        if starts_with(attribute, &["unsafe", "("]) {
            self.add(&attribute[1].inside);
        }
        if starts_with(attribute, &["cfg_attr"]) && self.holds(attribute) != Some(false) {
            for inner in arguments(attribute).into_iter().skip(1) {
                self.add(inner);
            }
        }
    }

    pub fn named(&self, name: &str) -> Option<&'a [Token]> {
        self.list.iter().copied().find(|attribute| starts_with(attribute, &[name]))
    }

    pub fn has(&self, name: &str) -> bool {
        self.named(name).is_some()
    }

    /// Whether the item is surely no part of the build.
    pub fn switch_off(&self) -> bool {
        self.has("test") || self.has("bench") || !self.written_as("cfg", Some(false)).is_empty()
    }

    /// Each `cfg(...)` or `cfg_attr(...)` that only the judge's compiler can settle.
    pub fn unsettled(&self, name: &str) -> Vec<&'a [Token]> {
        self.written_as(name, None)
    }

    fn written_as(&self, name: &str, holds: Option<bool>) -> Vec<&'a [Token]> {
        let named =
            self.written.iter().copied().filter(|attribute| starts_with(attribute, &[name]));
        named.filter(|attribute| self.holds(attribute) == holds).collect()
    }

    /// Each such `cfg`, as an attribute to put before other code.
    pub fn conditions(&self) -> String {
        self.unsettled("cfg").iter().map(|cfg| format!("#[{}] ", printed(cfg))).join("")
    }

    fn holds(&self, attribute: &[Token]) -> Option<bool> {
        holds(arguments(attribute).first()?, self.features)
    }
}

/// Those of `name(...)`.
pub fn arguments(call: &[Token]) -> Vec<&[Token]> {
    let Some(group) = call.iter().find(|token| token.kind == Kind::Group) else {
        return Vec::new();
    };
    group.inside.split(|token| token.is(",")).filter(|argument| !argument.is_empty()).collect()
}

/// `None` if that is for the judge's compiler to say.
pub fn holds(condition: &[Token], features: &[String]) -> Option<bool> {
    holds_given(condition, &|atom| match (atom[0].text.as_str(), &atom[1..]) {
        ("feature", [_, name]) if name.kind == Kind::Literal => {
            Some(features.iter().any(|feature| feature == name.text.trim_matches('"')))
        }
        ("true", []) => Some(true),
        (name, []) if NEVER.contains(&name) => Some(false),
        _ => None,
    })
}

/// `atom_holds` tells what is known of the simplest parts.
pub fn holds_given(
    condition: &[Token],
    atom_holds: &dyn Fn(&[Token]) -> Option<bool>,
) -> Option<bool> {
    if !condition[0].is_any(&["all", "any", "not"]) {
        return atom_holds(condition);
    }
    let parts: Vec<Option<bool>> =
        arguments(condition).iter().map(|part| holds_given(part, atom_holds)).collect();
    match condition[0].text.as_str() {
        "all" if parts.contains(&Some(false)) => Some(false),
        "any" if parts.contains(&Some(true)) => Some(true),
        _ if parts.contains(&None) => None,
        "all" => Some(true),
        "any" => Some(false),
        _ => Some(!(*parts.first()?)?),
    }
}

/// The simplest parts of each `cfg` and `cfg_attr` in some code, such as `unix` or `feature = "a"`.
pub fn atoms_of_attributes(code: &[Token]) -> Vec<&[Token]> {
    atoms_after(code, &[&["cfg", "("], &["cfg_attr", "("]])
}

/// Those, and the parts of each `cfg!`.
pub fn all_atoms(code: &[Token]) -> Vec<&[Token]> {
    atoms_after(code, &[&["cfg", "("], &["cfg_attr", "("], &["cfg", "!"]])
}

fn atoms_after<'a>(code: &'a [Token], patterns: &[&[&str]]) -> Vec<&'a [Token]> {
    let mut waiting = Vec::new();
    for position in patterns.iter().flat_map(|pattern| find(code, pattern)) {
        // Else it is a function of that name.
        let may_be_attribute = position.before.is_empty() || position.follows(",");
        if may_be_attribute || position.precedes("!") {
            waiting.extend(arguments(position.rest).into_iter().take(1));
        }
    }

    let mut atoms = Vec::new();
    while let Some(condition) = waiting.pop() {
        if condition[0].is_any(&["all", "any", "not"]) {
            waiting.extend(arguments(condition));
        } else {
            atoms.push(condition);
        }
    }
    atoms
}

/// The `#[...]` or `#![...]` that these tokens start with.
pub fn attribute_at(tokens: &[Token]) -> Option<&[Token]> {
    let starts = [&["#", "["][..], &["#", "!", "["]];
    starts.iter().find(|start| starts_with(tokens, start)).map(|start| &tokens[..start.len()])
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokens::lex;

    #[test]
    fn a_condition_is_settled_only_as_far_as_it_is_known() {
        for (condition, expected) in [
            (r#"feature = "on""#, Some(true)),
            (r#"any(test, feature = "off")"#, Some(false)),
            (r#"target_pointer_width = "64""#, None),
            ("not(windows)", None),
            ("all(unix, test)", Some(false)),
            (r#"any(unix, feature = "on")"#, Some(true)),
            ("feature = $name", None),
        ] {
            assert_eq!(holds(&lex(condition).unwrap(), &["on".into()]), expected, "{condition}");
        }
    }

    #[test]
    fn only_a_sure_condition_switches_an_item_off() {
        for (preamble, expected) in [
            ("#[test]", true),
            ("#[inline] #[cfg(test)]", true),
            ("#[cfg(windows)]", false),
            ("#[cfg_attr(windows, cfg(test))]", false),
        ] {
            assert_eq!(Attributes::new(&lex(preamble).unwrap(), &[]).switch_off(), expected);
        }
    }
}
