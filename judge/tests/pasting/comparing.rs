//! Holds a file to paste against cargo's build of its source.

use crate::harness::{Checkout, Outcome};
use std::process::Command;

pub const SOURCE: &str = "contests/cf/src/bin/a.rs";
pub const KIT: &str = "kit/src/lib.rs";
pub const PASTE: &str = "target/submit/cf/a/main.rs";

impl Checkout {
    /// A contest on the library `kit`. Each of the first two follows the first lines of its manifest.
    pub fn with_kit(contest: &str, kit: &str, library: &str) -> Self {
        let checkout =
            Checkout::with_contest(&format!("{contest}\n[dependencies.kit]\npath = '../../kit'"));
        checkout.add_crate("kit", kit).write(KIT, library);
        checkout
    }

    pub fn submit_a(&self, source: &str) -> Outcome {
        self.write(SOURCE, source).make_for("cf/a", "submit")
    }

    /// The file is built here as a judge would: alone, by a bare rustc with that judge's flags, in the
    /// edition that the user is told to choose. Returns what it prints.
    #[track_caller]
    pub fn run_as_judge(&self, submitted: &Outcome) -> String {
        let (before, edition) = submitted.succeeds().stdout.rsplit_once(", as Rust ").unwrap();
        let condition = if before.ends_with("AtCoder") { "atcoder" } else { "ONLINE_JUDGE" };
        let alone = tempfile::tempdir().unwrap();
        std::fs::write(alone.path().join("main.rs"), self.read(PASTE)).unwrap();
        let mut rustc = Command::new("rustc");
        // All that a program can tell of `-O`, in half the time.
        rustc.args([
            "-Cdebug-assertions=off",
            "--cfg",
            condition,
            "--edition",
            &edition[..4],
            "main.rs",
        ]);
        Outcome::of(rustc.current_dir(&alone)).succeeds();
        Outcome::of(&mut Command::new(alone.path().join("main"))).succeeds().stdout.clone()
    }

    /// Returns what both print.
    #[track_caller]
    pub fn assert_same(&self, source: &str) -> String {
        let pasted = self.run_as_judge(&self.submit_a(source));
        let real = self.make_for("cf/a", "run");
        assert!(!real.succeeds().stdout.is_empty());
        assert_eq!(pasted, real.stdout, "the file to paste and cargo's build");
        real.stdout
    }
}
