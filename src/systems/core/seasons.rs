use crate::input::choice;

choice! {
    pub enum SeasonName {
        Spring("spring", "Spring"),
        Summer("summer", "Summer"),
        Autumn("autumn", "Autumn"),
        Winter("winter", "Winter"),
    }
}
