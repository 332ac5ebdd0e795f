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
use proconio::{input, source::once::OnceSource, source::Readable, source::Source};
use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::{fmt::Display, ops::RangeInclusive, panic, process};

fn main() {
    let mut source = open_input();
    input! {
        from &mut source,
        n: Count<'N'>, min_income: [u32; n], needs_degree: [u32; n], admits_children: [u32; n],
        q: Count<'Q'>, income: [u32; q], has_degree: [u32; q], parents: [u32; q],
    }
    let warning = close_input(source);
    check("b", &needs_degree, 0..=1);
    check("c", &admits_children, 0..=1);
    check("y", &has_degree, 0..=1);
    check("z", &parents, 0..=n);
    let chosen = solve([min_income, needs_degree, admits_children], [income, has_degree, parents]);
    print(&chosen, warning);
}

/// The country that each classmate chooses, counting from 1, or 0 for none.
pub fn solve(countries: [Vec<u32>; 3], classmates: [Vec<u32>; 3]) -> Vec<u32> {
    let [min_income, needs_degree, admits_children] = countries;
    let [income, has_degree, parents] = classmates;
    let staircases = [0, 1].map(|has_degree| staircase(&min_income, &needs_degree, has_degree));
    let first_affordable = |(income, &has_degree): (u32, &u32)| {
        let (asked, _) = &staircases[has_degree as usize];
        asked.partition_point(|&asked| asked > income) as u32
    };
    // In a loop of their own, the searches overlap in the processor.
    let steps = izip!(income, &has_degree).map(first_affordable).collect_vec();
    let choice = |(step, has_degree, parents): (u32, u32, u32)| {
        let (_, countries) = &staircases[has_degree as usize];
        match countries.get(step as usize).copied() {
            Some(on_merit) if on_merit < parents => on_merit,
            _ if parents > 0 && admits_children[parents as usize - 1] == 1 => parents,
            on_merit => on_merit.unwrap_or(0),
        }
    };
    izip!(steps, has_degree, parents).map(choice).collect()
}

/// The incomes and the numbers of the open countries that ask less than every earlier open one.
fn staircase(min_income: &[u32], needs_degree: &[u32], has_degree: u32) -> (Vec<u32>, Vec<u32>) {
    let (mut asked, mut countries) = (Vec::new(), Vec::new());
    for (at, &income) in min_income.iter().enumerate() {
        if asked.last().map_or(true, |&lowest| income < lowest) && needs_degree[at] <= has_degree {
            asked.push(income);
            countries.push(at as u32 + 1);
        }
    }
    (asked, countries)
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
    let classmates = [vec![0, 0, 11, 10, 9], vec![0, 1, 0, 1, 1], vec![2, 1, 0, 0, 0]];
    assert_eq!(solve([vec![10, 9], vec![1, 0], vec![0, 1]], classmates), [2, 0, 2, 1, 2]);
}
