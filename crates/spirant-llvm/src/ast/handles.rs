//! The opaque structs whose typed pointers stood for handles before LLVM had target types.

use spirant_ir::Float;

use super::{Ty, Type, Types};

/// OpenCL's names, less `opencl.` and `_t`, with the target type's name and numbers.
const OPENCL: &[(&str, &str, &[u32])] = &[
    ("sampler", "Sampler", &[]),
    ("event", "Event", &[]),
    ("clk_event", "DeviceEvent", &[]),
    ("queue", "Queue", &[]),
    ("reserve_id", "ReserveId", &[]),
    ("pipe", "Pipe", &[0]),
    ("pipe_ro", "Pipe", &[0]),
    ("pipe_wo", "Pipe", &[1]),
];

fn target(name: &str, types: &[Ty], numbers: &[u32]) -> Type {
    Type::Target {
        name: format!("spirv.{name}").into(),
        types: types.into(),
        numbers: numbers.into(),
    }
}

/// Such as `2d_array_depth_ro`.
fn image(spelling: &str) -> Option<Type> {
    let [mut dim, mut depth, mut arrayed, mut multisampled, mut access] = [0; 5];
    for part in spelling.split('_') {
        match part {
            "1d" | "ro" => {}
            "2d" => dim = 1,
            "3d" => dim = 2,
            "buffer" => dim = 5,
            "depth" => depth = 1,
            "array" => arrayed = 1,
            "msaa" => multisampled = 1,
            "wo" => access = 1,
            "rw" => access = 2,
            _ => return None,
        }
    }
    Some(target("Image", &[Ty::VOID], &[dim, depth, arrayed, multisampled, 0, 0, access]))
}

/// Such as `ime_single_reference_streamin`, which is `AvcImeSingleReferenceStreaminINTEL`.
fn motion_estimation(spelling: &str) -> Type {
    let mut name = String::from("Avc");
    for mut letters in spelling.split('_').map(str::chars) {
        name.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        name.extend(letters);
    }
    target(&(name + "INTEL"), &[], &[])
}

impl Types {
    /// The target type that a pointer to the struct with this name stands for.
    pub(super) fn handle_named(&mut self, name: &str) -> Option<Type> {
        // Linking adds a number to a name that is taken.
        let mut parts = name.split('.');
        let (family, name) = (parts.next()?, parts.next()?);
        if family == "opencl" {
            let name = name.strip_suffix("_t")?;
            if let Some(spelling) = name.strip_prefix("intel_sub_group_avc_") {
                return Some(motion_estimation(spelling));
            }
            let plain = OPENCL.iter().find(|row| row.0 == name);
            let plain = plain.map(|(_, name, numbers)| target(name, &[], numbers));
            return plain.or_else(|| image(name.strip_prefix("image")?));
        }
        // `spirv.ConstantSampler` and its like are ordinary structs.
        if family != "spirv" || name.starts_with("Constant") {
            return None;
        }
        let (mut types, mut numbers) = (Vec::new(), Vec::new());
        for operand in parts
            .next()
            .and_then(|rest| rest.strip_prefix('_'))
            .iter()
            .flat_map(|rest| rest.split('_'))
        {
            let ty = match operand {
                "void" => Type::Void,
                "char" | "uchar" => Type::Int(8),
                "short" | "ushort" => Type::Int(16),
                "int" | "uint" => Type::Int(32),
                "long" | "ulong" => Type::Int(64),
                "half" => Type::Float(Float::F16),
                "float" => Type::Float(Float::F32),
                "double" => Type::Float(Float::F64),
                _ => {
                    numbers.push(operand.parse().ok()?);
                    continue;
                }
            };
            types.push(self.intern(ty));
        }
        Some(target(name, &types, &numbers))
    }
}
