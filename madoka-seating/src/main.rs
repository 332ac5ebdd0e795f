//! **Madoka and the Sixth-graders** (Codeforces 1647E). After each lesson the pupil at desk i moves
//! to desk p(i). Where pupils collide the lowest number stays, and newcomers n+1, n+2, … fill the
//! empty desks in order. Given the last seating, find the lexicographically smallest first one.
//!
//! **Idea.** Newcomers sit down at the *entrances*, the desks that nobody moves to, and never oust
//! an original pupil. So their advance and their numbers tell how many lessons, k, have passed.
//! Desks that lead to the same desk in k moves form a group, and the *survivor* now sitting there
//! is the group's lowest pupil. Nothing else constrains the first seating. Going desk by desk, give
//! a group's first desk its survivor, the least it can have, and each later desk the lowest spare
//! pupil above that survivor. This never hurts: any desk that could use the lower of two spare
//! pupils can use the higher.
//!
//! To make k moves in linear time, split the desks into cycles and *lines*. A line starts at an
//! entrance, and where lines join, the longest goes on. A cycle just turns by k. A pupil who leaves
//! a line's end collides with the one who started equally far back on the longer line (or cycle),
//! so these twins share a survivor: settle long lines first, and short ones copy from them.
//!
//! **Cost.** O(n) time and memory, but for the near-constant factor of a small union-find.

use itertools::Itertools;
use proconio::input;
use proconio::source::{once::OnceSource, RuntimeReadable, Source};
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};
use std::ops::{Range, RangeInclusive};
use std::{fmt::Display, iter::successors, mem, process, str};

fn main() {
    let mut source = OnceSource::new(BufReader::new(CheckedStdin::default()));
    input! {
        from &mut source,
        n: with Number("n", [], COUNT),
        moves: with List("p", n, 1..=n, |desk| desk - 1),
        seated: with List("a", n, 1..=u32::MAX, |pupil| pupil),
    }
    let warning = left_over(source);
    let (first_seating, doubt) = solve(moves, seated).unwrap_or_else(|why| refuse(why));
    print(first_seating, warning.or(doubt));
}

/// The first seating, with a doubt if a newcomer's number is wrong. Desks count from 0.
pub fn solve(moves: Vec<u32>, seated: Vec<u32>) -> Result<(Vec<u32>, Option<String>), String> {
    let room = Room::new(&moves, &seated);
    if room.entrances == 0 && moves.len() > 1 {
        return Err("p is a permutation, expected at least two equal numbers".into());
    }
    let lessons = room.lessons()?;
    // The input is spent, and its memory is faster to reuse than fresh pages are to get.
    let (mut survivor, mut seating) = (moves, seated);
    room.find_survivors(lessons, &mut survivor);
    for (pupil, &place) in seating.iter_mut().zip(&room.place_of_desk) {
        *pupil = survivor[place as usize];
    }
    room.hand_out_spares(&mut seating)?;
    Ok((seating, room.misnumbered_newcomer(lessons)))
}

/// The desks in the order that newcomers reach them, then the cycles, which they never reach.
/// A *place* is an index in this order. Walking a line by places spares the cache.
#[derive(Default)]
struct Room {
    place_of_desk: Vec<u32>,
    pupil: Vec<u32>,
    /// The previous place on the same line or cycle. The first `entrances` places have none.
    behind: Vec<u32>,
    entrances: usize,
    /// The last place of each line and the desk that it leads to, shortest line first.
    line_ends: Vec<(u32, u32)>,
    cycles: Vec<Range<usize>>,
}

impl Room {
    fn new(moves: &[u32], seated: &[u32]) -> Self {
        let mut feeders = vec![0; moves.len()];
        moves.iter().for_each(|&to| feeders[to as usize] += 1);
        let mut room = Room { behind: vec![0; moves.len()], ..Room::default() };
        let mut desks = vec![0; moves.len()];
        room.trace_lines(moves, &mut feeders, &mut desks);
        room.trace_cycles(moves, &mut feeders, &mut desks);
        room.place_of_desk = feeders;
        (0..).zip(&desks).for_each(|(place, &desk)| room.place_of_desk[desk as usize] = place);
        room.pupil = desks.into_iter().map(|desk| seated[desk as usize]).collect();
        room
    }

    /// Lists each desk after all that feed it. Breadth first, so the longest line arrives last.
    fn trace_lines(&mut self, moves: &[u32], feeders: &mut [u32], desks: &mut Vec<u32>) {
        // A filter, but with no branch to mispredict.
        for desk in (0..moves.len()).rev() {
            desks[self.entrances] = desk as u32;
            self.entrances += usize::from(feeders[desk] == 0);
        }
        desks.truncate(self.entrances);
        self.line_ends.reserve(self.entrances);
        for place in 0.. {
            let Some(&desk) = desks.get(place as usize) else { return };
            let to = moves[desk as usize];
            feeders[to as usize] -= 1;
            if feeders[to as usize] == 0 {
                self.behind[desks.len()] = place;
                desks.push(to);
            } else {
                self.line_ends.push((place, to));
            }
        }
    }

    /// Lists the desks that still wait for a feeder, a cycle at a time.
    fn trace_cycles(&mut self, moves: &[u32], feeders: &mut [u32], desks: &mut Vec<u32>) {
        for mut desk in 0..moves.len() {
            let start = desks.len();
            while mem::take(&mut feeders[desk]) > 0 {
                self.behind[desks.len()] = desks.len() as u32;
                desks.push(desk as u32);
                desk = moves[desk] as usize;
            }
            if desks.len() > start {
                self.behind[start..desks.len()].rotate_right(1);
                self.cycles.push(start..desks.len());
            }
        }
    }

