//! Output files, paths and pipes.

use crate::harness::{APIS, Done, Folder, fixture};

#[test]
fn the_same_input_gives_the_same_bytes() {
    for input in ["kernels/command.rs", "ir/irreducible.ll", "ir/wide_integers.ll"] {
        let build = || {
            let folder = Folder::new();
            folder.spirant(&["build", &fixture(input), "-o", "k.spv"]).ok();
            folder.read("k.spv")
        };
        assert!(build() == build(), "{input}");
    }
}

#[test]
fn odd_paths_and_line_ends_work() {
    let text = std::fs::read_to_string(fixture("kernels/add.ll")).unwrap();
    let input = "un dossier/-é 'a' $b=v1.2.ll";
    let folder = Folder::with(input, format!("\u{feff}{}", text.replace('\n', "\r\n")));
    folder.spirant(&["build", input]).ok();
    folder.write("un dossier/@=é.bin", 40u32.to_le_bytes());
    let flags = ["--threads=1", "--arg=u32=2", "--arg=@un dossier/@=é.bin", "--save=1=a=ü b.bin"];
    folder.spirant(&[&["run"][..], &flags, &["--", "-é 'a' $b=v1.2.spv"]].concat()).ok();
    assert_eq!(folder.read("a=ü b.bin"), 42u32.to_le_bytes());
}

#[test]
fn an_output_is_replaced_whole_or_not_at_all() {
    let input = fixture("kernels/add.ll");
    let folder = Folder::with("k.spv", vec![0; 1 << 20]);
    std::fs::hard_link(folder.path("k.spv"), folder.path("held")).unwrap();
    folder.spirant(&["build", &input, "-o", "k.spv"]).ok();
    folder.tool("spirv-val", &["k.spv"]);
    assert!(folder.read("held") == vec![0; 1 << 20]);
    assert_eq!(
        folder.command(&["build", &input, "-o", "-"]).output().unwrap().stdout,
        folder.read("k.spv")
    );

    folder.spirant(&["build", &input, "-o", "gone/k.spv"]).refused(1, "cannot write `gone/k.spv`");
    folder.spirant(&["build", &input, "-o", "."]).refused(1, "cannot write");
    folder.spirant(&["build", "k.spv"]).refused(2, "already SPIR-V");
    let run = ["run", "k.spv", "--threads=1", "--arg=u32=1", "--arg=u32[1]"];
    folder
        .spirant(&[&run[..], &["--save=0=a.bin", "--save=1=gone/b.bin"]].concat())
        .refused(1, "gone");
    let too_long = format!("--save=1={}.bin", "b".repeat(300));
    folder.spirant(&[&run[..], &["--save=0=a.bin", &too_long]].concat()).refused(1, "cannot write");
    assert_eq!(folder.names(), ["held", "k.spv"]);

    folder.write("own.ll", std::fs::read(&input).unwrap());
    folder.spirant(&["build", "own.ll", "-o", "./own.ll"]).refused(2, "is the input");
}

#[cfg(unix)]
#[test]
fn links_and_names_that_are_not_unicode_are_kept() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let (folder, input) = (Folder::with("real.spv", ""), fixture("kernels/add.ll"));
    std::os::unix::fs::symlink("real.spv", folder.path("link.spv")).unwrap();
    folder.spirant(&["build", &input, "-o", "link.spv"]).ok();
    assert!(folder.path("link.spv").is_symlink());

    folder.write(OsStr::from_bytes(b"\xff.bin"), [1, 0, 0, 0]);
    let mut command = folder.command(&["run", "real.spv", "--threads=1", "--arg=u32=1"]);
    Done::of(command.args([&b"--arg=@\xff.bin"[..], b"--save=1=\xfe.bin"].map(OsStr::from_bytes)))
        .ok();
    assert_eq!(folder.read(OsStr::from_bytes(b"\xfe.bin")), [2, 0, 0, 0]);
}

#[test]
fn a_comment_in_llvm_ir_ends_at_any_kind_of_line_end() {
    let text = std::fs::read_to_string(fixture("kernels/add.ll")).unwrap();
    let folder = Folder::with("k.ll", text.replace('\n', "\r"));
    let json = folder.run("--api=cpu", &["k.ll", "--threads=1", "--arg=u32=2", "--arg=u32[]=1"]);
    assert_eq!(json["args"][1][0], 3);
}

