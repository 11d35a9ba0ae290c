//! Finds, draws, checks and prunes the figures of `plot` blocks.

use super::build::add_other_machines;
use super::events::{Event, Observer};
use super::project::Project;
use crate::book::{Chapter, Directive, PlotSpec};
use crate::diagnostic::{
    Diagnostic, Diagnostics, Result, Severity, error, replace_control_characters, wrap_error,
};
use crate::evaluate::{EvaluatedBook, PlotInput};
use crate::files::{self, FileTree, RootDirectory};
use crate::inputs::SourceDigests;
use crate::languages::{PLOT_ANIMATION_FILE, PLOT_DATA_FILE, PLOT_IMAGE_FILE};
use crate::layout::{CHAPTERS_DIRECTORY, FIGURES_DIRECTORY, LOCAL_DIRECTORY};
use crate::machine::Machine;
use crate::plan::{BlockStatus, Freshness, Toolchains};
use crate::sampling::NoiseMonitor;
use crate::store::{Drawing, FigureStore, MachineRecords, SourceKey, StoredFigure};
use crate::units::Seconds;
use crate::{limits, measure};
use std::collections::HashMap;
use tempfile::TempDir;

/// Gives each plot the stored figure that was drawn from its present code, data and files, if there is one.
pub(super) fn attach_figures(project: &Project, evaluated_books: &mut [EvaluatedBook]) {
    let store = FigureStore::open(&project.tree);
    let mut digests = SourceDigests::new(&project.tree);
    for evaluated_book in evaluated_books {
        for (chapter, evaluated) in project.book.chapters.iter().zip(&mut evaluated_book.chapters) {
            for plot in evaluated.plots.values_mut() {
                let directory = files::join_paths(CHAPTERS_DIRECTORY, chapter.get_directory());
                let mut figures = plot.input.iter().flat_map(|input| store.list_figures(&input.key));
                plot.figure = figures.find(|figure| {
                    digests.describe_changes(&directory, figure.get_dependencies()).is_empty()
                });
            }
        }
    }
}

/// Reports, with `severity`, each plot that has data and no figure.
pub(super) fn check_figures(evaluated_book: &EvaluatedBook, severity: Severity) -> Diagnostics {
    let undrawn_plots =
        evaluated_book.iter_plots().filter(|plot| plot.input.is_some() && plot.figure.is_none());
    let diagnostics = undrawn_plots.map(|plot| {
        let message = format!(
            "the plot `{}` has not been drawn from its present code and the data of {}",
            plot.name, evaluated_book.machine_name
        );
        let hint = format!("run `build` on any machine, and commit {CHAPTERS_DIRECTORY}/{FIGURES_DIRECTORY}");
        Diagnostic { severity, ..error(message).with_span(&plot.span).with_hint(hint) }
    });
    Diagnostics(diagnostics.collect())
}

/// The files of the figures that no plot uses on any machine. The plots of drafts count.
pub(super) fn list_unused_figures(directory: &RootDirectory) -> Result<Vec<String>, Diagnostics> {
    let tree = FileTree::Disk(directory.clone());
    let store = FigureStore::open(&tree);
    if store.list_unused_paths(std::iter::empty()).is_empty() {
        return Ok(Vec::new());
    }
    let mut used_figures = Vec::new();
    // Drafts can change the data of other plots, because they change which machines `across` counts.
    for includes_drafts in [false, true] {
        let project = Project::load(FileTree::Disk(directory.clone()), directory.clone(), includes_drafts)?;
        let all_records = project.load_all_records()?;
        let first = project.evaluate_book(all_records.first().unwrap_or(&MachineRecords::default()));
        let evaluated_books = add_other_machines(&project, first, &all_records);
        // It is unknown which figure a plot uses while its data has an error.
        let diagnostics = evaluated_books[0].collect_diagnostics();
        let plot_count = project.book.chapters.iter().flat_map(iter_plot_specs).count();
        if evaluated_books[0].iter_plots().count() < plot_count {
            return Err(diagnostics);
        }
        let plots = evaluated_books.iter().flat_map(EvaluatedBook::iter_plots);
        used_figures.extend(plots.filter_map(|plot| plot.figure.clone()));
    }
    Ok(store.list_unused_paths(used_figures.iter()))
}

