use cordboard_registry::operation;

#[operation(method = GET, path = "/kiosks/{kioskId}")]
struct GetKiosk {
    #[path]
    kiosk_id: Option<String>,
    untagged: String,
    #[query]
    #[header]
    twice: String,
}

#[operation(path = "/kiosks?all")]
struct GetKiosks;

fn main() {}
