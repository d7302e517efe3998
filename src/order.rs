use std::collections::BinaryHeap;

/// From least to greatest. A heap adds a fraction of what `slice::sort` does to the download.
pub(crate) fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    BinaryHeap::from_iter(items).into_sorted_vec()
}
