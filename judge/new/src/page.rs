//! Which judge a problem's page is on, and what people call the problem.

use crate::name::Name;
use judge::problems::hosts::{Host, ATCODER, CODEFORCES, CODERUN, OTHER, YANDEX_CONTEST};

pub struct Page {
    pub host: &'static Host,
    pub name: Name,
    /// Whether the address gave the name. One from a title may be another problem's too.
    pub is_name_sure: bool,
}

impl Page {
    pub fn new(url: &str, group: &str, title: &str) -> Self {
        let address = url.split_once("://").map_or("", |(_, rest)| rest);
        let address = address.split(['?', '#']).next().unwrap_or_default();
        let (domain, path) = address.split_once('/').unwrap_or((address, ""));
        let path: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();

        let (host, name) = match Vec::from_iter(domain.split('.'))[..] {
            [.., "codeforces", _] => (&CODEFORCES, on_codeforces(&path)),
            [.., "atcoder", "jp"] => (&ATCODER, on_atcoder(&path, title)),
            [.., "contest", "yandex", _] => (&YANDEX_CONTEST, on_yandex_contest(&path, title)),
            [.., "coderun", "yandex", _] => (&CODERUN, on_coderun(&path)),
            _ => (&OTHER, None),
        };
        Page {
            host,
            is_name_sure: name.is_some(),
            name: name.unwrap_or_else(|| Name::made_of(group, title)),
        }
    }
}

fn on_codeforces(path: &[&str]) -> Option<Name> {
    match path {
        [.., "contest", number, "problem", letter] | ["problemset", "problem", number, letter] => {
            Some(Name::made_of(&format!("cf{number}"), letter))
        }
        ["gym", number, "problem", letter] => Some(Name::made_of(&format!("gym{number}"), letter)),
        _ => None,
    }
}

/// A task may be named after another contest, or numbered, so its letter is in the title.
fn on_atcoder(path: &[&str], title: &str) -> Option<Name> {
    let ["contests", contest, "tasks", task] = path else { return None };
    Some(Name::made_of(contest, letter_before(" - ", title).unwrap_or(task)))
}

fn on_yandex_contest(path: &[&str], title: &str) -> Option<Name> {
    let (number, letter) = match path {
        [.., "contest", number, "problems", letter] => (number, *letter),
        [.., "contest", number, "problems"] => (number, letter_before(". ", title)?),
        _ => return None,
    };
    Some(Name::made_of(&format!("yandex{number}"), letter))
}

fn on_coderun(path: &[&str]) -> Option<Name> {
    let pair = path.windows(2).find(|pair| ["problem", "problems"].contains(&pair[0]))?;
    Some(Name::made_of("coderun", pair[1]))
}

/// Such as `A`, `Ex` or `007`.
fn letter_before<'a>(mark: &str, title: &'a str) -> Option<&'a str> {
    let (letter, _) = title.split_once(mark)?;
    ((1..=4).contains(&letter.len()) && letter.bytes().all(|byte| byte.is_ascii_alphanumeric()))
        .then_some(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_is_named_as_people_do() {
        for (address, title, expected) in [
            ("codeforces.com/contest/2000/problem/B1?locale=en", "B1. X", "codeforces cf2000/b1"),
            ("m1.codeforces.com/problemset/problem/2000/A", "A. X", "codeforces cf2000/a"),
            ("codeforces.com/gym/102001/problem/K#x", "K. X", "codeforces gym102001/k"),
            ("codeforces.com/edu/course/2", "A. X", "codeforces the-group/a-x"),
            ("atcoder.jp/contests/abc400/tasks/arc100_2", "D - X - Y", "atcoder abc400/d"),
            ("contest.yandex.com/contest/7/problems/C/", "C. X", "yandex-contest yandex7/c"),
            ("contest.yandex.ru/contest/7/problems/", "A. X", "yandex-contest yandex7/a"),
            ("coderun.yandex.ru/selections/a/problems/two-sums/", "X", "coderun coderun/two-sums"),
            (
                "codeforces.com.example.org/contest/1/problem/A",
                "Two Sums",
                "other the-group/two-sums",
            ),
        ] {
            let page = Page::new(&format!("https://{address}"), "The Group", title);
            assert_eq!(format!("{} {}", page.host.setting, page.name), expected);
        }
    }
}
