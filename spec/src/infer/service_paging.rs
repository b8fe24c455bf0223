//! Works out how another service's list is paged, from the names that APIs commonly use.
//!
//! Names are compared by their letters alone, so `pagetoken` stands for `page_token` and `PageToken`.

use super::paging::Paging;
use crate::api::{Operation, Parameter, Schema, Spec};

const ITEMS: &str = "data items results entities records values value resources content elements objects hits";
const SIZES: &str = "perpage pagesize limit pagelimit maxresults maxitems size count top take";
const CURSORS: &str = "cursor pagetoken nexttoken nextpagetoken continuationtoken pagecursor startcursor nextcursor \
                       pageafter after marker skiptoken offset start next nextpage page";
const NEXT_CURSORS: &str = "nextcursor nextpagetoken nexttoken continuationtoken nextmarker aftercursor endcursor \
                            nextpagecursor nextoffset";
const NEXT_LINKS: &str = "nextpageuri nextpageurl nexturl nexturi nextlink nextpagelink nextpage next";
const OFFSETS: &str = "offset pageoffset skip startat startindex start";
const NUMBERS: &str = "page pagenumber pageno pagenum pageindex";
const TOTALS: &str = "total totalcount totalresults totalitems totalelements totalrecords totalentries";
const PAGE_COUNTS: &str = "totalpages pagecount lastpage";
/// These pick a page by the last item's id, which no style here can do.
const BY_LAST_ID: &str = "since sinceid startingafter afterid maxid minid before from";
/// As in `meta.pagination.next`.
const DEEPEST: usize = 3;

fn letters(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase()).collect()
}

fn is_text(schema: &Schema) -> bool {
    schema.is("string") || schema.is_opaque()
}

fn is_number(schema: &Schema) -> bool {
    schema.is("integer") || schema.is("number")
}

/// The candidate with the earliest of these names.
fn first<'a, T>(names: &str, candidates: impl Iterator<Item = (&'a str, T)>) -> Option<T> {
    let rank = |name: &str| names.split_whitespace().position(|known| known == letters(name));
    candidates
        .filter_map(|(name, found)| Some((rank(name)?, found)))
        .min_by_key(|(rank, _)| *rank)
        .map(|(_, found)| found)
}

struct Field<'a> {
    key: &'a str,
    path: String,
    schema: &'a Schema,
}

/// The fields of a reply, the outermost first.
fn fields<'a>(spec: &'a Spec, reply: &'a Schema) -> Vec<Field<'a>> {
    let within = |prefix: String, schema: &'a Schema| {
        // A path cannot spell these.
        let plain = spec.resolve(schema).properties.iter().filter(|(key, _)| !key.contains(['.', '[']));
        plain.map(move |(key, schema)| Field { key, path: format!("{prefix}{key}"), schema })
    };
    let (mut all, mut start) = (Vec::from_iter(within(String::new(), reply)), 0);
    for _ in 1..DEEPEST {
        let inner =
            Vec::from_iter(all[start..].iter().flat_map(|field| within(format!("{}.", field.path), field.schema)));
        start = all.len();
        all.extend(inner);
    }
    all
}

fn items(operation: &Operation, fields: &[Field<'_>]) -> Option<String> {
    let depth = |field: &Field<'_>| field.path.matches('.').count();
    let is_list =
        |field: &&Field<'_>| field.schema.is("array") && !["errors", "warnings", "links"].contains(&field.key);
    let least = fields.iter().filter(is_list).map(depth).min().filter(|least| *least < 2)?;
    let lists = Vec::from_iter(fields.iter().filter(is_list).filter(|field| depth(field) == least));
    let noun = letters(operation.path.trim_end_matches(".json").trim_end_matches('/').rsplit('/').next()?);
    let named = first(&format!("{noun} {ITEMS}"), lists.iter().map(|field| (field.key, field)));
    named.or(lists.first().filter(|_| lists.len() == 1)).map(|field| field.path.clone())
}

/// `None` unless it is a GET whose next page can be asked for.
pub fn service_paging(spec: &Spec, operation: &Operation) -> Option<Paging> {
    let unknown = Schema::default();
    let reply = (operation.method == "GET").then(|| operation.reply().unwrap_or(&unknown))?;
    let fields = fields(spec, reply);
    let is_bare = reply.is("array") || (reply.is_opaque() && operation.has_link_header);
    let items = if is_bare { ".".to_owned() } else { items(operation, &fields)? };
    let param = |names: &str, fits: fn(&Schema) -> bool| -> Option<&Parameter> {
        let in_query = operation.parameters.iter().filter(|own| own.place == "query" && fits(&own.schema));
        first(names, in_query.map(|own| (own.name.as_str(), own)))
    };
    let field = |names: &str, fits: fn(&Schema) -> bool| {
        first(names, fields.iter().filter(|own| fits(own.schema)).map(|own| (own.key, own.path.clone())))
    };
    let size = param(SIZES, is_number).map(|size| size.key().to_owned());
    let paging = |style: &str, picker: Option<&Parameter>| Paging {
        style: style.into(),
        param: picker.map(|picker| picker.key().to_owned()).unwrap_or_default(),
        size: size.clone(),
        items: items.clone(),
        ..Paging::default()
    };
    if operation.has_link_header {
        return Some(paging("link", None));
    }
    let in_object =
        fields.iter().find(|own| ["next.href", "next.link", "next.url"].iter().any(|end| own.path.ends_with(end)));
    let next_uri = field(NEXT_LINKS, is_text).or(in_object.map(|own| own.path.clone()));
    let cursor = param(CURSORS, is_text);
    if let Some(cursor) = cursor {
        // A field that is named like the parameter may only repeat it, so it comes last.
        let names = format!("{NEXT_CURSORS} next nextpage {} cursor after", letters(&cursor.name));
        let found = field(&names, is_text)
            .filter(|found| next_uri.as_ref().is_none_or(|link| link == found) || letters(found).contains("next"));
        if let Some(found) = found {
            return Some(Paging { cursors: vec![found], ..paging("cursor", Some(cursor)) });
        }
    }
    let is_link = |path: &String| ["uri", "url", "link", "href"].iter().any(|word| letters(path).contains(word));
    let offset = param(OFFSETS, is_number).filter(|own| letters(&own.name) != "start" || size.is_some());
    let number = param(NUMBERS, is_number);
    if let Some(next_uri) = next_uri.filter(|path| is_link(path) || offset.or(number).is_none()) {
        return Some(Paging { next_uri: Some(next_uri), ..paging("link", None) });
    }
    // Its default says where counting starts, or else its least value.
    let start =
        |own: &Parameter| own.schema.default.as_ref().and_then(serde_json::Value::as_f64).or(own.schema.minimum);
    let total = field(TOTALS, is_number);
    match (offset, number) {
        (Some(offset), _) => {
            let from_zero = start(offset).map_or(letters(&offset.name) != "startindex", |start| start == 0.0);
            Some(Paging { from_zero, total, ..paging("index", Some(offset)) })
        }
        (_, Some(number)) => {
            let (from_zero, page_count) = (start(number) == Some(0.0), field(PAGE_COUNTS, is_number));
            Some(Paging { from_zero, total, page_count, ..paging("number", Some(number)) })
        }
        // A bare list can name its next page only in a header, which many descriptions leave out.
        _ => {
            let is_written = spec
                .operations
                .iter()
                .any(|other| ["PUT", "PATCH"].contains(&&*other.method) && other.path == operation.path);
            (is_bare && !is_written && param(BY_LAST_ID, |_| true).is_none()).then(|| paging("link", None))
        }
    }
}
