//! Makes each path start where it started in its crate.

use super::sites::Sites;
use crate::edits::Edit;
use crate::gather::{CrateTokens, Supply, SOURCE};
use crate::packages::Edition;
use crate::syntax::attributes::preamble;
use crate::syntax::imports::{brought_by, tree_of_import};
use itertools::Itertools;
use std::collections::HashMap;
use tokens::{contains, span, starts_with, Kind, Position, Token};

/// A `::` after one of these starts a path.
const KEYWORDS: [&str; 19] = [
    "as", "break", "const", "dyn", "else", "for", "if", "impl", "in", "let", "match", "move",
    "mut", "pub", "ref", "return", "unsafe", "where", "while",
];

pub fn edits(krate: &CrateTokens, all: &[CrateTokens], sites: &Sites) -> Vec<Edit> {
    let mut respeller =
        PathRespeller { krate, all, sites, crates: crates_of(krate, all), edits: Vec::new() };
    let place = Place { hidden: Vec::new(), is_root: true, rules: None };
    respeller.walk(krate.tokens, &place);
    respeller.edits
}

/// For each name that stands for a crate: the path that now leads there.
fn crates_of(krate: &CrateTokens, all: &[CrateTokens]) -> HashMap<String, String> {
    let mut paths = HashMap::new();
    if krate.id != SOURCE {
        // Without `extern crate`, Rust 2015 knows only `std`, and no edition knows `alloc`.
        paths.extend(["core", "alloc"].map(|name| (name.into(), "::std".into())));
    }
    for other in &krate.about.externs {
        let path = match &other.supply {
            Supply::Appended(index) => {
                all.iter().find(|krate| krate.id == *index).map(|krate| krate.about.path())
            }
            Supply::Provided(name) => Some(format!("::{name}")),
            Supply::Lacking(..) => None,
        };
        // A question may be put on the real crate.
        let path = path.or_else(|| Some(format!("::{}", other.real.as_ref()?.name)));
        paths.extend(path.map(|path| (other.name.clone(), path)));
    }
    for (keyword, _, name, renames, alias) in krate.tokens.iter().tuple_windows() {
        if keyword.is("extern") && renames.is("as") && !alias.is_any(&["_", "std"]) {
            if let Some(path) =
                paths.get(&name.text).cloned().or(name.is("self").then(|| krate.about.path()))
            {
                paths.entry(alias.text.clone()).or_insert(path);
            }
        }
    }
    paths
}

#[derive(Clone)]
struct Place<'a> {
    /// The names of crates that mean something else here.
    hidden: Vec<String>,
    /// Whether this is in the crate's outermost module.
    is_root: bool,
    /// If this is in those of a macro.
    rules: Option<&'a Token>,
}

/// The first word of a path.
#[derive(Clone, Copy)]
struct Start<'a> {
    /// The `::` before it.
    colons: Option<&'a Token>,
    word: Position<'a>,
    is_imported: bool,
}

struct PathRespeller<'a> {
    krate: &'a CrateTokens<'a>,
    all: &'a [CrateTokens<'a>],
    sites: &'a Sites,
    crates: HashMap<String, String>,
    edits: Vec<Edit>,
}

impl<'a> PathRespeller<'a> {
    fn walk(&mut self, tokens: &[Token], outer: &Place) {
        let place = &self.place_of(tokens, outer);
        let mut index = 0;
        while index < tokens.len() {
            let position = Position::new(tokens, index);
            let token = position.token();
            index += 1;
            if token.kind == Kind::Group {
                self.walk_group(position, place);
            } else if token.kind != Kind::Word {
                continue;
            } else if let Some(tree) = tree_of_import(position.rest) {
                if token.is("use") {
                    self.respell_tree(tree, None, place);
                } else {
                    self.respell_extern_crate(position, tree, place);
                }
                index += tree.len() + 1;
            } else if position.precedes("::") {
                if let Some(start) = start_at(position) {
                    self.respell(start, place);
                }
            }
        }
    }

