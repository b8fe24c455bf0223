//! Reads a snapshot's folder, a folder that a person keeps, or one file.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use cordboard_executor::Error;
use cordboard_files::{Encoding, decode_text};
use cordboard_registry::{FieldPath, MAX_INPUT_BYTES};

use super::file_name::{MARK, stem_of};
use super::manifest::Manifest;
use super::typed::Typing;
use crate::canonical::digest;
use crate::layout::{Layout, Layouts, first_key};
use crate::object::{Extent, Object, Snapshot};
use crate::options::Options;
use crate::platform::Content;
use crate::variables;
use crate::yaml::{self, Node, Problem, Value};

/// The files of a side, found and not yet read.
pub struct Files {
    layouts: Arc<Layouts>,
    options: Options,
    root: PathBuf,
    manifest: Option<Manifest>,
    /// The names in each kind's folder.
    folders: BTreeMap<String, BTreeSet<String>>,
    /// Files whose documents say their own kind.
    loose: Vec<PathBuf>,
}

/// The content of some files, each with the field that names it.
type Texts = Vec<(FieldPath, String)>;

fn unreadable(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::refused(format!("cannot read {}: {cause}", path.display()))
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::with_capacity(4096);
    let read = std::fs::File::open(path).and_then(|file| file.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes));
    match read.map_err(|cause| unreadable(path, cause))? > MAX_INPUT_BYTES {
        true => Err(unreadable(path, format!("it is larger than the limit of {} MiB", MAX_INPUT_BYTES >> 20))),
        false => Ok(bytes),
    }
}

fn text_of(path: &Path, encoding: Encoding) -> Result<String, Error> {
    decode_text(&bytes_of(path)?, encoding).map(String::from).map_err(|cause| unreadable(path, cause))
}

fn at(path: &Path, Problem { line, cause }: Problem) -> Error {
    Error::refused(format!("{}, line {line}: {cause}", path.display()))
}

fn is_yaml(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| ["yaml", "yml"].iter().any(|own| own.eq_ignore_ascii_case(ending)))
}

/// Hidden files are an editor's or a system's.
fn names_in(folder: &Path) -> Result<BTreeSet<String>, Error> {
    let names = std::fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect());
    let names: Vec<std::ffi::OsString> = names.map_err(|cause| unreadable(folder, cause))?;
    Ok(names.iter().map(|name| name.to_string_lossy().into_owned()).filter(|name| !name.starts_with('.')).collect())
}

/// The variables in a file of `NAME: VALUE` lines, which is YAML or JSON.
pub fn variables_in(path: &Path, encoding: Encoding) -> Result<BTreeMap<String, String>, Error> {
    let mut found = BTreeMap::new();
    for document in yaml::documents(&text_of(path, encoding)?).map_err(|problem| at(path, problem))? {
        let Value::Map(members) = &document.value else {
            return Err(at(path, document.problem("write each variable as NAME: VALUE")));
        };
        for (name, node) in members {
            let text = node.text().filter(|_| !node.is_null());
            let text = text.ok_or_else(|| at(path, node.problem(format!("{name}: it must be text or a number"))))?;
            found.insert(name.clone(), text.to_owned());
        }
    }
    Ok(found)
}

impl Files {
    pub fn find(layouts: &Arc<Layouts>, path: &Path, options: &Options) -> Result<Self, Error> {
        let (layouts, options, root) = (layouts.clone(), options.clone(), path.to_owned());
        let mut files = Self { layouts, options, root, manifest: None, folders: BTreeMap::new(), loose: Vec::new() };
        if !std::fs::metadata(path).map_err(|cause| unreadable(path, cause))?.is_dir() {
            files.loose.push(path.to_owned());
            return Ok(files);
        }
        files.manifest = Manifest::read(path)?;
        for name in names_in(path)? {
            let inner = path.join(&name);
            if !inner.is_dir() {
                files
                    .loose
                    .extend((is_yaml(&name) && files.manifest.is_none() && !name.contains(MARK)).then_some(inner));
            } else if files.options.has_kind(&name) {
                let names = names_in(&inner)?;
                match files.layouts.of_covered(&name) {
                    Ok(_) => drop(files.folders.insert(name, names)),
                    Err(error) if names.iter().any(|name| is_yaml(name)) => return Err(error.during(inner.display())),
                    Err(_) => {}
                }
            }
        }
        if files.manifest.is_none() && files.folders.is_empty() && files.loose.is_empty() {
            return Err(unreadable(path, "it is no snapshot, and has no YAML file of the kinds asked for"));
        }
        Ok(files)
    }

