//! How many tokens a macro's `$name:kind` takes.
//!
//! The crates are known to build, so this need only find where a fragment ends, and no fault in it.

use crate::syntax::items::take_item;
use tokens::{index_of, starts_with, Kind, Token};

/// Those that Rust takes for one token, and the lexer for several. The longest come first.
const OPERATORS: [&str; 21] = [
    "<<=", ">>=", "...", "..=", "<<", ">>", "<=", ">=", "==", "&&", "||", "+=", "-=", "*=", "/=",
    "%=", "^=", "&=", "|=", "<-", "..",
];

const BINARY_MARKS: [&str; 13] =
    ["+", "-", "*", "/", "%", "^", "&", "|", "<", ">", "=", "!=", ".."];

/// These open an expression that ends in a block.
const BEFORE_BLOCK: [&str; 8] = ["async", "const", "for", "if", "loop", "match", "unsafe", "while"];

/// No path starts with one of these.
const KEYWORDS: [&str; 17] = [
    "as", "const", "else", "enum", "for", "if", "in", "let", "mod", "mut", "pub", "ref", "static",
    "struct", "trait", "type", "where",
];

/// `None` if no such fragment starts here.
pub fn len_of(kind: &str, tokens: &[Token]) -> Option<usize> {
    let mut cursor = Cursor { rest: tokens };
    match kind {
        "tt" => return len_of_tree(tokens),
        "vis" => cursor.visibility(),
        "ident" => cursor.take_if(|token| token.kind == Kind::Word && !token.is("_"))?,
        "lifetime" => cursor.take_if(|token| token.kind == Kind::Lifetime)?,
        "block" => cursor.take(&["{", "$block"])?,
        "literal" => cursor.literal()?,
        "path" => cursor.path(true)?,
        "ty" => cursor.of_type()?,
        "expr" | "expr_2021" => cursor.expression()?,
        "meta" => cursor.attribute()?,
        "item" => cursor.item()?,
        "stmt" => cursor.up_to(&[";", ",", "=>"])?,
        "pat" => cursor.up_to(&["=>", ",", "=", "if", "in"])?,
        "pat_param" => cursor.up_to(&["=>", ",", "=", "if", "in", "|"])?,
        _ => return None,
    }
    Some(tokens.len() - cursor.rest.len())
}

/// For tokens in which `len_of` finds none: whether rustc might.
pub fn may_start(kind: &str, tokens: &[Token]) -> bool {
    const ONE_TOKEN: [&str; 5] = ["block", "ident", "lifetime", "literal", "tt"];
    const NO_START: [&str; 9] = ["@", ",", ";", ":", "=", "=>", ">", "+", "where"];
    !ONE_TOKEN.contains(&kind) && tokens.first().is_some_and(|first| !first.is_any(&NO_START))
}

/// That of one `tt`.
pub fn len_of_tree(tokens: &[Token]) -> Option<usize> {
    let mut text = tokens.first()?.text.clone();
    let mut len = 1;
    for (index, pair) in tokens.windows(2).enumerate() {
        let are_marks = pair[0].kind == Kind::Mark && pair[1].kind == Kind::Mark;
        text += &pair[1].text;
        if !are_marks || pair[0].range.end != pair[1].range.start || !OPERATORS.contains(&&*text) {
            break;
        }
        len = index + 2;
    }
    Some(len)
}

/// Each of its steps gives `None` where the tokens are something else.
struct Cursor<'a> {
    rest: &'a [Token],
}

