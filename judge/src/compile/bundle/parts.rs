//! The files under `stand-ins/`, and which of them a source needs.

use itertools::Itertools;
use std::collections::HashSet;

pub struct StandIn {
    pub name: &'static str,
    /// Several parts may open this block. Their bodies are joined.
    shared_block: &'static str,
    /// Each file's text, and the words that call for it. A name that ends in `*` is a prefix.
    parts: &'static [(&'static str, &'static str)],
}

macro_rules! parts {
    ($folder:literal: $($file:literal if $words:literal,)*) => {
        &[$((include_str!(concat!("../../../stand-ins/", $folder, "/", $file, ".rs")), $words)),*]
    };
}

/// A part may also be called for by what `mentions.rs` finds, which is written in brackets.
pub const STAND_INS: [StandIn; 2] = [
    StandIn {
        name: "proconio",
        shared_block: "pub mod source {\n",
        parts: parts! { "proconio":
            "mod" if "proconio",
            "read_value" if "read_value* input_interactive input_once",
            "aliases" if "read_value_* input_interactive input_once",
            "stdin" if "(stdin) is_stdin_empty read_value_* input_interactive input_once (earlier)",
            "source/mod" if "proconio",
            "runtime_readable" if "with RuntimeReadable (earlier)",
            "source/once" if "proconio",
            "auto_source" if "auto AutoSource",
            "source/line" if "LineSource",
            "stand_in_integers" if "proconio",
            "marker" if "marker Chars Bytes Usize1 Isize1",
            "fastout" if "fastout",
            "earlier" if "(earlier)",
        },
    },
    StandIn {
        name: "itertools",
        shared_block: "pub trait Itertools: Iterator + Sized {\n",
        parts: parts! { "itertools":
            "mod" if "itertools",
            "izip" if "izip iproduct",
            "iproduct" if "iproduct",
            "cartesian_product" if "cartesian_product",
            "product" if "iproduct cartesian_product",
            "format" if "format join Format",
            "sorted" if "sorted sorted_by*",
            "sorted_unstable" if "sorted_unstable*",
            "rearranged" if "sorted sorted_by* sorted_unstable*",
            "maps" if "counts into_group_map",
            "dedup" if "dedup (adaptors)",
            "unique" if "unique (adaptors)",
            "windows" if "tuple_windows (adaptors)",
            "tuple" if "tuple_windows tuple_combinations (adaptors)",
            "find_position" if "find_position",
            "chunk_by" if "chunk_by",
            "group_by" if "group_by",
            "runs" if "chunk_by group_by",
            "permutations" if "permutations",
            "combinations" if "combinations",
            "combinations_with_replacement" if "combinations_with_replacement",
            "picks" if "tuple_combinations",
            "any_order" if "permutations (adaptors)",
            "rising" if "combinations* (adaptors)",
            "binomial" if "combinations* tuple_combinations (adaptors)",
            "choices" if "permutations combinations* (adaptors)",
            "earlier" if "(adaptors)",
        },
    },
];

pub fn is_stood_in(name: &str) -> bool {
    STAND_INS.iter().any(|stand_in| stand_in.name == name)
}

impl StandIn {
    /// The module that stands in for the crate, as far as `words` call for it.
    pub fn module(&self, words: &HashSet<String>) -> String {
        let is_mentioned = |name: &str| match name.strip_suffix('*') {
            Some(prefix) => words.iter().any(|word| word.starts_with(prefix)),
            None => words.contains(name),
        };
        let (mut sections, mut bodies, mut place) = (Vec::new(), Vec::new(), None);
        for (text, _) in self.parts.iter().filter(|(_, names)| names.split(' ').any(is_mentioned)) {
            let (before, rest) = text.split_once(self.shared_block).unwrap_or((text, ""));
            sections.push(before.to_owned());
            if let Some((body, after)) = rest.split_once("\n}\n") {
                place.get_or_insert(sections.len());
                bodies.push(body);
                sections.push(after.to_owned());
            }
        }
        let block = format!("{}{}\n}}", self.shared_block, bodies.join("\n\n"));
        sections.insert(place.unwrap_or(0), block);
        let body =
            sections.iter().map(|text| text.trim()).filter(|text| !text.is_empty()).join("\n\n");
        let body = body.lines().map(|line| format!("    {line}").trim_end().to_owned()).join("\n");
        let name = self.name;
        format!(
            "#[allow(unused)] // Stands in for the crate, which the judge lacks.\n\
             pub mod {name} {{\n{body}\n}}\n"
        )
    }
}
