//! Makes the stand-ins small, for a source that leaves them little room: it drops their comments
//! and layout, and shortens every name of their own.

use itertools::{iproduct, Itertools};
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::iter::zip;

/// The names that the stand-ins take from the language and its library. If one is missing here,
/// the squeezed tours stop building.
const FROM_RUST: &str = "\
    _ all allow always and_then any as as_bytes as_ref bool borrow_mut break by_ref bytes cell \
    chain char chars checked_add checked_mul checked_shl clear clone cmp collect collections \
    compile_error const consume convert count crate default derive drop else empty entry enum \
    enumerate expect expr extend false fill_buf find find_map fmt fn fold for format_args from \
    from_fn from_le_bytes from_utf8 fuse get_mut get_or_init hash hash_map i128 i16 i32 i64 i8 \
    ident if impl in inline insert into into_iter io is_ascii_digit is_ascii_graphic \
    is_ascii_whitespace is_none is_some is_some_and is_whitespace isize iter iter_mut key last \
    len let lock loop macro_export macro_rules map map_or match max mem min mod move mut new next \
    next_back nth ok or_default or_else panic parse pat pub push read_line remove return rev \
    rotate_left rposition saturating_add saturating_mul saturating_sub self size_hint sort \
    sort_by sort_by_cached_key sort_by_key sort_unstable sort_unstable_by sort_unstable_by_key \
    split_whitespace starts_with static std stdin str stringify strip_prefix struct super swap \
    sync take take_while then_some track_caller trailing_zeros trait trim_start true try_into tt \
    ty type type_name u128 u16 u32 u64 u8 unused unwrap unwrap_or unwrap_or_else use usize vec \
    where while with_capacity wrapping_add wrapping_mul write write_char write_str zip BTreeMap \
    BufRead BufReader Cell Clone Copy Debug Default Display DoubleEndedIterator Drop Entry \
    Enumerate Eq Err ExactSizeIterator Fn FnMut FnOnce Formatter From FromStr Fuse Hash HashMap \
    IntoIter IntoIterator Item Iterator MAX MIN Mutex MutexGuard None Ok Once OnceLock Option Ord \
    Ordering PartialEq RefCell Result Self Sized Some Stdin String TryInto Vacant Vec Write";

/// The names that the stand-ins offer to a source.
const OFFERED: &str = "\
    auto cartesian_product chunk_by collect_vec combinations combinations_with_replacement counts \
    dedup fastout find_position format group_by input input_interactive input_once into_group_map \
    iproduct is_empty is_stdin_empty itertools izip join line lock_stdin marker next_token \
    next_token_unwrap once permutations positions proconio read read_value read_value_interactive \
    read_value_once sorted sorted_by sorted_by_cached_key sorted_by_key sorted_unstable \
    sorted_unstable_by sorted_unstable_by_key source tuple_combinations tuple_windows unique with \
    AutoSource BLOCK Bytes Chars Choices Dedup Format Isize1 Itertools LineSource OnceSource \
    Output Readable RuntimeReadable Source Token UniqueItems Usize1 Window Windows";

/// Squeezes several pieces of code, so that no short name means two things among them.
pub fn squeezed<'a>(codes: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let pieces = codes.into_iter().map(tokens_of).collect_vec();
    let short_names = short_names(pieces.iter().flatten());
    pieces.iter().map(|tokens| joined(tokens, &short_names)).collect()
}

/// The tokens in one flat list, without comments. An operator such as `->` is one token.
fn tokens_of(code: &str) -> Vec<String> {
    let code = code.lines().filter(|line| !line.trim_start().starts_with("//")).join("\n");
    let mut tokens = Vec::new();
    flatten(code.parse().expect("the stand-ins are Rust"), &mut tokens);
    tokens
}

