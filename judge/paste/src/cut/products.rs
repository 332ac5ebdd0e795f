//! What an item may define beside its own name: by a macro, or as an `impl` in its body.

use super::items::{Item, ItemKind};
use super::mentions::{Mention, Namespace};
use super::outline::{may_be_a_name, Outline};
use crate::syntax::items::impl_header;
use itertools::Itertools;
use std::collections::HashMap;
use tokens::{contains, find, macro_calls, words, Position, Token};

#[derive(Default)]
pub struct Products<'a> {
    /// The names that it may define.
    pub names: Vec<Mention<'a>>,
    /// The words among which the types and the traits of its `impl`s are.
    pub subjects: Vec<&'a str>,
    /// Whether it may import what its module needs without naming it.
    pub has_imports: bool,
    /// Whether there is no telling what it does.
    pub is_opaque: bool,
}

/// The rules of every macro, by its name.
pub struct Macros<'a> {
    rules: HashMap<&'a str, Vec<&'a [Token]>>,
    /// Those that have an `impl`, or call a macro that may have one.
    may_implement: Vec<&'a str>,
}

impl<'a> Macros<'a> {
    pub fn new(items: &'a [Item<'a>]) -> Self {
        let mut macros = Macros { rules: HashMap::new(), may_implement: Vec::new() };
        for item in items.iter().filter(|item| item.kind == ItemKind::Macro && !item.is_off) {
            let rules = item.tokens.get(3).map_or(&[][..], |group| &group.inside);
            macros.rules.entry(&item.name).or_default().push(rules);
        }
        let has_impl =
            |name| macros.reached_from(name).iter().any(|rules| contains(rules, &["impl"]));
        macros.may_implement = macros.rules.keys().copied().filter(|name| has_impl(name)).collect();
        macros
    }

    /// The rules of this macro, and then of those that it may call.
    fn reached_from(&self, name: &str) -> Vec<&'a [Token]> {
        let mut reached = self.rules.get(name).cloned().unwrap_or_default();
        let mut names = vec![name];
        let mut done = 0;
        while let Some(&rules) = reached.get(done) {
            done += 1;
            for word in words(rules) {
                if let Some(more) = self.rules.get(word).filter(|_| !names.contains(&word)) {
                    names.push(word);
                    reached.extend(more);
                }
            }
        }
        reached
    }

    pub fn products(&self, item: &'a Item) -> Products<'a> {
        let mut products = Products::default();
        match item.kind {
            ItemKind::Macro | ItemKind::Use | ItemKind::Import | ItemKind::Module => {}
            ItemKind::Call => self.add_made(item.tokens, &mut products),
            _ => {
                for group in item.tokens {
                    self.add_nested(&group.inside, &mut products);
                }
            }
        }
        products
    }

    /// An `impl` counts wherever it stands.
    fn add_nested(&self, code: &'a [Token], products: &mut Products<'a>) {
        let is_local =
            |word: &&str| ["struct", "enum"].iter().any(|kind| contains(code, &[kind, word]));
        for header in impl_headers(code).into_iter().map(words) {
            if !header.iter().any(is_local) {
                products.subjects.extend(header);
            }
        }
        for call in macro_calls(code) {
            if self.may_implement.contains(&call.token().text.as_str()) {
                let rules = self.reached_from(&call.token().text);
                products.subjects.extend(self.subjects(&rules, &call.rest[2].inside));
            }
        }
    }

    fn add_made(&self, call: &'a [Token], products: &mut Products<'a>) {
        let Some(group) = call.iter().rposition(|token| token.kind == tokens::Kind::Group) else {
            // Such as a `mod name;` that only some compilers will want.
            products.is_opaque = true;
            return;
        };
        let arguments = &call[group].inside;
        let name = match &call[..group] {
            [.., name, bang] if bang.is("!") => &name.text,
            _ => "extern",
        };
        let rules = self.reached_from(name);

        let mut outline = Outline::of(arguments);
        // A macro that is called by another, or by itself, gets other arguments than these.
        let is_called_again = rules.iter().any(|rules| contains(rules, &[name, "!"]));
        let direct = self.rules.get(name).filter(|_| !is_called_again).map_or(0, Vec::len);
        for (index, rules) in rules.iter().enumerate() {
            for (pattern, body) in each_rule(rules) {
                let known = if index < direct { &arguments[..] } else { &[] };
                outline.merge(Outline::of(body), &leading_bindings(pattern, known));
            }
        }
        products.subjects = self.subjects(&rules, arguments);

        // It is that of a crate which is not appended, or one that a macro has defined.
        if rules.is_empty() && !["extern", "thread_local"].contains(&name) {
            products.subjects.extend(words(arguments));
            outline.variables.push(Mention { namespace: Namespace::Item, name: "" });
        }
        for variable in outline.variables.iter().unique_by(|variable| variable.namespace) {
            let names = self.all_arguments(&rules, arguments).into_iter().flat_map(possible_names);
            outline.names.extend(names.map(|name| Mention { name, ..*variable }));
        }
        products.names = outline.names;
        products.has_imports = outline.has_imports;
        products.is_opaque = outline.is_opaque || ["global_asm", "include"].contains(&name);
    }

    /// The words in the header of each `impl` that a call makes. A variable may be any argument.
    fn subjects(&self, rules: &[&'a [Token]], arguments: &'a [Token]) -> Vec<&'a str> {
        let mut lists =
            rules.iter().chain([&arguments]).flat_map(|code| impl_headers(code)).collect_vec();
        if lists.iter().any(|header| contains(header, &["$"])) {
            lists.extend(self.all_arguments(rules, arguments));
        }
        lists.into_iter().flat_map(words).collect()
    }

    /// Those of a call, and those that its rules give to other macros of ours.
    fn all_arguments(&self, rules: &[&'a [Token]], arguments: &'a [Token]) -> Vec<&'a [Token]> {
        let calls = rules.iter().flat_map(|rules| macro_calls(rules));
        let ours = calls.filter(|call| self.rules.contains_key(&*call.token().text));
        ours.map(|call| &call.rest[2].inside[..]).chain([arguments]).collect()
    }
}