#[test]
fn rust_from_windows_keeps_its_names_and_columns() {
    let source = "\u{feff}#[spirant_std::kernel] fn wrong() { let _é = (); unsafe { core::arch::asm!(\"OpNoop\") } }
        #[spirant_std::kernel] fn première(r#type: u32, été: &mut u32) { *été = r#type }
        include!(\"part.rs\");";
    let folder = Folder::with("Mon été.RS", source.replace('\n', "\r\n"));
    folder.write("part.rs", "");
    let column = source.split_once("OpNoop").unwrap().0.chars().count();
    let done = folder.spirant(&["build", "Mon été.RS", "--entry=wrong"]);
    done.refused(1, &format!("Mon été.RS:1:{column}\n")).says(" ^^^^^^\n");

    let build = ["build", "Mon été.RS", "--entry=première"];
    folder.spirant(&[&build[..], &["-g"]].concat()).ok();
    let module = String::from_utf8_lossy(&folder.read("Mon été.spv")).into_owned();
    assert!(module.contains("fn wrong()") && !module.contains('\u{feff}'));
    folder.spirant(&["run", "Mon été.spv", "--arg=u32=7", "--arg=u32[1]", "--save=été=a.bin"]).ok();
    assert_eq!(folder.read("a.bin"), [7, 0, 0, 0]);
    folder.spirant(&[&build[..], &["-o", "part.rs"]].concat()).refused(2, "is the input");
}

#[cfg(unix)]
#[test]
fn an_output_may_be_a_pipe_an_open_file_or_a_link_to_nothing() {
    let (folder, input) = (Folder::with("open", "before"), fixture("kernels/add.ll"));
    let build = |output| folder.command(&["build", &input, "-o", output]);
    std::os::unix::fs::symlink("new.spv", folder.path("link")).unwrap();
    Done::of(&mut build("link")).ok();
    let module = folder.read("new.spv");

    let open = std::fs::File::options().append(true).open(folder.path("open")).unwrap();
    Done::of(build("/dev/fd/1").stdout(open)).ok();
    assert!(folder.read("open") == [b"before", &module[..]].concat());

    folder.tool("mkfifo", &["pipe"]);
    let pipe = folder.path("pipe");
    let reader = std::thread::spawn(|| std::fs::read(pipe).unwrap());
    Done::of(&mut build("pipe")).ok();
    assert!(reader.join().unwrap() == module);

    std::os::unix::fs::symlink("cycle", folder.path("cycle")).unwrap();
    Done::of(&mut build("cycle")).refused(1, "symbolic links");
    assert_eq!(folder.names(), ["cycle", "link", "new.spv", "open", "pipe"]);
}

#[cfg(target_os = "linux")]
#[test]
fn no_room_is_an_error_that_leaves_what_was_there() {
    let (folder, input) = (Folder::with("k.spv", "old"), fixture("kernels/add.ll"));
    let limited = |program: &str, args: &[&str]| {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", "ulimit -f 0; exec \"$@\"", "sh", program]).args(args);
        Done::of(shell.current_dir(folder.path(""))).refused(1, "File too large");
    };
    limited(env!("CARGO_BIN_EXE_spirant"), &["build", &input, "-o", "k.spv"]);
    limited(env!("CARGO_BIN_EXE_spirant"), &["new", "project"]);
    limited(env!("CARGO_BIN_EXE_spirant-llc"), &[&input, "-o", "k.spv"]);
    assert_eq!((folder.names(), folder.read("k.spv")), (vec!["k.spv".into()], b"old".into()));

    for flag in ["--output=-", "--message-format=json", "--help"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        Done::of(folder.command(&["build", &input, flag]).stdout(full)).refused(1, "No space");
    }
}

#[cfg(unix)]
#[test]
fn there_may_be_more_outputs_than_open_files() {
    let kernel = |number| format!("define spir_kernel void @k{number}() {{ ret void }}\n");
    let kernels: String = (0..20).map(kernel).collect();
    let folder = Folder::with("k.ll", format!("target triple = \"spirv64\"\n{kernels}"));
    let script = "ulimit -n 16; SPIRANT_VALIDATE=0 exec \"$0\" link k.ll --per-entry";
    folder.tool("sh", &["-c", script, env!("CARGO_BIN_EXE_spirant")]);
    assert_eq!(folder.names().len(), 21);
}

#[test]
fn a_closed_pipe_is_quiet() {
    let (folder, input) = (Folder::new(), fixture("kernels/add.ll"));
    let run = ["run", &input, "--threads=1", "--arg=u32=1", "--arg=u32[9]", "--json"];
    for args in [&run[..], &["devices"], &["--help"], &["build", &input, "-o", "-"]] {
        let (_, closed) = std::io::pipe().unwrap();
        assert_eq!(Done::of(folder.command(args).stdout(closed)).ok().stderr, "");
    }
    let (_, closed) = std::io::pipe().unwrap();
    Done::of(folder.command(&["build", "gone.ll"]).stderr(closed)).exits(1);
}

#[test]
fn a_picture_has_the_launchs_size() {
    let (folder, input) = (Folder::new(), fixture("kernels/command.rs"));
    for api in APIS {
        let flags = ["--entry=gradient", "--threads=3,2", "--arg=u8[18]", "--save=pixel=a.png"];
        assert_eq!(folder.spirant(&[&["run", &input, api][..], &flags].concat()).ok().stdout, "");
        let mut reader =
            png::Decoder::new(std::io::Cursor::new(folder.read("a.png"))).read_info().unwrap();
        let mut pixels = [0; 18];
        let info = reader.next_frame(&mut pixels).unwrap();
        assert_eq!((info.width, info.height, info.color_type), (3, 2, png::ColorType::Rgb));
        assert_eq!(pixels, [0, 0, 7, 1, 0, 7, 2, 0, 7, 0, 1, 7, 1, 1, 7, 2, 1, 7]);
    }
}
