//! Gives a received problem its source, its settings and its samples, as far as it lacks them.

use crate::contests::{self, exists};
use crate::received::{Received, Sample};
use crate::{manifest::Manifest, name::Name};
use anyhow::Result;
use judge::files::{read, save};
use judge::problems::{entry::Entry, helpers::Role, table::PROBLEMS, testdata, Problem};
use judge::terminal::say;
use std::fs;
use std::path::{Path, PathBuf};
use toml_edit::Value;

pub fn fill(received: &Received) -> Result<()> {
    let name = &free_name(received)?;
    let made = contests::make(name, Some(received.page.host))?;
    add_settings(&made.manifest, name, received)?;
    let folder = make_folder_of_cases(name)?;
    for (number, sample) in (1..).zip(&received.samples) {
        add_sample(&folder.join(format!("sample-{number}")), sample)?;
    }

    let samples = match received.samples.len() {
        1 => "1 sample".into(),
        count => format!("{count} samples"),
    };
    say(&format!("{name}: write {}; it has {samples}", made.source.display()))?;
    for note in notes(received, &made.source) {
        say(&format!("note: {name} {note}"))?;
    }
    Ok(())
}

pub fn make_folder_of_cases(name: &Name) -> Result<PathBuf> {
    let folder = testdata::folder(&name.to_string());
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// Of two pages with the same title, the second gets a number.
fn free_name(received: &Received) -> Result<Name> {
    let name = &received.page.name;
    if received.page.is_name_sure {
        return Ok(name.clone());
    }
    let problems: Vec<Problem> = Entry::all()?.iter().flat_map(Problem::of).collect();
    let is_anothers = |name: &Name| {
        let namesake = problems.iter().find(|problem| problem.name == name.to_string());
        namesake.is_some_and(|problem| problem.url.is_some() && problem.url != received.url)
    };
    let mut names = [name.clone()].into_iter().chain((2..).map(|number| name.numbered(number)));
    Ok(names.find(|name| !is_anothers(name)).expect("there is no end of numbers"))
}

fn add_settings(file: &Path, name: &Name, received: &Received) -> Result<()> {
    let number = |number: f64| {
        if number.fract() == 0.0 {
            Value::from(number as i64)
        } else {
            Value::from(number)
        }
    };
    let settings = [
        ("url", received.url.as_ref().map(Value::from)),
        ("time-limit", received.seconds.map(number)),
        ("memory-limit", received.megabytes.map(number)),
        ("interactive", received.is_interactive.then(|| true.into())),
    ];

    let mut manifest = Manifest::open(file)?;
    manifest.add(&["package", "metadata", "judge"], "host", received.page.host.setting)?;
    for (key, value) in settings {
        if let Some(value) = value {
            manifest.add(&["package", "metadata", "judge", PROBLEMS, name.stem()], key, value)?;
        }
    }
    manifest.save()
}

/// A half that the user has changed does not get the page's other half.
fn add_sample(stem: &Path, sample: &Sample) -> Result<()> {
    let halves =
        [(stem.with_extension("in"), &sample.input), (stem.with_extension("out"), &sample.answer)];
    let is_changed = |(file, text): &(PathBuf, &String)| {
        exists(file) && !read(file).is_ok_and(|old| old == text.as_bytes())
    };
    if halves.iter().any(is_changed) {
        return Ok(());
    }
    for (file, text) in halves.iter().filter(|(file, _)| !exists(file)) {
        save(file, text)?;
    }
    Ok(())
}

fn notes(received: &Received, source: &Path) -> Vec<String> {
    let mut notes = Vec::new();
    if received.is_interactive {
        let advice = Role::Interactor.advice_to_write(source);
        notes.push(format!(
            "is interactive; to have it judged, {advice}, and save its inputs as cases"
        ));
    }
    if !received.files.is_empty() {
        let files = received.files.join(" and ");
        notes.push(format!("{files} on its judge, but is judged here on the standard streams"));
    }
    if received.seconds.is_none() || received.megabytes.is_none() {
        notes.push("came without a limit that we can use, and has the usual one".into());
    }
    notes
}
