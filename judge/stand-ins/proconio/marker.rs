pub mod marker {
    use super::source::{Readable, Source};
    use super::stand_in_integers::Integer;
    use std::io::BufRead;

    macro_rules! marker {
        ($name:ident($source:ident) -> $output:ty $read:block) => {
            pub enum $name {}
            impl Readable for $name {
                type Output = $output;
                #[track_caller]
                fn read<R: BufRead, S: Source<R>>($source: &mut S) -> $output $read
            }
        };
    }
    marker! { Chars(source) -> Vec<char> { source.next_token_unwrap().chars().collect() } }
    marker! { Bytes(source) -> Vec<u8> { source.next_token_unwrap().into() } }
    marker! { Usize1(source) -> usize {
        usize::read(source).checked_sub(1).expect("`0` is no Usize1")
    } }
    marker! { Isize1(source) -> isize {
        isize::read(source).checked_sub(1).expect("the lowest isize is no Isize1")
    } }

    impl Integer for Usize1 {
        fn narrow(number: i64) -> Option<usize> { usize::narrow(number - 1) }
    }

    impl Integer for Isize1 {
        fn narrow(number: i64) -> Option<isize> { isize::narrow(number - 1) }
    }
}
