//! **D-CoV-3999** (CodeRun 282). Some employees are ill in the morning, and each lists the numbers
//! of the meetings they attend. Meetings are held in order of number, and one ill attendee infects
//! everyone present. Find who is ill at the end of the day.
//!
//! **Idea.** Replay the day. Sorting all visits by meeting number puts the meetings in time order
//! and brings each one's attendees together. When a meeting's turn comes, exactly the earlier ones
//! have been played, so we know who walks in ill. Connected components would be wrong: an
//! infection cannot travel back to a meeting that is already over.
//!
//! **Cost.** O(n + K) time and memory for K visits, with a radix sort.

use itertools::Itertools;
use proconio::input;
use proconio::source::{once::OnceSource, RuntimeReadable, Source};
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};
use std::{fmt::Display, ops::RangeInclusive, process, str};

fn main() {
    let mut source = OnceSource::new(BufReader::new(CheckedStdin::default()));
    input! {
        from &mut source,
        n: with Number("n", [], COUNT),
        ill: with List("a", n, 0..=1, |flag| flag == 1),
    }
    let mut visits = Vec::new();
    for employee in 0..n {
        input! { from &mut source, k: with Number("k", [employee], COUNT) }
        for at in 0..k {
            input! {
                from &mut source,
                meeting: with Number("meeting", [employee, at], 0..=u32::MAX),
            }
            visits.push(Visit { meeting, employee });
        }
    }
    let warning = left_over(source);
    print(solve(ill, visits).into_iter().map(u32::from), warning);
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub meeting: u32,
    pub employee: u32,
}

/// Turns who is ill in the morning into who is ill in the evening.
pub fn solve(mut ill: Vec<bool>, visits: Vec<Visit>) -> Vec<bool> {
    let mut to_come = &in_time_order(visits)[..];
    while let Some(first) = to_come.first() {
        let size = to_come.iter().take_while(|visit| visit.meeting == first.meeting).count();
        let (present, later) = to_come.split_at(size);
        let spreads = present.iter().fold(false, |any, visit| any | ill[visit.employee as usize]);
        present.iter().for_each(|visit| ill[visit.employee as usize] |= spreads);
        to_come = later;
    }
    ill
}

/// Sorts by meeting number, one 11-bit digit at a time from the lowest. Each pass keeps visits
/// with equal digits in the order that the earlier passes gave them.
fn in_time_order(mut visits: Vec<Visit>) -> Vec<Visit> {
    const BASE: usize = 1 << 11;
    let mut sorted = visits.clone();
    for shift in [0, 11, 22] {
        let digit = |visit: &Visit| (visit.meeting >> shift) as usize % BASE;
        let mut slot = [0; BASE];
        visits.iter().for_each(|visit| slot[digit(visit)] += 1);
        let mut smaller = 0;
        for count in &mut slot {
            (*count, smaller) = (smaller, smaller + *count);
        }
        for visit in &visits {
            sorted[slot[digit(visit)]] = *visit;
            slot[digit(visit)] += 1;
        }
        (visits, sorted) = (sorted, visits);
    }
    visits
}

// Input and output, the same in all three solutions. The ranges are wider than the statement's,
// because judges' tests sometimes overstep it.

const COUNT: RangeInclusive<u32> = 0..=2_000_000;

/// Reads one number, given its name, its indices and its range.
struct Number<const N: usize>(&'static str, [u32; N], RangeInclusive<u32>);

impl<const N: usize> RuntimeReadable for Number<N> {
    type Output = u32;
    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> u32 {
        let Number(name, indices, range) = self;
        let (low, high) = range.into_inner();
        match next_number(source) {
            Some(Ok(number)) if low <= number && number <= high => number,
            token => {
                let field = name.to_owned() + &indices.map(|at| format!("[{}]", at + 1)).concat();
                refuse(format!("{field} is {}, expected {:?}", describe(token, source), low..=high))
            }
        }
    }
}

/// Reads a list, given its name, its length, the range of its numbers and what each one becomes.
struct List<F>(&'static str, u32, RangeInclusive<u32>, F);

impl<T, F: Fn(u32) -> T> RuntimeReadable for List<F> {
    type Output = Vec<T>;
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Vec<T> {
        let List(name, len, range, convert) = self;
        (0..len).map(move |at| convert(Number(name, [at], range.clone()).read(source))).collect()
    }
}

/// The next token as a number, or else its start. Editors add byte-order marks and Ctrl-Z unasked.
#[inline(always)]
fn next_number<R: BufRead>(source: &mut impl Source<R>) -> Option<Result<u32, String>> {
    loop {
        let token = source.next_token()?.trim_matches(['\u{feff}', '\x1a']);
        if !token.is_empty() {
            return Some(token.parse().map_err(move |_| format!("{token:.21}")));
        }
    }
}

/// Puts an unwanted token in words. It reads on first, as a wrong encoding would matter more.
fn describe<R: BufRead>(token: Option<Result<u32, String>>, rest: &mut impl Source<R>) -> String {
    while rest.next_token().is_some() {}
    match token {
        Some(Ok(number)) => number.to_string(),
        Some(Err(text)) if text.chars().count() > 20 => format!("{:?}", format!("{text:.20}...")),
        Some(Err(text)) => format!("{text:?}"),
        None => "missing (the input ends early)".into(),
    }
}

fn left_over<R: BufRead>(mut source: impl Source<R>) -> Option<String> {
    let first = describe(Some(next_number(&mut source)?), &mut source);
    Some(format!("ignored the tokens left over after the input, starting with {first}"))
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
        if self.size == 128 << 20 {
            // Looks past the limit now, before proconio doubles its buffer.
            self.size += io::stdin().read(&mut [0]).unwrap_or(0);
        }
        self.unchecked.extend(&block[..len]);
        let is_text = block[..len].iter().copied().min() != Some(0); // UTF-16 has zero bytes.
        let checked = match str::from_utf8(&self.unchecked) {
            _ if self.size > 128 << 20 => refuse("the input is larger than 128 MB"),
            Ok(text) if is_text => text.len(),
            Err(cut) if is_text && cut.error_len().is_none() && len > 0 => cut.valid_up_to(),
            _ => refuse("the input is UTF-16 or other non-UTF-8 data; save the file as UTF-8"),
        };
        self.unchecked.drain(..checked);
        Ok(len)
    }
}

fn print(answer: impl IntoIterator<Item = u32>, warning: Option<String>) {
    let mut out = BufWriter::new(io::stdout());
    match writeln!(out, "{}", answer.into_iter().format(" ")).and_then(|()| out.flush()) {
        Err(why) if why.kind() != ErrorKind::BrokenPipe => refuse(format!("output: {why}")),
        _ => _ = warning.map(|warning| writeln!(io::stderr(), "warning: {warning}")),
    }
}

fn refuse(why: impl Display) -> ! {
    _ = writeln!(io::stderr(), "error: {why}");
    process::exit(2)
}
