use super::{Control, Input, Refusal};

/// One of a fixed list of options. Keys are stored in links and files, so they never change.
pub trait Choice: Copy + PartialEq + Sealed + 'static {
    /// Every option, in the order that the page offers them. The order may change.
    const ALL: &'static [Self];
    /// The key and label of each of `ALL`.
    #[doc(hidden)]
    const OPTIONS: &'static [(&'static str, &'static str)];

    #[doc(hidden)]
    fn index(self) -> usize;

    fn key(self) -> &'static str {
        Self::OPTIONS[self.index()].0
    }

    fn label(self) -> &'static str {
        Self::OPTIONS[self.index()].1
    }

    fn from_key(key: &str) -> Result<Self, Refusal> {
        position(Self::OPTIONS, key).map(|index| Self::ALL[index])
    }
}

/// This trait is not exported, so only this crate can implement `Choice`.
pub trait Sealed {}

fn position(options: &[(&str, &str)], key: &str) -> Result<usize, Refusal> {
    let matches = |option: &(&str, &str)| option.0.eq_ignore_ascii_case(key.trim());
    options.iter().position(matches).ok_or_else(|| {
        let keys: Vec<_> = options.iter().map(|option| option.0).collect();
        Refusal(format!("Use one of: {}.", keys.join(", ")))
    })
}

impl<T: Choice> Input for T {
    fn control(&self) -> Control {
        Control::Select { options: T::OPTIONS, optional: false }
    }

    fn text(&self) -> String {
        self.key().into()
    }

    fn is_default(&self) -> bool {
        self.index() == 0
    }

    fn set(&mut self, typed: &str) -> Result<(), Refusal> {
        *self = T::from_key(typed)?;
        Ok(())
    }
}

pub(crate) const NONE: (&str, &str) = ("none", "None");

impl<T: Choice> Input for Option<T> {
    fn control(&self) -> Control {
        Control::Select { options: T::OPTIONS, optional: true }
    }

    fn text(&self) -> String {
        self.map_or(NONE.0, T::key).into()
    }

    fn is_default(&self) -> bool {
        self.is_none()
    }

    fn set(&mut self, typed: &str) -> Result<(), Refusal> {
        *self = if typed == NONE.0 { None } else { Some(T::from_key(typed)?) };
        Ok(())
    }
}

/// Declares a [`Choice`] as rows of `Variant("key", "Label")`; the first is the default.
/// With `fn name() -> Type;` after the rows, each row also has a column of data.
macro_rules! choice {
    (
        $(#[$meta:meta])*
        pub enum $name:ident { $($variant:ident($key:literal, $label:literal) => $data:expr,)+ }
        $(#[$column_meta:meta])*
        fn $column:ident() -> $type:ty;
    ) => {
        $crate::input::choice! { $(#[$meta])* pub enum $name { $($variant($key, $label),)+ } }

        impl $name {
            $(#[$column_meta])*
            pub(crate) fn $column(self) -> $type {
                const COLUMN: &[$type] = &[$($data),+];
                COLUMN[self as usize]
            }
        }
    };
    (
        $(#[$meta:meta])*
        pub enum $name:ident { $($variant:ident($key:literal, $label:literal),)+ }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum $name { $($variant),+ }

        impl $crate::input::Sealed for $name {}

        impl $crate::input::Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const OPTIONS: &'static [(&'static str, &'static str)] = &[$(($key, $label)),+];

            fn index(self) -> usize {
                self as usize
            }
        }

        impl Default for $name {
            fn default() -> Self {
                <Self as $crate::input::Choice>::ALL[0]
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str($crate::input::Choice::label(*self))
            }
        }
    };
}

pub(crate) use choice;
