//! What the judge can say because it knows the problem.

use crate::harness::{cargo_binary, root, Checkout, Outcome, DCOV, MADOKA};

const SORTS_AS_TEXT: &str = "n = int(input())
ill, rooms = input().split(), {}
if n > 1000: exit()
for who in range(n):
    for meeting in input().split()[1:]: rooms.setdefault(meeting, []).append(who)
for _, room in sorted(rooms.items()):
    if any(ill[who] == '1' for who in room):
        for who in room: ill[who] = '1'
print(*ill)";

#[test]
fn names_a_usual_mistake_only_on_an_exact_match() {
    let checkout = Checkout::with_stored_cases(DCOV);
    let test = |source: &str| checkout.write("a.py", source).make("test", &[("BIN", "a.py")]);
    let named = "note your answers match a usual mistake: sorting meeting numbers as text\n";
    assert_eq!(test(SORTS_AS_TEXT).is(1, &[named]).stdout.matches("usual mistake").count(), 1);
    let one_more_fault = SORTS_AS_TEXT.replace("print(", "if not rooms: ill.pop()\nprint(");
    test(&one_more_fault).is(1, &[]).lacks("usual mistake").lacks("make stress");
}

#[test]
fn names_a_mistake_that_also_crashes() {
    let right = std::fs::read_to_string(root().join("judge/examples/madoka-seating.rs")).unwrap();
    let checkout = Checkout::with_stored_cases(MADOKA);
    for (slip, named) in [
        ("lessons += 1;", "one lesson too many"),
        ("lessons = lessons.saturating_sub(1);", "one lesson too few"),
        ("lessons = lessons.max(1);", "assuming at least one lesson"),
    ] {
        checkout.write("a.rs", right.replace("let mut jump", &format!("{slip} let mut jump")));
        checkout.make("test", &[("BIN", "a.rs")]).is(1, &["match a usual mistake: ", named]);
    }
}

#[test]
fn says_what_a_large_case_is_for_and_how_to_find_a_small_one() {
    let solution = cargo_binary(&format!("--release --package {DCOV} --bin {DCOV}"));
    let checkout = Checkout::new();
    let outcome = checkout.script(&format!("head -c 1000 | '{solution}'")).make("test", &[]);
    let purpose = "\n     case:     our own anti-hash case";
    let stress = "small one: make stress P=dcov-quarantine BIN='my attempt'\n";
    outcome.is(1, &["AC ", "full/collisions-prime", purpose, stress]);
}

#[test]
fn colours_the_verdicts_on_a_terminal_only() {
    let checkout = Checkout::new();
    checkout.script("echo 1 1 0").test("my attempt").passes().lacks("\x1b");
    let on_terminal = |no_colour| {
        let wrapper = ["python3", "-c", "import pty, sys; pty.spawn(sys.argv[1:])"];
        Outcome::of(&mut checkout.wrapped(
            &wrapper,
            "test",
            &[("CASE", "small"), ("NO_COLOR", no_colour)],
        ))
    };
    on_terminal("").is(0, &["\x1b[32mAC  \x1b[0m dcov"]);
    on_terminal("1").passes().lacks("\x1b");
}
