//! Finds the `macro_rules!` in some code.

use crate::gather::SOURCE;
use crate::syntax::attributes::{inner_preamble, preamble, Attributes};
use std::ops::Range;
use tokens::{contains, find, macro_calls, span, Kind, Position, Token};

#[derive(Clone)]
pub struct Definition {
    pub name: Token,
    /// The index of its crate.
    pub crate_id: usize,
    pub rules: Token,
    /// The offset of the byte after it.
    pub end: usize,
    pub is_exported: bool,
    /// The `(local_inner_macros)` of its export, by which each call in it is one of `$crate`.
    pub local_inner_macros: Option<Range<usize>>,
    /// Each `#[cfg]` on it or on a module around it that only the judge's compiler can settle.
    pub conditions: String,
    /// Not if it has conditions, or if it is up to another macro whether it is defined.
    pub is_sure: bool,
}

impl Definition {
    /// Without those that are switched off, and those in the rules of another.
    pub fn all_in(code: &[Token], crate_id: usize, features: &[String]) -> Vec<Self> {
        let keywords = find(code, &["macro_rules", "!"]);
        if keywords.is_empty() {
            return Vec::new();
        }
        let modules = find(code, &["mod"]);
        let calls = macro_calls(code);

        let mut found: Vec<Definition> = Vec::new();
        let mut end_of_rules = 0;
        for keyword in keywords {
            let start = keyword.token().range.start;
            let [_, _, name, rules, after @ ..] = keyword.rest else { continue };
            if start < end_of_rules || name.kind != Kind::Word {
                continue;
            }
            end_of_rules = rules.range.end;

            let own = Attributes::new(preamble(keyword.before), features);
            let mut around = attributes_around(start, &modules, features);
            let export = own.named("macro_export");
            around.push(own);
            if around.iter().any(Attributes::switch_off) {
                continue;
            }
            let conditions: String = around.iter().map(Attributes::conditions).collect();
            let is_argument = calls.iter().any(|call| call.rest[2].range.contains(&start));
            found.push(Definition {
                name: name.clone(),
                crate_id,
                rules: rules.clone(),
                end: after.first().filter(|next| next.is(";")).unwrap_or(rules).range.end,
                is_exported: export.is_some(),
                local_inner_macros: export
                    .filter(|export| contains(export, &["local_inner_macros"]))
                    .map(|export| span(&export[1..])),
                is_sure: conditions.is_empty() && !is_argument,
                conditions,
            });
        }
        found
    }

    /// Whether it lands in the root of the one file, and so needs another name.
    pub fn is_renamed(&self) -> bool {
        self.is_exported && self.crate_id != SOURCE
    }

    /// Tells it from all others in one text.
    pub fn key(&self) -> [usize; 2] {
        [self.name.range.start, self.rules.range.start]
    }
}

/// Those of the modules that have this byte.
fn attributes_around<'a>(
    offset: usize,
    modules: &[Position<'a>],
    features: &'a [String],
) -> Vec<Attributes<'a>> {
    let mut found = Vec::new();
    for keyword in modules {
        if let Some(body) = keyword.rest.get(2).filter(|body| body.range.contains(&offset)) {
            found.push(Attributes::new(preamble(keyword.before), features));
            found.push(Attributes::new(inner_preamble(&body.inside), features));
        }
    }
    found
}
