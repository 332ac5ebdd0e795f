//! Applies a macro's rules to one call.
//!
//! An `expr`, a `ty` or the like stays in one piece when it is handed on to another macro. So it is
//! wrapped in a group whose text is `$expr` or `$ty`, until `unwrapped` opens it.

use super::fragments::{len_of, len_of_tree, may_start};
use std::collections::HashMap;
use tokens::{find, Kind, Position, Token};

#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub tokens: &'a [Token],
    /// What `$crate` becomes. In the rules of a macro that is made for the same crate, it stays.
    pub own_crate: Option<&'a str>,
    /// As with `local_inner_macros`.
    pub calls_own_macros: bool,
}

type Bindings<'a> = HashMap<&'a str, Bound<'a>>;

enum Bound<'a> {
    Fragment { kind: &'a str, tokens: &'a [Token] },
    Repeated(Vec<Bound<'a>>),
}

enum Mismatch {
    Sure,
    /// A fragment may start there, and we cannot read it.
    Unsure,
}

/// A `$(...)`, with its separator and its `*`, `+` or `?`.
struct Repetition<'a> {
    inside: &'a [Token],
    separator: &'a [Token],
    operator: &'a Token,
}

impl<'a> Repetition<'a> {
    /// With the tokens after it.
    fn at(tokens: &'a [Token]) -> Option<(Self, &'a [Token])> {
        let [dollar, group, rest @ ..] = tokens else { return None };
        if !dollar.is("$") || !group.is("(") {
            return None;
        }
        let (separator, rest) = rest.split_at(tokens::index_of(rest, &["*", "+", "?"])?);
        Some((Repetition { inside: &group.inside, separator, operator: &rest[0] }, &rest[1..]))
    }

    fn variables(&self) -> impl Iterator<Item = &'a str> {
        find(self.inside, &["$"]).into_iter().filter_map(|dollar| dollar.rest.get(1)?.word())
    }
}

impl Rules<'_> {
    /// `None` if no rule is sure to be the one that rustc takes.
    pub fn apply(&self, arguments: &[Token]) -> Option<Vec<Token>> {
        let arguments = with_docs_as_attributes(arguments);
        for rule in self.tokens.windows(3).filter(|rule| rule[1].is("=>")) {
            let mut bindings = Bindings::new();
            match match_start(&rule[0].inside, &arguments, &mut bindings) {
                Ok([]) => {}
                Err(Mismatch::Unsure) => return None,
                Ok(_) | Err(Mismatch::Sure) => continue,
            }
            let bindings = bindings.iter().map(|(&name, bound)| (name, bound)).collect();
            let mut made = Vec::new();
            self.fill(&rule[2].inside, &bindings, &mut made)?;
            return Some(made);
        }
        None
    }

    fn fill(
        &self,
        body: &[Token],
        bindings: &HashMap<&str, &Bound>,
        made: &mut Vec<Token>,
    ) -> Option<()> {
        let mut rest = body;
        while let [token, after @ ..] = rest {
            let variable = after.first().and_then(Token::word).filter(|_| token.is("$"));
            if let Some((repetition, after)) = Repetition::at(rest) {
                self.repeat(&repetition, bindings, made)?;
                rest = after;
            } else if let (Some("crate"), Some(own_crate)) = (variable, self.own_crate) {
                made.push(new_token(Kind::Word, own_crate, Vec::new()));
                rest = &after[1..];
            } else if let Some(bound) = variable.and_then(|name| bindings.get(name)) {
                let Bound::Fragment { kind, tokens } = bound else { return None };
                made.extend(wrapped(kind, tokens));
                rest = &after[1..];
            } else {
                let position = Position::new(body, body.len() - rest.len());
                if self.calls_own_macros && position.calls_a_macro() && !position.follows("::") {
                    made.push(new_token(Kind::Word, self.own_crate.unwrap_or("crate"), Vec::new()));
                    made.push(new_token(Kind::Mark, "::", Vec::new()));
                }
                let mut inside = Vec::new();
                let opens_rules = Position { before: made, rest }.rules_of().is_some();
                let own_crate = self.own_crate.filter(|&name| !opens_rules || name != "crate");
                Rules { own_crate, ..*self }.fill(&token.inside, bindings, &mut inside)?;
                made.push(token.with_inside(inside));
                rest = after;
            }
        }
        Some(())
    }

    fn repeat(
        &self,
        repetition: &Repetition,
        outer: &HashMap<&str, &Bound>,
        made: &mut Vec<Token>,
    ) -> Option<()> {
        let list = |name| match outer.get(name)? {
            Bound::Repeated(list) => Some((name, list)),
            Bound::Fragment { .. } => None,
        };
        let lists: Vec<(&str, &Vec<Bound>)> = repetition.variables().filter_map(list).collect();

        let mut bindings = outer.clone();
        for turn in 0..lists.first()?.1.len() {
            for (name, list) in &lists {
                bindings.insert(name, list.get(turn)?);
            }
            if turn > 0 {
                made.extend_from_slice(repetition.separator);
            }
            self.fill(repetition.inside, &bindings, made)?;
        }
        Some(())
    }
}

