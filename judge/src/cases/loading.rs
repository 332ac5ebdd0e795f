//! Makes cases ready to judge: the stored ones, and the full-size ones that it generates.

use crate::files::{plain, read, read_text, save};
use crate::problems::{line, Generator, Problem};
use crate::testdata::Pair;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::{env, fs::File};

pub struct Case {
    pub name: PathBuf,
    /// The file that a program is fed.
    pub input: PathBuf,
    pub expected: String,
    /// The rule of the statement that the input breaks.
    pub broken_rule: Option<String>,
}

pub fn load<P: Problem>(pair: &Pair) -> Result<Case> {
    let (name, mut input, saved) = (pair.name.clone(), pair.input.clone(), read(&pair.input)?);
    let (fed, broken_rule) = as_fed::<P>(&saved);
    if fed != saved {
        input = Path::new("target/cases").join(P::NAME).join("as-fed").join(&name);
        input.as_mut_os_string().push(".in");
        save(&input, &fed)?;
    }
    Ok(Case { name, input, expected: read_text(&pair.answer)?, broken_rule })
}

/// An input as a judge would send it. One that breaks a rule keeps its own layout.
pub fn as_fed<P: Problem>(saved: &[u8]) -> (Vec<u8>, Option<String>) {
    let text = plain(saved);
    match P::parse(&String::from_utf8_lossy(&text)) {
        Ok(valid) => (valid.text().into(), None),
        Err(rule) => (text, Some(rule.to_string())),
    }
}

/// The seed comes from the name, so adding a case changes no other.
pub fn generate<P>((name, generator): &Generator<P>) -> P {
    let seed = name.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(257) ^ u64::from(byte));
    generator(&mut fastrand::Rng::with_seed(seed))
}

/// A full-size case. Its files bear the date of the judge that made them, so any other judge, and
/// any edit, has them made anew.
pub fn full_size<P: Problem>(generator: &Generator<P>) -> Result<Case> {
    let name = generator.0;
    let [input, output] =
        ["in", "out"].map(|kind| PathBuf::from(format!("target/cases/{}/{name}.{kind}", P::NAME)));
    let date = |file: &Path| file.metadata().and_then(|file| file.modified());
    let built = date(&env::current_exe()?)?;
    if [&input, &output].iter().any(|file| date(file).ok() != Some(built)) {
        let text = generate(generator).text();
        let valid = P::parse(&text).with_context(|| format!("{name} breaks the statement"))?;
        for (file, text) in [(&input, text), (&output, line(&valid.reference()))] {
            save(file, text.as_bytes())?;
            File::options().write(true).open(file)?.set_modified(built)?;
        }
    }
    let (name, expected) = (Path::new("full").join(name), read_text(&output)?);
    Ok(Case { name, input, expected, broken_rule: None })
}
