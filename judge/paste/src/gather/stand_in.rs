//! The files of what takes proconio's place.

use std::path::Path;

pub const PACKAGE: &str = "proconio";

/// Its `lib.rs`, in a folder that no disk has.
pub const ROOT: &str = "<stand-in>/lib.rs";

macro_rules! files {
    ($($file:literal),* $(,)?) => {
        [$((concat!("<stand-in>/", $file), include_str!(concat!("../../../stand-in/", $file)))),*]
    };
}

const FILES: [(&str, &str); 9] = files![
    "lib.rs",
    "marker.rs",
    "source/line.rs",
    "source/mod.rs",
    "source/once.rs",
    "stand_in_digits.rs",
    "stand_in_field.rs",
    "stand_in_integers.rs",
    "stand_in_stdin.rs",
];

pub fn text_of(file: &Path) -> Option<&'static str> {
    FILES.iter().find(|(name, _)| file == Path::new(name)).map(|(_, text)| *text)
}
