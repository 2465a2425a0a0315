//! What `spirant inspect` shows of a shader.

use std::io::{self, Write};

use spirant::reflect::{Descriptor, DescriptorKind, Image, Interpolation, Mode, Shader, Variable};

use super::table;

pub fn show(out: &mut dyn Write, shader: &Shader) -> io::Result<()> {
    writeln!(out, "\n{} shader {}", shader.stage, shader.name)?;
    if let Some([x, y, z]) = shader.workgroup_size {
        let shared = shader.workgroup_bytes;
        writeln!(out, "  workgroups of {x},{y},{z}, with {shared} bytes of workgroup memory")?;
    }
    if !shader.modes.is_empty() {
        writeln!(out, "  modes: {}", shader.modes.iter().map(mode).collect::<Vec<_>>().join(", "))?;
    }
    let push = shader.push_constants.iter().map(|it| {
        vec![format!("offset {}", it.offset), it.name.clone(), format!("{} bytes", it.size)]
    });
    let constants = shader.constants.iter().map(|it| {
        let content = format!("{}; by default its bits are {:#x}", it.scalar, it.default);
        vec![format!("id {}", it.id), it.name.clone(), content]
    });
    let payloads = (shader.payloads.iter())
        .map(|it| vec![it.class.clone(), it.name.clone(), format!("{} bytes", it.size)]);
    let sections: [(&str, Vec<Vec<String>>); 6] = [
        ("inputs", shader.inputs.iter().map(variable).collect()),
        ("outputs", shader.outputs.iter().map(variable).collect()),
        ("payloads", payloads.collect()),
        ("descriptors", shader.descriptors.iter().map(descriptor).collect()),
        ("push constants", push.collect()),
        ("specialisation constants", constants.collect()),
    ];
    for (title, rows) in sections.iter().filter(|(_, rows)| !rows.is_empty()) {
        writeln!(out, "\n  {title}")?;
        table(out, "    ", rows)?;
    }
    Ok(())
}

fn mode(mode: &Mode) -> String {
    mode.operands.iter().fold(mode.name.clone(), |text, operand| format!("{text} {operand}"))
}

fn variable(it: &Variable) -> Vec<String> {
    let mut place = match (&it.built_in, it.location) {
        (Some(name), _) => name.clone(),
        (None, Some(location)) => format!("location {location}"),
        (None, None) => String::new(),
    };
    for (label, number) in [("component", it.component), ("index", it.index)] {
        place.extend((number > 0).then(|| format!(", {label} {number}")));
    }
    let mut facts = vec![it.ty.to_string()];
    facts.extend((it.interpolation != Interpolation::Smooth).then(|| it.interpolation.to_string()));
    facts.extend(it.decorations.iter().cloned());
    vec![place, it.name.clone(), facts.join("; ")]
}

fn descriptor(it: &Descriptor) -> Vec<String> {
    use DescriptorKind::{StorageBuffer, StorageImage, StorageTexelBuffer};
    let mut facts = vec![match it.count {
        Some(1) => it.kind.to_string(),
        Some(count) => format!("{} × {count}", it.kind),
        None => format!("{} × any number", it.kind),
    }];
    if matches!(it.kind, StorageBuffer | StorageImage | StorageTexelBuffer) {
        facts.push(if it.writable { "read and write" } else { "read only" }.into());
    }
    facts.extend((it.size > 0).then(|| format!("{} bytes", it.size)));
    facts.extend(it.image.as_ref().map(image));
    vec![format!("set {}, binding {}", it.set, it.binding), it.name.clone(), facts.join("; ")]
}

fn image(it: &Image) -> String {
    let mut facts = vec![format!("{} of {}", it.dimension, it.scalar)];
    let flags = [(it.arrayed, "arrayed"), (it.multisampled, "multisampled"), (it.depth, "depth")];
    facts.extend(flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1.to_owned()));
    facts.extend(it.format.clone());
    facts.extend(it.attachment_index.map(|index| format!("attachment {index}")));
    facts.join(", ")
}
