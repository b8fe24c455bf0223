//! How many of the reference fields in the kinds' bodies take a name.
//!
//! The fields are counted from the API's shapes, with no help from the table. Each is then given a name, and must come
//! out as an id or be refused.

use std::collections::{BTreeMap, BTreeSet};

use cordboard::registry::{Descriptor, FieldPath, Place, Property, Shape, ShapeKind, Step};
use cordboard::{ErrorKind, Json, Params, Registry};
use http::Method;
use serde_json::json;

use super::routes::{at, named_collections};
use crate::support::{Answer, Platform};

/// Counted by their form, but they refer to no other object of the API. The list is model-labelled.
const NOT_REFERENCES: &[&str] = &[
    // Words and numbers.
    "timeZoneId",
    "callerId",
    "defaultRoleId",
    "addressFamilyId",
    // Ids that another system or a device gives.
    "externalId",
    "employeeId",
    "peerId",
    "jabberId",
    "oauthClientId",
    "applicationId",
    "bundleId",
    "messagesForBusinessId",
    "merchantId",
    "licenseId",
    "loginId",
    "DncList.campaignId",
    "DncListCreate.campaignId",
    "appId",
    "pageId",
    "secondaryId",
    "notificationId",
    "edgeAssignedId",
    "pairingId",
    // The ids of a request or an error.
    "correlationId",
    "lastModifiedCorrelationId",
    "ErrorDetails.contextId",
    "Detail.entityId",
    // Parts of the same body, or of its form.
    "jsonSchema",
    "DataTable.schema",
    "inputSchema",
    "successSchema",
    "substitutionsSchema",
    "lines",
    "validationId",
    "questionGroupId",
    "questionId",
    "answerId",
    "assistedAnswerId",
];

/// References to objects that have no name to give. The list is model-labelled.
const TO_THE_NAMELESS: &[&str] = &[
    "conversation",
    "conversationIds",
    "Evaluation.calibration",
    "retractedEvaluation",
    "Evaluation.resourceId",
    "wfmSchedule",
    "forecast",
    "timeOffLimitIds",
    "CopilotNluDomain.version",
    "documentVersion",
    "rowId",
    "coverArt",
    "trustor",
];

fn innermost<'a>(mut shape: &'a Shape, path: &mut FieldPath) -> &'a Shape {
    loop {
        (*path, shape) = match &shape.kind {
            ShapeKind::List(item) => (path.join(Step::Index(0)), item),
            ShapeKind::Map(value) => (path.join("key"), value),
            _ => return shape,
        };
    }
}

fn model(shape: &Shape) -> Option<&'static str> {
    if let ShapeKind::Object(object) = &shape.kind { Some(object.name()) } else { None }
}

#[derive(Default)]
struct Census {
    /// The models that a GET by id answers with.
    objects: BTreeSet<&'static str>,
    seen: BTreeSet<&'static str>,
    /// By `Model.field`: an operation that takes it, and where its id goes.
    fields: BTreeMap<String, (String, FieldPath)>,
}

impl Census {
    /// Text named `…Id` or `…Ids`, or an object with an `id` that has a route of its own or is named as a reference.
    fn id_of(&self, property: &Property, inner: &Shape, path: &FieldPath) -> Option<FieldPath> {
        let is_named_id = ["Id", "Ids"].iter().any(|ending| property.name.ends_with(ending));
        let is_link = |name: &str| {
            let is_bare =
                inner.properties().iter().all(|own| ["id", "name", "selfUri", "type", "version"].contains(&&*own.name));
            is_bare || self.objects.contains(name) || name.ends_with("Ref") || name.ends_with("Reference")
        };
        match inner.properties() {
            [] => {
                (is_named_id && matches!(inner.kind, ShapeKind::Text) && inner.values.is_empty()).then(|| path.clone())
            }
            [only] if is_named_id && only.name.starts_with("value") => {
                let mut path = path.join(only.name.as_str());
                innermost(&only.shape, &mut path);
                Some(path)
            }
            _ => inner.property("id").filter(|_| model(inner).is_some_and(is_link)).map(|_| path.join("id")),
        }
    }

