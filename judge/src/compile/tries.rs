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
//! All but the last are up to `rust` and `cpp`. Within a try, the making of a file to paste also
//! puts questions to rustc. `paste::ask` lists those.

use super::error::BuildError;
use super::request::{Builder, Request};
use super::{built::Built, cargo, cpp, java, python, rust, source::Standard};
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
    // Only a try can tell which standard such a source is written in.
    let has_open_standard = request.source.has_latest_standard() && request.own_edition().is_none();
    let standard = if is_demanded { Standard::Latest } else { Standard::Usual };
    let mut built = match compile(request, standard) {
        Err(usual) if usual.compiler_says.is_some() && !is_demanded && has_open_standard => {
            in_latest_standard(request, usual)?
        }
        built => built?,
    };
    built.remarks.notes.extend(online_judge_note(request)?);
    Ok(built)
}

/// For a source that the usual one has rejected so.
fn in_latest_standard(request: &Request, usual: BuildError) -> Result<Built, BuildError> {
    let errors = |why: &BuildError| {
        why.compiler_says
            .as_ref()
            .map_or(0, |words| words.matches(&request.source.to_string()).count())
    };
    match compile(request, Standard::Latest) {
        Ok(mut built) if request.may_be_latest() => {
            built.remarks.notes.push(request.needs_latest());
            Ok(built)
        }
        Ok(_) => Err(BuildError { summary: request.needs_latest(), ..usual }),
        // The shorter list of errors is nearer to the real one.
        Err(latest)
            if request.may_be_latest() && (1..errors(&usual)).contains(&errors(&latest)) =>
        {
            Err(latest)
        }
        Err(_) => Err(usual),
    }
}

fn compile(request: &Request, standard: Standard) -> Result<Built, BuildError> {
    let mut built = match request.source.language {
        Language::Rust => rust::build(request, standard)?,
        Language::Cpp | Language::C => cpp::build(request, standard)?,
        Language::Python => python::build(request)?,
        Language::Java => java::build(request)?,
    };
    if standard == Standard::Latest {
        built.remarks.standard = standard;
    }
    Ok(built)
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
