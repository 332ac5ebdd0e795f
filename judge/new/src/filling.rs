//! Gives a received problem its source, its settings and its samples, as far as it lacks them.

use crate::contests::{self, exists};
use crate::manifest::Manifest;
use crate::placing::{self, settings_of};
use crate::received::{Received, Sample};
use anyhow::Result;
use judge::files::{read_text, save};
use judge::problems::{current, entry::Entry, helpers::Role, table::PROBLEMS, testdata};
use judge::terminal::{excerpt, say};
use std::fs;
use std::path::{Path, PathBuf};
use toml_edit::Value;

const OF_CRATE: [&str; 3] = ["package", "metadata", "judge"];

pub fn fill(received: &Received) -> Result<()> {
    let entry = &found_or_made(received)?;
    add_settings(entry, received)?;
    let mut notes = notes(received, entry);
    let folder = make_folder_of_cases(entry)?;
    for (number, sample) in (1..).zip(&received.samples) {
        if !add_sample(&folder.join(format!("sample-{number}")), sample)? {
            notes.push(format!("keeps its sample-{number}, which differs from the page's"));
        }
    }

    let samples = match received.samples.len() {
        1 => "1 sample".into(),
        count => format!("{count} samples"),
    };
    let verb = if current::is_untouched(entry) { "write" } else { "keeps" };
    say(&format!("{}: {verb} {}; it has {samples}", entry.name, entry.source.display()))?;
    for note in notes {
        say(&format!("note: {} {note}", entry.name))?;
    }
    Ok(())
}

fn found_or_made(Received { page, .. }: &Received) -> Result<Entry> {
    let all = Entry::all()?;
    if let Some(entry) = placing::problem_of(page, &all) {
        return Ok(entry.clone());
    }
    let entry = contests::make(&placing::free_name(page, &all)?, Some(page.host))?;
    if page.contest != entry.package.name {
        let mut manifest = Manifest::open(&entry.package.manifest())?;
        manifest.add(&OF_CRATE, "title", &page.contest)?;
        manifest.save()?;
    }
    Ok(entry)
}

pub fn make_folder_of_cases(entry: &Entry) -> Result<PathBuf> {
    let folder = testdata::folder(&entry.name);
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

fn add_settings(entry: &Entry, received: &Received) -> Result<()> {
    let number = |number: f64| {
        if number.fract() == 0.0 {
            Value::from(number as i64)
        } else {
            Value::from(number)
        }
    };
    let settings = [
        ("url", received.url.as_ref().map(Value::from)),
        ("title", received.page.title.as_ref().map(Value::from)),
        ("time-limit", received.seconds.map(number)),
        ("memory-limit", received.megabytes.map(number)),
        ("interactive", received.is_interactive.then(|| true.into())),
    ];

    let mut table = OF_CRATE.to_vec();
    table.extend(entry.stem.iter().flat_map(|stem| [PROBLEMS, stem]));
    let mut manifest = Manifest::open(&entry.package.manifest())?;
    manifest.add(&OF_CRATE, "host", received.page.host.setting)?;
    for (key, value) in settings {
        if let Some(value) = value {
            manifest.add(&table, key, value)?;
        }
    }
    manifest.save()
}

/// A half that differs does not get the page's other half. Returns whether none does.
fn add_sample(stem: &Path, sample: &Sample) -> Result<bool> {
    let halves =
        [(stem.with_extension("in"), &sample.input), (stem.with_extension("out"), &sample.answer)];
    let differs = |(file, text): &(PathBuf, &String)| {
        exists(file)
            && !read_text(file).is_ok_and(|old| old.trim_end().lines().eq(text.trim_end().lines()))
    };
    if halves.iter().any(differs) {
        return Ok(false);
    }
    for (file, text) in halves.iter().filter(|(file, _)| !exists(file)) {
        save(file, text)?;
    }
    Ok(true)
}

/// `entry` has the settings from before this click.
fn notes(received: &Received, entry: &Entry) -> Vec<String> {
    let mut notes = Vec::new();
    if received.is_interactive {
        let advice = Role::Interactor.advice_to_write(&entry.source);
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
    for (key, on_page) in [("time-limit", received.seconds), ("memory-limit", received.megabytes)] {
        let own = &settings_of(entry)[key];
        if let Some(on_page) =
            on_page.filter(|&limit| !own.is_null() && own.as_f64() != Some(limit))
        {
            notes.push(format!(
                "keeps its {key} of {}, where the page has {on_page}",
                excerpt(&own.dump(), 40)
            ));
        }
    }
    notes
}