    /// Forgets the objects whose files are the same in both snapshots, which saves parsing them.
    pub fn drop_equal(&mut self, other: &mut Self) {
        for (kind, ours) in self.folders.iter_mut().filter(|_| self.manifest.is_some() && other.manifest.is_some()) {
            let (Some(theirs), Ok(layout)) = (other.folders.get_mut(kind), self.layouts.of(kind)) else { continue };
            let endings = Vec::from_iter(layout.long_texts().into_iter().map(|(_, ending)| ending));
            let (here, there, names) =
                (self.root.join(kind), other.root.join(kind), Vec::from_iter(ours.union(theirs)));
            let differs = |name: &&&String| !matches!((bytes_of(&here.join(name)), bytes_of(&there.join(name))), (Ok(left), Ok(right)) if left == right);
            let threads = std::thread::available_parallelism().map_or(1, usize::from);
            let changed: BTreeSet<String> = std::thread::scope(|scope| {
                let shares = names.chunks(names.len().div_ceil(threads).max(256));
                let work = Vec::from_iter(
                    shares.map(|share| scope.spawn(move || Vec::from_iter(share.iter().filter(differs)))),
                );
                let found = work
                    .into_iter()
                    .flat_map(|share| share.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
                found.map(|name| stem_of(name, &endings).to_owned()).collect()
            });
            [ours, theirs].into_iter().for_each(|names| names.retain(|name| changed.contains(stem_of(name, &endings))));
        }
    }

    pub fn read(&self) -> Result<Snapshot, Error> {
        let mut snapshot = Snapshot { is_typed: self.manifest.is_none(), ..Snapshot::default() };
        for (kind, written) in self.manifest.iter().flat_map(|manifest| &manifest.kinds) {
            // A folder that someone has removed says nothing of its kind.
            if self.options.has_kind(kind) && (written.files.is_empty() || self.folders.contains_key(kind)) {
                snapshot.kinds.insert(kind.clone(), if written.partial { Extent::Some } else { Extent::All });
            }
        }
        for (kind, names) in &self.folders {
            let written = self.manifest.as_ref().and_then(|manifest| manifest.kinds.get(kind));
            let beside = format!("{MARK}{}", Content::Flow.ending());
            for name in names.iter().filter(|name| is_yaml(name) && !name.ends_with(&beside)) {
                let is_snapshot = written.is_some_and(|written| written.files.contains(name));
                self.add(&self.root.join(kind).join(name), Some(kind), is_snapshot, &mut snapshot)?;
            }
        }
        for path in &self.loose {
            // One file of a snapshot may be given alone.
            let whole = std::path::absolute(path).unwrap_or_default();
            let folder = whole.parent().and_then(Path::file_name).and_then(|name| name.to_str());
            let kind = folder.filter(|name| self.layouts.of_covered(name).is_ok());
            let is_snapshot = kind.is_some()
                && whole.ancestors().nth(2).is_some_and(|root| matches!(Manifest::read(root), Ok(Some(_))));
            self.add(path, kind, is_snapshot, &mut snapshot)?;
        }
        let mut typed = HashMap::new();
        for object in &snapshot.objects {
            // An org may have two objects of one name, and so may its snapshot.
            if let Some(first) =
                typed.insert((&object.kind, &object.name), object).filter(|first| !first.is_whole || !object.is_whole)
            {
                let [first, second] = [first, object].map(|own| own.origin.clone().unwrap_or_default());
                return Err(Error::refused(format!("{second}: the {} is in {first} too", object.label())));
            }
        }
        snapshot.sort();
        Ok(snapshot)
    }

    fn add(&self, path: &Path, kind: Option<&str>, is_snapshot: bool, snapshot: &mut Snapshot) -> Result<(), Error> {
        let text = text_of(path, if is_snapshot { Encoding::default() } else { self.options.encoding })?;
        let documents = yaml::documents(&text).map_err(|problem| at(path, problem))?;
        if documents.is_empty() {
            return Err(unreadable(path, "it holds no object"));
        }
        let items = |node: Node| if let Value::List(items) = node.value { items } else { vec![node] };
        for document in documents.into_iter().flat_map(items) {
            if let Some(object) =
                self.object(path, kind, is_snapshot, &document).map_err(|problem| at(path, problem))?
            {
                let extent = if self.loose.first() == Some(&self.root) { Extent::Typed } else { Extent::All };
                snapshot.kinds.entry(object.kind.clone()).or_insert(extent);
                snapshot.objects.extend(self.options.has_name(&object.name).then_some(object));
            }
        }
        Ok(())
    }

    /// `None` if it is of a kind that is not asked for.
    fn object(
        &self,
        path: &Path,
        kind: Option<&str>,
        is_snapshot: bool,
        document: &Node,
    ) -> Result<Option<Object>, Problem> {
        let Value::Map(mut members) = document.value.clone() else {
            return Err(document.problem("it must be an object, with a field on each line, such as `name: Support`"));
        };
        let has_own_field =
            kind.and_then(|kind| self.layouts.of(kind).ok()).is_some_and(|own| own.field("kind").is_some());
        let said = members.iter().position(|(key, _)| key == "kind" && !has_own_field).map(|at| members.remove(at).1);
        let name = said.as_ref().and_then(Node::text).or(kind);
        let name = name.ok_or_else(|| document.problem("kind: it is missing; write it like `kind: queue`"))?;
        let layout = self.layouts.of_covered(name);
        let layout = layout.map_err(|error| said.as_ref().unwrap_or(document).problem(format!("kind: {error}")))?;
        if !self.options.has_kind(name) {
            return Ok(None);
        }
        let (texts, audio) = self.files_beside(path, &layout, &mut members)?;
        let typing = Typing { layouts: &self.layouts, variables: &self.options.variables, is_snapshot };
        let mut fields = typing.object(&layout, &members)?;
        for (field, text) in texts {
            fields = field.set(fields.view(), &text.into()).unwrap_or(fields);
        }
        // In its kind's folder, a file's own name may be its object's.
        let stem = path.file_stem().and_then(|stem| stem.to_str()).filter(|stem| !stem.contains(['%', MARK]));
        if let ([key], Some(stem), false) = (layout.naming.as_slice(), stem, is_snapshot || said.is_some())
            && key.get(fields.view()).is_none()
        {
            fields = key.set(fields.view(), &stem.into()).unwrap_or(fields);
        }
        let parts = match is_snapshot {
            true => layout.lenient_name_parts(fields.view()),
            false => layout.name_parts(fields.view()).map_err(|error| document.problem(error.message()))?,
        };
        let origin = format!("{}, line {}", path.display(), document.line);
        let object = Object::new(name, self.layouts.ordered(&layout, &fields, false), Some(origin));
        Ok(Some(Object { name: parts.join("/"), is_whole: is_snapshot, audio, ..object }))
    }

    /// Takes out each `{file: NAME}`, and gives the text for its field, and the path of any audio.
    fn files_beside(
        &self,
        path: &Path,
        layout: &Layout,
        members: &mut [(String, Node)],
    ) -> Result<(Texts, Option<PathBuf>), Problem> {
        let (mut texts, mut audio) = (Vec::new(), None);
        for (field, ending) in layout.long_texts() {
            let is_audio = ending == Content::Audio.ending();
            let Some(node) = node_at(members, &field).filter(|node| !node.is_null()) else { continue };
            let problem = |cause: &str| node.problem(format!("{field}: {cause}"));
            let name = match &node.value {
                Value::Map(only)
                    if let [(key, name)] = only.as_slice()
                        && key == "file" =>
                {
                    name.text()
                }
                Value::Scalar { .. } if !is_audio => continue,
                _ => None,
            };
            let name = name.ok_or_else(|| problem("write it like {file: NAME}"))?;
            let file = file_beside(path, name).map_err(|error| problem(error.message()))?;
            let bytes = bytes_of(&file).map_err(|error| problem(error.message()))?;
            let text = match std::str::from_utf8(&bytes) {
                _ if is_audio => format!("sha256:{}", digest(&bytes)),
                Ok(text) if !text.contains('\0') => text.trim_start_matches('\u{feff}').to_owned(),
                _ => text_of(&file, self.options.encoding).map_err(|error| problem(error.message()))?,
            };
            texts.push((
                field.clone(),
                variables::fill(&text, &self.options.variables).map_err(|cause| problem(&cause))?,
            ));
            audio = is_audio.then_some(file).or(audio);
            node.value = Value::Scalar { text: String::new(), is_bare: true };
        }
        Ok((texts, audio))
    }
}

fn node_at<'a>(members: &'a mut [(String, Node)], path: &FieldPath) -> Option<&'a mut Node> {
    let (_, node) = members.iter_mut().find(|(key, _)| key == first_key(path))?;
    let rest = FieldPath::from_iter(path.steps()[1..].iter().cloned());
    if rest.steps().is_empty() {
        return Some(node);
    }
    if let Value::Map(inner) = &mut node.value { node_at(inner, &rest) } else { None }
}

/// A file from someone else must not send just any file of this machine to an org.
fn file_beside(path: &Path, name: &str) -> Result<PathBuf, Error> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let real = |path: &Path| path.canonicalize().map_err(|cause| unreadable(path, cause));
    let file = real(&folder.join(name))?;
    match file.starts_with(real(folder)?) {
        true => Ok(file),
        false => Err(Error::refused(format!("{name} is outside the folder of the file that names it"))),
    }
}
