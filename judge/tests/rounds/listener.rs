//! Starts `make new`, and plays Competitive Companion's part with made-up requests.

use crate::harness::{cargo_binary, Checkout, Outcome};
use jzon::JsonValue;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::OnceLock;

/// What the Makefile starts for `make new`.
pub fn make_new(checkout: &Checkout, variables: &[&str]) -> Command {
    static BINARY: OnceLock<String> = OnceLock::new();
    let mut command =
        Command::new(BINARY.get_or_init(|| {
            cargo_binary(&["--manifest-path=judge/Cargo.toml", "--package=make-new"])
        }));
    command
        .current_dir(&checkout.folder)
        .env_remove("CARGO_TARGET_DIR")
        .env_remove("P")
        .env("TYPED", "PORT");
    command.envs(variables.iter().map(|variable| variable.split_once('=').unwrap()));
    command
}

pub struct Listener {
    child: Child,
    stdout: BufReader<ChildStdout>,
    pub port: u16,
}

impl Listener {
    /// `command` must have `PORT=0`.
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        let mut line = String::new();
        stdout.read_line(&mut line).unwrap();
        let port = line
            .strip_prefix("Listening on port ")
            .unwrap()
            .split(':')
            .next()
            .unwrap()
            .parse()
            .unwrap();
        Listener { child, stdout, port }
    }

    pub fn connect(&self) -> TcpStream {
        TcpStream::connect(("127.0.0.1", self.port)).unwrap()
    }

    /// Returns the status of the answer.
    pub fn send_raw(&self, headers: &str, body: &str) -> u16 {
        let mut stream = self.connect();
        stream
            .write_all(
                format!(
                    "POST / HTTP/1.1\r\nContent-Type: application/json\r\n{headers}\r\n\r\n{body}"
                )
                .as_bytes(),
            )
            .unwrap();
        let mut status = String::new();
        BufReader::new(stream).read_line(&mut status).unwrap();
        status.split(' ').nth(1).unwrap().parse().unwrap()
    }

    pub fn send(&self, problem: &JsonValue) {
        let body = problem.dump();
        assert_eq!(
            self.send_raw(
                &format!("Origin: chrome-extension://a\r\nContent-Length: {}", body.len()),
                &body
            ),
            200
        );
    }

    /// Waits for it to end by itself.
    pub fn outcome(mut self) -> Outcome {
        let mut stdout = String::new();
        self.stdout.read_to_string(&mut stdout).unwrap();
        let stderr = std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap();
        Outcome { code: self.child.wait().unwrap().code(), stdout, stderr }
    }
}

impl Drop for Listener {
    /// For a test that fails before it has ended.
    fn drop(&mut self) {
        _ = self.child.kill();
    }
}

/// One of `size` problems. The template solves it.
pub fn problem(url: &str, title: &str, size: usize) -> JsonValue {
    jzon::object! {
        name: title,
        group: "Made-up Round",
        url: url,
        interactive: false,
        memoryLimit: 64,
        timeLimit: 1500,
        tests: [{ input: "1\n", output: "1\n" }, { input: "22\n", output: "22\n" }],
        input: { type: "stdin" },
        output: { type: "stdout" },
        batch: { id: "one click", size: size },
    }
}