    fn walk_group(&mut self, group: Position, place: &Place) {
        let inside = &group.token().inside;
        match group.before {
            [.., keyword, _] if keyword.is("mod") => {
                self.walk(inside, &Place { hidden: Vec::new(), is_root: false, ..*place });
            }
            [.., keyword]
                if keyword.is("pub") && matches!(&inside[..], [only] if only.is("crate")) =>
            {
                // Else the source would see it, and might call it in place of a trait's function.
                let reader = self.reader(place);
                let is_shared =
                    place.rules.is_some_and(|rules| self.sites.callers_of(rules).len() > 1);
                if reader.id != SOURCE && !is_shared {
                    let narrower = format!("in {}", reader.about.path());
                    self.edits.push(Edit::replace(span(inside), narrower));
                }
            }
            _ if group.rules_of().is_some() && place.rules.is_none() => {
                let mut place =
                    Place { is_root: false, rules: Some(group.token()), ..place.clone() };
                // A module of the crate that calls the macro hides a crate of that name in its rules.
                if self.reader(&place).id != self.krate.id {
                    place.hidden = self.hidden_by_modules(self.reader(&place));
                }
                self.walk(inside, &place);
            }
            _ if inside.is_empty() => {}
            _ => self.walk(inside, place),
        }
    }

    /// The crates that have the name of a module of this one.
    fn hidden_by_modules(&self, krate: &CrateTokens) -> Vec<String> {
        self.crates.keys().filter(|name| contains(krate.tokens, &["mod", name])).cloned().collect()
    }

    /// The crate that a plain `crate` means there.
    fn reader(&self, place: &Place) -> &'a CrateTokens<'a> {
        let reader = place.rules.map(|rules| self.sites.reader_of(rules, self.krate.id));
        self.all.iter().find(|krate| Some(krate.id) == reader).unwrap_or(self.krate)
    }

    /// What a list of items or statements defines or imports hides a crate of that name.
    fn place_of<'p>(&self, tokens: &[Token], outer: &Place<'p>) -> Place<'p> {
        let mut place = outer.clone();
        for (keyword, name) in tokens.iter().tuple_windows() {
            if keyword.is_any(&["mod", "struct", "enum", "trait", "type"]) {
                place.hidden.push(name.text.clone());
            }
        }
        for import in brought_by(tokens) {
            if import.is_glob() && ["crate", "self", "super"].contains(&&*import.path[0]) {
                place.hidden.extend(self.hidden_by_modules(self.krate));
            } else if import.path[0] != import.name() {
                place.hidden.push(import.name().into());
            }
        }
        place.hidden.retain(|name| self.crates.contains_key(name));
        place
    }

    /// `colons` is the `::` before the braces that this tree stands in.
    fn respell_tree(&mut self, tree: &[Token], colons: Option<&Token>, place: &Place) {
        let start = |index| Start { colons, word: Position::new(tree, index), is_imported: true };
        match tree {
            [first, ..] if first.is("::") => self.respell_tree(&tree[1..], Some(first), place),
            [group] if group.is("{") => {
                self.edits.extend(colons.map(|colons| Edit::delete(colons.range.clone())));
                for branch in group.inside.split(|token| token.is(",")) {
                    self.respell_tree(branch, None, place);
                }
            }
            [dollar, word, ..] if dollar.is("$") && word.is("crate") => {
                self.respell(start(1), place)
            }
            [word, ..] if word.kind == Kind::Word => self.respell(start(0), place),
            _ => {}
        }
    }

    fn respell(&mut self, start: Start, place: &Place) {
        let Start { colons, word, is_imported } = start;
        let token = word.token();
        let range = colons.unwrap_or(token).range.start..token.range.end;
        let own = self.krate.about;

        let is_hidden = colons.is_none() && place.hidden.contains(&token.text);
        let known = self.crates.get(&token.text).filter(|_| !is_hidden).cloned();
        let is_own_name = place.rules.is_some() && token.is(&own.name) && !word.follows("$");
        let is_from_root = own.edition == Some(Edition(2015)) && (is_imported || colons.is_some());

        if let Some(path) = known {
            self.respell_crate(start, &path, place);
        } else if token.is("crate") {
            let meant = if word.follows("$") { own } else { self.reader(place).about };
            self.edits.push(Edit::replace(range, meant.path()));
        } else if is_own_name && !word.precedes("!") {
            self.edits.push(Edit::replace(range, own.path()));
        } else if is_from_root
            && !token.is_any(&["self", "super", "std"])
            && own.supply_of(&token.text).is_none()
        {
            self.edits.push(Edit::replace(range, format!("{}::{}", own.path(), token.text)));
        }
    }

    /// For a path that starts with the name of a crate, which `path` now leads to.
    fn respell_crate(&mut self, start: Start, path: &str, place: &Place) {
        let Start { colons, word, is_imported } = start;
        let name = &word.token().text;
        if path == format!("::{name}") {
            return;
        }

        // In the source's root, the module has the very name that an import would give it again.
        let is_at_hand = self.is_at_hand(name, path, place);
        let alias = if is_at_hand { "_" } else { name };
        let range = colons.unwrap_or(word.token()).range.start..word.token().range.end;
        if is_imported && word.rest.len() == 1 {
            self.edits.push(Edit::replace(range, format!("{path} as {alias}")));
            return;
        }
        if !is_at_hand || colons.is_some() {
            self.edits.push(Edit::replace(range, path));
        }
        if let ([_, _, group], true) = (word.rest, is_imported) {
            for branch in group.inside.split(|token| token.is(",")) {
                if matches!(branch, [only] if only.is("self")) {
                    self.edits.push(Edit::insert(span(branch).end, format!(" as {alias}")));
                }
            }
        }
    }

    fn is_at_hand(&self, name: &str, path: &str, place: &Place) -> bool {
        self.krate.id == SOURCE && place.is_root && path == format!("crate::{name}")
    }

    /// It becomes a `use`.
    fn respell_extern_crate(&mut self, keyword: Position, tree: &[Token], place: &Place) {
        let Some(name) = tree.first() else { return };
        let alias = &tree[tree.len() - 1].text;
        let is_source = self.krate.id == SOURCE;
        let path = match self.crates.get(&name.text) {
            Some(known) if is_source && *known == format!("::{}", name.text) => return,
            Some(known) => known.clone(),
            None if name.is("self") => self.krate.about.path(),
            None if name.is("std") && !is_source => "::std".into(),
            None => return,
        };

        for attribute in preamble(keyword.before).windows(2) {
            if starts_with(&attribute[1].inside, &["macro_use"]) {
                self.edits.push(Edit::delete(span(attribute)));
                self.edits.extend(self.macro_use_at_root(&path));
            }
        }
        let is_nameless = self.is_at_hand(alias, &path, place);
        let import = format!("use {path} as {}", if is_nameless { "_" } else { alias });
        self.edits.push(Edit::replace(span(&keyword.rest[..2 + tree.len()]), import));
    }

    /// A module cannot load the macros of a crate that the judge has, but the source's root can.
    fn macro_use_at_root(&self, path: &str) -> Option<Edit> {
        let name = path.strip_prefix("::").filter(|name| *name != "std")?;
        let end = self.krate.module.last()?.range.end;
        Some(Edit::insert(end, format!("\n#[macro_use]\nextern crate {name} as _;")))
    }
}

