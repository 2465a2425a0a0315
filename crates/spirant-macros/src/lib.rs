//! The macros of `spirant-std`. Use them through that crate, which documents them.
//!
//! `#[kernel]` leaves the function as it is and adds a descriptor for the compiler, and a
//! description of its types for a host's generated code. What each
//! parameter means is decided by its type, in `spirant-std`, so that aliases work.

mod image;
mod printf;
mod shader;

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::parse::{Parse, Parser};
use syn::spanned::Spanned;
use syn::{Error, Expr, FnArg, GenericParam, Item, Pat, PatType, Path, Result, ReturnType};
use syn::{Signature, Token, Type};

/// Makes a function an entry point.
#[proc_macro_attribute]
pub fn kernel(
    options: proc_macro::TokenStream,
    item: proc_macro::TokenStream,
) -> proc_macro::TokenStream {
    let item = TokenStream::from(item);
    // The function is kept after an error too, so that its callers add no errors of their own.
    let descriptor = expand(options.into(), item.clone()).unwrap_or_else(Error::into_compile_error);
    quote!(#item #descriptor).into()
}

/// Makes a function a shader.
#[proc_macro_attribute]
pub fn spirv(
    options: proc_macro::TokenStream,
    item: proc_macro::TokenStream,
) -> proc_macro::TokenStream {
    shader::expand(options.into(), item.into(), true).into()
}

/// Leaves a shader as a plain function.
#[proc_macro_attribute]
pub fn spirv_on_host(
    options: proc_macro::TokenStream,
    item: proc_macro::TokenStream,
) -> proc_macro::TokenStream {
    shader::expand(options.into(), item.into(), false).into()
}

/// Refuses a shader in a crate that the driver built for kernels alone.
#[proc_macro_attribute]
pub fn spirv_unavailable(
    _: proc_macro::TokenStream,
    _: proc_macro::TokenStream,
) -> proc_macro::TokenStream {
    const ADVICE: &str = "a crate with shaders must depend on the library as \
        `spirv-std = { package = \"spirant-std\", ... }`, with one of its glam features";
    Error::new(Span::call_site(), ADVICE).into_compile_error().into()
}

/// Lets the invocations of a subgroup exchange a struct.
#[proc_macro_derive(ScalarComposite)]
pub fn scalar_composite(item: proc_macro::TokenStream) -> proc_macro::TokenStream {
    shader::composite(item.into()).unwrap_or_else(Error::into_compile_error).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn image(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    image::expand(input.into()).unwrap_or_else(Error::into_compile_error).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn printf(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    printf::expand(input.into()).unwrap_or_else(Error::into_compile_error).into()
}

/// The name and text of each of this crate's files, for the driver to build lone `.rs` files with.
#[doc(hidden)]
#[proc_macro]
pub fn source(_: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let names = ["image.rs", "lib.rs", "printf.rs", "shader.rs"];
    let texts = [
        include_str!("image.rs"),
        include_str!("lib.rs"),
        include_str!("printf.rs"),
        include_str!("shader.rs"),
    ];
    quote!(&[#((#names, #texts)),*]).into()
}

#[derive(Default)]
struct Options {
    workgroup_size: Vec<Expr>,
    library: Option<Path>,
}

fn parse_options(tokens: TokenStream) -> Result<Options> {
    let mut options = Options::default();
    let parser = syn::meta::parser(|meta| {
        if meta.path.is_ident("workgroup_size") {
            if !options.workgroup_size.is_empty() {
                return Err(meta.error("`workgroup_size` is given twice"));
            }
            if meta.input.peek(syn::token::Paren) {
                let sizes;
                syn::parenthesized!(sizes in meta.input);
                options.workgroup_size.extend(sizes.parse_terminated(Expr::parse, Token![,])?);
            }
            if !(1..=3).contains(&options.workgroup_size.len()) {
                return Err(meta.error("expected one to three sizes: `workgroup_size(16, 16)`"));
            }
        } else if meta.path.is_ident("crate") {
            options.library = Some(meta.value()?.parse()?);
        } else {
            return Err(meta.error("expected `workgroup_size(..)` or `crate = path`"));
        }
        Ok(())
    });
    parser.parse2(tokens)?;
    Ok(options)
}

fn refuse<T>(at: impl ToTokens, message: &str) -> Result<T> {
    Err(Error::new_spanned(at, message))
}

fn check_signature(signature: &Signature) -> Result<()> {
    if let Some(token) = &signature.asyncness {
        return refuse(token, "a kernel cannot be `async`");
    }
    let is_generic = |param: &&GenericParam| !matches!(param, GenericParam::Lifetime(_));
    if let Some(param) = signature.generics.params.iter().find(is_generic) {
        return refuse(param, GENERIC);
    }
    match &signature.output {
        ReturnType::Type(_, ty) if !matches!(&**ty, Type::Tuple(unit) if unit.elems.is_empty()) => {
            refuse(ty, "a kernel cannot return a value; write it to a `&mut T` parameter")
        }
        _ => Ok(()),
    }
}

const GENERIC: &str = "a kernel cannot be generic; call the generic function from a kernel";

fn check_parameter(input: &FnArg) -> Result<&PatType> {
    let FnArg::Typed(param) = input else {
        return refuse(input, "a kernel cannot take `self`; make it a free function");
    };
    if let Some(attribute) = param.attrs.iter().find(|attribute| attribute.path().is_ident("cfg")) {
        return refuse(attribute, "a kernel's parameters cannot depend on `cfg`");
    }
    let mut ty = &*param.ty;
    while let Type::Group(syn::TypeGroup { elem, .. }) | Type::Paren(syn::TypeParen { elem, .. }) =
        ty
    {
        ty = elem;
    }
    if let Type::Reference(reference) = ty {
        if reference.lifetime.as_ref().is_some_and(|lifetime| lifetime.ident == "static") {
            return refuse(&reference.lifetime, "a kernel borrows its buffers; remove `'static`");
        }
        ty = &reference.elem;
    }
    check_data(ty.to_token_stream())?;
    Ok(param)
}

/// Refuses what visibly is not data. Array lengths, after a `;`, are expressions and are skipped.
fn check_data(tokens: TokenStream) -> Result<()> {
    const POINTER: &str = "a kernel's data cannot hold pointers; pass each buffer as a parameter";
    for token in tokens {
        match &token {
            TokenTree::Punct(punct) if punct.as_char() == ';' => break,
            TokenTree::Punct(punct) if punct.as_char() == '&' => return refuse(token, POINTER),
            TokenTree::Ident(word) if word == "dyn" || word == "fn" => {
                return refuse(token, POINTER);
            }
            TokenTree::Ident(word) if word == "impl" => return refuse(token, GENERIC),
            TokenTree::Group(group) if group.delimiter() != proc_macro2::Delimiter::Brace => {
                check_data(group.stream())?;
            }
            _ => {}
        }
    }
    Ok(())
}

/// Turns each named lifetime into `'_`: the function's own are not in scope in the descriptor.
fn erase_lifetimes(tokens: TokenStream) -> TokenStream {
    let mut after_quote = false;
    let erase = |token: TokenTree| {
        let is_quote = matches!(&token, TokenTree::Punct(punct) if punct.as_char() == '\'');
        match (token, std::mem::replace(&mut after_quote, is_quote)) {
            (TokenTree::Ident(name), true) => Ident::new("_", name.span()).into(),
            (TokenTree::Group(old), _) => {
                let mut group = Group::new(old.delimiter(), erase_lifetimes(old.stream()));
                group.set_span(old.span());
                group.into()
            }
            (token, _) => token,
        }
    };
    tokens.into_iter().map(erase).collect()
}

/// The type as a person would write it.
fn spell(ty: &Type) -> String {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut text = String::new();
    for piece in ty.to_token_stream().to_string().split_whitespace() {
        let two_words = text.ends_with(is_word) && piece.starts_with(is_word);
        let after_prefix = text.ends_with("mut") || text.ends_with(is_word);
        if two_words || text.ends_with([',', ';']) || after_prefix && piece.starts_with(['[', '('])
        {
            text.push(' ');
        }
        text.push_str(piece);
    }
    text
}

fn expand(options: TokenStream, item: TokenStream) -> Result<TokenStream> {
    let options = parse_options(options)?;
    let Item::Fn(function) = syn::parse2(item)? else {
        return Err(Error::new(Span::call_site(), "`#[kernel]` goes on a function"));
    };
    check_signature(&function.sig)?;

    let scope = Ident::new("scope", Span::mixed_site());
    let (mut raw, mut arguments, mut params) = (Vec::new(), Vec::new(), Vec::new());
    let mut types = Vec::new();
    for (index, input) in function.sig.inputs.iter().enumerate() {
        let param = check_parameter(input)?;
        let pattern = match &*param.pat {
            Pat::TupleStruct(wrapper) if wrapper.elems.len() == 1 => &wrapper.elems[0],
            pattern => pattern,
        };
        let name = match pattern {
            Pat::Ident(pattern) => pattern.ident.unraw().to_string(),
            _ => format!("arg{index}"),
        };
        let (spelling, ty) = (spell(&param.ty), erase_lifetimes(param.ty.to_token_stream()));
        let data = format_ident!("__data{index}", span = Span::mixed_site());
        let count = format_ident!("__count{index}", span = Span::mixed_site());
        // Errors about the type point at it, while lints still see generated code.
        let span = Span::call_site().located_at(param.ty.span());
        let probe = quote_spanned!(span=> __spirant::Probe::<#ty>);
        raw.push(quote!(#data: *mut ::core::primitive::u8, #count: ::core::primitive::usize));
        arguments.push(quote_spanned!(span=> #probe::argument(&#scope, #data, #count)));
        params.push(quote_spanned! {span=>
            __spirant::Param::new(#name, #spelling, #probe::SHAPE, #probe::READ_ONLY)
        });
        types.push(ty);
    }

    let function = &function.sig.ident;
    let name = function.unraw().to_string();
    let indices = 0..types.len();
    let sizes = &options.workgroup_size;
    let library = options.library.map_or_else(|| quote!(::spirant_std), Path::into_token_stream);
    Ok(quote! {
        const _: () = {
            use #library::__private as __spirant;
            use __spirant::Fallback as _;

            const __SPIRANT_PARAMS: &[__spirant::Param] = &[#(#params),*];

            unsafe extern "C" fn __spirant_run(#(#raw),*) {
                let #scope = __spirant::Scope::new();
                unsafe { #function(#(#arguments),*) }
            }

            #[doc(hidden)]
            pub struct __SpirantKernel;
            const __SPIRANT_KEY: ::core::primitive::u128 =
                __spirant::key(::core::concat!(::core::module_path!(), "::", #name));

            impl __spirant::Described<__SpirantKernel> for __spirant::Key<__SPIRANT_KEY> {
                const PARAMS: &'static [__spirant::Param] = __SPIRANT_PARAMS;

                fn probe<__SpirantMarker>() {
                    let _ = __spirant::signature::<__SpirantMarker, fn(#(#types),*)>();
                }
            }

            #(impl __spirant::Takes<__SpirantKernel, #indices, fn(#types)>
                for __spirant::Key<__SPIRANT_KEY> {})*

            __spirant::export!(#name, __spirant::Kernel::new(
                __spirant_run as *const (),
                &[#((#sizes) as ::core::primitive::u64),*],
                __SPIRANT_PARAMS,
            ));
        };
    })
}
