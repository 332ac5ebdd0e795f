//! What an item may define that is no item here: an `impl` in a function's body, or whatever a call
//! makes that could not be expanded.

use super::items::{Item, ItemKind};
use crate::syntax::items::{impl_header, macro_called_by};
use std::collections::HashMap;
use tokens::{contains, find, macro_calls, words, Position, Token};

#[derive(Default)]
pub struct Unseen<'a> {
    /// The words among which its names are.
    pub names: Vec<&'a str>,
    /// The words among which the types and the traits of its `impl`s are.
    pub subjects: Vec<&'a str>,
    pub stays: Stays,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Stays {
    /// For one of those words.
    #[default]
    IfNeeded,
    WithItsModule,
    /// There is no telling what it does.
    Always,
}

/// For each of our macros: the words in the headers of the `impl`s that it may make, by any rule.
pub struct Headers<'a>(HashMap<&'a str, Vec<&'a str>>);

impl<'a> Headers<'a> {
    pub fn new(items: &'a [Item<'a>]) -> Self {
        let macros = || items.iter().filter(|item| item.kind == ItemKind::Macro && !item.is_off);
        let mut headers: HashMap<&str, Vec<&str>> = HashMap::new();
        for item in macros() {
            headers
                .entry(&item.name)
                .or_default()
                .extend(impl_headers(item.tokens).flat_map(words));
        }

        // A macro also makes what those do that it names.
        let mut links = Vec::new();
        for item in macros() {
            let named = words(item.tokens)
                .into_iter()
                .filter(|word| *word != item.name && headers.contains_key(word));
            links.extend(named.map(|other| (item.name.as_str(), other)));
        }
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for &(name, other) in &links {
                for word in headers[other].clone() {
                    let own = headers.entry(name).or_default();
                    if !own.contains(&word) {
                        own.push(word);
                        has_grown = true;
                    }
                }
            }
        }
        Headers(headers)
    }

    pub fn unseen_in(&self, item: &'a Item) -> Unseen<'a> {
        match item.kind {
            _ if item.is_off || item.is_pinned => Unseen::default(),
            ItemKind::Call => self.of_call(item.tokens),
            ItemKind::ExpandedCall | ItemKind::Macro | ItemKind::Use => Unseen::default(),
            _ => {
                let bodies = item.tokens.iter().map(|group| &group.inside);
                Unseen {
                    subjects: bodies.flat_map(|body| self.subjects_in(body)).collect(),
                    ..Unseen::default()
                }
            }
        }
    }

    fn of_call(&self, call: &'a [Token]) -> Unseen<'a> {
        let names = call.iter().flat_map(|group| words(&group.inside)).collect();
        let stays = |stays| Unseen { stays, ..Unseen::default() };
        match macro_called_by(call).map_or(&call[0], |name| name.token()).text.as_str() {
            name if self.0.contains_key(name) => stays(Stays::Always),
            // Such as a `mod name;` that only some compilers will want.
            "global_asm" | "mod" => stays(Stays::Always),
            "include" => stays(Stays::WithItsModule),
            "extern" | "thread_local" | "unsafe" => Unseen { names, ..Unseen::default() },
            // It is of a crate that is not appended, and so knows none of our items but these.
            _ => Unseen { subjects: words(call), names, stays: Stays::IfNeeded },
        }
    }

    /// An `impl` counts wherever it stands.
    fn subjects_in(&self, body: &'a [Token]) -> Vec<&'a str> {
        let is_local =
            |word: &&str| ["struct", "enum"].iter().any(|kind| contains(body, &[kind, word]));
        let headers = impl_headers(body).map(words).filter(|header| !header.iter().any(is_local));
        let mut subjects: Vec<&str> = headers.flatten().collect();
        for call in macro_calls(body) {
            let all = words(&call.rest[..3]);
            let made: Vec<&str> =
                all.iter().filter_map(|word| self.0.get(word)).flatten().copied().collect();
            if !made.is_empty() {
                subjects.extend([made, all].concat());
            }
        }
        subjects
    }
}

/// Not those of `impl Trait` as a type.
fn impl_headers(code: &[Token]) -> impl Iterator<Item = &[Token]> {
    let is_a_type = |position: &Position| {
        position.before.last().is_some_and(|last| last.is_any(&[":", "->", "&", "mut", "<", "="]))
    };
    let positions = find(code, &["impl"]).into_iter().filter(move |position| !is_a_type(position));
    positions.map(|position| impl_header(position.rest))
}
