//! Reads as much of a JSON value as a type can use, and writes changes back without losing the rest.
//!
//! serde accepts or rejects a document as a whole. But the types read here give every key a default, so any one part can
//! be tested by putting it alone in an otherwise empty document. Reading walks down the JSON and keeps each part that
//! passes that test. Writing compares the typed value before and after a change, and alters only what differs.
//!
//! A `path` is the list of keys that leads from the top of the document to a part.

use std::mem;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};

/// When the key of an unreadable value is needed for a new one, the old value moves to that key with this suffix.
const UNREAD_SUFFIX: &str = ".unread";

/// A type whose keys may all be missing.
pub(super) trait Lenient: Serialize + DeserializeOwned + Default {}

impl<T: Serialize + DeserializeOwned + Default> Lenient for T {}

/// Returns what `T` can use of `json`, and the paths of the parts that it cannot use.
pub(super) fn read<T: Lenient>(json: &Value) -> (T, Vec<String>) {
    if let Ok(whole) = T::deserialize(json) {
        return (whole, Vec::new());
    }
    let mut unread = Vec::new();
    let readable = readable_part::<T>(&mut Vec::new(), json, &mut unread);
    let value = readable.and_then(|readable| T::deserialize(readable).ok());
    (value.unwrap_or_default(), unread)
}

/// Applies to `json` the change from `before`, which was read from it, to `after`. All else in `json` stays as it is.
pub(super) fn write<T: Lenient>(json: &mut Value, before: &T, after: &T) {
    merge::<T>(&mut Vec::new(), json, &json!(before), &json!(after));
}

/// Has `T` read `value` at `path` and write it again. Returns `None` if `T` cannot read it there.
fn round_trip<T: Lenient>(path: &[String], value: &Value) -> Option<Value> {
    let mut document = value.clone();
    for key in path.iter().rev() {
        document = json!({ key: document });
    }
    let written = json!(T::deserialize(document).ok()?);
    let mut part = &written;
    for key in path {
        part = &part[key];
    }
    Some(part.clone())
}

fn can_read<T: Lenient>(path: &[String], value: &Value) -> bool {
    round_trip::<T>(path, value).is_some()
}

/// Returns `value` without the parts that `T` cannot read, and adds the paths of those parts to `unread`.
fn readable_part<T: Lenient>(path: &mut Vec<String>, value: &Value, unread: &mut Vec<String>) -> Option<Value> {
    if can_read::<T>(path, value) {
        return Some(value.clone());
    }
    match value {
        Value::Object(object) if can_read::<T>(path, &json!({})) => {
            let mut readable = Map::new();
            for (key, inner) in object {
                path.push(key.clone());
                if let Some(part) = readable_part::<T>(path, inner, unread) {
                    readable.insert(key.clone(), part);
                }
                path.pop();
            }
            Some(readable.into())
        }
        // An item of a list is read whole or not at all.
        Value::Array(items) if can_read::<T>(path, &json!([])) => {
            unread.push(format!("some of {}", path.join(".")));
            Some(items.iter().filter(|item| can_read::<T>(path, &json!([item]))).cloned().collect())
        }
        _ => {
            unread.push(path.join("."));
            None
        }
    }
}

fn merge<T: Lenient>(path: &mut Vec<String>, json: &mut Value, before: &Value, after: &Value) {
    match (json, after) {
        (Value::Object(object), Value::Object(after)) => merge_object::<T>(path, object, before, after),
        (Value::Array(items), Value::Array(after)) => merge_list::<T>(path, items, after),
        (json, _) => *json = after.clone(),
    }
}

fn merge_object<T: Lenient>(
    path: &mut Vec<String>,
    object: &mut Map<String, Value>,
    before: &Value,
    after: &Map<String, Value>,
) {
    let was_removed = |key: &str| before.get(key).is_some() && !after.contains_key(key);
    object.retain(|key, _| !was_removed(key));

    for (key, new) in after {
        let Some(old) = object.get_mut(key) else {
            object.insert(key.clone(), new.clone());
            continue;
        };
        if before.get(key) == Some(new) {
            continue;
        }
        path.push(key.clone());
        if are_containers_of_one_kind(old, new) || can_read::<T>(path, old) {
            merge::<T>(path, old, &before[key], new);
        } else {
            let unread = mem::replace(old, new.clone());
            keep_unread(object, key, unread);
        }
        path.pop();
    }
}

/// An item of a list as the file has it, and as the type understands it if it can.
struct OldItem {
    original: Value,
    understood: Option<Value>,
}

/// Makes `items` the list `after`. An item that has not changed keeps its original JSON, with any keys that `T` does not
/// know. Items that `T` cannot read are kept at the end.
fn merge_list<T: Lenient>(path: &[String], items: &mut Vec<Value>, after: &[Value]) {
    // The items of a pair cannot be read one at a time, although nothing is wrong with them.
    let has_unread_items = !can_read::<T>(path, &json!(items));
    let mut old_items = Vec::new();
    for original in mem::take(items) {
        let understood = round_trip::<T>(path, &json!([original])).map(|list| list[0].clone());
        old_items.push(OldItem { original, understood });
    }
    for new in after {
        match old_items.iter().position(|old| old.understood.as_ref() == Some(new)) {
            Some(index) => items.push(old_items.remove(index).original),
            None => items.push(new.clone()),
        }
    }
    if has_unread_items {
        items.extend(old_items.into_iter().filter(|old| old.understood.is_none()).map(|old| old.original));
    }
}

fn are_containers_of_one_kind(one: &Value, other: &Value) -> bool {
    (one.is_object() && other.is_object()) || (one.is_array() && other.is_array())
}

/// Stores an unreadable value under `KEY.unread`, repeating the suffix until the name is free.
pub(super) fn keep_unread(object: &mut Map<String, Value>, key: &str, unread: Value) {
    let mut key = format!("{key}{UNREAD_SUFFIX}");
    while object.contains_key(&key) {
        key += UNREAD_SUFFIX;
    }
    object.insert(key, unread);
}
