//! Builds a source in any language, by its judge's rules.

use super::error::{BuildError, Rejection};
use super::request::{Built, Job};
use super::source::Standard;
use super::{cpp, java, python, rust};
use crate::files::read_text;
use crate::problems::hosts::{Language, OnlineJudge};
use anyhow::Result;

pub fn build(job: Job) -> Result<Built, BuildError> {
    let mut built = match build_once(job) {
        Err(BuildError::Rejected(rejection)) if job.source.has_latest_standard() => {
            build_as_latest(job, rejection)?
        }
        result => result?,
    };
    built.remarks.notes.extend(online_judge_note(job)?);
    Ok(built)
}

fn build_once(job: Job) -> Result<Built, BuildError> {
    match job.source.language {
        Language::Rust => rust::build(job),
        Language::Cpp | Language::C => cpp::build(job),
        Language::Python => python::build(job),
        Language::Java => java::build(job),
    }
}

/// A second try, for a source that the usual standard has rejected.
fn build_as_latest(job: Job, usual: Rejection) -> Result<Built, BuildError> {
    let host = job.host;
    let needs = format!("{} needs {}", job.source, job.source.language_name(Standard::Latest));
    let rejection = match build_once(Job { standard: Standard::Latest, ..job }) {
        Ok(mut built) if host.offers_latest => {
            built.standard = Standard::Latest;
            built
                .remarks
                .notes
                .push(format!("{needs}, and is built so; choose that on {}", host.name));
            return Ok(built);
        }
        Ok(_) => Rejection {
            summary: format!("{needs}, which {} is not known to offer", host.name),
            ..usual
        },
        // The source is wrong under both. The shorter list of errors is nearer to the real one.
        Err(BuildError::Rejected(latest))
            if host.offers_latest && (1..usual.mentions).contains(&latest.mentions) =>
        {
            latest
        }
        Err(_) => usual,
    };
    Err(BuildError::Rejected(rejection))
}

/// For a source that may count on `ONLINE_JUDGE` where it should not.
fn online_judge_note(job: Job) -> Result<Option<String>> {
    if !read_text(&job.source.file)?.contains("ONLINE_JUDGE") {
        return Ok(None);
    }
    let host = job.host.name;
    Ok(match job.host.online_judge(job.source.language) {
        OnlineJudge::Defined => None,
        OnlineJudge::Undefined => {
            Some(format!("{host} does not define ONLINE_JUDGE, so we do not either"))
        }
        OnlineJudge::NotKnown => {
            Some(format!("we define ONLINE_JUDGE, but whether {host} does is not known"))
        }
    })
}
