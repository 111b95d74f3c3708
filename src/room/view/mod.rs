//! What each screen may know of an evening. Pages are drawn from these and from nothing else, and
//! none holds another guest's vote, prediction, throw or pick before it counts.

mod guest;
mod phone;
mod play;
mod remote;
mod results;
mod show;

pub use guest::{DoorView, Guest};
pub use phone::{GuestQuestion, PhoneScene, PhoneView, PredictionResult, Topic};
pub use play::{
    Bettor, ClassCurve, Contender, DareStep, DareView, DiceView, DuelView, KnockoutView, RaceView,
    Racer, SwissView, TeamsView,
};
pub use remote::{ClaimView, DareOffer, GuestControls, ProgrammeControls, RemoteView};
pub use results::{Award, AwardKind, PodiumView, RoundScore, ScoreLine};
pub use show::{RoundHeading, ShowScene, ShowView};
