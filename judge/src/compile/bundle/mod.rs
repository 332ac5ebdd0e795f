//! Turns a Rust source that uses proconio and itertools into one that needs no crates.
//!
//! The stand-ins go after the source as modules. What a module cannot imitate is rewritten in
//! place, on the same lines, so that the compiler's line numbers still hold.

pub mod blame;
mod fastout;
mod imports;
mod mentions;
mod parts;
pub mod repair;
mod respell;
mod squeeze;
mod tokens;

use tokens::{edited, starts_with, Lists};

/// The stand-ins lose their comments and layout only if the whole would exceed `limit` bytes.
/// With `as_earlier` they offer what those of earlier releases did, where the real crates differ.
pub fn bundle(source: &str, limit: usize, as_earlier: bool) -> String {
    let lists = Lists::of(source);
    let imports = imports::imports(&lists);
    let mut words = mentions::mentions(&lists, &imports);
    if as_earlier {
        mentions::as_earlier(&mut words);
    }
    let is_declared = |name| lists.0[0].windows(2).any(|pair| starts_with(pair, &["mod", name]));
    let (mut edits, mut modules) = (Vec::new(), String::new());
    for stand_in in parts::STAND_INS {
        if words.contains(stand_in.name) && !is_declared(stand_in.name) {
            if stand_in.name == "proconio" {
                edits.extend(fastout::edits(&lists, &imports));
            }
            edits.extend(respell::edits(&lists, &imports, stand_in.name));
            modules += &format!("\n{}", stand_in.module(&words));
        }
    }
    let mut text = edited(source, edits);
    if !modules.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    if text.len() + modules.len() > limit {
        modules = squeeze::squeezed(&modules);
    }
    text + &modules
}
