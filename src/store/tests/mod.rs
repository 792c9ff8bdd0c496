//! Tests of the store, on real files in temporary folders.

mod data;
mod settings;
