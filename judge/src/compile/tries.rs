//! Builds a source again after a rejection, and so shows how often.
//!
//! A source that builds as it stands is compiled once. A rejected one may get more tries:
//!
//! | language | the next try | at most |
//! |---|---|---|
//! | Rust | has the repairs that the errors call for | once for each round of such errors |
//! | C++ | goes without the precompiled header, if no error is in the code | once for each set of checks |
//! | C, C++ | has lighter checks, if those may be to blame | twice |
//! | C++, Rust outside a crate | is in the latest standard, when nothing above is left | once |
//!
//! Within a try, the making of a file to paste also puts questions to rustc. `paste::ask` lists those.

use super::error::{BuildError, Rejection, Remedy};
use super::request::{Purpose, Request};
use super::{built::Built, cpp, java, kept, one_try::Try, python, rust, source::Standard};
use crate::files::read_text;
use crate::problems::hosts::{Offer, OnlineJudge};
use crate::problems::language::Language;
use anyhow::Result;

pub fn build(mut request: Request) -> Result<Built, BuildError> {
    request.source.check_encoding()?;
    let mut this = Try { standard: first_standard(request), ..Try::default() };
    let mut usual_rejection = None;
    loop {
        let mut rejection = match compile(request, &this) {
            Ok(built) => return finished(request, built, this, usual_rejection),
            Err(BuildError::Rejected(rejection)) => rejection,
            Err(why) => return Err(usual_rejection.map_or(why, BuildError::Rejected)),
        };

        // The first try has shown it.
        request.progress = None;
        if let Some(remedy) = rejection.remedy.take() {
            this = with_remedy(this, remedy);
        } else if let Some(usual) = usual_rejection {
            return Err(BuildError::Rejected(more_telling(request, usual, rejection)));
        } else if has_open_standard(request) && this.standard == Standard::Usual {
            this = Try { standard: Standard::Latest, repairs: this.repairs, ..Try::default() };
            usual_rejection = Some(rejection);
        } else {
            return Err(BuildError::Rejected(rejection));
        }
    }
}

fn first_standard(request: Request) -> Standard {
    let is_demanded = request.host().offers == Offer::Latest && request.purpose != Purpose::Helper;
    if is_demanded && request.source.has_latest_standard() {
        Standard::Latest
    } else {
        Standard::Usual
    }
}

/// Whether only a try can tell which standard the source is written in.
fn has_open_standard(request: Request) -> bool {
    request.source.has_latest_standard() && request.own_edition().is_none()
}

fn compile(request: Request, this: &Try) -> Result<Built, BuildError> {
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

/// `usual_rejection` is why the usual standard rejected a source that the latest has built.
fn finished(
    request: Request,
    mut built: Built,
    this: Try,
    usual_rejection: Option<Box<Rejection>>,
) -> Result<Built, BuildError> {
    // The source builds without it, so it was to blame.
    if let Some(header) = this.suspect_header {
        kept::discard(header);
    }
    if let Some(mut rejection) = usual_rejection {
        if !request.may_be_latest() {
            rejection.summary = request.needs_latest();
            return Err(BuildError::Rejected(rejection));
        }
        built.remarks.notes.push(request.needs_latest());
    }
    if this.standard == Standard::Latest {
        built.remarks.standard = Standard::Latest;
    }
    built.remarks.notes.extend(online_judge_note(request)?);
    Ok(built)
}

/// For a source that is wrong under both standards. The shorter list of errors is nearer to the
/// real one.
fn more_telling(request: Request, usual: Box<Rejection>, latest: Box<Rejection>) -> Box<Rejection> {
    if request.may_be_latest() && (1..usual.mentions).contains(&latest.mentions) {
        latest
    } else {
        usual
    }
}

/// For a source that may count on `ONLINE_JUDGE` where it should not.
fn online_judge_note(request: Request) -> Result<Option<String>> {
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
