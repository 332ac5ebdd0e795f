//! **Madoka and the Sixth-graders** (Codeforces 1647E). After each lesson the pupil at desk i moves
//! to desk p(i). Where pupils collide the lowest number stays, and newcomers n+1, n+2, ... fill the
//! empty desks in order. Given the last seating, find the lexicographically smallest first one.
//!
//! **Idea.**
//!
//! 1. *Count the lessons.* After each lesson one newcomer sits down at each *entrance*, a desk that
//!    nobody moves to. So the newest pupil tells how many lessons have passed.
//! 2. *Find each desk's destination*, where it leads in that many moves. Desks with the same
//!    destination form a group. A newcomer never ousts an original pupil, so the *survivor* now
//!    sitting there is the group's lowest pupil. Nothing else constrains the first seating.
//! 3. *Seat the survivors.* A group's first desk gets its survivor, the least that it can have.
//! 4. *Hand out the spare pupils*, those who did not survive. Each other desk in turn gets the
//!    lowest one above its survivor. This never hurts: any desk that could use the lower of two
//!    spare pupils can use the higher.
//!
//! **Example.** Desks 2 and 4 are entrances and the newest pupil is 9, so (9 - 5) / 2 = 2 lessons
//! have passed. Pupils 3 and 5 are spare.
//!
//! ```text
//! desk                1   2   3   4   5
//! p                   5   5   3   3   1
//! last seating        1   8   2   9   4
//! destination         1   1   3   3   5
//! survivors seated    1   .   2   .   4
//! first seating       1   3   2   5   4
//! ```
//!
//! **Cost.** O(n log(n + lessons)) time, O(n) memory.
//!
//! **To submit.** The judge has no crates, so it gets this file with them appended by `make submit`.

use itertools::Itertools;
use plumbing::{check_range, close_input, open_input, print_answer, Count};
use proconio::input;

fn main() {
    let mut source = open_input();
    input! {
        from &mut source,
        n: Count<'n'>,
        p: [u32; n],
        a: [u32; n],
    }
    check_range("p", &p, 1..=n);
    check_range("a", &a, 1..=u32::MAX);

    let moves = p.iter().map(|desk| desk - 1).collect_vec();
    drop(p); // Memory that is used again is quicker than fresh memory.
    let first_seating = solve(&moves, &a);
    checks::check_seating(&moves, &a, &first_seating);
    close_input(source);
    print_answer(&first_seating);
}

/// `seated` is the last seating. From here on, desks count from 0 and pupils from 1.
pub fn solve(moves: &[u32], seated: &[u32]) -> Vec<u32> {
    let lessons = count_lessons(seated, count_entrances(moves));
    let destinations = find_destinations(moves, lessons);
    let mut first_seating = seat_survivors(&destinations, seated);
    hand_out_spare_pupils(&mut first_seating, &destinations, seated);
    first_seating
}

fn count_lessons(seated: &[u32], entrances: u32) -> u32 {
    let n = seated.len() as u32;
    let newest = seated.iter().copied().fold(n, u32::max);
    (newest - n).div_ceil(entrances.max(1))
}

fn count_entrances(moves: &[u32]) -> u32 {
    let mut is_entrance = vec![true; moves.len()];
    for &to in moves {
        is_entrance[to as usize] = false;
    }
    is_entrance.into_iter().map(u32::from).sum()
}

/// Where each desk leads in `lessons` moves, by repeated squaring.
fn find_destinations(moves: &[u32], mut lessons: u32) -> Vec<u32> {
    let mut destinations = (0..moves.len() as u32).collect_vec();
    let mut jump = moves.to_vec(); // 1 move, then 2, 4, 8, ...
    while lessons > 0 {
        if lessons % 2 == 1 {
            destinations = compose(&destinations, &jump);
        }
        jump = compose(&jump, &jump);
        lessons /= 2;
    }
    destinations
}

/// Where each desk leads by `first` and then by `second`.
fn compose(first: &[u32], second: &[u32]) -> Vec<u32> {
    first.iter().map(|&desk| second[desk as usize]).collect()
}

/// Marks a desk that has no pupil yet.
const EMPTY: u32 = 0;

/// A seating with each survivor at their group's first desk, and the other desks empty.
fn seat_survivors(destinations: &[u32], seated: &[u32]) -> Vec<u32> {
    let mut seating = vec![EMPTY; seated.len()];
    let mut is_reached = vec![false; seated.len()];
    for (desk, &destination) in destinations.iter().enumerate() {
        if !is_reached[destination as usize] {
            is_reached[destination as usize] = true;
            seating[desk] = seated[destination as usize];
        }
    }
    seating
}

/// Gives each empty desk the lowest spare pupil above its survivor.
fn hand_out_spare_pupils(seating: &mut [u32], destinations: &[u32], seated: &[u32]) {
    let mut spare = SparePupils::all_up_to(seated.len() as u32);
    for &destination in destinations {
        spare.remove(seated[destination as usize]);
    }

    for (desk, &destination) in destinations.iter().enumerate() {
        if seating[desk] == EMPTY {
            let survivor = seated[destination as usize];
            let pupil = spare.lowest_from(survivor);
            spare.remove(pupil);
            seating[desk] = pupil;
        }
    }
}

/// A union-find in which a spare pupil points at themselves, and any other at a higher pupil.
struct SparePupils {
    next: Vec<u32>,
    /// Pupil n + 1, who is never removed, so that every search has an end.
    last: u32,
}

impl SparePupils {
    fn all_up_to(n: u32) -> Self {
        SparePupils { next: (0..n + 2).collect(), last: n + 1 }
    }

    fn remove(&mut self, pupil: u32) {
        if pupil < self.last {
            self.next[pupil as usize] = pupil + 1;
        }
    }

