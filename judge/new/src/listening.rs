//! Waits for Competitive Companion, on this machine's loopback alone.

use crate::{http, received::Received};
use anyhow::{anyhow, bail, Result};
use judge::{run::limits::guard, terminal::say};
use std::collections::HashMap;
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::{thread, time::Duration};

/// How long a request may keep silent.
const STALL: Duration = Duration::from_secs(5);

/// How long the next problem of a contest is waited for.
const SECONDS_FOR_NEXT: u64 = 15;

/// Hands each problem to `take` as it arrives, until one click's problems all have.
pub fn receive(port: u16, mut take: impl FnMut(&Received)) -> Result<()> {
    let (sender, arrivals) = mpsc::channel();
    let sender = Arc::new(Mutex::new(sender));
    let (port, listeners) = bind(port)?;
    for listener in listeners {
        let sender = sender.clone();
        thread::spawn(move || accept_all(&listener, &sender));
    }
    say(&format!(
        "Listening on port {port}: click Competitive Companion on a problem's or a contest's page"
    ))?;

    let mut counts: HashMap<String, usize> = HashMap::new();
    let mut received = arrivals.recv()?;
    loop {
        take(&received);
        let count = counts.entry(received.batch).or_default();
        *count += 1;
        let size = received.batch_size;
        if *count >= size {
            return Ok(());
        }
        let Ok(next) = arrivals.recv_timeout(guard(SECONDS_FOR_NEXT)) else {
            bail!("only {count} of {size} problems have arrived, and those are saved; for the rest, make new and click again");
        };
        received = next;
    }
}

/// A browser may take `localhost` for either address. Port 0 stands for any free one.
fn bind(port: u16) -> Result<(u16, Vec<TcpListener>)> {
    let failure = |why: io::Error| match why.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {port} is in use; close what listens there, or give another as in PORT=10045"
        ),
        _ => anyhow!("cannot listen on port {port}: {why}"),
    };
    let first = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(failure)?;
    let bound = first.local_addr()?.port();
    match TcpListener::bind((Ipv6Addr::LOCALHOST, bound)) {
        Ok(second) => Ok((bound, vec![first, second])),
        Err(why) if why.kind() == ErrorKind::AddrInUse && port != 0 => Err(failure(why)),
        Err(_) => Ok((bound, vec![first])),
    }
}

/// Each request gets a thread, so that one which stalls holds up no other.
fn accept_all(listener: &TcpListener, arrivals: &Arc<Mutex<Sender<Received>>>) {
    for stream in listener.incoming().flatten() {
        _ = stream.set_read_timeout(Some(STALL));
        let arrivals = arrivals.clone();
        thread::spawn(move || serve(&stream, &stream, &arrivals));
    }
}

/// The extension waits only half a second, so it gets its answer before any work is done.
fn serve(request: impl Read, client: impl Write, arrivals: &Mutex<Sender<Received>>) {
    match http::body(&mut BufReader::new(request)).and_then(|body| Received::parse(&body)) {
        Ok(received) => {
            // The answer brings on the next problem, which must not overtake this one.
            let arrivals = arrivals.lock().unwrap();
            http::answer(client, "200 OK");
            _ = arrivals.send(received);
        }
        Err(why) => {
            eprintln!("warning: refused a request: {why}");
            http::answer(client, "400 Bad Request");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tells that it has its answer, and then holds up the thread that gave it.
    struct SlowClient(Sender<()>);

    impl Write for SlowClient {
        fn write(&mut self, answer: &[u8]) -> io::Result<usize> {
            self.0.send(()).unwrap();
            thread::sleep(Duration::from_millis(100));
            Ok(answer.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    fn request(title: &str) -> String {
        let body = jzon::object! { name: title, group: "Round", url: "", tests: [] }.dump();
        let headers = format!("Content-Type: application/json\r\nContent-Length: {}", body.len());
        format!("POST / HTTP/1.1\r\n{headers}\r\n\r\n{body}")
    }

    #[test]
    fn a_problem_does_not_overtake_one_that_has_been_answered() {
        let (sender, arrivals) = mpsc::channel();
        let sender = Mutex::new(sender);
        let (answered, answer) = mpsc::channel();
        thread::scope(|scope| {
            scope.spawn(|| serve(request("A").as_bytes(), SlowClient(answered), &sender));
            answer.recv().unwrap();
            serve(request("B").as_bytes(), io::sink(), &sender);
        });
        let names = Vec::from_iter(arrivals.try_iter().map(|next| next.page.name.to_string()));
        assert_eq!(names, ["round/a", "round/b"]);
    }
}
