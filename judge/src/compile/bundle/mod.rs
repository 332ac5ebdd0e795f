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
    let (mut edits, mut names, mut codes) = (Vec::new(), Vec::new(), Vec::new());
    for stand_in in parts::STAND_INS {
        if words.contains(stand_in.name) && !is_declared(stand_in.name) {
            if stand_in.name == "proconio" {
                edits.extend(fastout::edits(&lists, &imports));
            }
            edits.extend(respell::edits(&lists, &imports, stand_in.name));
            names.push(stand_in.name);
            codes.push(stand_in.code(&words));
        }
    }
    let mut text = edited(source, edits);
    if !names.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    let mut roomy = text.clone();
    for (name, code) in names.iter().zip(&codes) {
        roomy += "\n/// Stands in for the crate, which the judge lacks.\n#[allow(unused)]\n";
        roomy += &parts::with_body(&format!("pub mod {name}"), code);
    }
    if roomy.len() <= limit {
        return roomy;
    }
    for (name, code) in names.iter().zip(squeeze::squeezed(&codes)) {
        text += &format!("pub mod {name}{{{code}}}");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many bytes the stand-ins need at least, for a source that has these words.
    fn least_room(words: &str, as_earlier: bool) -> usize {
        let source = format!("{words}\n");
        bundle(&source, 0, as_earlier).len() - source.len()
    }

    /// A source that fitted in 64 KB with a release must still fit.
    #[test]
    fn the_squeezed_stand_ins_are_no_longer_than_the_released_ones() {
        for (words, released) in [
            ("proconio", 7180),
            ("proconio input", 7851),
            ("proconio marker", 7987),
            ("proconio input read_value is_stdin_empty marker LineSource with auto", 10_150),
            ("itertools", 157),
            ("itertools izip", 681),
            ("itertools iproduct", 2235),
            ("itertools format join", 1151),
            ("itertools sorted sorted_by sorted_by_key sorted_by_cached_key", 863),
            ("itertools sorted_unstable sorted_unstable_by sorted_unstable_by_key", 812),
            ("itertools counts into_group_map", 559),
            ("itertools dedup", 719),
            ("itertools unique", 1047),
            ("itertools tuple_windows", 1530),
            ("itertools find_position", 309),
            ("itertools chunk_by", 2501),
            ("itertools permutations", 2299),
            ("itertools combinations", 2603),
            ("itertools tuple_combinations", 2932),
        ] {
            let room = least_room(words, false);
            assert!(room <= released, "{words}: {room}");
        }
    }

    #[test]
    fn the_squeezed_earlier_stand_ins_are_no_longer_than_the_released_ones() {
        assert!(least_room("proconio marker", true) <= 8996);
        assert!(least_room("itertools dedup", true) <= 6580);
    }
}
