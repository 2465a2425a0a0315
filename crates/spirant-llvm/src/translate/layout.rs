//! The data layout: how wide pointers are, and how scalars are aligned.

use std::collections::BTreeMap;

use spirant_ir::{Access, Error, Result, Space};

/// What LLVM assumes where a layout is silent.
const BASE: &str = "p:64:64-i1:8-i8:8-i16:16-i32:32-i64:32-f16:16-f32:32-f64:64-f128:128";

#[derive(Default)]
pub struct Layout {
    /// Alignments by kind (`i`, `f`, `v` or `a`) and width.
    aligns: BTreeMap<(u8, u64), Access>,
    /// Width and alignment by address space.
    pointers: BTreeMap<u64, (u32, Access)>,
    /// Vectors are aligned as their lanes are.
    pub lane_aligned: bool,
}

/// The layout of a module that states none. For SPIR-V it also completes a partial one.
fn default_for(triple: &str) -> &'static str {
    let arch = triple.split('-').next().unwrap_or_default();
    let among = |prefixes: &[&str]| prefixes.iter().any(|prefix| arch.starts_with(prefix));
    let little = arch.ends_with("el") || arch.ends_with("le");
    if among(&["armeb", "thumbeb", "aarch64_be", "bpfeb", "s390", "m68k", "lanai"])
        || among(&["powerpc", "ppc", "sparc", "mips"]) && !little
    {
        "E"
    } else if among(&["x86_64", "aarch64", "arm64", "riscv64", "nvptx64", "wasm64"]) {
        "i64:64-i128:128-f80:128"
    } else if matches!(arch, "i386" | "i486" | "i586" | "i686") {
        "p:32:32-i128:128-f64:32-f80:32"
    } else if among(&["wasm32", "nvptx"]) {
        "p:32:32-i64:64-i128:128"
    } else if among(&["arm", "thumb"]) {
        "p:32:32-i64:64-v128:64"
    } else if arch == "spir" || among(&["spirv32", "riscv32", "dxil"]) {
        "p:32:32-i64:64"
    } else {
        "i64:64"
    }
}

impl Layout {
    pub fn new(text: &str, triple: &str) -> Result<Self> {
        let is_spirv = triple.starts_with("spir");
        let default = if text.is_empty() || is_spirv { default_for(triple) } else { "" };
        // The addressing model fixes the width of every pointer.
        let stated = text.split('-').filter(|part| !(is_spirv && part.starts_with('p')));
        let mut layout = Self::default();
        for part in BASE.split('-').chain(default.split('-')).chain(stated) {
            if part == "E" {
                return Err(Error::unsupported("the module is for a big-endian target")
                    .help("compile it for a little-endian target, such as spirv64"));
            }
            layout.add(part).ok_or_else(|| {
                Error::invalid(format!("`{}` is not valid in a data layout", part.escape_debug()))
            })?;
        }
        match layout.pointer_bits() {
            32 | 64 => Ok(layout),
            bits => Err(Error::unsupported(format!("the module has {bits}-bit pointers"))
                .help("compile it for a target with 32-bit or 64-bit pointers")),
        }
    }

    fn add(&mut self, part: &str) -> Option<()> {
        if part == "ve" {
            self.lane_aligned = true;
        } else if let Some(&kind @ (b'i' | b'f' | b'v' | b'a' | b'p')) = part.as_bytes().first() {
            // A pointer's address space may have flags before it and a name after it.
            let mut fields = part.trim_start_matches(char::is_alphabetic).split(':');
            let first = fields.next()?.split('(').next()?;
            let first = if first.is_empty() { 0 } else { first.parse().ok()? };
            let mut next = || fields.next()?.parse::<u32>().ok();
            let align = |bits: u32| {
                let bytes = u64::from(bits / 8).max(1);
                bytes.is_power_of_two().then(|| Access::aligned(bytes))
            };
            if kind == b'p' {
                self.pointers.insert(first, (next()?, align(next()?)?));
            } else {
                self.aligns.insert((kind, first), align(next()?)?);
            }
        }
        Some(())
    }

    pub fn pointer_bits(&self) -> u32 {
        self.pointers[&0].0
    }

    /// A pointer's width and alignment.
    pub fn pointer(&self, space: Space) -> (u32, Access) {
        *self.pointers.get(&space.0.into()).unwrap_or(&self.pointers[&0])
    }

    /// An integer is aligned like the next wider one that is listed, or else the widest.
    pub fn int(&self, bits: u64) -> Access {
        let wider = self.aligns.range((b'i', bits)..=(b'i', u64::MAX)).next();
        let found = wider.or_else(|| self.aligns.range(..=(b'i', u64::MAX)).next_back());
        found.map_or(Access::aligned(1), |(_, &access)| access)
    }

    /// A float, vector or struct that is not listed is aligned to its size, rounded up.
    pub fn other(&self, kind: u8, bits: u64) -> Access {
        let natural = Access::aligned(bits.div_ceil(8).next_power_of_two());
        self.aligns.get(&(kind, bits)).copied().unwrap_or(natural)
    }
}
