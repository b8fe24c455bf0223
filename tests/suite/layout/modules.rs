//! Reads a crate's modules, and finds the file that defines each item that they name.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Attribute, Item, Meta};

type Segments = Vec<String>;

/// `use other_crate;` would otherwise lead to itself for ever.
const LONGEST_CHAIN: usize = 12;

pub struct Crate {
    /// By path from the crate's root. Test modules are left out.
    pub modules: BTreeMap<Segments, Module>,
}

#[derive(Default)]
pub struct Module {
    pub file: PathBuf,
    /// Its items, without its inner modules.
    pub code: TokenStream,
    /// Every path in its code. It is read from tokens, so that what a macro is given counts too.
    paths: BTreeSet<Segments>,
    /// What each `use` brings in, by its local name.
    imports: BTreeMap<String, Segments>,
    macros: BTreeSet<String>,
}

impl Crate {
    pub fn read(root: &Path) -> Self {
        let mut found = Self { modules: BTreeMap::new() };
        found.add(Vec::new(), root, root.parent().unwrap(), &items_of(root));
        found
    }

    /// `folder` is where the files of its inner modules are.
    fn add(&mut self, path: Segments, file: &Path, folder: &Path, items: &[Item]) {
        let mut module = Module { file: file.to_owned(), ..Module::default() };
        for item in items {
            let Item::Mod(inner) = item else {
                item.to_tokens(&mut module.code);
                continue;
            };
            if inner.attrs.iter().any(is_for_tests) {
                continue;
            }
            let name = inner.ident.to_string();
            let (folder, path) = (folder.join(&name), [&path[..], &[name]].concat());
            match &inner.content {
                Some((_, items)) => self.add(path, file, &folder, items),
                None => {
                    let file = Some(folder.with_extension("rs")).filter(|file| file.is_file());
                    let file = file.unwrap_or_else(|| folder.join("mod.rs"));
                    self.add(path, &file, &folder, &items_of(&file));
                }
            }
        }
        module.scan(module.code.clone());
        self.modules.insert(path, module);
    }

    /// For each file, the other files that it imports, each with one of the items that it takes from there.
    pub fn imports(&self) -> BTreeMap<&Path, BTreeMap<&Path, &str>> {
        let mut files: BTreeMap<&Path, BTreeMap<&Path, &str>> = BTreeMap::new();
        for (at, module) in &self.modules {
            let imported = files.entry(&module.file).or_default();
            for path in &module.paths {
                if let Some(file) = self.file_defining(at, path, 0).filter(|file| *file != module.file) {
                    imported.entry(file).or_insert(&path[path.len() - 1]);
                }
            }
        }
        files
    }

    /// `None` for a path into another crate, and for one that ends at a module.
    fn file_defining(&self, from: &[String], path: &[String], depth: usize) -> Option<&Path> {
        if depth == LONGEST_CHAIN {
            return None;
        }
        let mut at = from.to_vec();
        for (index, segment) in path.iter().enumerate() {
            let (module, rest) = (self.modules.get(&at)?, &path[index + 1..]);
            let inner = [&at[..], &path[index..=index]].concat();
            // A function may share its module's name, and then only the function can end a path.
            let is_module =
                self.modules.contains_key(&inner) && !(rest.is_empty() && module.imports.contains_key(segment));
            match segment.as_str() {
                "crate" => at.clear(),
                "super" => at.truncate(at.len().checked_sub(1)?),
                "self" => {}
                _ if is_module => at = inner,
                _ if let Some(import) = module.imports.get(segment) => {
                    return self.file_defining(&at, &[&import[..], rest].concat(), depth + 1);
                }
                _ if index == 0 => return None,
                // It is defined here, or is a glob, which takes all that is.
                _ => return Some(&module.file),
            }
        }
        None
    }
}

impl Module {
    fn scan(&mut self, code: TokenStream) {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        let mut rest = &tokens[..];
        while let [first, after @ ..] = rest {
            rest = match first {
                TokenTree::Ident(word) if word == "use" => self.path(Vec::new(), after, true),
                TokenTree::Ident(word) if word == "macro_rules" => {
                    self.macros.extend(after.get(1).map(ToString::to_string));
                    after
                }
                TokenTree::Ident(_) if after_separator(after).is_some() => self.path(Vec::new(), rest, false),
                TokenTree::Group(group) => {
                    self.scan(group.stream());
                    after
                }
                _ => after,
            };
        }
    }

    /// Records the path or the `use` tree at the start of `tokens`, and gives the tokens after it.
    fn path<'a>(&mut self, mut path: Segments, tokens: &'a [TokenTree], is_use: bool) -> &'a [TokenTree] {
        let rest = match tokens {
            [TokenTree::Group(list), rest @ ..] if is_use && list.delimiter() == Delimiter::Brace => {
                let list: Vec<TokenTree> = list.stream().into_iter().collect();
                for tree in list.split(|token| is_punct(token, ',')).filter(|tree| !tree.is_empty()) {
                    self.path(path.clone(), tree, true);
                }
                return rest;
            }
            [TokenTree::Ident(word), rest @ ..] => {
                path.extend((word != "self" || path.is_empty()).then(|| word.to_string()));
                if let Some(rest) = after_separator(rest) {
                    return self.path(path, rest, is_use);
                }
                let name = match rest {
                    [TokenTree::Ident(word), TokenTree::Ident(alias), ..] if word == "as" => alias.to_string(),
                    _ => path[path.len() - 1].clone(),
                };
                // `use name;` after a macro only makes it reachable by path.
                if is_use && !self.macros.contains(&name) {
                    self.imports.insert(name, path.clone());
                }
                rest
            }
            [star, rest @ ..] if is_punct(star, '*') => {
                path.push("*".into());
                rest
            }
            rest => rest,
        };
        self.paths.extend((!path.is_empty()).then_some(path));
        rest
    }
}

fn is_punct(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

/// The tokens after a leading `::`.
fn after_separator(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    let [first, second, rest @ ..] = tokens else { return None };
    let is_joined = matches!(first, TokenTree::Punct(punct) if punct.spacing() == Spacing::Joint);
    (is_joined && is_punct(first, ':') && is_punct(second, ':')).then_some(rest)
}

fn items_of(file: &Path) -> Vec<Item> {
    let source = std::fs::read_to_string(file).unwrap_or_else(|cause| panic!("{}: {cause}", file.display()));
    syn::parse_file(&source).unwrap_or_else(|cause| panic!("{}: {cause}", file.display())).items
}

fn is_for_tests(attribute: &Attribute) -> bool {
    matches!(&attribute.meta, Meta::List(list) if list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}
