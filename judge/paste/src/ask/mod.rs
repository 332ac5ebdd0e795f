//! What only the compiler can tell.

pub mod editions;
pub mod unused;
pub mod uses;

/// The flags that make it speak of these lints alone, whatever the code allows or denies.
fn only_lints<'a>(lints: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let forced = lints.into_iter().map(|lint| format!("--force-warn={lint}"));
    forced.chain(["--cap-lints=allow".into()]).collect()
}
