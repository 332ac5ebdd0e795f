//! Turns a Rust source that uses proconio and itertools into one that needs no crates.
//!
//! What it needs of them goes after it, as modules. What a module cannot imitate is rewritten in
//! place, on the same lines, so that the compiler's line numbers still hold.

pub mod blame;
pub mod cut;
mod fastout;
mod imports;
pub mod repair;
mod respell;
mod squeeze;
mod tokens;

use anyhow::Result;
use cut::library::{self, Library};
use cut::{cut, Cut};
use repair::Repairs;
use squeeze::squeezed;
use tokens::{edited, starts_with, Tokens};

/// A source, and what it needs of the libraries.
pub struct Bundle {
    /// The user's part, rewritten to suit them.
    pub source: String,
    pub cuts: Vec<Cut>,
}

/// Those that a source names and has no module of its own for. `user` is its problem's crate.
pub fn libraries_for(source: &str, user: &str) -> Result<Vec<Library>> {
    let tokens = Tokens::of(source);
    let is_own = |name| tokens.outermost().windows(2).any(|two| starts_with(two, &["mod", name]));
    let names = library::NAMES.into_iter().filter(|name| tokens.contains(&[name]) && !is_own(name));
    names.map(|name| Library::named(name, user)).collect()
}

impl Bundle {
    pub fn new(source: &str, libraries: &[Library], repairs: &Repairs) -> Self {
        let source = repairs.source.clone().unwrap_or_else(|| respelled(source, libraries));
        let tokens = Tokens::of(&source);
        let cuts = libraries.iter().map(|library| cut(library, &tokens, &repairs.demanded));
        Bundle { cuts: cuts.collect(), source }
    }

    /// The modules are squeezed only if the file to paste would exceed `limit` bytes.
    pub fn laid_out(&self, limit: usize) -> Layout {
        let roomy = self.roomy();
        if roomy.paste.len() <= limit {
            roomy
        } else {
            self.squeezed()
        }
    }

    fn roomy(&self) -> Layout {
        let mut layout = Layout::of(&self.source);
        for cut in &self.cuts {
            let heading = format!("\n{}", heading(cut));
            layout.paste += &(with_body(&heading, &cut.code) + "\n");
            layout.root += &format!("{heading};");
            layout.modules.push(Module { name: cut.name, code: cut.code.clone() });
        }
        layout
    }

    fn squeezed(&self) -> Layout {
        let mut layout = Layout::of(&self.source);
        for cut in &self.cuts {
            let (heading, code) = (heading(cut), squeezed(&cut.code));
            layout.paste += &format!("{heading}{{{code}}}\n");
            layout.root += &format!("{heading};");
            layout.modules.push(Module { name: cut.name, code });
        }
        layout
    }
}

fn respelled(source: &str, libraries: &[Library]) -> String {
    let tokens = Tokens::of(source);
    let imports = imports::imports(&tokens);
    let mut edits = Vec::new();
    for library in libraries {
        if library.name == library::PROCONIO {
            edits.extend(fastout::edits(&tokens, &imports));
        }
        edits.extend(respell::edits(&tokens, &imports, library.name));
    }

    let mut source = edited(source, edits);
    if !libraries.is_empty() && !source.ends_with('\n') {
        source.push('\n');
    }
    source
}

/// A module's declaration, up to its body. As in a build by cargo, a real crate gets no warnings.
fn heading(cut: &Cut) -> String {
    let (about, allowed) = match cut.credits.join(" and ").as_str() {
        "" => ("Stands in for the crate, which the judge lacks".into(), "unused"),
        credits => (format!("What this file uses of {credits}"), "warnings"),
    };
    format!("/// {about}.\n#[allow({allowed})]\npub mod {}", cut.name)
}

/// `heading`, and then `body` indented between braces.
fn with_body(heading: &str, body: &str) -> String {
    let mut code = format!("{heading} {{\n");
    for line in body.lines() {
        code += format!("    {line}").trim_end();
        code += "\n";
    }
    code + "}"
}

/// The same program in two forms. We compile the second, so that no message of the compiler or of
/// a panic can give an appended line as the user's.
pub struct Layout {
    /// One file, for a judge.
    pub paste: String,
    /// The source, and a `mod name;` for each of `modules`.
    pub root: String,
    pub modules: Vec<Module>,
}

pub struct Module {
    pub name: &'static str,
    pub code: String,
}

impl Layout {
    fn of(source: &str) -> Self {
        Layout { paste: source.into(), root: source.into(), modules: Vec::new() }
    }
}

#[cfg(test)]
impl Bundle {
    /// On the itertools that the judge itself is built with.
    pub fn example(source: &str) -> Self {
        Bundle::new(source, &libraries_for(source, "judge").unwrap(), &Repairs::default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_source_that_needs_no_crate_is_left_alone() {
        for source in ["fn main() {} // proconio", "mod proconio {} use proconio::input;"] {
            assert_eq!(Bundle::example(source).laid_out(usize::MAX).paste, source);
        }
    }

    #[test]
    fn the_layout_stays_if_it_just_fits_and_the_credit_stays_anyway() {
        let bundle = Bundle::example("use itertools::Itertools; a.join(b)");
        let roomy = bundle.laid_out(usize::MAX).paste;
        assert_eq!(bundle.laid_out(roomy.len()).paste, roomy);
        let tight = bundle.laid_out(roomy.len() - 1).paste;
        assert!(roomy.contains("\n        fn join(") && !tight.contains("  "), "{tight}");
        assert!(tight.contains("uses of itertools 0.14.0 (MIT OR Apache-2.0).\n"));
    }
}
