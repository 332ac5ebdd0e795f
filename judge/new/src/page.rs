//! Which judge a problem's page is on, what people call the problem, and what tells it from others.

use crate::name::Name;
use crate::titles::{self, letter_of};
use itertools::Itertools;
use judge::problems::hosts::{Host, ATCODER, CODEFORCES, CODERUN, OTHER, YANDEX_CONTEST};

pub struct Page {
    pub host: &'static Host,
    /// Another problem or contest may have it already.
    pub name: Name,
    /// The same for each form of its URL.
    pub address: String,
    /// What tells its contest from all others.
    pub contest: String,
    /// If the address may be that of other problems too.
    pub title: Option<String>,
}

/// A contest and a problem, as an address gives them.
type Known<'a> = Option<(String, &'a str)>;

impl Page {
    pub fn new(url: &str, group: &str, title: &str) -> Self {
        let address = url.split_once("://").map_or("", |(_, rest)| rest);
        let plain = address.split(['?', '#']).next().unwrap_or_default();
        let (domain, path) = plain.split_once('/').unwrap_or((plain, ""));
        let path = path.split('/').filter(|part| !part.is_empty()).collect_vec();
        let labels = domain.split('.').collect_vec();

        let (host, known) = match labels[..] {
            [.., "codeforces", _] | [.., "codeforc", "es"] => {
                (&CODEFORCES, on_codeforces(&path, title))
            }
            [.., "atcoder", "jp"] => (&ATCODER, on_atcoder(&path)),
            [.., "coderun", "yandex", _] => (&CODERUN, on_coderun(&path)),
            [.., site, "yandex", _] if site.starts_with("contest") => {
                (&YANDEX_CONTEST, on_yandex_contest(&path, title))
            }
            _ => (&OTHER, None),
        };
        let Some((contest, problem)) = known else {
            return Page::by_titles(host, address, &labels, group, title);
        };

        // A task there may be named after another contest, or numbered.
        let letter = letter_of(title).filter(|_| host.setting == ATCODER.setting);
        Page {
            host,
            name: Name::made_of(&contest, letter.unwrap_or(problem)),
            address: format!("{} {contest} {problem}", host.setting).to_lowercase(),
            contest,
            title: None,
        }
    }

    /// `labels` are the parts of the domain.
    fn by_titles(
        host: &'static Host,
        address: &str,
        labels: &[&str],
        group: &str,
        title: &str,
    ) -> Self {
        let site = labels.iter().rev().skip(1).max_by_key(|label| label.len()).unwrap_or(&"");
        let after_domain = address.split_once('/').map_or("", |(_, rest)| rest);
        let number = after_domain
            .rsplit(|letter: char| !letter.is_ascii_digit())
            .find(|part| !part.is_empty());
        let or_else = |name: String, other: &str| if name.is_empty() { other.into() } else { name };
        Page {
            host,
            name: Name::made_of(
                &or_else(titles::of_contest(group), site),
                &or_else(titles::of_problem(title), number.unwrap_or_default()),
            ),
            address: without_language(address.trim_start_matches("www.")),
            contest: or_else(group.into(), &labels.join(".")),
            title: Some(title.into()),
        }
    }
}

/// The rest of a query may well name the problem.
fn without_language(address: &str) -> String {
    let parts = address.split(['?', '&']).map(|part| part.trim_end_matches('/'));
    parts.filter(|part| !part.starts_with("locale=") && !part.starts_with("lang=")).join("&")
}

fn on_codeforces<'a>(path: &[&'a str], title: &'a str) -> Known<'a> {
    let (kind, number, letter) = match *path {
        [.., kind, number, "problem", letter] if kind != "problemset" => (kind, number, letter),
        ["problemset", "problem", number, letter] => ("contest", number, letter),
        ["problemset", "gymProblem", number, letter] => ("gym", number, letter),
        [.., kind, number, "problems"] => (kind, number, letter_of(title)?),
        _ => return None,
    };
    match kind {
        "contest" => Some((format!("cf{number}"), letter)),
        "gym" => Some((format!("gym{number}"), letter)),
        _ => None,
    }
}

fn on_atcoder<'a>(path: &[&'a str]) -> Known<'a> {
    let ["contests", contest, "tasks", task] = *path else { return None };
    Some((contest.into(), task))
}

fn on_yandex_contest<'a>(path: &[&'a str], title: &'a str) -> Known<'a> {
    let (number, letter) = match *path {
        [.., "contest", number, "problems", letter] => (number, letter),
        [.., "contest", number, "problems"] => (number, letter_of(title)?),
        _ => return None,
    };
    Some((format!("yandex{number}"), letter))
}

fn on_coderun<'a>(path: &[&'a str]) -> Known<'a> {
    let pair = path.windows(2).find(|pair| ["problem", "problems"].contains(&pair[0]))?;
    Some(("coderun".into(), pair[1]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(address: &str, group: &str, title: &str) -> Page {
        Page::new(&format!("https://{address}"), group, title)
    }

    #[test]
    fn a_problem_is_named_as_people_do() {
        for (address, title, expected) in [
            ("codeforces.com/contest/2000/problem/B1?locale=en", "B1. X", "codeforces cf2000/b1"),
            ("m1.codeforces.com/problemset/problem/2000/A", "A. X", "codeforces cf2000/a"),
            ("codeforc.es/contest/2000/problems", "C2. X", "codeforces cf2000/c2"),
            ("codeforces.com/gym/102001/problem/K#x", "K. X", "codeforces gym102001/k"),
            ("codeforces.com/gym/102001/problems", "K. X", "codeforces gym102001/k"),
            ("codeforces.com/problemset/gymProblem/102001/K", "X", "codeforces gym102001/k"),
            ("codeforces.com/edu/course/2", "A. X", "codeforces the-group/a"),
            ("atcoder.jp/contests/abc400/tasks/arc100_2", "D - X - Y", "atcoder abc400/d"),
            ("contest.yandex.com/contest/7/problems/C/", "C. X", "yandex-contest yandex7/c"),
            ("contest2.yandex.ru/contest/7/problems/", "A. X", "yandex-contest yandex7/a"),
            ("coderun.yandex.ru/selections/a/problems/two-sums/", "X", "coderun coderun/two-sums"),
            (
                "codeforces.com.example.org/contest/1/problem/A",
                "Two Sums",
                "other the-group/two-sums",
            ),
        ] {
            let page = page(address, "The Group", title);
            assert_eq!(format!("{} {}", page.host.setting, page.name), expected);
        }
    }

    #[test]
    fn the_address_names_what_the_titles_do_not() {
        assert_eq!(
            page("www.example.org/3/index?task=17", "Школа", "Сумма").name.to_string(),
            "example/17"
        );
    }

    #[test]
    fn each_form_of_an_address_is_the_same() {
        let address = |url| page(url, "", "A. X").address;
        assert_eq!(
            address("codeforces.com/problemset/problem/1/a"),
            address("codeforc.es/contest/1/problems")
        );
        assert_eq!(address("www.example.org/p/?id=1&lang=en"), address("example.org/p?id=1"));
        assert_ne!(address("example.org/p?id=1"), address("example.org/p?id=2"));
    }
}
