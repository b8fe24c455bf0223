//! A page of the manual, as its fenced blocks.

use std::fs;
use std::path::Path;

pub struct Page {
    /// Its path in the repository.
    pub name: String,
    pub blocks: Vec<Block>,
}

pub struct Block {
    /// What follows the opening fence.
    pub kind: String,
    /// The number of the line after that fence.
    pub first_line: usize,
    pub lines: Vec<String>,
}

impl Page {
    pub fn all() -> Vec<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let docs = fs::read_dir(root.join("docs")).unwrap();
        let mut names: Vec<String> =
            docs.map(|entry| format!("docs/{}", entry.unwrap().file_name().display())).collect();
        names.retain(|name| name.ends_with(".md"));
        names.push("README.md".into());
        names.sort();
        names.iter().map(|name| Self::new(name, &fs::read_to_string(root.join(name)).unwrap())).collect()
    }

    pub fn new(name: &str, text: &str) -> Self {
        let mut blocks = Vec::new();
        let mut lines = text.lines().zip(1..);
        while let Some((line, number)) = lines.next() {
            let Some((indent, kind)) = line.split_once("```").filter(|(indent, _)| indent.trim().is_empty()) else {
                continue;
            };
            let inside = lines.by_ref().map(|(line, _)| line).take_while(|line| line.trim() != "```");
            let lines = inside.map(|line| line.strip_prefix(indent).unwrap_or(line).to_owned()).collect();
            blocks.push(Block { kind: kind.trim().to_owned(), first_line: number + 1, lines });
        }
        Self { name: name.to_owned(), blocks }
    }

    pub fn blocks(&self, kind: &str) -> impl Iterator<Item = &Block> {
        self.blocks.iter().filter(move |block| block.kind == kind)
    }
}
