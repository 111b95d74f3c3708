//! Adds photos to a deck. If one file is refused, the others are still added.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::multipart::{Field, MultipartError};
use axum::extract::{Multipart, Path, Query};
use serde::Deserialize;

use super::deck::{Changes, photos_page};
use crate::games::memory::decks::album;
use crate::games::memory::decks::photo::{FACES, MOST_BYTES, PhotoError, card_face};
use crate::html::{Page, PageError, PageResult, Visit};
use crate::platform::{TooBusy, blocking};
use crate::store::PhotoAdded;
use crate::token::{DeckId, PhotoId};
use crate::typed::excerpt;
use crate::words::t;

/// Enough for a full deck of the largest photos. Only one of them is in memory at a time.
pub const BODY_BYTES: usize = (FACES as usize + 1) * MOST_BYTES;
/// Reading stops after this many files.
const MOST_FILES: usize = 200;
/// Short, because a queue of photos clears quickly.
const WAIT_WHEN_BUSY: Duration = Duration::from_secs(2);

#[derive(Deserialize)]
pub struct UploadQuery {
    /// The photo that this upload replaces with a new crop.
    replace: Option<PhotoId>,
}

pub async fn add(
    visit: Visit,
    Path(id): Path<DeckId>,
    Query(query): Query<UploadQuery>,
    mut form: Multipart,
) -> PageResult<Page> {
    blocking(|| album::find(&visit.store, &id))?;
    let cut_short = |error: MultipartError| PageError::new(error.status(), t!(decks_cut_short));
    let mut changes = Changes::default();
    let mut files = 0;
    while let Some(field) = form.next_field().await.map_err(cut_short)? {
        files += 1;
        if files > MOST_FILES {
            return Err(PageError::refused(t!(
                decks_too_many_files,
                most = MOST_FILES
            )));
        }
        // A browser sends a nameless file when none was chosen.
        let Some(name) = field.file_name().map(excerpt).filter(|it| !it.is_empty()) else {
            continue;
        };
        let outcome = match contents(field).await.map_err(cut_short)? {
            Some(file) => save_photo(&visit, &id, query.replace.as_ref(), file).await,
            None => Err(PageError::refused(PhotoError::TooManyBytes.sentence())),
        };
        match outcome {
            Ok(photo) => changes.added.push(photo),
            // Nothing has changed, so the whole request can be sent again.
            Err(error) if error.retry_after.is_some() && changes.added.is_empty() => {
                return Err(error);
            }
            Err(error) => changes.refused.push((name, error.sentence)),
        }
    }
    blocking(|| photos_page(&visit.store, &id, &changes))
}

/// Reads the uploaded file. `None` if it is too large.
async fn contents(mut field: Field<'_>) -> Result<Option<Bytes>, MultipartError> {
    let mut file = Vec::new();
    while let Some(chunk) = field.chunk().await? {
        if file.len() + chunk.len() > MOST_BYTES {
            return Ok(None);
        }
        file.extend_from_slice(&chunk);
    }
    Ok(Some(file.into()))
}

async fn save_photo(
    visit: &Visit,
    id: &DeckId,
    replaced: Option<&PhotoId>,
    file: Bytes,
) -> PageResult<PhotoId> {
    let full = || PageError::refused(t!(decks_full, most = FACES));
    if replaced.is_none()
        && blocking(|| album::find(&visit.store, id))?.photos.len() >= FACES.into()
    {
        return Err(full());
    }
    // Run it in the search queue, so that it counts toward its owner's share of the CPU.
    let face = visit.searches.run(move |_| card_face(&file)).await;
    let face = face.map_err(|busy| match busy {
        TooBusy::QueueFull => PageError {
            retry_after: Some(WAIT_WHEN_BUSY),
            ..busy.into()
        },
        _ => busy.into(),
    })?;
    let jpeg = face.map_err(|error| PageError::refused(error.sentence()))?;
    let saved = blocking(|| match replaced {
        Some(old) => visit.store.replace_photo(id, old, &jpeg),
        None => visit.store.add_photo(id, &album::slots(), &jpeg, ""),
    });
    match saved? {
        PhotoAdded::New(photo) => Ok(photo),
        PhotoAdded::Known => Err(PageError::refused(t!(decks_known))),
        PhotoAdded::NoRoom if replaced.is_some() => {
            Err(PageError::not_found(t!(frame_no_such_file)))
        }
        PhotoAdded::NoRoom => Err(full()),
    }
}
