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
use proconio::{input, source::once::OnceSource, source::Readable, source::Source};
use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::{fmt::Display, mem, ops::RangeInclusive, panic, process};

fn main() {
    let mut source = open_input();
    input! { from &mut source, n: Count<'n'>, p: [u32; n], seated: [u32; n] }
    let warning = close_input(source);
    check("p", &p, 1..=n);
    check("a", &seated, 1..=u32::MAX);
    let moves = p.into_iter().map(|desk| desk - 1).collect_vec();
    let (lessons, doubt) = checked_lessons(&moves, &seated).unwrap_or_else(|why| refuse(why));
    let first_seating = solve(&moves, &seated, lessons).unwrap_or_else(|why| refuse(why));
    print(&first_seating, warning.or(doubt));
}

/// How many lessons have passed, and how many pupils enter after each. Desks count from 0.
fn lessons_and_entrances(moves: &[u32], seated: &[u32]) -> Option<(u32, u32)> {
    let mut is_entrance = vec![true; moves.len()];
    moves.iter().for_each(|&to| is_entrance[to as usize] = false);
    let entrances = is_entrance.into_iter().map(u32::from).sum();
    let newcomers = seated.iter().copied().max()?.saturating_sub(seated.len() as u32);
    Some((newcomers.checked_div(entrances)?, entrances))
}

/// Each group's first desk gets its survivor, and each later one the lowest spare pupil above.
pub fn solve(moves: &[u32], seated: &[u32], lessons: u32) -> Result<Vec<u32>, String> {
    let n = seated.len() as u32;
    let survivor_at = |desk: u32| seated[desk as usize];
    let survivors = destinations(moves, lessons).into_iter().map(survivor_at).collect_vec();
    // A "next free" union-find: a spare pupil points at themselves, any other at a higher one.
    let mut next_spare = (0..n + 2).collect_vec();
    survivors.iter().for_each(|&survivor| next_spare[survivor as usize] = survivor + 1);
    let mut has_desk = vec![false; next_spare.len()];
    let first_pupil = |survivor: u32| {
        if !mem::replace(&mut has_desk[survivor as usize], true) {
            return Ok(survivor);
        }
        let spare = find(&mut next_spare, survivor);
        if spare > n {
            return Err(format!("too few higher pupils are left for {survivor} to oust"));
        }
        next_spare[spare as usize] += 1;
        Ok(spare)
    };
    survivors.into_iter().map(first_pupil).collect()
}

/// The lowest spare pupil from `pupil` on. Halves the path as it goes.
fn find(next_spare: &mut [u32], mut pupil: u32) -> u32 {
    while next_spare[pupil as usize] != pupil {
        next_spare[pupil as usize] = next_spare[next_spare[pupil as usize] as usize];
        pupil = next_spare[pupil as usize];
    }
    pupil
}

/// Where each desk leads in `lessons` moves. Each binary digit doubles the moves, and a 1 adds one.
fn destinations(moves: &[u32], lessons: u32) -> Vec<u32> {
    let Some(digits) = lessons.checked_ilog2() else { return (0..moves.len() as u32).collect() };
    let (mut so_far, mut doubled) = (moves.to_vec(), vec![0; moves.len()]);
    for digit in (0..digits).rev() {
        izip!(&mut doubled, &so_far).for_each(|(to, &desk)| *to = so_far[desk as usize]);
        mem::swap(&mut so_far, &mut doubled);
        if (lessons >> digit) & 1 == 1 {
            so_far.iter_mut().for_each(|desk| *desk = moves[*desk as usize]);
        }
    }
    so_far
}

// Seatings that the statement rules out. An impossible one is refused. One whose newcomers are
// merely misnumbered is answered, with a doubt.

pub fn checked_lessons(moves: &[u32], seated: &[u32]) -> Result<(u32, Option<String>), String> {
    if matches!(seated, [] | [1]) {
        return Ok((0, None));
    }
    let (lessons, entrances) = lessons_and_entrances(moves, seated)
        .ok_or("p is a permutation, expected at least two equal numbers")?;
    let (n, mut seen) = (seated.len(), vec![false; seated.len() + 1]);
    let mut is_twice = |pupil: usize| pupil <= n && mem::replace(&mut seen[pupil], true);
    if let Some(desk) = seated.iter().position(|&pupil| is_twice(pupil as usize)) {
        return Err(seat(desk, seated) + ", but that pupil has another desk too");
    }
    let rank = |&pupil: &u32| pupil.saturating_sub(n as u32);
    if seated.iter().map(rank).eq(ranks_due(moves, seated, entrances, lessons)) {
        return Ok((lessons, None));
    }
    let (lessons, newcomers) = lessons_by_advance(moves, seated)?;
    let due = ranks_due(moves, seated, entrances, lessons);
    let doubt = newcomers.into_iter().find(|&desk| due[desk] != rank(&seated[desk])).map(|desk| {
        let due = n as u64 + u64::from(due[desk]);
        format!("{}, expected newcomer {due}; answered anyway", seat(desk, seated))
    });
    Ok((lessons, doubt))
}

/// Which newcomer should sit at each desk, counting from 1, or 0 for none. The last intake holds
/// the entrances, and any other desk is one intake older than the lowest pupil about to move to it.
fn ranks_due(moves: &[u32], seated: &[u32], entrances: u32, lessons: u32) -> Vec<u32> {
    let (n, mut due) = (moves.len() as u32, vec![u32::MAX; moves.len()]);
    for (&to, &pupil) in izip!(moves, seated) {
        due[to as usize] = due[to as usize].min(pupil.saturating_sub(n + entrances));
    }
    let mut entering = lessons * entrances;
    for due in due.iter_mut().rev().filter(|due| **due == u32::MAX) {
        (*due, entering) = (entering, entering.saturating_sub(1));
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
    let (moves, seated) = ([4, 4, 2, 2, 0], [1, 8, 2, 9, 4]);
    assert_eq!(lessons_and_entrances(&moves, &seated), Some((2, 2)));
    assert_eq!(solve(&moves, &seated, 2), Ok(vec![1, 3, 2, 5, 4]));
}
