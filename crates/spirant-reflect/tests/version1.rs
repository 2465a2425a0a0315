//! `version1.json` stands for the files that users keep. Never edit it to make a test pass.

use serde_json::Value;
use spirant_reflect::{ParamKind, Reflection};

const JSON: &str = include_str!("version1.json");

/// Whether `new` says all that `old` does.
fn extends(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| extends(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| extends(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn it_opens_and_every_field_is_written_back() {
    let reflection = Reflection::from_json(JSON).unwrap();
    let kernel = reflection.kernel("saxpy").unwrap();
    assert_eq!((kernel.params[2].kind, kernel.params[2].binding), (ParamKind::Element, Some(1)));
    assert_eq!(kernel.arena.as_ref().unwrap().constants, [0, 1, 254, 255]);
    let [new, old] = [&*reflection.to_json(), JSON].map(|it| serde_json::from_str(it).unwrap());
    assert!(extends(&new, &old), "{new:#}");
}

#[test]
fn fields_from_a_later_release_are_ignored() {
    let later = JSON.replace(r#""name":"#, r#""later": [1], "name":"#);
    assert_eq!(Reflection::from_json(&later).unwrap(), Reflection::from_json(JSON).unwrap());
}
