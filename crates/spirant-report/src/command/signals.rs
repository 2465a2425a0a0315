//! Keeps a signal from ending the process while a file is half written.

#[cfg(not(unix))]
pub use elsewhere::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
#[allow(unsafe_code)] // The boundary with C's signals.
mod unix {
    use std::ffi::c_int;
    use std::sync::atomic::{AtomicI32, Ordering};
    use std::{mem, ptr};

    static HELD: AtomicI32 = AtomicI32::new(0);

    extern "C" fn hold(signal: c_int) {
        HELD.store(signal, Ordering::SeqCst);
    }

    /// Makes a write past `ulimit -f` an error like that of a full disk, here and in cargo.
    pub fn survive_large_files() {
        // SAFETY: no code runs for a signal that is ignored.
        unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
    }

    /// Runs `work`, which must not wait for anything. Ctrl-C and its kin take effect after it.
    pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
        // A mask would not do, since a driver's thread could still take the signal.
        let before = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP].map(|signal| {
            // SAFETY: zeros are a valid action, and the handler only stores to an atomic.
            unsafe {
                let [mut new, mut old]: [libc::sigaction; 2] = mem::zeroed();
                new.sa_sigaction = hold as extern "C" fn(c_int) as libc::sighandler_t;
                new.sa_flags = libc::SA_RESTART;
                libc::sigaction(signal, &new, &mut old);
                (signal, old)
            }
        });
        let result = work();
        for (signal, old) in before {
            // SAFETY: it is the action that was there.
            unsafe { libc::sigaction(signal, &old, ptr::null_mut()) };
        }
        if let signal @ 1.. = HELD.swap(0, Ordering::SeqCst) {
            // SAFETY: this does what the signal would have done.
            unsafe { libc::raise(signal) };
        }
        result
    }

    #[cfg(test)]
    mod tests {
        use std::os::unix::process::ExitStatusExt;
        use std::process::Command;

        /// Runs itself again, to be the process that gets the signal.
        #[test]
        fn a_signal_waits_for_the_work_and_then_ends_the_process() {
            if let Some(path) = std::env::var_os("WRITE_AFTER_A_SIGNAL") {
                return super::uninterrupted(|| {
                    // SAFETY: it takes any signal.
                    unsafe { libc::raise(libc::SIGTERM) };
                    std::fs::write(path, "whole").unwrap();
                });
            }
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("file");
            let mut test = Command::new(std::env::current_exe().unwrap());
            test.args(["--exact", std::thread::current().name().unwrap()]);
            let status = test.env("WRITE_AFTER_A_SIGNAL", &path).output().unwrap().status;
            assert_eq!(status.signal(), Some(libc::SIGTERM));
            assert_eq!(std::fs::read_to_string(path).unwrap(), "whole");
        }
    }
}

#[cfg(not(unix))]
mod elsewhere {
    /// There is no limit that ends a process here.
    pub fn survive_large_files() {}

    /// Runs `work`. Ctrl-C can leave a draft, though never in the output's place.
    pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}
