//! An owner's other devices, and the family's devices that the host lets in.

use axum::extract::State;
use axum::response::Redirect;
use axum::routing::{get, post};
use axum::{Form, Router};
use maud::html;
use serde::Deserialize;

use crate::app::coming_back::{self, Place, PlaceHolder, Wanted};
use crate::app::device_links::typed_code;
use crate::app::identity::Identity;
use crate::app::parlor::Parlor;
use crate::html::widgets::flourish;
use crate::html::{Page, PageError, PageResult};
use crate::platform::blocking;
use crate::store::Database;
use crate::token::OwnerId;
use crate::words::{Text, t};

pub fn routes() -> Router<Parlor> {
    coming_back::routes::<Devices>().route("/device", get(ask_for_code).post(follow_code))
}

pub fn host_routes() -> Router<Parlor> {
    Router::new()
        .route("/you/family/remove", post(shut_out))
        .route("/you/open", post(open))
        .route("/you/close", post(close))
}

/// The data that an owner can give another device: their own or, for the host, a family member's.
pub struct Devices {
    pub database: Database,
    pub owner: OwnerId,
}

/// The key of the one place that a visitor has.
const OWN: &str = "own";

/// The family's devices. A repeated name gets a number after it.
pub fn family(database: &Database) -> PageResult<Vec<(OwnerId, Place)>> {
    let phones = database.family()?;
    let row = |(index, (owner, name)): (usize, &(OwnerId, String))| {
        let name = match phones[..index].iter().filter(|it| it.1 == *name).count() {
            0 => Text::verbatim(name),
            earlier => Text::verbatim(format!("{name} ({})", earlier + 1)),
        };
        (
            *owner,
            Place {
                key: owner.to_hex(),
                name,
            },
        )
    };
    Ok(phones.iter().enumerate().map(row).collect())
}

fn family_phone(database: &Database, key: &str) -> PageResult<OwnerId> {
    let phone = family(database)?.into_iter().find(|(_, it)| it.key == key);
    Ok(phone
        .ok_or_else(|| PageError::refused(t!(back_no_such_place)))?
        .0)
}

impl Devices {
    fn belongs_to_host(&self) -> bool {
        self.owner == OwnerId::HOST
    }
}

impl PlaceHolder for Devices {
    const SECTION: &'static str = "device";

    fn find(parlor: &Parlor, code: &str) -> PageResult<Self> {
        let owner = parlor.device_links.owner_of(code);
        Ok(Self {
            database: parlor.database.clone(),
            owner: owner.ok_or_else(|| PageError::not_found(t!(device_wrong_code)))?,
        })
    }

    fn places(&self, asker: &Identity) -> PageResult<Vec<Place>> {
        if asker.owner == OwnerId::HOST {
            return Err(PageError::refused(t!(device_is_the_host)));
        }
        if self.belongs_to_host() {
            return Ok(family(&self.database)?
                .into_iter()
                .map(|(_, it)| it)
                .collect());
        }
        let own = Place {
            key: OWN.into(),
            name: t!(device_own_data),
        };
        Ok(vec![own])
    }

    fn takes_new_devices(&self) -> bool {
        self.belongs_to_host()
    }

    fn note_for(&self, asker: &Identity) -> PageResult<Option<Text>> {
        let has_own = self.database.store_of(asker.owner).stored_bytes()? > 0;
        Ok((has_own && asker.owner != self.owner).then(|| t!(device_leaves_own)))
    }

    fn question(&self, place: Place) -> Text {
        if self.belongs_to_host() {
            t!(device_asks_for_phone, name = place.name)
        } else {
            t!(device_asks_for_own)
        }
    }

    fn who_agrees(&self) -> Text {
        if self.belongs_to_host() {
            t!(device_host_agrees)
        } else {
            t!(device_you_agree)
        }
    }

    fn may_agree(&self, you: OwnerId, _: &Wanted) -> PageResult<bool> {
        Ok(you == self.owner)
    }

    fn hand_over(&self, wanted: &Wanted, asker: &Identity) -> PageResult<()> {
        let store = |owner| self.database.store_of(owner);
        let owner = match wanted {
            Wanted::New(name) => return Ok(store(asker.owner).let_in_as(name.as_str())?),
            Wanted::Place(key) if self.belongs_to_host() => family_phone(&self.database, key)?,
            Wanted::Place(_) => self.owner,
        };
        Ok(store(owner).add_device(asker.device)?)
    }

    fn page(&self) -> String {
        "/".into()
    }
}

async fn ask_for_code() -> Page {
    let content = html! {
        form.paper.narrow.centered.stack method="post" action="/device" {
            h1 { (t!(back_title)) }
            (flourish())
            p { (t!(device_where_is_code)) }
            label.field {
                span { (t!(device_code)) }
                input name="code" required autocomplete="off" autocapitalize="none" spellcheck="false" dir="ltr";
            }
            button.button.primary.large { (t!(device_use)) }
        }
    };
    Page::new(t!(back_title), content).for_guest()
}

#[derive(Deserialize)]
struct CodeForm {
    code: String,
}

async fn follow_code(
    State(parlor): State<Parlor>,
    Form(form): Form<CodeForm>,
) -> PageResult<Redirect> {
    let code = typed_code(&form.code);
    Devices::find(&parlor, &code)?;
    Ok(Redirect::to(&coming_back::path::<Devices>(&code)))
}

#[derive(Deserialize)]
struct PhoneForm {
    phone: String,
}

async fn shut_out(
    State(parlor): State<Parlor>,
    Form(form): Form<PhoneForm>,
) -> PageResult<Redirect> {
    let database = &parlor.database;
    blocking(|| {
        database
            .store_of(family_phone(database, &form.phone)?)
            .shut_out()?;
        Ok(changed(&parlor))
    })
}

async fn open(State(parlor): State<Parlor>) -> PageResult<Redirect> {
    parlor.open_to_friends().await?;
    Ok(changed(&parlor))
}

async fn close(State(parlor): State<Parlor>) -> PageResult<Redirect> {
    parlor.close_to_friends().await?;
    Ok(changed(&parlor))
}

/// Redraws the host's open pages that list devices, and redirects to that page.
fn changed(parlor: &Parlor) -> Redirect {
    parlor
        .requests
        .notify(&parlor.device_links.code_of(OwnerId::HOST));
    Redirect::to("/you")
}
