//! **D-CoV-3999** (CodeRun 282). Some employees are ill in the morning, and each lists the numbers
//! of the meetings they attend. Meetings are held in order of number, and one ill attendee infects
//! everyone present. Find who is ill at the end of the day.
//!
//! **Idea.** Replay the day. Sorting all visits by meeting number puts the meetings in time order
//! and brings each one's attendees together. When a meeting's turn comes, exactly the earlier ones
//! have been played, so we know who walks in ill. Connected components would be wrong: an
//! infection cannot travel back to a meeting that is already over.
//!
//! **Cost.** O(n + K log K) time and O(n + K) memory for K visits.

use proconio::{input, read_value, source::once::OnceSource, source::Readable, source::Source};
use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::{fmt::Display, ops::RangeInclusive, panic, process};

fn main() {
    let mut source = open_input();
    input! { from &mut source, n: Count<'n'>, ill: [u32; n] }
    let mut visits = Vec::new();
    for employee in 0..n {
        input! { from &mut source, k: u32 }
        if k > MAX_COUNT {
            refuse(format!("k[{}] is {k}, expected 0..={MAX_COUNT}", employee + 1));
        }
        visits.extend((0..k).map(|_| (read_value!(from &mut source, u32), employee)));
    }
    let warning = close_input(source);
    check("a", &ill, 0..=1);
    print(&solve(ill, visits), warning);
}

/// Who is ill at the end of the day. A visit is a meeting and an employee, counting from 0.
pub fn solve(mut ill: Vec<u32>, mut visits: Vec<(u32, u32)>) -> Vec<u32> {
    visits.sort_unstable_by_key(|&(meeting, _)| meeting);
    let mut to_come = &visits[..];
    while let [(now, _), ..] = to_come {
        let size = to_come.iter().take_while(|(meeting, _)| meeting == now).count();
        let present = to_come[..size].iter().map(|&(_, employee)| employee as usize);
        if present.clone().any(|employee| ill[employee] == 1) {
            present.for_each(|employee| ill[employee] = 1);
        }
        to_come = &to_come[size..];
    }
    ill
}

// Input and output, alike in all three solutions. Bounds are wide: judges' tests overstep theirs.

/// Standard input, less the byte-order marks and Ctrl-Z that editors add. Until `close_input`,
/// proconio's panic at a bad or missing token becomes a refusal.
fn open_input() -> OnceSource<&'static [u8]> {
    let all_plain = |so_far: bool, byte: u8| so_far & matches!(byte, b'\t'..=b'\r' | b' '..=b'~');
    let bare = |token: &'static str| [token.trim_matches(['\u{feff}', '\x1a']), " "];
    let tidy = |line: &'static str| line.split_whitespace().flat_map(bare).chain(["\n"]);
    let text: &str = match io::read_to_string(io::stdin().take((128 << 20) + 1)).map(String::leak) {
        Ok(text) if text.len() > 128 << 20 => refuse("the input is larger than 128 MB"),
        Ok(text) if text.bytes().fold(true, all_plain) => text, // `all` would not vectorise.
        Ok(text) if !text.contains('\0') => text.lines().flat_map(tidy).collect::<String>().leak(),
        Err(why) if why.kind() != ErrorKind::InvalidData => refuse(format!("input: {why}")),
        _ => refuse("the input is UTF-16 or other non-UTF-8 data; save the file as UTF-8"),
    };
    panic::set_hook(Box::new(move |_| refuse(first_fault(text))));
    OnceSource::new(text.as_bytes())
}

fn first_fault(text: &str) -> String {
    let Some(token) = text.split_whitespace().find(|token| token.parse::<u32>().is_err()) else {
        return format!("the input ends early, after {} numbers", text.split_whitespace().count());
    };
    let line = text.lines().take_while(|line| line.split_whitespace().all(|t| t != token)).count();
    format!("line {} has {:?}, expected 0..={}", line + 1, format!("{token:.20}"), u32::MAX)
}

fn close_input(mut source: OnceSource<&[u8]>) -> Option<String> {
    _ = panic::take_hook();
    let first = format!("{:.20}", source.next_token()?);
    Some(format!("ignored the tokens left over after the input, starting with {first:?}"))
}

/// A count, checked before any memory is set aside for it.
struct Count<const NAME: char>;
const MAX_COUNT: u32 = 2_000_000;
impl<const NAME: char> Readable for Count<NAME> {
    type Output = u32;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> u32 {
        match u32::read(source) {
            count @ 0..=MAX_COUNT => count,
            count => refuse(format!("{NAME} is {count}, expected 0..={MAX_COUNT}")),
        }
    }
}

fn check(name: &str, values: &[u32], range: RangeInclusive<u32>) {
    if let Some(at) = values.iter().position(|value| value < range.start() || value > range.end()) {
        refuse(format!("{name}[{}] is {}, expected {range:?}", at + 1, values[at]));
    }
}

fn print(answer: &[u32], warning: Option<String>) {
    let mut line = vec![b'\n']; // Built backwards, digit by digit: `join` is slower.
    for mut number in answer.iter().rev().copied() {
        while number > 9 {
            line.push(b'0' + (number % 10) as u8);
            number /= 10;
        }
        line.extend([b'0' + number as u8, b' ']);
    }
    line.reverse();
    match io::stdout().write_all(line.strip_prefix(b" ").unwrap_or(&line)) {
        Err(why) if why.kind() != ErrorKind::BrokenPipe => refuse(format!("output: {why}")),
        _ => _ = warning.map(|warning| writeln!(io::stderr(), "warning: {warning}")),
    }
}

fn refuse(why: impl Display) -> ! {
    _ = writeln!(io::stderr(), "error: {why}");
    process::exit(2)
}

#[test]
fn sample() {
    assert_eq!(solve(vec![1, 0, 0, 1], vec![(1, 0), (1, 1)]), [1, 1, 0, 1]);
}
