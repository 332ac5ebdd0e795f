//! Where an item ends, and what an `impl` is for.

use tokens::{contains, index_of, starts_with, Kind, Position, Token};

/// Its preamble, and the rest of it.
pub fn take_item<'a>(tokens: &mut &'a [Token]) -> Option<(&'a [Token], &'a [Token])> {
    let mut len = 0;
    loop {
        len += match &tokens[len..] {
            [doc, ..] if doc.is("///") => 1,
            [hash, group, ..] if hash.is("#") && group.is("[") => 2,
            [keyword, scope, ..] if keyword.is("pub") && scope.is("(") => 2,
            [keyword, ..] if keyword.is("pub") => 1,
            [] => return None,
            _ => break,
        };
    }
    let (preamble, rest) = tokens.split_at(len);
    let (own, later) = rest.split_at(len_of_item(rest));
    *tokens = later;
    Some((preamble, own))
}

fn len_of_item(tokens: &[Token]) -> usize {
    let has_body = !unqualified(tokens)[0].is_any(&["const", "static", "type", "use"]);
    let ends_it = |index: usize| {
        // Braces between angle brackets hold a constant.
        let is_argument = index > 0 && tokens[index - 1].is_any(&["<", "="])
            || tokens.get(index + 1).is_some_and(|next| next.is_any(&[">", ","]));
        tokens[index].is(";") || (has_body && tokens[index].is("{") && !is_argument)
    };
    (0..tokens.len()).find(|&index| ends_it(index)).map_or(tokens.len(), |last| last + 1)
}

/// From an item's keyword on.
pub fn unqualified(tokens: &[Token]) -> &[Token] {
    const QUALIFIERS: [&str; 5] = ["async", "const", "default", "extern", "unsafe"];
    let is_qualifier = |token: &Token| token.is_any(&QUALIFIERS) || token.text.starts_with('"');
    let rest = &tokens[tokens.iter().take_while(|token| is_qualifier(token)).count()..];
    if rest.first().is_some_and(|keyword| keyword.is_any(&["fn", "impl", "trait"])) {
        rest
    } else {
        tokens
    }
}

/// The macro's name, if this item is a call such as `a::b!(...);`.
pub fn macro_called_by(item: &[Token]) -> Option<Position<'_>> {
    let bang = item.iter().position(|token| token.kind != Kind::Word && !token.is("::"))?;
    let name = Position::new(item, bang.checked_sub(1)?);
    (name.calls_a_macro() && (bang == 1 || name.follows("::"))).then_some(name)
}

/// From the end of an item, past a comment that follows on the same line.
pub fn end_of_line(text: &str, offset: usize) -> usize {
    let rest = &text[offset..];
    if !rest.trim_start_matches([' ', '\t']).starts_with("// ") {
        return offset;
    }
    rest.find('\n').map_or(offset, |len| offset + len + 1)
}

/// The trait and the type of the first `impl` in `tokens`, without its parameters and bounds.
pub fn impl_header(tokens: &[Token]) -> &[Token] {
    let mut start = 1 + index_of(tokens, &["impl"]).unwrap_or(0);
    let mut depth = 0;
    while start < tokens.len() && (depth > 0 || tokens[start].is("<")) {
        if tokens[start].is("<") {
            depth += 1;
        } else if tokens[start].is(">") {
            depth -= 1;
        }
        start += 1;
    }
    let rest = &tokens[start.min(tokens.len())..];
    let len = if rest.is_empty() { 0 } else { len_of_item(rest) };
    let header = &rest[..index_of(&rest[..len], &["where"]).unwrap_or(len)];
    match header {
        [header @ .., body] if body.is_any(&["{", ";"]) => header,
        header => header,
    }
}

/// The parts of a header whose names surely are what the `impl` is for. Which type a macro stands
/// for, or a `<A as B>::C`, cannot be told. And `Type::new()` needs no word of the `Policy` in
/// `impl Type<Policy>`.
pub fn sure_subjects(header: &[Token]) -> Vec<&[Token]> {
    let is_of_trait = index_of(header, &["for"]).is_some();
    if is_of_trait && !contains(header, &["as"]) && !contains(header, &["!"]) {
        return vec![header];
    }
    header.split(|token| token.is("for")).filter_map(opening_path).collect()
}

/// Not that of a macro.
fn opening_path(tokens: &[Token]) -> Option<&[Token]> {
    let is_plain = |token: &&Token| token.word().is_some() || token.is("::");
    let (path, rest) = tokens.split_at(tokens.iter().take_while(is_plain).count());
    (!path.is_empty() && !starts_with(rest, &["!"])).then_some(path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokens::lex;

    #[test]
    fn a_header_has_neither_parameters_nor_bounds() {
        let tokens = lex("impl<F: Fn() -> A> T<B> for S<F> where F: C {} fn next() {}").unwrap();
        assert_eq!(tokens::words(impl_header(&tokens)), ["T", "B", "for", "S", "F"]);
    }
}
