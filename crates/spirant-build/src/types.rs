//! What a host must know of a type that it shares with a device, read from debug information.
//!
//! The walks recurse as deep as types nest, which rustc limits. They never follow a pointer.

use rustc_hash::FxHashMap;

use crate::debug_info::Node;

/// The most fields of one parameter whose place the host checks.
const MAX_FIELDS: usize = 256;
/// The check makes a value at compile time, so larger types are left out.
const MAX_SAMPLE_BYTES: u64 = 1 << 20;
/// Wrappers whose private fields have no invariant beyond what rules say.
const TRANSPARENT: [&str; 7] = [
    "core::cell::UnsafeCell<",
    "core::core_arch::",
    "core::mem::",
    "core::num::niche_types::",
    "core::num::nonzero::",
    "core::sync::atomic::",
    "spirant_std::",
];

#[derive(Clone, Default)]
pub struct Facts {
    /// The index of the rules that its bytes must obey, unless any bytes are a value.
    pub rules: Option<usize>,
    pub has_cells: bool,
    /// Whether it has private fields.
    pub is_opaque: bool,
    /// A part for which there are no rules, though it needs some.
    pub unchecked: Option<Refusal>,
}

#[derive(Clone)]
pub struct Refusal {
    /// The way from the type to the part, such as `.mesh.name`.
    pub field: String,
    pub ty: String,
    pub why: &'static str,
    pub help: &'static str,
}

/// A field that the host's code can name.
pub struct Field {
    /// Such as `.r#position[0]`.
    pub path: String,
    pub offset: u64,
    pub size: u64,
    /// The name of its type, if that is a primitive.
    pub primitive: Option<String>,
}

#[derive(Default)]
pub struct Types<'a> {
    known: FxHashMap<&'a str, Facts>,
    /// The source of lists of the runtime's `Rule`. The list at index 3 is named `RULES_3`.
    pub rules: Vec<String>,
}

fn tag(node: Node<'_>) -> &str {
    node.field("tag").trim_start_matches("DW_TAG_")
}

