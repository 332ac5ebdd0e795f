//! What a call may define that was not expanded.

use super::items::{Item, ItemKind};
use crate::syntax::items::macro_called_by;
use std::collections::HashSet;
use tokens::{find, words, Token};

#[derive(Default)]
pub struct Unseen<'a> {
    /// The words among which its names are.
    pub names: Vec<&'a str>,
    pub stays: Stays,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Stays {
    #[default]
    IfNamed,
    /// Or if one of those words is a kept type or trait, which it may make an `impl` for.
    WithItsTypes,
    WithItsModule,
    /// There is no telling what it does.
    Always,
}

impl<'a> Unseen<'a> {
    /// `macros` are the names of all that the crates define.
    pub fn of(item: &'a Item, macros: &HashSet<&str>) -> Self {
        if item.kind != ItemKind::Call || item.is_off || item.is_pinned {
            return Unseen::default();
        }
        let call = item.tokens;
        let stays = match macro_called_by(call).map_or(&call[0], |name| name.token()).text.as_str()
        {
            name if macros.contains(name) => Stays::Always,
            "extern" | "thread_local" | "unsafe" => {
                return Unseen { names: declared_in(call), stays: Stays::IfNamed };
            }
            // Such as a `mod name;` that only some compilers will want.
            "global_asm" | "mod" => Stays::Always,
            "include" => Stays::WithItsModule,
            // It is of a crate that is not appended, and so knows none of our items but these.
            _ => Stays::WithItsTypes,
        };
        Unseen { names: call.iter().flat_map(|group| words(&group.inside)).collect(), stays }
    }
}

/// The statics and the functions.
fn declared_in(block: &[Token]) -> Vec<&str> {
    let keywords = [find(block, &["static"]), find(block, &["fn"])].concat().into_iter();
    let names =
        keywords.filter_map(|keyword| keyword.rest[1..].iter().find(|next| !next.is("mut")));
    names.filter_map(Token::word).collect()
}
