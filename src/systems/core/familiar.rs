use crate::input::{Int, Name, record};

pub type Cord = Int<0, 5>;

record! {
    pub struct Cords {
        pub golden: Cord,
        pub silver: Cord,
        pub bronze: Cord,
    }
}

record! {
    /// A magus's familiar, as far as it affects the magus's other work.
    pub struct Familiar {
        pub name: Name,
        pub is_bound: bool,
        /// Binding gives a beast an Intelligence of −3.
        pub intelligence: Int<-10, 10, -3>,
        pub magic_theory: Int<0, 99>,
        /// The cords that have been forged.
        pub cords: Cords,
    }
}

impl Cords {
    pub(crate) fn scores(&self) -> [i32; 3] {
        [self.golden, self.silver, self.bronze].map(Int::get)
    }
}
