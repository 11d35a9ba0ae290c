//! One binary for all integration tests. Behaviour is tested with real workers, and statistics
//! with a simulated one; no test asserts on how fast anything really ran.

mod simulation;
mod staleness_property;
mod support;

mod analysis;
mod building;
mod callouts;
mod chart_geometry;
mod chart_options;
mod charts;
mod compiled;
mod cpp;
mod diagnostics;
mod embed;
mod expressions;
mod frequency;
mod ignored_input;
mod inputs;
mod javascript;
mod languages;
mod manual;
mod markdown;
mod markdown_output;
mod npm;
mod old_revision;
mod plots;
mod properties;
mod python;
mod records;
mod replay;
mod resident_memory;
mod review;
mod safety;
mod sampling;
mod scientific;
mod serving;
mod shell;
mod shell_and_node_scripts;
mod site;
mod snapshots;
mod tables;
mod unchecked_links;
