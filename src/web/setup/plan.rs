//! A game that is ready to be started.

use parlor_rules::{Kind, Seat};

use crate::coach::connect4::words::side;
use crate::record::Setup;
use crate::table::{Notes, Table};
use crate::web::App;
use crate::web::error::WebResult;

pub struct Plan {
    pub setup: Setup,
    pub dares: Vec<String>,
    pub notes: Notes,
}

impl Plan {
    /// Starts the game, saves it, and gives its ID.
    pub fn start(self, app: &App) -> WebResult<String> {
        let seed = app.seeds.lock().fresh();
        let table = Table::start(&app.store, seed, self.setup, self.dares, &self.notes)?;
        let id = table.id().to_owned();
        app.tables.add(table)?;
        Ok(id)
    }

    /// The same game again, for those who stayed if they are several. In Connect 4 the players swap
    /// colours and the running score goes on.
    pub fn rematch(table: &Table) -> WebResult<Self> {
        let mut config = table.config().clone();
        let mut players: Vec<_> = table.present().cloned().collect();
        if players.len() < 2 {
            players = table.progress().players().to_vec();
            players.truncate(*table.kind().players().end());
        }
        let mut notes = Notes::default();
        if table.kind() == Kind::Connect4 {
            config.set("opening", "none")?;
            players.reverse();
            for (seat, player) in Seat::all().zip(&mut players) {
                // Someone who gave no name goes by their colour.
                if player.name.as_str() == side(seat.other()) {
                    player.name = side(seat).parse()?;
                }
            }
            let mut series = table.notes().series_after(&table.status());
            series.wins.reverse();
            notes.series = Some(series);
        }
        Ok(Self {
            setup: Setup::new(config, players)?,
            dares: table.dares().to_vec(),
            notes,
        })
    }
}