    /// `place` and the places behind it: back to the entrance, or round and round a cycle.
    fn back_from(&self, place: usize) -> impl Iterator<Item = usize> + '_ {
        successors(Some(place), move |&at| (at >= self.entrances).then(|| self.behind[at] as usize))
    }

    /// For each place, finds the pupil who now sits `lessons` moves further on.
    fn find_survivors(&self, lessons: usize, survivor: &mut [u32]) {
        survivor.copy_from_slice(&self.pupil);
        for cycle in &self.cycles {
            survivor[cycle.clone()].rotate_left(lessons % cycle.len());
        }
        for &(end, junction) in self.line_ends.iter().rev() {
            let mut line = self.back_from(end as usize);
            let twins = self.back_from(self.place_of_desk[junction as usize] as usize).skip(1);
            for (place, twin) in line.by_ref().take(lessons).zip(twins) {
                survivor[place] = survivor[twin];
            }
            for (place, ahead) in line.zip(self.back_from(end as usize)) {
                survivor[place] = self.pupil[ahead];
            }
        }
    }

    /// Leaves each survivor at the first desk that names them, and seats spare pupils at the rest.
    fn hand_out_spares(&self, seating: &mut [u32]) -> Result<(), String> {
        let n = seating.len();
        let (mut spare, mut waiting) = (Spare::new(n), vec![false; n + 1]);
        for &survivor in self.pupil.iter().filter(|&&pupil| pupil as usize <= n) {
            if mem::replace(&mut waiting[survivor as usize], true) {
                return Err(self.seat_of(survivor) + ", but that pupil has another desk too");
            }
            spare.take_from(survivor);
        }
        for pupil in seating {
            let survivor = *pupil;
            if !mem::take(&mut waiting[survivor as usize]) {
                *pupil = spare.take_from(survivor);
            }
            if *pupil as usize > n {
                return Err(self.seat_of(survivor) + ", but too few higher pupils are left to oust");
            }
        }
        Ok(())
    }
}

/// Counting the lessons. For a valid input that is (newest pupil - n) / entrances; the rest is here
/// to tell a seating that cannot occur from one whose newcomers are merely misnumbered.
impl Room {
    /// Newcomers advance a desk a lesson, so the farthest one tells the count. Once they hold all
    /// the lines, only their numbers can tell how far the cycles have turned.
    fn lessons(&self) -> Result<usize, String> {
        let n = self.pupil.len();
        let is_new = |place: usize| self.pupil[place] as usize > n;
        let Some(farthest) = (0..n).rfind(|&place| is_new(place)) else { return Ok(0) };
        let on_lines = self.cycles[0].start;
        if farthest >= on_lines {
            return Err(format!("{}, but no newcomer can reach that desk", self.seat(farthest)));
        }
        let advance = self.back_from(farthest).count();
        if let Some(original) = (0..on_lines).find(|&place| !is_new(place)) {
            if self.back_from(original).count() > advance {
                return Ok(advance);
            }
            let (original, newcomer) = (self.seat(original), self.seat(farthest));
            return Err(format!("{original}, but a newcomer must sit there if {newcomer}"));
        }
        let intake = |place: usize| (self.pupil[place] as usize - n).div_ceil(self.entrances);
        match (0..self.entrances).find(|&at| intake(at) < advance || intake(at) != intake(0)) {
            None => Ok(intake(0)),
            Some(_) if self.cycles.iter().all(|cycle| cycle.len() == 1) => Ok(advance),
            Some(at) => Err(self.seat(at) + ", so the newcomers disagree on the number of lessons"),
        }
    }

    /// The newest pupils hold the entrances, and each desk along a line is one intake older.
    fn misnumbered_newcomer(&self, lessons: usize) -> Option<String> {
        let n = self.pupil.len();
        let due = |place: usize| match self.back_from(place).nth(1) {
            Some(behind) => self.pupil[behind] as usize - self.entrances,
            None => n + lessons * self.entrances - place,
        };
        let mut newcomers = (0..n).take_while(|&place| self.pupil[place] as usize > n);
        let place = newcomers.find(|&place| self.pupil[place] as usize != due(place))?;
        Some(format!("{}, expected newcomer {}; answered anyway", self.seat(place), due(place)))
    }

    fn seat(&self, place: usize) -> String {
        let desk = 1 + self.place_of_desk.iter().take_while(|&&at| at as usize != place).count();
        format!("a[{desk}] is {}", self.pupil[place])
    }

    fn seat_of(&self, pupil: u32) -> String {
        self.seat(self.pupil.iter().take_while(|&&other| other != pupil).count())
    }
}

/// The pupils without a desk, 64 to a word, with some beyond n so that a search always ends.
struct Spare {
    words: Vec<u64>,
    /// For each word, a later one with only empty words in between.
    skip: Vec<usize>,
}

impl Spare {
    fn new(n: usize) -> Self {
        Spare { words: vec![u64::MAX; n / 64 + 2], skip: (1..n / 64 + 3).collect() }
    }

    /// Removes and returns the lowest spare pupil from `pupil` upwards.
    #[inline(always)]
    fn take_from(&mut self, pupil: u32) -> u32 {
        let mut word = pupil as usize / 64;
        let mut bits = self.words[word] & (u64::MAX << (pupil % 64));
        while bits == 0 {
            let next = self.skip[word];
            bits = self.words[next];
            if bits == 0 {
                self.skip[word] = self.skip[next];
            }
            word = next;
        }
        self.words[word] ^= bits & bits.wrapping_neg();
        word as u32 * 64 + bits.trailing_zeros()
    }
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
