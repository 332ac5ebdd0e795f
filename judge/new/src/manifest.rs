//! Adds to a `Cargo.toml`, and leaves all that it has as it is.

use anyhow::{Context, Result};
use judge::files::save;
use std::fs;
use std::path::{Path, PathBuf};
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

pub struct Manifest {
    file: PathBuf,
    document: DocumentMut,
    /// As it was opened.
    old: String,
}

impl Manifest {
    pub fn open(file: &Path) -> Result<Self> {
        let text = fs::read_to_string(file).with_context(|| file.display().to_string())?;
        Manifest::of_text(file, &text)
    }

    pub fn of_text(file: &Path, text: &str) -> Result<Self> {
        let document: DocumentMut = text.parse().with_context(|| file.display().to_string())?;
        Ok(Manifest { file: file.into(), old: document.to_string(), document })
    }

    pub fn get(&self, path: &[&str]) -> Option<&Item> {
        path.iter().try_fold(self.document.as_item(), |item, key| item.get(key))
    }

    /// Unless the table at `path` has that key.
    pub fn add(&mut self, path: &[&str], key: &str, value: impl Into<Value>) -> Result<()> {
        self.table(path)?.entry(key).or_insert(Item::Value(value.into()));
        Ok(())
    }

    /// Unless the workspace has it.
    pub fn add_member(&mut self, member: &str) -> Result<()> {
        self.add(&["workspace"], "members", toml_edit::Array::new())?;
        let members =
            self.document["workspace"]["members"].as_array_mut().context("members is no list")?;
        if members.iter().any(|other| other.as_str() == Some(member)) {
            return Ok(());
        }

        // In a list of several lines, it gets one too.
        let space = members.iter().last().and_then(|last| last.decor().prefix()?.as_str());
        match space
            .and_then(|space| space.rsplit_once('\n'))
            .map(|(_, indent)| format!("\n{indent}"))
        {
            Some(space) => members.push_formatted(Value::from(member).decorated(space, "")),
            None => members.push(member),
        }
        Ok(())
    }

    fn table(&mut self, path: &[&str]) -> Result<&mut dyn TableLike> {
        let mut table: &mut dyn TableLike = self.document.as_table_mut();
        for key in path {
            if !table.contains_key(key) {
                let mut new = Table::new();
                new.set_implicit(true);
                table.insert(key, Item::Table(new));
            }
            let inner = table.get_mut(key).and_then(Item::as_table_like_mut);
            table = inner.with_context(|| format!("{}: {key} is no table", self.file.display()))?;
        }
        Ok(table)
    }

    /// All or nothing.
    pub fn save(&self) -> Result<()> {
        if self.document.to_string() != self.old {
            save(&fs::canonicalize(&self.file)?, self.document.to_string())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(text: &str, edit: impl Fn(&mut Manifest) -> Result<()>) -> String {
        let mut manifest = Manifest::of_text("Cargo.toml".as_ref(), text).unwrap();
        edit(&mut manifest).unwrap();
        manifest.document.to_string()
    }

    #[test]
    fn a_setting_is_added_beside_comments_and_never_replaced() {
        let text = "# Mine.\n[a.b]\nold = 1 # Why.\n";
        let add = |manifest: &mut Manifest| {
            manifest.add(&["a", "b"], "old", 2)?;
            manifest.add(&["a", "b", "c", "d"], "new", "x")
        };
        assert_eq!(edited(text, add), format!("{text}\n[a.b.c.d]\nnew = \"x\"\n"));
        let inline = edited("a = { b = { old = 1 } }", add).parse::<DocumentMut>().unwrap();
        assert_eq!(inline["a"]["b"]["c"]["d"]["new"].as_str(), Some("x"));
    }

    #[test]
    fn a_member_is_added_once_and_in_the_lists_own_layout() {
        let add = |manifest: &mut Manifest| manifest.add_member("c/*");
        for (old, new) in [
            ("[\"a\"] # Ours.", "[\"a\", \"c/*\"] # Ours."),
            ("[\n  # Ours.\n  \"a\",\n]", "[\n  # Ours.\n  \"a\",\n  \"c/*\",\n]"),
            ("['c/*']", "['c/*']"),
        ] {
            assert_eq!(
                edited(&format!("[workspace]\nmembers = {old}\n"), add),
                format!("[workspace]\nmembers = {new}\n")
            );
        }
    }
}
