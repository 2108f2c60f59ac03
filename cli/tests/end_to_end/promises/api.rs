//! Finds the changes to an OpenAPI document that would break a program written for the old one.
//! Such a program is expected to pass over new fields, frames and values of an enumeration.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

const CEILINGS: [&str; 3] = ["maximum", "maxLength", "maxItems"];
const FLOORS: [&str; 3] = ["minimum", "minLength", "minItems"];

/// A route, a parameter, a status or a field. An empty set allows anything.
#[derive(Default)]
struct Place {
    /// Whether the client sends it.
    is_sent: bool,
    is_required: bool,
    types: BTreeSet<String>,
    values: BTreeSet<String>,
    /// A floor is kept negated, so that lower is always stricter.
    bounds: BTreeMap<&'static str, f64>,
}

/// By the way to each, such as `POST /games > body > variant`.
struct Places<'a> {
    document: &'a Value,
    found: BTreeMap<String, Place>,
    /// The references being followed, as a schema may contain itself.
    open: Vec<&'a str>,
}

pub(super) fn breaks(old: &Value, new: &Value) -> Vec<String> {
    let (old, new) = (Places::of(old), Places::of(new));
    let has_parent = |places: &BTreeMap<String, Place>, name: &str| {
        name.rsplit_once(" > ").is_none_or(|(parent, _)| places.contains_key(parent))
    };
    let changed = old.iter().filter_map(|(name, was)| match new.get(name) {
        Some(now) => Some(format!("{name} {}", was.broken_by(now)?)),
        None => has_parent(&new, name).then(|| format!("{name} is gone")),
    });
    let demanded = new.iter().filter(|(name, now)| {
        now.is_sent && now.is_required && !old.contains_key(*name) && has_parent(&old, name)
    });
    changed.chain(demanded.map(|(name, _)| format!("{name} is now required"))).collect()
}

impl Place {
    fn broken_by(&self, now: &Self) -> Option<&'static str> {
        let covers = |all: &BTreeSet<String>, some: &BTreeSet<String>| {
            all.is_empty() || (!some.is_empty() && some.is_subset(all))
        };
        let is_stricter = |(name, bound)| self.bounds.get(name).is_none_or(|was: &f64| was > bound);
        let faults = if self.is_sent {
            vec![
                (now.is_required && !self.is_required, "is now required"),
                (!covers(&now.types, &self.types), "takes fewer types"),
                (!covers(&now.values, &self.values), "takes fewer values"),
                (now.bounds.iter().any(is_stricter), "has a stricter limit"),
            ]
        } else {
            vec![
                (self.is_required && !now.is_required, "may now be missing"),
                (!covers(&self.types, &now.types), "may now be of another type"),
                // To list the values of what was any text takes none away.
                (!self.values.is_empty() && !covers(&now.values, &self.values), "has lost a value"),
            ]
        };
        faults.into_iter().find_map(|(is_so, fault)| is_so.then_some(fault))
    }
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

impl<'a> Places<'a> {
    fn of(document: &'a Value) -> BTreeMap<String, Place> {
        let mut places = Self { document, found: BTreeMap::new(), open: Vec::new() };
        for (path, methods) in entries(&document["paths"]) {
            for (method, operation) in entries(methods) {
                places.operation(&format!("{} {path}", method.to_uppercase()), operation);
            }
        }
        for (frame, is_sent) in [("ClientFrame", true), ("ServerFrame", false)] {
            places.schema(frame, &document["components"]["schemas"][frame], is_sent);
        }
        places.found
    }

    fn at(&mut self, name: &str, is_sent: bool) -> &mut Place {
        self.found.entry(name.to_owned()).or_insert(Place { is_sent, ..Place::default() })
    }

    fn operation(&mut self, route: &str, operation: &'a Value) {
        // Generated clients name their functions for it.
        self.at(route, false).values.insert(operation["operationId"].to_string());
        let security = &operation["security"];
        self.at(&format!("{route} > token"), true).is_required =
            items(security).map(|way| *way != json!({})).min().unwrap_or(false);
        for parameter in items(&operation["parameters"]) {
            let name = format!("{route} > {}", parameter["name"].as_str().unwrap());
            self.at(&name, true).is_required = parameter["required"] == true;
            self.schema(&name, &parameter["schema"], true);
        }
        let answers = entries(&operation["responses"]).map(|(status, it)| (&status[..], it, false));
        let body = operation.get("requestBody").map(|body| ("body", body, true));
        for (part, message, is_sent) in answers.chain(body) {
            let name = format!("{route} > {part}");
            self.at(&name, is_sent).is_required = message["required"] == true;
            for (media, content) in entries(&message["content"]) {
                self.schema(&format!("{name} > {media}"), &content["schema"], is_sent);
            }
        }
    }

