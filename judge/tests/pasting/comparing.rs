//! Holds a file to paste against cargo's build of its source.

use crate::harness::{Checkout, Outcome};
use std::process::Command;

pub const SOURCE: &str = "contests/cf/src/bin/a.rs";
pub const PASTE: &str = "target/submit/cf/a/main.rs";

impl Checkout {
    pub fn submit_a(&self, source: &str) -> Outcome {
        self.write(SOURCE, source).make_for("cf/a", "submit")
    }

    /// The file is built here as a judge would: alone, by a bare rustc, in the edition that the user is
    /// told to choose. Returns what both print.
    #[track_caller]
    pub fn assert_same(&self, source: &str) -> String {
        let submitted = self.submit_a(source);
        let (_, edition) = submitted.succeeds().stdout.rsplit_once(", as Rust ").unwrap();
        let alone = tempfile::tempdir().unwrap();
        std::fs::write(alone.path().join("main.rs"), self.read(PASTE)).unwrap();
        let mut rustc = Command::new("rustc");
        Outcome::of(rustc.args(["--edition", &edition[..4], "main.rs"]).current_dir(&alone))
            .succeeds();

        let pasted = Outcome::of(&mut Command::new(alone.path().join("main")));
        let real = self.make_for("cf/a", "run");
        assert!(!real.succeeds().stdout.is_empty());
        assert_eq!(pasted.succeeds().stdout, real.stdout, "the file to paste and cargo's build");
        real.stdout
    }
}
