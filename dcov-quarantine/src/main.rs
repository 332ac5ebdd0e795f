//! **D-CoV-3999** (CodeRun 282). Some employees are ill in the morning, and each lists the numbers
//! of the meetings they attend. Meetings are held in order of number, and one ill attendee infects
//! everyone present. Find who is ill at the end of the day.
//!
//! **Idea.** Replay the day. Sorting all visits by meeting number puts the meetings in time order
//! and brings each one's attendees together. When a meeting's turn comes, exactly the earlier ones
//! have been played, so we know who walks in ill. Connected components would be wrong: an
//! infection cannot travel back to a meeting that is already over.
//!
//! **Example.** Only A arrives ill. C stays healthy, having met B before B met A:
//!
//! ```text
//! meeting   present   ill afterwards
//!    1       B  C      A
//!    2       A  B      A  B
//! ```
//!
//! **Cost.** O(n + K log K) time and O(n + K) memory for K visits.
//!
//! **To submit.** The judge has no crates, so it gets this file with them appended by `make submit`.

use itertools::Itertools;
use plumbing::{check_range, close_input, open_input, print_answer, refuse, Count, MAX_COUNT};
use proconio::{input, read_value};

/// One employee's presence at one meeting.
pub struct Visit {
    pub meeting: u32,
    /// Counting from 0.
    pub employee: u32,
}

fn main() {
    let mut source = open_input();
    input! {
        from &mut source,
        n: Count<'n'>,
        a: [u32; n],
    }
    let mut visits = Vec::new();
    for employee in 0..n {
        let k = read_value!(from &mut source, u32);
        if k > MAX_COUNT {
            refuse(format!("k[{}] is {k}, expected 0..={MAX_COUNT}", employee + 1));
        }
        for _ in 0..k {
            let meeting = read_value!(from &mut source, u32);
            visits.push(Visit { meeting, employee });
        }
    }
    check_range("a", &a, 0..=1);
    close_input(source);

    let arrives_ill = a.into_iter().map(|flag| flag == 1).collect_vec();
    let in_quarantine = solve(arrives_ill, visits).into_iter().map(u32::from).collect_vec();
    print_answer(&in_quarantine);
}

/// Who is ill at the end of the day, given who is ill in the morning.
pub fn solve(mut is_ill: Vec<bool>, mut visits: Vec<Visit>) -> Vec<bool> {
    visits.sort_unstable_by_key(|visit| visit.meeting);

    let mut to_come = &visits[..];
    while let Some(next) = to_come.first() {
        let attendance = to_come.iter().take_while(|visit| visit.meeting == next.meeting).count();
        let (present, later) = to_come.split_at(attendance);
        if present.iter().any(|visit| is_ill[visit.employee as usize]) {
            for visit in present {
                is_ill[visit.employee as usize] = true;
            }
        }
        to_come = later;
    }
    is_ill
}

#[test]
fn sample() {
    let visits = vec![Visit { meeting: 1, employee: 0 }, Visit { meeting: 1, employee: 1 }];
    assert_eq!(solve(vec![true, false, false, true], visits), [true, true, false, true]);
}

// For the plumbing. Imported here, they need no change in the file to paste.
use proconio::source::{once::OnceSource, Readable, Source};

/// Input and output, the same in all three solutions. Nothing here is needed to follow the idea.
///
/// The bounds are wider than the statement's, because judges' tests sometimes overstep it.
mod plumbing {
    use super::{OnceSource, Readable, Source};
    use std::fmt::Display;
    use std::io::{self, BufRead, ErrorKind, Read, Write};
    use std::ops::RangeInclusive;
    use std::{panic, process};

    pub const MAX_COUNT: u32 = 2_000_000;
    const MAX_BYTES: usize = 128 << 20;
    const NOT_UTF8: &str = "the input is UTF-16 or other non-UTF-8 data; save the file as UTF-8";

