//! The `#[spirv]` attribute. It checks only the syntax: the compiler knows what the words mean.

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Error, Expr, FnArg, GenericParam, Ident, Item, ItemFn, Meta, Pat, PatType, Result};
use syn::{ReturnType, Token, Type};

use crate::{erase_lifetimes, refuse};

/// `name`, `name = value` or `name(...)`.
struct Word {
    name: Ident,
    value: Option<Expr>,
    list: Option<TokenStream>,
}

impl Parse for Word {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let mut word = Self { name: Ident::parse_any(input)?, value: None, list: None };
        if input.parse::<Option<Token![=]>>()?.is_some() {
            word.value = Some(input.parse()?);
        } else if input.peek(syn::token::Paren) {
            let inside;
            syn::parenthesized!(inside in input);
            word.list = Some(inside.parse()?);
        }
        Ok(word)
    }
}

fn list<T: Parse>(tokens: TokenStream) -> Result<Vec<T>> {
    Ok(Punctuated::<T, Token![,]>::parse_terminated.parse2(tokens)?.into_iter().collect())
}

impl Word {
    /// An expression for it as an `Attribute`.
    fn describe(&self) -> Result<TokenStream> {
        let values = match self.list.clone() {
            Some(tokens) if self.name == "spec_constant" => self.constant(tokens)?,
            Some(tokens) => list(tokens)?,
            None => self.value.iter().cloned().collect(),
        };
        let name = self.name.to_string();
        let values = values.iter().map(|value| quote_spanned!(value.span()=> (#value)));
        Ok(quote!(__spirant::Attribute::new(#name, &[#(#values as ::core::primitive::u64),*])))
    }

    /// The id of a specialisation constant, and then its default if it has one.
    fn constant(&self, tokens: TokenStream) -> Result<Vec<Expr>> {
        const FORM: &str =
            "expected `spec_constant(id = N)` or `spec_constant(id = N, default = N)`";
        let [mut id, mut default] = [None, None];
        for Word { name, value, .. } in list(tokens)? {
            let slot = if name == "id" { &mut id } else { &mut default };
            if value.is_none() || slot.is_some() || name != "id" && name != "default" {
                return refuse(name, FORM);
            }
            *slot = value;
        }
        let id = id.ok_or_else(|| Error::new_spanned(&self.name, FORM))?;
        Ok([id].into_iter().chain(default).collect())
    }
}

/// What one `#[spirv]` on a parameter holds, and the condition of a `cfg_attr` around it.
struct Marks {
    condition: Option<TokenStream>,
    words: TokenStream,
}

fn marks_in(attribute: &syn::Attribute) -> Option<Marks> {
    let Meta::List(outer) = &attribute.meta else { return None };
    if outer.path.segments.last()?.ident == "spirv" {
        return Some(Marks { condition: None, words: outer.tokens.clone() });
    }
    let tokens: Vec<TokenTree> = outer.tokens.clone().into_iter().collect();
    match &tokens[..] {
        [condition @ .., TokenTree::Punct(_), TokenTree::Ident(name), TokenTree::Group(words)]
            if outer.path.is_ident("cfg_attr") && name == "spirv" =>
        {
            let condition = Some(condition.iter().cloned().collect());
            Some(Marks { condition, words: words.stream() })
        }
        _ => None,
    }
}

/// The function as plain Rust, and on a device its descriptor.
pub fn expand(options: TokenStream, item: TokenStream, on_device: bool) -> TokenStream {
    let Ok(Item::Fn(mut function)) = syn::parse2(item.clone()) else {
        let error = Error::new(Span::call_site(), "`#[spirv]` goes on a function");
        return [item, error.into_compile_error()].into_iter().collect();
    };
    let descriptor = match descriptor(options, &function) {
        Ok(descriptor) => on_device.then_some(descriptor),
        Err(error) => Some(error.into_compile_error()),
    };
    for input in &mut function.sig.inputs {
        if let FnArg::Typed(param) = input {
            param.attrs.retain(|attribute| marks_in(attribute).is_none());
        }
    }
    quote!(#[allow(dead_code, clippy::too_many_arguments)] #function #descriptor)
}

fn check_signature(function: &ItemFn) -> Result<()> {
    let signature = &function.sig;
    if let Some(token) = &signature.asyncness {
        return refuse(token, "a shader cannot be `async`");
    }
    let is_generic = |param: &&GenericParam| !matches!(param, GenericParam::Lifetime(_));
    if let Some(param) = signature.generics.params.iter().find(is_generic) {
        return refuse(
            param,
            "a shader cannot be generic; call the generic function from a shader",
        );
    }
    match &signature.output {
        ReturnType::Type(_, ty) => match &**ty {
            Type::Tuple(unit) if unit.elems.is_empty() => Ok(()),
            Type::Never(_) => Ok(()),
            _ => refuse(ty, "a shader cannot return a value; write it to a `&mut T` parameter"),
        },
        ReturnType::Default => Ok(()),
    }
}

/// What a parameter adds to `run`'s parameters, to its call, and to the descriptor.
fn parameter(index: usize, param: &PatType) -> Result<[TokenStream; 3]> {
    let mut attributes = Vec::new();
    for Marks { condition, words } in param.attrs.iter().filter_map(marks_in) {
        let condition = condition.map(|condition| quote!(#[cfg(#condition)]));
        for word in list::<Word>(words)? {
            let word = word.describe()?;
            attributes.push(quote!(#condition #word));
        }
    }
    let (name, at) = match &*param.pat {
        Pat::Ident(pattern) => (pattern.ident.unraw().to_string(), pattern.ident.span()),
        pattern => (format!("arg{index}"), pattern.span()),
    };
    let [line, column] = [at.unwrap().line(), at.unwrap().column()].map(|it| it as u64);
    let conditions = param.attrs.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    let conditions = quote!(#(#conditions)*);
    let ty = erase_lifetimes(param.ty.to_token_stream());
    let variable = format_ident!("__variable{index}", span = Span::mixed_site());
    // Errors about the type point at it, while lints still see generated code.
    let span = Span::call_site().located_at(param.ty.span());
    let probe = quote_spanned!(span=> __spirant::Probe::<#ty>);
    Ok([
        quote!(#conditions #variable: *mut #ty),
        quote_spanned!(span=> #conditions #probe::argument(#variable.cast())),
        quote_spanned! {span=>
            #conditions __spirant::Param::new(
                #name, [#line, #column], &[#(#attributes),*], #probe::FORM, #probe::DESCRIPTORS,
            )
        },
    ])
}

fn descriptor(options: TokenStream, function: &ItemFn) -> Result<TokenStream> {
    let Ok([Word { name: stage, value: None, list: words }]) = <[_; 1]>::try_from(list(options)?)
    else {
        let message = "expected one stage, as in `#[spirv(fragment)]`";
        return Err(Error::new(Span::call_site(), message));
    };
    check_signature(function)?;
    let (mut modes, mut renamed) = (Vec::new(), None);
    for word in list::<Word>(words.unwrap_or_default())? {
        match &word.value {
            _ if word.name != "entry_point_name" => modes.push(word.describe()?),
            Some(name) if renamed.is_none() => renamed = Some(quote!("=", #name)),
            _ => return refuse(word.name, "expected one `entry_point_name = \"name\"`"),
        }
    }
    let (mut variables, mut arguments, mut params) = (Vec::new(), Vec::new(), Vec::new());
    for (index, input) in function.sig.inputs.iter().enumerate() {
        let FnArg::Typed(param) = input else {
            return refuse(input, "a shader cannot take `self`; make it a free function");
        };
        let [variable, argument, param] = parameter(index, param)?;
        variables.push(variable);
        arguments.push(argument);
        params.push(param);
    }

    let (function, stage) = (&function.sig.ident, stage.to_string());
    let name = function.unraw().to_string();
    let path = quote!(::core::module_path!(), "::", #name);
    Ok(quote! {
        const _: () = {
            use ::spirv_std::__private::shader as __spirant;
            use __spirant::Fallback as _;

            #[unsafe(export_name = ::core::concat!("spirant.run.", #path))]
            unsafe extern "C" fn __spirant_run(#(#variables),*) {
                __SPIRANT_SHADER.mark();
                unsafe { #function(#(#arguments),*) }
            }

            #[unsafe(export_name = ::core::concat!("spirant.shader.1.", #path, #renamed))]
            static __SPIRANT_SHADER: __spirant::Shader = __spirant::Shader::new(
                __spirant_run as *const (),
                #stage,
                &[#(#modes),*],
                &[#(#params),*],
            );
        };
    })
}

/// `#[derive(ScalarComposite)]`.
pub fn composite(item: TokenStream) -> Result<TokenStream> {
    let Item::Struct(mut item) = syn::parse2(item)? else {
        return Err(Error::new(Span::call_site(), "only a struct can derive `ScalarComposite`"));
    };
    let composite = quote!(::spirv_std::ScalarComposite);
    for param in item.generics.type_params_mut() {
        param.bounds.push(syn::parse2(composite.clone())?);
    }
    let (name, fields) = (&item.ident, item.fields.members().collect::<Vec<_>>());
    let (params, arguments, clause) = item.generics.split_for_impl();
    Ok(quote! {
        impl #params #composite for #name #arguments #clause {
            #[inline]
            fn transform<__F: ::spirv_std::ScalarOrVectorTransform>(self, f: &mut __F) -> Self {
                Self { #(#fields: #composite::transform(self.#fields, f)),* }
            }
        }
    })
}
