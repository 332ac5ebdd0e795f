//! Makes each call of a macro mean the macro that it meant in its crate.
//!
//! An exported macro lands in the source's root. So it gets a longer name there, and its own as an
//! item of its crate's module. The source's macros in turn reach into the modules after it.

use super::Part;
use crate::edits::Edit;
use crate::gather::{Supply, SOURCE};
use crate::syntax::attributes::{inner_preamble, preamble, Attributes};
use crate::syntax::imports::{imports, imports_at};
use itertools::Itertools;
use tokens::{contains, find, span, Position, Token};

/// The macros that need no import.
pub const IN_PRELUDE: [&str; 32] = [
    "assert",
    "assert_eq",
    "assert_ne",
    "cfg",
    "column",
    "compile_error",
    "concat",
    "dbg",
    "debug_assert",
    "debug_assert_eq",
    "debug_assert_ne",
    "env",
    "eprint",
    "eprintln",
    "file",
    "format",
    "format_args",
    "line",
    "matches",
    "module_path",
    "option_env",
    "panic",
    "print",
    "println",
    "stringify",
    "thread_local",
    "todo",
    "unimplemented",
    "unreachable",
    "vec",
    "write",
    "writeln",
];

/// One `macro_rules!`.
#[derive(Clone, Copy)]
pub struct Definition<'a> {
    pub name: &'a Token,
    pub preamble: &'a [Token],
    pub rules: &'a Token,
    pub is_exported: bool,
}

impl<'a> Definition<'a> {
    pub fn at(keyword: Position<'a>, part: &Part) -> Option<Self> {
        let [word, _bang, name, rules, ..] = keyword.rest else { return None };
        if !word.is("macro_rules") || name.word().is_none() {
            return None;
        }
        let preamble = preamble(keyword.before);
        let is_exported = part.index != SOURCE
            && Attributes::new(preamble, &part.about.features).has("macro_export");
        Some(Definition { name, preamble, rules, is_exported })
    }

    pub fn all_in(part: &Part<'a>) -> Vec<Self> {
        let keywords = find(part.tokens, &["macro_rules"]).into_iter();
        keywords.filter_map(|keyword| Definition::at(keyword, part)).collect()
    }
}

pub fn edits(part: &Part, all: &[Part], text: &str) -> Vec<Edit> {
    let own = Definition::all_in(part);
    let names_of = |part| Definition::all_in(part).iter().map(|own| &*own.name.text).collect();
    let mut respeller = MacroRespeller {
        part,
        exported: own.iter().filter(|own| own.is_exported).map(|own| &*own.name.text).collect(),
        of_source: if part.index == SOURCE { Vec::new() } else { names_of(&all[SOURCE]) },
        by_macro_use: by_macro_use(part, all, &own),
        in_scope: Vec::new(),
        edits: exports(part, &own, text),
    };
    respeller.walk(part.tokens, None);
    respeller.edits
}

fn exports(part: &Part, definitions: &[Definition], text: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut aliases = Vec::new();
    for Definition { name, preamble, .. } in definitions.iter().filter(|own| own.is_exported) {
        let written = &text[name.range.clone()];
        let longer = format!("{}_{}", part.about.module, name.text);
        let conditions = Attributes::new(preamble, &part.about.features).unsettled("cfg");
        let conditions = conditions.iter().map(|cfg| format!("#[{}] ", &text[span(cfg)])).join("");
        aliases.push(format!("{conditions}pub use crate::{longer} as {written};\n"));
        edits.push(Edit::replace(name.range.clone(), longer));
        // With `local_inner_macros`, its calls would look in the source's root.
        let arguments = find(preamble, &["macro_export", "("]);
        edits.extend(arguments.iter().map(|export| Edit::delete(export.rest[1].range.clone())));
    }

    if let Some(body) = part.module.last() {
        edits.push(Edit::insert(body.range.end - 1, aliases.iter().unique().join("")));
    }
    edits
}

