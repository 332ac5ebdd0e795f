//! The module trees under `stand-ins/`, and which of their items a source needs.
//!
//! An item under a `// when: a b* (c)` line is kept only if the source mentions the word `a` or one
//! that starts with `b`, or if `mentions.rs` finds `(c)` true of it. This goes by lines and their
//! indentation, so it relies on rustfmt's layout.

use std::collections::HashSet;
use std::str::Lines;

/// What is appended in place of one crate.
pub struct StandIn {
    pub name: &'static str,
    /// The macros that it offers.
    pub macros: &'static [&'static str],
    root: &'static str,
    modules: &'static [Module],
}

/// A file that a `mod name;` line stands for.
struct Module {
    name: &'static str,
    text: &'static str,
}

macro_rules! module {
    ($name:literal, $file:literal) => {
        Module { name: $name, text: include_str!(concat!("../../../", $file)) }
    };
}

pub static PROCONIO: StandIn = StandIn {
    name: "proconio",
    macros: &[
        "input",
        "input_interactive",
        "input_once",
        "read_value",
        "read_value_interactive",
        "read_value_once",
    ],
    root: include_str!("../../../stand-in/lib.rs"),
    modules: &[
        module!("line", "stand-in/source/line.rs"),
        module!("marker", "stand-in/marker.rs"),
        module!("once", "stand-in/source/once.rs"),
        module!("source", "stand-in/source/mod.rs"),
        module!("stand_in_digits", "stand-in/stand_in_digits.rs"),
        module!("stand_in_field", "stand-in/stand_in_field.rs"),
        module!("stand_in_integers", "stand-in/stand_in_integers.rs"),
        module!("stand_in_stdin", "stand-in/stand_in_stdin.rs"),
    ],
};

pub static ITERTOOLS: StandIn = StandIn {
    name: "itertools",
    macros: &["chain", "iproduct", "izip"],
    root: include_str!("../../../stand-ins/itertools/mod.rs"),
    modules: &[
        module!("any_order", "stand-ins/itertools/any_order.rs"),
        module!("choices", "stand-ins/itertools/choices.rs"),
        module!("dedup", "stand-ins/itertools/dedup.rs"),
        module!("format", "stand-ins/itertools/format.rs"),
        module!("picks", "stand-ins/itertools/picks.rs"),
        module!("positions", "stand-ins/itertools/positions.rs"),
        module!("product", "stand-ins/itertools/product.rs"),
        module!("rising", "stand-ins/itertools/rising.rs"),
        module!("runs", "stand-ins/itertools/runs.rs"),
        module!("tuple", "stand-ins/itertools/tuple.rs"),
        module!("unique", "stand-ins/itertools/unique.rs"),
        module!("windows", "stand-ins/itertools/windows.rs"),
    ],
};

pub static STAND_INS: [&StandIn; 2] = [&PROCONIO, &ITERTOOLS];

pub fn is_stood_in(name: &str) -> bool {
    STAND_INS.iter().any(|stand_in| stand_in.name == name)
}

impl StandIn {
    /// The contents of the module that stands in for the crate, as far as `words` call for them.
    pub fn code(&self, words: &HashSet<String>) -> String {
        self.expanded(self.root, words)
    }

    /// One file without its tests and unwanted items, and with its modules in place.
    fn expanded(&self, file: &str, words: &HashSet<String>) -> String {
        let mut code = String::new();
        let mut lines = file.lines();
        while let Some(line) = lines.next() {
            let condition = line.trim_start().strip_prefix("// when: ");
            if condition.is_some_and(|condition| is_met(condition, words)) {
                continue;
            }

            if condition.is_some() || line == "#[cfg(test)]" {
                skip_item(&mut lines, indentation(line));
                if code.ends_with("\n\n") {
                    code.pop();
                }
            } else if let Some(module) = self.declared_by(line) {
                code += &with_body(line.trim_end_matches(';'), &self.expanded(module.text, words));
            } else {
                code += line;
                code += "\n";
            }
        }
        code.trim_start().into()
    }

    fn declared_by(&self, line: &str) -> Option<&Module> {
        let name = line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')?;
        self.modules.iter().find(|module| module.name == name)
    }
}

/// `heading`, and then `body` indented between braces.
pub fn with_body(heading: &str, body: &str) -> String {
    let mut code = format!("{heading} {{\n");
    for line in body.lines() {
        code += format!("    {line}").trim_end();
        code += "\n";
    }
    code + "}\n"
}

fn is_met(condition: &str, words: &HashSet<String>) -> bool {
    condition.split(' ').any(|wanted| match wanted.strip_suffix('*') {
        Some(prefix) => words.iter().any(|word| word.starts_with(prefix)),
        None => words.contains(wanted),
    })
}

/// Moves past the last line of the item that comes next.
fn skip_item(lines: &mut Lines, item_indentation: usize) {
    for line in lines {
        let is_code = !line.trim_start().starts_with("//");
        if is_code && indentation(line) == item_indentation && line.ends_with([';', '}']) {
            return;
        }
    }
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXAMPLE: StandIn = StandIn {
        name: "example",
        macros: &[],
        root: "\
trait Methods {
    fn always() {}

    // when: first second*
    /// Ends like an item;
    fn optional() {
        body();
    }
}

// when: inner
pub mod inner;
",
        modules: &[Module {
            name: "inner",
            text: "fn a() {}\n\nfn b() {}\n\n#[cfg(test)]\nmod tests {\n    fn c() {}\n}\n",
        }],
    };

    fn code(stand_in: &StandIn, words: &str) -> String {
        stand_in.code(&words.split(' ').map(String::from).collect())
    }

    #[test]
    fn an_item_that_nothing_calls_for_leaves_no_trace() {
        assert_eq!(code(&EXAMPLE, "firs first_"), "trait Methods {\n    fn always() {}\n}\n");
    }

    #[test]
    fn a_word_or_a_prefix_calls_for_an_item() {
        for word in ["first", "second", "second_by"] {
            let code = code(&EXAMPLE, word);
            assert!(code.contains("{}\n\n    /// Ends like an item;\n    fn optional"), "{code}");
        }
    }

    #[test]
    fn a_module_is_put_in_place_without_its_tests() {
        let code = code(&EXAMPLE, "inner");
        assert!(code.ends_with("}\n\npub mod inner {\n    fn a() {}\n\n    fn b() {}\n}\n"));
    }

    #[test]
    fn a_method_brings_its_helpers_and_no_others() {
        let code = code(&ITERTOOLS, "combinations");
        for helper in ["mod choices {", "mod rising {", "fn binomial"] {
            assert!(code.contains(helper), "{helper}");
        }
        assert!(!code.contains("any_order") && !code.contains("sorted"));
    }

    #[test]
    fn the_decoders_tests_are_not_pasted() {
        let code = code(&PROCONIO, "input");
        assert!(code.contains("fn leading_number") && !code.contains("#[test]"));
    }
}
