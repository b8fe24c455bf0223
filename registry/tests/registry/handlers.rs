//! What a declaration with `handler` becomes.

use cordboard_registry::{Context, Effect, Failure, Handler, Params, Place, Registry, async_trait, operation};

/// Close a site's stalls.
#[operation(handler, effect = delete, output = i64)]
struct CloseStalls {
    /// The site.
    #[input(lookup(route = "/api/v2/sites"))]
    site_id: String,
    keep: Option<i64>,
}

#[async_trait]
impl Handler for CloseStalls {
    async fn run(self, _: &dyn Context) -> Result<i64, Failure> {
        Err(Failure::failed("only the executor runs handlers"))
    }
}

#[test]
fn it_has_logic_and_no_route() {
    let registry = Registry::linked().unwrap();
    let descriptor = registry.get("closeStalls").unwrap();
    assert!(descriptor.has_logic());
    assert_eq!((descriptor.method.clone(), descriptor.path.as_str()), (None, ""));
    assert_eq!((descriptor.effect, descriptor.resend_safe), (Effect::Delete, false));
    assert!(registry.routes().all(|route| route.name != "closeStalls"));
}

#[test]
fn its_fields_are_inputs_with_or_without_a_tag() {
    let descriptor = Registry::linked().unwrap().get("closeStalls").unwrap();
    let params: Vec<_> =
        descriptor.params.iter().map(|param| (param.name.as_str(), param.place, param.required)).collect();
    assert_eq!(params, [("siteId", Place::Input, true), ("keep", Place::Input, false)]);
    assert_eq!(descriptor.params[0].lookup.as_ref().unwrap().route, "/api/v2/sites");
    let refusal = descriptor.check(Params::new().with("keep", 1)).unwrap_err();
    assert_eq!(refusal.to_string(), "Missing the required parameter \"siteId\" when calling closeStalls");
}
