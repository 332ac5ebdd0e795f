//! Reads the report that a failing program's runtime leaves on standard error.

use itertools::Itertools;
use paste::APPENDED_FOLDER;

/// Where Rust code lies that is not the user's.
const OTHERS_FOLDERS: [&str; 5] =
    [APPENDED_FOLDER, "/rustc/", "/rustlib/", "/registry/src/", "/git/checkouts/"];

/// Who wrote a report.
#[derive(Clone, Copy)]
enum Author {
    Panic,
    /// Rust's runtime, as on a stack overflow.
    RustAbort,
    UndefinedBehaviour,
    /// The containers of `_GLIBCXX_DEBUG`.
    DebugLibrary,
    /// The hardened containers of libc++.
    HardenedLibrary,
    Assertion,
    CppException,
    AddressSanitizer,
    JavaException,
}

/// The words that come before the cause, in the order in which they are looked for. Of an author's
/// several, the first are GNU's, and the others those of libc++ or macOS. AddressSanitizer also
/// reports every abort, so it comes after those that tell why.
const MARKERS: [(Author, &str); 12] = [
    (Author::Panic, " panicked at "),
    (Author::RustAbort, "fatal runtime error: "),
    (Author::UndefinedBehaviour, " runtime error: "),
    (Author::DebugLibrary, "\nError: "),
    (Author::HardenedLibrary, ": assertion "),
    (Author::HardenedLibrary, " Hardening assertion "),
    (Author::Assertion, ": Assertion "),
    (Author::Assertion, "Assertion failed: "),
    (Author::CppException, "after throwing an instance of "),
    (Author::CppException, " uncaught exception of type "),
    (Author::AddressSanitizer, "ERROR: AddressSanitizer: "),
    (Author::JavaException, "Exception in thread \""),
];

impl Author {
    /// The cause, from the text after the marker.
    fn cause(self, text: &str) -> String {
        let line = until(text, "\n");
        let later_lines = &text[line.len()..];
        match self {
            Author::Panic => until(later_lines, "\nstack backtrace").into(),
            Author::RustAbort | Author::UndefinedBehaviour => line.into(),
            Author::DebugLibrary => until(text, "\n\n").into(),
            Author::HardenedLibrary => after(line, " failed: ").into(),
            Author::Assertion => format!("assertion {}", until(line, ", function ")),
            Author::CppException => match later_lines.trim_start().strip_prefix("what():") {
                Some(what) => format!("nothing catches {line}: {}", until(what, "\n")),
                None => format!("nothing catches {line}"),
            },
            Author::AddressSanitizer => until(until(line, " on "), ": memory ranges").into(),
            Author::JavaException => after(line, "\" ").into(),
        }
    }

    /// Whether it may end only one thread, and let the program exit as if all were well.
    fn may_be_survived(self) -> bool {
        matches!(self, Author::Panic | Author::JavaException)
    }
}

/// All of `text` if `start` is not in it.
fn after<'a>(text: &'a str, start: &str) -> &'a str {
    text.split_once(start).map_or(text, |(_, rest)| rest)
}

/// All of `text` if `end` is not in it.
fn until<'a>(text: &'a str, end: &str) -> &'a str {
    text.split_once(end).map_or(text, |(start, _)| start)
}

pub struct Crash<'a> {
    /// On one line.
    pub cause: String,
    /// From its first line to the end of standard error.
    report: &'a str,
}

impl<'a> Crash<'a> {
    /// In what a program wrote before it ended. `has_crashed` tells whether it ended badly.
    pub fn find(stderr: &'a str, has_crashed: bool) -> Option<Self> {
        let mut markers =
            MARKERS.iter().filter(|(author, _)| has_crashed || author.may_be_survived());
        let (author, (before, after)) =
            markers.find_map(|(author, marker)| Some((author, stderr.split_once(marker)?)))?;
        let line_start = before.rfind('\n').unwrap_or(0);
        let cause = author.cause(after).split_whitespace().join(" ");
        Some(Crash { cause, report: &stderr[line_start..] })
    }

