//! One problem, as Competitive Companion sends it.

use crate::page::Page;
use anyhow::{ensure, Context, Result};
use judge::problems::table::{MEGABYTES, SECONDS};
use judge::terminal::excerpt;
use jzon::JsonValue;

const LONGEST_URL: usize = 300;
const LONGEST_TITLE: usize = 1000;

pub struct Received {
    pub page: Page,
    /// Each of these is `None` if it could not be a setting.
    pub url: Option<String>,
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
    pub is_interactive: bool,
    pub samples: Vec<Sample>,
    /// What it does in place of using the standard streams, safe to show.
    pub files: Vec<String>,
    /// Which click has sent it, and how many problems that sends.
    pub batch: String,
    pub batch_size: usize,
}

pub struct Sample {
    pub input: String,
    pub answer: String,
}

impl Received {
    pub fn parse(body: &[u8]) -> Result<Self> {
        let json = std::str::from_utf8(body).ok().and_then(|text| jzon::parse(text).ok());
        let json = &json.context("its body is no JSON")?;
        let (title, url) = (plain(text(json, "name")?), text(json, "url")?);
        let group = plain(json["group"].as_str().unwrap_or_default());
        ensure!(json["tests"].is_array(), "its JSON has no list \"tests\"");
        let sample = |test| {
            Ok(Sample { input: text(test, "input")?.into(), answer: text(test, "output")?.into() })
        };
        let samples = json["tests"].members().map(sample).collect::<Result<_>>()?;

        let is_interactive = json["interactive"] == true;
        let is_plain = url.len() <= LONGEST_URL && url.bytes().all(|byte| byte.is_ascii_graphic());
        Ok(Received {
            page: Page::new(url, &group, &title),
            url: (is_plain && url.starts_with("http")).then(|| url.into()),
            seconds: json["timeLimit"]
                .as_f64()
                .map(|millis| millis.round() / 1000.0)
                .filter(|limit| SECONDS.contains(limit)),
            megabytes: json["memoryLimit"]
                .as_f64()
                .map(f64::floor)
                .filter(|limit| MEGABYTES.contains(limit)),
            is_interactive,
            // Those of an interactive problem are transcripts.
            samples: if is_interactive { Vec::new() } else { samples },
            files: [("input", "reads"), ("output", "writes")]
                .iter()
                .filter_map(|(key, verb)| file(&json[*key], verb))
                .collect(),
            batch: json["batch"]["id"].to_string(),
            batch_size: json["batch"]["size"].as_usize().unwrap_or(1),
        })
    }
}

fn text<'a>(json: &'a JsonValue, key: &str) -> Result<&'a str> {
    json[key].as_str().with_context(|| format!("its JSON has no text {key:?}"))
}

/// Fit to stand in a manifest.
fn plain(title: &str) -> String {
    title.chars().filter(|letter| !letter.is_control()).take(LONGEST_TITLE).collect()
}

fn file(stream: &JsonValue, verb: &str) -> Option<String> {
    let name = stream["fileName"].as_str().unwrap_or("a file");
    (stream["type"] == "file" || stream["type"] == "regex")
        .then(|| format!("{verb} {}", excerpt(name, 60)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(fields: &str) -> Result<Received> {
        Received::parse(
            format!(r#"{{"name": "A", "url": "https://a.b/c", "tests": [], {fields}}}"#).as_bytes(),
        )
    }

    #[test]
    fn what_is_no_problem_is_refused_with_the_reason() {
        for (body, why) in [("<html>", "is no JSON"), ("[]", "has no text \"name\"")] {
            assert!(Received::parse(body.as_bytes()).err().unwrap().to_string().ends_with(why));
        }
        assert!(parsed(r#""tests": [{"input": 1}]"#).is_err());
    }

    #[test]
    fn only_what_can_be_a_setting_is_taken() {
        let right = parsed(r#""timeLimit": 1500, "memoryLimit": 64"#).unwrap();
        assert_eq!((right.seconds, right.megabytes, right.batch_size), (Some(1.5), Some(64.0), 1));
        let wrong =
            parsed(r#""timeLimit": 0, "memoryLimit": "1", "url": "https://a\n[b]""#).unwrap();
        assert_eq!((wrong.seconds, wrong.megabytes, wrong.url), (None, None, None));
    }

    #[test]
    fn a_files_name_cannot_steer_the_terminal() {
        let received = parsed(r#""input": {"type": "file", "fileName": "a\u001b[2J"}"#).unwrap();
        assert_eq!(received.files, [r"reads a\u{1b}[2J"]);
    }
}
