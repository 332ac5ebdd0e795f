//! Waits for Competitive Companion, on this machine's loopback alone.

use crate::{http, received::Received};
use anyhow::{anyhow, bail, Result};
use judge::terminal::say;
use std::collections::HashMap;
use std::io::{self, BufReader, ErrorKind, Write};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Sender};
use std::{thread, time::Duration};

/// How long a request may keep silent.
const STALL: Duration = Duration::from_secs(5);

/// How long the next problem of a contest is waited for.
const PATIENCE: Duration = Duration::from_secs(15);

/// Hands each problem to `take` as it arrives, until one click's problems all have.
pub fn receive(port: u16, mut take: impl FnMut(&Received)) -> Result<()> {
    let (sender, arrivals) = mpsc::channel();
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
        let count = counts.entry(received.batch.id).or_default();
        *count += 1;
        let size = received.batch.size;
        if *count >= size {
            return Ok(());
        }
        let Ok(next) = arrivals.recv_timeout(PATIENCE) else {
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
fn accept_all(listener: &TcpListener, arrivals: &Sender<Received>) {
    for stream in listener.incoming().flatten() {
        let arrivals = arrivals.clone();
        thread::spawn(move || serve(&stream, &arrivals));
    }
}

/// The extension waits only half a second, so it gets its answer before any work is done.
fn serve(mut stream: &TcpStream, arrivals: &Sender<Received>) {
    _ = stream.set_read_timeout(Some(STALL));
    let received = http::body(&mut BufReader::new(stream)).and_then(|body| Received::parse(&body));
    if let Err(why) = &received {
        eprintln!("warning: refused a request: {why}");
    }
    let status = if received.is_ok() { "200 OK" } else { "400 Bad Request" };
    let answer = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    _ = stream.write_all(answer.as_bytes());
    if let Ok(received) = received {
        _ = arrivals.send(received);
    }
}
