use cordboard_registry::operation;

#[operation(handler, effect = write, method = POST, path = "/kiosks/close")]
struct CloseKiosks {
    #[query]
    site_id: String,
}

#[operation(handler)]
struct CountKiosks {}

#[operation(method = GET, path = "/kiosks")]
struct GetKiosks {
    #[input]
    site_id: String,
}

fn main() {}
