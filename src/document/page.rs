use crate::input::choice;

choice! {
    /// Its key is the page's route.
    pub enum Page {
        Workshop("workshop", "Workshop"),
        Wondrous("wondrous", "Wondrous"),
        Ledger("ledger", "Ledger"),
        Rolls("rolls", "Rolls"),
        Presets("presets", "Library"),
        More("more", "More"),
        About("about", "About"),
    }
}
