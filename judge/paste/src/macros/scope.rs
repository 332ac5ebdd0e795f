//! The macros that are in scope at one place, for whoever walks through a crate from its top.

use super::{Catalogue, Definition, IN_PRELUDE};
use crate::syntax::attributes::{inner_preamble, preamble};
use crate::syntax::imports::{brought_by, is_std, Import};
use std::rc::Rc;
use tokens::{contains, Position, Token};

pub struct Scope {
    /// The index of the crate.
    pub crate_id: usize,
    /// The `macro_rules!` above this place, the latest last.
    above: Vec<Above>,
    /// The modules and blocks around it, the innermost last.
    levels: Vec<Level>,
    /// Where the latest macro that was defined ends, in scope or not.
    last_definition: usize,
}

struct Above {
    definition: Rc<Definition>,
    module_start: usize,
}

struct Level {
    imports: Vec<Import>,
    /// Where its first item starts.
    start: usize,
    /// `InModule` or `InBlock`.
    kind: Fallback,
    /// How many macros stay in scope after it. `None` for all, as with `#[macro_use] mod`.
    outlasting: Option<usize>,
}

/// What a name without a path means at one place.
#[derive(Default)]
pub struct Meaning {
    /// The definitions above it that may be meant, the latest first.
    pub above: Vec<Rc<Definition>>,
    /// If none of those is sure.
    pub fallback: Option<Fallback>,
    /// The macros that that may lead to.
    pub below: Vec<Rc<Definition>>,
    /// Where the module of that place starts, or a block in it that imports the name.
    pub module_start: usize,
    /// Where the module of the earliest of `above` does, if that is sooner.
    pub first_module_start: usize,
}

/// Where a name is found that no `macro_rules!` above it defines.
#[derive(Clone, Copy, PartialEq)]
pub enum Fallback {
    InModule,
    InBlock,
    MacroUse,
    Std,
}

impl Meaning {
    pub fn definitions(&self) -> impl Iterator<Item = &Rc<Definition>> {
        self.above.iter().chain(&self.below)
    }
}

impl Scope {
    /// At the top of a crate.
    pub fn new(crate_id: usize, code: &[Token]) -> Self {
        Scope {
            crate_id,
            above: Vec::new(),
            levels: vec![Level::of_module(code, None)],
            last_definition: 0,
        }
    }

    /// Into the braces of a module or a block.
    pub fn enter(&mut self, braces: Position) {
        let code = &braces.token().inside;
        let outlasting = Some(self.above.len());
        self.levels.push(match braces.before {
            [before @ .., keyword, _name] if keyword.is("mod") => {
                let attributes = [preamble(before), inner_preamble(code)];
                let shares =
                    attributes.iter().any(|attributes| contains(attributes, &["macro_use"]));
                Level::of_module(code, outlasting.filter(|_| !shares))
            }
            _ => Level { kind: Fallback::InBlock, ..Level::of_module(code, outlasting) },
        });
    }

    /// Out of those braces. With `may_share`, they are a macro's to do with as it likes.
    pub fn leave(&mut self, may_share: bool) {
        let outlasting = self.levels.pop().and_then(|level| level.outlasting);
        if let Some(len) = outlasting.filter(|_| !may_share) {
            self.above.truncate(len);
        }
    }

    pub fn define(&mut self, definition: Rc<Definition>) {
        self.last_definition = self.last_definition.max(definition.end);
        self.above
            .push(Above { definition, module_start: self.levels[self.innermost_module()].start });
    }

    pub fn defined(&self) -> impl Iterator<Item = &Definition> {
        self.above.iter().map(|above| &*above.definition)
    }

    pub fn meaning(&self, name: &str, catalogue: &Catalogue) -> Meaning {
        let importer = self.imports().find(|(_, import)| import.name() == name);
        let module_start =
            importer.map_or(self.levels[self.innermost_module()].start, |(level, _)| level.start);
        let mut meaning =
            Meaning { module_start, first_module_start: module_start, ..Meaning::default() };
        for above in self.above.iter().rev().filter(|above| above.definition.name.is(name)) {
            meaning.above.push(above.definition.clone());
            meaning.first_module_start = meaning.first_module_start.min(above.module_start);
            if above.definition.is_sure {
                return meaning;
            }
        }

        (meaning.fallback, meaning.below) = self.fallback(name, catalogue);
        // A glob counts only now, as Rust refuses one that brings another macro than a fallback does.
        let has_glob = || self.imports().any(|(_, import)| import.is_glob());
        if meaning.fallback.is_none() && (meaning.above.is_empty() || has_glob()) {
            let glob = self.imports().find(|(_, import)| import.is_glob() || import.name() == name);
            meaning.fallback = Some(glob.map_or(Fallback::InModule, |(level, _)| level.kind));
            meaning.below = catalogue.by_way_of(self.crate_id, name);
        }
        meaning
    }

    fn fallback(
        &self,
        name: &str,
        catalogue: &Catalogue,
    ) -> (Option<Fallback>, Vec<Rc<Definition>>) {
        let by_macro_use = catalogue.by_macro_use(self.crate_id, name);
        for (level, import) in self.imports().filter(|(_, import)| import.name() == name) {
            // The import may be of a function or a module, which does not hide a macro.
            let mut found = catalogue.at_path(&import.path, self.crate_id);
            if import.path == [name] {
                // It passes on what the name means anyway, or a definition on the way to it.
                let on_the_way = self.last_definition..import.spelled.start;
                found
                    .retain(|own| own.name.is(name) && on_the_way.contains(&own.rules.range.start));
            }
            let is_from_std = is_std(&import.path[0]) && import.path.len() == 2;
            let is_news =
                found.iter().any(|own| !by_macro_use.iter().any(|other| Rc::ptr_eq(own, other)));
            if is_news || (is_from_std && IN_PRELUDE.contains(&import.item())) {
                return (Some(level.kind), found);
            }
        }

        let exported = catalogue.exported_by(self.crate_id, name);
        if self.innermost_module() == 0 && !exported.is_empty() {
            (Some(Fallback::InModule), exported)
        } else if !by_macro_use.is_empty() {
            (Some(Fallback::MacroUse), by_macro_use)
        } else {
            (IN_PRELUDE.contains(&name).then_some(Fallback::Std), Vec::new())
        }
    }

    /// Those in scope, the innermost first.
    fn imports(&self) -> impl Iterator<Item = (&Level, &Import)> {
        let levels = self.levels[self.innermost_module()..].iter().rev();
        levels.flat_map(|level| level.imports.iter().map(move |import| (level, import)))
    }

    fn innermost_module(&self) -> usize {
        self.levels.iter().rposition(|level| level.kind == Fallback::InModule).unwrap_or(0)
    }
}

impl Level {
    fn of_module(code: &[Token], outlasting: Option<usize>) -> Self {
        let first = code.get(inner_preamble(code).len());
        let start = first.map_or(0, |first| first.range.start);
        Level { imports: brought_by(code), start, kind: Fallback::InModule, outlasting }
    }
}
