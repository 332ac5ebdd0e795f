//! Runs a program that may hang, flood its output or start children.

use itertools::Itertools;
use nix::sys::signal::{kill, killpg, Signal::SIGKILL};
use nix::unistd::Pid;
use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::process::{self, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::sync::{mpsc, Arc, Mutex};
use std::time::{Duration, Instant};
use std::{mem, thread};

/// Output beyond this is read and dropped. The longest right answer has 1.4 MB.
pub const OUTPUT_LIMIT: usize = 32 << 20;

/// The program that is running, or 0.
static RUNNING: AtomicI32 = AtomicI32::new(0);

#[derive(Debug)]
pub struct Run {
    /// `None` if the time ran out.
    pub status: Option<ExitStatus>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
}

pub fn run(command: &mut Command, limit: Duration) -> io::Result<Run> {
    let start = Instant::now();
    let mut child =
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0).spawn()?;
    let leader = Pid::from_raw(child.id() as i32);
    RUNNING.store(leader.as_raw(), SeqCst);
    let stdout = collect(child.stdout.take().expect("piped"));
    let stderr = collect(child.stderr.take().expect("piped"));

    let (ended, end) = mpsc::channel();
    thread::spawn(move || ended.send((child.wait(), start.elapsed())));
    let (status, time) = match end.recv_timeout(limit) {
        Ok((status, time)) => (Some(status?).filter(|_| time <= limit), time),
        Err(_) => {
            stop(leader);
            _ = end.recv();
            (None, limit)
        }
    };
    _ = killpg(leader, SIGKILL); // Children left behind would keep the pipes open.
    RUNNING.store(0, SeqCst);
    Ok(Run { status, stdout: stdout(), stderr: stderr(), time })
}

/// A program in a process group of its own does not get the terminal's Ctrl-C.
pub fn stop_on_interrupt() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| {
        let _silence = io::stdout().lock(); // The killed program deserves no verdict.
        match RUNNING.load(SeqCst) {
            0 => {}
            leader => stop(Pid::from_raw(leader)),
        }
        process::exit(130);
    })
}

/// Kills a process group, and descendants that left it, as the `timeout` command does.
fn stop(leader: Pid) {
    let table = Command::new("ps").args(["-A", "-o", "ppid=", "-o", "pid="]).output();
    let table = table.map(|ps| ps.stdout).unwrap_or_default();
    let pids = String::from_utf8_lossy(&table);
    let pids = pids.split_whitespace().flat_map(str::parse).map(Pid::from_raw);
    let mut children = pids.tuples::<(Pid, Pid)>().into_group_map();
    _ = killpg(leader, SIGKILL);
    let mut doomed = vec![leader];
    while let Some(pid) = doomed.pop() {
        _ = kill(pid, SIGKILL);
        doomed.extend(children.remove(&pid).unwrap_or_default());
    }
}

/// Empties a pipe in the background. The returned function hands over what came through.
fn collect(mut pipe: impl Read + Send + 'static) -> impl FnOnce() -> Vec<u8> {
    let output = Arc::new(Mutex::new(Vec::new()));
    let (filling, (open, closed)) = (Arc::clone(&output), mpsc::channel::<()>());
    thread::spawn(move || {
        let mut block = [0; 1 << 16];
        while let Ok(len @ 1..) = pipe.read(&mut block) {
            let mut output = filling.lock().expect("no panic while locked");
            if output.len() <= OUTPUT_LIMIT {
                output.extend(&block[..len]);
            }
        }
        drop(open);
    });
    move || {
        _ = closed.recv_timeout(Duration::from_secs(5)); // A daemon may hold the pipe for ever.
        let mut output = output.lock().expect("no panic while locked");
        mem::take(&mut *output)
    }
}
