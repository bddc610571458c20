//! The commands that ask questions, on a real terminal.

use std::fs::File;
use std::io::Write;
use std::process::Child;

use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::place::Place;
use crate::support::process::kinward;
use crate::support::*;

struct Terminal {
    child: Child,
    /// Closing it would hang up on the command.
    _keyboard: File,
}

impl Terminal {
    /// Runs a command, with its answers typed ahead.
    fn run(place: &Place, arguments: &[&str], typed: &str) -> Self {
        let ours = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        grantpt(&ours).and(unlockpt(&ours)).unwrap();
        let path = ptsname(&ours, []).unwrap().into_string().unwrap();
        let theirs = || File::options().read(true).write(true).open(&path).unwrap();
        let mut command = kinward(place);
        let child = command.args(arguments).stdin(theirs()).stdout(theirs()).spawn().unwrap();
        let mut keyboard = File::from(ours);
        keyboard.write_all(typed.as_bytes()).unwrap();
        Self { child, _keyboard: keyboard }
    }

    fn succeeds(&mut self) -> bool {
        self.child.wait().unwrap().success()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[tokio::test]
async fn erasing_needs_a_yes() {
    let place = Place::sqlite();
    let family = Family::new(&app(&place).await).await;
    for (typed, erased) in [("\n", false), ("no\n", false), ("yes\n", true)] {
        assert_eq!(Terminal::run(&place, &["household", "erase", &family.id], typed).succeeds(), erased);
        assert_eq!(place.count("households").await == 0, erased);
    }
}
