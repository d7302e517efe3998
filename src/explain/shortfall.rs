/// The fewest further points for which `suffice` is true. It must stay true for any more points.
/// Searching the rules, rather than inverting them, keeps every "N more" true under every ruling.
pub(crate) fn fewest_points(suffice: &dyn Fn(i32) -> bool) -> Option<i32> {
    const FAR_PAST_EVERY_LIMIT: u32 = 16;
    let mut enough =
        (0..FAR_PAST_EVERY_LIMIT).map(|power| 1 << power).find(|&more| suffice(more))?;
    let mut too_few = enough / 2;
    while too_few + 1 < enough {
        let middle = (too_few + enough) / 2;
        if suffice(middle) {
            enough = middle;
        } else {
            too_few = middle;
        }
    }
    Some(enough)
}
