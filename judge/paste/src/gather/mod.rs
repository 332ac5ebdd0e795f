//! Puts a source and all the crates that it names into one text, each crate as a module.

mod by_crate;
mod files;
mod named;
mod stand_in;
mod text;

pub(crate) use by_crate::{by_crate, CrateTokens};

use crate::edits::Edit;
use crate::packages::{Dependency, Edition, Library, Linked, Packages, Published, Root};
use anyhow::{ensure, Result};
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::ops::Range;
use std::path::{Path, PathBuf};
use text::Gathered;
use tokens::{lex, words};

/// The index of the source among the crates.
pub const SOURCE: usize = 0;

/// All that a file to paste is cut from.
#[derive(Clone, Default)]
pub struct Whole {
    pub(crate) code: Gathered,
    pub(crate) file: PathBuf,
    /// In the order of the text.
    pub(crate) crates: Vec<Crate>,
    /// The crates that are named, and need not be appended.
    pub linked: Vec<Linked>,
    /// For each call that is followed by the items that it makes: where those are.
    pub(crate) made: Vec<Range<usize>>,
}

#[derive(Clone, Default)]
pub(crate) struct Crate {
    pub kind: CrateKind,
    /// What the user knows it as.
    pub package: String,
    pub version: String,
    /// If it is the user's, and is no loose file.
    pub manifest: Option<PathBuf>,
    /// What its own macros may call it.
    pub name: String,
    /// The module that it becomes.
    pub module: String,
    /// The stand-in means the same in every one.
    pub edition: Option<Edition>,
    pub features: Vec<String>,
    /// For a library that has one: what to ask cargo for, to get that script's output.
    pub build_script: Option<Linked>,
    pub has_build_script: bool,
    pub externs: Vec<Extern>,
    /// Itself, and all that it depends on.
    pub in_sight: Vec<usize>,
    /// With the heading of its module.
    pub range: Range<usize>,
    /// Without that.
    pub body: Range<usize>,
}

#[derive(Clone, Default)]
pub(crate) enum CrateKind {
    #[default]
    Source,
    /// A library of the user's.
    Own,
    Published(Published),
    StandIn,
}

/// A crate that another one can name.
#[derive(Clone, Hash)]
pub(crate) struct Extern {
    pub name: String,
    pub supply: Supply,
    /// As cargo builds it, under a name that no other crate has. Only proconio may be without.
    pub real: Option<Linked>,
}

#[derive(Clone, Hash, PartialEq)]
pub(crate) enum Supply {
    /// With its index among the crates.
    Appended(usize),
    /// With the name that the compiler knows it by.
    Provided(String),
    /// It has no text.
    Lacking(Obstacle),
}

/// A crate that cannot be appended.
#[derive(Clone, Hash, PartialEq)]
pub(crate) struct Obstacle {
    pub package: String,
    /// It follows "which".
    pub why: String,
}

impl Extern {
    pub fn by_its_name(&self) -> Option<Linked> {
        Some(Linked { name: self.name.clone(), ..self.real.clone()? })
    }
}

impl Crate {
    pub fn is_users(&self) -> bool {
        matches!(self.kind, CrateKind::Source | CrateKind::Own)
    }

    pub fn is_published(&self) -> bool {
        matches!(self.kind, CrateKind::Published(_))
    }

    pub fn is_from_registry(&self) -> bool {
        matches!(&self.kind, CrateKind::Published(published) if published.is_from_registry)
    }

    pub fn is_stand_in(&self) -> bool {
        matches!(self.kind, CrateKind::StandIn)
    }

    /// What its `crate` becomes.
    pub fn path(&self) -> String {
        match self.kind {
            CrateKind::Source => "crate".into(),
            _ => format!("crate::{}", self.module),
        }
    }

