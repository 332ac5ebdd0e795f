//! Tells whether a source's errors come from a crate that the judge lacks, and from which.

use super::imports::{imports, Import};
use super::parts::is_stood_in;
use super::repair::origin;
use super::{tokens::Tokens, Bundle};
use crate::compile::complaint::Complaint;
use itertools::Itertools;

const NO_PATH: &str = "E0433";
const NO_METHOD: &str = "E0599";

/// The errors for a name that cannot be found. That for a macro has no code.
const NOT_FOUND: [&str; 9] =
    ["E0405", "E0412", "E0422", "E0425", "E0432", NO_PATH, "E0531", NO_METHOD, "E0603"];

/// What itertools has and its stand-in lacks. Each may have one of `NAME_ENDINGS`.
const ONLY_IN_ITERTOOLS: &str =
    "Either EitherOrBoth FoldWhile MinMaxResult Position all_equal all_unique array_combinations \
    array_windows at_most_one batching chain chunks circular_array_windows \
    circular_tuple_windows coalesce collect_array collect_tuple concat counts_by \
    counts_with_hasher dedup_by dedup_with_count dropping duplicates exactly_one filter_map_ok \
    filter_ok find_or_first find_or_last flatten_ok fold1 fold_ok fold_options fold_while \
    format_with interleave intersperse into_group_map_by into_group_map_with_hasher \
    into_grouping_map iterate k_largest k_smallest kmerge map_into map_ok max_set merge min_set \
    minmax multi_cartesian_product multipeek multiunzip multizip next_array next_tuple pad_using \
    partition_map partition_result peeking_take_while position_max position_min position_minmax \
    powerset process_results product1 repeat_n set_from strip_prefix sum1 tail \
    take_while_inclusive take_while_ref tee tree_fold1 tree_reduce try_collect try_len tuples \
    unique_by unique_with_hasher update while_some with_position zip_eq zip_longest";

const NAME_ENDINGS: [&str; 10] = [
    "",
    "_back",
    "_by",
    "_by_key",
    "_join_by",
    "_relaxed",
    "_relaxed_by",
    "_shortest",
    "_value",
    "_with",
];

/// A part of the name of each of the usual iterators.
const ITERATORS: &str = "Iter Range Bytes Chain Char Choices Chunks Cloned Copied Cycle Dedup Drain \
    Enumerate Filter Flat Fuse Keys Lines Peekable Picks Positions Product Repeat Rev Scan Skip Split \
    StepBy Successors Take Unique Values Windows Zip";

/// A name that the compiler could not find.
struct Missing<'a> {
    name: &'a str,
    error: &'a Complaint,
}

/// What to add to "does not compile", if a crate is to blame.
pub fn hint(bundle: &Bundle, complaints: &[Complaint], left_out: &[Import]) -> Option<String> {
    let missing = complaints.iter().filter_map(Missing::of).collect_vec();
    let owners = missing.iter().filter_map(|missing| missing.owner(bundle, left_out));
    let mut why = owners.unique().map(|owner| format!("it uses {owner}")).join("; ");
    if why.is_empty() {
        why = missing.first()?.possible_origins(left_out)?;
    }
    Some(format!(
        "; {why}, but the judge has no crates, and docs/rust.md lists what stands in for them"
    ))
}

impl<'a> Missing<'a> {
    fn of(error: &'a Complaint) -> Option<Self> {
        let is_macro = error.code.is_none() && error.message.starts_with("cannot find");
        if !is_macro && !error.has_code(&NOT_FOUND) {
            return None;
        }
        Some(Missing { name: error.quoted().next()?, error })
    }

    fn is_method(&self) -> bool {
        self.error.has_code(&[NO_METHOD])
    }

    /// The crate or the item that the name belongs to, if that is sure.
    fn owner(&self, bundle: &Bundle, left_out: &[Import]) -> Option<String> {
        let Missing { name, error } = *self;
        let import = left_out.iter().find(|import| [import.name(), import.root()].contains(&name));
        let module = error.quoted().nth(1).filter(|module| is_stood_in(module));

        if let Some(import) = import.filter(|_| !self.is_method()) {
            Some(origin(import))
        } else if let Some(module) = module {
            Some(format!("{module}::{name}"))
        } else if error.has_code(&[NO_PATH]) && error.message.contains("crate") {
            Some(name.into())
        } else if bundle.has_module("itertools")
            && self.is_in_itertools(&Tokens::of(&bundle.source))
        {
            Some(format!("itertools' {name}"))
        } else {
            None
        }
    }

