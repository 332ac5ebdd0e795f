//! **Madoka and the Sixth-graders** (Codeforces 1647E). After each lesson the pupil at desk i moves
//! to desk p(i). Where pupils collide the lowest number stays, and newcomers n+1, n+2, ... fill the
//! empty desks in order. Given the last seating, find the lexicographically smallest first one.
//!
//! **Idea.** After each lesson one newcomer sits down at each *entrance*, a desk that nobody moves
//! to, so the newest pupil tells how many lessons have passed. Desks that lead to the same desk in
//! that many moves form a group. A newcomer never ousts an original pupil, so the *survivor* now
//! sitting there is the group's lowest pupil. Nothing else constrains the first seating. Going desk
//! by desk, give a group's first desk its survivor, the least it can have, and each later desk the
//! lowest *spare* pupil above that survivor. This never hurts: any desk that could use the lower of
//! two spare pupils can use the higher.
//!
//! **Cost.** O(n log(n + lessons)) time, O(n) memory.

use itertools::{izip, Itertools};
use proconio::input;
use proconio::source::{once::OnceSource, RuntimeReadable, Source};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::{fmt::Display, mem, ops::RangeInclusive, process, str};

fn main() {
    let mut source = OnceSource::new(BufReader::new(CheckedStdin::default()));
    input! {
        from &mut source,
        n: with count("n"),
        p: with numbers("p", n, 1..=n),
        seated: with numbers("a", n, 1..=u32::MAX),
    }
    let warning = left_over(&mut source);
    let moves = p.into_iter().map(|desk| desk - 1).collect_vec();
    let (first_seating, doubt) = check_and_solve(&moves, &seated).unwrap_or_else(|why| refuse(why));
    print(first_seating, warning.or(doubt));
}

/// The first seating, unless the spare pupils run out. Desks count from 0, pupils from 1.
pub fn solve(moves: &[u32], seated: &[u32]) -> Result<Vec<u32>, String> {
    let lessons = (newest(seated) - seated.len() as u32) / entrances(moves);
    seating_before(lessons, moves, seated)
}

/// Each group's first desk gets its survivor, and each later one the lowest spare pupil above.
fn seating_before(lessons: u32, moves: &[u32], seated: &[u32]) -> Result<Vec<u32>, String> {
    let survivors = destinations(moves, lessons).into_iter().map(|desk| seated[desk as usize]);
    let (mut spare, mut has_desk) = (Spare::new(seated), vec![false; seated.len() + 1]);
    let first_pupil = |survivor: u32| {
        if !mem::replace(&mut has_desk[survivor as usize], true) {
            return Ok(survivor);
        }
        let none_left = move || format!("too few higher pupils are left for {survivor} to oust");
        spare.take_above(survivor).ok_or_else(none_left)
    };
    survivors.map(first_pupil).collect()
}

fn newest(seated: &[u32]) -> u32 {
    seated.iter().copied().max().unwrap_or(0)
}

fn entrances(moves: &[u32]) -> u32 {
    let mut is_entrance = vec![true; moves.len()];
    moves.iter().for_each(|&to| is_entrance[to as usize] = false);
    is_entrance.into_iter().map(u32::from).sum()
}

/// Where each desk leads in `lessons` moves. Each binary digit doubles the moves made so far, and
/// a 1 adds one more.
fn destinations(moves: &[u32], lessons: u32) -> Vec<u32> {
    let Some(digits) = lessons.checked_ilog2() else { return (0..moves.len() as u32).collect() };
    let (mut so_far, mut doubled) = (moves.to_vec(), Vec::new());
    for digit in (0..digits).rev() {
        doubled.clear();
        doubled.extend(so_far.iter().map(|&desk| so_far[desk as usize]));
        mem::swap(&mut so_far, &mut doubled);
        if (lessons >> digit) & 1 == 1 {
            so_far.iter_mut().for_each(|desk| *desk = moves[*desk as usize]);
        }
    }
    so_far
}

/// The original pupils who have no desk yet: a "next free" union-find over words of 64 pupils.
struct Spare {
    words: Vec<u64>,
    /// For each word, a later one with only empty words in between.
    skip: Vec<usize>,
}

impl Spare {
    fn new(seated: &[u32]) -> Self {
        let n = seated.len();
        let mut words = vec![u64::MAX; n / 64 + 1];
        words[n / 64] >>= 63 - n % 64;
        // Newcomers strike out pupil 0, who does not exist.
        for pupil in seated.iter().map(|&pupil| pupil as usize * usize::from(pupil as usize <= n)) {
            words[pupil / 64] &= !(1 << (pupil % 64));
        }
        Spare { words, skip: (1..n / 64 + 2).collect() }
    }

