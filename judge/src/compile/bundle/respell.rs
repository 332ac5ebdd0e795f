//! Rewrites the imports that work only for a crate, so that the module `name` can pass as one.

use super::imports::Import;
use super::tokens::{braces, inside, span, starts_with, word, Edit, Position, Tokens};

pub fn edits(source: &Tokens, imports: &[Import], name: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    for position in source.positions() {
        edits.extend(macro_use(position, name));
        edits.extend(extern_crate(position, name));
        edits.extend(absolute_path(position, name));
        edits.extend(inner_module(position, name));
    }
    edits.extend(imports.iter().filter_map(|import| crate_itself(import, name)));
    edits
}

/// `#[macro_use]` goes from before `extern crate name`.
fn macro_use(Position { rest, .. }: Position, name: &str) -> Option<Edit> {
    let mut item = rest;
    while starts_with(item, &["#"]) {
        item = item.get(2..)?;
    }
    if item.len() == rest.len() || !starts_with(item, &["extern", "crate", name]) {
        return None;
    }
    let is_macro_use = starts_with(&inside(&rest[1]), &["macro_use"]);
    is_macro_use.then(|| Edit::delete(span(&rest[..2])))
}

/// `extern crate name` becomes a `use`.
fn extern_crate(Position { rest, .. }: Position, name: &str) -> Option<Edit> {
    if !starts_with(rest, &["extern", "crate", name]) {
        return None;
    }
    let import = if starts_with(&rest[3..], &["as"]) {
        format!("use crate::{name}")
    } else {
        format!("#[allow(unused_imports)] use crate::{name}::*")
    };
    Some(Edit::replace(span(&rest[..3]), import))
}

/// `::name` becomes `crate::name`. A whole `use ::name;` is left to `crate_itself`.
fn absolute_path(Position { before, rest }: Position, name: &str) -> Option<Edit> {
    if !starts_with(rest, &[":", ":", name]) || starts_with(&rest[3..], &[";"]) {
        return None;
    }
    let continues_a_path = before.last().and_then(word).is_some_and(|word| word != "use");
    if continues_a_path {
        return None;
    }
    Some(Edit::replace(span(&rest[..3]), format!("crate::{name}")))
}

/// A crate is in scope in every `mod`, but a module must be imported there.
fn inner_module(Position { rest, .. }: Position, name: &str) -> Option<Edit> {
    if !starts_with(rest, &["mod"]) {
        return None;
    }
    let body = braces(rest.get(2)?)?;
    if !Tokens::within(body.stream()).contains(&[name]) {
        return None;
    }
    let end = body.span_close().byte_range().start;
    Some(Edit::insert(end, format!("#[allow(unused_imports)] use crate::{name}; ")))
}

/// `use name;` and `use name::{self}` would clash with the module, so they lose the name.
fn crate_itself(import: &Import, name: &str) -> Option<Edit> {
    if import.alias.is_some() || import.has_branches {
        None
    } else if import.path == [name] {
        Some(Edit::replace(import.spelled.clone(), format!("crate::{name} as _")))
    } else if import.path == [name, "self"] {
        Some(Edit::replace(import.spelled.clone(), "self as _"))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::super::{imports::imports, tokens::edited};
    use super::*;

    fn respelled(source: &str) -> String {
        let tokens = Tokens::of(source);
        let edits = edits(&tokens, &imports(&tokens), "tools");
        edited(source, edits).replace("#[allow(unused_imports)] ", "")
    }

    #[test]
    fn each_form_that_needs_a_crate_is_respelled() {
        for (source, expected) in [
            ("#[macro_use] #[a] extern crate tools;", " #[a] use crate::tools::*;"),
            ("extern crate tools as t;", "use crate::tools as t;"),
            ("use ::tools::a;", "use crate::tools::a;"),
            ("use tools;", "use crate::tools as _;"),
            ("use tools::{self, a};", "use tools::{self as _, a};"),
            ("mod m { use tools::a; }", "mod m { use tools::a; use crate::tools; }"),
        ] {
            assert_eq!(respelled(source), expected);
        }
    }

    #[test]
    fn what_builds_as_it_is_stays() {
        let source = "#[macro_use] mod m {} use tools::a; use tools as t; use other::tools::b;";
        assert_eq!(respelled(source), source);
    }
}
