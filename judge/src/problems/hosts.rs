//! The online judges' rules, from their pages and their users' reports.

pub struct Host {
    pub name: &'static str,
    /// What a crate's `host` calls it.
    pub setting: &'static str,
    /// Whether `input.txt` and `output.txt` may replace the standard streams.
    pub allows_files: bool,
    /// Whether the lines of its inputs may end in CRLF.
    pub may_send_crlf: bool,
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
    /// Whether it is known to offer Rust 2024 and C++23 too.
    pub offers_latest: bool,
    pub allows_gnu_extensions: bool,
    pub java_flags: &'static [&'static str],
    pub needs_public_class: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Rust,
    Cpp,
    C,
    Python,
    Java,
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
    defined_for: &[],
    undefined_for: &[],
    source_limit: 64 << 10,
    stack: 256 << 20,
    rust_version: "",
    offers_latest: false,
    allows_gnu_extensions: true,
    // Without `-Xms`, the heap starts at a share of this machine's memory, and the verdict with it.
    java_flags: &["-XX:+UseSerialGC", "-Xms8M", "-Xss64M"],
    needs_public_class: false,
};

pub const HOSTS: [&Host; 3] = [&CODEFORCES, &YANDEX_CONTEST, &CODERUN];

pub const CODEFORCES: Host = Host {
    name: "Codeforces",
    setting: "codeforces",
    may_send_crlf: true,
    defined_for: &[Language::Rust, Language::Cpp, Language::Java],
    rust_version: "1.89",
    offers_latest: true,
    java_flags: &[
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-XX:NewRatio=5",
        "-Xms8M",
        "-Xss64M",
    ],
    needs_public_class: true,
    ..UNKNOWN
};

const YANDEX_CONTEST: Host = Host {
    name: "Yandex Contest",
    setting: "yandex-contest",
    allows_files: true,
    undefined_for: &[Language::Cpp],
    rust_version: "1.80.1",
    allows_gnu_extensions: false,
    ..UNKNOWN
};

const CODERUN: Host = Host {
    name: "CodeRun",
    setting: "coderun",
    allows_files: true,
    source_limit: 256 << 10,
    rust_version: "1.80.1",
    ..UNKNOWN
};

impl Host {
    /// For a message.
    pub fn rust_as_known(&self) -> String {
        format!("{} was last seen on Rust {}", self.name, self.rust_version)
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

    /// As the judge does, and also if that is not known.
    pub fn we_define_online_judge(&self, language: Language) -> bool {
        self.online_judge(language) != OnlineJudge::Undefined
    }
}
