//! The rules of docs/input.md that hold for every problem, tried on each first sample.

use super::builds::{answer, feed, on_both, refusal, script, warned};
use crate::harness::{root, Outcome};
use itertools::Itertools;
use judge::cases::finding::{stored, LoneInput};
use knowledge::all;
use std::os::{fd::OwnedFd, unix::net::UnixDatagram};
use std::{fs, io::ErrorKind, process::Command, thread};

const NOT_UTF8: &str = "the input is UTF-16 or other non-UTF-8 data; save the file as UTF-8";
const TOO_LARGE: &str = "the input is larger than 128 MB";

/// A problem's first sample. The texts lack their final newline.
pub struct Sample {
    pub problem: &'static str,
    pub input: String,
    pub right: String,
}

pub fn samples() -> Vec<Sample> {
    let mut samples = Vec::new();
    for problem in all() {
        let first = &stored(&root().join("testdata").join(problem.name), LoneInput::Case).pairs[0];
        samples.push(Sample {
            problem: problem.name,
            input: fs::read_to_string(&first.input).unwrap().lines().join("\n"),
            right: fs::read_to_string(first.answer.as_ref().unwrap()).unwrap().lines().join("\n"),
        });
    }
    samples
}

fn count_is(problem: &str, found: &str) -> String {
    let name = if problem == "emigration" { "N" } else { "n" };
    format!("{name} is {found}, expected 0..=2000000")
}

fn ends_after(numbers: usize) -> Outcome {
    refusal(&format!("the input ends early, after {numbers} numbers"))
}

fn left_over(first: &str) -> String {
    format!("ignored the tokens left over after the input, starting with {first}")
}

#[test]
fn takes_input_as_people_save_it() {
    for Sample { problem, input, right } in samples() {
        let tokens = || input.split_whitespace();
        for saved in [
            input.clone(),
            input.replace('\n', "\r\n") + "\r\n",
            input.replace('\n', "\r") + "\r",
            input.replace('\n', " \n\n  ") + "\n\n",
            input.replace(' ', "\t"),
            input.replace(' ', "   "),
            input.replace(' ', "\u{a0}"),
            input.replace(' ', "\u{202f}"),
            format!("\u{feff}{input}"),
            format!("\u{feff}\r\n {input}"),
            format!("{input}\x1a"),
            format!("{input}\r\n\x1a\r\n"),
            tokens().join(" "),
            tokens().join("\n"),
            tokens().map(|token| format!("+{token}")).join(" "),
            tokens().map(|token| format!("{token:0>30}")).join(" "),
        ] {
            assert_eq!(feed(problem, &saved), answer(&right), "{saved:?}");
        }
    }
}

/// Ends with an empty piece.
fn send_in_pieces(sender: &UnixDatagram, bytes: &[u8], size: usize) {
    for piece in bytes.chunks(size).chain([&[][..]]) {
        // macOS reports a full queue as an error.
        while sender.send(piece).is_err_and(|why| why.kind() != ErrorKind::ConnectionRefused) {
            thread::yield_now();
        }
    }
}

/// Each datagram is one read. As at a terminal, the end shows once and a further read would hang.
#[test]
fn takes_input_a_few_bytes_at_a_time() {
    for Sample { problem, input, right } in samples() {
        let input = format!("\u{feff}{}", input.replace(' ', "\u{a0}"));
        for size in 1..=3 {
            let outcome = on_both(problem, |build| {
                let (sender, receiver) = UnixDatagram::pair().unwrap();
                let bytes = input.clone().into_bytes();
                thread::spawn(move || send_in_pieces(&sender, &bytes, size));
                let mut command = Command::new(build);
                command.stdin(OwnedFd::from(receiver));
                command
            });
            assert_eq!(outcome, answer(&right));
        }
    }
}

/// The proconio stand-in takes odd tokens from the text in pieces of 512 bytes.
#[test]
fn takes_tokens_and_spaces_across_the_end_of_a_piece() {
    for Sample { problem, input, right } in samples() {
        let input = format!("000{}", input.replace(' ', "\u{a0}\u{2003}"));
        for before in 0..32 {
            let padded = " ".repeat(512 - before) + &input;
            assert_eq!(feed(problem, padded), answer(&right), "{before}");
        }
    }
}

#[test]
fn warns_of_tokens_left_over() {
    for Sample { problem, input, right } in samples() {
        assert_eq!(feed(problem, format!("{input} 7 8")), warned(&right, &left_over("\"7\"")));
        assert_eq!(
            feed(problem, format!("{input}\nВывод\n{right}")),
            warned(&right, &left_over("\"Вывод\""))
        );
    }
}

