//! The flags of a checked build, and what to try when they fail.

use crate::compile::error::Rejection;
use crate::compile::request::Checks;
use crate::problems::language::Language;

const SANITIZERS: [&str; 3] = ["-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

/// What right programs do every day, and every judge's machine does alike: an array of length 0, a
/// null pointer to nothing, a shift into the sign, and memory from a program's own `operator new`.
const HARMLESS: &str =
    "-fno-sanitize=vla-bound,nonnull-attribute,pointer-overflow,shift-base,alignment";

/// A program that has its own `operator delete` seldom has the one with a size too. The sanitizer's
/// would then be given memory that it never handed out.
const ONE_DELETE: &str = "-fno-sized-deallocation";

/// The `_GLIBCXX` flags are for GCC's library, and this is for clang's. Its lighter modes do not tell
/// what is wrong, and this one keeps each operation's order of cost.
const HARDENED_LIBCXX: &str = "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";

/// One set of flags, beside the judge's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variant {
    Plain,
    /// The sanitizers and the debug library. It is only run on small inputs, so it is not optimised,
    /// which halves the time to compile it.
    Thorough,
    /// The sanitizers, and only those checks of the library that take constant time.
    Light,
    /// The same, but for what is `HARMLESS`.
    Quiet,
    NoSanitizers,
}

impl Variant {
    /// In the order in which they are tried. C has no debug library, and needs optimisation for its
    /// `inline` to link.
    pub fn all_for(checks: Checks, language: Language) -> &'static [Self] {
        use Variant::*;
        match checks {
            Checks::None => &[Plain],
            Checks::Quiet => &[Quiet, NoSanitizers],
            Checks::All if language == Language::Cpp => &[Thorough, Light, NoSanitizers],
            Checks::All | Checks::Light => &[Light, NoSanitizers],
        }
    }

    pub fn flags(self, language: Language) -> Vec<&'static str> {
        let mut flags = match self {
            Variant::Plain => return Vec::new(),
            Variant::Thorough => [&SANITIZERS[..], &["-O0", "-D_GLIBCXX_DEBUG"]].concat(),
            Variant::Light => [&SANITIZERS[..], &["-O1", "-D_GLIBCXX_ASSERTIONS"]].concat(),
            Variant::Quiet => return [Variant::Light.flags(language), vec![HARMLESS]].concat(),
            Variant::NoSanitizers => vec!["-D_GLIBCXX_ASSERTIONS"],
        };
        flags.extend([HARDENED_LIBCXX, "-Wall", "-Wextra"]);
        if language == Language::Cpp {
            flags.push(ONE_DELETE);
        }
        flags
    }

    /// Whether these flags may be why the compiler refused a right source.
    pub fn may_be_to_blame(self, rejection: &Rejection) -> bool {
        let names_debug_library = rejection.compiler_says.contains("_debug::");
        match self {
            Variant::Thorough => names_debug_library || !rejection.is_in_code(),
            Variant::Light | Variant::Quiet => !rejection.is_in_code(),
            Variant::Plain | Variant::NoSanitizers => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_blamed(variant: Variant, compiler_says: &str) -> bool {
        let compiler_says = compiler_says.into();
        variant.may_be_to_blame(&Rejection {
            compiler_says,
            mentions: 0,
            summary: String::new(),
            remedy: None,
        })
    }

    #[test]
    fn a_syntax_error_is_not_tried_again() {
        let error = "a.cpp:3:1: error: expected ';' before '}' token";
        assert!(!is_blamed(Variant::Thorough, error));
        assert!(!is_blamed(Variant::Light, error));
    }

    #[test]
    fn a_source_that_does_not_suit_the_debug_library_gets_the_light_checks() {
        let error = "a.cpp:3:9: error: 'class std::__debug::bitset<9>' has no member '_Find_first'";
        assert!(is_blamed(Variant::Thorough, error));
    }

    #[test]
    fn a_compiler_that_cannot_link_the_sanitizers_goes_without() {
        let error = "/usr/bin/ld: cannot find -lasan\ncollect2: error: ld returned 1 exit status";
        assert!(is_blamed(Variant::Thorough, error));
        assert!(is_blamed(Variant::Light, error));
        assert!(!is_blamed(Variant::NoSanitizers, error));
    }
}
