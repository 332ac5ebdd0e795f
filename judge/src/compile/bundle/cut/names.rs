//! Follows a path to the items that it may name. Where Rust would choose one, this finds all.

use super::items::Kind;
use super::tree::{Id, Tree};

/// What a name stands for where it is used. A module, a function and a macro may share a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Before a `::`.
    Prefix,
    TypeOrValue,
    Macro,
    /// Last in a `use`.
    Any,
}

impl Role {
    fn suits(self, kind: Kind) -> bool {
        let is_type = matches!(kind, Kind::Definition | Kind::Trait);
        match self {
            Role::Prefix => is_type || kind.is_module(),
            Role::TypeOrValue => is_type || kind == Kind::Function,
            Role::Macro => kind == Kind::Macro,
            Role::Any => kind != Kind::MacroCall,
        }
    }
}

#[derive(Clone, Default)]
pub struct Route {
    /// The imports and the modules on the way.
    pub via: Vec<Id>,
    /// `None` in the standard library.
    pub target: Option<Id>,
}

impl Route {
    fn to(target: Id) -> Self {
        Route { via: Vec::new(), target: Some(target) }
    }

    fn after(mut self, earlier: &[Id]) -> Self {
        self.via.splice(..0, earlier.iter().copied());
        self
    }
}

pub struct Names<'a> {
    pub tree: Tree<'a>,
    /// The modules whose globs have been followed, and those globs.
    opened: Vec<Id>,
    globs: Vec<Glob>,
    /// The lookups in progress. Imports may go round in a circle.
    pending: Vec<(Id, String, Role)>,
}

#[derive(Clone, Copy)]
struct Glob {
    import: Id,
    from: Id,
    into: Id,
}

impl<'a> Names<'a> {
    pub fn new(tree: Tree<'a>) -> Self {
        Names { tree, opened: Vec::new(), globs: Vec::new(), pending: Vec::new() }
    }

    /// A route ends early at a type, as in `Either::Left`.
    pub fn resolve(&mut self, module: Id, path: &[String], role: Role) -> Vec<Route> {
        let Some((first, rest)) = path.split_first() else { return Vec::new() };
        let first_role = if rest.is_empty() { role } else { Role::Prefix };
        let mut starts = match first.as_str() {
            "std" | "core" | "alloc" => vec![Route::default()],
            "crate" => vec![Route::to(self.tree.root_at(module))],
            "super" => vec![Route::to(self.tree.parent(module))],
            "self" => vec![Route::to(module)],
            name => self.look_up(module, name, first_role),
        };
        if starts.is_empty() && first_role == Role::Prefix {
            starts.extend(self.tree.all(Kind::Crate, first).into_iter().map(Route::to));
        }

        let mut routes = Vec::new();
        for start in starts {
            match start.target {
                Some(inner) if self.tree[inner].kind.is_module() && !rest.is_empty() => {
                    let ends = self.resolve(inner, rest, role);
                    routes.extend(ends.into_iter().map(|end| end.after(&start.via)));
                }
                _ => routes.push(start),
            }
        }
        routes
    }

    fn look_up(&mut self, module: Id, name: &str, role: Role) -> Vec<Route> {
        let globs = self.globs_into(module);
        let lookup = (module, name.into(), role);
        if self.pending.contains(&lookup) {
            return Vec::new();
        }
        self.pending.push(lookup);

        let mut routes = Vec::new();
        for id in self.tree.named(module, name) {
            if self.tree[id].kind == Kind::Import {
                let ends = self.resolve(module, &self.tree[id].path.clone(), role);
                routes.extend(ends.into_iter().map(|end| end.after(&[id])));
            } else if role.suits(self.tree[id].kind) {
                routes.push(Route::to(id));
            }
        }
        for glob in globs {
            let mut ends = self.look_up(glob.from, name, role);
            ends.retain(|end| self.is_public(end));
            routes.extend(ends.into_iter().map(|end| end.after(&[glob.import])));
        }

        self.pending.pop();
        routes
    }

    fn is_public(&self, route: &Route) -> bool {
        let first = route.via.first().copied().or(route.target);
        first.is_some_and(|id| self.tree[id].is_public || self.tree[id].shares_macros)
    }

    fn globs_into(&mut self, module: Id) -> Vec<Glob> {
        if !self.opened.contains(&module) {
            self.opened.push(module);
            while self.follow_more_globs(module) {}
        }
        self.globs.iter().copied().filter(|glob| glob.into == module).collect()
    }

    /// Returns whether it found any. A glob may bring the module that another one names.
    fn follow_more_globs(&mut self, module: Id) -> bool {
        let known = self.globs.len();
        for import in self.tree.named(module, "*") {
            let routes = self.resolve(module, &self.tree[import].path.clone(), Role::Prefix);
            for from in routes.iter().filter_map(|route| route.target) {
                // A template's many `use super::*` bring nothing new, and would slow each lookup.
                let is_known =
                    self.globs.iter().any(|glob| glob.from == from && glob.into == module);
                if self.tree[from].kind.is_module() && from != module && !is_known {
                    self.globs.push(Glob { import, from, into: module });
                }
            }
        }
        self.globs.len() > known
    }
}

#[cfg(test)]
mod tests {
    use super::super::{items::items, library::Library, tree::SOURCE};
    use super::*;

    #[test]
    fn only_a_glob_that_brings_something_new_is_followed() {
        let imports = "use super::*; use own::*; use std::cmp::*; use proconio::*;".repeat(100);
        let library = Library::named("proconio", "").unwrap();
        let mut names = Names::new(Tree::new(&library, items(&imports)));
        assert_eq!(names.globs_into(SOURCE).len(), 1);
    }
}
