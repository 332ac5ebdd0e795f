//! A `<bits/stdc++.h>` for compilers other than GCC. The judges have that header, and people on
//! macOS bring their own, which a build that is alone must not see.

use super::preprocessed::HEADER;
use crate::files::save;
use anyhow::Result;
use std::path::Path;

const FOLDER: &str = "whole-library";

const HEADERS: &str = "algorithm any array atomic bit bitset cassert cctype cerrno cfenv cfloat \
    charconv chrono cinttypes climits clocale cmath compare complex concepts condition_variable \
    csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype deque \
    exception expected filesystem format forward_list fstream functional future initializer_list \
    iomanip ios iostream istream iterator limits list locale map memory memory_resource mutex new \
    numbers numeric optional ostream print queue random ranges ratio regex set span sstream stack \
    stdexcept streambuf string string_view thread tuple type_traits typeindex typeinfo \
    unordered_map unordered_set utility valarray variant vector";

/// Returns the flags that make a compiler in `folder` find it, unless it has one of its own.
pub fn provide_in(folder: &Path) -> Result<[&'static str; 2]> {
    let includes = HEADERS
        .split(' ')
        .map(|name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n"));
    save(&folder.join(FOLDER).join(HEADER), String::from_iter(includes))?;
    Ok(["-idirafter", FOLDER])
}
