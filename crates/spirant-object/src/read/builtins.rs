//! Extended instructions, and all others that become calls of `__spirv_NAME`.

use spirant_grammar::{Entry, Kind, Operand, Set, walk};
use spirant_ir::{Args, Error, Function, Linkage, Op, Result, Signature, Type, Value};
use spirv::{Decoration, Op as Spirv};

use super::body::Code;
use super::{Import, decode, misfit};
use crate::binary::malformed;

/// The instructions of `GLSL.std.450` that `OpenCL.std` has under another name. Many of the others
/// have the same one, in lower case.
const RENAMED: &[(&str, &str)] = &[
    ("RoundEven", "rint"),
    ("SAbs", "s_abs"),
    ("FSign", "sign"),
    ("InverseSqrt", "rsqrt"),
    ("UMin", "u_min"),
    ("SMin", "s_min"),
    ("UMax", "u_max"),
    ("SMax", "s_max"),
    ("UClamp", "u_clamp"),
    ("SClamp", "s_clamp"),
    ("FMix", "mix"),
    ("NMin", "fmin"),
    ("NMax", "fmax"),
    ("NClamp", "fclamp"),
];

/// As C++ mangles a scalar or vector; any other type is void.
fn mangle(ty: Type) -> String {
    let lane = match ty.element() {
        Type::I8 => "h",
        Type::I16 => "t",
        Type::I32 => "j",
        Type::I64 => "m",
        Type::F16 => "Dh",
        Type::F32 => "f",
        Type::F64 => "d",
        _ => return "v".into(),
    };
    if ty.is_vector() { format!("Dv{}_{lane}", ty.lanes()) } else { lane.into() }
}

impl Code<'_, '_> {
    pub fn extended(&mut self, operands: &[u32]) -> Result<()> {
        let &[ty, id, set, number, ref inputs @ ..] = operands else {
            return Err(misfit(Spirv::ExtInst));
        };
        let set = match self.reader.import(set)? {
            Import::Own => return self.own(ty, id, decode(number, inputs)?),
            Import::Ignored => return Ok(()),
            Import::Unknown(name) => {
                let name = &self.reader.module[name];
                return Err(Error::unsupported(format!("an instruction of the set `{name}`")));
            }
            Import::Known(set) => set,
        };
        self.check_open()?;
        let entry = set.instructions().get(number).ok_or_else(|| misfit(Spirv::ExtInst))?;
        let leaves = match set {
            Set::DebugPrintf => {
                let set = Op::Text(self.reader.module.names.intern(set.name()));
                let mut args = Args::from_slice(&[self.b.body.intern(set, Type::TEXT)]);
                args.push(self.b.word(number));
                args.extend(self.all(inputs.iter().copied())?);
                self.b.emit_results(Op::Spirv(Spirv::ExtInst), &[], &args)
            }
            Set::GlslStd450 => self.of_shaders(entry, ty, inputs)?,
            _ => {
                let name = format!("__spirv_ocl_{}", entry.name());
                self.call_with(name, Some(ty), entry.operands(), inputs)?
            }
        };
        self.define(id, ty, leaves)
    }

    fn of_shaders(&mut self, entry: &'static Entry, ty: u32, inputs: &[u32]) -> Result<Args> {
        if let ("Fract", &[value]) = (entry.name(), inputs) {
            let value = self.one(value)?;
            let whole = self.b.unary(spirant_ir::UnaryOp::Floor, value);
            return Ok(Args::from_slice(&[self.b.binary(
                spirant_ir::BinaryOp::FSub,
                value,
                whole,
            )]));
        }
        let renamed = RENAMED.iter().find(|row| row.0 == entry.name());
        let name = renamed.map_or_else(|| entry.name().to_lowercase(), |row| row.1.into());
        if Set::OpenClStd.instructions().named(&name).is_none() {
            return Err(Error::unsupported(format!("`{}` of GLSL.std.450", entry.name())));
        }
        self.call_with(format!("__spirv_ocl_{name}"), Some(ty), entry.operands(), inputs)
    }

    /// Any instruction. `result` has the ids of its type and its result.
    pub fn instruction(
        &mut self,
        entry: &'static Entry,
        result: Option<[u32; 2]>,
        inputs: &[u32],
    ) -> Result<Args> {
        use spirant_grammar::Class::*;
        if matches!(entry.class(), Debug | Annotation | Extension | ModeSetting | TypeDeclaration)
            || matches!(entry.class(), ConstantCreation | Function | ControlFlow)
            || entry.has_result() != result.is_some()
        {
            return Err(Error::unsupported(format!("Op{} in this form", entry.name())));
        }
        let mut name = format!("__spirv_{}", entry.name());
        if let Some([_, id]) = result {
            if self.reader.remarks.has(id, Decoration::SaturatedConversion) {
                name += "_sat";
            }
            let mode = self.reader.remarks.word(id, Decoration::FPRoundingMode);
            if let Some(mode) = mode.and_then(|mode| Kind::FPRoundingMode.enumerant(mode)) {
                name = format!("{name}_{}", mode.name().to_lowercase());
            }
        }
        self.call_with(name, result.map(|[ty, _]| ty), entry.inputs(), inputs)
    }

    fn call_with(
        &mut self,
        mut name: String,
        result: Option<u32>,
        grammar: &'static [Operand],
        inputs: &[u32],
    ) -> Result<Args> {
        let (mut args, mut mangled, mut has_pointee) = (Args::new(), String::new(), false);
        for operand in walk(grammar, inputs) {
            let fault = |why| malformed(format_args!("in `{name}`, {why}"));
            match operand.map_err(fault)? {
                (kind, &[id]) if kind.is_id() => {
                    if let Ok(ty) = self.reader.leaf(id) {
                        args.push(self.b.body.undef(ty));
                        mangled.push('v');
                        continue;
                    }
                    let val = self.get(id)?;
                    let pointee = self.reader.pointee(val.ty).and_then(|it| self.reader.leaf(it));
                    has_pointee |= pointee.is_ok();
                    for leaf in val.leaves {
                        mangled += if pointee.is_ok() { "P" } else { "" };
                        mangled += &mangle(*pointee.as_ref().unwrap_or(&self.b.ty(leaf)));
                        args.push(leaf);
                    }
                }
                (_, words) => {
                    args.extend(words.iter().map(|&word| self.b.word(word)));
                    mangled += &"j".repeat(words.len());
                }
            }
        }
        // The IR's pointers have no pointee, so that travels in the name.
        if has_pointee {
            name = format!("_Z{}{name}{mangled}", name.len());
        }
        let results = result.map(|ty| self.reader.leaves(ty)).transpose()?.unwrap_or_default();
        Ok(self.call_builtin(name, &results, &args))
    }

    pub fn call_builtin(&mut self, name: String, results: &[Type], args: &[Value]) -> Args {
        let params = args.iter().map(|&arg| self.b.ty(arg)).collect();
        let key = (name, Signature { params, results: results.to_vec() });
        let funcs = &mut self.reader.module.funcs;
        let func = *self.reader.builtins.entry(key).or_insert_with_key(|key| {
            let ((name, signature), linkage) = (key.clone(), Linkage::External);
            funcs.push(Function { name, signature, linkage, ..Function::default() })
        });
        self.b.call(func, results, args)
    }
}
