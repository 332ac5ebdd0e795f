//! Follows each call of a macro through the rules that it may expand to, and notes what their names
//! mean there. Every rule counts, as no call is expanded here.

use crate::gather::{CrateTokens, SOURCE};
use crate::macros::{
    calls_an_argument, path_ending_at, Catalogue, Definition, Meaning, Scope, IN_PRELUDE,
};
use crate::syntax::imports::imports_at;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::{ops::Range, rc::Rc};
use tokens::{find, macro_calls, positions, Kind, Position, Token};

#[derive(Default)]
pub struct Sites {
    /// Each word without a path that may name a macro, by its offset.
    pub names: BTreeMap<usize, Name>,
    /// By the offset of a macro's rules: the first call in each crate that expands them.
    callers: HashMap<usize, Vec<Caller>>,
    /// The macros that are in scope at the end of the source, and so in all modules after it.
    pub left_by_source: HashSet<String>,
}

pub struct Name {
    pub text: String,
    pub range: Range<usize>,
    /// Whether it is handed to a macro, which may call it or do anything else with it.
    pub is_argument: bool,
    /// One for each place where it is expanded, with the crate of that place.
    pub meanings: Vec<(usize, Meaning)>,
}

#[derive(Clone, Copy)]
pub struct Caller {
    pub crate_id: usize,
    pub offset: usize,
}

impl Sites {
    pub fn of(crates: &[CrateTokens], catalogue: &Catalogue) -> Self {
        let mut sites = Sites::default();
        for krate in crates {
            let scope = Scope::new(krate.id, krate.tokens);
            let mut walker =
                Walker { catalogue, scope, sites: &mut sites, contents: HashMap::new() };
            walker.walk(krate.tokens, false);
            if krate.id == SOURCE {
                sites.left_by_source =
                    walker.scope.defined().map(|own| own.name.text.clone()).collect();
            }
        }
        sites
    }

    pub fn callers_of(&self, rules: &Token) -> &[Caller] {
        self.callers.get(&rules.range.start).map_or(&[], Vec::as_slice)
    }

    /// The crate whose `crate::` and features count in the rules of a macro of the crate `crate_id`.
    pub fn reader_of(&self, rules: &Token, crate_id: usize) -> usize {
        let callers = self.callers_of(rules);
        let own = callers.iter().find(|caller| caller.crate_id == crate_id);
        own.or(callers.first()).map_or(crate_id, |caller| caller.crate_id)
    }
}

/// A word that names a macro or may, with its path.
#[derive(Clone)]
struct Word {
    path: Vec<String>,
    token: Token,
}

impl Word {
    fn at(position: Position) -> Self {
        Word { path: path_ending_at(position), token: position.token().clone() }
    }
}

/// What a macro's rules hold.
struct Contents {
    calls: Vec<Word>,
    /// The other words.
    arguments: Vec<Word>,
    /// Whether it has a `$name!(...)`.
    calls_an_argument: bool,
    /// The name and the rules of each macro that it defines. `None` if the name is an argument.
    made: Vec<(Option<Token>, Token)>,
}

impl Contents {
    fn of(definition: &Definition) -> Self {
        let rules = &definition.rules.inside;
        let calls = macro_calls(rules);
        let mut named: Vec<Word> =
            calls.iter().filter(|call| !call.follows("$")).map(|&call| Word::at(call)).collect();
        if definition.local_inner_macros.is_some() {
            for call in named.iter_mut().filter(|call| call.path.len() == 1) {
                call.path.insert(0, "$crate".into());
            }
        }

        let made = |keyword: Position| match &keyword.rest[2..] {
            [dollar, _, rules, ..] if dollar.is("$") => Some((None, rules.clone())),
            [name, rules, ..] => Some((Some(name.clone()), rules.clone())),
            _ => None,
        };
        Contents {
            calls_an_argument: calls_an_argument(rules),
            calls: named,
            arguments: possible_arguments(rules),
            made: find(rules, &["macro_rules", "!"]).into_iter().filter_map(made).collect(),
        }
    }
}

fn possible_arguments(code: &[Token]) -> Vec<Word> {
    let is_last_of_a_path = |word: &Position| {
        word.token().kind == Kind::Word
            && !["$", "."].iter().any(|mark| word.follows(mark))
            && !["!", "::"].iter().any(|mark| word.precedes(mark))
    };
    find(code, &[]).into_iter().filter(is_last_of_a_path).map(Word::at).collect()
}

struct Walker<'a> {
    catalogue: &'a Catalogue<'a>,
    scope: Scope,
    sites: &'a mut Sites,
    /// By the offset of the rules.
    contents: HashMap<usize, Rc<Contents>>,
}

/// The work on one outermost call.
struct Site<'a> {
    offset: usize,
    arguments: &'a [Token],
    /// The rules that have been followed, each with the crate that has them.
    reached: Vec<(usize, Rc<Contents>)>,
}

