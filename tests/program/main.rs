//! Tests that run the real program: its commands, its dialogue, its terminal, its files and its manual.

#[cfg(unix)]
mod class;
#[cfg(unix)]
mod coins;
mod commands;
#[cfg(unix)]
mod course_sheets;
#[cfg(unix)]
mod duels;
#[cfg(unix)]
mod frames;
mod home;
#[cfg(unix)]
mod homework;
#[cfg(unix)]
mod input;
mod layers;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod medley;
mod notes;
#[cfg(unix)]
mod plain;
#[cfg(unix)]
mod released;
#[cfg(unix)]
mod renaming;
#[cfg(unix)]
mod screens;
#[cfg(unix)]
mod storage;
#[cfg(unix)]
#[path = "../support/terminal.rs"]
mod terminal;
#[cfg(unix)]
mod tower;
#[cfg(unix)]
mod typing;
#[cfg(unix)]
mod unix;
