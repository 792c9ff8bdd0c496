//! A line of progress on standard error, for work that lasts over a second with someone watching.

use std::{
    io::{
        IsTerminal, Write, {self},
    },
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc::{
            RecvTimeoutError, Sender, {self},
        },
    },
    thread::{
        JoinHandle, {self},
    },
    time::{Duration, Instant},
};

use crate::text::grouped;

const PATIENCE: Duration = Duration::from_secs(1);
const REFRESH: Duration = Duration::from_millis(200);

/// The line is wiped when this is dropped.
#[derive(Default)]
pub(crate) struct Meter {
    done: Arc<AtomicU64>,
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Meter {
    pub(crate) fn start(total: Option<u64>) -> Self {
        let mut meter = Self::default();
        if io::stderr().is_terminal() {
            let ((stop, stopped), done, started) = (mpsc::channel(), Arc::clone(&meter.done), Instant::now());
            let tick = move || {
                let mut width = 0;
                while stopped.recv_timeout(if width == 0 { PATIENCE } else { REFRESH })
                    == Err(RecvTimeoutError::Timeout)
                {
                    let line = describe(done.load(Ordering::Relaxed), total, started.elapsed());
                    width = width.max(line.len());
                    write!(io::stderr(), "\r{line:width$}").ok();
                }
                if width > 0 {
                    write!(io::stderr(), "\r{:width$}\r", "").ok();
                }
            };
            meter.ticker = thread::Builder::new().spawn(tick).ok().map(|thread| (stop, thread));
        }
        meter
    }

    /// A list that is printed to the terminal is its own sign of progress.
    pub(crate) fn for_list(total: Option<u64>) -> Self {
        if io::stdout().is_terminal() { Self::default() } else { Self::start(total) }
    }

    pub(crate) fn advance(&self, items: u64) {
        self.done.store(self.done.load(Ordering::Relaxed).saturating_add(items), Ordering::Relaxed);
    }

    pub(crate) fn counting<T>(self, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        items.inspect(move |_| self.advance(1))
    }
}

fn describe(done: u64, total: Option<u64>, elapsed: Duration) -> String {
    match total {
        Some(total) => format!(
            "working: {} of {} ({:.0}%)",
            grouped(done),
            grouped(total),
            100.0 * done as f64 / total.max(1) as f64
        ),
        None if done > 0 => format!("working: {} so far", grouped(done)),
        None => format!("working: {} s", elapsed.as_secs()),
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.ticker.take() {
            drop(stop);
            thread.join().ok();
        }
    }
}
