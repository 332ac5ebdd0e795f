//! The flags of a checked build, and what to try when they fail.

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
    /// C has no debug library, and needs optimisation for its `inline` to link.
    pub fn first_for(checks: Checks, language: Language) -> Self {
        match checks {
            Checks::None => Variant::Plain,
            Checks::Quiet => Variant::Quiet,
            Checks::All if language == Language::Cpp => Variant::Thorough,
            Checks::All | Checks::Light => Variant::Light,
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

    /// What to try next, if these flags may be why the compiler refused a right source.
    pub fn lighter_after(self, compiler_says: &str) -> Option<Self> {
        match self {
            Variant::Thorough if compiler_says.contains("_debug::") => Some(Variant::Light),
            _ if is_in_code(compiler_says) => None,
            Variant::Thorough => Some(Variant::Light),
            Variant::Light | Variant::Quiet => Some(Variant::NoSanitizers),
            Variant::Plain | Variant::NoSanitizers => None,
        }
    }
}

/// Whether there is an error at a line of code. A linker's errors have no line, and a damaged
/// precompiled header's are fatal.
pub fn is_in_code(compiler_says: &str) -> bool {
    let mut errors = compiler_says.lines().filter_map(|line| line.split_once(": error: "));
    errors.any(|(location, _)| location.contains(':') && location.ends_with(char::is_numeric))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_syntax_error_is_not_tried_again() {
        let error = "a.cpp:3:1: error: expected ';' before '}' token";
        assert_eq!(Variant::Thorough.lighter_after(error), None);
        assert_eq!(Variant::Light.lighter_after(error), None);
    }

    #[test]
    fn a_source_that_does_not_suit_the_debug_library_gets_the_light_checks() {
        let error = "a.cpp:3:9: error: 'class std::__debug::bitset<9>' has no member '_Find_first'";
        assert_eq!(Variant::Thorough.lighter_after(error), Some(Variant::Light));
    }

    #[test]
    fn a_compiler_that_cannot_link_the_sanitizers_goes_without() {
        let error = "/usr/bin/ld: cannot find -lasan\ncollect2: error: ld returned 1 exit status";
        assert_eq!(Variant::Thorough.lighter_after(error), Some(Variant::Light));
        assert_eq!(Variant::Light.lighter_after(error), Some(Variant::NoSanitizers));
        assert_eq!(Variant::NoSanitizers.lighter_after(error), None);
    }
}
