//! Makes names that are short enough to type, from the titles of a contest and of a problem.

use crate::name::words;
use itertools::Itertools;

const LONGEST_CONTEST: usize = 24;
const LONGEST_PROBLEM: usize = 16;

/// `group` is a judge's name, and perhaps ` - ` and a contest's.
pub fn of_contest(group: &str) -> String {
    let (judge, contest) = group.split_once(" - ").unwrap_or((group, ""));
    let judge = words(judge);
    let own = words(contest).into_iter().filter(|word| !judge.contains(word)).collect_vec();
    shortened(&[judge, own].concat(), LONGEST_CONTEST)
}

pub fn of_problem(title: &str) -> String {
    letter_of(title).map_or_else(|| shortened(&words(title), LONGEST_PROBLEM), String::from)
}

/// Such as `A`, `Ex`, `P1` or `007`, if the title opens with one.
pub fn letter_of(title: &str) -> Option<&str> {
    let after_label =
        ["Problem ", "Task ", "Задача "].iter().find_map(|label| title.strip_prefix(label));
    let title = after_label.unwrap_or(title).trim_start_matches(['#', '№', ' ']);
    let rest = title.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric());
    let first = &title[..title.len() - rest.len()];

    let letters = first.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let has_number = letters.len() < first.len();
    let is_short = (1..=8).contains(&first.len()) && letters.len() <= 2;
    let is_marked =
        rest.is_empty() || [". ", " - ", ": ", ") "].iter().any(|mark| rest.starts_with(mark));
    let stands_apart = (has_number || after_label.is_some()) && rest.starts_with(' ');
    (is_short && (is_marked || stands_apart)).then_some(first)
}

/// The first words that fit, and the last number, which mostly tells one round from the next.
fn shortened(words: &[String], longest: usize) -> String {
    let is_number = |word: &String| word.contains(|letter: char| letter.is_ascii_digit());
    let number = words.iter().rposition(is_number);
    let mut kept = (0..words.len()).collect_vec();
    let joined = |kept: &[usize]| kept.iter().map(|&index| &words[index]).join("-");
    while joined(&kept).len() > longest {
        let Some(last) = kept.iter().rposition(|&index| index > 0 && Some(index) != number) else {
            break;
        };
        kept.remove(last);
    }
    joined(&kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_contest_has_its_judges_name_once_and_keeps_its_number() {
        for (group, name) in [
            ("CSES - CSES Problem Set", "cses-problem-set"),
            ("Kattis", "kattis"),
            ("HackerRank - The Great Week of Code 38 for All", "hackerrank-the-great-38"),
            ("洛谷", ""),
        ] {
            assert_eq!(of_contest(group), name);
        }
    }

    #[test]
    fn a_problem_is_its_letter_or_else_its_first_words() {
        for (title, name) in [
            ("B2. Two Sums", "B2"),
            ("Ex - Two Sums", "Ex"),
            ("Problem C Two Sums", "C"),
            ("P1001 A+B", "P1001"),
            ("#12. Sums", "12"),
            ("A Simple Task about Long Titles", "a-simple-task"),
            ("Sum: Two", "sum-two"),
            ("Сумма", ""),
        ] {
            assert_eq!(of_problem(title), name);
        }
    }
}
