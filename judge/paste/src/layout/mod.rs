//! Gives the modules their headings and licences, and makes the file fit its judge if it can.

mod licence;
pub mod line_map;
mod squeeze;
pub mod windows;

use crate::draft::Draft;
use crate::edits::{Edit, Edited};
use crate::gather::{by_crate, Crate, CrateKind, CrateTokens, Whole, SOURCE};
use crate::packages::{Edition, Form};
use crate::respell::Respelled;
use anyhow::Result;
use itertools::Itertools;
use licence::licences;
use tokens::{contains, lex, line_starts, Token};

#[derive(Default)]
pub struct Layout {
    pub(crate) file: Edited,
    pub edition: Edition,
    /// How to bring it down an edition, if a crate makes it so.
    pub way_to_older_edition: String,
    pub(crate) notes: Vec<String>,
    /// Why the user may not want to submit it.
    pub warnings: Vec<String>,
    /// Why it may not do what the source does.
    pub(crate) doubt: Option<String>,
    /// If it is without the closer cut.
    pub(crate) why_by_names: Option<String>,
    pub(crate) is_squeezed: bool,
    /// The bytes that the licences take, at the end.
    licences: usize,
}

/// From the least loss to the most.
#[derive(Clone, Copy, PartialEq)]
enum Squeezed {
    Nothing,
    OthersCode,
    AllButSource,
}

impl Layout {
    /// For a text that cannot be split into tokens, which the compiler explains best.
    pub(crate) fn untouched(whole: &Whole, form: Form) -> Self {
        let edition = form.edition.max(whole.crates[SOURCE].edition.unwrap_or(form.edition));
        Layout { file: Edited::plain(whole.text()), edition, ..Layout::default() }
    }

    /// The first that fits the judge, or else the smallest.
    pub(crate) fn fitting(draft: &Draft) -> Result<Self> {
        let Respelled { code, clash, features } = draft.text_with(Vec::new())?;
        let tokens = lex(&code.text).unwrap_or_default();
        let crates = by_crate(draft.whole, &code, &tokens);
        let with_code = crates.iter().filter(|krate| !krate.tokens.is_empty());
        let edition = draft.edition();
        let newest = draft.cut.crates_with_code().filter(|krate| krate.edition == Some(edition));
        let way_to_older_edition =
            newest.map(|krate| way_down(krate, edition)).unique().join(" and ");
        let mut layout =
            Layout { edition, way_to_older_edition, doubt: clash, ..Layout::default() };
        let with_code = with_code.map(|krate| krate.about).collect_vec();
        let licences = licences(&with_code, &mut layout.notes, &mut layout.warnings)?;
        layout.licences = licences.len();
        if !features.is_empty() {
            layout
                .notes
                .push(format!("the file to paste has these features on: {}", features.join(", ")));
        }

        for squeezed in [Squeezed::Nothing, Squeezed::OthersCode, Squeezed::AllButSource] {
            let mut edits = vec![Edit::insert(code.text.len(), &licences)];
            for krate in &crates {
                edits.extend(krate.module.first().map(|first| heading(krate, first, edition)));
                edits.extend(squeezing(krate, squeezed, &code, draft.whole));
            }
            layout.file = code.then(edits)?;
            if len_as_sent(&layout.file.text) <= draft.form.limit {
                layout.is_squeezed = squeezed != Squeezed::Nothing;
                break;
            }
        }
        Ok(layout)
    }

    /// How many bytes each crate takes, if there is more than the source.
    pub(crate) fn shares(&self, whole: &Whole) -> Option<String> {
        let code = &self.file.text[..self.file.text.len() - self.licences];
        let mut sizes = vec![0; whole.crates.len()];
        for (start, line) in line_starts(code).into_iter().zip(code.split_inclusive('\n')) {
            sizes[whole.crate_at(self.file.old_offset(start))] += line.len();
        }

        let names = whole.crates.iter().map(|krate| krate.package.as_str()).chain(["licences"]);
        let shares =
            names.zip(sizes.into_iter().chain([self.licences])).filter(|(_, size)| *size > 0);
        let shares = shares.map(|(name, size)| format!("{name} {size}")).collect_vec();
        (shares.len() > 1).then(|| shares.join(", "))
    }
}

/// A browser's form sends each line end as CRLF.
pub fn len_as_sent(text: &str) -> usize {
    text.len() + text.matches('\n').count() - text.matches("\r\n").count()
}

fn way_down(krate: &Crate, edition: Edition) -> String {
    match &krate.manifest {
        Some(manifest) => format!("set edition = \"2021\" in {}", manifest.display()),
        None => format!("do without {}, which is in {edition}", krate.package),
    }
}

/// As in a build by cargo, another crate's code gets no warnings.
fn heading(krate: &CrateTokens, first: &Token, edition: Edition) -> Edit {
    let Crate { package, version, kind, .. } = krate.about;
    let is_denied = edition >= Edition(2024) && contains(krate.tokens, &["static", "mut"]);
    let all = if is_denied { "warnings, static_mut_refs" } else { "warnings" };
    let (about, allowed) = match kind {
        CrateKind::StandIn => ("Stands in for the crate, which the judge lacks".into(), "unused"),
        CrateKind::Published(published) if !published.licence.is_empty() => {
            (format!("What this file uses of {package} {version} ({})", published.licence), all)
        }
        _ => (format!("What this file uses of {package}"), all),
    };
    Edit::insert(first.range.start, format!("/// {about}.\n#[allow({allowed})]\n"))
}

fn squeezing(krate: &CrateTokens, squeezed: Squeezed, code: &Edited, whole: &Whole) -> Vec<Edit> {
    let is_users = krate.about.is_users();
    if squeezed == Squeezed::Nothing || (squeezed == Squeezed::OthersCode && is_users) {
        return Vec::new();
    }
    // The source's modules have their braces in its own file, and their contents in another.
    let is_appended = |body: &&Token| {
        let first = body.inside.first().filter(|_| body.is("{"));
        first.is_some_and(|first| !whole.is_in_source_file(code.old_offset(first.range.start)))
    };
    let outermost = if krate.module.is_empty() { krate.tokens } else { krate.module };
    let bodies = outermost.iter().filter(is_appended);
    bodies.flat_map(|body| squeeze::edits(body, &code.text, is_users)).collect()
}