fn iter_plot_specs(chapter: &Chapter) -> impl Iterator<Item = &PlotSpec> {
    chapter
        .iter_directives()
        .filter_map(|directive| if let Directive::Plot(spec) = directive { Some(&**spec) } else { None })
}

/// Runs the code of plots on this host.
pub(super) struct PlotRunner<'a> {
    pub project: &'a Project,
    pub toolchains: &'a Toolchains<'a>,
    pub observer: Observer<'a>,
}

impl PlotRunner<'_> {
    /// Draws each plot that has data and no figure, for each of `evaluated_books`, of which the first is the host's.
    ///
    /// A failure with the host's data is an error, and ends the drawing of that plot. Any other is a warning.
    pub(super) fn draw_missing_figures(&self, evaluated_books: &mut [EvaluatedBook]) -> Diagnostics {
        let host = evaluated_books[0].machine.clone();
        let mut diagnostics = Diagnostics::default();
        for (chapter_index, chapter) in self.project.book.chapters.iter().enumerate() {
            for spec in iter_plot_specs(chapter) {
                let mut figures_by_key: HashMap<String, Option<StoredFigure>> = HashMap::new();
                for (machine_index, evaluated_book) in evaluated_books.iter_mut().enumerate() {
                    let plot = evaluated_book.chapters[chapter_index].plots.get_mut(&spec.name);
                    let Some(plot) = plot.filter(|plot| plot.figure.is_none()) else { continue };
                    let Some(input) = &plot.input else { continue };
                    let machine_name = &evaluated_book.machine_name;
                    let draw = || {
                        (self.observer)(Event::Message(&format!(
                            "Drawing {}: {} for {machine_name}",
                            chapter.path, spec.name
                        )));
                        let result =
                            self.draw_figure(chapter_index, spec, input, &host).map_err(|diagnostic| {
                                Diagnostic {
                                    severity: if machine_index == 0 {
                                        Severity::Error
                                    } else {
                                        Severity::Warning
                                    },
                                    ..diagnostic
                                        .with_span(&spec.span)
                                        .with_note(format!("with the data of {machine_name}"))
                                }
                            });
                        diagnostics.collect_error(result)
                    };
                    plot.figure = figures_by_key.entry(input.key.clone()).or_insert_with(draw).clone();
                    if machine_index == 0 && plot.figure.is_none() {
                        break;
                    }
                }
            }
        }
        diagnostics
    }

    /// Runs the plot as a `run` block, which gives it that block's timeout, errors and tracking of files.
    fn draw_figure(
        &self,
        chapter_index: usize,
        spec: &PlotSpec,
        input: &PlotInput,
        host: &Machine,
    ) -> Result<StoredFigure> {
        let project = self.project;
        let parent = project.directory.resolve_path(&format!("{LOCAL_DIRECTORY}/tmp"))?;
        let temporary_directory = std::fs::create_dir_all(&parent)
            .and_then(|()| TempDir::with_prefix_in("", parent))
            .map_err(wrap_error(format!("create a directory in {LOCAL_DIRECTORY}/tmp")))?;
        let directory = RootDirectory::new(temporary_directory.path())?;
        directory.write(PLOT_DATA_FILE, input.data.as_bytes())?;

        let status = BlockStatus {
            chapter_index,
            chapter: &project.book.chapters[chapter_index],
            block: &spec.create_block(&directory.root),
            source_key: SourceKey::default(),
            freshness: Freshness::Missing,
            needs_observation: false,
            record: None,
        };
        let job = project.create_job(&status, host, self.toolchains)?;
        let executor = project.create_executor();
        let mut monitor = NoiseMonitor::new(&executor, None, Seconds(0.0));
        let record = measure::measure_jobs(&[&job], &mut monitor, &Default::default(), &|_| {})?.remove(0);
        if !record.output.trim().is_empty() {
            (self.observer)(Event::Message(&replace_control_characters(record.output.trim_end())));
        }
        let read_file = |name| directory.read(name, limits::MAX_FIGURE_BYTES);
        let is_animated = directory.root.join(PLOT_ANIMATION_FILE).exists();
        let drawing = Drawing {
            image: read_file(PLOT_IMAGE_FILE)?,
            animation: is_animated.then(|| read_file(PLOT_ANIMATION_FILE)).transpose()?,
            files: record.files,
        };
        drawing.save(&project.directory, &input.key)
    }
}
