//! From a posted form to a tool's arguments, going by the tool's own schema. The tool judges whatever does not fit.

use serde_json::{Map, Value, json};

use crate::http::Fields;

/// Names that start with `_` are the form's own. A blank field is left out, unless it was a list that has been emptied.
pub fn read(form: &Fields, schema: &Map<String, Value>) -> Option<Map<String, Value>> {
    let mut arguments = Map::new();
    // Boxes with no tick send nothing, so their name comes only with what it was.
    let names = form.0.iter().map(|(name, _)| name.trim_start_matches("_was."));
    for name in names.filter(|name| !name.starts_with('_')) {
        let (values, was) = (form.all(name).collect::<Vec<_>>(), format!("_was.{name}"));
        if form.has(&was) && form.get(&was) == form.get(name) || !form.has(&was) && values.is_empty() {
            continue;
        }
        let (outer, inner) = name.split_once('.').map_or((name, None), |(outer, inner)| (outer, Some(inner)));
        let (schema, place) = (&schema["properties"][outer], arguments.entry(outer).or_insert(Value::Null));
        match inner {
            None => *place = typed(&values, schema),
            Some(inner) => put_inside(place, inner, &values, schema)?,
        }
    }
    Some(arguments)
}

/// For a list of objects, a form fills in one.
fn put_inside(place: &mut Value, name: &str, values: &[&str], schema: &Value) -> Option<()> {
    let is_list = schema["type"] == "array";
    if place.is_null() {
        *place = if is_list { json!([{}]) } else { json!({}) };
    }
    let (object, schema) = if is_list { (place.get_mut(0)?, &schema["items"]) } else { (place, schema) };
    object.as_object_mut()?.insert(name.into(), typed(values, &schema["properties"][name]));
    Some(())
}

fn typed(values: &[&str], schema: &Value) -> Value {
    let last = values.last().map_or("", |value| value.trim());
    match schema["type"].as_str() {
        Some("array") => values.iter().flat_map(|value| value.lines()).filter(|line| !line.trim().is_empty()).collect(),
        Some("boolean" | "object") => serde_json::from_str(last).unwrap_or_else(|_| last.into()),
        Some("integer" | "number") => last.parse::<f64>().map_or_else(|_| last.into(), Value::from),
        _ => last.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arguments(tool: &str, form: &str) -> Value {
        let tool = care::tools().iter().find(|known| known.name == tool).unwrap();
        json!(read(&Fields::parse(form), &tool.input_schema))
    }

    #[test]
    fn fields_take_the_types_of_their_arguments() {
        assert_eq!(
            arguments(
                "set_supplier",
                "_token=x&name=12&phone=&lead_hours=.5&windows.days=mon&windows.days=fri&windows.to=9"
            ),
            json!({ "name": "12", "lead_hours": 0.5, "windows": [{ "days": ["mon", "fri"], "to": "9" }] })
        );
        assert_eq!(
            arguments("add_medication", "as_needed={}&as_needed.max_per_day=many&also_called=a%0D%0A%0D%0Ab,+c"),
            json!({ "as_needed": { "max_per_day": "many" }, "also_called": ["a", "b, c"] })
        );
    }

    #[test]
    fn only_what_was_changed_is_passed_on() {
        let form =
            "drives=false&_was.drives=true&far_away=false&far_away=true&_was.far_away=true&needs=&_was.needs=cane";
        assert_eq!(arguments("change_member", form), json!({ "drives": false, "needs": [] }));
    }
}
