//! A macro's own variable is not the caller's of that name, but would be once both are written out.

use tokens::{find, starts_with, words, Position, Token};

/// The variables that this code declares, and whose names are among the arguments too.
pub fn shared_variables<'a>(code: &'a [Token], arguments: &[Token]) -> Vec<&'a str> {
    let given = words(arguments);
    let patterns = ["let", "for", "|"].into_iter().flat_map(|opener| find(code, &[opener]));
    let mut variables: Vec<&str> = patterns.flat_map(variables_after).collect();
    // A field's name is common to all, and cannot be told from a variable's where it is declared.
    let is_field =
        |name| find(code, &[".", name]).iter().any(|dot| !starts_with(&dot.rest[2..], &["("]));
    variables.retain(|variable| given.contains(variable) && !is_field(variable));
    variables
}

fn variables_after<'a>(opener: Position<'a>) -> Vec<&'a str> {
    let rest = &opener.rest[1..];
    let end = tokens::index_of(rest, &["=", ":", ";", "{", "in", "|"]).unwrap_or(0);
    let positions = find(&rest[..end], &[]).into_iter().filter(|&word| may_be_a_variable(word));
    let names = positions.filter_map(|word| word.token().word());
    let is_keyword = |name: &str| ["mut", "ref", "self"].contains(&name);
    let is_type = |name: &str| tokens::PRIMITIVE_TYPES.contains(&name);
    names
        .filter(|name| name.starts_with(char::is_lowercase) && !is_keyword(name) && !is_type(name))
        .collect()
}

fn may_be_a_variable(word: Position) -> bool {
    let is_owned = ["$", ".", "::", "fn"].iter().any(|mark| word.follows(mark));
    !is_owned && !["::", "!", "("].iter().any(|mark| word.precedes(mark))
}

/// A rule's body, with a `_` after each of these variables.
pub fn renamed(body: &[Token], variables: &[&str]) -> Vec<Token> {
    let renamed_token = |index: usize| {
        let token = &body[index];
        let mut copy = token.with_inside(renamed(&token.inside, variables));
        if token.is_any(variables) && may_be_a_variable(Position::new(body, index)) {
            copy.text += "_";
        }
        copy
    };
    (0..body.len()).map(renamed_token).collect()
}
