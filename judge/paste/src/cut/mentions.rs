//! What the words of some code may mean, as far as its tokens tell.

use super::items::{impl_header, Item, Kind};
use crate::imports::{imports_at, tree_of_import, Import};
use tokens::{index_of, Position, Token};

/// The keywords that are followed by a new name.
pub const DEFINERS: [&str; 9] =
    ["const", "enum", "fn", "mod", "static", "struct", "trait", "type", "union"];

/// The kinds of things that may share a name.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Sort {
    /// A type, a trait, a function or the like.
    Item,
    /// Of a type or a trait.
    Member,
    /// A trait's function, where an `impl` defines it.
    Override,
    Macro,
    Module,
}

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Mention<'a> {
    pub sort: Sort,
    pub name: &'a str,
}

#[derive(Clone, Copy, PartialEq)]
enum Within {
    Code,
    TraitImpl,
    /// A macro may put any of its words anywhere.
    Macro,
}

/// Those of an item itself, without its children's.
pub fn mentions<'a>(item: &'a Item) -> Vec<Mention<'a>> {
    let mut found = Vec::new();
    match (&item.import, item.kind) {
        (Some(import), _) => add_import(import, &mut found),
        (None, Kind::Use) => {}
        (None, _) => add_all(item.tokens, Within::Code, &mut found),
    }
    found
}

fn add_import<'a>(import: &'a Import, found: &mut Vec<Mention<'a>>) {
    for name in &import.path {
        found.extend([Sort::Item, Sort::Module].map(|sort| Mention { sort, name }));
    }
    found.push(Mention { sort: Sort::Macro, name: import.item() });
}

fn add_all<'a>(tokens: &'a [Token], within: Within, found: &mut Vec<Mention<'a>>) {
    let mut next_body = Within::Code;
    for index in 0..tokens.len() {
        let position = Position::new(tokens, index);
        let token = position.token();
        if token.is("impl") && index_of(impl_header(position.rest), &["for"]).is_some() {
            next_body = Within::TraitImpl;
        }

        if let Some(name) = token.word() {
            found.extend(sorts_at(position, within).iter().map(|&sort| Mention { sort, name }));
            add_nested_import(position, found);
        } else if token.text.ends_with(['"', '#']) {
            found.extend(captured_by(&token.text).map(|name| Mention { sort: Sort::Item, name }));
        } else if within == Within::Macro || position.opens_a_macro() {
            add_all(&token.inside, Within::Macro, found);
        } else if token.is("{") {
            add_all(&token.inside, std::mem::replace(&mut next_body, Within::Code), found);
        } else {
            add_all(&token.inside, Within::Code, found);
        }
    }
}

fn sorts_at(position: Position, within: Within) -> &'static [Sort] {
    use Sort::*;
    let is_defined = position.before.last().is_some_and(|keyword| keyword.is_any(&DEFINERS))
        && !position.precedes("::")
        && !position.follows("const");
    match within {
        Within::Macro if position.follows("$") => &[],
        Within::Macro if position.follows("fn") => &[Item, Member, Override],
        Within::Macro if position.precedes("::") => &[Item, Member, Module],
        Within::Macro => &[Item, Member, Macro],
        Within::TraitImpl if position.follows("fn") => &[Override],
        _ if is_defined => &[],
        _ if position.calls_a_macro() => &[Macro],
        _ if position.follows(".") => &[Member],
        _ if position.precedes("::") && position.follows("::") => &[Item, Member, Module],
        _ if position.precedes("::") => &[Item, Module],
        _ if position.follows("::") => &[Item, Member],
        _ => &[Item],
    }
}

/// The last word of an import within a function may be a module or a macro too.
fn add_nested_import<'a>(position: Position<'a>, found: &mut Vec<Mention<'a>>) {
    let Some(tree) = tree_of_import(position.rest) else { return };
    let imports = imports_at(position);
    for name in tokens::words(tree) {
        if imports.iter().any(|import| import.item() == name) {
            found.extend([Sort::Module, Sort::Macro].map(|sort| Mention { sort, name }));
        }
    }
}

/// The words that a string may take from its surroundings, as `"{MOD:WIDTH$}"` does.
fn captured_by(literal: &str) -> impl Iterator<Item = &str> {
    let fields = literal.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    let words = fields
        .flat_map(|field| field.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
    words.map(|word| word.trim_start_matches('0')).filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;

    fn mentioned(code: &str, sort: Sort) -> String {
        let tokens = tokens::lex(code).unwrap();
        let mut found = Vec::new();
        add_all(&tokens, Within::Code, &mut found);
        found.iter().filter(|mention| mention.sort == sort).map(|mention| mention.name).join(" ")
    }

    #[test]
    fn a_method_a_macro_and_a_function_are_told_apart() {
        let code = "a.b(); c!(); 0..d::e()";
        let sorts = [Sort::Item, Sort::Member, Sort::Macro, Sort::Module];
        assert_eq!(sorts.map(|sort| mentioned(code, sort)), ["a d e", "b e", "c", "d"]);
    }

    #[test]
    fn any_word_in_a_macro_may_be_a_method() {
        assert_eq!(mentioned("apply!(list, [sorted])", Sort::Member), "list sorted");
    }

    #[test]
    fn a_format_string_names_what_it_captures() {
        assert_eq!(mentioned(r#""a {B} {:0WIDTH$}""#, Sort::Item), "B WIDTH");
    }

    #[test]
    fn only_a_traits_impl_overrides() {
        let code = "impl A { fn own() {} } impl B for A { fn count() { fn inner() {} } }";
        assert_eq!(mentioned(code, Sort::Override), "count");
    }
}
