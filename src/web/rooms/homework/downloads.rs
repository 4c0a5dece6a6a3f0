//! What the homework saves as files: a draft, its trace, a class's marks.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Homework;
use crate::input::stem_and_ending;
use crate::program::live_run::LiveRun;
use crate::program::project::FileKind;
use crate::search::trace::LARGEST_PROGRAM;
use crate::view::render::starter;
use crate::view::text::grouped;
use crate::web::rooms::room::{Refusal, Visit};
use crate::web::rooms::saving::Saving;

impl Homework {
    pub(super) fn save_marks(&self, visit: &mut Visit) -> Result<(), Refusal> {
        let Some(class) = self.class.as_ref().filter(|class| class.is_whole()) else {
            return Ok(());
        };
        let files = class.marks_and_feedback(visit.lang);
        let files = files.map_err(|error| Refusal::Said(error.to_string()))?;
        download_zip("marks.zip".into(), files, visit)
    }

    pub(super) fn save_trace(&mut self, visit: &Visit) -> Result<(), Refusal> {
        let Some(task) = &self.task else {
            return Ok(());
        };
        let watch = task.watch();
        let start = watch.and_then(|watch| watch.start.clone());
        let (Some(start), Some(stepper)) = (start, watch.and_then(|watch| watch.stepper.as_ref()))
        else {
            return Ok(());
        };
        let name = task.draft.name.rsplit('/').next().unwrap_or_default();
        if matches!(&start, LiveRun::Program(run) if run.program().source.len() > LARGEST_PROGRAM) {
            let why = visit
                .lang
                .too_large_to_record(grouped(LARGEST_PROGRAM as u64));
            return Err(Refusal::Said(format!("{name}: {why}")));
        }
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        self.saving = Some(Saving::new(format!("{stem}.jsonl"), start, stepper.step()));
        Ok(())
    }

    /// A project is saved as a zip.
    pub(super) fn save(&self, visit: &mut Visit) -> Result<(), Refusal> {
        let Some(draft) = self.drafts.open() else {
            return Ok(());
        };
        let name = draft.name.rsplit('/').next().unwrap_or_default();
        if draft.project.is_none() {
            visit.effects.download = Some(name.into());
            visit.effects.bytes = starter::saved(&draft.text).into();
            return Ok(());
        }
        let as_saved = |(path, text): (&str, &str)| match path.rsplit('/').next().map(FileKind::of)
        {
            // A program would read the byte order mark as data.
            Some(FileKind::Other) => (path.into(), text.into()),
            _ => (path.into(), starter::saved(text)),
        };
        let name = format!("{}.zip", stem_and_ending(name).0);
        download_zip(name, draft.files().into_iter().map(as_saved), visit)
    }
}

/// `files` are paths and texts.
fn download_zip(
    name: String,
    files: impl IntoIterator<Item = (String, String)>,
    visit: &mut Visit,
) -> Result<(), Refusal> {
    let pack = || {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, text) in files {
            zip.start_file(path, SimpleFileOptions::default())?;
            zip.write_all(text.as_bytes())?;
        }
        zip.finish()
    };
    let packed = pack().map_err(|error| Refusal::Said(error.to_string()))?;
    visit.effects.bytes = packed.into_inner();
    visit.effects.download = Some(name);
    Ok(())
}
