//! The table of types.

use rustc_hash::FxHashMap;
use spirant_ir::{Error, Float, Result, Space};

use super::codes::ty as code;
use super::stream::{Cursor, Fields, Record, malformed, word};
use crate::ast::{Ty, Type, Types};

/// Types by their number in the file.
#[derive(Default)]
pub struct TypeTable {
    defined: Vec<Ty>,
    /// Named structs that were used before their records.
    ahead: FxHashMap<u64, Ty>,
}

impl TypeTable {
    #[inline]
    pub fn get(&self, number: u64) -> Result<Ty> {
        self.find(number).ok_or_else(|| malformed("a type is not defined"))
    }

    #[inline]
    fn find(&self, number: u64) -> Option<Ty> {
        self.defined.get(usize::try_from(number).ok()?).copied()
    }

    /// Reads a type block.
    pub fn read(&mut self, mut cursor: Cursor<'_>, types: &mut Types) -> Result<()> {
        let (mut record, mut name) = (Record::default(), String::new());
        while cursor.next_record(&mut record)? {
            let ty = match record.code {
                code::COUNT => continue,
                code::NAME => {
                    name = record.read().text();
                    continue;
                }
                code::OPAQUE | code::NAMED_STRUCT => {
                    let body = self.parse(&record, &mut name, types)?;
                    let used = self.ahead.remove(&(self.defined.len() as u64));
                    let named = used.unwrap_or_else(|| types.declare(String::new()));
                    if let Some(slot) = types.name_mut(named) {
                        *slot = std::mem::take(&mut name);
                    }
                    types.define(named, body);
                    named
                }
                _ => {
                    let ty = self.parse(&record, &mut name, types)?;
                    types.intern(ty)
                }
            };
            self.defined.push(ty);
        }
        if self.ahead.is_empty() { Ok(()) } else { Err(malformed("a type is not defined")) }
    }

    fn parse(&mut self, record: &Record<'_>, name: &mut String, types: &mut Types) -> Result<Type> {
        let mut fields = record.read();
        let mut inner = |&number: &u64| match self.find(number) {
            Some(ty) => ty,
            None => *self.ahead.entry(number).or_insert_with(|| types.declare(String::new())),
        };
        Ok(match record.code {
            code::VOID => Type::Void,
            code::HALF => Type::Float(Float::F16),
            code::BFLOAT => Type::Float(Float::BF16),
            code::FLOAT => Type::Float(Float::F32),
            code::DOUBLE => Type::Float(Float::F64),
            code::X86_FP80 => Type::Float(Float::F80),
            code::FP128 => Type::Float(Float::F128),
            code::PPC_FP128 => Type::Foreign("ppc_fp128"),
            code::X86_MMX => Type::Foreign("x86_mmx"),
            code::X86_AMX => Type::Foreign("x86_amx"),
            code::LABEL => Type::Label,
            code::METADATA => Type::Metadata,
            code::TOKEN => Type::Token,
            code::OPAQUE => Type::Opaque,
            code::INTEGER => Type::Int(positive(&mut fields)?),
            code::POINTER => Type::Ptr(space(fields.next()?)?),
            code::TYPED_POINTER => {
                let pointee = self.find(fields.next()?).unwrap_or(Ty::VOID);
                types.pointer_to(pointee, space(fields.optional().unwrap_or(0))?)
            }
            code::ARRAY => Type::Array(fields.next()?, inner(&fields.next()?)),
            code::VECTOR => {
                let (lanes, element) = (positive(&mut fields)?, inner(&fields.next()?));
                match fields.optional() {
                    None | Some(0) => Type::Vector(lanes, element),
                    Some(_) => Type::Scalable(lanes, element),
                }
            }
            code::STRUCT | code::NAMED_STRUCT => Type::Struct {
                packed: fields.next()? != 0,
                members: fields.0.iter().map(inner).collect(),
            },
            code::FUNCTION => Type::Function {
                variadic: fields.next()? != 0,
                result: inner(&fields.next()?),
                params: fields.0.iter().map(inner).collect(),
            },
            code::TARGET => {
                let count = fields.next()?;
                Type::Target {
                    name: std::mem::take(name).into(),
                    types: fields.take(count)?.iter().map(inner).collect(),
                    numbers: fields.0.iter().map(|&number| word(number)).collect::<Result<_>>()?,
                }
            }
            _ => Type::Foreign("a type from a newer LLVM"),
        })
    }
}

fn positive(fields: &mut Fields<'_>) -> Result<u32> {
    Some(fields.word()?).filter(|&size| size > 0).ok_or_else(|| malformed("a type has size 0"))
}

/// The address space with this number.
pub fn space(number: u64) -> Result<Space> {
    u16::try_from(number)
        .map(Space)
        .map_err(|_| Error::unsupported(format!("address space {number} is not supported")))
}
