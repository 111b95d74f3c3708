//! One picked game after another, with no server.

use parlor_rules::{Action, Kind, Seat};

use super::{MemberId, OpenRoom, Party, Presence, RoomError, RoomResult, Seating, Sitter};
use crate::games;
use crate::platform::SearchPool;
use crate::store::Store;
use crate::table::{GameRequest, Seeds, Tables};
use crate::token::GuestToken;

const ADA: MemberId = MemberId(1);
const BEN: MemberId = MemberId(2);
const CY: MemberId = MemberId(3);

struct Den {
    room: OpenRoom,
    store: Store,
    tables: Tables,
    _pages: [Presence; 3],
}

impl Den {
    fn with_tables(most: usize) -> Self {
        let store = Store::in_memory().unwrap();
        let room = OpenRoom::load(&store, &Seeds::new(None), None);
        room.gather(7447, &[]).unwrap();
        let let_in = |name: &str| {
            room.let_in(name.parse().unwrap(), None, GuestToken::fresh())
                .unwrap()
        };
        Self {
            _pages: ["Ada", "Ben", "Cy"].map(let_in),
            tables: Tables::new(
                store.clone(),
                SearchPool::default(),
                Seeds::new(Some(1)),
                games::for_table,
                most,
            ),
            room,
            store,
        }
    }

    fn change(&self, change: impl FnOnce(Seating, &mut Party) -> RoomResult<()>) -> RoomResult<()> {
        let seating = Seating {
            tables: &self.tables,
            store: &self.store,
        };
        self.room.change(|party| change(seating, party))
    }

    fn start(&self, kind: Kind, members: &[MemberId]) -> RoomResult<()> {
        let sitters: Vec<_> = members.iter().copied().map(Sitter::Member).collect();
        let request = |seats| {
            Ok(GameRequest {
                seats,
                ..GameRequest::new(games::for_table(kind))
            })
        };
        self.change(|seating, party| seating.start(party, &sitters, request))
    }

    fn resign(&self, seat: Seat) {
        let resign = |seating: Seating, party: &mut Party| {
            let live = seating.required(party)?;
            Ok(live.change(|table| {
                table
                    .play(seat, table.progress().question(seat), Action::Resign)
                    .map(drop)
            })?)
        };
        self.change(resign).unwrap();
    }

    fn seated(&self) -> Vec<MemberId> {
        self.room
            .party()
            .unwrap()
            .seated()
            .map(|(_, member)| member.id)
            .collect()
    }

    fn points(&self) -> Vec<u32> {
        self.room
            .party()
            .unwrap()
            .roster
            .members
            .iter()
            .map(|member| member.points)
            .collect()
    }
}

#[test]
fn a_rematch_swaps_sides_and_a_winner_can_stay_on() {
    let den = Den::with_tables(9);
    den.start(Kind::Connect4, &[ADA, BEN]).unwrap();
    den.resign(Seat::FIRST);
    den.change(|seating, party| seating.rematch(party, false))
        .unwrap();
    assert_eq!(den.seated(), [BEN, ADA]);
    den.resign(Seat::SECOND);
    den.change(|seating, party| seating.rematch(party, true))
        .unwrap();
    assert_eq!((den.seated(), den.points()), (vec![CY, BEN], vec![0, 2, 0]));
}

#[test]
fn a_refused_game_changes_nothing() {
    let den = Den::with_tables(9);
    assert!(matches!(
        den.start(Kind::Rps, &[ADA, ADA]),
        Err(RoomError::TwoSeats)
    ));
    assert!(matches!(
        den.start(Kind::Odds, &[ADA]),
        Err(RoomError::TooFewPlayers)
    ));
    assert!(matches!(
        den.start(Kind::Odds, &[ADA, MemberId(9)]),
        Err(RoomError::NoSuchMember)
    ));
    assert!(den.room.party().unwrap().game.is_none());
}

#[test]
fn a_point_is_kept_when_every_table_is_in_use() {
    let den = Den::with_tables(1);
    den.start(Kind::Connect4, &[ADA, BEN]).unwrap();
    den.resign(Seat::SECOND);
    den.start(Kind::Connect4, &[BEN, CY]).unwrap();
    assert_eq!(den.points(), [1, 0, 0]);
}

#[test]
fn the_party_is_saved_and_its_guests_are_away_until_they_connect() {
    let den = Den::with_tables(9);
    den.start(Kind::OverUnder, &[ADA, BEN]).unwrap();
    den.change(|seating, party| seating.deal_in(party, CY))
        .unwrap();
    let room = OpenRoom::load(&den.store, &Seeds::new(None), None);
    let _page = room.arrive(BEN).unwrap();
    let party = room.party().unwrap();
    let away: Vec<bool> = party.seated().map(|(_, member)| member.is_away()).collect();
    assert_eq!(away, [true, false, true]);
}

#[test]
fn whoever_is_handed_a_seat_has_none_of_its_wins() {
    let den = Den::with_tables(9);
    let wins = || {
        let party = den.room.party().unwrap();
        let live = den.tables.get(&party.game.as_ref().unwrap().table).unwrap();
        live.read(|table| table.series().wins)
    };
    den.start(Kind::Connect4, &[ADA, BEN]).unwrap();
    den.resign(Seat::FIRST);
    den.change(|seating, party| seating.rematch(party, false))
        .unwrap();
    assert_eq!(wins(), [1, 0]);
    den.change(|seating, party| seating.hand_over(party, Seat::FIRST, Sitter::Member(CY)))
        .unwrap();
    assert_eq!(wins(), [0, 0]);
    den.resign(Seat::FIRST);
    den.change(|seating, party| seating.rematch(party, false))
        .unwrap();
    assert_eq!((den.seated(), wins()), (vec![ADA, CY], vec![1, 0]));
}
