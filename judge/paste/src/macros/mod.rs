//! Which macro a name means, in the crates as cargo builds them.
//!
//! A name is looked up where the outermost call stands, also if it is written in a macro's rules.
//! The latest `macro_rules!` above that place comes first, and then an import, a `#[macro_use]` and
//! the standard library, in this order.

mod catalogue;
mod definition;
mod scope;

pub use catalogue::Catalogue;
pub use definition::Definition;
pub use scope::{Fallback, Meaning, Scope};

use tokens::{contains, macro_calls, Kind, Position, Token};

/// The macros that need no import.
pub const IN_PRELUDE: [&str; 37] = [
    "assert",
    "assert_eq",
    "assert_ne",
    "cfg",
    "column",
    "compile_error",
    "concat",
    "dbg",
    "debug_assert",
    "debug_assert_eq",
    "debug_assert_ne",
    "env",
    "eprint",
    "eprintln",
    "file",
    "format",
    "format_args",
    "include",
    "include_bytes",
    "include_str",
    "is_x86_feature_detected",
    "line",
    "matches",
    "module_path",
    "option_env",
    "panic",
    "print",
    "println",
    "stringify",
    "thread_local",
    "todo",
    "try",
    "unimplemented",
    "unreachable",
    "vec",
    "write",
    "writeln",
];

/// Whether these rules have a `$name!(...)`.
pub fn calls_an_argument(rules: &[Token]) -> bool {
    macro_calls(rules).iter().any(|call| call.follows("$"))
        || ["*", "+"].iter().any(|repeated| contains(rules, &[repeated, "!"]))
}

/// The path that ends in this word, such as `["$crate", "io", "read"]`.
pub fn path_ending_at(name: Position) -> Vec<String> {
    let mut path = vec![name.token().text.clone()];
    let mut before = name.before;
    while let [earlier @ .., colons] = before {
        if !colons.is("::") {
            break;
        }
        match earlier {
            [.., dollar, word] if dollar.is("$") => path.push(format!("${}", word.text)),
            [.., word] if word.kind == Kind::Word => path.push(word.text.clone()),
            _ if path.len() == 1 => path.push("crate".into()),
            _ => {}
        }
        before = &earlier[..earlier.len().saturating_sub(1)];
    }
    path.reverse();
    path
}
