//! The online judges' rules, from their pages and their users' reports.

pub struct Host {
    pub name: &'static str,
    /// Whether `input.txt` and `output.txt` may replace the standard streams.
    pub allows_files: bool,
}

pub const CODEFORCES: Host = Host { name: "Codeforces", allows_files: false };

pub const YANDEX_CONTEST: Host = Host { name: "Yandex Contest", allows_files: true };

pub const CODERUN: Host = Host { name: "CodeRun", allows_files: true };
