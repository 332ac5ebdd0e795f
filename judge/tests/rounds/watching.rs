//! The real `make watch`, driven through saves.

use super::listener::{problem, Listener};
use super::playing::{command, share_the_judge, with_makefile};
use crate::harness::{soon, Checkout, Outcome, JUDGE};
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::{fs, path::Path, thread, time::Duration};

const A: &str = "contests/cf/src/bin/a.rs";

struct Watch {
    make: Child,
    lines: Receiver<String>,
}

impl Watch {
    fn start(mut make: Command) -> Self {
        let make = make.stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
        let mut make = make.spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        let streams: [Box<dyn std::io::Read + Send>; 2] =
            [Box::new(make.stdout.take().unwrap()), Box::new(make.stderr.take().unwrap())];
        for (stream, sender) in streams.into_iter().zip([sender.clone(), sender]) {
            let lines = BufReader::new(stream).lines().map_while(Result::ok);
            thread::spawn(move || lines.for_each(|line| _ = sender.send(line)));
        }
        let watch = Watch { make, lines };
        watch.until("Watching");
        watch
    }

    /// All that it says up to the line that has `part`.
    #[track_caller]
    fn until(&self, part: &str) -> Outcome {
        let mut stdout = String::new();
        while !stdout.contains(part) {
            let Ok(line) = self.lines.recv_timeout(Duration::from_secs(60)) else {
                panic!("no {part:?} in\n{stdout}")
            };
            stdout += &(line + "\n");
        }
        Outcome { code: None, stdout, stderr: String::new() }
    }

    /// The one run that follows.
    #[track_caller]
    fn judges(&self, heading: &str, verdict: &str) {
        self.until(" skipped").shows(&[&format!("== {heading} =="), verdict]).shows_times("== ", 1);
    }
}

impl Drop for Watch {
    /// A job in the background ignores Ctrl-C, and this has the same effect.
    fn drop(&mut self) {
        _ = Command::new("bash")
            .arg("-c")
            .arg(format!("kill -TERM -- -{}", self.make.id()))
            .status();
        _ = self.make.wait();
    }
}

/// As many editors do.
fn save_by_renaming(checkout: &Checkout, file: &str, text: &str) {
    checkout.write(&format!("{file}.tmp"), text);
    fs::rename(checkout.path(format!("{file}.tmp")), checkout.path(file)).unwrap();
}

/// Saves an attempt that never ends, and returns where `/proc` has it.
fn start_sleeper(checkout: &Checkout) -> String {
    let file = checkout.path("pid");
    _ = fs::remove_file(&file);
    let source =
        format!("import os, time\nopen({file:?}, 'w').write(str(os.getpid()))\ntime.sleep(999)");
    checkout.write("contests/cf/src/bin/a.py", source);
    assert!(soon(|| fs::read(&file).is_ok_and(|pid| !pid.is_empty())));
    format!("/proc/{}", checkout.read("pid"))
}

#[test]
#[ignore = "slow"]
fn each_save_is_judged_and_nothing_else_is() {
    let checkout = with_makefile(Checkout::with_kit("", "", "pub const ANSWER: u8 = 1;"));
    checkout.write("contests/cf/src/bin/b.rs", "fn main() {}");
    for stem in ["a", "b"] {
        checkout
            .write(&format!("testdata/cf/{stem}/1.in"), "")
            .write(&format!("testdata/cf/{stem}/1.out"), "1");
    }
    share_the_judge(&checkout);
    let watch = Watch::start(command(&checkout, "watch TL=500"));

    save_by_renaming(&checkout, A, "fn main() { print!(\"{}\", kit::ANSWER) }");
    watch.judges("cf/a", "AC   cf/a/1");
    checkout.write("kit/src/lib.rs", "pub const ANSWER: u8 = 2;");
    watch.judges("cf/a", "WA ");
    checkout.write("testdata/cf/b/1.out", "");
    watch.judges("cf/b", "AC   cf/b/1");
    checkout.write("contests/cf/src/bin/a_checker.py", "");
    watch.judges("cf/a", "AC ");

    let listener = Listener::start(&mut command(&checkout, "new PORT=0"));
    listener.send(&problem("https://codeforces.com/contest/9001/problem/A", "A. X", 1));
    listener.outcome().succeeds();
    // A file that is saved as its contest arrives counts as a part of that.
    thread::sleep(Duration::from_secs(2));
    checkout.write("contests/cf9001/src/bin/a.py", "print(input())");
    watch.judges("cf9001/a, contests/cf9001/src/bin/a.py", "2 passed");

    let manifest = checkout.read("contests/cf/Cargo.toml");
    checkout.write(A, "not Rust");
    watch.until("a.rs does not compile");
    checkout.write("contests/cf/Cargo.toml", "[package");
    watch.until("contests/cf/Cargo.toml");
    checkout.write("contests/cf/Cargo.toml", manifest);
    watch.until("a.rs does not compile");

    let sleeper = start_sleeper(&checkout);
    checkout.write(A, "fn main() {}");
    watch.until("stopped for a newer save");
    watch.judges("cf/a", "AC ");
    assert!(!Path::new(&sleeper).exists());

    let sleeper = start_sleeper(&checkout);
    drop(watch);
    assert!(soon(|| !Path::new(&sleeper).exists()));

    let watch = Watch::start(command(&checkout, "watch P=b"));
    checkout.write(A, "fn main() { }").write("kit/src/lib.rs", "");
    watch.judges("cf/b", "AC ");

    checkout.write("lib/near.rs", "pub fn f() {}");
    checkout.write(
        "contests/cf/src/bin/b.rs",
        "#[path = \"../../../../lib/near.rs\"] mod near; fn main() { near::f() }",
    );
    watch.judges("cf/b", "AC ");
    thread::sleep(Duration::from_secs(1));
    checkout.write("lib/near.rs", "pub fn f() { print!(\"1\") }");
    watch.judges("cf/b", "WA ");
}

#[test]
fn it_ends_with_its_reason_once_the_judge_is_gone() {
    let checkout = Checkout::with_contest("");
    Outcome::of(Command::new("cp").arg(JUDGE).arg(checkout.path("judge"))).succeeds();
    let mut judge = Command::new(checkout.path("judge"));
    judge.arg("watch").env_remove("P").env_remove("BIN").current_dir(&checkout.folder);
    let watch = Watch::start(judge);
    fs::remove_file(checkout.path("judge")).unwrap();
    watch.until("as after make clean; start make watch again");
}
