//! The flags of a checked build, and what to try when they fail.

use crate::compile::error::Rejection;
use crate::compile::request::Checks;
use crate::problems::hosts::Language;

const SANITIZERS: [&str; 3] = ["-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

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
    NoSanitizers,
}

impl Variant {
    /// C has no debug library, and needs optimisation for its `inline` to link.
    pub fn first_for(checks: Checks, language: Language) -> Self {
        match checks {
            Checks::None => Variant::Plain,
            Checks::All if language == Language::Cpp => Variant::Thorough,
            Checks::All | Checks::Light => Variant::Light,
        }
    }

    pub fn flags(self) -> Vec<&'static str> {
        let mut flags = match self {
            Variant::Plain => return Vec::new(),
            Variant::Thorough => [&SANITIZERS[..], &["-O0", "-D_GLIBCXX_DEBUG"]].concat(),
            Variant::Light => [&SANITIZERS[..], &["-O1", "-D_GLIBCXX_ASSERTIONS"]].concat(),
            Variant::NoSanitizers => vec!["-D_GLIBCXX_ASSERTIONS"],
        };
        flags.extend([HARDENED_LIBCXX, "-Wall", "-Wextra"]);
        flags
    }

    /// The next to try, if these flags may be why the compiler refused a right source.
    pub fn fallback(self, rejection: &Rejection) -> Option<Self> {
        let names_debug_library = rejection.compiler_says.contains("_debug::");
        match self {
            Variant::Thorough if names_debug_library || !rejection.is_in_code() => {
                Some(Variant::Light)
            }
            Variant::Light if !rejection.is_in_code() => Some(Variant::NoSanitizers),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(variant: Variant, compiler_says: &str) -> Option<Variant> {
        let compiler_says = compiler_says.into();
        variant.fallback(&Rejection { compiler_says, mentions: 0, summary: String::new() })
    }

    #[test]
    fn a_syntax_error_is_not_tried_again() {
        let error = "a.cpp:3:1: error: expected ';' before '}' token";
        assert_eq!(after(Variant::Thorough, error), None);
        assert_eq!(after(Variant::Light, error), None);
    }

    #[test]
    fn a_source_that_does_not_suit_the_debug_library_gets_the_light_checks() {
        let error = "a.cpp:3:9: error: 'class std::__debug::bitset<9>' has no member '_Find_first'";
        assert_eq!(after(Variant::Thorough, error), Some(Variant::Light));
    }

    #[test]
    fn a_compiler_that_cannot_link_the_sanitizers_goes_without() {
        let error = "/usr/bin/ld: cannot find -lasan\ncollect2: error: ld returned 1 exit status";
        assert_eq!(after(Variant::Thorough, error), Some(Variant::Light));
        assert_eq!(after(Variant::Light, error), Some(Variant::NoSanitizers));
        assert_eq!(after(Variant::NoSanitizers, error), None);
    }
}
