//! Makes the encoder, the decoder, the printer and the rows of the manual from the table.

macro_rules! instructions {
    ($(#[doc = $doc:literal] $number:literal $name:ident { $($field:ident: $ty:ty),* })*) => {
        /// An instruction of the set, less its result and the type of that.
        #[derive(Clone, Debug, PartialEq)]
        #[allow(missing_docs, reason = "each instruction describes its operands")]
        pub enum Own {
            $(#[doc = $doc] $name { $($field: $ty),* },)*
        }

        impl Own {
            /// Appends its number and its operands.
            pub(crate) fn encode(&self, out: &mut Vec<u32>) {
                match self {
                    $(Self::$name { $($field),* } => {
                        out.push($number);
                        $(Field::put($field, out);)*
                    })*
                }
            }

            /// The instruction with this number and these operands, if they fit.
            pub fn decode(number: u32, mut operands: &[u32]) -> Option<Self> {
                let own = match number {
                    $($number => Self::$name { $($field: Field::take(&mut operands)?),* },)*
                    _ => return None,
                };
                operands.is_empty().then_some(own)
            }

            /// Its name, then its operands.
            pub fn show(&self) -> Vec<Shown> {
                let mut out = Vec::new();
                match self {
                    $(Self::$name { $($field),* } => {
                        out.push(Shown::Text(stringify!($name).into()));
                        $(Field::show($field, &mut out);)*
                    })*
                }
                out
            }
        }

        pub(super) const ROWS: &[Row] = &[$(Row {
            number: $number,
            name: stringify!($name),
            operands: &[$((stringify!($field), <$ty as Field>::kind)),*],
            meaning: $doc,
        }),*];
    };
}

macro_rules! enumerations {
    (
        values { $($values:ident { $($number:literal $variant:ident),* })* }
        bits { $($bits:ident { $($bit:literal $flag:ident),* })* }
    ) => {
        $(impl Field for $values {
            fn kind() -> String {
                stringify!($values).into()
            }

            fn put(&self, out: &mut Vec<u32>) {
                out.push(match self {
                    $(Self::$variant => $number,)*
                });
            }

            fn take(words: &mut &[u32]) -> Option<Self> {
                match u32::take(words)? {
                    $($number => Some(Self::$variant),)*
                    _ => None,
                }
            }

            fn show(&self, out: &mut Vec<Shown>) {
                let name = match self {
                    $(Self::$variant => stringify!($variant),)*
                };
                out.push(Shown::Text(name.into()));
            }
        })*

        $(impl Field for $bits {
            fn kind() -> String {
                stringify!($bits).into()
            }

            fn put(&self, out: &mut Vec<u32>) {
                let known = Self::empty() $(| Self::$flag)*;
                assert!(known.contains(*self), "objects have no bit for {self:?}");
                let bits = [$(u32::from(self.contains(Self::$flag)) << $bit),*];
                out.push(bits.into_iter().sum());
            }

            fn take(words: &mut &[u32]) -> Option<Self> {
                let (mut rest, mut flags) = (u32::take(words)?, Self::empty());
                for (bit, flag) in [$(($bit, Self::$flag)),*] {
                    flags.set(flag, (rest >> bit) & 1 == 1);
                    rest &= !(1u32 << bit);
                }
                (rest == 0).then_some(flags)
            }

            fn show(&self, out: &mut Vec<Shown>) {
                let names = [$((Self::$flag, stringify!($flag))),*];
                let set = names.into_iter().filter(|&(flag, _)| self.contains(flag));
                let text = set.map(|(_, name)| name).collect::<Vec<_>>().join("|");
                out.push(Shown::Text(if text.is_empty() { "None".into() } else { text }));
            }
        })*

        pub(super) const ENUMERATIONS: &[Enumeration] = &[
            $(Enumeration {
                name: stringify!($values),
                are_bits: false,
                members: &[$(($number, stringify!($variant))),*],
            },)*
            $(Enumeration {
                name: stringify!($bits),
                are_bits: true,
                members: &[$(($bit, stringify!($flag))),*],
            },)*
        ];
    };
}
