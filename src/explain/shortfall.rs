/// The fewest further points that `suffice`, which more points must never undo. Asking the rules
/// this way, and not inverting them, keeps every "N more" true under every ruling.
pub(crate) fn fewest_points(suffice: &dyn Fn(i32) -> bool) -> Option<i32> {
    const FAR_PAST_EVERY_LIMIT: u32 = 16;
    let mut enough =
        (0..FAR_PAST_EVERY_LIMIT).map(|power| 1 << power).find(|&more| suffice(more))?;
    let mut too_few = enough / 2;
    while too_few + 1 < enough {
        let middle = (too_few + enough) / 2;
        *(if suffice(middle) { &mut enough } else { &mut too_few }) = middle;
    }
    Some(enough)
}
