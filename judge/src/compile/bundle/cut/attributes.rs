//! What a crate's attributes say, with its default features on.

use crate::compile::bundle::tokens::{inside, is, starts_with, word};
use proc_macro2::TokenTree;

/// Those of itertools and of either, as a `cfg` spells them.
const FEATURES: [&str; 3] = ["\"use_std\"", "\"use_alloc\"", "\"std\""];

/// Whether the item under this attribute is left out of a build.
pub fn switches_off(attribute: &[TokenTree]) -> bool {
    starts_with(attribute, &["test"])
        || (starts_with(attribute, &["cfg"]) && !holds(&arguments(attribute)))
}

/// Whether a cut is better without it. A bare rustc would take any feature to be off.
pub fn is_spent(attribute: &[TokenTree]) -> bool {
    let arguments = arguments(attribute);
    match attribute.first().and_then(word).as_deref() {
        Some("cfg") => holds(&arguments),
        Some("cfg_attr") => !holds(&arguments),
        Some("doc") => !arguments.is_empty(),
        _ => false,
    }
}

fn arguments(tokens: &[TokenTree]) -> Vec<TokenTree> {
    tokens.get(1).map(inside).unwrap_or_default()
}

/// Whether the condition that starts `tokens` is true.
fn holds(tokens: &[TokenTree]) -> bool {
    let arguments = arguments(tokens);
    let mut conditions = arguments.split(|token| is(token, ",")).filter(|part| !part.is_empty());
    match tokens.first().and_then(word).as_deref() {
        Some("all") => conditions.all(holds),
        Some("any") => conditions.any(holds),
        Some("not") => !holds(&arguments),
        Some("feature") => tokens.get(2).is_some_and(|name| FEATURES.contains(&&*name.to_string())),
        _ => false,
    }
}
