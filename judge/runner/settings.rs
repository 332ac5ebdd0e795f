//! The make variables BIN, TL, SEED and CASES, and the programs that they put on trial.

use super::problem::NAME;
use anyhow::{bail, ensure, Context, Result};
use nix::unistd::{access, AccessFlags};
use std::path::{Path, PathBuf};
use std::{env, time::Duration};

/// For our own builds: it catches a hang, but a busy machine cannot trip it.
pub const HANG_GUARD: Duration = Duration::from_secs(20);

pub struct Program {
    pub label: &'static str,
    pub path: PathBuf,
}

pub struct Settings {
    pub bin: Option<PathBuf>,
    pub time_limit: Duration,
    pub seed: u64,
    pub cases: Option<usize>,
}

impl Settings {
    pub fn read(judges_limit: Duration, variable: impl Fn(&str) -> Option<String>) -> Result<Self> {
        let variable = |name| variable(name).filter(|value| !value.is_empty());
        let bin = variable("BIN").map(|bin| find_program(&bin)).transpose()?;
        let time_limit = match variable("TL") {
            Some(text) => (text.parse().ok())
                .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
                .filter(|limit| !limit.is_zero())
                .with_context(|| format!("TL is {text:?}, expected seconds, as in TL=1.5"))?,
            None if bin.is_some() => judges_limit,
            None => HANG_GUARD,
        };
        let whole_number = |name, least: u64| {
            let parse = |text: String| {
                (text.parse().ok().filter(|&number| number >= least))
                    .with_context(|| format!("{name} is {text:?}, expected a number from {least}"))
            };
            variable(name).map(parse).transpose()
        };
        let seed = whole_number("SEED", 0)?.unwrap_or(1);
        let cases = whole_number("CASES", 1)?.map(|cases| cases as usize);
        Ok(Settings { bin, time_limit, seed, cases })
    }

    /// The user's program if there is one, or else our two builds.
    pub fn on_trial(&self) -> Result<Vec<Program>> {
        self.yours().map_or_else(our_builds, |program| Ok(vec![program]))
    }

    pub fn yours(&self) -> Option<Program> {
        self.bin.clone().map(|path| Program { label: "yours", path })
    }
}

pub fn our_builds() -> Result<Vec<Program>> {
    let runner = env::current_exe()?;
    let target = runner.ancestors().nth(3).context("the runner is not in a target folder")?;
    let target = target.strip_prefix(env::current_dir()?).unwrap_or(target);
    Ok(vec![
        Program { label: "submission", path: format!("target/submit/{NAME}/main").into() },
        Program { label: "cargo", path: target.join("release").join(NAME) },
    ])
}

/// A bare name means a file here or, failing that, a command.
fn find_program(bin: &str) -> Result<PathBuf> {
    let places = match (bin.strip_prefix("~/"), env::var_os("HOME")) {
        (Some(rest), Some(home)) => vec![Path::new(&home).join(rest)],
        _ if bin.contains('/') => vec![bin.into()],
        _ => {
            let folders = env::var_os("PATH").unwrap_or_default();
            let folders = [".".into()].into_iter().chain(env::split_paths(&folders));
            folders.map(|folder: PathBuf| folder.join(bin)).collect()
        }
    };
    let Some(path) = places.into_iter().find(|path| path.is_file()) else {
        bail!("BIN={bin}: no such file; name one executable or script, without arguments");
    };
    ensure!(
        access(&path, AccessFlags::X_OK).is_ok(),
        "BIN={bin} is not executable; compile it, or give it a #! line and run chmod +x {}",
        shell_word(&path)
    );
    Ok(path)
}

/// A path as it must be typed in a shell.
pub fn shell_word(path: &Path) -> String {
    let text = path.to_string_lossy();
    if text.chars().all(|letter| letter.is_alphanumeric() || "/._-".contains(letter)) {
        text.into()
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
