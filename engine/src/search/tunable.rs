//! Parameters that are tuned by playing games. Each is a constant, or with the feature `tune` a UCI
//! option.

/// Declares a function for each `name = value;`. A tuner tries values a third higher and lower, or
/// by the step in `name = value, step;`.
macro_rules! tunables {
    ($($(#[$doc:meta])* $name:ident = $value:literal $(, $step:literal)?;)*) => {
        $(
            $(#[$doc])*
            #[inline]
            fn $name() -> i32 {
                cfg_select! {
                    feature = "tune" => $name::TUNABLE.get(),
                    _ => $value,
                }
            }

            #[cfg(feature = "tune")]
            mod $name {
                use crate::search::Tunable;
                pub static TUNABLE: Tunable = Tunable::new(stringify!($name), $value)$(.with_step($step))?;
            }
        )*

        #[cfg(feature = "tune")]
        pub static TUNABLES: &[&crate::search::Tunable] = &[$(&$name::TUNABLE),*];
    };
}

pub(super) use tunables;
