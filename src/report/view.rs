use crate::input::choice;

choice! {
    /// One short part of a page. A phone shows one at a time, and a wide window all of them.
    pub enum View {
        Why("why", "Why"),
        SetUp("set-up", "Set up"),
        Choose("choose", "Choose"),
        Effect("effect", "Effect"),
        Maker("maker", "Maker"),
        Improve("improve", "Improve"),
        Exert("exert", "Exert"),
        Order("order", "Order"),
        Item("item", "Item"),
        Roll("roll", "Roll"),
        Seasons("seasons", "Seasons"),
        Today("today", "Today"),
        Years("years", "Years"),
        Time("time", "Time"),
        Queue("queue", "Queue"),
        Tricks("tricks", "Tricks"),
        Vis("vis", "Vis"),
        Power("power", "Power"),
        Magus("magus", "Magus"),
        Plan("plan", "Plan"),
        Risk("risk", "Risk"),
        Goods("goods", "Goods"),
        Spell("spell", "Spell"),
        People("people", "People"),
        Sheet("sheet", "Sheet"),
        Roster("roster", "Roster"),
        Hire("hire", "Hire"),
        Magi("magi", "Magi"),
        Book("book", "Book"),
        Makers("makers", "Makers"),
        Cost("cost", "Cost"),
        Compare("compare", "Compare"),
    }
}
