//! Aggregate and observation replies as flat rows, with names beside ids.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use cordboard_registry::{Descriptor, Json, JsonKind, JsonRef, Registry, is_guid};
use http::Method;

use crate::{Call, Client, Error};

/// The dimension whose values a qualifier has, if it is an id.
const QUALIFIER: &str = "organizationPresenceId";

/// One group in one interval.
#[derive(Default)]
struct Row {
    group: BTreeMap<String, String>,
    interval: Option<String>,
    figures: HashMap<Column, Json>,
}

/// A metric, its qualifier and one of its statistics.
type Column = [String; 3];

/// Whether the operation, or its job, answers with groups of metrics.
pub fn can_flatten(registry: &Registry, descriptor: &Descriptor) -> bool {
    let results = descriptor.job.as_ref().and_then(|job| registry.at_route(&Method::GET, job.results.as_ref()?));
    let output = results.as_deref().unwrap_or(descriptor).output.as_ref();
    let result = output.and_then(|output| output.property("results")).map(|results| results.shape.item());
    result.is_some_and(|result| result.property("group").is_some() && result.property("data").is_some())
}

impl Client {
    /// Runs an aggregate or observation query, to its last page or the end of its job, and flattens the results.
    #[doc(hidden)]
    pub async fn execute_flat(&self, call: Call) -> Result<Vec<Json>, Error> {
        let descriptor = call.descriptor(self.registry())?;
        let reply = if descriptor.job.is_some() {
            self.run_job(call).await?.results_then_shortfall().all().await?.into()
        } else if descriptor.paging.is_some() {
            self.walk(call).all().await?.into()
        } else {
            self.execute(call).await?.json()?
        };
        self.flatten(reply.view()).await
    }

    /// A row for each group and interval of a reply, or of a list of its `results`. Every row has every key, and a
    /// statistic that the platform left out is null. Names that cannot be read cost a warning.
    #[doc(hidden)]
    pub async fn flatten(&self, reply: JsonRef<'_>) -> Result<Vec<Json>, Error> {
        let refusal = "only an aggregate or observation reply can be flattened: its results each have a group and data";
        let rows = rows(reply).ok_or_else(|| Error::refused(refusal))?;
        let columns: BTreeSet<&Column> = rows.iter().flat_map(|row| row.figures.keys()).collect();
        let mut dimensions: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for (dimension, value) in rows.iter().flat_map(|row| &row.group) {
            dimensions.entry(dimension).or_default().insert(value);
        }
        let mut names = HashMap::new();
        for (dimension, ids) in &dimensions {
            names.extend(self.names_in(dimension, ids).await.map(|found| (*dimension, found)));
        }
        let qualifiers = columns.iter().map(|[_, qualifier, _]| qualifier.as_str()).filter(|id| is_guid(id)).collect();
        let qualifiers = self.names_in(QUALIFIER, &qualifiers).await.unwrap_or_default();
        let heading = |[metric, qualifier, statistic]: &Column| {
            let is_unique = |name: &&String| qualifiers.values().filter(|other| other == name).count() == 1;
            let parts = [metric, qualifiers.get(qualifier).filter(is_unique).unwrap_or(qualifier), statistic];
            parts.map(String::as_str).into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("_")
        };
        let headings: Vec<(&Column, String)> = columns.iter().map(|column| (*column, heading(column))).collect();
        let has_intervals = rows.iter().any(|row| row.interval.is_some());
        let flat = |row: &Row| {
            let mut cells: Vec<(String, Json)> = Vec::new();
            for dimension in dimensions.keys() {
                let value = row.group.get(*dimension);
                if let Some(names) = names.get(dimension) {
                    let key = format!("{}Name", dimension.strip_suffix("Id").unwrap_or(dimension));
                    cells.push((key, value.and_then(|id| names.get(id)).into()));
                }
                cells.push(((*dimension).to_owned(), value.into()));
            }
            if has_intervals {
                let (from, to) = row.interval.as_deref().and_then(|interval| interval.split_once('/')).unzip();
                cells.push(("interval".into(), row.interval.as_ref().into()));
                cells.extend([("from".into(), from.into()), ("to".into(), to.into())]);
            }
            cells.extend(headings.iter().map(|(column, key)| (key.clone(), row.figures.get(*column).cloned().into())));
            Json::object(cells)
        };
        Ok(rows.iter().map(flat).collect())
    }

    /// `None` if the dimension refers to nothing that has a name.
    async fn names_in(&self, dimension: &str, ids: &BTreeSet<&str>) -> Option<BTreeMap<String, String>> {
        let kind = self.registry().kinds().reference_by_name(dimension)?.kind().clone();
        if !kind.has_names() || ids.is_empty() {
            return None;
        }
        let found = self.names_of(&kind.name, &Vec::from_iter(ids.iter().copied())).await;
        let warn = |error: &Error| self.context.warn(format!("some ids are shown without their names: {error}"));
        Some(found.inspect_err(warn).unwrap_or_default())
    }
}

/// `None` if it is some other reply. The platform answers `{}` when nothing matches.
fn rows(reply: JsonRef<'_>) -> Option<Vec<Row>> {
    let results = match reply.member("results") {
        Some(results) if !results.is_null() => results.items()?,
        _ if reply.kind() == JsonKind::Array => reply.items()?,
        _ => {
            let is_empty =
                |(key, _): &(_, _)| ["results", "systemToOrganizationMappings", "cursor"].iter().any(|own| key == own);
            return reply.members()?.iter().all(is_empty).then(Vec::new);
        }
    };
    let (mut rows, mut places) = (Vec::<Row>::new(), HashMap::new());
    for result in results {
        result.member("group").or(result.member("data"))?;
        let group = result.member("group").and_then(JsonRef::members).unwrap_or_default().into_iter();
        let group: BTreeMap<String, String> =
            group.filter_map(|(key, value)| Some((key.into_owned(), value.as_scalar()?.into_owned()))).collect();
        for entry in list(result, "data") {
            let interval = text(entry, "interval");
            // A job may give one group on several pages.
            let place = *places.entry((group.clone(), interval.clone())).or_insert(rows.len());
            if place == rows.len() {
                rows.push(Row { group: group.clone(), interval, ..Row::default() });
            }
            // An observation is a metric itself, where an aggregate's interval has lists of them.
            for metric in [list(entry, "metrics"), list(entry, "views"), vec![entry]].concat() {
                rows[place].figures.extend(figures(metric));
            }
        }
    }
    Some(rows)
}

fn figures(metric: JsonRef<'_>) -> Vec<(Column, Json)> {
    let Some(name) = text(metric, "metric").or_else(|| text(metric, "name")) else { return Vec::new() };
    let qualifiers = ["qualifier", "secondaryQualifier"].map(|key| text(metric, key));
    let qualifier = qualifiers.into_iter().flatten().collect::<Vec<_>>().join("_");
    // An activity query has its counts on the metric itself.
    let statistics = metric.member("stats").unwrap_or(metric).members().unwrap_or_default().into_iter();
    let numbers = statistics.filter(|(_, value)| value.kind() == JsonKind::Number);
    numbers.map(|(key, value)| ([name.clone(), qualifier.clone(), key.into_owned()], value.to_owned())).collect()
}

fn list<'a>(holder: JsonRef<'a>, key: &str) -> Vec<JsonRef<'a>> {
    holder.member(key).and_then(JsonRef::items).unwrap_or_default()
}

fn text(holder: JsonRef<'_>, key: &str) -> Option<String> {
    holder.member(key)?.as_str().map(String::from)
}