/// Returns the tokens that are left. Rust refuses a call that could be read in two ways, so the
/// first way that fits will do.
fn match_start<'a>(
    mut pattern: &'a [Token],
    mut input: &'a [Token],
    bindings: &mut Bindings<'a>,
) -> Result<&'a [Token], Mismatch> {
    loop {
        if let Some((repetition, after)) = Repetition::at(pattern) {
            input = match_repeated(&repetition, input, bindings)?;
            pattern = after;
            continue;
        }
        (pattern, input) = match pattern {
            [] => return Ok(input),
            [doc, after @ ..] if doc.kind == Kind::Doc => (after, input),
            [dollar, name, colon, kind, after @ ..] if dollar.is("$") && colon.is(":") => {
                let (tokens, rest) = match len_of(&kind.text, input) {
                    Some(len) => input.split_at(len),
                    None if may_start(&kind.text, input) => return Err(Mismatch::Unsure),
                    None => return Err(Mismatch::Sure),
                };
                bindings.insert(&name.text, Bound::Fragment { kind: &kind.text, tokens });
                (after, rest)
            }
            [group, after @ ..] if group.kind == Kind::Group => {
                let given = input.first().filter(|given| given.is(&group.text));
                let inside = &given.ok_or(Mismatch::Sure)?.inside;
                if !match_start(&group.inside, inside, bindings)?.is_empty() {
                    return Err(Mismatch::Sure);
                }
                (after, &input[1..])
            }
            _ => {
                let (wanted, after) = pattern.split_at(len_of_tree(pattern).unwrap_or(1));
                (after, after_tree(wanted, input).ok_or(Mismatch::Sure)?)
            }
        };
    }
}

fn after_tree<'a>(wanted: &[Token], input: &'a [Token]) -> Option<&'a [Token]> {
    let (given, rest) = input.split_at(len_of_tree(input)?);
    given.iter().map(|token| &token.text).eq(wanted.iter().map(|token| &token.text)).then_some(rest)
}

fn match_repeated<'a>(
    repetition: &Repetition<'a>,
    mut input: &'a [Token],
    bindings: &mut Bindings<'a>,
) -> Result<&'a [Token], Mismatch> {
    let mut turns: Vec<Bindings> = Vec::new();
    while turns.is_empty() || !repetition.operator.is("?") {
        let needs_separator = !turns.is_empty() && !repetition.separator.is_empty();
        let start =
            if needs_separator { after_tree(repetition.separator, input) } else { Some(input) };
        let mut turn = Bindings::new();
        match start.map(|start| match_start(repetition.inside, start, &mut turn)) {
            Some(Ok(rest)) if rest.len() < input.len() => input = rest,
            Some(Err(Mismatch::Unsure)) => return Err(Mismatch::Unsure),
            _ => break,
        }
        turns.push(turn);
    }
    if turns.is_empty() && repetition.operator.is("+") {
        return Err(Mismatch::Sure);
    }

    for name in repetition.variables() {
        let list = turns.iter_mut().filter_map(|turn| turn.remove(name)).collect();
        bindings.insert(name, Bound::Repeated(list));
    }
    Ok(input)
}

/// As a pattern sees them.
fn with_docs_as_attributes(tokens: &[Token]) -> Vec<Token> {
    let mut all = Vec::new();
    for token in tokens {
        if token.is("///") {
            all.extend(tokens::lex("#[doc = \"\"]").expect("it is whole"));
        } else if token.kind != Kind::Doc {
            all.push(token.with_inside(with_docs_as_attributes(&token.inside)));
        }
    }
    all
}

