//! Makes the stand-ins small, for a source that leaves them little room.

use itertools::Itertools;

/// Frequent names that only the stand-ins use. Each shrinks to an underscore and a letter.
const OWN_NAMES: &str = "\
    advance after any_order binomial choices chosen compare exists goes_on high higher item items \
    later left lefts narrow number offer_bytes others passed place positions reader rearranged \
    rest right rights rising rule separator stage state tails taken text tuples value windows \
    AnyOrder EitherRule Product Rising Rule Sorted Stage Started Tuple Unique";

/// Drops the comments and every space that can go.
pub fn squeezed(code: &str) -> String {
    let code = code.lines().filter_map(|line| line.split("//").next()).join(" ");
    // Every other piece is a string.
    let pieces = code.split('"').zip([true, false].into_iter().cycle());
    pieces.map(|(piece, is_code)| if is_code { tight(piece) } else { piece.into() }).join("\"")
}

fn tight(code: &str) -> String {
    let is_word = |letter: char| letter.is_alphanumeric() || "_'#".contains(letter);
    let is_operator = |letter: char| "=<>-+*/&|:.!?".contains(letter);
    let mut tight = String::new();
    for piece in code.split_whitespace() {
        let joins =
            |is_kind: &dyn Fn(char) -> bool| tight.ends_with(is_kind) && piece.starts_with(is_kind);
        if joins(&is_word) || joins(&is_operator) {
            tight.push(' ');
        }
        for (_, run) in &piece.chars().chunk_by(|&letter| is_word(letter)) {
            let run = String::from_iter(run);
            let mut own = OWN_NAMES.split(' ').zip(('a'..='z').chain('A'..='Z'));
            tight +=
                &own.find(|(name, _)| *name == run).map_or(run, |(_, short)| format!("_{short}"));
        }
    }
    tight.replace(",}", "}")
}
