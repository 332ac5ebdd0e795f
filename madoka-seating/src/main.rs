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
//! **To submit.** The judge has no crates, so run `make submit` and paste the file that it names.

use itertools::Itertools;
use plumbing::{check_range, close_input, open_input, print_answer, refuse, Count};
use proconio::input;

pub struct Answer {
    pub first_seating: Vec<u32>,
    /// A warning, if the last seating does not quite obey the statement.
    pub doubt: Option<String>,
}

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

    let moves = p.into_iter().map(|desk| desk - 1).collect_vec();
    let answer = solve(&moves, &a).unwrap_or_else(|why| refuse(why));
    if let Some(doubt) = answer.doubt {
        plumbing::warn(doubt);
    }
    close_input(source);
    print_answer(&answer.first_seating);
}

/// `seated` is the last seating. From here on, desks count from 0 and pupils from 1.
pub fn solve(moves: &[u32], seated: &[u32]) -> Result<Answer, String> {
    let lessons = count_lessons(moves, seated);
    // On an input that obeys the statement, this line changes nothing.
    let checks::Review { lessons, doubt } = checks::review(moves, seated, lessons)?;

    let destinations = find_destinations(moves, lessons);
    let mut first_seating = seat_survivors(&destinations, seated);
    hand_out_spare_pupils(&mut first_seating, &destinations, seated)?;
    Ok(Answer { first_seating, doubt })
}

