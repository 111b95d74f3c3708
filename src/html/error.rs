//! Every failure of a request: a status and a sentence.

use std::time::Duration;

use axum::Extension;
use axum::http::{StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse, Response};
use parlor_rules::{NotationError, Refusal, SettingError};

use crate::night::RoomError;
use crate::platform::TooBusy;
use crate::record::{NameError, RecordError, UnknownLevel};
use crate::store::StoreError;
use crate::table::{IDLE_AFTER, RequestError, TableError};
use crate::words::{Text, english_remark};

/// Its response carries a copy as an extension, which `explain_failures` uses to format it.
#[derive(Clone, Debug)]
pub struct PageError {
    pub status: StatusCode,
    pub sentence: Text,
    pub retry_after: Option<Duration>,
}

pub type PageResult<T> = Result<T, PageError>;

impl PageError {
    pub fn new(status: StatusCode, sentence: Text) -> Self {
        Self {
            status,
            sentence,
            retry_after: None,
        }
    }

    /// The caller is past a limit, and may try again after `wait`.
    pub fn limited(wait: Duration, sentence: Text) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, sentence).with_retry_after(wait)
    }

    fn with_retry_after(self, wait: Duration) -> Self {
        Self {
            retry_after: Some(wait),
            ..self
        }
    }

    /// The request was understood, but the rules or the data do not allow it.
    pub fn refused(sentence: Text) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, sentence)
    }

    pub fn forbidden(sentence: Text) -> Self {
        Self::new(StatusCode::FORBIDDEN, sentence)
    }

    pub fn not_found(sentence: Text) -> Self {
        Self::new(StatusCode::NOT_FOUND, sentence)
    }

    pub fn busy(sentence: Text) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, sentence)
    }

    pub fn internal(sentence: Text) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, sentence)
    }
}

impl From<StoreError> for PageError {
    fn from(error: StoreError) -> Self {
        let status = match error {
            StoreError::StoringTooFast(wait) => return Self::limited(wait, Text::plain(error)),
            StoreError::MovedOn => StatusCode::CONFLICT,
            StoreError::NoSuchGame => StatusCode::NOT_FOUND,
            StoreError::BadGame(_) | StoreError::Unreadable(_) | StoreError::GameTooLong => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            _ => StatusCode::INSUFFICIENT_STORAGE,
        };
        Self::new(status, Text::plain(error))
    }
}

impl From<TableError> for PageError {
    fn from(error: TableError) -> Self {
        let status = match error {
            TableError::Store(error) => return error.into(),
            TableError::Refused(_) | TableError::AlreadySeated(_) | TableError::Request(_) => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            TableError::MovedOn => StatusCode::CONFLICT,
            TableError::NotYourSeat
            | TableError::OnlyHostStops
            | TableError::NoHints
            | TableError::NoTakeBack => StatusCode::FORBIDDEN,
            TableError::Busy(TooBusy::TooLong) => StatusCode::UNPROCESSABLE_ENTITY,
            TableError::ShareInUse(wait) | TableError::Busy(TooBusy::ShareUsed(wait)) => {
                return Self::limited(wait, Text::plain(error));
            }
            TableError::AllInUse(_) | TableError::Busy(TooBusy::QueueFull) => {
                return Self::busy(Text::plain(error)).with_retry_after(IDLE_AFTER);
            }
        };
        Self::new(status, Text::plain(error))
    }
}

impl From<RoomError> for PageError {
    fn from(error: RoomError) -> Self {
        match error {
            RoomError::Table(error) => error.into(),
            RoomError::Over => Self::not_found(Text::plain(error)),
            _ => Self::refused(Text::plain(error)),
        }
    }
}

macro_rules! convert {
    ($($error:ty),* => $how:expr) => {$(
        impl From<$error> for PageError {
            fn from(error: $error) -> Self {
                $how(error)
            }
        }
    )*};
}
convert!(Refusal, TooBusy, RequestError => |error| TableError::from(error).into());
convert!(NotationError, SettingError => |error| Self::refused(english_remark(error)));
convert!(NameError, UnknownLevel, RecordError => |error| Self::refused(Text::plain(error)));

impl IntoResponse for PageError {
    fn into_response(self) -> Response {
        let sentence = self.sentence.to_string();
        let seconds = self
            .retry_after
            .map(|wait| wait.as_secs_f64().ceil() as u64);
        let retry = AppendHeaders(seconds.map(|seconds| (header::RETRY_AFTER, seconds)));
        (self.status, retry, Extension(self), sentence).into_response()
    }
}
