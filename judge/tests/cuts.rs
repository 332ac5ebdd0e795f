//! Every part of itertools, cut out alone, must type-check. `CUTS_RUSTC` names another compiler.

use crate::harness::Outcome;
use itertools::Itertools;
use judge::compile::bundle::{libraries_for, repair::Repairs, Bundle};
use std::{env, fs, process::Command};

/// The code of one of itertools' files.
fn code_of(file: &str) -> String {
    let itertools = libraries_for("itertools", "judge").unwrap().remove(0);
    itertools.read(file.as_ref()).unwrap()
}

/// The word after each `start`.
fn names_after<'a>(code: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    let is_not_in_a_name = |letter: char| !letter.is_alphanumeric() && letter != '_';
    code.split(start).skip(1).map(move |rest| rest.split(is_not_in_a_name).next().unwrap())
}

/// Returns the size of each cut without its layout, in order.
fn type_check(
    names: &[&str],
    source_for: fn(&str) -> String,
    defining: fn(&str) -> String,
) -> Vec<usize> {
    let (rustc, editions) = match env::var("CUTS_RUSTC") {
        Ok(older) => (older, &["2021"][..]),
        Err(_) => ("rustc".into(), &["2021", "2024"][..]),
    };
    let libraries = libraries_for("itertools", "judge").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let mut sizes = Vec::new();
    for &name in names {
        let mut repairs = Repairs::default();
        repairs.demanded.insert(name.into());
        let bundle = Bundle::new(&source_for(name), &libraries, &repairs);
        assert!(bundle.cuts[0].code.contains(&defining(name)), "{name} is not in its cut");
        sizes.push(bundle.laid_out(0).paste.len() - bundle.source.len());

        // Each layout is tried in one edition.
        for (edition, limit) in editions.iter().zip([usize::MAX, 0]) {
            let file = folder.path().join(format!("{name}.rs"));
            fs::write(&file, bundle.laid_out(limit).paste).unwrap();
            let mut check = Command::new(&rustc);
            check.args(["--crate-type=lib", "--emit=metadata", "-Awarnings", "--edition", edition]);
            Outcome::of(check.arg(file).arg("--out-dir").arg(folder.path())).succeeds();
        }
    }
    sizes.sort();
    sizes
}

#[test]
#[ignore = "slow"]
fn every_method_builds_alone() {
    let code = code_of("lib.rs");
    let (_, rest) = code.split_once("pub trait Itertools").unwrap();
    let (body, _) = rest.split_once("\n}").unwrap();
    let methods = names_after(body, "\n    fn ").collect_vec();
    assert!(methods.len() >= 130, "{methods:?}");

    let source_for = |name: &str| {
        format!("use itertools::Itertools; macro_rules! call {{ () => {{ items.{name}() }} }}")
    };
    let sizes = type_check(&methods, source_for, |name| format!("fn {name}"));
    let (median, largest) = (sizes[sizes.len() / 2], sizes[sizes.len() - 1]);
    println!("{} methods: the median cut has {median} bytes, the largest {largest}", sizes.len());
    assert!(median < 4 << 10 && largest < 24 << 10);
}

#[test]
#[ignore = "slow"]
fn every_function_macro_and_type_builds_alone() {
    let code = code_of("lib.rs") + &code_of("free.rs");
    let mut names = Vec::new();
    for start in ["\npub fn ", "\npub enum ", "\nmacro_rules! "] {
        names.extend(names_after(&code, start));
    }
    for export in code.split("pub use ").skip(1) {
        let (paths, _) = export.split_once(';').unwrap();
        let ends = paths.split(',').filter_map(|path| path.rsplit([':', '{', ' ']).next());
        names.extend(ends.map(|end| end.trim_matches(['}', '\n', '*'])));
    }
    // These two are only in `traits`.
    names.retain(|name| !["", "HomogeneousTuple", "IteratorIndex"].contains(name));
    assert!(names.len() > 100, "{names:?}");

    type_check(&names, |name| format!("pub use itertools::{name};"), str::to_owned);
}
