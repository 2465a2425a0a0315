//! Drivers trust the SPIR-V that they get, and crash on much that is invalid. So a module from a
//! file goes to one in a second process, whose end the first can report.

use std::env;
use std::path::Path;
use std::process::Command;

use crate::failure::{Failure, Result, Status};

/// Set in the second process.
const INNER: &str = "SPIRANT_GUARDED";

/// Does `work`, or if `input` is SPIR-V, has a copy of this command do it.
pub fn guarded(input: &Path, work: impl FnOnce() -> Result<Status>) -> Result<Status> {
    if !input.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("spv")) {
        return work();
    } else if env::var_os(INNER).is_some() {
        end_with_parent();
        return work();
    }
    let copy = env::current_exe().and_then(|program| {
        Command::new(program).args(env::args_os().skip(1)).env(INNER, "1").status()
    });
    let Ok(ended) = copy else { return work() };
    let known = [Status::Success, Status::Error, Status::Usage, Status::Bug, Status::Panicked];
    known.into_iter().find(|&status| Some(status as i32) == ended.code()).ok_or_else(|| {
        Failure::error(format!("the driver crashed on `{}` ({ended})", input.display()))
            .help("the module may be damaged or invalid; `spirv-val` can tell")
    })
}

/// A kernel that never ends must not outlive a command that was killed.
#[cfg(unix)]
fn end_with_parent() {
    use std::os::unix::process::parent_id;

    let parent = parent_id();
    std::thread::spawn(move || {
        while parent_id() == parent {
            std::thread::sleep(std::time::Duration::from_millis(200));
        }
        std::process::exit(Status::Error as i32);
    });
}

#[cfg(not(unix))]
fn end_with_parent() {}
