//! The `benchbook` executable.

// Reading and comparing records makes many small allocations on several threads.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    benchbook::run_cli()
}
