//! Reading as much of a JSON value as a type can use, and writing changes back without losing the rest.
//!
//! The type gives every key a default. So any part can be tried by itself, in an otherwise empty document.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};

/// Where a value goes when its own key is needed for one that can be read.
const UNREAD: &str = ".unread";

/// A type whose keys may all be missing.
pub(super) trait Lenient: Serialize + DeserializeOwned + Default {}

impl<T: Serialize + DeserializeOwned + Default> Lenient for T {}

/// What `T` can use of `json`, and the paths of the parts that it cannot.
pub(super) fn read<T: Lenient>(json: &Value) -> (T, Vec<String>) {
    if let Ok(whole) = T::deserialize(json) {
        return (whole, Vec::new());
    }
    let mut unread = Vec::new();
    let readable = readable::<T>(&mut Vec::new(), json, &mut unread);
    (readable.and_then(|readable| T::deserialize(readable).ok()).unwrap_or_default(), unread)
}

/// Makes in `json` the change from `before`, which was read from it, to `after`. All else stays as it is.
pub(super) fn write<T: Lenient>(json: &mut Value, before: &T, after: &T) {
    merge::<T>(&mut Vec::new(), json, &json!(before), &json!(after));
}

/// `value` as `T` would write it at `path`; `None` if `T` cannot read it there.
fn rewritten<T: Lenient>(path: &[String], value: &Value) -> Option<Value> {
    let alone = path.iter().rev().fold(value.clone(), |inner, key| json!({ key: inner }));
    let written = json!(T::deserialize(alone).ok()?);
    Some(path.iter().fold(&written, |outer, key| &outer[key]).clone())
}

/// An item of a list is read whole or not at all.
fn readable<T: Lenient>(path: &mut Vec<String>, value: &Value, unread: &mut Vec<String>) -> Option<Value> {
    let reads = |path: &[String], value: &Value| rewritten::<T>(path, value).is_some();
    match value {
        _ if reads(path, value) => Some(value.clone()),
        Value::Object(keys) if reads(path, &json!({})) => {
            let mut kept = Map::new();
            for (key, inner) in keys {
                path.push(key.clone());
                kept.extend(readable::<T>(path, inner, unread).map(|inner| (key.clone(), inner)));
                path.pop();
            }
            Some(kept.into())
        }
        Value::Array(items) if reads(path, &json!([])) => {
            unread.push(format!("some of {}", path.join(".")));
            Some(items.iter().filter(|item| reads(path, &json!([item]))).cloned().collect())
        }
        _ => {
            unread.push(path.join("."));
            None
        }
    }
}

fn merge<T: Lenient>(path: &mut Vec<String>, json: &mut Value, before: &Value, after: &Value) {
    match (json, after) {
        (Value::Object(keys), Value::Object(after)) => {
            keys.retain(|key, _| after.contains_key(key) || before.get(key).is_none());
            for (key, new) in after {
                path.push(key.clone());
                match keys.get_mut(key) {
                    Some(_) if before.get(key) == Some(new) => {}
                    Some(old) if is_alike(old, new) || rewritten::<T>(path, old).is_some() => {
                        merge::<T>(path, old, &before[key], new);
                    }
                    _ => {
                        if let Some(unread) = keys.insert(key.clone(), new.clone()) {
                            keep_beside(keys, key, unread);
                        }
                    }
                }
                path.pop();
            }
        }
        (Value::Array(items), Value::Array(after)) => {
            let read = |item: Value| (rewritten::<T>(path, &json!([item])).map(|list| list[0].clone()), item);
            let mut old: Vec<(Option<Value>, Value)> = items.drain(..).map(read).collect();
            for new in after {
                let same = old.iter().position(|(read, _)| read.as_ref() == Some(new));
                items.push(same.map_or_else(|| new.clone(), |same| old.remove(same).1));
            }
            items.extend(old.into_iter().filter(|(read, _)| read.is_none()).map(|(_, item)| item));
        }
        (json, _) => *json = after.clone(),
    }
}

fn is_alike(one: &Value, other: &Value) -> bool {
    matches!((one, other), (Value::Object(_), Value::Object(_)) | (Value::Array(_), Value::Array(_)))
}

pub(super) fn keep_beside(keys: &mut Map<String, Value>, key: &str, unread: Value) {
    let mut key = format!("{key}{UNREAD}");
    while keys.contains_key(&key) {
        key += UNREAD;
    }
    keys.insert(key, unread);
}
