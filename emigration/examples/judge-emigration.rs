//! The judge for this problem, behind `make test`, `make stress` and `make bench`.

#[path = "../tests/problem/mod.rs"]
mod problem;
#[path = "../../judge/runner/mod.rs"]
mod runner;

fn main() -> std::process::ExitCode {
    runner::main::<problem::Input>()
}
