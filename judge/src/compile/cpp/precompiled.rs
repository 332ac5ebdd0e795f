//! Precompiles `<bits/stdc++.h>` for GCC, which spends most of a build on it.
//!
//! GCC takes `bits/stdc++.h.gch` in place of the header if it finds that first. It checks neither
//! all the flags nor the headers behind it, so the key has both.

use super::{preprocessed::HEADER, Invocation};
use crate::compile::kept;
use crate::compile::{error::BuildError, request::Request, source::after_comment};
use crate::files::read_text;
use crate::{folder::Folder, run::program::Program};
use std::fs::{self, File};

/// GCC uses no precompiled header after other code, and seldom one after a macro or a pragma.
fn opens_with_header(source: &str) -> bool {
    let mut code = source.trim_start();
    while let Some(rest) = after_comment(code) {
        code = rest.trim_start();
    }
    let first_line = code.lines().next().unwrap_or_default().replace([' ', '\t'], "");
    [format!("#include<{HEADER}>"), format!("#include\"{HEADER}\"")]
        .iter()
        .any(|include| first_line.starts_with(include))
}

/// The folder to pass with `-isystem`, if there is one.
///
/// Making it takes as long as several builds, so the first time it is only noted as wanted.
pub(super) fn folder(invocation: &Invocation) -> Option<Folder> {
    let Invocation { request, command, .. } = invocation;
    if !invocation.is_gcc || !opens_with_header(&read_text(&request.source.file).ok()?) {
        return None;
    }
    let header = invocation.preprocessed.as_ref()?.header(HEADER)?;
    let key = invocation.key_of_command.clone()?.with_large(header.text);
    if let Some(folder) = kept::find(&key) {
        return Some(folder);
    }

    let wanted = key.clone().with("wanted");
    let Some(note) = kept::find(&wanted) else {
        kept::keep(&wanted, Folder::scratch().ok()?);
        return None;
    };
    // If this fails, as on a full disk, the next build will not try again at once.
    kept::discard(note);
    eprintln!("Precompiling <{HEADER}>, once for these flags, so that later builds are quicker");
    Some(kept::keep(&key, precompile(request, command, header.path).ok()?))
}

fn precompile(request: &Request, compiler: &Program, header: &str) -> Result<Folder, BuildError> {
    let folder = Folder::scratch()?;
    let precompiled = folder.file(format!("{HEADER}.gch"));
    fs::create_dir(folder.file("bits"))?;
    // GCC takes this file whenever it cannot take the other, as for a second `#include`.
    fs::write(folder.file(HEADER), format!("#include_next <{HEADER}>\n"))?;
    let command = compiler.clone().args(["-c", "-x", "c++-header", header, "-o"]).arg(&precompiled);
    request.compile(&command.variable("TMPDIR", folder.path()), header.as_ref())?;
    File::open(precompiled)?.sync_all()?;
    Ok(folder)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comments_may_come_before_the_header() {
        assert!(opens_with_header("// Mine.\r\n/* a\nb */ # include<bits/stdc++.h> // All.\n"));
        assert!(opens_with_header("#include \"bits/stdc++.h\""));
        assert!(!opens_with_header("#pragma GCC optimize(\"O3\")\n#include <bits/stdc++.h>"));
        assert!(!opens_with_header("// #include <bits/stdc++.h>\n#include <vector>"));
    }
}
