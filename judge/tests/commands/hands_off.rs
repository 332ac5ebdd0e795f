//! No target changes a file of the user's, and no build is stale all the same.

use crate::harness::Checkout;
use std::os::unix::fs::MetadataExt;
use std::{collections::BTreeMap, fs, path::PathBuf};
use walkdir::WalkDir;

const SOURCE: &str = "contests/cf/src/bin/a.rs";

/// The answer is the sum of a `#[path]` module, a library and a library's library.
fn checkout() -> Checkout {
    let checkout = Checkout::with_kit(
        "",
        "[dependencies]\ndeep.path = '../deep'",
        "pub fn f() -> u8 { deep::N }",
    );
    checkout.add_crate("deep", "").write("deep/src/lib.rs", "pub const N: u8 = 1;");
    checkout.write("lib/near.rs", "pub const N: u8 = 1;");
    checkout.write(SOURCE, "#[path = \"../../../../lib/near.rs\"] mod near;\nfn main() { print!(\"{}\", near::N + kit::f()) }");
    checkout.write("testdata/cf/a/1.in", "").write("testdata/cf/a/1.out", "2");
    checkout
}

/// What each file holds, and its two dates.
fn state(checkout: &Checkout) -> BTreeMap<PathBuf, (Vec<u8>, [i64; 4])> {
    let is_users = |entry: &walkdir::DirEntry| {
        !["target", "Cargo.lock"].iter().any(|name| entry.file_name() == *name)
    };
    let entries = WalkDir::new(checkout.path("")).min_depth(1).into_iter().filter_entry(is_users);
    let of_entry = |entry: walkdir::DirEntry| {
        let status = entry.metadata().unwrap();
        let dates = [status.mtime(), status.mtime_nsec(), status.ctime(), status.ctime_nsec()];
        (entry.path().to_owned(), (fs::read(entry.path()).unwrap_or_default(), dates))
    };
    entries.flatten().map(of_entry).collect()
}

#[test]
fn every_target_leaves_the_contents_and_the_dates_alone() {
    let checkout = checkout();
    checkout.write("contests/cf/src/bin/a_gen.py", "");
    // As after a save in vim, its status has changed later than its contents.
    checkout.write_under_same_date(SOURCE, checkout.read(SOURCE));
    let before = state(&checkout);
    for target in ["run", "test", "check", "stress", "submit", "bench", "clean"] {
        checkout.make(target, &["P=a", "BIN=", "CASES=1"]).succeeds();
        assert!(state(&checkout) == before, "make {target}");
    }
}

#[test]
fn an_older_copy_that_is_moved_back_is_what_is_judged() {
    let checkout = checkout();
    let swaps = [("lib/near.rs", "got 4"), ("deep/src/lib.rs", "got 6")];
    for (file, _) in swaps {
        checkout.write(&format!("{file}.old"), "pub const N: u8 = 3;");
    }
    checkout.write("kit/old/lib.rs", "pub fn f() -> u8 { 9 }");
    checkout.make_for("cf/a", "test").passes();
    checkout.make_for("cf/a", "test").passes().lacks("Compiling");

    for (file, got) in swaps {
        fs::rename(checkout.path(format!("{file}.old")), checkout.path(file)).unwrap();
        checkout.make_for("cf/a", "test").fails().shows(&[got]);
    }
    // A whole folder, beside an ordinary save.
    fs::remove_dir_all(checkout.path("kit/src")).unwrap();
    fs::rename(checkout.path("kit/old"), checkout.path("kit/src")).unwrap();
    checkout
        .write(SOURCE, checkout.read(SOURCE))
        .make_for("cf/a", "test")
        .fails()
        .shows(&["got 12"]);
}
