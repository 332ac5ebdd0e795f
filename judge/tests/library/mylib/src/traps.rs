/// Its `Drop` is in another file.
pub struct Loud(pub u8);

/// Its `Drop` is inside a function that nobody calls.
pub struct Hidden;

#[allow(dead_code, non_local_definitions)]
fn holds_an_impl() {
    impl Drop for Hidden {
        fn drop(&mut self) {
            println!("dropped the hidden one");
        }
    }
}

/// It has no items, and says otherwise.
pub struct Boaster;

impl Iterator for Boaster {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        None
    }

    fn count(self) -> usize {
        99
    }
}

impl Boaster {
    /// Hides `Iterator::last`.
    pub fn last(self) -> Option<u8> {
        Some(7)
    }

    /// Hides `Iterator::max`, but only within this crate.
    pub(crate) fn max(self) -> Option<u8> {
        Some(8)
    }

    /// What this crate sees.
    pub fn own_max() -> Option<u8> {
        Boaster.max()
    }
}

/// With the standard `vec!`, whatever the source calls so.
pub fn list() -> Vec<u8> {
    vec![1, 2]
}

/// In Rust 2018 the closure takes the whole pair.
pub fn captures() {
    let pair = (Loud(1), Loud(2));
    let closure = || drop(pair.0);
    closure();
    println!("after the closure");
}

/// In Rust 2024 the borrow ends before the `else`.
pub fn is_free_in_else() -> bool {
    let cell = std::cell::RefCell::new(None::<u8>);
    let is_free = if let Some(_) = *cell.borrow() { false } else { cell.try_borrow_mut().is_ok() };
    is_free
}

/// In Rust 2018 these are references.
#[allow(array_into_iter)]
pub fn size_of_item() -> usize {
    [1_u8].into_iter().map(|item| std::mem::size_of_val(&item)).sum()
}
