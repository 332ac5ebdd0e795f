//! What the words of some code may mean, as far as its tokens tell.

use super::items::{Item, ItemKind};
use crate::macros::IN_PRELUDE;
use crate::syntax::imports::{imports_at, tree_of_import, Import};
use crate::syntax::items::impl_header;
use std::mem;
use tokens::{index_of, positions, words_of_text, Position, Token};

/// The keywords that are followed by a new name.
pub const DEFINERS: [&str; 9] =
    ["const", "enum", "fn", "mod", "static", "struct", "trait", "type", "union"];

/// The kinds of things that may share a name.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Namespace {
    /// A type, a trait, a function or the like.
    Item,
    /// Of a type or a trait.
    Member,
    /// A trait's function, where an `impl` defines it.
    Override,
    Macro,
    /// A word in a macro, which is a macro only if one calls its arguments.
    Argument,
    Module,
    /// A trait, all of whose functions are in a table then.
    Object,
}

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Mention<'a> {
    pub namespace: Namespace,
    pub name: &'a str,
}

#[derive(Clone, Copy, PartialEq)]
enum Context {
    Code,
    TraitImpl,
    /// A macro may put any of its words anywhere.
    Macro,
}

/// Collects the mentions in some code.
struct Reader<'a> {
    has_made_functions: bool,
    found: Vec<Mention<'a>>,
}

/// Those of an item itself, without its children's. `has_made_functions` tells whether any macro takes
/// the name of a function that it defines.
pub fn mentions<'a>(item: &'a Item, has_made_functions: bool) -> Vec<Mention<'a>> {
    let mut reader = Reader { has_made_functions, found: Vec::new() };
    if let Some(import) = &item.import {
        reader.add_import(import);
    } else if item.kind != ItemKind::Use {
        if item.kind == ItemKind::Override {
            reader.add(&item.name, &[Namespace::Override]);
        }
        // An attribute or a derive may have been imported.
        reader.add_all(item.preamble, Context::Code);
        reader.add_all(item.tokens, Context::Code);
    }
    reader.found
}

impl<'a> Reader<'a> {
    fn add(&mut self, name: &'a str, namespaces: &[Namespace]) {
        self.found.extend(namespaces.iter().map(|&namespace| Mention { namespace, name }));
    }

    fn add_all(&mut self, tokens: &'a [Token], context: Context) {
        let mut next_body = Context::Code;
        for position in positions(tokens) {
            let token = position.token();
            if token.is("impl") && index_of(impl_header(position.rest), &["for"]).is_some() {
                next_body = Context::TraitImpl;
            }

            if let Some(name) = token.word() {
                self.add(name, self.namespaces_at(position, context));
                self.add_nested_import(position);
            } else if token.kind == tokens::Kind::Literal {
                for name in captured_by(&token.text) {
                    self.add(name, &[Namespace::Item]);
                }
            } else if token.inside.is_empty() {
                continue;
            } else if context == Context::Macro || opens_any_macro(position) {
                self.add_all(&token.inside, Context::Macro);
            } else if token.is("{") {
                self.add_all(&token.inside, mem::replace(&mut next_body, Context::Code));
            } else {
                self.add_all(&token.inside, Context::Code);
            }
        }
    }

    fn add_import(&mut self, import: &'a Import) {
        if import.path[0] == "std" {
            return;
        }
        for name in &import.path {
            self.add(name, &[Namespace::Module]);
        }
        // It may be an enum.
        self.add(import.owner(), &[Namespace::Item]);
        self.add(import.item(), &[Namespace::Item, Namespace::Macro]);
    }

    /// The last word of an import within a function may be a module or a macro too.
    fn add_nested_import(&mut self, position: Position<'a>) {
        let Some(tree) = tree_of_import(position.rest) else { return };
        let imports = imports_at(position);
        for name in tokens::words(tree) {
            if imports.iter().any(|import| import.item() == name) {
                self.add(name, &[Namespace::Module, Namespace::Macro]);
            }
        }
    }

