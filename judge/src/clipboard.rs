//! Hands a text to the command that CLIPBOARD names.

use crate::terminal::shell_words;
use crate::{files::read_text, folder::Folder, lookup::Lookup, terminal::excerpt};
use anyhow::{ensure, Context, Result};
use std::fs::File;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{ffi::OsStr, io::Seek, path::Path, thread};

const TIME_TO_READ: Duration = Duration::from_secs(5);

/// One that has read all, and has not failed after this, is staying on to hold the text.
const TIME_TO_FAIL: Duration = Duration::from_millis(300);

/// No shell reads the command, so its marks would be arguments, and to `tee` the names of files.
pub fn check(command: &OsStr, lookup: &Lookup) -> Result<()> {
    // A file's own name may have any mark.
    if lookup.file_or_command(command).is_some() {
        return Ok(());
    }
    let line = command.to_string_lossy();
    for mark in ["|", "&", ";", "<", ">"] {
        let words = shlex::split(&line.replace(mark, &format!(" {mark} "))).unwrap_or_default();
        ensure!(
            !words.iter().any(|word| word == mark),
            "CLIPBOARD= takes one command, and no {mark}; for more, name a script"
        );
    }
    Ok(())
}

pub fn copy(text: &[u8], command: &OsStr, lookup: &Lookup) -> Result<()> {
    let mut command = command_of(command, lookup)?;
    let is_clip = Path::new(command.get_program())
        .file_name()
        .is_some_and(|name| name.eq_ignore_ascii_case("clip.exe"));
    ensure!(
        text.is_ascii() || !is_clip,
        "it garbles what is not ASCII; under WSL, use CLIPBOARD='xclip -selection clipboard'"
    );

    let folder = Folder::scratch()?;
    // From a file, it can read when it likes, and we see how far it has come.
    let mut input = File::open(folder.write("text", text)?)?;
    // With our own streams or group, it would hold up a pipe of ours, or end with a Ctrl-C.
    let mut child = command
        .stdin(input.try_clone()?)
        .stdout(Stdio::null())
        .stderr(File::create(folder.file("errors"))?)
        .process_group(0)
        .spawn()?;

    let start = Instant::now();
    let mut last_unread = start;
    while last_unread.elapsed() < TIME_TO_FAIL {
        if let Some(status) = child.try_wait()? {
            let errors = read_text(&folder.file("errors"))?;
            let words =
                errors.trim().lines().last().map(|last| format!("; {}", excerpt(last, 200)));
            ensure!(status.success(), "{status}{}", words.unwrap_or_default());
            break;
        }
        if input.stream_position()? < text.len() as u64 {
            ensure!(start.elapsed() < TIME_TO_READ, "it has not read its input");
            last_unread = Instant::now();
        }
        thread::sleep(Duration::from_millis(2));
    }
    Ok(())
}

/// From a file's name, or words as a shell would split them.
fn command_of(line: &OsStr, lookup: &Lookup) -> Result<Command> {
    if let Some(file) = lookup.file_or_command(line) {
        return Ok(Command::new(file));
    }
    let words = shell_words(line).context("a quote is open")?;
    let file = words.first().and_then(|name| lookup.file_or_command(name));
    let mut command = Command::new(file.context("there is no such command")?);
    command.args(&words[1..]);
    Ok(command)
}
