//! Recognises a right answer among lines that do not belong to it, such as debug prints.

use itertools::Itertools;
use text::saved::tokens;

/// What to tell the user, if whole lines of `got` are the answer and there are others.
pub fn extra_lines(expected: &str, got: &str) -> Option<String> {
    let answer = tokens(expected).collect_vec();
    let lines = got.lines().filter(|line| !line.trim().is_empty()).collect_vec();
    if answer.is_empty() {
        return None;
    }

    let those_are = if let Some(index) = lines.iter().position(|line| spell(&[line], &answer)) {
        around(index, lines.len() - 1 - index)
    } else {
        // An answer of several lines, as with one number to a line. Extra numbers among those are
        // more likely a fault of the program, so only lines with other things in them count.
        let numeric = lines.iter().copied().filter(|line| is_numeric(line)).collect_vec();
        if !spell(&numeric, &answer) {
            return None;
        }
        lines_are(lines.len() - numeric.len(), "with other text")
    };
    Some(format!(
        "the answer is right, but {those_are} extra; a debug print belongs on standard error"
    ))
}

fn spell(lines: &[&str], answer: &[&str]) -> bool {
    lines.iter().flat_map(|line| line.split_ascii_whitespace()).eq(answer.iter().copied())
}

fn is_numeric(line: &str) -> bool {
    line.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace())
}

fn around(before: usize, after: usize) -> String {
    let side = match (before, after) {
        (_, 0) => "before it",
        (0, _) => "after it",
        _ => "around it",
    };
    lines_are(before + after, side)
}

fn lines_are(count: usize, which: &str) -> String {
    match count {
        1 => format!("the line {which} is"),
        _ => format!("the {count} lines {which} are"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(got: &str) -> Option<String> {
        let told = extra_lines("2 0 1\n", got)?;
        Some(told.strip_prefix("the answer is right, but ").unwrap().split(';').next()?.into())
    }

    #[test]
    fn lines_beside_the_answers_own_are_extra() {
        assert_eq!(told("[9, 7]\n2 0 1\n").unwrap(), "the line before it is extra");
        assert_eq!(told("2 0 1 \n\n5\ndone\n").unwrap(), "the 2 lines after it are extra");
        assert_eq!(told("2\n2 0 1\n1").unwrap(), "the 2 lines around it are extra");
    }

    #[test]
    fn text_among_the_lines_of_a_long_answer_is_extra() {
        let told = told("i = 0\n2\ni = 1\n0\n1\n").unwrap();
        assert_eq!(told, "the 2 lines with other text are extra");
    }

    #[test]
    fn a_wrong_answer_is_not_excused() {
        for got in ["debug\n2 0 2", "answer: 2 0 1", "2 0 1 4", "2\n0\n0\n1", "debug", ""] {
            assert_eq!(told(got), None, "{got}");
        }
    }
}