    fn namespaces_at(&self, position: Position, context: Context) -> &'static [Namespace] {
        use Namespace::*;
        let is_defined = position.before.last().is_some_and(|keyword| keyword.is_any(&DEFINERS))
            && !position.follows("const");
        match context {
            Context::Macro if position.follows("$") => &[],
            Context::Macro if position.follows("fn") => &[Item, Member, Override],
            Context::Macro if position.precedes("::") => &[Item, Member, Module],
            Context::Macro if position.precedes("!") => &[Item, Macro],
            _ if ends_a_path_after_dyn(position) => &[Item, Object],
            Context::Macro if self.has_made_functions => &[Item, Member, Argument, Override],
            Context::Macro => &[Item, Member, Argument],
            Context::TraitImpl if position.follows("fn") => &[Override],
            _ if follows_a_type(position) => &[Member],
            _ if is_defined => &[],
            _ if position.calls_a_macro() => &[Macro],
            _ if position.follows(".") => &[Member],
            _ if position.precedes("::") && position.follows("::") => &[Item, Member, Module],
            _ if position.precedes("::") => &[Item, Module],
            _ if position.follows("::") => &[Item, Member],
            _ => &[Item],
        }
    }
}

/// Those of the standard library take plain code.
fn opens_any_macro(group: Position) -> bool {
    let is_plain =
        matches!(group.before, [.., name, bang] if bang.is("!") && name.is_any(&IN_PRELUDE));
    group.opens_a_macro() && !is_plain
}

fn ends_a_path_after_dyn(word: Position) -> bool {
    let mut before = word.before;
    while let [earlier @ .., _module, colons] = before {
        if !colons.is("::") {
            break;
        }
        before = earlier;
    }
    before.last().is_some_and(|keyword| keyword.is("dyn")) && !word.precedes("::")
}

fn follows_a_type(position: Position) -> bool {
    matches!(position.before, [.., owner, colons] if colons.is("::") && owner.text.starts_with(char::is_uppercase))
}

/// The words that a string may take from its surroundings, as `"{MOD:WIDTH$}"` does.
fn captured_by(literal: &str) -> impl Iterator<Item = &str> {
    let fields = literal.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    let words = fields.flat_map(words_of_text).map(|word| word.trim_start_matches('0'));
    words.filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;

    fn mentioned(code: &str, namespace: Namespace) -> String {
        let tokens = tokens::lex(code).unwrap();
        let mut reader = Reader { has_made_functions: code.contains("fn $"), found: Vec::new() };
        reader.add_all(&tokens, Context::Code);
        let found = reader.found.iter().filter(|mention| mention.namespace == namespace);
        found.map(|mention| mention.name).join(" ")
    }

    #[test]
    fn a_method_a_macro_and_a_function_are_told_apart() {
        let code = "a.b(); c!(); 0..d::e()";
        let namespaces = [Namespace::Item, Namespace::Member, Namespace::Macro, Namespace::Module];
        assert_eq!(
            namespaces.map(|namespace| mentioned(code, namespace)),
            ["a d e", "b e", "c", "d"]
        );
    }

    #[test]
    fn any_word_in_a_macro_may_be_a_method() {
        assert_eq!(mentioned("apply!(list, [sorted])", Namespace::Member), "list sorted");
    }

    #[test]
    fn a_macro_may_take_a_path_apart_to_name_a_function() {
        let code =
            "macro_rules! forward { (Self::$f:ident) => { fn $f() {} } } forward!(Self::last);";
        assert!(mentioned(code, Namespace::Override).ends_with(" last"));
    }

    #[test]
    fn only_a_module_has_a_function_that_is_no_member() {
        let code = "vec![Vec::new()]; odd::make()";
        assert_eq!(mentioned(code, Namespace::Item), "Vec odd make");
    }

    #[test]
    fn a_format_string_names_what_it_captures() {
        assert_eq!(mentioned(r#""a {B} {:0WIDTH$}""#, Namespace::Item), "B WIDTH");
    }

    #[test]
    fn only_a_traits_impl_overrides() {
        let code = "impl A { fn own() {} } impl B for A { fn count() { fn inner() {} } }";
        assert_eq!(mentioned(code, Namespace::Override), "count");
    }
}
