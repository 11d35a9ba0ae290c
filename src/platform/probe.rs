//! The probe: two fixed loops whose times give the clock frequency and the contention for this core.
//!
//! A chain of dependent additions takes one cycle each, and leaves the core so idle that another hardware
//! thread hardly delays it. The wide loop issues as many instructions per cycle as a core can retire, so
//! another thread slows it at once. Both are assembly so that no compiler setting can change them: the wide
//! loop's cost is stored, and compared between builds.

use crate::analysis::ProbeReading;
use crate::units::{Hertz, Seconds};
use std::time::{Duration, Instant};

const WIDE_PASSES: u64 = 10_000;
const CHAIN_PASSES: u64 = 1_000;
const CYCLES_PER_CHAIN_PASS: u64 = 32;

/// Runs each loop more than once, since an interrupt may hit any one run. Takes under 0.1 ms.
pub(crate) fn run_probe() -> ProbeReading {
    let time_loop = |run: fn(u64), passes: u64| {
        let start = Instant::now();
        run(passes);
        start.elapsed().max(Duration::from_nanos(1))
    };
    let time_wide = || time_loop(run_wide_loop, WIDE_PASSES);
    let time_chain = || time_loop(run_chain_loop, CHAIN_PASSES);
    let times = [time_wide(), time_chain(), time_wide(), time_chain(), time_wide()];
    let mut wide_times = [times[0], times[2], times[4]];
    wide_times.sort_unstable();
    let frequency =
        Hertz((CYCLES_PER_CHAIN_PASS * CHAIN_PASSES) as f64 / times[1].min(times[3]).as_secs_f64());
    ProbeReading { cycles: Seconds::from(wide_times[1]) * frequency, frequency }
}

#[cfg(target_arch = "x86_64")]
fn run_wide_loop(passes: u64) {
    // SAFETY: touches only the registers that it declares, and no memory.
    unsafe {
        std::arch::asm!(
            ".p2align 6", "2:", ".rept 4",
            "add rax, rcx", "add rdx, rcx", "add rsi, rcx", "add rdi, rcx", "add r8, rcx", "add r9, rcx",
            "nop", "nop",
            ".endr", "dec rcx", "jnz 2b",
            inout("rcx") passes => _,
            out("rax") _, out("rdx") _, out("rsi") _, out("rdi") _, out("r8") _, out("r9") _,
            options(nomem, nostack),
        );
    }
}

#[cfg(target_arch = "x86_64")]
fn run_chain_loop(passes: u64) {
    // SAFETY: as for `run_wide_loop`.
    unsafe {
        std::arch::asm!(
            ".p2align 6", "2:", ".rept 32", "add rax, rax", ".endr", "dec rcx", "jnz 2b",
            inout("rcx") passes => _, out("rax") _,
            options(nomem, nostack),
        );
    }
}

#[cfg(target_arch = "aarch64")]
fn run_wide_loop(passes: u64) {
    // SAFETY: touches only the registers that it declares, and no memory.
    unsafe {
        std::arch::asm!(
            ".p2align 6", "2:", ".rept 4",
            "add x1, x1, x0", "add x2, x2, x0", "add x3, x3, x0", "add x4, x4, x0", "add x5, x5, x0", "add x6, x6, x0",
            "nop", "nop",
            ".endr", "subs x0, x0, #1", "b.ne 2b",
            inout("x0") passes => _,
            out("x1") _, out("x2") _, out("x3") _, out("x4") _, out("x5") _, out("x6") _,
            options(nomem, nostack),
        );
    }
}

#[cfg(target_arch = "aarch64")]
fn run_chain_loop(passes: u64) {
    // SAFETY: as for `run_wide_loop`.
    unsafe {
        std::arch::asm!(
            ".p2align 6", "2:", ".rept 32", "add x1, x1, x1", ".endr", "subs x0, x0, #1", "b.ne 2b",
            inout("x0") passes => _, out("x1") _,
            options(nomem, nostack),
        );
    }
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
fn run_wide_loop(passes: u64) {
    for pass in 0..passes {
        std::hint::black_box([pass; 8]);
    }
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
fn run_chain_loop(passes: u64) {
    (0..8 * passes).fold(1u64, |sum, _| std::hint::black_box(sum.wrapping_add(sum)));
}
