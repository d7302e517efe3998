//! Imports point one way: a module uses those of its own layer and of the layers before it, and
//! no two systems, or modules of `ui`, use each other.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{ItemMod, ItemUse, UseTree, visit::Visit};
use walkdir::WalkDir;

/// A path is in the layer of its longest match. `*` is any system.
const LAYERS: &[&[&str]] = &[
    &["input", "systems::table"],
    &["explain"],
    &["dice"],
    &["report"],
    &["systems::core", "systems::rulings"],
    &["systems::common"],
    &["systems::*::rules"],
    &["systems::crafts::ledger", "systems::crafts::advice"],
    &["systems::order::rules", "systems::seasons::rules"],
    &["document"],
    &["form"],
    &["systems::*"],
    &["systems::all"],
    &["saga"],
    &["format"],
    &["tables"],
    &["library"],
    &["browser"],
    &["ui"],
];

/// Where the names that `lib.rs` and `systems/mod.rs` pass on come from.
const PASSED_ON: &[(&str, &[&str])] = &[
    ("document", &["Document", "Page", "Preset", "Trial"]),
    ("systems::all", &["evaluate"]),
    (
        "systems::rulings",
        &[
            "systems::Rulings",
            "systems::ExcellentWeapon",
            "systems::RuneDice",
            "systems::TheoryLimit",
        ],
    ),
];

fn layer(path: &str) -> Option<usize> {
    let starts = |start: &str| {
        let mut own = path.split("::");
        start.split("::").all(|name| own.next().is_some_and(|it| it == name || name == "*"))
    };
    if let Some((origin, _)) = PASSED_ON.iter().find(|(_, names)| names.iter().any(|it| starts(it)))
    {
        return layer(origin);
    }
    let rows =
        LAYERS.iter().enumerate().flat_map(|(layer, row)| row.iter().map(move |it| (layer, it)));
    rows.filter(|(_, start)| starts(start))
        .max_by_key(|(_, start)| start.len())
        .map(|(layer, _)| layer)
}

/// Collects the crate's paths that one file names.
struct Imports {
    module: Vec<String>,
    paths: Vec<String>,
}

impl Imports {
    fn add(&mut self, path: &[String]) {
        let up = path.iter().take_while(|name| *name == "super").count();
        if path[0] == "crate" {
            self.paths.push(path[1..].join("::"));
        } else if up > 0 {
            self.paths
                .push([&self.module[..self.module.len() - up], &path[up..]].concat().join("::"));
        }
    }

    fn add_tree(&mut self, start: &[String], tree: &UseTree) {
        let and = |name: &syn::Ident| [start, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&and(&path.ident), &path.tree),
            UseTree::Group(group) => group.items.iter().for_each(|it| self.add_tree(start, it)),
            UseTree::Name(it) => self.add(&and(&it.ident)),
            UseTree::Rename(it) => self.add(&and(&it.ident)),
            UseTree::Glob(_) => self.add(start),
        }
    }
}

impl Visit<'_> for Imports {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add(&path.segments.iter().map(|it| it.ident.to_string()).collect::<Vec<_>>());
        syn::visit::visit_path(self, path);
    }

    /// Only tests are in modules without a file.
    fn visit_item_mod(&mut self, _: &ItemMod) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// The crate's paths that a module names.
fn imports(module: &str, source: &str) -> Vec<String> {
    let mut imports =
        Imports { module: module.split("::").map(Into::into).collect(), paths: vec![] };
    imports.visit_file(&syn::parse_file(source).unwrap());
    imports.paths
}

/// What `module` names in a later layer.
fn backward(module: &str, source: &str) -> Vec<String> {
    let own = layer(module).unwrap_or_else(|| panic!("{module} is in no layer"));
    let paths = imports(module, source);
    let later = paths.iter().filter(|path| layer(path).is_some_and(|other| other > own));
    later.map(|path| format!("{module} uses {path}")).collect()
}

/// The source of each module by its path, apart from tests and the files that only list others.
fn modules() -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut modules = BTreeMap::new();
    for file in WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path()) {
        let name = file.strip_prefix(&root).unwrap().to_string_lossy().replace(['/', '\\'], "::");
        let Some(module) = name.strip_suffix(".rs") else { continue };
        let module = module.trim_end_matches("::mod");
        let is_index = ["lib", "main", "systems"].contains(&module);
        let is_test =
            module.ends_with("tests") || ["systems::manual", "systems::sheet"].contains(&module);
        if !is_index && !is_test {
            modules.insert(module.into(), fs::read_to_string(&file).unwrap());
        }
    }
    modules
}

/// The folder or file of `parent` that a path is in.
fn child<'a>(parent: &str, path: &'a str) -> Option<&'a str> {
    path.strip_prefix(parent)?.strip_prefix("::")?.split("::").next()
}

/// Each import of one child of `parent` by another that leads back to the first, directly or through others.
fn imports_in_cycles(modules: &BTreeMap<String, String>, parent: &str) -> BTreeSet<String> {
    let mut edges = BTreeSet::new();
    for (module, source) in modules {
        let Some(from) = child(parent, module) else { continue };
        let paths = imports(module, source);
        let others = paths.iter().filter_map(|path| child(parent, path)).filter(|&to| to != from);
        edges.extend(others.map(|to| (from, to.to_owned())));
    }
    let leads_to = |start: &str, end: &str| {
        let mut reached = BTreeSet::new();
        let mut waiting = vec![start];
        while let Some(next) = waiting.pop() {
            if reached.insert(next) {
                let onward = edges.iter().filter(|(from, _)| *from == next);
                waiting.extend(onward.map(|(_, to)| to.as_str()));
            }
        }
        reached.contains(end)
    };
    let in_cycles = edges.iter().filter(|(from, to)| leads_to(to, from));
    in_cycles.map(|(from, to)| format!("{from} imports {to}")).collect()
}

#[test]
fn imports_point_one_way() {
    let faults: Vec<_> =
        modules().iter().flat_map(|(module, source)| backward(module, source)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_modules_of_the_page_import_each_other() {
    let faults = imports_in_cycles(&modules(), "ui");
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_systems_import_each_other() {
    let faults = imports_in_cycles(&modules(), "systems");
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_cycle_through_a_third_system_is_found() {
    let modules = [
        ("systems::career::form", "use crate::systems::crafts::rules::Goods;"),
        ("systems::covenant::rules", "use super::super::crafts::rules::Maker;"),
        ("systems::crafts::rules::item", "use crate::systems::{core::Art, order::rules::Line};"),
        ("systems::order::report", "fn cost() { crate::systems::covenant::rules::pounds(1) }"),
    ];
    let mut modules = BTreeMap::from(modules.map(|(path, source)| (path.into(), source.into())));
    assert_eq!(
        Vec::from_iter(imports_in_cycles(&modules, "systems")),
        ["covenant imports crafts", "crafts imports order", "order imports covenant"]
    );
    modules.remove("systems::order::report");
    assert!(imports_in_cycles(&modules, "systems").is_empty());
}

#[test]
fn an_import_from_a_later_layer_is_found_however_it_is_written() {
    let source = "use crate::{Document, dice::Roll, systems::{Rulings, all::system}};
        use super::super::form::*;
        fn draw() { crate::ui::start() }";
    assert_eq!(
        backward("systems::legendary::rules::forging", source),
        ["Document", "systems::all::system", "systems::legendary::form", "ui::start"]
            .map(|path| format!("systems::legendary::rules::forging uses {path}"))
    );
}