    fn count(&mut self, operation: &str, shape: &Shape, path: &FieldPath) {
        let Some(name) = model(shape).filter(|name| self.seen.insert(name)) else { return };
        for property in shape.properties().iter().filter(|property| !property.read_only) {
            let mut path = path.join(property.name.as_str());
            let inner = innermost(&property.shape, &mut path);
            match self.id_of(property, inner, &path) {
                Some(id) => drop(self.fields.insert(format!("{name}.{}", property.name), (operation.to_owned(), id))),
                None => self.count(operation, inner, &path),
            }
        }
    }
}

fn params_with_a_name(operation: &Descriptor, path: &FieldPath) -> Params {
    let required = operation.params.iter().filter(|param| param.required && param.place != Place::Body);
    let pairs: Vec<_> = required.map(|param| (param.key.clone(), "1".to_owned())).collect();
    let body = path.set(Json::null().view(), &"name:Wanted".into()).unwrap();
    operation.assign(Params::new().with("body", body), &pairs).unwrap()
}

#[tokio::test]
async fn at_least_95_percent_of_references_to_named_objects_take_a_name_and_the_rest_refuse_one() {
    let registry = Registry::linked().unwrap();
    let mut census = Census::default();
    let by_id = registry.all().into_iter().filter(|get| get.method == Some(Method::GET) && get.path.ends_with('}'));
    census.objects = by_id.filter_map(|get| model(get.output.as_ref()?)).collect();
    for route in named_collections() {
        let item = format!("{route}/{{id}}");
        for write in [at(Method::POST, &route), at(Method::PUT, &item), at(Method::PATCH, &item)].into_iter().flatten()
        {
            let mut path = FieldPath::default();
            write
                .body()
                .into_iter()
                .for_each(|body| census.count(&write.name, innermost(&body.shape, &mut path), &path));
        }
    }

    let wanted = json!({
        "id": "Wanted", "name": "Wanted", "displayName": "Wanted", "title": "Wanted", "pattern": "Wanted",
        "phoneNumber": "Wanted", "languageLabels": {"en_US": "Wanted"}, "jsonSchema": {"title": "Wanted"},
    });
    let client = Platform::new(move |seen| {
        let items = if seen.page() > 1 { json!([]) } else { json!([wanted]) };
        Answer::json(json!({"entities": items, "results": items, "pageCount": 1}))
    })
    .client();
    let (mut resolved, mut refused, mut set_aside, mut nameless) = (0, Vec::new(), 0, 0);
    for (field, (operation, path)) in &census.fields {
        let is_listed = |entry: &&str| field == entry || field.ends_with(&format!(".{entry}"));
        match client.resolve(operation, params_with_a_name(&registry.get(operation).unwrap(), path)).await {
            // These hold the user's own text.
            Ok(_) if ["externalId", "employeeId"].iter().any(is_listed) => set_aside += 1,
            Ok(params) => {
                assert_eq!(path.pick(params.get("body").unwrap().view()), Some("Wanted".into()), "{field}");
                assert!(!NOT_REFERENCES.iter().chain(TO_THE_NAMELESS).any(is_listed), "{field}");
                resolved += 1;
            }
            Err(error) => {
                assert_eq!(error.kind(), ErrorKind::Refused, "{field}: {error}");
                if NOT_REFERENCES.iter().any(is_listed) {
                    set_aside += 1;
                } else if TO_THE_NAMELESS.iter().any(is_listed) {
                    nameless += 1;
                } else {
                    refused.push(field);
                }
            }
        }
    }
    let named = resolved + refused.len();
    assert!(resolved * 100 >= named * 95, "{resolved} of {named}; refused: {refused:?}");
    let published = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/kinds.md")).unwrap();
    let table = published.split("### Coverage").nth(1).unwrap().split("\n## ").next().unwrap();
    let figures: Vec<usize> = table.lines().filter_map(|row| row.split('|').nth(2)?.trim().parse().ok()).collect();
    assert_eq!(figures, [census.fields.len(), set_aside, nameless, resolved, refused.len()], "{refused:?}");
}
