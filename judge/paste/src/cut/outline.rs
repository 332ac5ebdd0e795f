//! The names that a macro's code defines, outside the bodies of its functions and its `impl`s.

use super::mentions::{Mention, Namespace, DEFINERS};
use tokens::{contains, Position, Token, PRIMITIVE_TYPES};

const KEYWORDS: [&str; 10] =
    ["for", "impl", "let", "mut", "pub", "ref", "self", "Self", "where", "_"];

/// A macro's arguments are full of keywords and primitive types, and it defines none of those.
pub fn may_be_a_name(word: &str) -> bool {
    !KEYWORDS.contains(&word) && !DEFINERS.contains(&word) && !PRIMITIVE_TYPES.contains(&word)
}

#[derive(Default)]
pub struct Outline<'a> {
    pub names: Vec<Mention<'a>>,
    /// The macro's variables that stand for such a name.
    pub variables: Vec<Mention<'a>>,
    pub has_imports: bool,
    /// Whether it has a `mod name;` or a `pub use`, which may bring anything.
    pub is_opaque: bool,
}

impl<'a> Outline<'a> {
    pub fn of(code: &'a [Token]) -> Self {
        let mut outline = Outline::default();
        outline.add(code, Namespace::Item);
        outline
    }

    /// `namespace` is that of the names at this level.
    fn add(&mut self, code: &'a [Token], namespace: Namespace) {
        // The keyword of the item whose braces come next.
        let mut keyword = "";
        for index in 0..code.len() {
            let position = Position::new(code, index);
            let token = position.token();
            // Within a header, `const` and `fn` start no item.
            let may_start = keyword.is_empty() || keyword == "const";
            if may_start && (token.is_any(&DEFINERS) || token.is("macro_rules")) {
                keyword = &token.text;
                self.add_name(position, namespace);
            } else if token.is("impl") && keyword.is_empty() {
                keyword = "impl";
            } else if token.is("use") {
                self.has_imports = true;
                self.is_opaque |= position.follows("pub") || position.follows("(");
            } else if token.is(";") {
                self.is_opaque |= std::mem::take(&mut keyword) == "mod";
            } else if token.is("{") {
                match std::mem::take(&mut keyword) {
                    "trait" => self.add(&token.inside, Namespace::Member),
                    "enum" => self.add_variants(&token.inside),
                    "mod" | "" => self.add(&token.inside, namespace),
                    _ => {}
                }
            } else if keyword.is_empty() {
                self.add(&token.inside, namespace);
            }
        }
    }

    fn add_name(&mut self, keyword: Position<'a>, namespace: Namespace) {
        let namespace = match keyword.token().text.as_str() {
            "macro_rules" => Namespace::Macro,
            "mod" => Namespace::Module,
            _ => namespace,
        };
        let mut rest =
            keyword.rest[1..].iter().skip_while(|token| token.is_any(&["!", "mut", "ref"]));
        match (rest.next(), rest.next()) {
            (Some(dollar), Some(name)) if dollar.is("$") => {
                self.variables.push(Mention { namespace, name: &name.text });
            }
            (Some(name), _) if may_be_a_name(&name.text) => {
                self.names.extend(name.word().map(|name| Mention { namespace, name }));
            }
            _ => {}
        }
    }

    fn add_variants(&mut self, body: &'a [Token]) {
        self.names.extend(
            body.iter()
                .filter_map(Token::word)
                .map(|name| Mention { namespace: Namespace::Item, name }),
        );
        if contains(body, &["$"]) {
            self.variables.push(Mention { namespace: Namespace::Item, name: "" });
        }
    }

    /// `bindings` are the words that some of the other's variables are known to stand for.
    pub fn merge(&mut self, other: Outline<'a>, bindings: &[(&'a str, &'a str)]) {
        self.names.extend(other.names);
        self.has_imports |= other.has_imports;
        self.is_opaque |= other.is_opaque;
        for variable in other.variables {
            match bindings.iter().find(|(name, _)| *name == variable.name) {
                Some(&(_, name)) => self.names.push(Mention { name, ..variable }),
                None => self.variables.push(variable),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;

    #[test]
    fn what_stands_in_a_body_is_no_part_of_it() {
        let code = "pub struct $name<const N: usize> { field: u8 } enum E { V(u8) }
            impl<const M: u8> A for $name { fn hidden() {} } trait T { fn method(); }
            $(pub const fn f(g: fn(u8)) { struct Local; })* static mut S: u8 = 0;";
        let tokens = tokens::lex(code).unwrap();
        let outline = Outline::of(&tokens);
        assert_eq!(outline.names.iter().map(|name| name.name).join(" "), "E V T method f S");
        assert_eq!(outline.variables, [Mention { namespace: Namespace::Item, name: "name" }]);
    }
}
