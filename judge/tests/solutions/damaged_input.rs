//! Whatever the bytes, both builds end alike: with an answer, or with a one-line refusal.

use super::{answers::stress_inputs, builds::feed};
use knowledge::all;
use proptest::sample::{select, Index};
use proptest::test_runner::RngSeed;
use proptest::{collection::vec, prelude::*};

/// Replaces up to two bytes somewhere with something that a reader might trip over.
fn damage() -> impl Strategy<Value = (Index, usize, Vec<u8>)> {
    let awkward =
        ["", "\r", "\u{a0}", "\u{2003}", "\u{feff}", "\x1a", "\x0b", "+", "-", "4294967295"];
    let patch = prop_oneof![
        4 => "[0-9]{1,2} ?| [0-9]{7,11} ".prop_map(String::into_bytes),
        4 => select(awkward.to_vec()).prop_map(Vec::from),
        1 => vec(any::<u8>(), 1..4),
    ];
    (any::<Index>(), 0..3_usize, patch)
}

fn is_line(text: &str, start: &str) -> bool {
    text.starts_with(start) && text.ends_with('\n') && text.matches('\n').count() == 1
}

fn assert_orderly_end(problem: &str, bytes: &[u8]) {
    let outcome = feed(problem, bytes);
    let (stdout, stderr) = (outcome.stdout.as_str(), outcome.stderr.as_str());
    let orderly = match outcome.code {
        Some(0) => {
            let mut warnings = stderr.split_inclusive('\n');
            is_line(stdout, "")
                && warnings.clone().count() <= 2
                && warnings.all(|line| is_line(line, "warning: "))
        }
        code => code == Some(2) && stdout.is_empty() && is_line(stderr, "error: "),
    };
    assert!(orderly, "{outcome:?}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 80,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damaged_inputs(seed: u64, damages in vec(damage(), 1..4), boundary: Option<Index>) {
        for problem in &all() {
            let mut bytes = stress_inputs(problem, seed).nth(5).unwrap().0.text().into_bytes();
            for (at, len, patch) in damages.clone() {
                let at = at.index(bytes.len() + 1);
                bytes.splice(at..bytes.len().min(at + len), patch);
            }
            let padding = boundary.map_or(0, |at| 512 - at.index(bytes.len() + 1));
            assert_orderly_end(problem.name, &[vec![b' '; padding], bytes].concat());
        }
    }

    #[test]
    fn arbitrary_bytes(bytes in prop_oneof![vec(any::<u8>(), 0..9), vec(select(&b"01 2 1\n"[..]), 0..60)]) {
        for problem in &all() {
            assert_orderly_end(problem.name, &bytes);
        }
    }
}
