//! Reads a crate as one text, with each `mod name;` and `include!` replaced by its file.

use super::{stand_in, text::Gathered};
use crate::syntax::attributes::{preamble, Attributes};
use anyhow::{anyhow, bail, ensure, Context, Result};
use std::ops::Range;
use std::path::{Component, Path, PathBuf};
use std::{fs, mem};
use tokens::{contains, find, lex, span, starts_with, Kind, Position, Token};

/// Deeper than this, a file must have included itself.
const MOST_NESTED: usize = 64;

pub fn library(root: &Path, features: &[String]) -> Result<Gathered> {
    File::open(root, features, 0)?.without_mark().gathered(&Whereabouts::beside(root))
}

/// As far as their macros allow, its modules follow the source, so that its lines stay as they are.
pub fn source(root: &Path, features: &[String]) -> Result<Gathered> {
    let file = File { is_source: true, ..File::open(root, features, 0)? };
    file.gathered(&Whereabouts::beside(root))
}

struct File<'a> {
    path: &'a Path,
    text: String,
    features: &'a [String],
    depth: usize,
    is_source: bool,
    insertions: Vec<Insertion>,
}

/// Where in a crate some tokens stand.
#[derive(Clone)]
struct Whereabouts {
    /// Where their module looks for the files of its own modules.
    by_name: PathBuf,
    /// The same, for a `#[path]`.
    by_path: PathBuf,
    /// Whether they are in no brackets of their file.
    is_top: bool,
    /// Whether they are surely a part of the build.
    is_sure: bool,
}

impl Whereabouts {
    fn beside(file: &Path) -> Self {
        Whereabouts::at(file.with_file_name(""))
    }

    fn at(folder: PathBuf) -> Self {
        Whereabouts { by_name: folder.clone(), by_path: folder, is_top: true, is_sure: true }
    }
}

/// What takes the place of some bytes of a file.
struct Insertion {
    range: Range<usize>,
    contents: Gathered,
    /// What closes the bracket that `contents` opens.
    closing: &'static str,
    goes_last: bool,
}

impl<'a> File<'a> {
    fn open(path: &'a Path, features: &'a [String], depth: usize) -> Result<Self> {
        ensure!(depth < MOST_NESTED, "{} includes itself", path.display());
        Ok(File {
            path,
            text: read(path)?,
            features,
            depth,
            is_source: false,
            insertions: Vec::new(),
        })
    }

    fn inner(&self, path: &Path, place: &Whereabouts) -> Result<Gathered> {
        let file = File::open(path, self.features, self.depth + 1)?.without_mark();
        let mut code = file.gathered(place)?;
        code.end_line();
        Ok(code)
    }

    /// A byte-order mark may stand only at the very start.
    fn without_mark(self) -> Self {
        File { text: self.text.trim_start_matches('\u{feff}').into(), ..self }
    }

    fn gathered(mut self, place: &Whereabouts) -> Result<Gathered> {
        if self.may_name_a_file() {
            let tokens = lex(&self.text).unwrap_or_default();
            self.find_insertions(&tokens, place)?;
        }

        let mut gathered = Gathered::default();
        let mut last = Gathered::default();
        let mut done = 0;
        gathered.resume(self.path, 1);
        for Insertion { range, contents, closing, goes_last } in mem::take(&mut self.insertions) {
            gathered.text += &self.text[done..range.start];
            done = range.end;
            if goes_last {
                gathered.text.extend(self.text[range.clone()].matches('\n'));
                last.append(contents);
                last.text += closing;
                last.text += "\n";
            } else {
                gathered.append(contents);
                gathered.resume(self.path, self.line_at(done));
                gathered.text += closing;
            }
        }
        gathered.text += &self.text[done..];
        if !last.text.is_empty() {
            gathered.end_line();
            gathered.text += "\n";
            gathered.append(last);
        }
        Ok(gathered)
    }

