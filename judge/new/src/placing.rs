//! Finds a page's problem among those that are here, or else a name that no other one has.

use crate::contests::exists;
use crate::name::{slug, Name, LONGEST_SLUG};
use crate::page::Page;
use anyhow::Result;
use itertools::Itertools;
use judge::problems::{
    contests::FOLDER, entry::Entry, package::Package, table::PROBLEMS, testdata,
};
use jzon::JsonValue;
use std::path::Path;

pub fn problem_of<'a>(page: &Page, all: &'a [Entry]) -> Option<&'a Entry> {
    let is_at_address = |entry: &&Entry| {
        address_of(settings_of(entry), entry.stem.as_deref()).as_ref() == Some(&page.address)
    };
    let at_address = all.iter().filter(is_at_address).collect_vec();
    let Some(title) = &page.title else { return at_address.first().copied() };

    // One page may hold a whole contest. A problem without a title is known by its name, or by being
    // the only one there.
    let by_title = |entry: &&Entry| settings_of(entry)["title"] == **title;
    let by_name =
        |entry: &&Entry| at_address.len() == 1 || entry.stem == Some(slug(title, LONGEST_SLUG));
    let mut untitled =
        at_address.iter().copied().filter(|entry| !settings_of(entry).has_key("title"));
    at_address.iter().copied().find(by_title).or_else(|| untitled.find(by_name))
}

/// For a problem that is not here yet. One that was started by hand under its name becomes it.
pub fn free_name(page: &Page, all: &[Entry]) -> Result<Name> {
    let packages = Package::all()?;
    let by_title =
        packages.iter().find(|package| package.metadata["judge"]["title"] == *page.contest);
    let is_free_contest =
        |name: &String| match packages.iter().find(|package| package.name == *name) {
            Some(package) => may_be_contest_of(page, package, all),
            None => !exists(&Path::new(FOLDER).join(name)),
        };
    let contest = by_title
        .map_or_else(|| first_free(&page.name.contest, is_free_contest), |own| own.name.clone());

    let is_free_stem = |stem: &String| {
        let name = format!("{contest}/{stem}");
        if let Some(entry) = all.iter().find(|entry| entry.name == name) {
            return !["url", "title"].iter().any(|key| settings_of(entry).has_key(key));
        }
        // A problem whose source has been deleted may have left its settings, and its samples.
        let package = packages.iter().find(|package| package.name == contest);
        let left =
            package.map_or(&JsonValue::Null, |package| &package.metadata["judge"][PROBLEMS][stem]);
        let is_same = address_of(left, Some(stem)).as_ref() == Some(&page.address)
            && left["title"].as_str() == page.title.as_deref();
        is_same
            || (!left.has_key("url") && (page.title.is_none() || !exists(&testdata::folder(&name))))
    };
    Ok(Name { stem: first_free(&page.name.stem, is_free_stem), contest })
}

fn first_free(name: &str, is_free: impl Fn(&String) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{name}-{number}"));
    [name.into()].into_iter().chain(numbered).find(is_free).expect("there is no end of numbers")
}

/// For a crate of the name that the page's contest would get, and without that contest's title.
fn may_be_contest_of(page: &Page, package: &Package, all: &[Entry]) -> bool {
    let settings = &package.metadata["judge"];
    let is_on_same_judge = settings["host"].as_str().map_or(true, |host| host == page.host.setting);
    let has_pages = settings[PROBLEMS].entries().any(|(_, own)| own.has_key("url"));
    let is_named_in_full =
        page.contest.is_ascii() && slug(&page.contest, usize::MAX) == package.name;
    let is_contest = package.folder.starts_with(FOLDER)
        || all.iter().any(|entry| entry.package.name == package.name && entry.stem.is_some());
    is_contest
        && !settings.has_key("title")
        && (!has_pages || (is_on_same_judge && is_named_in_full))
}

/// Its very own, as they are written, so that a wrong one among them hides nothing.
pub fn settings_of(entry: &Entry) -> &JsonValue {
    let of_crate = &entry.package.metadata["judge"];
    entry.stem.as_ref().map_or(of_crate, |stem| &of_crate[PROBLEMS][stem])
}

fn address_of(settings: &JsonValue, stem: Option<&str>) -> Option<String> {
    // Where the URL has no letter, the name opens with it.
    let from_name = stem.unwrap_or_default().replacen('-', ". ", 1);
    let title = settings["title"].as_str().unwrap_or(&from_name);
    Some(Page::new(settings["url"].as_str()?, "", title).address)
}
