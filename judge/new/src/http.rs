//! Reads and answers one request, and refuses any that the extension would not send.

use anyhow::{bail, ensure, Context, Result};
use httparse::{Request, Status, EMPTY_HEADER};
use std::io::{BufRead, Read, Write};

const LARGEST_HEAD: u64 = 16 << 10;
const LARGEST_BODY: u64 = 16 << 20;

/// A browser tells which page or extension a request is from, and no page can forge that.
const EXTENSIONS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

/// The error says why it is refused, and has none of the request's own text.
pub fn body(stream: &mut impl BufRead) -> Result<Vec<u8>> {
    let head = head(stream)?;
    let mut headers = [EMPTY_HEADER; 100];
    let mut request = Request::new(&mut headers);
    let Ok(Status::Complete(_)) = request.parse(&head) else { bail!("it is no HTTP") };
    let header = |name: &str| {
        let header = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
        header.map(|header| String::from_utf8_lossy(header.value).to_lowercase())
    };

    let is_extension = |origin: String| EXTENSIONS.iter().any(|scheme| origin.starts_with(scheme));
    ensure!(header("Origin").map_or(true, is_extension), "it comes from a web page");
    ensure!(request.method == Some("POST"), "it is no POST");
    // A page can send no such type without asking first.
    ensure!(
        header("Content-Type").is_some_and(|kind| kind.starts_with("application/json")),
        "its type is not JSON"
    );
    let len: u64 =
        header("Content-Length").and_then(|len| len.parse().ok()).context("it tells no length")?;
    ensure!(len <= LARGEST_BODY, "its body is over {} MB", LARGEST_BODY >> 20);

    let mut body = Vec::new();
    let read = stream.take(len).read_to_end(&mut body);
    ensure!(read.is_ok() && body.len() as u64 == len, "it has stalled or ended early");
    Ok(body)
}

/// A client that has left does not need it.
pub fn answer(mut client: impl Write, status: &str) {
    let answer = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    _ = client.write_all(answer.as_bytes());
}

/// Up to the first empty line.
fn head(stream: &mut impl BufRead) -> Result<Vec<u8>> {
    let mut head = Vec::new();
    let mut stream = stream.take(LARGEST_HEAD);
    while !head.ends_with(b"\n\r\n") && !head.ends_with(b"\n\n") {
        let read = stream.read_until(b'\n', &mut head);
        ensure!(stream.limit() > 0, "its head is over {} KB", LARGEST_HEAD >> 10);
        ensure!(read.is_ok_and(|len| len > 0), "it has stalled or ended early");
    }
    Ok(head)
}

#[cfg(test)]
mod tests {
    use super::*;

    const RIGHT: &str = "POST / HTTP/1.1\r\nOrigin: moz-extension://a\r\n\
        content-type: application/json; charset=utf-8\r\nContent-Length: 2\r\n\r\n{}more";

    #[test]
    fn the_extensions_request_is_taken_with_or_without_an_origin() {
        for request in [RIGHT, &RIGHT.replace("Origin", "Other")] {
            assert_eq!(body(&mut request.as_bytes()).unwrap(), b"{}");
        }
    }

    #[test]
    fn any_other_is_refused_with_the_reason() {
        for (part, other, why) in [
            ("moz-extension://a", "https://example.org", "it comes from a web page"),
            ("moz-extension://a", "null", "it comes from a web page"),
            ("POST", "GET", "it is no POST"),
            ("application/json", "text/plain", "its type is not JSON"),
            ("Length: 2", "Length: 99999999999", "its body is over 16 MB"),
            ("Length: 2", "Length: -2", "it tells no length"),
            ("Length: 2", "Length: 20", "it has stalled or ended early"),
            ("\r\n\r\n", "", "it has stalled or ended early"),
            ("HTTP/1.1", "\0", "it is no HTTP"),
            ("utf-8", &"a".repeat(20_000), "its head is over 16 KB"),
        ] {
            assert_eq!(
                body(&mut RIGHT.replace(part, other).as_bytes()).unwrap_err().to_string(),
                why
            );
        }
    }
}
