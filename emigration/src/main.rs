//! **Emigration** (Yandex Contest 44525, problem D). A country admits anyone who earns its minimum
//! income and, if it asks for one, has a degree. Some also admit their citizens' children on no
//! conditions. For each classmate, find the lowest-numbered country that admits them, or 0.
//!
//! **Idea.** Keep the countries whose degree rule a classmate meets. One that asks no less than an
//! earlier one is never chosen on merit: whoever can afford it can afford the earlier one. The
//! rest form a staircase of falling incomes, so a binary search finds the first affordable step.
//! Two staircases serve everyone, one for graduates and one for the others. The only other way in
//! is the parents' country, and the lower number of the two wins.
//!
//! **Cost.** O(N + Q log N) time, O(N + Q) memory.

use itertools::Itertools;
use proconio::input;
use proconio::source::{once::OnceSource, RuntimeReadable, Source};
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};
use std::{fmt::Display, ops::RangeInclusive, process, str};

fn main() {
    let mut source = OnceSource::new(BufReader::new(CheckedStdin::default()));
    input! {
        from &mut source,
        n: with Number("N", [], COUNT),
        min_income: with List("a", n, 0..=u32::MAX, |income| income),
        needs_degree: with List("b", n, 0..=1, |flag| flag == 1),
        admits_children: with List("c", n, 0..=1, |flag| flag == 1),
        q: with Number("Q", [], COUNT),
        income: with List("x", q, 0..=u32::MAX, |income| income),
        has_degree: with List("y", q, 0..=1, |flag| flag == 1),
        parents: with List("z", q, 0..=n, |country| country),
    }
    let warning = left_over(source);
    let countries = Countries { min_income, needs_degree, admits_children };
    print(solve(&countries, &income, &has_degree, parents), warning);
}

pub struct Countries {
    pub min_income: Vec<u32>,
    pub needs_degree: Vec<bool>,
    pub admits_children: Vec<bool>,
}

#[derive(Clone, Copy)]
struct Step {
    min_income: u32,
    country: u32,
}

/// Ends every staircase, so that a search always finds a step.
const NOWHERE: Step = Step { min_income: 0, country: 0 };

/// How many classmates search side by side.
const BATCH: usize = 256;

/// Turns each classmate's parents' country into the country that they choose.
pub fn solve(all: &Countries, income: &[u32], has_degree: &[bool], parents: Vec<u32>) -> Vec<u32> {
    // Both staircases in one list, padded to the same length.
    let (mut steps, without_degree) = (staircase(all, true), staircase(all, false));
    let len = steps.len().max(without_degree.len()) + 1;
    steps.resize(len, NOWHERE);
    steps.extend(without_degree);
    steps.resize(2 * len, NOWHERE);

    let mut chosen = parents;
    let batches = income.chunks(BATCH).zip(has_degree.chunks(BATCH));
    for (chosen, (income, has_degree)) in chosen.chunks_mut(BATCH).zip(batches) {
        for (country, on_merit) in chosen.iter_mut().zip(on_merit(&steps, income, has_degree)) {
            let is_lower = *country != 0 && (on_merit == 0 || *country < on_merit);
            if !(is_lower && all.admits_children[*country as usize - 1]) {
                *country = on_merit;
            }
        }
    }
    chosen
}

/// The countries that ask less than every earlier one, among those open with or without a degree.
fn staircase(all: &Countries, has_degree: bool) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut lowest = u64::MAX;
    let terms = all.min_income.iter().zip(&all.needs_degree);
    for (country, (&min_income, &needs_degree)) in (1..).zip(terms) {
        if u64::from(min_income) < lowest && (has_degree || !needs_degree) {
            lowest = u64::from(min_income);
            steps.push(Step { min_income, country });
        }
    }
    steps
}

/// The first affordable country for each classmate of a batch. Their binary searches take turns,
/// a halving each, so that all wait for memory at once rather than one after another.
fn on_merit(steps: &[Step], income: &[u32], has_degree: &[bool]) -> Vec<u32> {
    // A classmate's step is always in `first..first + len`.
    let mut len = steps.len() / 2;
    let mut first: Vec<usize> = has_degree.iter().map(|&has| if has { 0 } else { len }).collect();
    while len > 1 {
        let half = len / 2;
        for (first, &income) in first.iter_mut().zip(income) {
            let surplus = i64::from(income) - i64::from(steps[*first + half - 1].min_income);
            // Skips the half if the income falls short. An `if` would often be mispredicted.
            *first += half & (surplus >> 32) as usize;
        }
        len -= half;
    }
    first.iter().map(|&step| steps[step].country).collect()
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
