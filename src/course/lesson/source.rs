//! A lesson's text, cut into Markdown and directives.

use super::Lesson;
use super::builder::{Builder, LessonError};
use super::rows::{self, Row};
use super::tables::TableCount;
use crate::course::script::{Folder, Medium};
use crate::view::text::Lang;

pub(crate) const LARGEST_LESSON: usize = 1 << 20;

/// Parses a lesson and computes its figures, or gives every mistake in it, whichever medium they are for.
pub(crate) fn parse(
    text: &str,
    folder: &dyn Folder,
    lang: Lang,
    medium: Medium,
) -> Result<Lesson, Vec<LessonError>> {
    let text = &rows::with_plain_markers(text);
    let directives = directive_rows(text).map_err(|error| vec![error])?;
    let mut builder = Builder::new(folder, lang, medium);
    let mut prose_from = 0;
    let mut prose_line = 1;
    for row in directives {
        builder.prose(&text[prose_from..row.place.start], prose_line);
        prose_from = row.place.end;
        prose_line = row.number + 1;
        builder.directive(text[row.place].trim(), row.number);
    }
    builder.prose(&text[prose_from..], prose_line);
    builder.finish()
}

/// The tables between them are held to their limits on the way.
fn directive_rows(text: &str) -> Result<Vec<Row>, LessonError> {
    let mut tables = TableCount::default();
    let mut directives = Vec::new();
    for row in rows::outside_code(text) {
        let prose = if row.is_directive {
            ""
        } else {
            &text[row.place.clone()]
        };
        if let Err(mistake) = tables.add(prose) {
            return Err(LessonError {
                line: row.number,
                mistake,
            });
        }
        if row.is_directive {
            directives.push(row);
        }
    }
    Ok(directives)
}