/// The macros that a `#[macro_use] extern crate` puts in scope everywhere, each with its crate's path.
fn by_macro_use(part: &Part, all: &[Part], own: &[Definition]) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for keyword in find(part.tokens, &["extern", "crate"]) {
        let attributes = Attributes::new(preamble(keyword.before), &part.about.features);
        let (Some(attribute), Some(name)) = (attributes.named("macro_use"), keyword.rest.get(2))
        else {
            continue;
        };
        let Some(&Supply::Appended(index)) = part.about.supply_of(&name.text) else { continue };
        let Some(other) = all.iter().find(|other| other.index == index) else { continue };
        let is_listed = |name: &String| attribute.len() == 1 || contains(&attribute[1..], &[name]);
        let names = offered_by(other, all).into_iter().filter(is_listed);
        found.extend(names.map(|name| (name, other.about.path())));
    }

    if !found.is_empty() {
        // What the crate defines or imports itself comes first.
        let imported = imports(part.tokens);
        found.retain(|(name, _)| {
            !imported.iter().any(|import| import.name() == name)
                && !own.iter().any(|own| own.is_exported && own.name.is(name))
        });
    }
    found
}

/// The macros that a crate exports, or offers from its root under any name.
fn offered_by(part: &Part, all: &[Part]) -> Vec<String> {
    let exported = |part| {
        let definitions = Definition::all_in(part).into_iter().filter(|own| own.is_exported);
        definitions.map(|own| own.name.text.clone()).collect_vec()
    };
    let of_any_crate = all.iter().flat_map(exported).collect_vec();
    let positions = (0..part.tokens.len()).map(|index| Position::new(part.tokens, index));
    let public = positions.filter(|keyword| keyword.follows("pub")).flat_map(imports_at);
    let offered = public.filter(|import| of_any_crate.iter().any(|name| name == import.item()));
    offered.map(|import| import.name().to_owned()).chain(exported(part)).collect()
}

struct MacroRespeller<'a> {
    part: &'a Part<'a>,
    exported: Vec<&'a str>,
    of_source: Vec<&'a str>,
    by_macro_use: Vec<(String, String)>,
    /// The crate's own macros that are in scope by their place in the text, the latest last.
    in_scope: Vec<Definition<'a>>,
    edits: Vec<Edit>,
}

impl<'a> MacroRespeller<'a> {
    /// `within` is the macro whose rules these tokens are part of.
    fn walk(&mut self, tokens: &'a [Token], within: Option<Definition<'a>>) {
        for index in 0..tokens.len() {
            let position = Position::new(tokens, index);
            let token = position.token();
            if token.is("macro_rules") {
                self.in_scope.extend(Definition::at(position, self.part));
            } else if token.is("use") {
                self.respell_import(position);
            } else if position.calls_a_macro() && !position.follows("::") && !position.follows("$")
            {
                let path = self.path_for(&token.text, within);
                self.edits.extend(path.map(|path| Edit::insert(token.range.start, path + "::")));
            } else if position.rules_of().is_some() {
                self.walk(&token.inside, self.in_scope.last().copied());
            } else if !token.inside.is_empty() {
                let outer = self.in_scope.len();
                self.walk(&token.inside, within);
                if !shares_its_macros(position) {
                    self.in_scope.truncate(outer);
                }
            }
        }
    }

    fn own(&self, name: &str) -> Option<&Definition<'a>> {
        self.in_scope.iter().rfind(|own| own.name.is(name))
    }

    /// For a call that has no path, and needs one now.
    fn path_for(&self, name: &str, within: Option<Definition>) -> Option<String> {
        if let Some(own) = self.own(name) {
            return own.is_exported.then(|| self.part.about.path());
        }
        if let Some((_, path)) = self.by_macro_use.iter().find(|(other, _)| other == name) {
            return Some(path.clone());
        }

        let is_hidden = self.of_source.contains(&name);
        if IN_PRELUDE.contains(&name) {
            // An exported macro is expanded in the source, where it meets the source's macros anyway.
            let is_expanded_here = !within.is_some_and(|within| within.is_exported);
            return (is_hidden && is_expanded_here).then(|| "::std".into());
        }
        self.exported.contains(&name).then(|| self.part.about.path())
    }

    /// As in `pub use name;` after `macro_rules! name`.
    fn respell_import(&mut self, keyword: Position) {
        for import in imports_at(keyword) {
            if import.path.len() == 1 && self.own(import.item()).is_some_and(|own| own.is_exported)
            {
                let path = self.part.about.path() + "::";
                self.edits.push(Edit::insert(import.spelled.start, path));
            }
        }
    }
}

/// Whether this is the body of a module with `#[macro_use]`.
fn shares_its_macros(body: Position) -> bool {
    let [before @ .., keyword, _name] = body.before else { return false };
    let preambles = [preamble(before), inner_preamble(&body.token().inside)];
    keyword.is("mod") && preambles.iter().any(|preamble| contains(preamble, &["macro_use"]))
}
