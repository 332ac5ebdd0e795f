//! The oldest edition that a file to paste may have, and what to say of the one that it has got.

use super::rustc::Rustc;
use crate::compile::{remarks::Remarks, request::Request, source::Standard};
use crate::problems::{hosts::Latest, hosts::OnlineJudge, language::Language};
use paste::packages::{Edition, Form};
use paste::Paste;

const USUAL: Edition = Edition(2021);
const LATEST: Edition = Edition(2024);

pub fn form(request: &Request, standard: Standard, rustc: &Rustc) -> Form {
    let is_demanded = request.demands_latest();
    let is_latest = standard == Standard::Latest && (rustc.has_latest_edition() || !is_demanded);
    Form {
        edition: if is_latest { LATEST } else { USUAL },
        demanded_by: (is_demanded && is_latest).then_some(request.host().name),
        limit: request.host().source_limit,
        settles_online_judge: request.host().online_judge(Language::Rust) != OnlineJudge::NotKnown,
    }
}

pub fn remark(request: &Request, form: Form, paste: &Paste, remarks: &mut Remarks) {
    let (source, host) = (&request.source, request.host().name);
    let own = request.own_edition();
    if request.demands_latest() {
        if let Some(own) = own.filter(|&own| own < LATEST) {
            let manifest = request.problem.entry.package.manifest();
            remarks.notes.push(format!(
                "{source} is in {own}, but {host} builds {LATEST}; set that edition in {}",
                manifest.display()
            ));
        }
        if paste.edition() < LATEST {
            remarks.notes.push(format!(
                "{host} builds {LATEST}, but your Rust is too old to check that; it takes 1.85"
            ));
        }
    } else if paste.edition() > form.edition {
        remarks.standard = Standard::Latest;
        if !request.may_be_latest() {
            let way = &paste.layout.way_to_older_edition;
            remarks.why_not_submittable = Some(format!("{}; {way}", request.needs_latest()));
        } else if own < Some(LATEST) || request.host().latest == Latest::RustWithNote {
            remarks.notes.push(request.needs_latest());
        }
    }
}