    /// Removes and returns the lowest spare pupil above `survivor`.
    #[inline(always)]
    fn take_above(&mut self, survivor: u32) -> Option<u32> {
        let mut word = survivor as usize / 64;
        let mut bits = self.words[word] & (u64::MAX << (survivor % 64));
        while bits == 0 {
            let next = self.skip[word];
            bits = *self.words.get(next)?;
            if bits == 0 {
                self.skip[word] = self.skip[next];
            }
            word = next;
        }
        self.words[word] ^= bits & bits.wrapping_neg();
        Some(word as u32 * 64 + bits.trailing_zeros())
    }
}

// Seatings that the statement rules out. An impossible one is refused. One whose newcomers are
// merely misnumbered is answered, with a doubt.

type Doubt = Option<String>;

pub fn check_and_solve(moves: &[u32], seated: &[u32]) -> Result<(Vec<u32>, Doubt), String> {
    let (n, entrances) = (seated.len(), entrances(moves));
    if matches!(seated, [] | [1]) {
        return Ok((seated.to_vec(), None));
    } else if entrances == 0 {
        return Err("p is a permutation, expected at least two equal numbers".into());
    }
    let mut seen = vec![false; n + 2]; // Newcomers share the last slot, which stays false.
    let mut is_twice = |pupil: usize| mem::replace(&mut seen[pupil.min(n + 1)], pupil <= n);
    if let Some(desk) = seated.iter().position(|&pupil| is_twice(pupil as usize)) {
        return Err(seat(desk, seated) + ", but that pupil has another desk too");
    }
    let rank = |pupil: u32| pupil.saturating_sub(n as u32);
    let due = ranks_due(moves, seated, entrances, rank(newest(seated)) / entrances);
    if izip!(due, seated).fold(true, |all, (due, &pupil)| all & (due == rank(pupil))) {
        return Ok((solve(moves, seated)?, None));
    }
    let (lessons, newcomers) = lessons_by_advance(moves, seated)?;
    let due = ranks_due(moves, seated, entrances, lessons);
    let doubt = newcomers.into_iter().find(|&desk| due[desk] != rank(seated[desk])).map(|desk| {
        let due = n as u64 + u64::from(due[desk]);
        format!("{}, expected newcomer {due}; answered anyway", seat(desk, seated))
    });
    Ok((seating_before(lessons, moves, seated)?, doubt))
}

/// Which newcomer should sit at each desk, counting from 1, or 0 for none. The last intake holds
/// the entrances, and any other desk is one intake older than the lowest pupil about to move to it.
fn ranks_due(moves: &[u32], seated: &[u32], entrances: u32, lessons: u32) -> Vec<u32> {
    let (n, mut due) = (moves.len() as u32, vec![u32::MAX; moves.len()]);
    for (&to, &pupil) in izip!(moves, seated) {
        due[to as usize] = due[to as usize].min(pupil.saturating_sub(n + entrances));
    }
    let mut entering = lessons * entrances;
    for due in due.iter_mut().rev() {
        let is_entrance = u32::from(*due == u32::MAX);
        *due = [*due, entering][is_entrance as usize];
        entering = entering.saturating_sub(is_entrance);
    }
    due
}

/// Newcomers advance a desk a lesson, so how far they have come tells the lessons. Once they hold
/// all but the cycles, only their numbers can. Also returns their desks, entrances first.
fn lessons_by_advance(moves: &[u32], seated: &[u32]) -> Result<(u32, Vec<usize>), String> {
    let (n, mut feeders) = (seated.len(), vec![0; seated.len()]);
    moves.iter().for_each(|&to| feeders[to as usize] += 1);
    let is_new = |desk: &usize| seated[*desk] as usize > n;
    let entrances = (0..n).filter(|&desk| feeders[desk] == 0).collect_vec();
    let (mut front, mut reached, mut advance) = (entrances.clone(), Vec::new(), 0);
    while !front.is_empty() && front.iter().all(is_new) {
        advance += 1;
        reached.extend(&front);
        front.retain_mut(|desk| {
            *desk = moves[*desk] as usize;
            feeders[*desk] -= 1;
            feeders[*desk] == 0
        });
    }
    let ahead = (0..n).filter(|&desk| feeders[desk] > 0);
    if let Some(desk) = ahead.clone().chain(front.clone()).find(is_new) {
        return Err(seat(desk, seated) + ", but the original pupils' seats allow no newcomer there");
    } else if !front.is_empty() {
        return Ok((advance, reached));
    }
    let intake = |desk: usize| (seated[desk] - n as u32).div_ceil(entrances.len() as u32);
    let last = intake(entrances[0]).max(advance);
    match entrances.iter().find(|&&desk| intake(desk) != last) {
        None => Ok((last, reached)),
        Some(_) if ahead.clone().all(|desk| moves[desk] as usize == desk) => Ok((advance, reached)),
        Some(&desk) => Err(seat(desk, seated) + ", so the newcomers disagree on the lessons"),
    }
}

fn seat(desk: usize, seated: &[u32]) -> String {
    format!("a[{}] is {}", desk + 1, seated[desk])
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
    assert_eq!(solve(&[4, 4, 2, 2, 0], &[1, 8, 2, 9, 4]), Ok(vec![1, 3, 2, 5, 4]));
}
