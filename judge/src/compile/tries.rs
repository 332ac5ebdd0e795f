//! Builds a source again after a rejection, and so shows how often.
//!
//! A source that builds as it stands is compiled once. A rejected one may get more tries:
//!
//! | language | the next try | at most |
//! |---|---|---|
//! | Rust | has the repairs that the errors call for | once for each round of such errors |
//! | Rust | is cut more loosely, and at last as closely as at first | five times |
//! | C++ | goes without the precompiled header, if no error is in the code | once for each set of checks |
//! | C, C++ | has lighter checks, if those may be to blame | twice |
//! | C++, Rust outside a crate | is in the latest standard, when nothing above is left | once |
//!
//! Within a try, the making of a file to paste also puts questions to rustc. `paste::ask` lists those.

use super::error::{BuildError, Rejection, Remedy};
use super::request::{Builder, Request};
use super::{built::Built, cargo, cpp, java, kept, one_try::Try, python, rust, source::Standard};
use crate::files::read_text;
use crate::problems::hosts::OnlineJudge;
use crate::problems::language::Language;
use anyhow::Result;

pub fn build(request: &Request) -> Result<Built, BuildError> {
    if request.builder == Builder::Cargo {
        return cargo::binary(&request.problem.entry.binary, request);
    }
    request.source.check_encoding()?;
    let is_demanded = request.demands_latest() && request.source.has_latest_standard();
    let standard = if is_demanded { Standard::Latest } else { Standard::Usual };
    let mut built = match with_remedies(request, standard) {
        Err(BuildError::Rejected(usual)) if !is_demanded && has_open_standard(request) => {
            in_latest_standard(request, usual)?
        }
        built => built?,
    };
    built.remarks.notes.extend(online_judge_note(request)?);
    Ok(built)
}

fn with_remedies(request: &Request, standard: Standard) -> Result<Built, BuildError> {
    let mut this = Try { standard, ..Try::default() };
    let mut built = loop {
        match compile(request, &this) {
            Err(BuildError::Rejected(mut rejection)) => match rejection.remedy.take() {
                Some(remedy) => this = with_remedy(this, remedy),
                None => return Err(BuildError::Rejected(rejection)),
            },
            built => break built?,
        }
    };
    // The source builds without it, so it was to blame.
    if let Some(header) = this.suspect_header {
        kept::discard(header);
    }
    if standard == Standard::Latest {
        built.remarks.standard = standard;
    }
    Ok(built)
}

/// For a source that the usual one has rejected so.
fn in_latest_standard(request: &Request, mut usual: Box<Rejection>) -> Result<Built, BuildError> {
    match with_remedies(request, Standard::Latest) {
        Ok(mut built) if request.may_be_latest() => {
            built.remarks.notes.push(request.needs_latest());
            return Ok(built);
        }
        Ok(_) => usual.summary = request.needs_latest(),
        // The shorter list of errors is nearer to the real one.
        Err(BuildError::Rejected(latest))
            if request.may_be_latest() && (1..usual.mentions).contains(&latest.mentions) =>
        {
            usual = latest
        }
        Err(_) => {}
    }
    Err(BuildError::Rejected(usual))
}

/// Whether only a try can tell which standard the source is written in.
fn has_open_standard(request: &Request) -> bool {
    request.source.has_latest_standard() && request.own_edition().is_none()
}

fn compile(request: &Request, this: &Try) -> Result<Built, BuildError> {
    match request.source.language {
        Language::Rust => rust::build(request, this),
        Language::Cpp | Language::C => cpp::build(request, this),
        Language::Python => python::build(request),
        Language::Java => java::build(request),
    }
}

fn with_remedy(last: Try, remedy: Remedy) -> Try {
    match remedy {
        Remedy::Repair(repairs) => Try { repairs, ..last },
        Remedy::DropHeader(header) => Try { suspect_header: Some(header), ..last },
        Remedy::LightenChecks => {
            Try { lightened: last.lightened + 1, suspect_header: None, ..last }
        }
    }
}

/// For a source that may count on `ONLINE_JUDGE` where it should not.
fn online_judge_note(request: &Request) -> Result<Option<String>> {
    if !read_text(&request.source.file)?.contains("ONLINE_JUDGE") {
        return Ok(None);
    }
    let host = request.host().name;
    Ok(match request.host().online_judge(request.source.language) {
        OnlineJudge::Defined => None,
        OnlineJudge::Undefined => {
            Some(format!("{host} does not define ONLINE_JUDGE, so we do not either"))
        }
        OnlineJudge::NotKnown => {
            Some(format!("we define ONLINE_JUDGE, but whether {host} does is not known"))
        }
    })
}
