//! Kernels for the tests through wgpu. Those in [`CASES`] also run natively.

#![no_std]

mod numbers;
mod together;

use cases::{basics, calls, heap, panics, pointers};

/// A function that is also a kernel of that name, which replaces a seed with its result.
pub type Case = (&'static str, fn(u32) -> u32);

macro_rules! cases {
    ($($group:ident: $($name:ident)*;)*) => {
        pub const CASES: &[Case] = &[$($((stringify!($name), $group::$name),)*)*];
        $($(
            #[spirant_std::kernel]
            pub fn $name(x: &mut u32) {
                *x = $group::$name(*x);
            }
        )*)*
    };
}

cases! {
    basics: collatz labelled_breaks state_machine narrow_integers integers_64 integers_128
        odd_widths exact_floats float_edges enums_with_payloads question_mark iterator_chains
        slice_surgery constant_tables byte_views nested_arrays generic_traits;
    pointers: chosen_reference ping_pong string_table stack_linked_list unions_and_packing
        raw_arithmetic aligned_split sort_and_search text_parsing utf8_validation drop_order;
    calls: function_table trait_objects dyn_closures tree_recursion mutual_recursion
        recursion_over_frames formatting;
    heap: growing_vec boxed_tree ordered_map queues shared_closures strings churn;
    panics: out_of_bounds divide_by_zero unwrap_none formatted_message unequal_structs bad_range
        callers_location deep_in_a_loop;
    numbers: signed_words high_products odd_floats soft_doubles parsed_double;
}