    /// Standard input, for `input!`. Until `close_input`, a bad or missing token is refused in one
    /// line, where proconio would panic.
    pub fn open_input() -> OnceSource<&'static [u8]> {
        let text = without_marks(read_stdin().leak());
        panic::set_hook(Box::new(move |_| refuse(first_fault(text))));
        OnceSource::new(text.as_bytes())
    }

    pub fn close_input(mut source: OnceSource<&[u8]>) {
        _ = panic::take_hook();
        if let Some(first) = source.next_token().map(quoted) {
            warn(format!("ignored the tokens left over after the input, starting with {first}"));
        }
    }

    fn read_stdin() -> String {
        match io::read_to_string(io::stdin().take(MAX_BYTES as u64 + 1)) {
            Ok(text) if text.len() > MAX_BYTES => refuse("the input is larger than 128 MB"),
            Ok(text) if text.contains('\0') => refuse(NOT_UTF8),
            Ok(text) => text,
            Err(why) if why.kind() == ErrorKind::InvalidData => refuse(NOT_UTF8),
            Err(why) => refuse(format!("input: {why}")),
        }
    }

    /// Some editors add a byte-order mark at the start, or a Ctrl-Z at the end.
    fn without_marks(text: &str) -> &str {
        text.trim_start_matches('\u{feff}').trim_end().trim_end_matches('\x1a')
    }

    /// Why proconio could not read `text`.
    fn first_fault(text: &str) -> String {
        let mut numbers = 0;
        for (index, line) in text.lines().enumerate() {
            for token in line.split_whitespace() {
                if token.parse::<u32>().is_err() {
                    let token = quoted(token);
                    return format!("line {} has {token}, expected 0..={}", index + 1, u32::MAX);
                }
                numbers += 1;
            }
        }
        format!("the input ends early, after {numbers} numbers")
    }

    /// The start of a token, safe to show on a terminal.
    fn quoted(token: &str) -> String {
        let start: String = token.chars().take(20).collect();
        format!("{start:?}")
    }

    /// For `input!`: a count, checked before any memory is set aside for it.
    pub struct Count<const NAME: char>;

    impl<const NAME: char> Readable for Count<NAME> {
        type Output = u32;

        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> u32 {
            let count = u32::read(source);
            if count > MAX_COUNT {
                refuse(format!("{NAME} is {count}, expected 0..={MAX_COUNT}"));
            }
            count
        }
    }

    pub fn check_range(name: &str, values: &[u32], range: RangeInclusive<u32>) {
        for (index, value) in values.iter().enumerate() {
            if value < range.start() || value > range.end() {
                refuse(format!("{name}[{}] is {value}, expected {range:?}", index + 1));
            }
        }
    }

    /// A closed pipe is no error.
    pub fn print_answer(answer: &[u32]) {
        if let Err(why) = print_line(answer) {
            if why.kind() != ErrorKind::BrokenPipe {
                refuse(format!("output: {why}"));
            }
        }
    }

    /// Faster than `join`. Division yields the last digit first, so the line is built backwards.
    fn print_line(numbers: &[u32]) -> io::Result<()> {
        const ROOM_FOR_ONE: usize = " 4294967295".len();
        let mut buffer = vec![0; ROOM_FOR_ONE * numbers.len() + 1];
        let mut start = buffer.len();
        let mut prepend = |byte: u8| {
            start -= 1;
            buffer[start] = byte;
        };

        prepend(b'\n');
        for mut number in numbers.iter().copied().rev() {
            while number >= 10 {
                prepend(b'0' + (number % 10) as u8);
                number /= 10;
            }
            prepend(b'0' + number as u8);
            prepend(b' ');
        }

        let line = &buffer[start..];
        io::stdout().write_all(line.strip_prefix(b" ").unwrap_or(line))
    }

    pub fn warn(what: impl Display) {
        _ = writeln!(io::stderr(), "warning: {what}");
    }

    pub fn refuse(why: impl Display) -> ! {
        _ = writeln!(io::stderr(), "error: {why}");
        process::exit(2)
    }
}
