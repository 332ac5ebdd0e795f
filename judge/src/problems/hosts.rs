//! The online judges' rules, from their pages and their users' reports.

use super::{atcoder_crates, language::Language};

pub struct Host {
    pub name: &'static str,
    /// What a crate's `host` calls it.
    pub setting: &'static str,
    /// Whether `input.txt` and `output.txt` may replace the standard streams.
    pub allows_files: bool,
    /// Whether the lines of its inputs may end in CRLF.
    pub may_send_crlf: bool,
    pub runs_windows: bool,
    /// The languages that are known to get `ONLINE_JUDGE`.
    defined_for: &'static [Language],
    /// The languages that are known not to get it.
    undefined_for: &'static [Language],
    /// The longest source, in bytes.
    pub source_limit: usize,
    /// In bytes.
    pub stack: u64,
    /// As last seen.
    pub rust_version: &'static str,
    pub latest: Latest,
    /// Each with its version.
    pub crates: &'static [(&'static str, &'static str)],
    /// What it defines beside `ONLINE_JUDGE`: for Rust, and for C++.
    pub own_condition: Option<&'static str>,
    pub own_macro: Option<&'static str>,
    /// The folder of the C++ headers that it has beside the standard ones.
    pub own_headers: Option<&'static str>,
    pub allows_gnu_extensions: bool,
    pub java_flags: &'static [&'static str],
    pub java_class: JavaClass,
}

/// Which class a judge runs.
#[derive(Clone, Copy, PartialEq)]
pub enum JavaClass {
    Any,
    Public,
    /// From `Main.java`, with as much stack as memory.
    Main,
}

/// What becomes of a source in Rust 2024 or C++23.
#[derive(Clone, Copy, PartialEq)]
pub enum Latest {
    /// The judge is not known to have either.
    Refused,
    /// Nothing is known of the judge. Rust gets a note, and C++ is refused.
    RustWithNote,
    Offered,
    /// It builds nothing older.
    Demanded,
}

/// Whether a judge defines `ONLINE_JUDGE` for a language.
#[derive(Clone, Copy, PartialEq)]
pub enum OnlineJudge {
    Defined,
    Undefined,
    NotKnown,
}

/// What we do where a judge's rule is not established.
const UNKNOWN: Host = Host {
    name: "",
    setting: "",
    allows_files: false,
    may_send_crlf: false,
    runs_windows: false,
    defined_for: &[],
    undefined_for: &[],
    source_limit: 64 << 10,
    stack: 256 << 20,
    rust_version: "",
    latest: Latest::Refused,
    crates: &[],
    own_condition: None,
    own_macro: None,
    own_headers: None,
    allows_gnu_extensions: true,
    // Without `-Xms`, the heap starts at a share of this machine's memory, and the verdict with it.
    java_flags: &["-XX:+UseSerialGC", "-Xms8M", "-Xss64M"],
    java_class: JavaClass::Any,
};

pub const HOSTS: [&Host; 5] = [&CODEFORCES, &ATCODER, &YANDEX_CONTEST, &CODERUN, &OTHER];

pub const CODEFORCES: Host = Host {
    name: "Codeforces",
    setting: "codeforces",
    may_send_crlf: true,
    runs_windows: true,
    defined_for: &[Language::Rust, Language::Cpp, Language::Java],
    rust_version: "1.89",
    latest: Latest::Offered,
    java_flags: &[
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-XX:NewRatio=5",
        "-Xms8M",
        "-Xss64M",
    ],
    java_class: JavaClass::Public,
    ..UNKNOWN
};

pub const ATCODER: Host = Host {
    name: "AtCoder",
    setting: "atcoder",
    defined_for: &[Language::Cpp, Language::Java],
    undefined_for: &[Language::Rust],
    source_limit: 512 << 10,
    stack: 1 << 30,
    rust_version: "1.89",
    latest: Latest::Demanded,
    crates: atcoder_crates::CRATES,
    own_condition: Some("atcoder"),
    own_macro: Some("-DATCODER"),
    own_headers: Some("atcoder"),
    java_class: JavaClass::Main,
    ..UNKNOWN
};

pub const YANDEX_CONTEST: Host = Host {
    name: "Yandex Contest",
    setting: "yandex-contest",
    allows_files: true,
    undefined_for: &[Language::Cpp],
    rust_version: "1.80.1",
    allows_gnu_extensions: false,
    ..UNKNOWN
};

pub const CODERUN: Host = Host {
    name: "CodeRun",
    setting: "coderun",
    allows_files: true,
    source_limit: 256 << 10,
    rust_version: "1.80.1",
    ..UNKNOWN
};

/// Any judge that we know nothing of.
pub const OTHER: Host = Host {
    name: "your judge",
    setting: "other",
    may_send_crlf: true,
    rust_version: "1.75",
    latest: Latest::RustWithNote,
    allows_gnu_extensions: false,
    ..UNKNOWN
};

impl Host {
    /// That of one of its crates.
    pub fn version_of(&self, package: &str) -> Option<&'static str> {
        self.crates.iter().find(|(name, _)| *name == package).map(|(_, version)| *version)
    }

    /// The one of its crates that code knows by this name.
    pub fn crate_called(&self, name: &str) -> Option<(&'static str, &'static str)> {
        let package = if name == "ac_library" { "ac-library-rs" } else { name };
        let is_meant =
            |(own, _): &(&str, &str)| *own == package || own.replace('-', "_") == package;
        self.crates.iter().copied().find(is_meant)
    }

    /// For a message.
    pub fn rust_as_known(&self) -> String {
        let is = if self.setting == OTHER.setting { "may be" } else { "was last seen" };
        format!("{} {is} on Rust {}", self.name, self.rust_version)
    }

    pub fn online_judge(&self, language: Language) -> OnlineJudge {
        if self.defined_for.contains(&language) {
            OnlineJudge::Defined
        } else if self.undefined_for.contains(&language) {
            OnlineJudge::Undefined
        } else {
            OnlineJudge::NotKnown
        }
    }
}
