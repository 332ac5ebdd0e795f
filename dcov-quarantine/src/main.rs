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

use itertools::Itertools;
use proconio::input;
use proconio::source::{once::OnceSource, RuntimeReadable, Source};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::{fmt::Display, ops::RangeInclusive, process, str};

fn main() {
    let mut source = OnceSource::new(BufReader::new(CheckedStdin::default()));
    input! { from &mut source, n: with count("n"), ill: with flags("a", n) }
    let mut visits = Vec::with_capacity(n as usize);
    for employee in 0..n {
        input! { from &mut source, k: with count(format_args!("k[{}]", employee + 1)) }
        for at in 0..k {
            let name = move || format!("meeting[{}][{}]", employee + 1, at + 1);
            input! { from &mut source, meeting: with Number(name, 0..=u32::MAX) }
            visits.push(Visit { meeting, employee });
        }
    }
    let warning = left_over(&mut source);
    print(solve(ill, visits).into_iter().map(u32::from).collect(), warning);
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub meeting: u32,
    pub employee: u32,
}

/// Who is ill at the end of the day. Employees count from 0.
pub fn solve(mut ill: Vec<bool>, mut visits: Vec<Visit>) -> Vec<bool> {
    visits.sort_unstable_by_key(|visit| visit.meeting);
    let mut to_come = &visits[..];
    while let Some(first) = to_come.first() {
        let size = to_come.iter().take_while(|visit| visit.meeting == first.meeting).count();
        let (present, later) = to_come.split_at(size);
        let spreads = present.iter().fold(false, |any, visit| any | ill[visit.employee as usize]);
        for visit in present {
            ill[visit.employee as usize] |= spreads;
        }
        to_come = later;
    }
    ill
}

// Input and output, the same in all three solutions. The ranges are wider than the statement's,
// because judges' tests sometimes overstep it.

fn count(name: impl Display) -> Number<impl Fn() -> String> {
    Number(move || name.to_string(), 0..=2_000_000)
}

#[allow(dead_code)]
fn numbers(name: &str, len: u32, range: RangeInclusive<u32>) -> List<'_, impl Fn(u32) -> u32> {
    List(name, len, range, |number| number)
}

#[allow(dead_code)]
fn flags(name: &str, len: u32) -> List<'_, impl Fn(u32) -> bool> {
    List(name, len, 0..=1, |flag| flag == 1)
}

/// Editors add byte-order marks and Ctrl-Z unasked.
const MARKS: [char; 2] = ['\u{feff}', '\x1a'];

struct Number<Name>(Name, RangeInclusive<u32>);

impl<Name: Fn() -> String> RuntimeReadable for Number<Name> {
    type Output = u32;
    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> u32 {
        let (name, (low, high)) = (self.0, self.1.into_inner());
        let allowed = |number: &u32| low <= *number && *number <= high;
        let mut token = source.next_token();
        if let Some(number) = token.and_then(|token| token.parse().ok()).filter(allowed) {
            return number;
        }
        while token.is_some_and(|token| token.trim_matches(MARKS).is_empty()) {
            token = source.next_token();
        }
        let found = token.and_then(|token| describe(token.trim_matches(MARKS)));
        if let Some(number) = found.as_ref().and_then(|found| found.parse().ok()).filter(allowed) {
            return number;
        }
        left_over(source); // A wrong encoding further on would matter more.
        let found = found.unwrap_or("missing (the input ends early)".into());
        refuse(format!("{} is {found}, expected {low}..={high}", name()))
    }
}

struct List<'a, Convert>(&'a str, u32, RangeInclusive<u32>, Convert);

impl<T: Clone, Convert: Fn(u32) -> T> RuntimeReadable for List<'_, Convert> {
    type Output = Vec<T>;
    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Vec<T> {
        let List(name, len, range, convert) = self;
        let mut list = vec![convert(0); len as usize];
        for (at, item) in list.iter_mut().enumerate() {
            let name = move || format!("{name}[{}]", at + 1);
            *item = convert(Number(name, range.clone()).read(source));
        }
        list
    }
}

/// A token as a number, or else its start in quotes. Marks alone are no token.
fn describe(word: &str) -> Option<String> {
    let dots = if word.chars().nth(20).is_some() { "..." } else { "" };
    let quoted = || format!("{:?}", format!("{word:.20}{dots}"));
    (!word.is_empty()).then(|| word.parse().map_or_else(|_| quoted(), |n: u32| n.to_string()))
}

#[inline(always)]
fn left_over<R: BufRead>(source: &mut impl Source<R>) -> Option<String> {
    let mut first = None;
    while let Some(token) = source.next_token() {
        first = first.or_else(|| describe(token.trim_matches(MARKS)));
    }
    Some(format!("ignored the tokens left over after the input, starting with {}", first?))
}

/// Standard input, refused before it can make proconio panic or run out of memory.
#[derive(Default)]
struct CheckedStdin {
    size: usize,
    unchecked: Vec<u8>,
}

impl Read for CheckedStdin {
    fn read(&mut self, block: &mut [u8]) -> io::Result<usize> {
        let len = io::stdin().read(block).unwrap_or_else(|why| refuse(format!("input: {why}")));
        self.size += len;
        let limit = 128 << 20; // There it looks a byte ahead, before proconio doubles its buffer.
        if self.size > limit || self.size == limit && io::stdin().read_exact(&mut [0]).is_ok() {
            refuse("the input is larger than 128 MB");
        }
        let high_bits = block[..len].iter().fold(0, |all, byte| all | byte | byte.wrapping_sub(1));
        if high_bits < 0x80 && self.unchecked.is_empty() {
            return Ok(len); // ASCII with no zero byte.
        }
        self.unchecked.extend(&block[..len]);
        let is_text = !self.unchecked.contains(&0); // UTF-16 has zero bytes.
        let checked = match str::from_utf8(&self.unchecked) {
            Ok(text) if is_text => text.len(),
            Err(cut) if is_text && cut.error_len().is_none() && len > 0 => cut.valid_up_to(),
            _ => refuse("the input is UTF-16 or other non-UTF-8 data; save the file as UTF-8"),
        };
        self.unchecked.drain(..checked);
        Ok(len)
    }
}

fn print(answer: Vec<u32>, warning: Option<String>) {
    let line = answer.into_iter().format(" ").to_string() + "\n";
    match io::stdout().write_all(line.as_bytes()) {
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
    let visits = vec![Visit { meeting: 1, employee: 0 }, Visit { meeting: 1, employee: 1 }];
    assert_eq!(solve(vec![true, false, false, true], visits), [true, true, false, true]);
}