    /// The locations in Rust files that the report points at, the innermost first. Not those in the
    /// standard library, or in a crate that cargo has downloaded.
    pub fn locations_in_rust(&self) -> impl Iterator<Item = (&'a str, usize)> {
        let locations = self.report.lines().filter_map(|line| {
            let location =
                line.trim_start().strip_prefix("at ").or(line.split(" panicked at ").nth(1))?;
            let (stem, after) = location.rsplit_once(".rs:")?;
            let file = location[..stem.len() + ".rs".len()].trim_start_matches("./");
            Some((file, after.split(':').next()?.parse().ok()?))
        });
        locations.filter(|(file, _)| !OTHERS_FOLDERS.iter().any(|folder| file.contains(folder)))
    }

    /// The lines of the file `name` that the report points at, the innermost first.
    pub fn lines_in(&self, name: &str) -> Vec<usize> {
        let mut lines = Vec::new();
        for (start, _) in self.report.match_indices(name) {
            let before = &self.report[..start];
            let after = &self.report[start + name.len()..];
            let number =
                after.strip_prefix(':').or(after.strip_prefix(", line ")).unwrap_or_default();
            let digits: String = number.chars().take_while(char::is_ascii_digit).collect();
            // Else it is the end of a longer name.
            if !before.ends_with(char::is_alphanumeric) {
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
        let crash = Crash::find(stderr, true).unwrap();
        format!("{} @ {}", crash.cause, crash.lines_in(file)[0])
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
        assert!(Crash::find("error: no such desk\n", true).is_none());
        assert!(Crash::find("\nError: none\n", false).is_none());
    }

    #[test]
    fn a_sanitizers_headline_never_runs_into_its_stack() {
        for (headline, cause) in [
            ("negative-size-param: (size=-3984)", "negative-size-param: (size=-3984)"),
            ("memcpy-param-overlap: memory ranges [0x7f30,0x7f35) and", "memcpy-param-overlap"),
        ] {
            let stderr = format!(
                "==9==ERROR: AddressSanitizer: {headline}\n    #1 0x55d0 in main /w/a.cpp:7\n\
                 Address 0x7f30 is located on the stack"
            );
            assert_eq!(read(&stderr, "a.cpp"), format!("{cause} @ 7"));
        }
    }

    #[test]
    fn an_uncaught_exception_keeps_its_words() {
        let stderr = "terminate called after throwing an instance of 'std::runtime_error'
  what():  no desk
==9==ERROR: AddressSanitizer: ABRT on unknown address 0x0000000010fc
    #10 0x5593 in main /w/a.cpp:9";
        assert_eq!(read(stderr, "a.cpp"), "nothing catches 'std::runtime_error': no desk @ 9");
    }

    #[test]
    fn the_words_of_libcxx_and_macos_are_understood() {
        for (report, cause) in [
            (
                "libc++abi: terminating due to uncaught exception of type std::out_of_range: vector",
                "nothing catches std::out_of_range: vector @ 8",
            ),
            (
                "/v1/vector:1436: assertion __n < size() failed: vector[] index out of bounds",
                "vector[] index out of bounds @ 8",
            ),
            ("Assertion failed: (n > 3), function main, file a.cpp, line 7.", "assertion (n > 3) @ 7"),
        ] {
            let abort = "==9==ERROR: AddressSanitizer: ABRT on unknown address 0x0000000010bd";
            let stderr = format!("{report}\n{abort}\n    #5 0x55ac in main /w/a.cpp:8:22");
            assert_eq!(read(&stderr, "a.cpp"), cause);
        }
    }

    #[test]
    fn a_java_exception_counts_in_any_thread_although_the_program_exits_well() {
        let stderr = "Exception in thread \"solve\" java.lang.ArithmeticException: / by zero
\tat Main.lambda$main$0(Main.java:5)";
        let crash = Crash::find(stderr, false).unwrap();
        assert_eq!(crash.cause, "java.lang.ArithmeticException: / by zero");
        assert_eq!(crash.lines_in("Main.java"), [5]);
    }

    #[test]
    fn only_the_users_rust_files_count() {
        let stderr = "thread 'main' panicked at <appended>/proconio.rs:2:1:\nwhy\nstack backtrace:
             at /rustc/5980/library/proconio.rs:3:5
             at ./my lib/dsu.rs:4:5";
        let locations = Crash::find(stderr, true).unwrap().locations_in_rust();
        assert_eq!(Vec::from_iter(locations), [("my lib/dsu.rs", 4)]);
    }
}