    /// Most files name none, and need not be split into tokens twice.
    fn may_name_a_file(&self) -> bool {
        let opens_a_body = |after: &str| {
            let after_name = after.trim_start().trim_start_matches(is_in_a_name);
            after_name.trim_start().starts_with('{')
        };
        let mut modules = self.text.split("mod").skip(1);
        self.text.contains("include")
            || modules.any(|after| !after.starts_with(is_in_a_name) && !opens_a_body(after))
    }

    fn find_insertions(&mut self, tokens: &[Token], place: &Whereabouts) -> Result<()> {
        let mut index = 0;
        while index < tokens.len() {
            let position = Position::new(tokens, index);
            let token = position.token();
            index += 1;
            if token.is("mod") && position.rest.len() > 2 && position.rest[1].kind == Kind::Word {
                self.module(position, place)?;
                index += 2;
            } else if token.text.starts_with("include") && position.calls_a_macro() {
                self.insertions.extend(self.inclusion(position, place)?);
            } else if !token.inside.is_empty() {
                // What a macro does with a file's name cannot be told.
                let is_sure = place.is_sure && !position.opens_a_macro();
                let inside = Whereabouts { is_top: false, is_sure, ..place.clone() };
                self.find_insertions(&token.inside, &inside)?;
            }
        }
        Ok(())
    }

    fn module(&mut self, position: Position, place: &Whereabouts) -> Result<()> {
        let (name, body) = (&position.rest[1].text, &position.rest[2]);
        let preamble = preamble(position.before);
        let attributes = Attributes::new(preamble, self.features);
        if attributes.switch_off() {
            return Ok(());
        }
        let is_sure = place.is_sure && attributes.unsettled("cfg").is_empty();
        let path = self.path_in(&attributes)?;

        if body.is("{") {
            let folder = path.map_or(place.by_name.join(name), |path| place.by_path.join(path));
            let inside = Whereabouts { is_top: false, is_sure, ..Whereabouts::at(folder) };
            return self.find_insertions(&body.inside, &inside);
        }
        if !body.is(";") {
            return Ok(());
        }

        let candidates = files_of_module(name, path, place);
        let Some((file, inside)) = candidates.iter().find(|(file, _)| exists(file)) else {
            let location = self.location(position.token());
            ensure!(!is_sure, "{location}: mod {name} needs {}", candidates[0].0.display());
            return Ok(());
        };

        let start = preamble.first().unwrap_or(position.token()).range.start;
        let mut contents = Gathered::default();
        contents.resume(self.path, self.line_at(start));
        contents.text += &format!("{} {{\n", self.text[start..body.range.start].trim_end());
        contents.append(self.inner(file, inside)?);
        let goes_last = self.is_source && place.is_top && can_go_last(position, &contents.text);
        self.insertions.push(Insertion {
            range: start..body.range.end,
            contents,
            closing: "}",
            goes_last,
        });
        Ok(())
    }

    fn path_in(&self, attributes: &Attributes) -> Result<Option<String>> {
        let Some([_, _, path]) = attributes.named("path") else { return Ok(None) };
        let unsettled = attributes.unsettled("cfg_attr");
        if unsettled.iter().any(|attribute| contains(attribute, &["path"])) {
            bail!("{}: which file this is depends on the judge's compiler", self.location(path));
        }
        Ok(text_of_literal(path))
    }

