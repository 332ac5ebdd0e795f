//! Tells whether a source's errors come from a crate that the judge lacks, and from which.

use super::imports::Import;
use super::parts::is_stood_in;
use super::repair::{origin, Complaint};
use itertools::Itertools;

/// The errors for a name that cannot be found. That for a macro has no code.
const NOT_FOUND: [&str; 10] =
    ["", "E0405", "E0412", "E0422", "E0425", "E0432", "E0433", "E0531", "E0599", "E0603"];

/// What itertools has and its stand-in lacks. Each also stands for longer names, as in `k_largest_by`.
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
    positions powerset process_results product1 repeat_n set_from strip_prefix sum1 tail \
    take_while_inclusive take_while_ref tee tree_fold1 tree_reduce try_collect try_len tuples \
    unique_by unique_with_hasher update while_some with_position zip_eq zip_longest";

/// The end of the error's line.
pub fn hint(text: &str, complaints: &[Complaint], left_out: &[Import]) -> Option<String> {
    let lost = complaints.iter().filter(|complaint| NOT_FOUND.contains(&complaint.code.as_str()));
    let lost = lost.filter(|complaint| {
        !complaint.code.is_empty() || complaint.message.starts_with("cannot find")
    });
    let lost = lost
        .filter_map(|complaint| Some((complaint, complaint.message.split('`').nth(1)?)))
        .collect_vec();
    let sure = lost.iter().filter_map(|&(complaint, name)| owner(text, complaint, name, left_out));
    let mut why = sure
        .unique()
        .map(|owner| format!("it uses {owner}"))
        .reduce(|all, more| all + "; " + &more);
    if why.is_none() {
        // A glob, a trait or `#[macro_use]` brings names that the import does not spell.
        let (complaint, name) = lost.first()?;
        let may_bring = |import: &&Import| {
            let is_trait =
                complaint.code == "E0599" && import.item().starts_with(char::is_uppercase);
            import.item() == "*" || is_trait || import.path.len() == 1 && complaint.code.is_empty()
        };
        let crates = left_out.iter().filter(may_bring).map(origin).unique().join(" or ");
        why = (!crates.is_empty()).then(|| format!("`{name}` may come from {crates}"));
    }
    Some(format!(
        "; {}, but the judge has no crates, and docs/rust.md lists what stands in for them",
        why?
    ))
}

fn owner(text: &str, complaint: &Complaint, name: &str, left_out: &[Import]) -> Option<String> {
    let is_named = |import: &&Import| {
        complaint.code != "E0599" && [import.name(), import.root()].contains(&name)
    };
    let is_family = |known| {
        name.strip_prefix(known).is_some_and(|rest| rest.is_empty() || rest.starts_with('_'))
    };
    let is_variable = complaint.message.starts_with("cannot find value");
    if let Some(import) = left_out.iter().find(is_named) {
        Some(origin(import))
    } else if let Some(module) =
        complaint.message.split('`').nth(3).filter(|module| is_stood_in(module))
    {
        Some(format!("{module}::{name}"))
    } else if complaint.code == "E0433" && complaint.message.contains("crate") {
        Some(name.into())
    } else {
        let is_theirs =
            text.contains("pub mod itertools") && ONLY_IN_ITERTOOLS.split(' ').any(is_family);
        (is_theirs && !is_variable).then(|| format!("itertools' {name}"))
    }
}