#[test]
fn refuses_input_that_ends_early() {
    for Sample { problem, input, .. } in samples() {
        for empty in ["", " \r\n", "\u{feff}", "\x1a"] {
            assert_eq!(feed(problem, empty), ends_after(0));
        }
        for (numbers, (end, _)) in (1..).zip(input.match_indices(char::is_whitespace)) {
            assert_eq!(feed(problem, &input[..end]), ends_after(numbers));
        }
    }
}

#[test]
fn refuses_what_is_no_number_in_range() {
    for Sample { problem, input, .. } in samples() {
        for (token, shown) in [
            ("Input:", r#""Input:""#),
            ("1,2,3", r#""1,2,3""#),
            ("1.5", r#""1.5""#),
            ("-1", r#""-1""#),
            ("+", r#""+""#),
            ("4294967296", r#""4294967296""#),
            ("18446744073709551617", r#""18446744073709551617""#),
            ("1\u{feff}2", r#""1\u{feff}2""#),
            ("1\x1a2", r#""1\u{1a}2""#),
            ("\x1b[31m", r#""\u{1b}[31m""#),
            (&"я".repeat(100_000), r#""яяяяяяяяяяяяяяяяяяяя""#),
        ] {
            let why = |line| refusal(&format!("line {line} has {shown}, expected 0..=4294967295"));
            assert_eq!(feed(problem, format!("{token} {input}")), why(1));
            let second = input.replacen('\n', &format!("\r\n\r\n{token} "), 1);
            assert_eq!(feed(problem, format!("\u{feff}{second}")), why(3));
        }
        for count in ["2000001", "4294967295"] {
            assert_eq!(
                feed(problem, format!("{count} {input}")),
                refusal(&count_is(problem, count))
            );
        }
    }
}

#[test]
fn refuses_other_encodings() {
    for Sample { problem, input, .. } in samples() {
        for text in [input.clone(), format!("\u{feff}{input}\r\n")] {
            for unit in [u16::to_le_bytes, u16::to_be_bytes] {
                let utf16 = text.encode_utf16().flat_map(unit).collect_vec();
                assert_eq!(feed(problem, &utf16), refusal(NOT_UTF8));
            }
        }
        let far = " ".repeat(200_000);
        for before in [String::new(), input.clone(), format!("{input} 1 {far}"), format!("x {far}")]
        {
            for bytes in [&b"\xa0 1"[..], b"\xc2", b"\xe2\x80 ", b"\0"] {
                assert_eq!(feed(problem, [before.as_bytes(), bytes].concat()), refusal(NOT_UTF8));
            }
        }
    }
}

#[test]
fn ends_quietly_on_a_closed_pipe() {
    for Sample { problem, input, .. } in samples() {
        // The input is held back until `true`, the only reader of the output, has gone.
        let closed = r#"exec 3> >(true); while (echo >&3) 2>/dev/null; do :; done; "$0" <"$1" >&3"#;
        let outcome = script(problem, closed, input);
        assert_eq!((outcome.code, outcome.stdout + &outcome.stderr), (Some(0), String::new()));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn reports_a_full_disk() {
    for Sample { problem, input, .. } in samples() {
        let full = refusal("output: No space left on device (os error 28)");
        assert_eq!(script(problem, r#""$0" <"$1" >/dev/full"#, input), full);
        assert_eq!(script(problem, r#""$0" </dev/null 2>/dev/full"#, "").code, Some(2));
    }
}

/// Room for 128 MB in a buffer that doubles. macOS cannot limit memory, hence the silenced `ulimit`.
fn in_little_memory(problem: &str, stream: &str) -> Outcome {
    script(problem, &format!(r#"ulimit -v 300000 2>/dev/null; {stream} 2>/dev/null | "$0""#), "")
}

#[test]
fn refuses_huge_counts_and_zeros_in_little_memory() {
    for Sample { problem, .. } in samples() {
        assert_eq!(in_little_memory(problem, "cat /dev/zero"), refusal(TOO_LARGE));
        assert_eq!(
            in_little_memory(problem, "echo 4000000000"),
            refusal(&count_is(problem, "4000000000"))
        );
        assert_eq!(in_little_memory(problem, "echo 2000000"), ends_after(1));
    }
}

#[test]
#[ignore = "slow"]
fn refuses_endless_streams_in_little_memory() {
    for Sample { problem, .. } in samples() {
        for stream in ["yes 1", "yes ''", "yes word", r"tr '\0' 1 </dev/zero"] {
            assert_eq!(in_little_memory(problem, stream), refusal(TOO_LARGE), "{stream}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn takes_128_megabytes_and_no_more() {
    for Sample { problem, input, right } in samples() {
        let padded = " ".repeat((128 << 20) - input.len()) + &input;
        assert_eq!(feed(problem, &padded), answer(&right));
        assert_eq!(feed(problem, padded + " "), refusal(TOO_LARGE));
    }
}
