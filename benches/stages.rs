//! Times each stage that needs no worker process, on the book in `chapters/`.

use benchbook::{Project, visit_stages};
use criterion::{Criterion, criterion_group, criterion_main};

fn benchmark_stages(criterion: &mut Criterion) {
    let project = Project::open(env!("CARGO_MANIFEST_DIR").as_ref()).unwrap();
    visit_stages(&project, |name, run_stage| {
        _ = criterion.bench_function(name, |bencher| bencher.iter(run_stage))
    })
    .unwrap();
}

criterion_group!(benches, benchmark_stages);
criterion_main!(benches);