    pub fn feature_flags(&self) -> impl Iterator<Item = String> + '_ {
        self.features.iter().map(|feature| format!("--cfg=feature={feature:?}"))
    }

    pub fn supply_of(&self, name: &str) -> Option<&Supply> {
        self.externs.iter().find(|other| other.name == name).map(|other| &other.supply)
    }

    /// The index of the crate that it knows by this name, if that is appended.
    pub fn appended(&self, name: &str) -> Option<usize> {
        let &Supply::Appended(other) = self.supply_of(name)? else { return None };
        Some(other)
    }
}

impl Whole {
    /// `packages` is called only if the source may need any.
    pub fn gather<'a>(
        source: &Root,
        packages: impl FnOnce() -> Result<&'a Packages>,
    ) -> Result<Self> {
        let mut code = files::source(&source.file, &[])?;
        let none = Packages::default();
        let may_name_crates = named::may_name_crates(&lex(&code.text).unwrap_or_default());
        let packages = if source.needs_packages || may_name_crates { packages()? } else { &none };
        if !packages.features.is_empty() {
            code = files::source(&source.file, &packages.features)?;
        }
        let tokens = lex(&code.text).unwrap_or_default();

        let own = Crate {
            package: source.file.display().to_string(),
            manifest: source.manifest.clone(),
            edition: Some(source.edition),
            features: packages.features.clone(),
            has_build_script: packages.has_build_script,
            in_sight: vec![SOURCE],
            range: 0..code.text.len(),
            body: 0..code.text.len(),
            ..Crate::default()
        };
        let whole =
            Whole { code, file: source.file.clone(), crates: vec![own], ..Whole::default() };
        let taken = words(&tokens).into_iter().map(String::from).collect();
        let mut gatherer = Gatherer { whole, packages, taken, supplies: HashMap::new() };
        gatherer.add_dependencies_of_source(&named::crates(&tokens))?;
        Ok(gatherer.whole)
    }

    /// Each inserts the items that a call makes. They come in the order of the text.
    pub(crate) fn with_expansions(&self, expansions: &[Edit]) -> Whole {
        let mut whole = Whole { code: Gathered::default(), ..self.clone() };
        let mut done = 0;
        // Where each stretch of the old text starts, and where it does now.
        let mut starts = vec![(0, 0)];
        for Edit { range, text } in expansions {
            whole.code.append_part(&self.code, done..range.start);
            let start = whole.code.text.len();
            whole.code.text += text;
            whole.made.push(start..whole.code.text.len());
            done = range.start;
            starts.push((done, whole.code.text.len()));
        }
        whole.code.append_part(&self.code, done..self.text().len());

        let moved = |offset: usize| {
            let (old, new) = starts[starts.partition_point(|&(old, _)| old <= offset) - 1];
            new + offset - old
        };
        for krate in &mut whole.crates {
            krate.range = moved(krate.range.start)..moved(krate.range.end);
            krate.body = moved(krate.body.start)..moved(krate.body.end);
        }
        whole
    }

    pub(crate) fn without_expansions(&self) -> Vec<Edit> {
        self.made.iter().cloned().map(Edit::delete).collect()
    }

    pub fn text(&self) -> &str {
        &self.code.text
    }

    /// The crate that has this byte.
    pub(crate) fn crate_with(&self, offset: usize) -> &Crate {
        &self.crates[self.crate_at(offset)]
    }

    /// Its index.
    pub(crate) fn crate_at(&self, offset: usize) -> usize {
        self.crates.partition_point(|krate| krate.range.start <= offset) - 1
    }

    /// The library that is appended as this crate, as cargo builds it.
    pub(crate) fn real(&self, crate_id: usize) -> Option<&Linked> {
        let mut externs = self.crates.iter().flat_map(|krate| &krate.externs);
        externs.find(|other| other.supply == Supply::Appended(crate_id))?.real.as_ref()
    }

    /// For a message: the user's file and line, or else the crate.
    pub(crate) fn location(&self, offset: usize) -> String {
        let krate = self.crate_with(offset);
        if krate.is_users() {
            self.code.location(offset)
        } else {
            krate.package.clone()
        }
    }

    /// Whether a byte is from the source's own file.
    pub(crate) fn is_in_source_file(&self, offset: usize) -> bool {
        self.code.file_at(offset) == self.file
    }

    /// For a text that cannot be split into tokens. The compiler explains the source's own file best.
    pub(crate) fn check_other_files(&self) -> Result<()> {
        for file in self.code.files().unique().filter(|file| *file != self.file) {
            let is_whole = lex(&files::read(file)?).is_some();
            ensure!(is_whole, "{} leaves a bracket, a quote or a comment open", file.display());
        }
        Ok(())
    }

    /// Those of the source and of the user's libraries.
    pub fn users_files(&self) -> Vec<&Path> {
        let users = self.crates.iter().filter(|krate| krate.is_users());
        users.flat_map(|krate| self.code.files_in(&krate.range)).unique().collect()
    }

    /// All that the file to paste depends on beside the text.
    pub fn particulars(&self) -> impl Hash + '_ {
        let crates = self.crates.iter().map(|krate| {
            let Crate { version, edition, features, externs, has_build_script, .. } = krate;
            (version, edition, features, externs, has_build_script, krate.is_users())
        });
        (crates.collect_vec(), self.code.files().collect_vec(), &self.linked)
    }
}

