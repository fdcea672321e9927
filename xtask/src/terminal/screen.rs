//! The terminal's second screen, in raw mode.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::{env, panic};

use anyhow::{Context, Result};
use console::{Term, truncate_str};
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::tty::IsTty;
use crossterm::{execute, queue};

/// How many screens are open, one inside the other, as when `watch` opens a trace.
static DEPTH: AtomicUsize = AtomicUsize::new(0);

/// Whether someone is there to press keys and to see the result. The standard library would also
/// say so of Git Bash's pipes, which have no raw mode.
pub fn is_interactive() -> bool {
    io::stdin().is_tty()
        && io::stdout().is_tty()
        && env::var_os("TERM").is_none_or(|kind| kind != "dumb")
}

/// Rows and columns.
pub fn size() -> (usize, usize) {
    let (rows, columns) = Term::stdout().size();
    (rows.into(), columns.into())
}

/// While this lives, keys arrive at once and unseen. A panic or a signal restores the terminal too.
pub struct Screen(());

impl Screen {
    pub fn enter() -> Result<Self> {
        static GUARDS: Once = Once::new();
        GUARDS.call_once(|| {
            // A panic's message would otherwise go with the second screen.
            let print_message = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                let _ = switch(false);
                print_message(panic);
            }));
            #[cfg(unix)]
            restore_on_signals();
        });
        let screen = Self(());
        if DEPTH.fetch_add(1, SeqCst) == 0 {
            switch(true).context("cannot read single keys from this terminal")?;
        }
        Ok(screen)
    }

    /// Replaces all that is shown. What does not fit is cut off.
    pub fn draw(&self, lines: &[String]) {
        self.draw_from(0, lines);
    }

    /// Replaces what is shown from `row` down.
    pub fn draw_from(&self, row: usize, lines: &[String]) {
        let (rows, columns) = size();
        let lines = lines.iter().take(rows.saturating_sub(row));
        let lines: Vec<_> = lines.map(|line| truncate_str(line, columns, "…")).collect();
        // In one piece, so that nothing flickers.
        let mut output = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
        let _ = queue!(output, MoveTo(0, row as u16), Clear(ClearType::FromCursorDown))
            .and_then(|()| write!(output, "{}\x1b[0m", lines.join("\r\n")))
            .and_then(|()| output.flush());
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        if DEPTH.load(SeqCst) == 1 && !std::thread::panicking() {
            let _ = switch(false);
        }
        DEPTH.fetch_sub(1, SeqCst);
    }
}

/// Does nothing while no screen is open.
fn switch(to_raw: bool) -> io::Result<()> {
    if DEPTH.load(SeqCst) == 0 {
        Ok(())
    } else if to_raw {
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Hide)
    } else {
        terminal::disable_raw_mode()?;
        execute!(io::stdout(), LeaveAlternateScreen, Show)
    }
}

#[cfg(unix)]
fn restore_on_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    use signal_hook::{iterator::Signals, low_level};

    let Ok(mut signals) = Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGTSTP]) else { return };
    std::thread::spawn(move || {
        for signal in &mut signals {
            let _nobody_draws = io::stdout().lock();
            let _ = switch(false);
            let _ = low_level::emulate_default_handler(signal);
            // Only a suspended program gets here, once it is resumed.
            let _ = switch(true).and_then(|()| low_level::raise(SIGWINCH));
        }
    });
}
