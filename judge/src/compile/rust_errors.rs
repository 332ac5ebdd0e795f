//! Shows rustc's errors so that each is at a line of the user's.

use super::{complaint::Complaint, APPENDED_FOLDER};

/// `source` is the user's part of the compiled file, and `name` what they call it.
pub fn shown(complaints: &[Complaint], source: &str, name: &str) -> String {
    // A macro that cannot be expanded declares nothing, so each use of its fields is an error too.
    let has_malformed_macro = complaints.iter().any(is_malformed_macro);
    let mut text = String::new();
    for complaint in complaints {
        if has_malformed_macro && !is_malformed_macro(complaint) {
            continue;
        }
        let is_past_the_end =
            complaint.places.first().is_some_and(|place| place.start >= source.len());
        if let Some(call) = complaint.macro_call {
            text += &placed_at(call, complaint, source, name);
        } else if is_past_the_end {
            text += &placed_at(source.trim_end().len(), complaint, source, name);
        } else {
            text += &complaint.rendered;
        }
    }
    text
}

fn is_malformed_macro(complaint: &Complaint) -> bool {
    complaint.is_error && complaint.code.is_none() && complaint.rendered.contains(APPENDED_FOLDER)
}

/// In rustc's own form, but pointing at this byte of the source.
fn placed_at(offset: usize, complaint: &Complaint, source: &str, name: &str) -> String {
    let before = source.get(..offset).unwrap_or(source);
    let number = before.matches('\n').count() + 1;
    let indent = before.rsplit('\n').next().unwrap_or_default().chars().count();
    let line = source.lines().nth(number - 1).unwrap_or_default().replace('\t', " ");

    let code = complaint.code.as_ref().map_or(String::new(), |code| format!("[{code}]"));
    let margin = " ".repeat(number.to_string().len());
    let pointer =
        format!("{}^ {}", " ".repeat(indent), complaint.label.as_deref().unwrap_or_default());
    [
        format!("error{code}: {}", complaint.message),
        format!("{margin}--> {name}:{number}:{}", indent + 1),
        format!("{margin} |"),
        format!("{number} | {line}"),
        format!("{margin} | {}\n\n", pointer.trim_end()),
    ]
    .join("\n")
}