    /// For `include!`, `include_str!` and `include_bytes!`. A path that a macro puts together stays.
    fn inclusion(&self, position: Position, place: &Whereabouts) -> Result<Option<Insertion>> {
        let Position { mut before, rest } = position;
        let Some(name) = rest[2].inside.first().and_then(text_of_literal) else { return Ok(None) };
        let file = tidy(&self.path.with_file_name("").join(name));
        // The compiler tells whether a missing one is needed, as it may be for a doc or a test.
        if !exists(&file) {
            return Ok(None);
        }

        let mut range = span(&rest[..3]);
        while let [earlier @ .., last] = before {
            if !last.is_any(&["::", "std", "core"]) {
                break;
            }
            range.start = last.range.start;
            before = earlier;
        }

        let mut contents = Gathered::default();
        let mut closing = "";
        match rest[0].text.as_str() {
            "include_str" => contents.text = format!("{:?}", read(&file)?),
            "include_bytes" => contents.text = format!("b\"{}\"", fs::read(&file)?.escape_ascii()),
            "include" => {
                let code = self.inner(&file, &Whereabouts::beside(&file))?;
                if has_items(&code.text) {
                    let starts_an_item = preamble(before).iter().all(|token| !token.is("#"));
                    let location = self.location(&rest[0]);
                    ensure!(
                        starts_an_item || !place.is_sure,
                        "{location}: move this attribute into the file"
                    );
                    range.end = rest
                        .get(3)
                        .filter(|next| next.is(";"))
                        .map_or(range.end, |end| end.range.end);
                } else {
                    contents.text += "(";
                    closing = ")";
                }
                contents.text += "\n";
                contents.append(code);
            }
            _ => return Ok(None),
        }
        Ok(Some(Insertion { range, contents, closing, goes_last: false }))
    }

    fn line_at(&self, offset: usize) -> usize {
        tokens::line_starts(&self.text[..offset]).len()
    }

    fn location(&self, token: &Token) -> String {
        format!("{}:{}", self.path.display(), self.line_at(token.range.start))
    }
}

fn files_of_module(
    name: &str,
    path: Option<String>,
    place: &Whereabouts,
) -> Vec<(PathBuf, Whereabouts)> {
    if let Some(path) = path {
        let file = tidy(&place.by_path.join(path));
        return vec![(file.clone(), Whereabouts::beside(&file))];
    }
    let folder = place.by_name.join(name);
    let named = Whereabouts { by_path: place.by_name.clone(), ..Whereabouts::at(folder.clone()) };
    vec![(folder.with_extension("rs"), named), (folder.join("mod.rs"), Whereabouts::at(folder))]
}

/// A macro is in scope from its definition on, so moving a module may change which ones it sees.
fn can_go_last(declaration: Position, module: &str) -> bool {
    let later_macros = find(declaration.rest, &["macro_rules", "!"]);
    let mut names = later_macros.iter().filter_map(|position| position.rest.get(2));
    !module.contains("macro_use")
        && !contains(declaration.rest, &["macro_use"])
        && !contains(declaration.rest, &["include", "!"])
        && !names.any(|name| module.contains(&name.text))
}

/// Else it is an expression.
fn has_items(code: &str) -> bool {
    const KEYWORDS: [&str; 12] = [
        "const",
        "enum",
        "extern",
        "fn",
        "impl",
        "macro_rules",
        "mod",
        "pub",
        "static",
        "struct",
        "trait",
        "use",
    ];
    let tokens = lex(code).unwrap_or_default();
    let is_a_call = tokens.len() == 3 && starts_with(&tokens[1..], &["!", "{"]);
    tokens.is_empty()
        || is_a_call
        || tokens.iter().any(|token| token.is(";") || token.is_any(&KEYWORDS))
}

fn text_of_literal(token: &Token) -> Option<String> {
    let (prefix, rest) = token.text.split_once('"')?;
    let (text, _) = rest.rsplit_once('"')?;
    Some(if prefix.is_empty() { text.replace("\\\\", "\\") } else { text.into() })
}

