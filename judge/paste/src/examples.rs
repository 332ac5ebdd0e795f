//! Single steps on a source and a library called `kit`, for the tests that need no compiler.

use crate::cut::{self, Cut, Index};
use crate::edits::Edited;
use crate::packages::{Dependency, Edition, Library, Packages, Root};
use crate::respell::respelled;
use crate::Whole;
use std::fs;

impl Whole {
    pub(crate) fn example(source: &str, library: &str) -> Whole {
        let folder = tempfile::tempdir().unwrap();
        let [file, root] = ["a.rs", "lib.rs"].map(|name| folder.path().join(name));
        fs::write(&file, source).unwrap();
        fs::write(&root, library).unwrap();
        let (name, edition) = (|| String::from("kit"), Edition(2021));
        let kit = Library { package: name(), name: name(), root, edition, ..Library::default() };
        let dependencies = vec![Dependency { name: name(), library: 0 }];
        let packages = Packages { dependencies, libraries: vec![kit], ..Packages::default() };
        let source = Root { file, edition, manifest: None, needs_packages: true };
        Whole::gather(&source, || Ok(&packages)).unwrap()
    }
}

/// What the first cut keeps of the library.
#[track_caller]
pub fn assert_cut(source: &str, library: &str, kept: &str) {
    let text = with_index(source, library, |index| {
        let cut = Cut::new(index, index.items.iter().map(|item| !item.is_off).collect(), None);
        Edited::new(index.whole.text(), cut.deletions(&Default::default())).unwrap().text
    });
    assert_same(&text, [source, kept]);
}

/// What becomes of the source and of the library, with nothing cut.
#[track_caller]
pub fn assert_respelled([source, library]: [&str; 2], expected: [&str; 2]) {
    let text = with_index(source, library, |index| {
        respelled(index, &Edited::plain(index.whole.text())).unwrap().code.text
    });
    assert_same(&text, expected);
}

fn with_index(source: &str, library: &str, step: impl Fn(&Index) -> String) -> String {
    let (whole, tokens) = Whole::example(source, library).expanded();
    let tokens = tokens.unwrap();
    step(&Index::new(&whole, &tokens, &cut::items(&whole, &tokens), &[]))
}

/// But for white space.
#[track_caller]
fn assert_same(text: &str, [source, library]: [&str; 2]) {
    let bare = |code: &str| String::from_iter(code.split_whitespace());
    assert_eq!(bare(text), bare(&format!("{source} pub mod kit {{ {library} }}")), "\n{text}");
}
