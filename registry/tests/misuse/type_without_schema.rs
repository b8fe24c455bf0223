use cordboard_registry::operation;

#[derive(serde::Deserialize)]
struct Kiosk;

#[operation(method = GET, path = "/kiosk", output = Kiosk)]
struct GetKiosk;

fn main() {}
