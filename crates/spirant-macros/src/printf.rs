//! `debug_printf!`, which holds each argument to the type that its conversion names.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{quote, quote_spanned};
use syn::parse::{ParseStream, Parser};
use syn::spanned::Spanned;
use syn::{Expr, LitStr, Result, Token};

use crate::refuse;

/// The type and the lanes of each conversion; none if one is unknown.
fn conversions(mut format: &str) -> Option<Vec<(&'static str, usize)>> {
    let mut found = Vec::new();
    while let Some((_, rest)) = format.split_once('%') {
        if let Some(rest) = rest.strip_prefix('%') {
            format = rest;
            continue;
        }
        let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || "-+#.".contains(c));
        let lanes = ["v2", "v3", "v4"].iter().position(|it| rest.starts_with(it));
        let rest = if lanes.is_some() { &rest[2..] } else { rest };
        let (ty, length) = match rest.as_bytes() {
            [b'l', b'u' | b'x', ..] | [b'u', b'l', ..] if lanes.is_none() => ("u64", 2),
            [b'd' | b'i', ..] => ("i32", 1),
            [b'u' | b'o' | b'x' | b'X', ..] => ("u32", 1),
            [letter, ..] if b"aefg".contains(&letter.to_ascii_lowercase()) => ("f32", 1),
            _ => return None,
        };
        found.push((ty, lanes.map_or(1, |index| index + 2)));
        format = &rest[length..];
    }
    Some(found)
}

/// The input is the library's path, the text to end with, and the user's arguments.
pub fn expand(input: TokenStream) -> Result<TokenStream> {
    let parser = |input: ParseStream<'_>| {
        let (library, _): (TokenTree, Token![,]) = (input.parse()?, input.parse()?);
        let (ending, _): (LitStr, Token![,]) = (input.parse()?, input.parse()?);
        let format =
            if input.is_empty() { LitStr::new("", input.span()) } else { input.parse()? };
        input.parse::<Option<Token![,]>>()?;
        let arguments = input.parse_terminated(<Expr as syn::parse::Parse>::parse, Token![,])?;
        Ok((library, ending, format, arguments))
    };
    let (library, ending, format, arguments) = parser.parse2(input)?;
    let Some(conversions) = conversions(&format.value()) else {
        return refuse(format, "a conversion is not one of %d, %u, %x, %lu, %f and their kin");
    };
    if conversions.len() != arguments.len() {
        let (wanted, given) = (conversions.len(), arguments.len());
        return refuse(format, &format!("the format takes {wanted} arguments, and has {given}"));
    }
    let module = quote!(#library::__private::instruction);
    let operands = arguments.iter().zip(conversions).map(|(argument, (ty, lanes))| {
        let ty = Ident::new(ty, Span::call_site());
        match lanes {
            1 => quote_spanned!(argument.span()=> ::core::convert::identity::<#ty>(#argument)),
            _ => {
                quote_spanned!(argument.span()=> #module::printed_vector::<#ty, #lanes>(#argument))
            }
        }
    });
    let text = format.value() + &ending.value();
    Ok(quote! {{
        let () = #library::__instruction!(
            #module::EXT_INST, #module::printf_set(), 1u32, #module::text(#text) #(, #operands)*
        );
    }})
}
