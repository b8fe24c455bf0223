//! Refuses a row with a cell that its operation cannot set, unless the cell says what the org has already.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use cordboard_executor::{Call, Client, Error};
use cordboard_registry::{
    Comparison, Descriptor, Effect, FieldPath, Json, JsonKind, JsonRef, ObjectView, Params, Remedy, ShapeKind, Step,
    WriteProfile,
};
use cordboard_sheets::read::ScalarType;
use cordboard_sheets::{Row, UnsettableColumn};
use tokio::sync::OnceCell;

use crate::planner::Planner;
use crate::read;
use crate::sync::lock;

/// The parameter that says which object a row is about, and the rows of the sheet's export by that id.
type Export = (String, HashMap<String, Json>);

/// What the rows of one plan share.
#[derive(Default)]
pub struct OrgValues {
    export: OnceCell<Result<Export, Error>>,
    /// The tasks that write, one of which may set what this operation cannot.
    tasks: OnceLock<Vec<Arc<Descriptor>>>,
}

impl OrgValues {
    pub async fn check(&self, planner: &Planner, profile: &WriteProfile, row: &Row) -> Result<(), Error> {
        let (write, mut object) = (&*profile.write, None);
        let mut differing = Vec::new();
        for (column, text) in &row.unsettable {
            let value = match (&column.export, &profile.view) {
                (Some(task), _) => self.exported(&planner.client, task, write, row, column).await?,
                (None, Some(view)) => {
                    if object.is_none() {
                        object = Some(current(planner, view, row).await?);
                    }
                    object.as_ref().and_then(|object| column.field.pick(object.view()))
                }
                (None, None) => None,
            };
            if !says(text, value.as_ref().map(Json::view)) {
                differing.push(&**column);
            }
        }
        let Some(first) = differing.first() else { return Ok(()) };
        let headers = Vec::from_iter(differing.iter().map(|column| format!("\"{}\"", column.header))).join(", ");
        let subject = if differing.len() == 1 {
            format!("column {headers} differs")
        } else {
            format!("columns {headers} differ")
        };
        let other =
            self.task_for(&planner.client, write, first).map(|task| format!(", though {task} can set {}", first.field));
        let cause =
            format!("{subject} from what the org has, and {} cannot set that{}", write.name, other.unwrap_or_default());
        Err(Error::refused(cause).with_remedy(Remedy::IgnoreColumn(first.header.clone())))
    }

    /// The export is made again, once, since only its task knows how it spells a user's roles or queues.
    async fn exported(
        &self,
        client: &Client,
        task: &str,
        write: &Descriptor,
        row: &Row,
        column: &UnsettableColumn,
    ) -> Result<Option<Json>, Error> {
        let export = self.export.get_or_init(|| export(client, task, write)).await.as_ref();
        let (key, rows) = export.map_err(|error| {
            let (header, name) = (&column.header, &write.name);
            Error::refused(format!("{name} cannot set column \"{header}\", and what the org has is not known: {error}"))
                .with_remedy(Remedy::IgnoreColumn(header.clone()))
        })?;
        let id = row.params.at(key).and_then(JsonRef::as_str);
        Ok(id.and_then(|id| column.field.pick(rows.get(id.trim_start_matches("id:"))?.view())))
    }

    fn task_for(&self, client: &Client, write: &Descriptor, column: &UnsettableColumn) -> Option<&str> {
        let writes = |task: &Arc<Descriptor>| task.has_logic() && task.effect == Effect::Write;
        let tasks = self.tasks.get_or_init(|| client.registry().all().into_iter().filter(writes).collect());
        let takes_its_object = |task: &Descriptor| {
            task.params.iter().filter(|param| param.required).all(|param| write.param(&param.key).is_some())
        };
        let field = column.field.to_string();
        tasks.iter().find(|task| task.param(&field).is_some() && takes_its_object(task)).map(|task| task.name.as_str())
    }
}

