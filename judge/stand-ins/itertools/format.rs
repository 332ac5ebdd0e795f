pub trait Itertools: Iterator + Sized {
    fn format(self, separator: &str) -> Format<'_, Self> {
        Format { items: Some(self).into(), separator }
    }

    /// By way of `format`, which sets up one formatter for all the items.
    fn join(&mut self, separator: &str) -> String
    where Self::Item: std::fmt::Display {
        let mut text =
            String::with_capacity(self.size_hint().0.saturating_mul(separator.len() + 1));
        let items = Itertools::format(self, separator);
        std::fmt::write(&mut text, format_args!("{}", items)).expect("`Display` failed");
        text
    }
}

pub fn join(items: impl IntoIterator<Item = impl std::fmt::Display>, separator: &str) -> String {
    Itertools::join(&mut items.into_iter(), separator)
}

pub struct Format<'a, I> {
    items: std::cell::Cell<Option<I>>,
    separator: &'a str,
}

macro_rules! show_as {
    ($style:path) => {
        impl<T: $style, I: Iterator<Item = T>> $style for Format<'_, I> {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let mut items = self.items.take().expect("a `Format` is shown only once");
                items.next().map_or(Ok(()), |first| first.fmt(out))?;
                items.try_for_each(|item| {
                    match *self.separator.as_bytes() {
                        [byte] => std::fmt::Write::write_char(out, byte.into())?,
                        _ => out.write_str(self.separator)?,
                    }
                    item.fmt(out)
                })
            }
        }
    };
}
show_as!(std::fmt::Display);
show_as!(std::fmt::Debug);
