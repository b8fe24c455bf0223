use cordboard_registry::operation;

#[operation(method = FETCH, path = "/kiosks", ouptut = String, paging(style = number, param = "page"))]
struct GetKiosks {
    #[query(nmae = "site.id")]
    site: Option<String>,
}

fn main() {}