    /// The lowest spare pupil from `pupil` on. Halves the path as it goes.
    fn lowest_from(&mut self, pupil: u32) -> u32 {
        let mut pupil = pupil.min(self.last);
        while self.next[pupil as usize] != pupil {
            let next = self.next[pupil as usize];
            let after_next = self.next[next as usize];
            self.next[pupil as usize] = after_next;
            pupil = after_next;
        }
        pupil
    }
}

#[test]
fn sample() {
    assert_eq!(solve(&[4, 4, 2, 2, 0], &[1, 8, 2, 9, 4]), [1, 3, 2, 5, 4]);
}

/// Last seatings that the statement rules out. A contestant needs none of this.
pub mod checks {
    use super::plumbing::{refuse, warn};
    use super::{count_entrances, count_lessons, find_destinations};

    /// Refuses an impossible seating. If its newcomers are merely misnumbered, it only warns.
    /// Without `solve`'s result, it would take as long again to tell if the spare pupils fit.
    pub fn check_seating(moves: &[u32], seated: &[u32], first_seating: &[u32]) {
        match examine(moves, seated, first_seating) {
            Ok(None) => {}
            Ok(Some(warning)) => warn(warning),
            Err(why) => refuse(why),
        }
    }

    /// The warning, or why the seating is impossible.
    pub fn examine(
        moves: &[u32],
        seated: &[u32],
        first_seating: &[u32],
    ) -> Result<Option<String>, String> {
        let entrances = count_entrances(moves);
        if entrances == 0 && !matches!(seated, [] | [1]) {
            return Err("p is a permutation, expected at least two equal numbers".into());
        }

        let lessons = count_lessons(seated, entrances);
        let room = Room { moves, seated, n: seated.len() as u32, entrances, lessons };
        room.check_no_original_sits_twice()?;
        let misfits = room.misfits();
        if !misfits.is_empty() {
            room.check_entrances()?;
            room.check_destinations()?;
        }
        room.check_spare_pupils(first_seating)?;

        let misnumbered = misfits.into_iter().find(|&desk| room.rank(desk) > 0);
        Ok(misnumbered.map(|desk| room.fault(desk, "a newcomer out of turn; answered anyway")))
    }

    struct Room<'a> {
        moves: &'a [u32],
        seated: &'a [u32],
        n: u32,
        entrances: u32,
        lessons: u32,
    }

    impl Room<'_> {
        fn check_no_original_sits_twice(&self) -> Result<(), String> {
            let mut has_desk = vec![false; self.seated.len() + 1];
            for (desk, &pupil) in self.seated.iter().enumerate() {
                if pupil <= self.n {
                    if has_desk[pupil as usize] {
                        return Err(self.fault(desk, "but that pupil has another desk too"));
                    }
                    has_desk[pupil as usize] = true;
                }
            }
            Ok(())
        }

        /// The desks that do not hold the rank that is due. The entrances should hold the last
        /// lesson's newcomers, and any other desk is one lesson ahead of the lowest pupil who is
        /// about to move to it.
        fn misfits(&self) -> Vec<usize> {
            const ENTRANCE: u32 = u32::MAX;
            let mut due = vec![ENTRANCE; self.seated.len()];
            for (desk, &to) in self.moves.iter().enumerate() {
                let lesson_earlier = self.rank(desk).saturating_sub(self.entrances);
                due[to as usize] = due[to as usize].min(lesson_earlier);
            }

            let mut newest = self.lessons * self.entrances;
            for rank in due.iter_mut().rev() {
                if *rank == ENTRANCE {
                    *rank = newest;
                    newest = newest.saturating_sub(1);
                }
            }
            (0..due.len()).filter(|&desk| self.rank(desk) != due[desk]).collect()
        }

        fn check_entrances(&self) -> Result<(), String> {
            for (desk, is_moved_to) in self.reached_by(self.moves).into_iter().enumerate() {
                if !is_moved_to && self.rank(desk).div_ceil(self.entrances) != self.lessons {
                    return Err(self.misplaced(desk, "that lesson's newcomer"));
                }
            }
            Ok(())
        }

        fn check_destinations(&self) -> Result<(), String> {
            let destinations = find_destinations(self.moves, self.lessons);
            for (desk, is_destination) in self.reached_by(&destinations).into_iter().enumerate() {
                if is_destination != (self.rank(desk) == 0) {
                    let who = if is_destination { "an original pupil" } else { "a newcomer" };
                    return Err(self.misplaced(desk, who));
                }
            }
            Ok(())
        }

        /// A desk for which no spare pupil was left has got pupil n + 1.
        fn check_spare_pupils(&self, first_seating: &[u32]) -> Result<(), String> {
            match first_seating.iter().position(|&pupil| pupil > self.n) {
                Some(desk) => Err(format!("no spare pupil is left to start at desk {}", desk + 1)),
                None => Ok(()),
            }
        }

        /// For each desk, whether it is among `targets`.
        fn reached_by(&self, targets: &[u32]) -> Vec<bool> {
            let mut is_reached = vec![false; self.seated.len()];
            for &desk in targets {
                is_reached[desk as usize] = true;
            }
            is_reached
        }

        /// Which newcomer sits at a desk, counting from 1, or 0 for an original pupil.
        fn rank(&self, desk: usize) -> u32 {
            self.seated[desk].saturating_sub(self.n)
        }

        fn misplaced(&self, desk: usize, who: &str) -> String {
            self.fault(desk, &format!("but after lesson {}, {who} belongs there", self.lessons))
        }

        fn fault(&self, desk: usize, why: &str) -> String {
            format!("a[{}] is {}, {why}", desk + 1, self.seated[desk])
        }
    }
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
