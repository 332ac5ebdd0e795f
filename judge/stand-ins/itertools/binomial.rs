fn binomial(n: usize, k: usize) -> Option<usize> {
    let Some(others) = n.checked_sub(k) else { return Some(0) };
    (0..k.min(others)).try_fold(1, |ways: usize, taken| {
        let ways = ways as u128 * (n - taken) as u128 / (taken as u128 + 1);
        std::convert::TryInto::try_into(ways).ok()
    })
}
