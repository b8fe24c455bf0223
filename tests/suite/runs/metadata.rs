//! Checks over the whole registry.

use cordboard::Registry;
use cordboard::registry::placeholders;

#[test]
fn every_list_of_members_names_routes_and_parameters_that_exist() {
    let registry = Registry::linked().unwrap();
    let mut checked = 0;
    for write in registry.all() {
        let Some(members) = write.inverse.as_ref().and_then(|inverse| inverse.members.as_ref()) else { continue };
        let list = format!("GET {}", members.list);
        for template in [&list, &members.remove].into_iter().chain(&members.add).chain(&members.set) {
            let mut words = template.split([' ', '?']);
            let (method, route) = (words.next().unwrap(), words.next().unwrap());
            assert!(registry.at_route(&method.parse().unwrap(), route).is_some(), "{}: {template}", write.name);
            for name in placeholders(route) {
                assert!(
                    write.param(name).is_some() || members.key.iter().any(|key| key == name),
                    "{}: {name}",
                    write.name
                );
            }
        }
        for (_, source) in members.named.iter().map(|text| text.split_once('=').unwrap()) {
            let source = source.replace("[]", "");
            let mut keys = source.split('.');
            let param = &write.param(keys.next().unwrap()).unwrap().shape;
            let field = keys.try_fold(param, |shape, key| shape.item().member(key));
            assert!(field.is_some(), "{}: {source}", write.name);
        }
        checked += 1;
    }
    assert!(checked > 30, "{checked}");
}
