//! Warns where a judge's system or its crates are not those that a source was built with here.

use crate::compile::request::{Purpose, Request};
use paste::{packages::Linked, Paste};

pub fn warnings(request: &Request, paste: &Paste) -> Vec<String> {
    of_system(request, paste)
        .into_iter()
        .chain(of_crates(request, paste))
        .chain(of_buffering(request, paste))
        .collect()
}

fn of_buffering(request: &Request, paste: &Paste) -> Option<String> {
    if request.purpose == Purpose::Helper || !request.problem.is_interactive() {
        return None;
    }
    let location = paste.fastout()?;
    Some(format!("#[fastout] at {location} holds the output back, but the problem is interactive"))
}

fn of_system(request: &Request, paste: &Paste) -> Option<String> {
    let host = request.host();
    if !host.runs_windows {
        return None;
    }
    let usage = paste.only_for_unix()?;
    Some(format!("{usage}, but {} runs Windows, where that does not compile", host.name))
}

fn of_crates(request: &Request, paste: &Paste) -> Vec<String> {
    if request.purpose == Purpose::Helper || request.host().crates.is_empty() {
        return Vec::new();
    }

    let host = request.host();
    let mut warnings = Vec::new();
    for package in paste.appended() {
        warnings
            .push(format!("{} lacks {package}, so what is used of that is appended", host.name));
    }
    for Linked { package, version, .. } in paste.linked() {
        let Some(judges) = host.version_of(package) else { continue };
        let mending = if !are_compatible(judges, version) {
            format!("cargo add -p {} {package}@={judges}", request.problem.entry.package.name)
        } else if numbers(version) > numbers(judges) {
            format!("cargo update -p {package}@{version} --precise {judges}")
        } else {
            continue;
        };
        warnings.push(format!(
            "{} has {package} {judges}, but this was built with {version}; {mending}",
            host.name
        ));
    }
    warnings
}

fn numbers(version: &str) -> Vec<u32> {
    version.split(['.', '+', '-']).map_while(|part| part.parse().ok()).collect()
}

/// As cargo has it: if they agree up to their first part that is not 0.
fn are_compatible(one: &str, other: &str) -> bool {
    let telling = one.split('.').take_while(|part| *part == "0").count() + 1;
    one.split('.').take(telling).eq(other.split('.').take(telling))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_compatible_as_for_cargo() {
        assert!(are_compatible("1.15.0", "1.19.2") && are_compatible("0.14.0", "0.14.3"));
        assert!(!are_compatible("0.14.0", "0.16.0") && !are_compatible("1.0.0", "2.0.0"));
    }
}