fn flatten(stream: TokenStream, tokens: &mut Vec<String>) {
    let mut operator = String::new();
    for tree in stream {
        match tree {
            TokenTree::Punct(mark) => {
                operator.push(mark.as_char());
                if mark.spacing() == Spacing::Alone || mark.as_char() == '\'' {
                    tokens.push(std::mem::take(&mut operator));
                }
            }
            TokenTree::Group(group) => {
                let (open, close) = match group.delimiter() {
                    Delimiter::Brace => ("{", "}"),
                    Delimiter::Bracket => ("[", "]"),
                    Delimiter::Parenthesis | Delimiter::None => ("(", ")"),
                };
                tokens.push(open.into());
                flatten(group.stream(), tokens);
                tokens.push(close.into());
            }
            word => tokens.push(word.to_string()),
        }
    }
}

/// The most frequent names get a single letter.
fn short_names<'a>(tokens: impl Iterator<Item = &'a String>) -> HashMap<&'a String, String> {
    let uses = tokens.filter(|token| is_own_name(token)).counts();
    let names = uses.keys().copied().sorted_by_key(|&name| (Reverse(uses[name]), name));
    let (exposed, hidden): (Vec<_>, Vec<_>) = names.partition(|name| is_exposed(name));

    let letters = ('a'..='z').chain('A'..='Z');
    let marked = letters.clone().map(|letter| format!("_{letter}"));
    let numbered = iproduct!(0..8, letters.clone()).map(|(n, letter)| format!("{letter}{n}"));
    let unmarked = letters.map(String::from).chain(numbered);
    zip(exposed, marked).chain(zip(hidden, unmarked)).collect()
}

fn is_own_name(token: &str) -> bool {
    let is_name = token.chars().all(is_word_character) && !token.starts_with(char::is_numeric);
    is_name && !FROM_RUST.split(' ').chain(OFFERED.split(' ')).contains(&token)
}

/// Whether a glob import or a macro brings the name among the user's own, where a bare letter might
/// clash with one of them.
fn is_exposed(name: &str) -> bool {
    name.starts_with("stand_in_") || ["field", "item", "_unnamed"].contains(&name)
}

fn joined(tokens: &[String], short_names: &HashMap<&String, String>) -> String {
    let mut code = String::new();
    for token in tokens {
        let token = short_names.get(token).unwrap_or(token);
        if would_merge(&code, token) {
            code.push(' ');
        } else if token == "}" && code.ends_with(',') {
            code.pop();
        }
        code += token;
    }
    code
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Whether `token` would become part of the last token of `code`.
fn would_merge(code: &str, token: &str) -> bool {
    const OPERATORS: [&str; 11] =
        ["::", "==", "=>", ">=", "*=", "!=", "<-", "&&", "||", "..", "/*"];
    let words_meet = code.ends_with(is_word_character) && token.starts_with(is_word_character);
    let mut halves = OPERATORS.iter().map(|operator| operator.split_at(1));
    words_meet || halves.any(|(left, right)| code.ends_with(left) && token.starts_with(right))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn squeeze(code: &str) -> String {
        squeezed([code]).concat()
    }

    #[test]
    fn drops_comments_and_layout_but_keeps_strings() {
        let code = "/// Doc.\npub fn join() -> &'static str {\n    \"a, } // b\" // Why.\n}\n";
        assert_eq!(squeeze(code), "pub fn join()->&'static str{\"a, } // b\"}");
    }

    #[test]
    fn the_most_frequent_own_name_comes_first() {
        assert_eq!(squeeze("let rare = often.len() + often;"), "let b=a.len()+a;");
    }

    #[test]
    fn exposed_names_are_marked_and_differ_between_the_crates() {
        let codes = ["mod stand_in_one;", "mod stand_in_two;"];
        assert_eq!(squeezed(codes), ["mod _a;", "mod _b;"]);
    }

    #[test]
    fn operators_stay_apart() {
        assert_eq!(squeeze("let one: Vec<u8> = two & &three;"), "let a:Vec<u8> =c& &b;");
    }
}
