//! A library's items by number, under the source that uses it. Files are read as they are needed.

use super::items::{items, Item, Kind};
use super::library::Library;
use std::collections::HashMap;
use std::path::PathBuf;
use std::{mem, ops::Index};

pub type Id = usize;

/// The user's source, as one module that has all its imports.
pub const SOURCE: Id = 0;

pub struct Tree<'a> {
    nodes: Vec<Node<'a>>,
}

struct Node<'a> {
    item: Item,
    library: &'a Library,
    parent: Id,
    children: Vec<Id>,
    /// What a module defines or imports under each name.
    scope: HashMap<String, Vec<Id>>,
    is_unread: bool,
}

impl Index<Id> for Tree<'_> {
    type Output = Item;

    fn index(&self, id: Id) -> &Item {
        &self.nodes[id].item
    }
}

impl<'a> Tree<'a> {
    pub fn new(library: &'a Library, imports: Vec<Item>) -> Self {
        let mut tree = Tree { nodes: Vec::new() };
        let source = Item { kind: Kind::InlineModule, members: imports, ..Item::default() };
        tree.add(source, library, SOURCE);
        let root = tree.add_crate(library, SOURCE);
        tree.read(root);
        tree
    }

    /// A dependency becomes a module of the crate that needs it.
    fn add_crate(&mut self, library: &'a Library, parent: Id) -> Id {
        let item = Item { kind: Kind::Crate, name: library.name.into(), ..Item::default() };
        let root = self.add(item, library, parent);
        if let Some(dependency) = &library.dependency {
            self.add_crate(dependency, root);
        }
        root
    }

    fn add(&mut self, mut item: Item, library: &'a Library, parent: Id) -> Id {
        let id = self.nodes.len();
        if id != SOURCE {
            self.nodes[parent].children.push(id);
            if self[parent].kind.is_module() || item.kind == Kind::Import {
                let module = self.module_at(parent);
                self.nodes[module].scope.entry(item.name.clone()).or_default().push(id);
            }
        }

        let members = mem::take(&mut item.members);
        let is_unread = matches!(item.kind, Kind::FileModule | Kind::Crate);
        let is_needed_now =
            item.kind == Kind::FileModule && (item.shares_macros || !library.is_read_on_demand());
        let children = Vec::new();
        let scope = HashMap::new();
        self.nodes.push(Node { item, library, parent, children, scope, is_unread });
        for member in members {
            self.add(member, library, id);
        }
        if is_needed_now {
            self.read(id);
        }
        id
    }

    fn read(&mut self, module: Id) {
        if !mem::take(&mut self.nodes[module].is_unread) {
            return;
        }
        let library = self.nodes[module].library;
        let folder = self.folder_of(module);
        let files = [folder.with_extension("rs"), folder.join("mod.rs"), folder.join("lib.rs")];
        let code = files.iter().find_map(|file| library.read(file)).unwrap_or_default();
        for item in items(&code) {
            self.add(item, library, module);
        }
    }

    /// Where a module's own modules have their files.
    fn folder_of(&self, module: Id) -> PathBuf {
        match self[module].kind {
            Kind::Crate => PathBuf::new(),
            _ => self.folder_of(self.parent(module)).join(&self[module].name),
        }
    }

    pub fn named(&mut self, module: Id, name: &str) -> Vec<Id> {
        self.read(module);
        self.nodes[module].scope.get(name).cloned().unwrap_or_default()
    }

    /// Those of this kind and name, in any file that has been read.
    pub fn all(&self, kind: Kind, name: &str) -> Vec<Id> {
        (0..self.len()).filter(|&id| self[id].kind == kind && self[id].name == name).collect()
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn parent(&self, id: Id) -> Id {
        self.nodes[id].parent
    }

    pub fn children(&self, id: Id) -> &[Id] {
        &self.nodes[id].children
    }

    /// The item if it is a module, or else the module that it is in.
    pub fn module_at(&self, id: Id) -> Id {
        if self[id].kind.is_module() {
            id
        } else {
            self.module_at(self.parent(id))
        }
    }

    /// What `crate` means here.
    pub fn root_at(&self, id: Id) -> Id {
        if id == SOURCE || self[id].kind == Kind::Crate {
            id
        } else {
            self.root_at(self.parent(id))
        }
    }
}
