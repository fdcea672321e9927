//! What passes between a judge and the command while a job runs.

use std::io::{self, Write};
use std::sync::{Arc, OnceLock};
use std::{process, thread};

use kata_report::{Event, Workers};

/// The workers, which arrive once they are built.
pub struct Pending(Arc<OnceLock<Workers>>);

impl Pending {
    pub fn listen() -> Self {
        let workers = Arc::new(OnceLock::new());
        let slot = workers.clone();
        thread::spawn(move || {
            for line in io::stdin().lines().map_while(Result::ok) {
                if let Ok(workers) = Workers::from_line(&line) {
                    slot.get_or_init(|| workers);
                }
            }
            // The command has gone, however it ended. The workers follow this process.
            process::exit(0);
        });
        Self(workers)
    }

    pub fn is_waiting(&self) -> bool {
        self.0.get().is_none()
    }

    pub fn wait(&self) -> &Workers {
        self.0.wait()
    }
}

pub fn announce(event: &Event) {
    let mut out = io::stdout().lock();
    if out.write_all(event.to_line().as_bytes()).and_then(|()| out.flush()).is_err() {
        process::exit(0);
    }
}