/// Not those of `impl Trait` as a type.
fn impl_headers(code: &[Token]) -> Vec<&[Token]> {
    let is_a_type = |position: &Position| {
        position.before.last().is_some_and(|last| last.is_any(&[":", "->", "&", "mut", "<", "="]))
    };
    let positions = find(code, &["impl"]).into_iter().filter(|position| !is_a_type(position));
    positions.map(|position| impl_header(position.rest)).collect()
}

/// The pattern and the body of each.
fn each_rule(rules: &[Token]) -> impl Iterator<Item = (&[Token], &[Token])> {
    let rules = rules.windows(3).filter(|rule| rule[1].is("=>"));
    rules.map(|rule| (&rule[0].inside[..], &rule[2].inside[..]))
}

/// The word that each `$name:ident` of a pattern takes, up to the first part of another kind.
fn leading_bindings<'a>(
    mut pattern: &'a [Token],
    arguments: &'a [Token],
) -> Vec<(&'a str, &'a str)> {
    let mut bindings = Vec::new();
    for argument in arguments {
        pattern = match pattern {
            [dollar, name, _, kind, rest @ ..] if dollar.is("$") && kind.is("ident") => {
                bindings.push((name.text.as_str(), argument.text.as_str()));
                rest
            }
            [literal, rest @ ..] if literal.text == argument.text && !literal.is("$") => rest,
            _ => break,
        };
    }
    bindings
}

/// The words that do not stand in a path or after a dot.
fn possible_names(arguments: &[Token]) -> Vec<&str> {
    let is_bare = |position: &Position| {
        !position.follows(".")
            && !position.follows("::")
            && !position.precedes("::")
            && !position.follows("$")
    };
    let positions = find(arguments, &[]).into_iter().filter(is_bare);
    let names = positions.filter_map(|position| position.token().word());
    names.filter(|name| may_be_a_name(name)).collect()
}
