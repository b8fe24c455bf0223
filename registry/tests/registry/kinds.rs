//! Plugins and loaded descriptions get kinds unasked, and plugins can declare more.

// The operations are only looked up by name.
#![allow(dead_code)]

use cordboard_registry::{Description, Descriptor, Field, Registry, Role, WriteRule, kinds, model, operation};
use http::Method;

#[model]
pub struct Locker {
    pub id: Field<String>,
    pub name: Field<String>,
    pub locker_bank_id: Field<String>,
    pub backup: Field<String>,
    #[field(lookup(route = "/api/v2/couriers", filter = "q"))]
    pub courier: Field<String>,
}

#[model]
pub struct LockerPage {
    pub entities: Field<Vec<Locker>>,
}

/// List banks of lockers.
#[operation(method = GET, path = "/api/v2/lockerbanks", output = LockerPage)]
pub struct GetLockerbanks {}

/// Get a bank of lockers.
#[operation(method = GET, path = "/api/v2/lockerbanks/{lockerBankId}", output = Locker)]
pub struct GetLockerbank {
    #[path]
    pub locker_bank_id: String,
}

/// List lockers.
#[operation(method = GET, path = "/api/v2/depot/lockers", output = LockerPage)]
pub struct GetDepotLockers {}

/// Replace a locker.
#[operation(method = PUT, path = "/api/v2/depot/lockers/{id}", read_before(query = ["full=true"]))]
pub struct PutDepotLocker {
    #[path]
    pub id: String,
    #[body]
    pub body: Locker,
}

kinds! {
    "locker" => [Route("/api/v2/depot/lockers"), Fields(&["Locker.backup"]), Writes(&[Fixed(&["name"])])],
}

#[test]
fn a_kind_and_its_references_are_inferred_or_declared() {
    let registry = Registry::linked().unwrap();
    let (kinds, put) = (registry.kinds(), registry.get("putDepotLocker").unwrap());
    assert_eq!(kinds.get("locker-bank").unwrap().list.as_ref().unwrap().name, "getLockerbanks");
    let (locker, role) = kinds.of_operation(&put).unwrap();
    assert_eq!((locker.name.as_str(), role), ("locker", Role::Update));
    assert_eq!(Vec::from_iter(locker.write_rules()), [&WriteRule::Fixed(&["name"])]);
    assert_eq!(locker.read_query, [("full".to_owned(), "true".to_owned())]);

    let kind_at = |path: &str| kinds.reference_at(&put, &path.into()).map(|reference| reference.kind().clone());
    for (path, name) in [("id", "locker"), ("body.lockerBankId", "locker-bank"), ("body.backup", "locker")] {
        assert_eq!(kind_at(path).unwrap().name, name);
    }
    assert_eq!(kind_at("body.courier").unwrap().listings[0].name_filter.as_deref(), Some("q"));
    assert!(kind_at("body.name").is_none());
}

struct Parcels;

impl Description for Parcels {
    fn amend(&self, _: &mut Descriptor) {}

    fn routes(&self) -> Vec<(String, Method, String)> {
        ["/api/v2/parcels", "/api/v2/parcels/{id}"].map(|path| (format!("GET {path}"), Method::GET, path.into())).into()
    }

    fn operation(&self, name: &str) -> Option<Descriptor> {
        Some(Descriptor::for_route(Method::GET, name.strip_prefix("GET ")?))
    }
}

#[test]
fn a_loaded_description_gets_kinds() {
    let linked = Registry::linked().unwrap();
    assert!(linked.kinds().get("parcel").is_err());
    let parcel = linked.with_description(Parcels).kinds().get("parcel").unwrap();
    assert_eq!(parcel.get.as_ref().unwrap().path, "/api/v2/parcels/{id}");
}
