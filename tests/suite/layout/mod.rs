//! Rules that the written crates' source keeps.

mod cycles;
mod modules;

use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

use self::cycles::cycles;
use self::modules::Crate;

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path())
}

/// The root file of each library and binary that is not generated.
fn written_roots() -> Vec<PathBuf> {
    let top = workspace();
    let folders = entries(top).chain(entries(&top.join("examples"))).chain([top.join("areas/tasks")]);
    let sources = folders.filter(|folder| folder.join("Cargo.toml").is_file()).map(|folder| folder.join("src"));
    let roots = sources.flat_map(|src| {
        let binaries = entries(&src.join("bin")).map(|path| if path.is_dir() { path.join("main.rs") } else { path });
        [src.join("lib.rs"), src.join("main.rs")].into_iter().chain(binaries)
    });
    let roots: Vec<PathBuf> = roots.filter(|root| root.is_file()).collect();
    for expected in ["executor/src/lib.rs", "areas/tasks/src/lib.rs", "examples/kiosks/src/lib.rs"] {
        assert!(roots.contains(&top.join(expected)), "{expected} was not found");
    }
    roots
}

#[test]
fn imports_run_one_way() {
    let found: Vec<String> = written_roots().iter().flat_map(|root| cycles(&Crate::read(root), workspace())).collect();
    assert!(found.is_empty(), "these files import each other in a circle:\n{}", found.join("\n"));
}

fn cycles_in(files: &[(&str, &str)]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, source) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, source).unwrap();
    }
    cycles(&Crate::read(&folder.path().join("lib.rs")), folder.path())
}

#[test]
fn a_cycle_is_found_however_the_import_is_spelt() {
    let root = "mod a; mod b; pub use a::{A, make}; pub mod inner { pub use crate::a::A as Renamed; }";
    let a = "use crate::b::B; pub struct A; pub fn make() {} macro_rules! m { () => {} } pub(crate) use m;";
    for import in [
        "use crate::a::A;",
        "use crate::A;",
        "use super::{A, make};",
        "use crate::inner::Renamed;",
        "use crate::a::*;",
        "crate::a::m!();",
        "use crate::*; fn f(_: A) {}",
        "use crate::a::{self}; fn f() { a::make() }",
        "fn f() { use crate::a as other; other::make() }",
        "fn f() -> Vec<crate::A> { vec![] }",
        "fn f() { assert_eq!(super::make(), ()); }",
    ] {
        let found = cycles_in(&[("lib.rs", root), ("a.rs", a), ("b/mod.rs", &format!("pub struct B; {import}"))]);
        assert!(matches!(&found[..], [only] if only.contains("a.rs (uses B of) b")), "{import}: {found:?}");
    }
}

#[test]
fn a_cycle_is_shown_with_the_items_that_make_it() {
    let found = cycles_in(&[
        ("lib.rs", "mod a; mod b; struct Shared; fn start() { a::run() }"),
        ("a.rs", "pub fn run() { crate::b::help() }"),
        ("b.rs", "use super::Shared; pub fn help() {}"),
    ]);
    assert_eq!(found, ["3 files, such as a.rs (uses help of) b.rs (uses Shared of) lib.rs (uses run of) a.rs"]);
}

#[test]
fn what_is_no_import_makes_no_cycle() {
    let b = r#"
        //! See [`crate::A`].
        use std::fmt::A;
        use crate::serde::Serialize;
        pub(in crate::b) const TEXT: &str = "crate::A";
        pub struct B;
        #[cfg(test)]
        mod tests { use crate::A; }
    "#;
    let files = [
        ("lib.rs", "mod a; mod b; pub use a::A; pub use b::B; pub use serde;"),
        ("a.rs", "pub struct A(crate::B);"),
        ("b.rs", b),
    ];
    assert_eq!(cycles_in(&files), [""; 0]);
}

/// The string literals that name a flag. Doc comments are attributes, and are passed over.
fn flags_in(tokens: TokenStream) -> Vec<String> {
    let names_a_flag = |text: &str| {
        text.match_indices("--").any(|(at, _)| {
            text[..at].ends_with([' ', '"', '`', '('])
                && text[at + 2..].starts_with(|next: char| next.is_ascii_lowercase())
        })
    };
    let found = tokens.into_iter().flat_map(|token| match token {
        TokenTree::Group(group) if !group.stream().to_string().starts_with("doc =") => flags_in(group.stream()),
        TokenTree::Literal(literal) if names_a_flag(&literal.to_string()) => vec![literal.to_string()],
        _ => Vec::new(),
    });
    found.collect()
}

#[test]
fn libraries_name_no_command_line_flag() {
    let sample = "/// As `--all` does.\nfn f() { g(\"a -- b\", format!(\"pass --replace\")) }";
    assert_eq!(flags_in(sample.parse().unwrap()), ["\"pass --replace\""]);

    let has_flags_of_its_own =
        |root: &Path| ["cli", "generator", "bench"].iter().any(|name| root.starts_with(workspace().join(name)));
    let mut found = Vec::new();
    for root in written_roots().iter().filter(|root| !has_flags_of_its_own(root)) {
        for module in Crate::read(root).modules.values() {
            found.extend(flags_in(module.code.clone()).iter().map(|text| format!("{}: {text}", module.file.display())));
        }
    }
    assert!(found.is_empty(), "give these a `Remedy`, for the command to word:\n{}", found.join("\n"));
}
