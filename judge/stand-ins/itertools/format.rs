use std::cell::Cell;
use std::fmt::{Debug, Display, Formatter, Result, Write};

/// Items that wait to be shown, once.
pub struct Format<'a, I> {
    pub items: Cell<Option<I>>,
    pub separator: &'a str,
}

/// Lets a `Format` be shown in a style that its items have.
macro_rules! show_in {
    ($style:ident) => {
        impl<T: $style, I: Iterator<Item = T>> $style for Format<'_, I> {
            fn fmt(&self, out: &mut Formatter) -> Result {
                let mut items = self.items.take().expect("a `Format` is shown only once");
                if let Some(first) = items.next() {
                    first.fmt(out)?;
                }
                for item in items {
                    match *self.separator.as_bytes() {
                        [byte] => out.write_char(byte.into())?, // Quicker than copying a string.
                        _ => out.write_str(self.separator)?,
                    }
                    item.fmt(out)?;
                }
                Ok(())
            }
        }
    };
}
show_in!(Display);
show_in!(Debug);
