/// Sorts by a number, keeping equal items in their order. Every sort in the crate goes through
/// here, because each further use of the standard sort adds kilobytes to the page.
pub(crate) fn sorted_by<T>(items: Vec<T>, key: impl Fn(&T) -> i64) -> Vec<T> {
    let mut order: Vec<(i64, usize)> = items.iter().map(key).zip(0..).collect();
    order.sort_unstable();
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    order.iter().filter_map(|&(_, index)| items[index].take()).collect()
}
