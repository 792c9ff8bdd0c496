//! Macros for types that are typed, shown and saved as text.

/// Implements serde for a type as a string, which its `Display` writes and its `FromStr` reads and checks.
macro_rules! stored_as_text {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = <String as serde::Deserialize>::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use stored_as_text;

/// Defines an enum in which each variant has a word, as in `enum Size { Small = "small", Large = "large" }`.
///
/// A variant is shown and saved as its word, and is parsed from that word in any letter case.
/// The first variant is the default, and `ALL` lists the variants in order.
macro_rules! words {
    (
        $(#[$doc:meta])*
        $vis:vis enum $name:ident {
            $($(#[$variant_doc:meta])* $variant:ident = $word:literal),+ $(,)?
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $name {
            $($(#[$variant_doc])* $variant),+
        }

        impl $name {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),+];

            pub(crate) fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),+
                }
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(self.word())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::text::Refusal;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                for &variant in Self::ALL {
                    if variant.word().eq_ignore_ascii_case(text.trim()) {
                        return Ok(variant);
                    }
                }
                let choices = $crate::text::one_of(Self::ALL);
                Err($crate::text::Refusal::new(format!("use {choices}")))
            }
        }

        $crate::text::stored_as_text!($name);
    };
}
pub(crate) use words;
