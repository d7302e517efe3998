use crate::input::choice;

choice! {
    /// Its key is the page's route.
    pub enum Page {
        Workshop("workshop", "Workshop"),
        Wondrous("wondrous", "Wondrous"),
        Ledger("ledger", "Ledger"),
        Rolls("rolls", "Rolls"),
        Legendary("legendary", "Legendary Smithing"),
        Verditius("verditius", "Verditius Tricks"),
        TimePeriod("time-period", "Time-Period Crafting"),
        HouseRules("house-rules", "Saga House Rules"),
        Presets("presets", "Library"),
        More("more", "More"),
        About("about", "About"),
    }
}