fn is_in_a_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Without `folder/..`, if that leads to the same file.
fn tidy(path: &Path) -> PathBuf {
    let mut parts: Vec<Component> = Vec::new();
    for part in path.components() {
        if part == Component::ParentDir && matches!(parts.last(), Some(Component::Normal(_))) {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    let short = PathBuf::from_iter(parts);
    if fs::canonicalize(&short).ok() == fs::canonicalize(path).ok() {
        short
    } else {
        path.into()
    }
}

fn exists(file: &Path) -> bool {
    stand_in::text_of(file).is_some() || file.symlink_metadata().is_ok()
}

pub fn read(file: &Path) -> Result<String> {
    if let Some(text) = stand_in::text_of(file) {
        return Ok(text.into());
    }
    let bytes = fs::read(file).with_context(|| file.display().to_string())?;
    String::from_utf8(bytes)
        .map_err(|_| anyhow!("{} is not UTF-8; save it as UTF-8", file.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first of the files is the source.
    fn gathered(files: &[(&str, &str)]) -> Result<String> {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let file = folder.path().join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, text).unwrap();
        }
        Ok(source(&folder.path().join(files[0].0), &[])?.text)
    }

    #[test]
    fn modules_are_found_where_rustc_finds_them_and_follow_the_source() {
        let files = [
            ("main.rs", "mod a;\nfn main() {}\n"),
            ("a.rs", "mod b; #[path = \"c.txt\"] mod c; mod d { mod e; }"),
            ("a/b/mod.rs", "B"),
            ("c.txt", "C // no line end"),
            ("a/d/e.rs", "\u{feff}E"),
        ];
        let expected = "\nfn main() {}\n\nmod a {\nmod b {\nB\n} \
            #[path = \"c.txt\"] mod c {\nC // no line end\n} mod d { mod e {\nE\n} }\n}\n";
        assert_eq!(gathered(&files).unwrap(), expected);
    }

    #[test]
    fn a_module_stays_in_place_if_the_order_of_macros_matters() {
        for source in ["#[macro_use] mod a; main", "mod a; macro_rules! vec {} main"] {
            assert!(gathered(&[("main.rs", source), ("a.rs", "vec![]")])
                .unwrap()
                .ends_with("main"));
        }
    }

    #[test]
    fn what_is_included_takes_the_place_of_the_call() {
        let source = r#"include!("items"); 2 * include!("sum"); std::include_str!("sum")"#;
        let text = gathered(&[("main.rs", source), ("items", "fn f() {}"), ("sum", "1 + 1")]);
        assert_eq!(text.unwrap(), "\nfn f() {}\n 2 * (\n1 + 1\n); \"1 + 1\"");
    }

    #[test]
    fn a_missing_module_is_an_error_unless_it_may_be_switched_off() {
        let why = gathered(&[("main.rs", "\nmod a;")]).unwrap_err().to_string();
        assert!(why.contains("main.rs:2: mod a needs ") && why.ends_with("/a.rs"), "{why}");
        for source in ["#[cfg(test)] mod a;", "#[cfg(LOCAL)] mod a;"] {
            assert_eq!(gathered(&[("main.rs", source)]).unwrap(), source);
        }
    }

    #[test]
    fn what_leaves_a_file_or_its_place_in_doubt_is_an_error() {
        for (source, why) in [
            (
                "#[cfg_attr(unix, path = \"b.rs\")] mod a;",
                "which file this is depends on the judge's compiler",
            ),
            ("#[allow(unused)] include!(\"a.rs\");", "move this attribute into the file"),
        ] {
            let error =
                gathered(&[("main.rs", source), ("a.rs", "fn f() {}"), ("b.rs", "")]).unwrap_err();
            assert!(error.to_string().ends_with(why), "{error}");
        }
    }

    #[test]
    fn a_file_in_another_encoding_is_an_error() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, b"// \xe4").unwrap();
        assert!(read(file.path()).unwrap_err().to_string().ends_with("save it as UTF-8"));
    }

    #[test]
    fn a_file_that_includes_itself_is_an_error() {
        let why = gathered(&[("main.rs", "include!(\"main.rs\");")]).unwrap_err();
        assert!(why.to_string().ends_with("main.rs includes itself"));
    }
}
