//! Gives the tokens of a changed text, without reading all of it again.

use crate::{lex, Kind, Token};
use std::ops::Range;

/// New code in place of some whole tokens of one list, or between two.
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

/// `splices` are in the order of the code. `None` if one of them cannot be split into tokens.
pub fn spliced(tokens: Vec<Token>, splices: &[Splice]) -> Option<Vec<Token>> {
    Splicer { waiting: splices, old_end: 0, new_end: 0 }.list(tokens, usize::MAX)
}

struct Splicer<'a> {
    waiting: &'a [Splice],
    /// Where the latest splice ends, in the old code and in the new.
    old_end: usize,
    new_end: usize,
}

impl Splicer<'_> {
    /// `end` is where its closing bracket stands.
    fn list(&mut self, old: Vec<Token>, end: usize) -> Option<Vec<Token>> {
        let mut new = Vec::with_capacity(old.len());
        for mut token in old {
            self.add_up_to(token.range.start, &mut new)?;
            if token.range.start < self.old_end {
                continue;
            }
            let start = self.moved(token.range.start);
            if token.kind == Kind::Group {
                token.inside = self.list(token.inside, token.range.end - 1)?;
            }
            token.range = start..self.moved(token.range.end);
            new.push(token);
        }
        self.add_up_to(end, &mut new)?;
        Some(new)
    }

    fn add_up_to(&mut self, offset: usize, list: &mut Vec<Token>) -> Option<()> {
        while let Some(splice) = self.waiting.first().filter(|next| next.range.start <= offset) {
            let start = self.moved(splice.range.start);
            let mut mover = Splicer { waiting: &[], old_end: 0, new_end: start };
            list.extend(mover.list(lex(&splice.text)?, 0)?);
            (self.old_end, self.new_end) = (splice.range.end, start + splice.text.len());
            self.waiting = &self.waiting[1..];
        }
        Some(())
    }

    fn moved(&self, offset: usize) -> usize {
        offset - self.old_end + self.new_end
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tokens_are_those_of_the_changed_text() {
        let splices = [(3..3, "x(y)"), (4..8, "z"), (12..12, " w"), (15..15, " [v]")]
            .map(|(range, text)| Splice { range, text: text.into() });
        let tokens = spliced(lex("{a; b(c) (d)} e").unwrap(), &splices);
        assert_eq!(format!("{tokens:?}"), format!("{:?}", lex("{a;x(y) z (d) w} e [v]")));
    }
}
