//! `.npy` files in and out. They are laid out here from NumPy's description of the format.

use serde_json::json;

use crate::harness::{Done, Folder, fixture};

fn npy(version: u8, descr: &str, fortran: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let header =
        format!("{{'descr': {descr}, 'fortran_order': {fortran}, 'shape': {shape}, }}  \n");
    let length = (header.len() as u32).to_le_bytes();
    let length = &length[..if version == 1 { 2 } else { 4 }];
    [b"\x93NUMPY", &[version, 0][..], length, header.as_bytes(), data].concat()
}

/// Passes the file through a kernel that changes nothing.
fn pass_through(folder: &Folder, file: &[u8]) -> Done {
    folder.write("in.npy", file);
    let flags = ["--threads=0", "--arg=u32=0", "--arg=@in.npy", "--save=words=out.npy", "--json"];
    folder.spirant(&[&["run", &fixture("kernels/add.ll"), "--api=cpu"][..], &flags].concat())
}

#[test]
fn every_version_byte_order_and_axis_order_is_read() {
    let by_columns = [0, 6, 2, 8, 4, 10, 1, 7, 3, 9, 5, 11];
    let folder = Folder::new();
    for (file, wanted) in [
        (npy(1, "'<u2'", "False", "(2,)", &[1, 0, 0, 1]), json!([1, 256])),
        (npy(2, "'>i2'", "False", "(2,)", &[1, 0, 255, 254]), json!([256, -2])),
        (npy(3, "'>f4'", "False", "(1, 1)", &1.5f32.to_be_bytes()), json!([1.5])),
        (npy(1, "'<f8'", "False", "()", &2.5f64.to_le_bytes()), json!(2.5)),
        (npy(1, "'<f2'", "False", "(1,)", &[0, 0x3c]), json!([1.0])),
        (npy(1, "'>c8'", "True", "(1,)", &[0x3f, 0x80, 0, 0, 0x40, 0, 0, 0]), json!([1.0, 2.0])),
        (npy(1, "'|b1'", "False", "(3,)", &[1, 0, 1]), json!([true, false, true])),
        (npy(1, "'<i8'", "True", "(0, 3)", &[]), json!([])),
        (npy(1, "'|u1'", "False", "(2, 3, 2)", &by_columns), json!(by_columns)),
        (npy(1, "'|u1'", "True", "(2, 3, 2)", &by_columns), (0..12).collect()),
    ] {
        assert_eq!(pass_through(&folder, &file).ok().json()["args"][1], wanted);
        let saved = folder.read("out.npy");
        assert_eq!(pass_through(&folder, &saved).ok().json()["args"][1], wanted);
    }
    let saved = folder.read("out.npy");
    let (header, data) = saved.split_at(saved.len() - 12);
    assert_eq!(data, (0..12).collect::<Vec<u8>>());
    let header = String::from_utf8_lossy(header);
    assert!(header.contains("'|u1', 'fortran_order': False, 'shape': (2, 3, 2"), "{header}");
}

#[test]
fn a_file_that_is_damaged_or_not_of_numbers_is_refused() {
    let folder = Folder::new();
    let whole = npy(1, "'<u4'", "False", "(2,)", &[0; 8]);
    let huge = "(4294967296, 4294967296, 4294967296)";
    for (file, text) in [
        (whole[..whole.len() - 1].to_vec(), "7 of 8 bytes"),
        (whole[..20].to_vec(), "not a .npy file"),
        (npy(9, "'<u4'", "False", "(0,)", &[]), "not a .npy file"),
        (npy(1, "'<u4'", "False", "(-1,)", &[]), "not a .npy file"),
        (npy(1, "'<u4'", "False", "(2000000000,)", &[]), "4 GiB"),
        (npy(1, "'<u4'", "False", huge, &[]), "in.npy"),
        (npy(1, "'|O'", "False", "(0,)", &[]), "only arrays of integers"),
        (npy(1, "[('a', '<u4')]", "False", "(0,)", &[]), "a structured array"),
        (npy(2, &"[".repeat(100_000), "False", "(0,)", &[]), "a structured array"),
        (npy(2, &"(".repeat(100_000), "False", "(0,)", &[]), "only arrays of integers"),
    ] {
        pass_through(&folder, &file).refused(1, text);
    }
    assert_eq!(folder.names(), ["in.npy"]);
}

#[test]
fn numpys_default_types_are_not_taken_for_others_in_silence() {
    let folder = Folder::with("doubles.npy", npy(1, "'<f8'", "False", "(1,)", &[0; 8]));
    folder.write("floats.npy", npy(1, "'<f4'", "False", "(2,)", &[0; 8]));
    let input = fixture("kernels/command.rs");
    let flags = ["--entry=saxpy", "--api=cpu", "--arg=f32=1", "--arg=@doubles.npy"];
    let done = folder.spirant(&[&["run", &input][..], &flags, &["--arg=@floats.npy"]].concat());
    let done = done.ok().says("`x: &[f32]` gets the bits of f64 numbers");
    assert_eq!(done.stderr.matches("warning").count(), 1, "{}", done.stderr);
}
