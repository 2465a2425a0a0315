//! The text of an `--arg` that is not a file.

use super::{Array, Form, Scalar, byte_length};

/// Reads `type=values`, `type[]=values`, `type[shape]` or `type[shape]=values`.
pub fn parse(spec: &str) -> Result<Array, String> {
    let (head, values) = spec.split_once('=').map_or((spec, None), |(head, it)| (head, Some(it)));
    let (name, shape) = match head.trim().split_once('[') {
        Some((name, rest)) => (name, Some(rest.strip_suffix(']').ok_or("a `]` is missing")?)),
        None => (head.trim(), None),
    };
    let scalar = Scalar::named(name).ok_or_else(|| {
        let names: Vec<_> = Scalar::ALL.iter().map(|scalar| scalar.name).collect();
        format!("`{name}` is not one of the types {}", names.join(", "))
    })?;
    let mut bytes = Vec::new();
    for text in items(values.unwrap_or_default()) {
        scalar.parse(text, &mut bytes)?;
    }
    let count = (bytes.len() / scalar.size) as u64;
    let (form, shape) = match (shape, values) {
        (None, None) => return Err(format!("`{name}` must be followed by `=` or `[`")),
        (None, _) => (Form::Value, if count == 1 { vec![] } else { vec![count] }),
        (Some(""), None) => return Err("`[]` needs a length inside or values after it".into()),
        (Some(""), _) => (Form::Buffer, vec![count]),
        (Some(shape), _) => {
            let side = |it: &str| it.trim().parse().map_err(|_| format!("`{it}` is not a length"));
            let shape = shape.split(',').map(side).collect::<Result<Vec<u64>, _>>()?;
            let length = byte_length(scalar, &shape)?;
            if values.is_none() {
                bytes = vec![0; length];
            } else if bytes.len() != length {
                return Err(format!(
                    "it has room for {} values, not {count}",
                    length / scalar.size
                ));
            }
            (Form::Buffer, shape)
        }
    };
    Ok(Array { scalar, shape, bytes, form })
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(move |_| !list.trim().is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_come_back_as_they_were_given() {
        for (spec, json) in [
            ("f32=2.5", "2.5"),
            ("f32=0.1", "0.1"),
            ("u8=1, 2,0xff", "[1,2,255]"),
            ("i8[]=-128,127,-0x1", "[-128,127,-1]"),
            ("u32[]=7", "[7]"),
            ("u32[]=", "[]"),
            ("f64[0]", "[]"),
            ("i16[2,2]", "[0,0,0,0]"),
            ("bool[2]=true,0", "[true,false]"),
            ("f16[]=0.5,65504", "[0.5,65504.0]"),
            ("f64[]=nan,inf,-inf,-0", r#"["NaN","inf","-inf",-0.0]"#),
            ("u128=340282366920938463463374607431768211455", &u128::MAX.to_string()),
            ("i128=-170141183460469231731687303715884105728", &i128::MIN.to_string()),
        ] {
            assert_eq!(serde_json::to_string(&parse(spec).unwrap()).unwrap(), json, "{spec}");
        }
    }

    #[test]
    fn mistakes_are_named() {
        for (spec, named) in [
            ("", "not one of the types"),
            ("float=1", "`float` is not one of the types"),
            ("u8", "must be followed by"),
            ("u8[]", "needs a length"),
            ("u8[3", "`]` is missing"),
            ("u8[-1]", "`-1` is not a length"),
            ("u8[ ]", "is not a length"),
            ("u8[3]=1,2", "room for 3 values, not 2"),
            ("u8=256", "out of range for u8 (0 to 255)"),
            ("u8=-1", "out of range"),
            ("i8=128", "(-128 to 127)"),
            ("i8=-+1", "not a whole number"),
            ("u32=1.5", "not a whole number"),
            ("u32[]=1,,2", "not a whole number"),
            ("f32=1e39", "out of range for f32"),
            ("f16=70000", "out of range for f16"),
            ("f32=one", "not a number"),
            ("bool=2", "`true` or `false`"),
            ("u32[1073741824]", "4 GiB"),
            ("u8[4294967296,4294967296]", "4 GiB"),
        ] {
            let error = parse(spec).unwrap_err();
            assert!(error.contains(named), "{spec}: {error}");
        }
    }
}
