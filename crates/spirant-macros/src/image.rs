//! `Image!`, which spells the type of an image.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::quote;
use syn::{Error, Result};

use crate::refuse;

const DIMENSIONS: [&str; 7] = ["1D", "2D", "3D", "cube", "rect", "buffer", "subpass"];

/// In SPIR-V's order, from 1.
const FORMATS: &str = "rgba32f rgba16f r32f rgba8 rgba8_snorm rg32f rg16f r11f_g11f_b10f r16f rgba16 \
    rgb10_a2 rg16 rg8 r16 r8 rgba16_snorm rg16_snorm rg8_snorm r16_snorm r8_snorm \
    rgba32i rgba16i rgba8i r32i rg32i rg16i rg8i r16i r8i \
    rgba32ui rgba16ui rgba8ui r32ui rgb10_a2ui rg32ui rg16ui rg8ui r16ui r8ui";

/// The type of a format's lanes, and how many it has.
fn texel_of(format: &str) -> (&'static str, u32) {
    let lanes = ['r', 'g', 'b', 'a'].iter().filter(|&&it| format.replace("snorm", "").contains(it));
    let ty = match () {
        () if format.ends_with("ui") => "u32",
        () if format.ends_with('i') => "i32",
        () => "f32",
    };
    (ty, lanes.count() as u32)
}

fn flag(value: Option<&TokenTree>) -> Result<bool> {
    match value.map(ToString::to_string).as_deref() {
        None | Some("true") => Ok(true),
        Some("false") => Ok(false),
        Some(_) => refuse(value, "expected `true` or `false`"),
    }
}

/// The input is the library's path, a comma, and the user's arguments.
pub fn expand(input: TokenStream) -> Result<TokenStream> {
    let tokens: Vec<TokenTree> = input.into_iter().collect();
    let is_comma = |token: &TokenTree| matches!(token, TokenTree::Punct(it) if it.as_char() == ',');
    let mut arguments = tokens.split(is_comma).filter(|argument| !argument.is_empty());
    let library = arguments.next().unwrap_or_default();
    let first: TokenStream = arguments.next().unwrap_or_default().iter().cloned().collect();
    let Some(dim) = (0u32..).zip(DIMENSIONS).find(|(_, name)| first.to_string() == *name) else {
        return refuse(first, &format!("expected one of {}", DIMENSIONS.join(", ")));
    };

    let (mut depth, mut arrayed, mut multisampled, mut sampled) = (2u32, 0u32, 0u32, 0u32);
    let (mut texel, mut format, mut components) = (None, 0u32, None);
    let mut seen = Vec::new();
    for argument in arguments {
        let (name, value) = match argument {
            [name] => (name, None),
            [name, TokenTree::Punct(sign), value] if sign.as_char() == '=' => (name, Some(value)),
            _ => return refuse(&argument[0], "expected `name` or `name = value`"),
        };
        let (key, text) = (name.to_string(), value.map(ToString::to_string).unwrap_or_default());
        if seen.contains(&key) {
            return refuse(name, &format!("`{key}` is given twice"));
        }
        match &*key {
            "depth" => depth = flag(value)?.into(),
            "arrayed" => arrayed = flag(value)?.into(),
            "multisampled" => multisampled = flag(value)?.into(),
            "sampled" => sampled = if flag(value)? { 1 } else { 2 },
            "type" | "format" if texel.is_some() => {
                return refuse(name, "an image has a `type` or a `format`, not both");
            }
            "type" if ["f32", "u32", "i32"].contains(&&*text) => texel = Some(text),
            "type" => return refuse(value.unwrap_or(name), "expected `f32`, `u32` or `i32`"),
            "format" => {
                let Some(known) = (1..).zip(FORMATS.split_whitespace()).find(|it| it.1 == text)
                else {
                    return refuse(value.unwrap_or(name), &format!("expected one of {FORMATS}"));
                };
                let (ty, lanes) = texel_of(&text);
                (texel, format, components) =
                    (Some(ty.into()), known.0, components.or(Some(lanes)));
            }
            "components" => match text.parse() {
                Ok(lanes @ 1..=4) => components = Some(lanes),
                _ => return refuse(value.unwrap_or(name), "expected 1, 2, 3 or 4"),
            },
            _ => {
                let known = "type, format, sampled, arrayed, multisampled, depth, components";
                return refuse(name, &format!("expected one of {known}"));
            }
        }
        seen.push(key);
    }
    let missing = || Error::new(Span::call_site(), "an image needs a `type` or a `format`");
    let texel = Ident::new(&texel.ok_or_else(missing)?, Span::call_site());
    let (dim, components) = (dim.0, components.unwrap_or(4u32));
    Ok(quote! {
        #(#library)*::image::Image<
            ::core::primitive::#texel,
            #dim, #depth, #arrayed, #multisampled, #sampled, #format, #components,
        >
    })
}
