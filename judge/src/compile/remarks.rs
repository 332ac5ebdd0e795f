//! What there is to say of a build. A kept build stores it, so that it is said again.

use super::source::Standard;
use anyhow::Result;
use paste::LineMap;
use std::{fs, path::Path};

const FILE: &str = "remarks.json";

#[derive(Debug, Default, PartialEq)]
pub struct Remarks {
    pub standard: Standard,
    /// What to paste, if not the source itself.
    pub paste: Option<String>,
    /// Where the lines of that are from.
    pub lines: LineMap,
    /// What the user should know of the build.
    pub notes: Vec<String>,
    /// Why it may fail on the judge.
    pub warnings: Vec<String>,
    /// Why the judge would refuse it, although it runs here.
    pub why_not_submittable: Option<String>,
    /// Whether checks were asked for, and the compiler has only some of them.
    pub lacks_sanitizers: bool,
    /// Whether it has turned out to depend on more than its key covers. Then it is not kept.
    pub is_beyond_key: bool,
}

impl Remarks {
    pub fn save_in(&self, folder: &Path) -> Result<()> {
        let json = jzon::object! {
            is_latest: self.standard == Standard::Latest,
            paste: self.paste.clone(),
            lines: self.lines.to_json(),
            notes: self.notes.clone(),
            warnings: self.warnings.clone(),
            why_not_submittable: self.why_not_submittable.clone(),
            lacks_sanitizers: self.lacks_sanitizers,
        };
        Ok(fs::write(folder.join(FILE), json.dump())?)
    }

    pub fn load_from(folder: &Path) -> Result<Self> {
        let mut json = jzon::parse(&fs::read_to_string(folder.join(FILE))?)?;
        Ok(Remarks {
            standard: if json["is_latest"] == true { Standard::Latest } else { Standard::Usual },
            paste: json["paste"].take_string(),
            lines: LineMap::from_json(&json["lines"]).unwrap_or_default(),
            notes: json["notes"].members().map(ToString::to_string).collect(),
            warnings: json["warnings"].members().map(ToString::to_string).collect(),
            why_not_submittable: json["why_not_submittable"].take_string(),
            lacks_sanitizers: json["lacks_sanitizers"] == true,
            is_beyond_key: false,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn remarks_come_back_as_they_were_saved() {
        let folder = tempfile::tempdir().unwrap();
        let notes = vec!["a \"b\"".into(), "я\n".into()];
        let remarks = Remarks {
            paste: Some("\u{feff}\\\r\n".into()),
            notes,
            standard: Standard::Latest,
            lacks_sanitizers: true,
            ..Remarks::default()
        };
        remarks.save_in(folder.path()).unwrap();
        assert_eq!(Remarks::load_from(folder.path()).unwrap(), remarks);
    }
}
