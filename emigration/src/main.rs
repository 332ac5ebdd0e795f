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

use itertools::{izip, Itertools};
use proconio::input;
use proconio::source::{once::OnceSource, RuntimeReadable, Source};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::{fmt::Display, ops::RangeInclusive, process, str};

fn main() {
    let mut source = OnceSource::new(BufReader::new(CheckedStdin::default()));
    input! {
        from &mut source,
        n: with count("N"),
        min_income: with numbers("a", n, 0..=u32::MAX),
        needs_degree: with flags("b", n),
        admits_children: with flags("c", n),
        q: with count("Q"),
        income: with numbers("x", q, 0..=u32::MAX),
        has_degree: with flags("y", q),
        parents: with numbers("z", q, 0..=n),
    }
    let warning = left_over(&mut source);
    let countries = Countries { min_income, needs_degree, admits_children };
    print(solve(countries, Classmates { income, has_degree, parents }), warning);
}

pub struct Countries {
    pub min_income: Vec<u32>,
    pub needs_degree: Vec<bool>,
    pub admits_children: Vec<bool>,
}

pub struct Classmates {
    pub income: Vec<u32>,
    pub has_degree: Vec<bool>,
    pub parents: Vec<u32>,
}

struct Step {
    min_income: u32,
    country: u32,
}

const NOWHERE: u32 = 0;

/// The country that each classmate chooses. Countries count from 1.
pub fn solve(countries: Countries, classmates: Classmates) -> Vec<u32> {
    let Countries { min_income, needs_degree, admits_children } = countries;
    let staircases = staircases(min_income, needs_degree);
    let on_merit = first_affordable(staircases, &classmates.income, &classmates.has_degree);
    let choice = |(on_merit, parents): (u32, u32)| {
        let is_lower = parents != NOWHERE && (on_merit == NOWHERE || parents < on_merit);
        if is_lower && admits_children[parents as usize - 1] {
            parents
        } else {
            on_merit
        }
    };
    izip!(on_merit, classmates.parents).map(choice).collect()
}

/// The countries that ask less than every earlier one, among those open without and with a degree.
fn staircases(min_income: Vec<u32>, needs_degree: Vec<bool>) -> [Vec<Step>; 2] {
    [false, true].map(|has_degree| {
        let (mut steps, mut lowest) = (Vec::with_capacity(min_income.len()), u64::MAX);
        for (at, (&min_income, &needs_degree)) in izip!(&min_income, &needs_degree).enumerate() {
            if u64::from(min_income) < lowest && (has_degree || !needs_degree) {
                lowest = u64::from(min_income);
                steps.push(Step { min_income, country: at as u32 + 1 });
            }
        }
        steps
    })
}

/// For each classmate, the country of the first affordable step on their staircase, or `NOWHERE`.
///
/// That is one `partition_point` each. Here 256 such searches take turns, a halving each, so that
/// they wait for memory together and not one after another.
fn first_affordable(stairs: [Vec<Step>; 2], income: &[u32], has_degree: &[bool]) -> Vec<u32> {
    // What both staircases ask, in one list, each padded to `height` with steps that ask nothing.
    let height = stairs[0].len().max(stairs[1].len()) + 1;
    let mut asked = vec![0; 2 * height];
    for (asked, steps) in izip!(asked.chunks_mut(height), &stairs) {
        izip!(asked, steps).for_each(|(asked, step)| *asked = step.min_income);
    }

    let mut countries = Vec::with_capacity(income.len());
    for (income, has_degree) in izip!(income.chunks(256), has_degree.chunks(256)) {
        // A classmate's step is always in `first..first + len`.
        let mut first = has_degree.iter().map(|&has| usize::from(has) * height).collect_vec();
        let mut len = height;
        while len > 1 {
            let half = len / 2;
            for (first, &income) in izip!(&mut first, income) {
                let surplus = i64::from(income) - i64::from(asked[*first + half - 1]);
                // Skips the half if the income falls short. An `if` would often be mispredicted.
                *first += half & (surplus >> 32) as usize;
            }
            len -= half;
        }
        countries.extend(izip!(first, has_degree).map(|(first, &has)| {
            let step = stairs[usize::from(has)].get(first - usize::from(has) * height);
            step.map_or(NOWHERE, |step| step.country)
        }));
    }
    countries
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
    let countries = Countries {
        min_income: vec![10, 9],
        needs_degree: vec![true, false],
        admits_children: vec![false, true],
    };
    let classmates = Classmates {
        income: vec![0, 0, 11, 10, 9],
        has_degree: vec![false, true, false, true, true],
        parents: vec![2, 1, 0, 0, 0],
    };
    assert_eq!(solve(countries, classmates), [2, 0, 2, 1, 2]);
}
