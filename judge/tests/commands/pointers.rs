//! What the judge can say because it knows the problem, or how the program was run.

use crate::harness::{everyday, solution, Checkout, Outcome, DCOV, MADOKA, SCRIPT};

const SORTS_AS_TEXT: &str = "n = int(input())
ill, rooms = input().split(), {}
if n > 1000: exit()
for who in range(n):
    for meeting in input().split()[1:]: rooms.setdefault(meeting, []).append(who)
for _, room in sorted(rooms.items()):
    if any(ill[who] == '1' for who in room):
        for who in room: ill[who] = '1'
print(*ill)";

fn on_all_cases(source: &str) -> Outcome {
    Checkout::with_stored_cases(DCOV).write("a.py", source).make("test", &["BIN=a.py"])
}

#[test]
fn a_usual_mistake_is_named() {
    let note = "note your answers match a usual mistake: sorting meeting numbers as text\n";
    on_all_cases(SORTS_AS_TEXT).fails().shows(&[note]).shows_times("usual mistake", 1);
}

#[test]
fn a_second_fault_keeps_a_usual_mistake_from_being_named() {
    let source = SORTS_AS_TEXT.replace("print(", "if not rooms: ill.pop()\nprint(");
    on_all_cases(&source).fails().lacks("usual mistake").lacks("make stress");
}

#[test]
fn a_usual_mistake_is_named_although_it_crashes_on_some_cases() {
    let right = everyday(MADOKA);
    let checkout = Checkout::with_stored_cases(MADOKA);
    for (slip, mistake) in [
        ("lessons += 1;", "one lesson too many"),
        ("lessons = lessons.saturating_sub(1);", "one lesson too few"),
        ("lessons = lessons.max(1);", "assuming at least one lesson"),
    ] {
        checkout.write("a.rs", right.replace("let mut jump", &format!("{slip} let mut jump")));
        checkout.make("test", &["BIN=a.rs"]).fails().shows(&["match a usual mistake: ", mistake]);
    }
}

#[test]
fn failing_only_large_cases_leads_to_the_stress_test() {
    let checkout = Checkout::new();
    checkout.script(&format!("head -c 1000 | '{}'", solution(DCOV)));
    let purpose = "\n     case:     our own anti-hash case";
    let stress = "small one: make stress P=dcov-quarantine BIN='my attempt'\n";
    checkout.make("test", &[]).fails().shows(&["AC ", "full/collisions-prime", purpose, stress]);
}

#[test]
fn a_tle_in_cpython_suggests_pypy() {
    let checkout = Checkout::new();
    checkout.write("sol.py", "while True: pass");
    for bin in ["sol.py", "python3 sol.py"] {
        checkout.test_with(bin, &["TL=0.3"]).fails().shows(&["TLE", "BIN='pypy3 sol.py'"]);
    }
}

#[test]
fn an_executable_that_writes_output_txt_is_told_to_give_the_source() {
    let outcome = Checkout::new().script("echo 1 1 0 >output.txt").test(SCRIPT);
    outcome.fails().shows(&["WA", "only for a source"]);
}

#[test]
fn a_debug_print_beside_the_right_answer_is_named() {
    let outcome = Checkout::new().script("echo '[1, 2]'; echo 1 1 0").test(SCRIPT);
    outcome.fails().shows(&["WA", "the answer is right, but the line before it is extra"]);
}

#[test]
fn megabytes_on_standard_error_are_noted_once() {
    let checkout = Checkout::with_stored_cases(MADOKA);
    checkout.script(&format!("head -c 2097152 /dev/zero >&2; '{}'", solution(MADOKA)));
    let outcome = checkout.make("test", &["CASE=sample"]);
    let note = "note madoka-seating/sample-1 passed, but it wrote 2.0 MB to standard error";
    outcome.succeeds().shows(&[note, "3 passed"]).shows_times("note", 1);
}

#[test]
fn small_cases_are_not_said_to_pass_unless_they_did() {
    let checkout = Checkout::new();
    checkout.script("read -r n; [ $n != 3 ] || while :; do :; done");
    checkout.make("test", &["CASE=full/random"]).fails().lacks("only large cases");
    checkout.make("test", &["TL=0.1"]).fails().shows(&["TLE", "WA"]).lacks("only large cases");
}

#[test]
fn bench_shows_the_limit_that_cpp_gets() {
    let checkout = Checkout::emigration();
    checkout.with_crate("fn main() {}").write("a.cpp", "int main() {}");
    let outcome = checkout.make("bench", &["BIN=a.cpp"]);
    outcome.succeeds().shows(&["| random ", "| 1000 ms (Rust: 3000 ms), 256 MB |"]);
}
