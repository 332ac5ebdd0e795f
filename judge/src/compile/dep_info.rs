//! Reads a `.d` file, in which rustc and cargo list for make what a build has read.

/// They follow the colon in its first line, with a backslash before each space in a name.
pub fn files(list: &str) -> Vec<String> {
    let rule = list.lines().next().unwrap_or_default();
    let names = rule.split_once(": ").map_or("", |(_, names)| names).replace("\\ ", "\0");
    names.split_terminator(' ').map(|name| name.replace('\0', " ")).collect()
}

/// As by `env!`.
pub fn has_variables(list: &str) -> bool {
    list.contains("\n# env-dep:")
}
