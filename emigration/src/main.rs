//! **Emigration** (Yandex Contest 44525, problem D). A country admits anyone who earns its minimum
//! income and, if it asks for one, has a degree. Some also admit their citizens' children on no
//! conditions. For each classmate, find the lowest-numbered country that admits them, or 0.
//!
//! **Idea.** Keep the countries whose degree rule a classmate meets. One that asks no less than an
//! earlier one is never chosen on merit: whoever can afford it can afford the earlier one. The
//! rest form a *staircase* of falling incomes, so a binary search finds the first affordable step.
//! Two staircases serve everyone, one for graduates and one for the others. The only other way in
//! is the parents' country, and the lower number of the two wins.
//!
//! **Example.** If no country needs a degree, an income of 6 leads to country 3:
//!
//! ```text
//! country      1   2   3   4   5
//! asks         8   9   5   5   2
//! staircase    8       5       2
//! ```
//!
//! **Cost.** O(N + Q log N) time, O(N + Q) memory.
//!
//! **To submit.** The judge has no crates, so it gets this file with them appended by `make submit`.

use itertools::{izip, Itertools};
use plumbing::{check_range, close_input, open_input, print_answer, Count};
use proconio::input;

pub struct Country {
    pub min_income: u32,
    pub needs_degree: bool,
    pub admits_children: bool,
}

pub struct Classmate {
    pub income: u32,
    pub has_degree: bool,
    /// Their parents' country, counting from 1, or 0 if it is unknown.
    pub parents: u32,
}

/// The countries that ask less than every earlier one. With the incomes in a list of their own, a
/// search reads half as much memory.
#[derive(Default)]
struct Staircase {
    min_incomes: Vec<u32>,
    countries: Vec<u32>,
}

fn main() {
    let mut source = open_input();
    input! {
        from &mut source,
        n: Count<'N'>,
        a: [u32; n],
        b: [u32; n],
        c: [u32; n],
        q: Count<'Q'>,
        x: [u32; q],
        y: [u32; q],
        z: [u32; q],
    }
    check_range("b", &b, 0..=1);
    check_range("c", &c, 0..=1);
    check_range("y", &y, 0..=1);
    check_range("z", &z, 0..=n);
    close_input(source);

    let countries = izip!(a, b, c)
        .map(|(a, b, c)| Country { min_income: a, needs_degree: b == 1, admits_children: c == 1 })
        .collect_vec();
    let classmates =
        izip!(x, y, z).map(|(x, y, z)| Classmate { income: x, has_degree: y == 1, parents: z });
    print_answer(&solve(&countries, classmates));
}

/// The country that each classmate chooses, counting from 1, or 0 for none.
pub fn solve(countries: &[Country], classmates: impl Iterator<Item = Classmate>) -> Vec<u32> {
    let for_graduates = staircase(countries, true);
    let for_others = staircase(countries, false);

    let choice = |classmate: Classmate| {
        let steps = if classmate.has_degree { &for_graduates } else { &for_others };
        lower(first_affordable(steps, classmate.income), open_by_family(countries, &classmate))
    };
    classmates.map(choice).collect()
}

fn staircase(countries: &[Country], has_degree: bool) -> Staircase {
    let mut steps = Staircase::default();
    for (number, country) in (1..).zip(countries) {
        let asks_less = steps.min_incomes.last().map_or(true, |&last| country.min_income < last);
        if asks_less && (has_degree || !country.needs_degree) {
            steps.min_incomes.push(country.min_income);
            steps.countries.push(number);
        }
    }
    steps
}

fn first_affordable(steps: &Staircase, income: u32) -> Option<u32> {
    let too_dear = steps.min_incomes.partition_point(|&min_income| min_income > income);
    steps.countries.get(too_dear).copied()
}

/// The parents' country, if it is known and admits children.
fn open_by_family(countries: &[Country], classmate: &Classmate) -> Option<u32> {
    let number = classmate.parents;
    let is_open = number != 0 && countries[number as usize - 1].admits_children;
    is_open.then_some(number)
}

/// The lower of the countries that there are, or 0 if there is neither.
fn lower(on_merit: Option<u32>, by_family: Option<u32>) -> u32 {
    on_merit.into_iter().chain(by_family).min().unwrap_or(0)
}

#[test]
fn sample() {
    let countries = [
        Country { min_income: 10, needs_degree: true, admits_children: false },
        Country { min_income: 9, needs_degree: false, admits_children: true },
    ];
    let classmates = [
        Classmate { income: 0, has_degree: false, parents: 2 },
        Classmate { income: 0, has_degree: true, parents: 1 },
        Classmate { income: 11, has_degree: false, parents: 0 },
        Classmate { income: 10, has_degree: true, parents: 0 },
        Classmate { income: 9, has_degree: true, parents: 0 },
    ];
    assert_eq!(solve(&countries, classmates.into_iter()), [2, 0, 2, 1, 2]);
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