impl Cursor<'_> {
    fn skip(&mut self, len: usize) {
        self.rest = &self.rest[len..];
    }

    fn is_at(&self, texts: &[&str]) -> bool {
        self.rest.first().is_some_and(|token| token.is_any(texts))
    }

    fn take_if(&mut self, fits: impl Fn(&Token) -> bool) -> Option<()> {
        self.rest.first().filter(|token| fits(token))?;
        self.skip(1);
        Some(())
    }

    fn take(&mut self, texts: &[&str]) -> Option<()> {
        self.take_if(|token| token.is_any(texts))
    }

    /// Returns whether there was one.
    fn skips(&mut self, texts: &[&str]) -> bool {
        self.take(texts).is_some()
    }

    fn skips_lifetime(&mut self) -> bool {
        self.take_if(|token| token.kind == Kind::Lifetime).is_some()
    }

    fn up_to(&mut self, ends: &[&str]) -> Option<()> {
        self.rest.first().filter(|first| !first.is_any(ends) && !first.is("@"))?;
        while let Some(len) = len_of_tree(self.rest).filter(|&len| len > 1 || !self.is_at(ends)) {
            self.skip(len);
        }
        Some(())
    }

    fn visibility(&mut self) {
        let is_scope = |token: &Token| {
            token.is("(") && index_of(&token.inside, &["crate", "self", "super", "in"]) == Some(0)
        };
        if !self.skips(&["$vis"]) && self.skips(&["pub"]) {
            self.take_if(is_scope);
        }
    }

    fn literal(&mut self) -> Option<()> {
        self.skips(&["-"]);
        self.take_if(|token| match token.text.as_str() {
            "$expr" => len_of("literal", &token.inside) == Some(token.inside.len()),
            "$literal" | "true" | "false" => true,
            _ => token.kind == Kind::Literal,
        })
    }

    fn item(&mut self) -> Option<()> {
        if !self.skips(&["$item"]) {
            self.rest
                .first()
                .filter(|first| first.kind == Kind::Word || first.is_any(&["#", "$vis"]))?;
            take_item(&mut self.rest)?;
        }
        Some(())
    }

    fn attribute(&mut self) -> Option<()> {
        if self.skips(&["$meta"]) {
            return Some(());
        }
        self.path(false)?;
        if self.skips(&["="]) {
            return self.expression();
        }
        self.skips(&["(", "[", "{"]);
        Some(())
    }

    /// From a `<` to its `>`.
    fn angle_brackets(&mut self) -> Option<()> {
        self.take(&["<"])?;
        while !self.skips(&[">"]) {
            if self.is_at(&["<"]) {
                self.angle_brackets()?;
            } else {
                self.take_if(|_| true)?;
            }
        }
        Some(())
    }

    /// Only in a type do arguments follow a name without a `::`.
    fn path(&mut self, is_type: bool) -> Option<()> {
        self.skips(&["::"]);
        loop {
            if self.is_at(&["<"]) {
                self.angle_brackets()?;
            } else if !self.skips(&["$path", "$ty"]) {
                self.take_if(|token| token.kind == Kind::Word && !token.is_any(&KEYWORDS))?;
                if is_type && self.is_at(&["<"]) {
                    self.angle_brackets()?;
                } else if is_type && self.skips(&["("]) && self.skips(&["->"]) {
                    self.of_type()?;
                }
            }
            if !self.skips(&["::"]) {
                return Some(());
            }
        }
    }

    fn of_type(&mut self) -> Option<()> {
        if self.skips(&["(", "[", "!", "$ty"]) {
            return Some(());
        }
        if self.skips(&["&", "*"]) {
            self.skips_lifetime();
            self.skips(&["mut", "const"]);
            return self.of_type();
        }
        if self.skips(&["unsafe", "extern", "dyn", "impl", "?"]) {
            self.take_if(|token| token.kind == Kind::Literal);
            return self.of_type();
        }
        if self.skips(&["for"]) {
            self.angle_brackets()?;
            return self.of_type();
        }

        self.path(true)?;
        if self.skips(&["!"]) {
            self.take(&["(", "[", "{"])?;
        }
        while self.skips(&["+"]) {
            if !self.skips_lifetime() {
                self.of_type()?;
            }
        }
        Some(())
    }

    fn expression(&mut self) -> Option<()> {
        while self.skips(&["-", "!", "*", "&", "..", "mut", "move", "return"]) {}
        self.operand()?;
        self.suffixes()?;
        if !self.is_at(&BINARY_MARKS) {
            return Some(());
        }
        let is_range = self.is_at(&[".."]);
        self.skip(len_of_tree(self.rest)?);
        if is_range && (self.rest.is_empty() || self.is_at(&[",", ";", "=>"])) {
            return Some(());
        }
        self.expression()
    }

    fn operand(&mut self) -> Option<()> {
        if self.skips(&["|"]) {
            self.skip(index_of(self.rest, &["|"])? + 1);
            if self.skips(&["->"]) {
                self.of_type()?;
            }
            return self.expression();
        }
        if self.is_at(&BEFORE_BLOCK) {
            self.skip(index_of(self.rest, &["{", "$block"])? + 1);
            return if self.skips(&["else"]) { self.operand() } else { Some(()) };
        }
        if self.skips(&["(", "[", "{", "$expr", "$literal", "$block"])
            || self.take_if(|token| token.kind == Kind::Literal).is_some()
        {
            return Some(());
        }

        self.path(false)?;
        if starts_with(self.rest, &["!"]) {
            self.skip(1);
            return self.take(&["(", "[", "{"]);
        }
        self.skips(&["{"]);
        Some(())
    }

    fn suffixes(&mut self) -> Option<()> {
        loop {
            if self.skips(&["as"]) {
                self.path(false).or_else(|| self.of_type())?;
            } else if self.skips(&["."]) {
                self.take_if(|token| token.kind == Kind::Literal).or_else(|| self.path(false))?;
            } else if !self.skips(&["(", "[", "?"]) {
                return Some(());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokens::lex;

    #[test]
    fn a_fragment_ends_where_rust_ends_it() {
        for (kind, fragment, after) in [
            ("tt", "<<=", "= 1"),
            ("tt", "<", "&"),
            ("vis", "pub", "(u8, u8)"),
            ("vis", "pub(in a)", "fn"),
            ("literal", "-1", "2"),
            ("ty", "i8", "i16"),
            ("ty", "&'a mut Map<Vec<u8>, [u8; 2]>", "> for"),
            ("ty", "dyn Fn(u8) -> <A as B>::C + 'a", "{}"),
            ("path", "::a::B<u8>", "for"),
            ("expr", "f::<A, B>(1).0 as u8 + S { a: 1 }.a", ", 2"),
            ("expr", "|a, b| if a < b { a } else { b }", "; c"),
            ("expr", "a", ": u8"),
            ("expr", "1..", "=> 2"),
            ("pat", "1..=2 | 3", "if a"),
            ("meta", "cfg(a)", ", b"),
            ("item", "#[a] pub struct S {}", "fn f() {}"),
        ] {
            let len = len_of(kind, &lex(&format!("{fragment} {after}")).unwrap());
            assert_eq!(len, Some(lex(fragment).unwrap().len()), "{kind} {fragment}");
        }
    }

    #[test]
    fn the_mark_of_an_inner_rule_starts_no_fragment() {
        for kind in ["expr", "ident", "item", "meta", "pat", "path", "stmt", "ty"] {
            assert_eq!(len_of(kind, &lex("@rule a").unwrap()), None, "{kind}");
        }
    }
}