fn wrapped(kind: &str, tokens: &[Token]) -> Vec<Token> {
    if ["ident", "lifetime", "tt"].contains(&kind) {
        return tokens.to_vec();
    }
    let name = format!("${}", kind.trim_end_matches("_2021"));
    vec![new_token(Kind::Group, &name, tokens.to_vec())]
}

fn is_wrapper(token: &Token) -> bool {
    token.kind == Kind::Group && token.text.starts_with('$')
}

/// As plain code, but for the arguments of macros if those are yet to be expanded.
pub fn unwrapped(tokens: &[Token], keeps_arguments: bool) -> Vec<Token> {
    let mut plain = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let position = Position::new(tokens, index);
        if keeps_arguments && position.opens_a_macro() && position.rules_of().is_none() {
            plain.push(token.clone());
            continue;
        }
        let inside = unwrapped(&token.inside, keeps_arguments);
        if !is_wrapper(token) {
            plain.push(token.with_inside(inside));
        } else if needs_brackets(position, &inside) {
            plain.push(new_token(Kind::Group, "(", inside));
        } else {
            plain.extend(inside);
        }
    }
    plain
}

/// Lest an operator beside a fragment be taken for a part of it.
fn needs_brackets(fragment: Position, inside: &[Token]) -> bool {
    match fragment.token().text.as_str() {
        "$expr" => inside.len() > 1 && !stands_alone(fragment),
        "$ty" => fragment.follows("as") && fragment.precedes("<"),
        _ => false,
    }
}

fn stands_alone(expression: Position) -> bool {
    let [before, after] = [expression.before.last(), expression.rest.get(1)];
    let is_assigned = matches!(expression.before, [.., name, equals] if name.kind != Kind::Mark && equals.is("="));
    (is_assigned || before.map_or(true, |mark| mark.is_any(&[",", ";", "=>"])))
        && after.map_or(true, |mark| mark.is_any(&[",", ";"]))
}

/// Its range touches that of no other token.
fn new_token(kind: Kind, text: &str, inside: Vec<Token>) -> Token {
    Token { kind, text: text.into(), range: usize::MAX - 1..usize::MAX, inside }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokens::{lex, printed};

    fn applied(rules: &str, arguments: &str) -> Option<String> {
        let rules =
            Rules { tokens: &lex(rules).unwrap(), own_crate: Some("kit"), calls_own_macros: false };
        let made = rules.apply(&lex(arguments).unwrap())?;
        Some(printed(&unwrapped(&made, false)).replace(' ', ""))
    }

    #[test]
    fn the_first_rule_that_fits_is_filled_in() {
        for (rules, arguments, made) in [
            ("(a) => { 1 }; ($name:ident) => { $crate::$name }", "b", "kit::b"),
            ("(+ $($rest:tt)*) => { 1 }; ($operator:tt) => { a $operator b }", "+=", "a+=b"),
            ("($($kind:ty)*) => { $(Vec<$kind>),* }", "u8 Box<u8>", "Vec<u8>,Vec<Box<u8>>"),
            (
                "($($a:ident: $($b:tt)|+),* $(,)?) => { $($($a$b;)+)* }",
                "a: 1|2, b: 3,",
                "a1;a2;b3;",
            ),
            ("($value:expr) => { 2 * $value, f($value) }", "1 + 1", "2*(1+1),f(1+1)"),
            (
                "($(#[$own:meta])* $v:vis $n:ident) => { $(#[$own])* $v $n }",
                "/** A. */ S",
                "#[doc=\"\"]S",
            ),
            ("($kind:ty) => { 1 as $kind << 2 }", "u8", "1as(u8)<<2"),
            ("($value:expr) => { 1 }; (@ $($rest:tt)*) => { 2 }", "@ a", "2"),
            ("($name:ident) => { ($a:tt) => { $name $a } }", "f", "($a:tt)=>{f$a}"),
        ] {
            assert_eq!(applied(rules, arguments).unwrap(), made, "{rules}");
        }
        assert_eq!(applied("($($a:ident)+) => {}", ""), None);
    }

    #[test]
    fn no_later_rule_is_taken_after_a_fragment_that_we_cannot_read() {
        assert_eq!(applied("($range:expr) => { 1 }; ($($other:tt)*) => { 2 }", "..=5"), None);
    }
}
