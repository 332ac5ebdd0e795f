//! Finds what a judge that runs Windows would not compile.

use crate::syntax::attributes::{arguments, holds, holds_given};
use tokens::{positions, starts_with, Position, Token};

/// The modules of `std::os` that Windows lacks.
const ONLY_ON_UNIX: [&str; 3] = ["fd", "linux", "unix"];

/// The first name of such a module that no `cfg` guards.
pub fn first_for_unix(code: &[Token]) -> Option<&Token> {
    let mut is_guarded = false;
    for position in positions(code) {
        let token = position.token();
        if starts_with(position.rest, &["#", "!", "["]) && guards(&position.rest[2].inside) {
            return None;
        }
        if is_guarded {
            is_guarded = !ends_a_part(position);
        } else if token.is("[") && position.follows("#") {
            is_guarded = guards(&token.inside);
        } else if let Some(module) = module_at(position).or_else(|| first_for_unix(&token.inside)) {
            return Some(module);
        }
    }
    None
}

/// Whether a statement or an item ends here.
fn ends_a_part(position: Position) -> bool {
    let goes_on = position.rest.get(1).is_some_and(|next| next.is_any(&[";", ".", "else"]));
    position.token().is(";") || (position.token().is("{") && !goes_on)
}

/// As in `os::unix` and `os::{raw, unix::io}`.
fn module_at(position: Position<'_>) -> Option<&Token> {
    let [os, colons, next, ..] = position.rest else { return None };
    if !os.is("os") || !colons.is("::") {
        return None;
    }
    next.inside.iter().chain([next]).find(|word| word.is_any(&ONLY_ON_UNIX))
}

/// Whether it is a `cfg` that may well be false there.
fn guards(attribute: &[Token]) -> bool {
    let on_windows = |atom: &[Token]| match atom {
        [name] if name.is_any(&["windows", "ONLINE_JUDGE"]) => Some(true),
        _ => holds(atom, &[]),
    };
    let condition = arguments(attribute).into_iter().next();
    starts_with(attribute, &["cfg"])
        && condition.is_some_and(|condition| holds_given(condition, &on_windows) != Some(true))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_cfg_that_may_be_false_there_guards_a_module() {
        for (code, expected) in [
            ("use std::os::unix::io::FromRawFd;", Some("unix")),
            ("fn f() { use std::{io, os::{raw, fd::*}}; }", Some("fd")),
            ("use std::os::raw::c_int; mod unix {}", None),
            ("#[cfg(unix)] #[inline] fn f() { std::os::unix::a() }", None),
            ("#[cfg(not(windows))] let a = A {}.b(std::os::unix::c());", None),
            ("mod a { #![cfg(unix)] use std::os::unix; }", None),
            ("#[cfg(unix)] fn f() {} use std::os::unix;", Some("unix")),
            ("#[cfg(all(ONLINE_JUDGE, not(test)))] use std::os::unix;", Some("unix")),
            ("if cfg!(unix) { std::os::unix::a() }", Some("unix")),
        ] {
            let tokens = tokens::lex(code).unwrap();
            assert_eq!(first_for_unix(&tokens).map(|word| &*word.text), expected, "{code}");
        }
    }
}
