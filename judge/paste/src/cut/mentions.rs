//! What the words of some code may mean, as far as its tokens tell.

use super::items::{Item, ItemKind};
use crate::macros::IN_PRELUDE;
use crate::syntax::imports::{imports_at, tree_of_import, Import};
use crate::syntax::items::impl_header;
use std::mem;
use tokens::{contains, index_of, Position, Token};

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

/// Reads the code of one whole text.
pub struct Reader {
    /// Whether some macro takes the name of a function that it defines.
    has_made_functions: bool,
}

impl Reader {
    pub fn new(whole: &[Token]) -> Self {
        Reader { has_made_functions: contains(whole, &["fn", "$"]) }
    }

    /// Those of an item itself, without its children's.
    pub fn mentions<'a>(&self, item: &'a Item) -> Vec<Mention<'a>> {
        let mut found = Vec::new();
        match (&item.import, item.kind) {
            (Some(import), _) => add_import(import, &mut found),
            (None, ItemKind::Use) => {}
            (None, kind) => {
                if kind == ItemKind::Override {
                    found.push(Mention { namespace: Namespace::Override, name: &item.name });
                }
                // An attribute or a derive may have been imported.
                self.add_all(item.preamble, Context::Code, &mut found);
                self.add_all(item.tokens, Context::Code, &mut found);
            }
        }
        found
    }

    fn add_all<'a>(&self, tokens: &'a [Token], context: Context, found: &mut Vec<Mention<'a>>) {
        let mut next_body = Context::Code;
        for index in 0..tokens.len() {
            let position = Position::new(tokens, index);
            let token = position.token();
            if token.is("impl") && index_of(impl_header(position.rest), &["for"]).is_some() {
                next_body = Context::TraitImpl;
            }

            if let Some(name) = token.word() {
                found.extend(
                    self.namespaces_at(position, context)
                        .iter()
                        .map(|&namespace| Mention { namespace, name }),
                );
                add_nested_import(position, found);
            } else if token.kind == tokens::Kind::Literal {
                found.extend(
                    captured_by(&token.text)
                        .map(|name| Mention { namespace: Namespace::Item, name }),
                );
            } else if token.inside.is_empty() {
                continue;
            } else if context == Context::Macro || opens_any_macro(position) {
                self.add_all(&token.inside, Context::Macro, found);
            } else if token.is("{") {
                self.add_all(&token.inside, mem::replace(&mut next_body, Context::Code), found);
            } else {
                self.add_all(&token.inside, Context::Code, found);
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

fn add_import<'a>(import: &'a Import, found: &mut Vec<Mention<'a>>) {
    if import.path[0] == "std" {
        return;
    }
    for name in &import.path {
        found.push(Mention { namespace: Namespace::Module, name });
    }
    // It may be an enum.
    found.push(Mention { namespace: Namespace::Item, name: import.owner() });
    found.extend(
        [Namespace::Item, Namespace::Macro]
            .map(|namespace| Mention { namespace, name: import.item() }),
    );
}

/// The last word of an import within a function may be a module or a macro too.
fn add_nested_import<'a>(position: Position<'a>, found: &mut Vec<Mention<'a>>) {
    let Some(tree) = tree_of_import(position.rest) else { return };
    let imports = imports_at(position);
    for name in tokens::words(tree) {
        if imports.iter().any(|import| import.item() == name) {
            found.extend(
                [Namespace::Module, Namespace::Macro].map(|namespace| Mention { namespace, name }),
            );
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

    fn mentioned(code: &str, namespace: Namespace) -> String {
        let tokens = tokens::lex(code).unwrap();
        let mut found = Vec::new();
        Reader::new(&tokens).add_all(&tokens, Context::Code, &mut found);
        found
            .iter()
            .filter(|mention| mention.namespace == namespace)
            .map(|mention| mention.name)
            .join(" ")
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