struct Gatherer<'a> {
    whole: Whole,
    packages: &'a Packages,
    /// The names that a module cannot have, unless the source means that very crate by it.
    taken: HashSet<String>,
    /// By the index of the library, which is `None` for the stand-in.
    supplies: HashMap<Option<usize>, Supply>,
}

impl Gatherer<'_> {
    /// The source's crates get their modules first, so that those have the names that it uses.
    fn add_dependencies_of_source(&mut self, names: &[&str]) -> Result<()> {
        let Packages { dependencies, libraries, .. } = self.packages;
        let mut wanted = Vec::new();
        for &name in names {
            let dependency = dependencies.iter().find(|dependency| dependency.name == name);
            if dependency.is_some() || name == stand_in::PACKAGE {
                wanted.push((name, dependency.map(|dependency| dependency.library)));
            }
        }
        // The user's own code is what a reader wants next.
        let is_own = |library: usize| libraries[library].published.is_none();
        wanted.sort_by_key(|(_, library)| !library.is_some_and(is_own));

        let mut added = Vec::new();
        for (name, library) in wanted {
            added.push((name, library, self.supply(library, Some(name))?));
        }
        for (name, library, supply) in added {
            self.add_dependencies(library, &supply)?;
            self.link(SOURCE, name, supply, library);
        }
        Ok(())
    }

    fn add_dependencies(&mut self, library: Option<usize>, supply: &Supply) -> Result<()> {
        let (Some(library), &Supply::Appended(index)) = (library, supply) else { return Ok(()) };
        let krate = &self.whole.crates[index];
        if !krate.externs.is_empty() || krate.is_stand_in() {
            return Ok(());
        }

        for Dependency { name, library } in &self.packages.libraries[library].dependencies {
            if self.whole.text()[self.whole.crates[index].range.clone()].contains(name) {
                let supply = self.supply(Some(*library), None)?;
                self.add_dependencies(Some(*library), &supply)?;
                self.link(index, name, supply, Some(*library));
            }
        }
        Ok(())
    }

    /// Lets the crate `crate_id` name another, which has its own dependencies by now.
    fn link(&mut self, crate_id: usize, name: &str, supply: Supply, library: Option<usize>) {
        let real = library.map(|library| self.real(name, &self.packages.libraries[library]));
        let crates = &mut self.whole.crates;
        if let Supply::Appended(other) = supply {
            let both = [crate_id, other].map(|id| crates[id].in_sight.clone()).concat();
            crates[crate_id].in_sight = both.into_iter().unique().collect();
        }
        crates[crate_id].externs.push(Extern { name: name.into(), supply, real });
    }

    /// Two crates may know two versions by one name.
    fn real(&self, name: &str, library: &Library) -> Linked {
        let externs = self.whole.crates.iter().flat_map(|krate| &krate.externs);
        let others = externs.filter_map(|other| other.real.as_ref()).collect_vec();
        let mut real = Linked::new(name, library);
        while others.iter().any(|other| other.name == real.name && other.manifest != real.manifest)
        {
            real.name += "_";
        }
        real
    }

    /// Appends a library, unless that is done, needless or impossible.
    fn supply(&mut self, index: Option<usize>, module: Option<&str>) -> Result<Supply> {
        let library = index.map(|index| &self.packages.libraries[index]);
        let library =
            library.filter(|library| library.package != stand_in::PACKAGE || library.is_provided);
        let key = index.filter(|_| library.is_some());
        if let Some(supply) = self.supplies.get(&key) {
            return Ok(supply.clone());
        }

        let supply = match library {
            None => self.append_stand_in(module)?,
            Some(library) if library.is_provided => {
                self.whole.linked.push(Linked::new(&library.name, library));
                Supply::Provided(library.name.clone())
            }
            Some(library) => self.append_library(library, module)?,
        };
        self.supplies.insert(key, supply.clone());
        Ok(supply)
    }

    fn append_stand_in(&mut self, module: Option<&str>) -> Result<Supply> {
        let stand_in = Crate {
            kind: CrateKind::StandIn,
            package: stand_in::PACKAGE.into(),
            name: stand_in::PACKAGE.into(),
            module: self.module_name(stand_in::PACKAGE, module),
            ..Crate::default()
        };
        let root = Path::new(stand_in::ROOT);
        Ok(self.append(stand_in, root, files::library(root, &[])?))
    }

    fn append_library(&mut self, library: &Library, module: Option<&str>) -> Result<Supply> {
        let lacking = |why| Supply::Lacking(Obstacle { package: library.package.clone(), why });
        if library.is_procedural {
            return Ok(lacking("is a procedural macro".into()));
        }
        let code = match files::library(&library.root, &library.features) {
            // Nothing may use it, and the user cannot mend it.
            Err(why) if library.published.is_some() => {
                let folder = library.manifest.with_file_name("").display().to_string();
                let why = format!("cannot be read as one file: {why:#}");
                return Ok(lacking(why.replace(&folder, "")));
            }
            code => code?,
        };

        let krate = Crate {
            kind: library.published.clone().map_or(CrateKind::Own, CrateKind::Published),
            package: library.package.clone(),
            version: library.version.clone(),
            manifest: library.published.is_none().then(|| library.manifest.clone()),
            name: library.name.clone(),
            module: self.module_name(&library.name, module),
            edition: Some(library.edition),
            features: library.features.clone(),
            build_script: library.has_build_script.then(|| Linked::for_its_script(library)),
            has_build_script: library.has_build_script,
            ..Crate::default()
        };
        Ok(self.append(krate, &library.root, code))
    }

    /// `given` is what the source calls the crate, if it names it.
    fn module_name(&mut self, own: &str, given: Option<&str>) -> String {
        let mut name = given.unwrap_or(own).to_owned();
        while !self.taken.insert(name.clone()) && given.is_none() {
            name += "_";
        }
        name
    }

    fn append(&mut self, krate: Crate, root: &Path, mut contents: Gathered) -> Supply {
        let Whole { code, crates, .. } = &mut self.whole;
        code.end_line();
        let start = code.text.len();
        code.resume(root, 0);
        code.text += &format!("\npub mod {} {{\n", krate.module);
        let start_of_body = code.text.len();
        contents.end_line();
        code.append(contents);
        let body = start_of_body..code.text.len();
        code.text += "}\n";
        crates.push(Crate {
            in_sight: vec![crates.len()],
            range: start..code.text.len(),
            body,
            ..krate
        });
        Supply::Appended(crates.len() - 1)
    }
}
