use cordboard_registry::operation;

#[operation(method = POST, path = "/kiosks")]
struct PostKiosks {
    #[body]
    kiosk: String,
    #[body]
    booth: String,
}

fn main() {}
