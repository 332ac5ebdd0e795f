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

use std::iter::zip;
use tokens::{edited, starts_with, Tokens};

/// A source, and the stand-ins that it needs.
pub struct Bundle {
    /// The user's part, rewritten to suit them.
    pub source: String,
    modules: Vec<Module>,
}

#[derive(Clone)]
pub struct Module {
    pub name: &'static str,
    pub code: String,
}

impl Bundle {
    pub fn new(source: &str) -> Self {
        let tokens = Tokens::of(source);
        let imports = imports::imports(&tokens);
        let words = mentions::mentions(&tokens, &imports);

        let mut edits = Vec::new();
        let mut modules = Vec::new();
        for stand_in in parts::STAND_INS {
            let name = stand_in.name;
            let is_own = tokens.outermost().windows(2).any(|two| starts_with(two, &["mod", name]));
            if !words.contains(name) || is_own {
                continue;
            }
            if name == parts::PROCONIO.name {
                edits.extend(fastout::edits(&tokens, &imports));
            }
            edits.extend(respell::edits(&tokens, &imports, name));
            modules.push(Module { name, code: stand_in.code(&words) });
        }

        let mut source = edited(source, edits);
        if !modules.is_empty() && !source.ends_with('\n') {
            source.push('\n');
        }
        Bundle { source, modules }
    }

    fn has_module(&self, name: &str) -> bool {
        self.modules.iter().any(|module| module.name == name)
    }

    /// The stand-ins are squeezed only if the file to paste would exceed `limit` bytes.
    pub fn laid_out(&self, limit: usize) -> Layout {
        let roomy = self.roomy();
        if roomy.paste.len() <= limit {
            roomy
        } else {
            self.squeezed()
        }
    }

    fn roomy(&self) -> Layout {
        const HEADING: &str =
            "\n/// Stands in for the crate, which the judge lacks.\n#[allow(unused)]\n";
        let mut layout = Layout::of(&self.source);
        for module in &self.modules {
            let declaration = format!("{HEADING}pub mod {}", module.name);
            layout.paste += &parts::with_body(&declaration, &module.code);
            layout.root += &format!("{declaration};");
            layout.modules.push(module.clone());
        }
        layout
    }

    fn squeezed(&self) -> Layout {
        let mut layout = Layout::of(&self.source);
        let codes = squeeze::squeezed(self.modules.iter().map(|module| module.code.as_str()));
        for (&Module { name, .. }, code) in zip(&self.modules, codes) {
            layout.paste += &format!("pub mod {name}{{{code}}}");
            layout.root += &format!("pub mod {name};");
            layout.modules.push(Module { name, code });
        }
        layout
    }
}

/// The same program in two forms. We compile the second, so that no message of the compiler or of
/// a panic can give a line of the stand-ins as the user's.
pub struct Layout {
    /// One file, for a judge.
    pub paste: String,
    /// The source, and a `mod name;` for each of `modules`.
    pub root: String,
    pub modules: Vec<Module>,
}

impl Layout {
    fn of(source: &str) -> Self {
        Layout { paste: source.into(), root: source.into(), modules: Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_source_that_needs_no_stand_in_is_left_alone() {
        for source in ["fn main() {} // proconio", "mod proconio {} use proconio::input;"] {
            assert_eq!(Bundle::new(source).laid_out(usize::MAX).paste, source);
        }
    }

    #[test]
    fn the_stand_ins_keep_their_comments_if_they_just_fit() {
        let bundle = Bundle::new("use proconio::input;");
        let roomy = bundle.laid_out(usize::MAX).paste;
        assert_eq!(bundle.laid_out(roomy.len()).paste, roomy);
        assert!(roomy.contains("///") && !bundle.laid_out(roomy.len() - 1).paste.contains("///"));
    }
}
