//! Which files are cases, in which order they run, and what a program is fed.

use crate::harness::{Checkout, DCOV, INPUT};

#[test]
fn counts_and_explains_what_it_does_not_judge() {
    let checkout = Checkout::new();
    checkout.script("echo 1 1 0").write("testdata/dcov-quarantine/input1.txt", INPUT);
    checkout
        .write("testdata/dcov-quarantine/two.in", "2 0 0 0 0")
        .write("testdata/dcov-quarantine/two.out", "0 0");
    let skip = "skip dcov-quarantine/two: n is 2, the statement needs 3 or more\n";
    let note = "note testdata/dcov-quarantine/input1.txt is not judged";
    checkout.make("test", &[("TL", "20")]).is(1, &[skip, note, "2 passed, 15 failed, 1 skipped"]);
    checkout.make("test", &[("CASE", "two")]).is(1, &[skip, "0 passed, 0 failed, 1 skipped"]);
    checkout.make("test", &[("CASE", "dcov-quarantine/small")]).passes();
    checkout.make("test", &[("CASE", "smal")]).is(2, &["CASE=smal: no such case"]);
}

#[test]
fn judges_one_input_against_the_reference() {
    let (checkout, lone) = (Checkout::new(), "testdata/dcov-quarantine/lone.in");
    checkout
        .script("echo 1 1 0")
        .write(lone, "3 0 0 1 0 1 4 1 4")
        .write("in", INPUT)
        .write("bad", "2");
    let test = |input| checkout.make("test", &[("IN", input), ("TYPED", "IN")]);
    test("in").passes();
    test(lone).is(1, &["WA ", "expected: 0 1 1", &format!("IN={lone}\n"), "0 passed, 1 failed"]);
    test("bad").is(2, &["IN=bad breaks the statement: n is 2"]);

    let pointer = format!("lone.out is missing; a case is an .in and an .out; to ask the reference: make test P={DCOV} IN={lone}");
    checkout.make("test", &[("IN", "in")]).is(1, &["/small ", "FAIL", &pointer]);
    checkout.make("test", &[("CASE", "lone")]).is(2, &[&pointer]);
}

#[test]
fn feeds_each_case_as_the_statement_lays_it_out() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let checkout = Checkout::new();
    checkout.script("[ -f /dev/stdin ] && cmp - clean && echo 1 1 0").write("clean", INPUT);
    checkout.write(
        "testdata/dcov-quarantine/small.out",
        utf16("\u{feff}1\u{a0}1 0\r\n", u16::to_le_bytes),
    );
    for saved in [
        INPUT.replace(' ', "\u{a0}").into_bytes(),
        format!("\u{feff}{}\x1a\r\n", INPUT.replace('\n', "\r\n\r\n")).into(),
        "3 1 0 0 +1 05 1 5 0".into(),
        utf16(&format!("\u{feff}{INPUT}"), u16::to_le_bytes),
        utf16(INPUT, u16::to_be_bytes),
    ] {
        checkout.write("testdata/dcov-quarantine/small.in", saved).test("my attempt").passes();
        checkout.make("run", &[("IN", "testdata/dcov-quarantine/small.in")]).is(0, &["1 1 0\n"]);
    }
}
