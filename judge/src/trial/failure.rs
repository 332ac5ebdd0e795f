//! Reads the report that a failing program's runtime leaves on standard error.

use itertools::Itertools;

/// Who wrote a report.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Panic,
    /// Rust's runtime, as on a stack overflow.
    RustAbort,
    UndefinedBehaviour,
    /// The containers of `_GLIBCXX_DEBUG`.
    DebugLibrary,
    Assertion,
    CppException,
    AddressSanitizer,
    JavaException,
}

/// In the order in which they are looked for. AddressSanitizer also reports every abort, so it
/// comes after those that tell why.
const KINDS: [Kind; 8] = [
    Kind::Panic,
    Kind::RustAbort,
    Kind::UndefinedBehaviour,
    Kind::DebugLibrary,
    Kind::Assertion,
    Kind::CppException,
    Kind::AddressSanitizer,
    Kind::JavaException,
];

impl Kind {
    /// The words that come before the cause.
    fn marker(self) -> &'static str {
        match self {
            Kind::Panic => " panicked at ",
            Kind::RustAbort => "fatal runtime error: ",
            Kind::UndefinedBehaviour => " runtime error: ",
            Kind::DebugLibrary => "\nError: ",
            Kind::Assertion => ": Assertion ",
            Kind::CppException => "terminate called after throwing an instance of ",
            Kind::AddressSanitizer => "ERROR: AddressSanitizer: ",
            Kind::JavaException => "Exception in thread \"main\" ",
        }
    }

    /// The cause, from the text after the marker.
    fn cause(self, text: &str) -> String {
        let line = until(text, "\n");
        match self {
            Kind::Panic => until(&text[line.len()..], "\nstack backtrace").into(),
            Kind::RustAbort | Kind::UndefinedBehaviour | Kind::JavaException => line.into(),
            Kind::DebugLibrary => until(text, "\n\n").into(),
            Kind::Assertion => format!("assertion {line}"),
            Kind::CppException => format!("nothing catches {line}"),
            Kind::AddressSanitizer => until(text, " on ").into(),
        }
    }
}

/// All of `text` if `end` is not in it.
fn until<'a>(text: &'a str, end: &str) -> &'a str {
    text.split_once(end).map_or(text, |(start, _)| start)
}

pub struct Failure<'a> {
    /// On one line.
    pub cause: String,
    /// From its first line to the end of standard error.
    report: &'a str,
}

impl<'a> Failure<'a> {
    pub fn find(stderr: &'a str) -> Option<Self> {
        KINDS.into_iter().find_map(|kind| Failure::of_kind(stderr, kind))
    }

    fn of_kind(stderr: &'a str, kind: Kind) -> Option<Self> {
        let (before, after) = stderr.split_once(kind.marker())?;
        let line_start = before.rfind('\n').unwrap_or(0);
        let cause = kind.cause(after).split_whitespace().join(" ");
        Some(Failure { cause, report: &stderr[line_start..] })
    }

    /// The lines of the file `name` that the report points at, the innermost first.
    pub fn lines_in(&self, name: &str) -> Vec<usize> {
        let marker = format!("{name}:");
        let mut lines = Vec::new();
        for (start, _) in self.report.match_indices(&marker) {
            let is_end_of_another_name = self.report[..start].ends_with(char::is_alphanumeric);
            let after = &self.report[start + marker.len()..];
            let digits: String = after.chars().take_while(char::is_ascii_digit).collect();
            if !is_end_of_another_name {
                lines.extend(digits.parse::<usize>());
            }
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The cause, and the first line of `file` that is named.
    fn read(stderr: &str, file: &str) -> String {
        let failure = Failure::find(stderr).unwrap();
        format!("{} @ {}", failure.cause, failure.lines_in(file)[0])
    }

    #[test]
    fn a_panic_gives_its_whole_message() {
        let stderr = "a.rs:99: debugging
thread 'main' (7) panicked at /rustc/library/core/src/data.rs:149:1:
assertion `left == right` failed
  left: 1
 right: 2
stack backtrace:
   3: main::main
             at ./a.rs:3:35";
        assert_eq!(read(stderr, "a.rs"), "assertion `left == right` failed left: 1 right: 2 @ 3");
    }

    #[test]
    fn undefined_behaviour_gives_its_line() {
        let stderr = "/w/a.c:4:3: runtime error: signed integer overflow: 1 + 2147483647
    #0 0x55d0 in main /w/a.c:4";
        assert_eq!(read(stderr, "a.c"), "signed integer overflow: 1 + 2147483647 @ 4");
    }

    #[test]
    fn the_debug_library_comes_before_the_abort_that_it_causes() {
        let stderr = "In function:
    operator*() const

Error: attempt to dereference a
past-the-end iterator.

Objects involved in the operation:
==9==ERROR: AddressSanitizer: ABRT on unknown address 0x000000000009
    #4 0x55d0 in main /w/a.cpp:4";
        assert_eq!(read(stderr, "a.cpp"), "attempt to dereference a past-the-end iterator. @ 4");
    }

    #[test]
    fn a_bad_address_is_named_without_the_addresses() {
        let stderr =
            "==9==ERROR: AddressSanitizer: heap-use-after-free on address 0x6020 at pc 0x55
    #0 0x55d0 in main /w/a.cpp:4";
        assert_eq!(read(stderr, "a.cpp"), "heap-use-after-free @ 4");
    }

    #[test]
    fn an_assertion_is_quoted() {
        let stderr = "main: /w/a.cpp:7: int main(): Assertion `n > 3' failed.";
        assert_eq!(read(stderr, "a.cpp"), "assertion `n > 3' failed. @ 7");
    }

    #[test]
    fn a_programs_own_words_are_no_report() {
        assert!(Failure::find("error: no such desk\n").is_none());
    }
}
