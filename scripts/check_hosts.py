#!/usr/bin/env python3
"""Builds tests/cases with other versions of Rust and for other hosts, and compares the results
with those of the installed toolchain. docs/platforms.md says how to get the toolchains."""

import argparse
import json
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SEEDS = "--arg=u32[]=0,1,3,7,13,4000000005"
# glam has separate code for Arm, whose floats differ in their last bits.
BY_ARCHITECTURE = {"glam_transforms"}

# What tests/cases leaves out: crates that choose instructions by the CPU, and `std`.
EXTRA = {
    "sha2_intrinsics": "u32::from(Sha256::digest(x.to_le_bytes())[3])",
    "sha2_detection": "u32::from(Sha512::digest(x.to_le_bytes())[3])",
    "subgroup_sum": "*x + spirant_std::subgroup::max(7u32) + u32::from(spirant_std::subgroup::all(true))",
    "float_methods": "{ let y = (*x % 9) as f32; (10.0 * y.hypot(y.sin() + y.cos() + 0.013)) as u32 }",
    "full_heap": "core::hint::black_box(alloc::vec![1u8; *x as usize % 8 * 20_000]).len() as u32",
}


def write_crate(folder: Path) -> list[str]:
    bodies = dict(EXTRA)
    for file in sorted((ROOT / "tests/cases/src").glob("*.rs")):
        for name in re.findall(r"^pub fn (\w+)\(seed: u32\)", file.read_text(), re.MULTILINE):
            # Two files may each have a case of one name.
            key = f"{file.stem}_{name}" if name in bodies else name
            bodies[key] = f"cases::{file.stem}::{name}(*x)"
    source = '#![cfg_attr(not(feature = "std"), no_std)]\n#![allow(unused_imports)]\n'
    source += "extern crate alloc;\nuse sha2::{Digest, Sha256, Sha512};\nuse spirant_std::Float;\n"
    for name, body in bodies.items():
        source += f"#[spirant_std::kernel]\npub fn {name}(x: &mut u32) {{ *x = {body}; }}\n"
    cases, library = (json.dumps(str(ROOT / path), ensure_ascii=False) for path in ("tests/cases", "crates/spirant-std"))
    manifest = f"""
        [workspace]
        [package]
        name = "hosts"
        edition = "2024"
        [features]
        std = []
        [dependencies]
        cases = {{ path = {cases}, features = ["crates", "more_crates"] }}
        sha2 = {{ version = "0.11", default-features = false }}
        spirant-std.path = {library}"""
    (folder / "src").mkdir(parents=True, exist_ok=True)
    for path, text in ((folder / "Cargo.toml", manifest), (folder / "src/lib.rs", source)):
        if not path.exists() or path.read_text() != text:
            path.write_text(text)
    return list(bodies)


def run(command: list[str], environment: dict[str, str]) -> object:
    """The results and panics of one kernel, or the error that stopped it."""
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if done.returncode not in (0, 101):
        return done.stderr
    result = json.loads(done.stdout)
    # Lines in Rust's own library move between versions.
    return result["args"], [(panic["invocation"], panic["message"]) for panic in result["panics"]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hosts", nargs="+", metavar="TRIPLE@PREFIX", help="PREFIX holds bin/cargo")
    parser.add_argument("--spirant", default=str(ROOT / "target/release/spirant"))
    parser.add_argument("--api", default="vulkan")
    parser.add_argument("--std", action="store_true", help="link std into the kernel crate")
    parser.add_argument("--only", nargs="+", metavar="CASE")
    args = parser.parse_args()
    crate = ROOT / "target/hosts"
    names = write_crate(crate)
    command = [args.spirant, "run", str(crate), "--json", SEEDS, f"--api={args.api}"]
    command += ["--features=std"] if args.std else []
    wanted = {name: run([*command, f"--entry={name}"], dict(os.environ)) for name in args.only or names}
    failures = 0
    for host in args.hosts:
        triple, prefix = host.split("@", 1)
        tools = Path(prefix).resolve() / "bin"
        environment = os.environ | {"CARGO": str(tools / "cargo"), "RUSTC": str(tools / "rustc")}
        environment["CARGO_TARGET_DIR"] = str(crate / "target" / tools.parent.name)
        passed = 0
        for name, want in wanted.items():
            got = run([*command, f"--entry={name}", f"--rust-target={triple}"], environment)
            if isinstance(got, str) or (got != want and name not in BY_ARCHITECTURE):
                print(f"FAILED {name}: {got}\n  expected {want}", flush=True)
            else:
                passed += 1
        print(f"{host}: {passed} of {len(wanted)}", flush=True)
        failures += len(wanted) - passed
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
