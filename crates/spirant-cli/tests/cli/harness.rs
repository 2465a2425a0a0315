//! Runs the `spirant` command as a user would, with every check on: the IR is verified after each
//! pass, each module goes through `spirv-val`, and Vulkan runs under its validation layer.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// The flag for each back end.
pub const APIS: [&str; 2] = ["--api=vulkan", "--api=cpu"];
/// Its driver takes over a second for each kernel, so most tests use it only in a sweep.
pub const OPENCL: &str = "--api=opencl";
pub const PANICKED: i32 = 101;

/// A file under this crate's `tests` folder.
pub fn fixture(path: &str) -> String {
    format!("{}/tests/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// An empty folder to run commands in. It is removed when dropped.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A folder with one file.
    pub fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        folder.write(name, contents);
        folder
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: impl AsRef<Path>) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// The names in it, sorted.
    pub fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().file_name());
        let mut names: Vec<_> = entries.map(|name| name.to_string_lossy().into_owned()).collect();
        names.sort();
        names
    }

    /// The `spirant` command, for a test that must set it up further.
    pub fn command(&self, args: &[impl AsRef<OsStr>]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_spirant"));
        command.args(args).current_dir(&self.0);
        command.envs([("SPIRANT_VERIFY", "1"), ("SPIRANT_VALIDATE", "1"), ("NO_COLOR", "1")]);
        // Kernel crates share their dependencies' builds, between tests and between runs.
        command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("kernels"));
        command
    }

    pub fn spirant(&self, args: &[impl AsRef<OsStr>]) -> Done {
        Done::of(&mut self.command(args))
    }

    /// Runs another program, which must succeed, and gives its output.
    #[track_caller]
    pub fn tool(&self, program: impl AsRef<OsStr>, args: &[impl AsRef<OsStr>]) -> String {
        Done::of(Command::new(program).args(args).current_dir(&self.0)).ok().stdout
    }

    /// The JSON of `spirant run`, whose kernel may panic.
    #[track_caller]
    pub fn run(&self, api: &str, args: &[&str]) -> Value {
        let done = self.spirant(&[&["run", "--json", api], args].concat());
        let json = done.json();
        let has_panics = !json["panics"].as_array().unwrap().is_empty();
        done.exits(if has_panics { PANICKED } else { 0 });
        json
    }

    /// Runs on every back end, which must agree on all but the device's name.
    #[track_caller]
    pub fn run_everywhere(&self, args: &[&str]) -> Value {
        let [mut device, mut interpreter] = [self.run(APIS[0], args), self.run(APIS[1], args)];
        assert_ne!(device["device"].take(), interpreter["device"].take());
        assert_eq!(device, interpreter, "Vulkan (left) and the interpreter differ on {args:?}");
        device
    }
}

/// A command that has ended.
#[derive(Debug)]
pub struct Done {
    pub command: String,
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Done {
    #[track_caller]
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap_or_else(|why| panic!("cannot run {command:?}: {why}"));
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8_lossy(&it).into_owned());
        Self { command: format!("{command:?}"), status: output.status.code(), stdout, stderr }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}\n{}{}", self.command, self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn ok(self) -> Self {
        self.exits(0)
    }

    /// Requires this text on standard error.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.stderr.contains(text),
            "{}\n`{text}` is not in:\n{}",
            self.command,
            self.stderr
        );
        self
    }

    /// Requires this status, no output, and one error that has this text.
    #[track_caller]
    pub fn refused(self, status: i32, text: &str) -> Self {
        let done = self.exits(status).says(text);
        let errors = done.stderr.lines().filter(|line| line.starts_with("error")).count();
        assert_eq!((errors, &*done.stdout), (1, ""), "{}\n{}", done.command, done.stderr);
        done
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        let Self { command, status, stdout, stderr } = self;
        match serde_json::from_str(stdout) {
            Ok(json) => json,
            Err(why) => panic!("{command}\nexited with {status:?} and no JSON ({why}):\n{stderr}"),
        }
    }
}

/// The flag for a buffer of these words.
pub fn words_arg(words: &[u32]) -> String {
    format!("--arg=u32[]={}", words.iter().map(u32::to_string).collect::<Vec<_>>().join(","))
}

/// The words of one argument in a run's JSON.
#[track_caller]
pub fn words_of(json: &Value, index: usize) -> Vec<u32> {
    serde_json::from_value(json["args"][index].clone()).unwrap()
}

/// Words with no pattern, the same for the same seed.
pub fn random_words(seed: u64, count: usize) -> Vec<u32> {
    let mut random = fastrand::Rng::with_seed(seed);
    std::iter::repeat_with(|| random.u32(..)).take(count).collect()
}

/// Whether to run the slow tests too, as `scripts/sweep` asks.
pub fn is_sweep() -> bool {
    std::env::var_os("SPIRANT_SWEEP").is_some_and(|value| value == "1")
}

/// [`APIS`], and OpenCL too if the test is one that always uses it, or this is a sweep.
pub fn apis(always_opencl: bool) -> impl Iterator<Item = &'static str> {
    APIS.into_iter().chain((always_opencl || is_sweep()).then_some(OPENCL))
}

/// The number of the first line that has this text.
#[track_caller]
pub fn line_of(source: &str, text: &str) -> usize {
    source.lines().position(|line| line.contains(text)).unwrap() + 1
}
