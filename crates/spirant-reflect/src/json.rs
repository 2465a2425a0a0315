//! Reflection as JSON, alone or inside a module.

use std::collections::HashSet;

use serde::Deserialize;

use crate::needs::{self, Needs};
use crate::{Error, FORMAT_VERSION, Kernel, Reflection, Requirements, Shader, direct, words};

/// What each `OpString` that holds a piece of the JSON starts with.
const PREFIX: &str = "spirant.reflection:";
const OP_STRING: u32 = 7;
const OP_FUNCTION: u32 = 54;

impl Reflection {
    /// The description of these kernels, in the current version.
    pub fn new(target: impl Into<String>, kernels: Vec<Kernel>) -> Self {
        Self { version: FORMAT_VERSION, target: target.into(), kernels, ..Self::default() }
    }

    /// The kernel with this name.
    pub fn kernel(&self, name: &str) -> Option<&Kernel> {
        self.kernels.iter().find(|kernel| kernel.name == name)
    }

    /// The shader with this name.
    pub fn shader(&self, name: &str) -> Option<&Shader> {
        self.shaders.iter().find(|shader| shader.name == name)
    }

    /// Reads from a module's instructions all that its embedded copy leaves out: `requires`, and
    /// the entry points that are not among `kernels`. Not a stable interface.
    #[doc(hidden)]
    pub fn complete(&mut self, module: &[u32]) -> Result<(), Error> {
        let needs = Needs::of(module)?;
        let described: HashSet<_> = self.kernels.iter().map(|it| it.name.clone()).collect();
        match needs.pointer_bits {
            Some(bits) => {
                self.shaders.clear();
                let others = direct::kernels(module, bits)?.into_iter();
                self.kernels.extend(others.filter(|kernel| !described.contains(&kernel.name)));
            }
            None => self.shaders = Shader::chosen(module, |name| !described.contains(name))?,
        }
        self.requires = needs.into();
        Ok(())
    }

    /// Compact JSON, always of version [`FORMAT_VERSION`].
    pub fn to_json(&self) -> String {
        #[derive(serde::Serialize)]
        struct Current<'a> {
            version: u32,
            target: &'a str,
            kernels: &'a [Kernel],
            // The copy in a module is written before these are known.
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            shaders: &'a [Shader],
            #[serde(skip_serializing_if = "Option::is_none")]
            requires: Option<&'a Requirements>,
        }
        let Self { target, kernels, shaders, requires, .. } = self;
        let requires = Some(requires).filter(|it| **it != Requirements::default());
        let current = Current { version: FORMAT_VERSION, target, kernels, shaders, requires };
        serde_json::to_string(&current).expect("plain data always has a JSON form")
    }

    /// Reads what [`to_json`](Self::to_json) wrote.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        // Another version may have other fields, so it is read alone first.
        let malformed = |error: serde_json::Error| Error::Json(error.to_string());
        match serde_json::from_str::<Versioned>(json).map_err(malformed)?.version {
            FORMAT_VERSION => serde_json::from_str(json).map_err(malformed),
            other => Err(Error::Version(other)),
        }
    }

    /// The reflection that Spirant embedded in a module, and that of its direct OpenCL kernels.
    /// `None` for another compiler's Vulkan module, which [`Shader::from_spirv`] describes.
    pub fn from_spirv(module: &[u32]) -> Result<Option<Self>, Error> {
        let mut json: Option<String> = None;
        for instruction in words::instructions(module) {
            match instruction? {
                (OP_STRING, [_, text @ ..]) => {
                    if let Some(piece) = words::string(text)?.0.strip_prefix(PREFIX) {
                        json.get_or_insert_default().push_str(piece);
                    }
                }
                (OP_FUNCTION, _) => break,
                _ => {}
            }
        }
        let mut reflection = match (json, needs::pointer_bits(module)?) {
            (Some(json), _) => Self::from_json(&json)?,
            (None, Some(bits)) => Self::new(format!("opencl{bits}"), vec![]),
            (None, None) => return Ok(None),
        };
        reflection.complete(module)?;
        Ok(Some(reflection))
    }
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(crate) mod base64_text {
    use base64::prelude::{BASE64_STANDARD, Engine};
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(bytes: &[u8], out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&BASE64_STANDARD.encode(bytes))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<u8>, D::Error> {
        BASE64_STANDARD.decode(String::deserialize(input)?).map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Arena;

    fn sample() -> Reflection {
        let arena = Arena { binding: 1, constants: vec![0, 1, 254, 255], bytes_per_invocation: 8 };
        let kernel = Kernel { name: "é".into(), arena: Some(arena), ..Kernel::default() };
        Reflection::new("vulkan1.2", vec![kernel])
    }

    fn module_with(strings: &[&str]) -> Vec<u32> {
        let mut module = vec![words::MAGIC, 0x1_0300, 0, 9, 0];
        for text in strings {
            let mut bytes = text.as_bytes().to_vec();
            bytes.resize(bytes.len() / 4 * 4 + 4, 0);
            module.extend([(bytes.len() as u32 / 4 + 2) << 16 | OP_STRING, 1]);
            module.extend(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes));
        }
        module
    }

    #[test]
    fn json_round_trips_with_compact_constants() {
        let json = sample().to_json();
        assert!(json.contains(r#""constants":"AAH+/w==""#), "{json}");
        assert_eq!(Reflection::from_json(&json), Ok(sample()));
    }

    #[test]
    fn another_version_is_named_whatever_its_fields() {
        assert_eq!(Reflection::from_json(r#"{"version":7,"kernels":1}"#), Err(Error::Version(7)));
        assert!(matches!(Reflection::from_json(r#"{"version":1}"#), Err(Error::Json(_))));
    }

    #[test]
    fn pieces_in_a_module_are_joined() {
        let json = sample().to_json();
        let (first, second) = json.split_at(9);
        let module =
            module_with(&["lib.rs", &format!("{PREFIX}{first}"), &format!("{PREFIX}{second}")]);
        let mut expected = sample();
        expected.requires.spirv_version = [1, 3];
        assert_eq!(Reflection::from_spirv(&module), Ok(Some(expected)));
        assert_eq!(Reflection::from_spirv(&module_with(&["lib.rs"])), Ok(None));
    }

    #[test]
    fn a_cut_module_is_an_error() {
        let module = module_with(&[&format!("{PREFIX}{}", sample().to_json())]);
        for length in (0..module.len()).filter(|&length| length != 5) {
            assert!(Reflection::from_spirv(&module[..length]).is_err(), "{length}");
        }
        assert!(Reflection::from_spirv(&[words::MAGIC, 0, 0, 0, 0, 0]).is_err());
    }
}