fn count_lessons(moves: &[u32], seated: &[u32]) -> u32 {
    let n = seated.len() as u32;
    let newest = seated.iter().copied().fold(n, u32::max);
    (newest - n).checked_div(count_entrances(moves)).unwrap_or(0)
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
fn hand_out_spare_pupils(
    seating: &mut [u32],
    destinations: &[u32],
    seated: &[u32],
) -> Result<(), String> {
    let n = seated.len() as u32;
    let mut spare = SparePupils::all_up_to(n);
    for &destination in destinations {
        spare.remove(seated[destination as usize]);
    }

    for (desk, &destination) in destinations.iter().enumerate() {
        if seating[desk] == EMPTY {
            let survivor = seated[destination as usize];
            let pupil = spare.lowest_from(survivor);
            if pupil > n {
                return Err(format!("too few higher pupils are left for {survivor} to oust"));
            }
            spare.remove(pupil);
            seating[desk] = pupil;
        }
    }
    Ok(())
}

/// A union-find in which a spare pupil points at themselves, and any other at a higher pupil.
struct SparePupils {
    next: Vec<u32>,
}

impl SparePupils {
    /// Pupil n + 1 is there too, so that every search has an end.
    fn all_up_to(n: u32) -> Self {
        SparePupils { next: (0..n + 2).collect() }
    }

    fn remove(&mut self, pupil: u32) {
        self.next[pupil as usize] = pupil + 1;
    }

    /// The lowest spare pupil from `pupil` on. Halves the path as it goes.
    fn lowest_from(&mut self, mut pupil: u32) -> u32 {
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
    let answer = solve(&[4, 4, 2, 2, 0], &[1, 8, 2, 9, 4]).unwrap();
    assert_eq!(answer.first_seating, [1, 3, 2, 5, 4]);
    assert_eq!(answer.doubt, None);
}

/// Last seatings that the statement rules out. An impossible one is refused. One whose newcomers
/// are merely misnumbered is answered, with a doubt. A contestant needs none of this.
mod checks {
    use super::count_entrances;

    pub struct Review {
        pub lessons: u32,
        pub doubt: Option<String>,
    }

    /// Confirms the count of lessons, corrects it, or tells why the seating is impossible.
    pub fn review(moves: &[u32], seated: &[u32], lessons: u32) -> Result<Review, String> {
        if matches!(seated, [] | [1]) {
            return Ok(Review { lessons, doubt: None });
        }
        let entrances = count_entrances(moves);
        if entrances == 0 {
            return Err("p is a permutation, expected at least two equal numbers".into());
        }

        let room = Room { moves, seated, n: seated.len() as u32, entrances };
        room.check_no_original_sits_twice()?;
        if room.newcomers_fit(lessons) {
            return Ok(Review { lessons, doubt: None });
        }

        // The newcomers' numbers are off, so go by where they sit.
        let advance = room.trace_advance();
        room.check_no_newcomer_is_ahead(&advance)?;
        let lessons = if advance.front.is_empty() {
            room.lessons_when_full(&advance)?
        } else {
            advance.steps
        };
        Ok(Review { lessons, doubt: room.first_misnumbered(&advance, lessons) })
    }

    struct Room<'a> {
        moves: &'a [u32],
        seated: &'a [u32],
        n: u32,
        entrances: u32,
    }

    /// Newcomers spread from the entrances by one step a lesson. They take a desk once they hold
    /// every desk that leads to it, so they never take a desk on a cycle.
    struct Advance {
        steps: u32,
        /// The desks that they have taken, in that order.
        taken: Vec<usize>,
        /// The desks that their next step would take.
        front: Vec<usize>,
        /// The desks beyond those.
        beyond: Vec<usize>,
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

        /// Whether exactly the right newcomers sit at the right desks, after so many lessons.
        fn newcomers_fit(&self, lessons: u32) -> bool {
            let ranks = (0..self.seated.len()).map(|desk| self.rank(desk));
            ranks.eq(self.ranks_due(lessons))
        }

        /// The rank that each desk should hold. The entrances hold the last lesson's newcomers. Any
        /// other desk is one lesson ahead of the lowest pupil who is about to move to it.
        fn ranks_due(&self, lessons: u32) -> Vec<u32> {
            const ENTRANCE: u32 = u32::MAX;
            let mut due = vec![ENTRANCE; self.seated.len()];
            for (desk, &to) in self.moves.iter().enumerate() {
                let lesson_earlier = self.rank(desk).saturating_sub(self.entrances);
                due[to as usize] = due[to as usize].min(lesson_earlier);
            }

            let mut newest = lessons * self.entrances;
            for rank in due.iter_mut().rev() {
                if *rank == ENTRANCE {
                    *rank = newest;
                    newest = newest.saturating_sub(1);
                }
            }
            due
        }

        /// Follows the newcomers for as long as they hold their whole front.
        fn trace_advance(&self) -> Advance {
            let desks = 0..self.seated.len();
            let mut untaken_feeders = vec![0; desks.len()];
            for &to in self.moves {
                untaken_feeders[to as usize] += 1;
            }

            let mut steps = 0;
            let mut taken = Vec::new();
            let mut front: Vec<usize> =
                desks.clone().filter(|&desk| untaken_feeders[desk] == 0).collect();
            while !front.is_empty() && front.iter().all(|&desk| self.has_newcomer(desk)) {
                let mut next_front = Vec::new();
                for desk in front {
                    taken.push(desk);
                    let to = self.moves[desk] as usize;
                    untaken_feeders[to] -= 1;
                    if untaken_feeders[to] == 0 {
                        next_front.push(to);
                    }
                }
                front = next_front;
                steps += 1;
            }

            let beyond = desks.filter(|&desk| untaken_feeders[desk] > 0).collect();
            Advance { steps, taken, front, beyond }
        }

        fn check_no_newcomer_is_ahead(&self, advance: &Advance) -> Result<(), String> {
            for &desk in advance.beyond.iter().chain(&advance.front) {
                if self.has_newcomer(desk) {
                    let why = "but the original pupils' seats allow no newcomer there";
                    return Err(self.fault(desk, why));
                }
            }
            Ok(())
        }

        /// Once newcomers hold all but the cycles, only their numbers can tell the lessons.
        fn lessons_when_full(&self, advance: &Advance) -> Result<u32, String> {
            let entrances = &advance.taken[..self.entrances as usize];
            let lessons = self.lesson_entered(entrances[0]).max(advance.steps);
            let dissenter = entrances.iter().find(|&&desk| self.lesson_entered(desk) != lessons);
            let cycles_turn = advance.beyond.iter().any(|&desk| self.moves[desk] as usize != desk);

            match dissenter {
                None => Ok(lessons),
                Some(&desk) if cycles_turn => {
                    Err(self.fault(desk, "so the newcomers disagree on the lessons"))
                }
                // No original pupil moves any more, so further lessons would change nothing.
                Some(_) => Ok(advance.steps),
            }
        }

        fn first_misnumbered(&self, advance: &Advance, lessons: u32) -> Option<String> {
            let due = self.ranks_due(lessons);
            let &desk = advance.taken.iter().find(|&&desk| self.rank(desk) != due[desk])?;
            let expected = u64::from(self.n) + u64::from(due[desk]);
            Some(self.fault(desk, &format!("expected newcomer {expected}; answered anyway")))
        }

        /// Which newcomer sits at a desk, counting from 1, or 0 for an original pupil.
        fn rank(&self, desk: usize) -> u32 {
            self.seated[desk].saturating_sub(self.n)
        }

        fn has_newcomer(&self, desk: usize) -> bool {
            self.rank(desk) > 0
        }

        fn lesson_entered(&self, desk: usize) -> u32 {
            self.rank(desk).div_ceil(self.entrances)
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