impl Walker<'_> {
    fn walk(&mut self, code: &[Token], is_argument: bool) {
        for position in positions(code) {
            let token = position.token();
            if token.kind == Kind::Word {
                self.word(position);
            } else if token.is("{") && position.rules_of().is_none() {
                let is_argument = is_argument || position.opens_a_macro();
                self.scope.enter(position);
                self.walk(&token.inside, is_argument);
                self.scope.leave(is_argument);
            } else if !token.inside.is_empty() && position.rules_of().is_none() {
                self.walk(&token.inside, is_argument || position.opens_a_macro());
            }
        }
    }

    fn word(&mut self, position: Position) {
        if position.token().is("macro_rules") {
            if let Some(definition) = self.catalogue.defined_at(position) {
                self.scope.define(definition);
            }
        } else if position.token().is("use") {
            self.import(position);
        } else if position.calls_a_macro() {
            self.call(position);
        }
    }

    /// As in `pub use name;` after `macro_rules! name`.
    fn import(&mut self, keyword: Position) {
        for import in imports_at(keyword) {
            if import.path.len() == 1 && !import.has_branches {
                let meaning = self.scope.meaning(import.item(), self.catalogue);
                if meaning.definitions().next().is_some() {
                    self.note(import.item(), &import.spelled, false, meaning);
                }
            }
        }
    }

    fn call(&mut self, name: Position) {
        let (offset, arguments) = (name.token().range.start, &name.rest[2].inside);
        let mut site = Site { offset, arguments, reached: Vec::new() };
        self.follow(&Word::at(name), self.scope.crate_id, false, &mut site);
        if !site.reached.iter().any(|(_, contents)| contents.calls_an_argument) {
            return;
        }

        for word in possible_arguments(arguments) {
            self.follow(&word, self.scope.crate_id, true, &mut site);
        }
        let mut done = 0;
        while let Some((writer, contents)) = site.reached.get(done).cloned() {
            done += 1;
            for word in &contents.arguments {
                self.follow(word, writer, true, &mut site);
            }
        }
    }

    /// `writer` is the crate in which the word stands.
    fn follow(&mut self, word: &Word, writer: usize, is_argument: bool, site: &mut Site) {
        let definitions = match &word.path[..] {
            [name] => {
                let meaning = self.scope.meaning(name, self.catalogue);
                let definitions: Vec<Rc<Definition>> = meaning.definitions().cloned().collect();
                if !is_argument || !definitions.is_empty() || IN_PRELUDE.contains(&name.as_str()) {
                    self.note(name, &word.token.range, is_argument, meaning);
                }
                definitions
            }
            [root, rest @ ..] if root == "$crate" => {
                self.catalogue.at_path(&[&["crate".into()], rest].concat(), writer)
            }
            [root, ..] if self.catalogue.crates[writer].supply_of(root).is_some() => {
                self.catalogue.at_path(&word.path, writer)
            }
            path => self.catalogue.at_path(path, self.scope.crate_id),
        };
        for definition in definitions {
            self.expand(&definition, site);
        }
    }

    fn expand(&mut self, definition: &Definition, site: &mut Site) {
        let start = definition.rules.range.start;
        let contents =
            self.contents.entry(start).or_insert_with(|| Contents::of(definition).into());
        let contents = contents.clone();
        if site.reached.iter().any(|(_, other)| Rc::ptr_eq(other, &contents)) {
            return;
        }
        site.reached.push((definition.crate_id, contents.clone()));

        let crate_id = self.scope.crate_id;
        let callers = self.sites.callers.entry(start).or_default();
        if callers.iter().all(|caller| caller.crate_id != crate_id) {
            callers.push(Caller { crate_id, offset: site.offset });
        }
        for (name, rules) in &contents.made {
            let given = || possible_arguments(site.arguments).into_iter().map(|word| word.token);
            for name in name.clone().map_or_else(|| given().collect(), |name| vec![name]) {
                self.define_made(name, rules, definition);
            }
        }
        for call in &contents.calls {
            self.follow(call, definition.crate_id, false, site);
        }
    }

    fn define_made(&mut self, name: Token, rules: &Token, maker: &Definition) {
        let made = Definition {
            name,
            rules: rules.clone(),
            is_exported: false,
            is_sure: false,
            ..maker.clone()
        };
        let latest = self.scope.defined().filter(|other| other.name.is(&made.name.text)).last();
        if latest.map_or(true, |latest| latest.rules.range != made.rules.range) {
            self.scope.define(made.into());
        }
    }

    fn note(&mut self, text: &str, range: &Range<usize>, is_argument: bool, meaning: Meaning) {
        let new =
            || Name { text: text.into(), range: range.clone(), is_argument, meanings: Vec::new() };
        let name = self.sites.names.entry(range.start).or_insert_with(new);
        name.meanings.push((self.scope.crate_id, meaning));
    }
}
