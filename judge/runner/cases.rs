//! Finds the cases stored under `testdata/`, and generates the full-size ones under `target/`.

use super::problem::{line, Generator, Problem, NAME};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::{env, fs, io::Write, process::Command};
use tempfile::NamedTempFile;

#[derive(Debug)]
pub struct Case {
    pub name: String,
    /// A file of plain UTF-8.
    pub input: PathBuf,
    pub expected: String,
}

impl Case {
    /// The input, unless it breaks the statement.
    pub fn parse<P: Problem>(&self) -> Option<P> {
        P::parse(&fs::read_to_string(root().join(&self.input)).ok()?)
    }
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("a crate is inside the workspace")
}

/// The cases in `folder`, and an error for each one that is incomplete.
pub fn stored(folder: &Path) -> Vec<Result<Case>> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = files.filter_map(|file| {
        let file = file.file_name().to_string_lossy().into_owned();
        // Notepad adds `.txt`; such a case must not go unnoticed.
        let (name, kind) = file.strip_suffix(".txt").unwrap_or(&file).rsplit_once('.')?;
        (["in", "out"].contains(&kind) && !name.starts_with('.')).then(|| name.to_owned())
    });
    let cases = names.sorted().dedup().map(|name| load(folder, name)).collect_vec();
    if cases.is_empty() {
        return vec![Err(anyhow::anyhow!("{}: no cases", folder.display()))];
    }
    cases
}

fn load(folder: &Path, name: String) -> Result<Case> {
    let [mut input, output] = ["in", "out"].map(|kind| folder.join(format!("{name}.{kind}")));
    let (plain_input, expected) = (plain_text(&input)?, plain_text(&output)?);
    if plain_input != fs::read(&input)? {
        input = PathBuf::from(format!("target/cases/{NAME}/as-utf8/{name}.in"));
        save(&root().join(&input), &plain_input)?;
    }
    Ok(Case { name, input, expected: String::from_utf8_lossy(&expected).into() })
}

/// A file's text as UTF-8, without the marks that editors add and that no judge sends.
fn plain_text(path: &Path) -> Result<Vec<u8>> {
    ensure!(path.is_file(), "{} is missing; a case is an .in and an .out", path.display());
    let mut bytes = fs::read(path).with_context(|| path.display().to_string())?;
    if bytes.contains(&0) {
        bytes = Command::new(root().join("judge/as-utf8")).arg(path).output()?.stdout;
    }
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    Ok(text.strip_suffix(b"\x1a").unwrap_or(text).to_vec())
}

/// The seed comes from the name, so adding a case changes no other.
pub fn generate<P>((name, generator): &Generator<P>) -> P {
    let seed = name.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(257) ^ u64::from(byte));
    generator(&mut fastrand::Rng::with_seed(seed))
}

/// A full-size case, made anew if it is older than the runner, which holds its generator.
pub fn full_size<P: Problem>(generator: &Generator<P>) -> Result<Case> {
    let name = generator.0;
    let [input, output] =
        ["in", "out"].map(|kind| PathBuf::from(format!("target/cases/{NAME}/{name}.{kind}")));
    let built = env::current_exe()?.metadata()?.modified()?;
    let is_fresh = |path: &Path| {
        path.metadata().and_then(|file| file.modified()).is_ok_and(|saved| saved > built)
    };
    if !is_fresh(&input) || !is_fresh(&output) {
        let text = generate(generator).text();
        let valid = P::parse(&text).with_context(|| format!("{name} breaks the statement"))?;
        save(&input, text.as_bytes())?;
        save(&output, line(&valid.reference()).as_bytes())?;
    }
    Ok(Case { name: format!("full/{name}"), input, expected: fs::read_to_string(output)? })
}

/// Writes all or nothing, so that neither an interrupt nor `make -j` sees half a case.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().context("a case is inside a folder")?;
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o644))?;
    file.persist(path)?;
    Ok(())
}
