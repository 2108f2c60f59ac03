//! The variants that have a generator of their own, with their rules as constants.

use super::{english, international, italian, russian, turkish};
use crate::{
    board::grid::Grid,
    fast::{
        Generator,
        instance::{General, Source, Task},
        mechanics::Mechanics,
    },
    movement::Movement,
};

macro_rules! specialise {
    ($($name:ident: $declaration:expr,)*) => {
        $(
            #[derive(Clone, Copy)]
            struct $name;

            impl Source for $name {
                const SPECIALISED: bool = true;

                #[inline(always)]
                fn mechanics(&self) -> &Mechanics {
                    const MECHANICS: &Mechanics =
                        &Mechanics::new(&$declaration.grid, $declaration.movement);
                    MECHANICS
                }
            }

            impl Generator for $name {
                type Bits = u64;
            }
        )*

        /// Which generator serves a variant.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Instance {
            $($name,)*
            General,
        }

        impl Instance {
            /// Variants that differ only in start, goal or draws share an instance.
            pub(crate) fn serving(grid: &Grid, movement: &Movement) -> Instance {
                $(
                    if (grid, movement) == (&$declaration.grid, &$declaration.movement) {
                        return Instance::$name;
                    }
                )*
                Instance::General
            }

            pub(crate) fn run<T: Task>(self, mechanics: &Mechanics, task: T) -> T::Output {
                match self {
                    $(Instance::$name => task.run($name),)*
                    Instance::General if mechanics.geometry.fits::<u64>() => {
                        task.run(General::<u64>::new(mechanics))
                    }
                    Instance::General => task.run(General::<u128>::new(mechanics)),
                }
            }
        }
    };
}

specialise! {
    Russian: russian::RUSSIAN,
    International: international::INTERNATIONAL,
    English: english::ENGLISH,
    Italian: italian::ITALIAN,
    Turkish: turkish::TURKISH,
}