async fn export(client: &Client, task: &str, write: &Descriptor) -> Result<Export, Error> {
    let descriptor = client.registry().get(task)?;
    let is_in_rows = |key: &str| descriptor.output.as_ref().is_some_and(|rows| rows.item().property(key).is_some());
    let key = write.params.iter().find(|param| param.required && is_in_rows(&param.key));
    let key = &key.ok_or_else(|| Error::refused(format!("the rows of {task} are about other objects")))?.key;
    let reply = client.execute(Call::new(task, Params::new())).await?;
    if reply.is_in_part() {
        return Err(Error::refused(format!("{task} cannot read all of it")));
    }
    let rows = reply.json()?;
    let by_id = |row: JsonRef<'_>| Some((row.member(key)?.as_str()?.into_owned(), row.to_owned()));
    Ok((key.clone(), rows.view().items().unwrap_or_default().into_iter().filter_map(by_id).collect()))
}

/// The edit's own read serves, unless a column's field comes only on request, or the edit has it as a bare id.
async fn current(planner: &Planner, view: &ObjectView, row: &Row) -> Result<Json, Error> {
    let fields =
        || row.unsettable.iter().filter(|(column, _)| column.export.is_none()).map(|(column, _)| &column.field);
    let names = || fields().filter_map(|field| field.steps().first().and_then(Step::key));
    let mut wider = view.clone();
    names().for_each(|name| wider.expand(name));
    let is_bare_id =
        |name: &str| view.shape.property(name).is_some_and(|own| matches!(own.shape.item().kind, ShapeKind::Text));
    let object = if wider.query == view.query && !names().any(is_bare_id) {
        let object = planner.object(view, &row.params).await;
        object.inspect(|object| drop(lock(&planner.known).listed.insert(view.address(&row.params), object.clone())))
    } else {
        wider.shape = view.get.output.clone().unwrap_or(wider.shape);
        read::object(&planner.client, &wider, &row.params).await
    };
    object.map_err(|error| error.during("cannot read the object first"))
}

/// Whether a cell spells this value, as an export would or as a person might.
fn says(cell: &str, value: Option<JsonRef<'_>>) -> bool {
    let Some(value) = value.filter(|value| !Comparison::is_blank(Some(*value))) else {
        return ["", "[]", "{}", "<clear>", "<empty>"].contains(&cell.trim());
    };
    let as_json = |wanted: ScalarType| {
        wanted.parse(cell).is_ok_and(|own| Comparison::default().same(Some(own.view()), Some(value)))
    };
    match (value.kind(), JsonRef::parse(cell)) {
        (JsonKind::Boolean, _) => as_json(ScalarType::Boolean),
        (JsonKind::Number, _) => as_json(ScalarType::Number),
        (JsonKind::Array | JsonKind::Object, Ok(given)) if given.kind() == value.kind() => {
            Comparison::new(&ShapeKind::Any.into(), &[FieldPath::default()]).same(Some(value), Some(given))
        }
        (JsonKind::Array, _) => {
            let (items, words) = (value.items().unwrap_or_default(), words(cell));
            words.len() == items.len() && items.iter().all(|item| words.iter().any(|word| says(word, Some(*item))))
        }
        (JsonKind::Object, _) => {
            let rated = cell.rsplit_once(':').filter(|(_, rating)| says(rating, value.at("proficiency")));
            let name = rated.map_or(cell, |(name, _)| name);
            ["id", "name", "email"].iter().any(|key| value.at(key).is_some_and(|own| says(name, Some(own))))
        }
        // A task's export has a list as text.
        _ => value.as_str().is_some_and(|text| words(&text) == words(cell)),
    }
}

/// The entries of a list in one cell, whatever their order, case and spacing.
fn words(text: &str) -> Vec<String> {
    let entries = text.split([',', ';', '\n']).map(str::trim).filter(|word| !word.is_empty());
    let mut words: Vec<String> = entries.map(str::to_lowercase).collect();
    words.sort_unstable();
    words
}