    fn schema(&mut self, name: &str, schema: &'a Value, is_sent: bool) {
        let place = self.at(name, is_sent);
        let types = items(&schema["type"]).chain([&schema["type"]]).filter_map(Value::as_str);
        place.types.extend(types.map(str::to_owned));
        place.values.extend(items(&schema["enum"]).map(Value::to_string));
        for (bounds, sign) in [(CEILINGS, 1.0), (FLOORS, -1.0)] {
            let given = |bound: &'static str| Some((bound, sign * schema[bound].as_f64()?));
            place.bounds.extend(bounds.into_iter().filter_map(given));
        }

        if let Some(target) = schema["$ref"].as_str().filter(|it| !self.open.contains(it)) {
            self.open.push(target);
            self.schema(name, self.document.pointer(&target[1..]).unwrap(), is_sent);
            self.open.pop();
        }
        for part in items(&schema["allOf"]) {
            self.schema(name, part, is_sent);
        }
        for choice in items(&schema["oneOf"]) {
            let target = choice["$ref"].as_str().and_then(|it| self.document.pointer(&it[1..]));
            let whole = target.unwrap_or(choice);
            let tag = |part: &'a Value| part["properties"]["type"]["enum"][0].as_str();
            match items(&whole["allOf"]).chain([whole]).find_map(tag) {
                Some(tag) => self.schema(&format!("{name} > {tag}"), choice, is_sent),
                None => self.schema(name, choice, is_sent),
            }
        }
        for (field, inner) in entries(&schema["properties"]) {
            let name = format!("{name} > {field}");
            self.schema(&name, inner, is_sent);
            self.at(&name, is_sent).is_required |= items(&schema["required"]).any(|it| it == field);
        }
        for each in [&schema["items"], &schema["additionalProperties"]] {
            if each.is_object() {
                self.schema(&format!("{name} > each"), each, is_sent);
            }
        }
    }
}

#[test]
fn a_change_is_a_break_only_if_an_old_program_would_notice() {
    let old: Value = serde_json::from_str(damka_gateway::openapi()).unwrap();
    let (schemas, variants) = ("/components/schemas", "/paths/~1variants/get");
    let (sent, answered) = (format!("{schemas}/NewMove"), format!("{schemas}/Site"));
    #[rustfmt::skip]
    let changes = [
        ("/paths", "/variants", json!({}), Some("GET /variants is gone")),
        (variants, "security", json!([{"token": []}]), Some("token is now required")),
        (variants, "parameters", json!([{"name": "q", "required": true}]), Some("q is now required")),
        (variants, "parameters", json!([{"name": "q"}]), None),
        (&sent, "required", json!(["revision", "path", "think_ms"]), Some("think_ms is now required")),
        (&sent, "required", json!([]), None),
        (&format!("{sent}/properties/path"), "maxItems", json!(2), Some("path has a stricter limit")),
        (&format!("{sent}/properties/path/items"), "enum", json!(["a1"]), Some("takes fewer values")),
        (&format!("{sent}/properties/revision"), "type", json!("string"), Some("takes fewer types")),
        (&answered, "required", json!([]), Some("may now be missing")),
        (&format!("{answered}/properties"), "motto", json!({"type": "string"}), None),
        (&format!("{answered}/properties/version"), "type", json!(["string", "null"]), Some("of another type")),
        (&format!("{answered}/properties/version"), "enum", json!(["0.1.0"]), None),
        (&format!("{schemas}/ChallengeKind"), "enum", json!(["link"]), Some("has lost a value")),
        (&format!("{schemas}/ServerFrame"), "oneOf", json!([]), Some("is gone")),
    ];
    for (place, key, value, expected) in changes {
        let mut new = old.clone();
        new.pointer_mut(place).unwrap()[key] = value;
        let found = breaks(&old, &new);
        let is_right = match expected {
            Some(words) => !found.is_empty() && found.iter().all(|line| line.ends_with(words)),
            None => found.is_empty(),
        };
        assert!(is_right, "{place}/{key}: {found:#?}");
    }
}
