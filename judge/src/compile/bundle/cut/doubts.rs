//! Names in a source that may mean an item of a library, but more likely mean something else.
//!
//! Such an item is held back, since it would take room and might clash with the other. If the
//! compiler then misses it, the next try demands it.

use crate::compile::bundle::tokens::{word, Tokens};
use std::collections::BTreeSet;

const DEFINING: [&str; 8] = ["const", "enum", "fn", "mod", "static", "struct", "trait", "type"];

/// Methods of itertools that nearly every source means to call on a slice or the like.
const ALSO_IN_STD: [&str; 3] = ["chunks", "contains", "get"];

pub struct Doubts<'a> {
    /// The names that the source defines.
    own: BTreeSet<String>,
    demanded: &'a BTreeSet<String>,
    pub held_back: BTreeSet<String>,
}

impl<'a> Doubts<'a> {
    pub fn new(source: &Tokens, demanded: &'a BTreeSet<String>) -> Self {
        let mut own = own_macros(source);
        for keyword in DEFINING {
            own.extend(source.find(&[keyword]).filter_map(|place| word(place.rest.get(1)?)));
        }
        Doubts { own, demanded, held_back: BTreeSet::new() }
    }

    /// Returns whether the method is held back.
    pub fn hold_back_method(&mut self, name: &str) -> bool {
        (self.own.contains(name) || ALSO_IN_STD.contains(&name)) && self.hold_back(name)
    }

    /// Returns whether the item is held back. A function's name, such as `min`, may be that of a
    /// variable.
    pub fn hold_back_from_glob(&mut self, name: &str, is_function: bool) -> bool {
        (self.own.contains(name) || is_function) && self.hold_back(name)
    }

    fn hold_back(&mut self, name: &str) -> bool {
        if self.demanded.contains(name) {
            return false;
        }
        self.held_back.insert(name.into());
        true
    }
}

pub fn own_macros(code: &Tokens) -> BTreeSet<String> {
    code.find(&["macro_rules", "!"]).filter_map(|place| word(place.rest.get(2)?)).collect()
}
