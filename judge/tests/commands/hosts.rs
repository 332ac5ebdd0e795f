//! Each problem's judge has rules of its own.

use crate::harness::Checkout;

#[test]
fn defines_online_judge_as_the_host_does() {
    let prints = |answer| {
        format!(
            "#include <cstdio>\nint main() {{\n#ifdef ONLINE_JUDGE\nputs({answer:?});\n#endif\n}}"
        )
    };
    let test = |checkout: Checkout, answer| checkout.write("a.cpp", prints(answer)).test("a.cpp");
    test(Checkout::emigration(), "1").is(1, &["Yandex Contest does not define", "got the end"]);
    test(Checkout::new(), "1 1 0").passes().is(0, &["whether CodeRun does is not known"]);
    test(Checkout::madoka(), "1 2").passes().lacks("note");
}

#[test]
fn gives_cpp_its_own_limit() {
    let checkout = Checkout::emigration();
    let spins = "#include <stdio.h>\n#include <time.h>
        int main() { while (clock() < 1.5 * CLOCKS_PER_SEC) {} puts(\"1\"); }";
    let test = |file| checkout.write(file, spins).make("test", &[("BIN", file), ("CASE", "small")]);
    test("a.cpp").is(1, &["TLE", "more than 1 s", "Yandex Contest gives C++20 only 1 s"]);
    checkout.test("a.cpp").passes();
    test("a.c").passes();
}

#[test]
fn takes_a_newer_language_only_where_it_is_offered() {
    let cpp = "#include <string>\nint main() { return std::string().contains('a'); }";
    let rust = "fn main() { if let Some(n) = Some(1) && n > 0 {} }";
    for (file, source, newer) in [("a.cpp", cpp, "C++23"), ("a.rs", rust, "Rust 2024")] {
        let (needs, chosen) = (format!("{file} needs {newer}"), format!("1647E, as {newer}\n"));
        Checkout::madoka().write(file, source).submit(file).is(0, &[&needs, &chosen]);
        let elsewhere = Checkout::emigration().write(file, source).submit(file);
        elsewhere.is(2, &[&needs, "Yandex Contest is not known to offer"]).lacks("crates");
    }
    let slip = Checkout::madoka().write("a.rs", rust.replace("{}", "{ m }")).submit("a.rs");
    slip.is(2, &["cannot find value `m`"]).lacks("2024");
}

#[test]
fn runs_java_as_codeforces_does() {
    let source = r#"class Main { public static void main(String[] a) {
        var flags = java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments();
        if (flags.contains("-XX:TieredStopAtLevel=1")) System.out.println("1 2");
    } }"#;
    let checkout = Checkout::madoka();
    checkout.write("a.java", source).test("a.java").passes();
    checkout.submit("a.java").is(2, &["a.java has no public class, and Codeforces demands one"]);
    checkout.write("a.java", format!("public {source}")).submit("a.java").is(0, &[", as Java\n"]);
    Checkout::new().write("a.java", source).submit("a.java").is(0, &["CodeRun 282, as Java\n"]);
}

#[test]
fn warns_of_a_standard_library_newer_than_the_judges() {
    let source =
        "use proconio::input;\nfn main() { input! { n: u32 } dbg!(n.isqrt(), [n].is_sorted()); }";
    let seen = "Yandex Contest was last seen on Rust 1.80.1";
    let checkout = Checkout::emigration();
    let parts =
        ["`isqrt` on line 2 needs Rust 1.84", seen, "`is_sorted`", "1.82", "as Rust 2021\n"];
    checkout.write("a.rs", source).submit("a.rs").is(0, &parts);
    Checkout::madoka().write("a.rs", source).submit("a.rs").is(0, &[]).lacks("warning");

    checkout.executable("clippy-driver", "#!/bin/sh\nexit 1");
    let path = format!("{}:{}", checkout.path("").display(), std::env::var("PATH").unwrap());
    checkout
        .make("submit", &[("BIN", "a.rs"), ("PATH", &path)])
        .is(0, &[seen, "Paste"])
        .lacks("isqrt");
}