/// Looks through the aliases that stand for primitives on Windows.
pub fn resolve(ty: Node<'_>) -> Node<'_> {
    ty.get("baseType").filter(|_| tag(ty) == "typedef").map_or(ty, resolve)
}

fn members(ty: Node<'_>) -> impl Iterator<Item = (Node<'_>, Node<'_>)> {
    let is_field = |it: &Node| tag(*it) == "member" && !it.field("flags").contains("Static");
    let fields = ty.list("elements").filter(is_field);
    fields.filter_map(|member| Some((member, resolve(member.get("baseType")?))))
}

fn is_public(node: Node<'_>) -> bool {
    node.field("flags").contains("DIFlagPublic")
}

fn is_tuple(ty: Node<'_>) -> bool {
    tag(ty) == "structure_type" && ["(", "tuple$<"].iter().any(|it| ty.name().starts_with(it))
}

fn is_standard(ty: Node<'_>) -> bool {
    ["core::", "alloc::", "std::"].iter().any(|prefix| ty.path().starts_with(prefix))
}

/// As the source spells it: a tuple's `__0` is `0`.
fn field_name(member: Node<'_>) -> String {
    let name = member.name();
    name.strip_prefix("__").filter(|it| it.parse::<u32>().is_ok()).unwrap_or(&name).to_owned()
}

/// The rule that the number at `offset`, of `size` bytes, is one of `values`.
fn one_of(offset: u64, size: u64, values: impl Iterator<Item = u128>) -> String {
    let mask = u128::MAX.checked_shr(128 - 8 * size.min(16) as u32).unwrap_or(0);
    let mut values: Vec<u128> = values.map(|value| value & mask).collect();
    values.sort_unstable();
    let runs = values
        .chunk_by(|a, b| b - a <= 1)
        .map(|run| format!("{}..={}", run[0], run[run.len() - 1]));
    format!("Within({offset}, {size}, &[{}])", runs.collect::<Vec<_>>().join(", "))
}

impl<'a> Types<'a> {
    pub fn facts(&mut self, ty: Node<'a>) -> Result<Facts, Refusal> {
        if let Some(known) = self.known.get(ty.id) {
            return Ok(known.clone());
        }
        let (mut facts, mut rules) = (Facts::default(), Vec::new());
        self.examine(ty, &mut facts, &mut rules).map_err(|refusal| {
            // The insides of `Box`, `Vec` and `&[T]` say nothing to their user.
            let is_whole =
                !is_tuple(ty) && tag(ty) == "structure_type" && ty.get("scope").is_none();
            match is_whole || is_standard(ty) {
                true => Refusal { field: String::new(), ty: ty.name(), ..refusal },
                false => refusal,
            }
        })?;
        if !rules.is_empty() {
            facts.rules = Some(self.rules.len());
            self.rules.push(format!("&[{}]", rules.join(", ")));
        }
        self.known.insert(ty.id, facts.clone());
        Ok(facts)
    }

    fn examine(
        &mut self,
        ty: Node<'a>,
        facts: &mut Facts,
        rules: &mut Vec<String>,
    ) -> Result<(), Refusal> {
        let (size, path) = (ty.bytes("size"), ty.path());
        let refusal = |why, help| Refusal { field: String::new(), ty: ty.name(), why, help };
        let within = |ranges: &str| format!("Within(0, {size}, &[{ranges}])");
        let unknown = || {
            let help =
                "use a struct, an integer or an enum without fields in a buffer that is written";
            Some(refusal("whose valid values are not known here", help))
        };
        match tag(ty) {
            _ if ty.kind() == "DIBasicType" => rules.extend(match ty.field("encoding") {
                "DW_ATE_boolean" => Some(within("0..=1")),
                "DW_ATE_UTF" => Some(within("0..=0xD7FF, 0xE000..=0x10FFFF")),
                _ => (path == "!").then(|| within("")),
            }),
            "enumeration_type" => {
                rules.push(one_of(
                    0,
                    size,
                    ty.list("elements").filter_map(|it| it.number("value")),
                ));
            }
            "array_type" => {
                if let Some(element) = ty.get("baseType").map(resolve) {
                    let stride = element.bytes("size");
                    let count = ty.list("elements").next().and_then(|it| it.number("count"));
                    let count =
                        size.checked_div(stride).unwrap_or(count.unwrap_or(0).min(1) as u64);
                    rules.extend(self.part(facts, "[_]", element, [0, stride, count])?);
                }
            }
            "union_type" => {
                // Any bytes will do, but this is also how enums are described on Windows.
                self.fields(ty, facts, &mut Vec::new())?;
                facts.unchecked = if path.contains("enum2$<") { unknown() } else { None };
            }
            "structure_type" => {
                self.fields(ty, facts, rules)?;
                for part in ty.list("elements").filter(|it| tag(*it) == "variant_part") {
                    rules.push(self.variants(part, facts)?);
                }
            }
            _ => {
                let help = "an address means nothing on the other side; keep an index, and pass \
                            what it points to as a buffer";
                return Err(refusal("which holds a pointer", help));
            }
        }
        facts.has_cells |= path.starts_with("core::cell::UnsafeCell<");
        if path.starts_with("spirant_std::shared::Shared<") {
            // Any bytes are a `Pod`.
            facts.is_opaque = false;
        }
        // Debug information lacks the ranges that `core` gives to these.
        match path.strip_prefix("core::num::niche_types::") {
            Some("Nanoseconds") => rules.push(within("0..=999_999_999")),
            Some(name) if name.starts_with("NonZero") && name.ends_with("Inner") => {
                rules.push(within("1..=u128::MAX"));
            }
            Some(_) => facts.unchecked = unknown(),
            None if matches!(
                path.strip_prefix("core::sync::atomic::"),
                Some("AtomicBool" | "Atomic<bool>")
            ) =>
            {
                rules.push(within("0..=1"));
            }
            None => {}
        }
        Ok(())
    }

    fn fields(
        &mut self,
        ty: Node<'a>,
        facts: &mut Facts,
        rules: &mut Vec<String>,
    ) -> Result<(), Refusal> {
        let path = ty.path();
        let is_open = is_tuple(ty) || TRANSPARENT.iter().any(|prefix| path.starts_with(prefix));
        for (member, field) in members(ty) {
            let step = format!(".{}", field_name(member));
            rules.extend(self.part(facts, &step, field, [member.bytes("offset"), 0, 1])?);
            facts.is_opaque |= !is_open && !is_public(member);
        }
        Ok(())
    }

    /// The rule of an enum with fields. A variant with no tag has a field that refuses the others'.
    fn variants(&mut self, part: Node<'a>, facts: &mut Facts) -> Result<String, Refusal> {
        let mut choices = Vec::new();
        for (member, variant) in members(part) {
            let tag = part.get("discriminator").zip(member.number("extraData"));
            let tag = tag.map(|(at, value)| {
                one_of(at.bytes("offset"), at.bytes("size"), [value].into_iter())
            });
            let step = format!(".{}", member.name());
            let fields = self.part(facts, &step, variant, [member.bytes("offset"), 0, 1])?;
            choices.push(format!(
                "&[{}]",
                tag.into_iter().chain(fields).collect::<Vec<_>>().join(", ")
            ));
        }
        Ok(format!("Any(&[{}])", choices.join(", ")))
    }

    /// Adds what is known of a part to `facts`, and gives the rule for it.
    fn part(
        &mut self,
        facts: &mut Facts,
        step: &str,
        ty: Node<'a>,
        [offset, stride, count]: [u64; 3],
    ) -> Result<Option<String>, Refusal> {
        let inside = |it: Refusal| Refusal { field: format!("{step}{}", it.field), ..it };
        let part = self.facts(ty).map_err(inside)?;
        facts.has_cells |= part.has_cells;
        facts.is_opaque |= part.is_opaque;
        facts.unchecked = facts.unchecked.take().or(part.unchecked.map(inside));
        Ok(part.rules.map(|rules| format!("Each({offset}, {stride}, {count}, RULES_{rules})")))
    }
}

/// Whether it is a `Shared`, an atomic or an array of them.
pub fn is_cells(ty: Node<'_>) -> bool {
    match ty.get("baseType").filter(|_| tag(ty) == "array_type") {
        Some(element) => is_cells(resolve(element)),
        None => {
            ["spirant_std::shared::Shared<", "spirant_std::atomic::", "core::sync::atomic::Atomic"]
                .iter()
                .any(|prefix| ty.path().starts_with(prefix))
        }
    }
}

/// Whether code in another crate surely may have an expression of this type.
fn is_visible(ty: Node<'_>) -> bool {
    let mut arguments = ty.list("templateParams").filter_map(|param| param.get("type"));
    match tag(ty) {
        "array_type" => ty.get("baseType").map(resolve).is_some_and(is_visible),
        _ if is_tuple(ty) => members(ty).all(|(_, field)| is_visible(field)),
        _ => {
            ty.kind() == "DIBasicType"
                || is_public(ty) && arguments.all(|it| is_visible(resolve(it)))
        }
    }
}

/// The fields, at any depth, that the host's code can name.
pub fn public_fields(ty: Node<'_>) -> Vec<Field> {
    let mut found = Vec::new();
    let is_checked = is_visible(ty) && ty.bytes("size") <= MAX_SAMPLE_BYTES;
    let mut work =
        std::collections::VecDeque::from_iter(is_checked.then_some((String::new(), 0, ty)));
    while let Some((path, offset, ty)) = work.pop_front().filter(|_| found.len() < MAX_FIELDS) {
        let size = ty.bytes("size");
        if tag(ty) == "array_type" && size > 0 {
            work.extend(ty.get("baseType").map(|it| (format!("{path}[0]"), offset, resolve(it))));
        } else if tag(ty) == "structure_type" && !is_standard(ty) {
            for (member, field) in members(ty) {
                let name = field_name(member);
                let raw = if name.parse::<u32>().is_ok() { "" } else { "r#" };
                let is_named = (is_tuple(ty) || is_public(member)) && is_visible(field);
                let at = offset + member.bytes("offset");
                work.extend(is_named.then(|| (format!("{path} .{raw}{name}"), at, field)));
            }
        }
        let is_primitive = |name: &String| {
            let digits = name.strip_prefix(['i', 'u', 'f']).unwrap_or("?");
            digits.parse::<u8>().is_ok() || ["bool", "char"].contains(&&name[..])
        };
        let primitive = Some(ty.name()).filter(|it| ty.kind() == "DIBasicType" && is_primitive(it));
        found.push(Field { path, offset, size, primitive });
    }
    found
}
