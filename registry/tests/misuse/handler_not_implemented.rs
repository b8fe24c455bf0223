use cordboard_registry::operation;

#[operation(handler, effect = read, output = i64)]
struct CountKiosks {
    site_id: String,
}

fn main() {}
