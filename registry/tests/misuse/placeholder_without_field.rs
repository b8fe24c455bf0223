use cordboard_registry::operation;

#[operation(method = GET, path = "/kiosks/{kioskId}")]
struct GetKiosk {
    #[path]
    booth_id: String,
}

fn main() {}
