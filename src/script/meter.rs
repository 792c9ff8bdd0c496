//! A line of progress on standard error, shown when that is a terminal and the work lasts over a second.
//!
//! The work only adds to a counter. A second thread reads the counter and redraws the line.

use std::{
    io::{self, IsTerminal, Write},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crate::text::grouped;

const INITIAL_DELAY: Duration = Duration::from_secs(1);
const REFRESH_INTERVAL: Duration = Duration::from_millis(200);

/// Dropping a meter erases its line. The default meter shows nothing.
#[derive(Default)]
pub(crate) struct Meter {
    items_done: Arc<AtomicU64>,
    display: Option<DisplayThread>,
}

struct DisplayThread {
    /// Dropping this sender tells the thread to stop.
    stop: Sender<()>,
    handle: JoinHandle<()>,
}

impl Meter {
    /// Starts a meter for `total` items, if their number is known.
    pub(crate) fn start(total: Option<u64>) -> Self {
        let mut meter = Self::default();
        if io::stderr().is_terminal() {
            let (stop, stopped) = mpsc::channel();
            let items_done = Arc::clone(&meter.items_done);
            let started = Instant::now();
            let spawned = thread::Builder::new().spawn(move || show_progress(&items_done, total, started, &stopped));
            // If the thread cannot start, the work goes on without a meter.
            meter.display = spawned.ok().map(|handle| DisplayThread { stop, handle });
        }
        meter
    }

    /// Starts a meter for printing a list, unless the list goes to the terminal and so shows its own progress.
    pub(crate) fn for_list(total: Option<u64>) -> Self {
        if io::stdout().is_terminal() { Self::default() } else { Self::start(total) }
    }

    pub(crate) fn advance(&self, items: u64) {
        // Only one thread adds to the counter, so a load and a store do the job of a slower atomic addition.
        let done = self.items_done.load(Ordering::Relaxed);
        self.items_done.store(done.saturating_add(items), Ordering::Relaxed);
    }

    /// Wraps an iterator so that each of its items advances the meter.
    pub(crate) fn counting<T>(self, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        items.inspect(move |_| self.advance(1))
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if let Some(DisplayThread { stop, handle }) = self.display.take() {
            drop(stop);
            handle.join().ok();
        }
    }
}

/// Redraws the line until the sender of `stopped` is dropped, and then erases it.
fn show_progress(items_done: &AtomicU64, total: Option<u64>, started: Instant, stopped: &Receiver<()>) {
    let mut delay = INITIAL_DELAY;
    // Each line is padded to the widest so far, so that it covers the one before.
    let mut width = 0;
    while stopped.recv_timeout(delay) == Err(RecvTimeoutError::Timeout) {
        let line = describe(items_done.load(Ordering::Relaxed), total, started.elapsed());
        width = width.max(line.len());
        write!(io::stderr(), "\r{line:width$}").ok();
        delay = REFRESH_INTERVAL;
    }
    if width > 0 {
        write!(io::stderr(), "\r{:width$}\r", "").ok();
    }
}

fn describe(done: u64, total: Option<u64>, elapsed: Duration) -> String {
    match total {
        Some(total) => {
            let percent = 100.0 * done as f64 / total.max(1) as f64;
            format!("working: {} of {} ({percent:.0}%)", grouped(done), grouped(total))
        }
        None if done > 0 => format!("working: {} so far", grouped(done)),
        None => format!("working: {} s", elapsed.as_secs()),
    }
}
