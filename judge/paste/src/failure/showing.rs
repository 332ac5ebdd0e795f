//! Shows rustc's errors so that each is at a file and line of the user's.

use crate::ask::complaint::Complaint;
use crate::gather::SOURCE;
use crate::Paste;
use itertools::Itertools;

/// `complaints` point into the file to paste.
pub fn shown(complaints: &[Complaint], paste: &Paste) -> String {
    // A macro that cannot be expanded declares nothing, so each use of its fields is an error too.
    let is_malformed_macro = |complaint: &Complaint| {
        complaint.is_error && complaint.code.is_none() && users_call(complaint, paste).is_some()
    };
    let has_malformed_macro = complaints.iter().any(is_malformed_macro);

    let mut text = String::new();
    for complaint in complaints {
        if has_malformed_macro && !is_malformed_macro(complaint) {
            continue;
        }
        text += &match users_call(complaint, paste).or_else(|| unfinished_end(complaint, paste)) {
            Some(offset) => placed_at(offset, complaint, paste),
            None => complaint
                .rendered
                .split_inclusive('\n')
                .map(|line| translated(line, paste))
                .join(""),
        };
    }
    text
}

/// If it points into another's macro: where the user's code calls that.
fn users_call(complaint: &Complaint, paste: &Paste) -> Option<usize> {
    let is_users = |&offset: &usize| paste.crate_with(offset).is_users();
    if is_users(&complaint.spans.first()?.start) {
        return None;
    }
    complaint.macro_calls.iter().copied().find(is_users)
}

/// A source that ends within an item gets its error at the heading of the first module.
fn unfinished_end(complaint: &Complaint, paste: &Paste) -> Option<usize> {
    let start = complaint.spans.first()?.start;
    let whole = paste.whole;
    let offset = paste.layout.file.old_offset(start);
    let is_in_heading = whole.crate_at(offset) != SOURCE
        && whole.code.line_at(offset) <= 1
        && complaint.code.is_none();
    let heading = paste.text()[..paste.text().len().min(start + 4)].rfind("\n/// ")?;
    (is_in_heading && whole.crate_at(paste.layout.file.old_offset(heading - 1)) == SOURCE)
        .then(|| paste.text()[..heading].trim_end().len())
}

/// With the user's own number in the margin too.
fn translated(line: &str, paste: &Paste) -> String {
    let after_number = line.trim_start().trim_start_matches(|letter: char| letter.is_ascii_digit());
    let margin = &line[..line.len() - after_number.len()];
    match margin.trim().parse() {
        Ok(number) if [" |", " +", " -", " ~"].iter().any(|bar| after_number.starts_with(bar)) => {
            format!("{:>1$}{after_number}", paste.lines.location(number).1, margin.len())
        }
        _ => paste.lines.translated(line),
    }
}

/// In rustc's own form, but pointing at this byte of the file to paste.
fn placed_at(offset: usize, complaint: &Complaint, paste: &Paste) -> String {
    let before = &paste.text()[..offset];
    let lines_before = before.matches('\n').count();
    let indent = before.rsplit('\n').next().unwrap_or_default().chars().count();
    let line = paste.text().lines().nth(lines_before).unwrap_or_default().replace('\t', " ");
    let (file, number) = paste.lines.location(lines_before + 1);

    let code = complaint.code.as_ref().map_or(String::new(), |code| format!("[{code}]"));
    let margin = " ".repeat(number.to_string().len());
    let pointer =
        format!("{}^ {}", " ".repeat(indent), complaint.label.as_deref().unwrap_or_default());
    [
        format!("error{code}: {}", complaint.message),
        format!("{margin}--> {file}:{number}:{}", indent + 1),
        format!("{margin} |"),
        format!("{number} | {line}"),
        format!("{margin} | {}\n\n", pointer.trim_end()),
    ]
    .join("\n")
}
