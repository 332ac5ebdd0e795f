//! The online judges' rules, from their pages and their users' reports.

pub struct Host {
    pub name: &'static str,
    /// Whether `input.txt` and `output.txt` may replace the standard streams.
    pub allows_files: bool,
    /// The languages for which it is known whether `ONLINE_JUDGE` is defined.
    pub online_judge: &'static [(Language, bool)],
    /// As last seen.
    pub rust_version: &'static str,
    /// Whether it is known to offer Rust 2024 and C++23 too.
    pub offers_newer: bool,
    /// `gnu++` allows GCC's extensions, and `c++` does not.
    pub cpp_family: &'static str,
    pub java_flags: &'static str,
    pub needs_public_class: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    Cpp,
    C,
    Python,
    Java,
}

/// What we do where a judge's rule is not established.
const UNKNOWN: Host = Host {
    name: "",
    allows_files: false,
    online_judge: &[],
    rust_version: "",
    offers_newer: false,
    cpp_family: "gnu++",
    java_flags: "-XX:+UseSerialGC -Xmx256M -Xss64M",
    needs_public_class: false,
};

pub const CODEFORCES: Host = Host {
    name: "Codeforces",
    online_judge: &[(Language::Rust, true), (Language::Cpp, true), (Language::Java, true)],
    rust_version: "1.89",
    offers_newer: true,
    java_flags: "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:NewRatio=5 -Xms8M -Xmx256M -Xss64M",
    needs_public_class: true,
    ..UNKNOWN
};

pub const YANDEX_CONTEST: Host = Host {
    name: "Yandex Contest",
    allows_files: true,
    online_judge: &[(Language::Cpp, false)],
    rust_version: "1.80.1",
    cpp_family: "c++",
    ..UNKNOWN
};

pub const CODERUN: Host =
    Host { name: "CodeRun", allows_files: true, rust_version: "1.80.1", ..UNKNOWN };

impl Host {
    /// As the judge does, and also if that is not known.
    pub fn we_define_online_judge(&self, language: Language) -> bool {
        self.defines_online_judge(language) != Some(false)
    }

    pub fn defines_online_judge(&self, language: Language) -> Option<bool> {
        self.online_judge.iter().find(|(known, _)| *known == language).map(|&(_, defines)| defines)
    }
}