    /// A method must have been called on an iterator, and any other name must be in reach of a glob.
    fn is_in_itertools(&self, source: &Tokens) -> bool {
        let mut endings =
            ONLY_IN_ITERTOOLS.split(' ').filter_map(|known| self.name.strip_prefix(known));
        if !endings.any(|ending| NAME_ENDINGS.contains(&ending)) {
            return false;
        }
        if self.is_method() {
            return self
                .error
                .quoted()
                .nth(1)
                .is_some_and(|receiver| is_iterator(receiver, source));
        }
        let is_variable = self.error.message.starts_with("cannot find value");
        !is_variable
            && imports(source).iter().any(|import| import.root() == "itertools" && import.is_glob())
    }

    fn possible_origins(&self, left_out: &[Import]) -> Option<String> {
        let imports = left_out.iter().filter(|import| self.may_come_with(import));
        let crates = imports.map(origin).unique().join(" or ");
        (!crates.is_empty()).then(|| format!("`{}` may come from {crates}", self.name))
    }

    /// A glob, a trait or `#[macro_use]` brings names that the import does not spell.
    fn may_come_with(&self, import: &Import) -> bool {
        let by_trait = self.is_method() && import.item().starts_with(char::is_uppercase);
        let by_macro_use = self.error.code.is_none() && import.path.len() == 1;
        import.is_glob() || by_trait || by_macro_use
    }
}

/// Going by its name, as in `&mut std::iter::Map<I, F>`. When in doubt, it is none.
fn is_iterator(type_name: &str, source: &Tokens) -> bool {
    let path = type_name.split('<').next().unwrap_or_default();
    let name = path.rsplit([':', ' ', '&']).next().unwrap_or_default();
    let is_own = source.contains(&["struct", name]) || source.contains(&["enum", name]);
    !is_own && (name == "Map" || ITERATORS.split(' ').any(|part| name.contains(part)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The start of the hint, for a source whose imports of other crates were left out.
    fn blamed(source: &str, code: &str, message: &str) -> Option<String> {
        let mut left_out = imports(&Tokens::of(source));
        left_out.retain(|import| !is_stood_in(import.root()));
        let code = Some(code).filter(|code| !code.is_empty());
        let error = Complaint::example(code, message, source, "");
        let hint = hint(&Bundle::new(source), &[error], &left_out)?;
        Some(hint.split(", but").next().unwrap().into())
    }

    #[test]
    fn a_name_from_a_missing_crate_is_blamed_on_it() {
        let hint = blamed("use rand::Rng;", "E0405", "cannot find trait `Rng` in this scope");
        assert_eq!(hint.unwrap(), "; it uses rand");
    }

    #[test]
    fn a_glob_or_macro_use_is_only_suspected() {
        let hint = blamed("use slices::*; use num::gcd;", NO_METHOD, "no method named `bound`");
        assert_eq!(hint.unwrap(), "; `bound` may come from slices");
        let hint = blamed("extern crate maps;", "", "cannot find macro `map` in this scope");
        assert_eq!(hint.unwrap(), "; `map` may come from maps");
    }

    #[test]
    fn an_ordinary_slip_is_blamed_on_no_crate() {
        let source = "use num::gcd; use itertools::*;";
        assert_eq!(blamed(source, "E0308", "mismatched types"), None);
        assert_eq!(blamed(source, NO_METHOD, "no method named `pushh` found"), None);
        assert_eq!(blamed(source, "E0425", "cannot find value `tail` in this scope"), None);
    }

    fn blamed_for_method(name: &str, receiver: &str) -> Option<String> {
        let message =
            format!("no method named `{name}` found for struct `{receiver}` in this scope");
        blamed("use itertools::Itertools; struct Tree; struct Chain;", NO_METHOD, &message)
    }

    #[test]
    fn a_method_of_itertools_is_blamed_on_an_iterator() {
        for receiver in ["std::slice::Iter<'a, T>", "Map<I, F>", "&mut impl Iterator<Item = u8>"] {
            let hint = blamed_for_method("k_largest_by", receiver);
            assert_eq!(hint.unwrap(), "; it uses itertools' k_largest_by");
        }
    }

    #[test]
    fn the_users_own_missing_method_or_function_is_not() {
        for receiver in ["Tree", "Chain", "Vec<Range<u8>>", "HashMap<u8, u8>"] {
            assert_eq!(blamed_for_method("update", receiver), None, "{receiver}");
        }
        assert_eq!(blamed_for_method("update_range", "Range<u8>"), None);
        assert_eq!(
            blamed("use itertools::Itertools;", "E0425", "cannot find function `merge`"),
            None
        );
    }
}
