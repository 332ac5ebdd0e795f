// The real crate's other names, as empty modules, so that an unused import resolves.
macro_rules! unused {
    ($($name:ident)*) => { $(#[allow(non_snake_case)] pub mod $name {})* };
}
unused! {
    all any assert_equal chain cloned concat cons_tuples diff_with enumerate equal fold free
    interleave intersperse iterate kmerge kmerge_by max merge merge_join_by min multipeek
    multiunzip multizip partition peek_nth process_results put_back repeat_n rev structs unfold
    zip zip_eq Combinations CombinationsWithReplacement Diff Either EitherOrBoth FoldWhile
    GroupBy MinMaxResult MultiProduct PeekingNext Permutations Position Product Tuples Unique Zip
}
