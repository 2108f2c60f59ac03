//! Names for the schemas that utoipa writes out in place. Without them, a generated client has a
//! second type for each list's items, and knows a frame only by its number.

use serde_json::{Map, Value, json};

type Schemas = Map<String, Value>;

/// `List_Game` refers to `Game`.
pub(super) fn name_list_items(schemas: &mut Schemas) {
    let items: Vec<String> =
        schemas.keys().filter_map(|name| name.strip_prefix("List_")).map(str::to_owned).collect();
    for item in items {
        let slot = &mut schemas[&format!("List_{item}")]["properties"]["items"]["items"];
        let schema = std::mem::replace(slot, json!({"$ref": reference(&item)}));
        schemas.entry(item).or_insert(schema);
    }
}

/// `ServerFrame` refers to `ServerFrame_moved` and the rest, and tells them apart by `type`.
pub(super) fn name_frames(schemas: &mut Schemas, union: &str) {
    let Value::Array(frames) = schemas[union]["oneOf"].take() else {
        panic!("{union} is not a union");
    };
    let (mut members, mut mapping) = (Vec::new(), Map::new());
    for frame in frames {
        let kind = type_of(&frame).expect("a frame has a type").to_owned();
        let name = format!("{union}_{kind}");
        members.push(json!({"$ref": reference(&name)}));
        mapping.insert(kind, reference(&name).into());
        schemas.insert(name, frame);
    }
    schemas[union]["oneOf"] = members.into();
    schemas[union]["discriminator"] = json!({"propertyName": "type", "mapping": mapping});
}

fn type_of(frame: &Value) -> Option<&str> {
    let inherited = || frame["allOf"].as_array()?.iter().find_map(type_of);
    frame["properties"]["type"]["enum"][0].as_str().or_else(inherited)
}

fn reference(name: &str) -> String {
    format!("#/components/schemas/{name}")
}