/// For a word that a `::` follows.
fn start_at(word: Position) -> Option<Start> {
    let colons = match word.before {
        [.., dot] if dot.is(".") => return None,
        [.., dollar] if dollar.is("$") && !word.token().is("crate") => return None,
        [.., owner, colons] if colons.is("::") && continues(owner, colons) => return None,
        [.., colons] if colons.is("::") => Some(colons),
        _ => None,
    };
    Some(Start { colons, word, is_imported: false })
}

/// Whether the `::` belongs to the token before it, as in `a::b` and `<A>::b`.
fn continues(owner: &Token, colons: &Token) -> bool {
    let touches = owner.range.end == colons.range.start;
    (owner.kind == Kind::Word && !owner.is_any(&KEYWORDS)) || (owner.is(">") && touches)
}

#[cfg(test)]
mod tests {
    use crate::examples::assert_respelled;

    #[test]
    fn a_path_of_the_source_leads_to_the_module() {
        for (source, respelled) in [
            ("use kit::A;", "use kit::A;"),
            ("use ::kit::A;", "use crate::kit::A;"),
            ("use kit::{self, A};", "use kit::{self as _, A};"),
            ("mod inner { use kit; }", "mod inner { use crate::kit as kit; }"),
            ("#[macro_use] extern crate kit as tools;", "use crate::kit as tools;"),
            ("mod a { mod kit {} use kit::A; }", "mod a { mod kit {} use kit::A; }"),
        ] {
            assert_respelled([source, ""], [respelled, ""]);
        }
    }

    #[test]
    fn a_path_of_the_library_starts_in_its_module() {
        for (library, respelled) in [
            ("use crate::A;", "use crate::kit::A;"),
            ("pub(crate) struct A;", "pub(in crate::kit) struct A;"),
            ("use core::mem; use self::a::core::B;", "use ::std::mem; use self::a::core::B;"),
            (
                "macro_rules! m { () => { $crate::A } }",
                "macro_rules! m { () => { $crate::kit::A } }",
            ),
        ] {
            assert_respelled(["use kit::*;", library], ["use kit::*;", respelled]);
        }
    }
}
