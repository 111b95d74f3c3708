//! Connect 4 between two teams, each of which votes for its column.

use parlor_rules::{Action, Kind, Seat, Status};
use serde::{Deserialize, Serialize};

use super::round::{
    COMPUTER_TIME, RESULT_TIME, RoomNow, RoundOutcome, RoundRules, RoundStart, Turn,
};
use super::subject::{Subject, open_columns, seat_of_side};
use super::swiss::board;
use crate::record::Level;
use crate::room::boards::Boards;
use crate::room::clock::PlayTime;
use crate::room::error::{RoomError, RoomResult};
use crate::room::member_id::MemberId;
use crate::room::reply::Reply;
use crate::room::view::{PhoneScene, ShowScene, TeamsView, Topic};
use crate::table::SeatRequest;
use crate::token::GameId;
use crate::words::{Language, t};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Teams {
    game: GameId,
    teams: [Vec<MemberId>; 2],
    /// How many chips were on the board when this vote opened.
    chips: usize,
    /// When it opened, or when the game ended.
    since: PlayTime,
    /// In the order that they came. Someone who timed out has no column.
    votes: Vec<(MemberId, Option<u8>)>,
    last_votes: Vec<usize>,
}

impl Teams {
    pub fn start(start: RoundStart, room: RoomNow, boards: &mut Boards) -> RoomResult<Self> {
        let team = |side| {
            start
                .players
                .iter()
                .copied()
                .skip(side)
                .step_by(2)
                .collect()
        };
        // They are saved, so they must not be in the language of whoever answered last.
        let names = Language::ENGLISH.speak(|| [t!(room_red_team), t!(room_black_team)]);
        let seats = names.map(|name| SeatRequest::Person(name.to_string().parse().ok()));
        Ok(Self {
            game: boards.start(
                Kind::Connect4,
                seats.into(),
                &[("size", start.board_size.clone())],
                Vec::new(),
            )?,
            // The smaller team moves first.
            teams: [team(1), team(0)],
            chips: 0,
            since: room.time,
            votes: Vec::new(),
            last_votes: Vec::new(),
        })
    }

    fn side_to_move(&self) -> usize {
        self.chips % 2
    }

    fn side_of(&self, id: MemberId) -> Option<usize> {
        self.teams.iter().position(|team| team.contains(&id))
    }

    fn key(&self, boards: &Boards) -> Option<String> {
        boards.question(&self.game, seat_of_side(self.side_to_move()))
    }

    fn must_vote(&self, id: MemberId, room: RoomNow) -> bool {
        room.roster.can_play(id) && !self.votes.iter().any(|(voter, _)| *voter == id)
    }

    fn votes_for(&self, column: u8) -> usize {
        self.votes
            .iter()
            .filter(|(_, vote)| *vote == Some(column))
            .count()
    }

    /// Most votes wins, and the earliest vote breaks a tie.
    fn chosen(&self) -> Option<u8> {
        let latest_first = self.votes.iter().rev().filter_map(|(_, vote)| *vote);
        latest_first.max_by_key(|&column| self.votes_for(column))
    }

    fn catch_up(&mut self, room: RoomNow, boards: &Boards) {
        let view = boards.view(&self.game).and_then(board);
        if let Some(view) = view.filter(|view| view.moves.len() != self.chips) {
            self.last_votes = (1..=view.board.size().columns())
                .map(|column| self.votes_for(column))
                .collect();
            (self.chips, self.since) = (view.moves.len(), room.time);
            self.votes.clear();
        }
    }

    fn winner(&self, boards: &Boards) -> Option<Seat> {
        match boards.get(&self.game)?.status() {
            Status::Over { winners } => winners.first().copied(),
            _ => None,
        }
    }

    fn view(&self, room: RoomNow, boards: &Boards) -> Option<TeamsView> {
        Some(TeamsView {
            teams: self
                .teams
                .each_ref()
                .map(|team| room.roster.guests(team.iter().copied())),
            board: board(boards.view(&self.game)?)?,
            voted: self.votes.iter().filter(|(_, vote)| vote.is_some()).count(),
            last_votes: self.last_votes.clone(),
            is_over: !boards.is_running(&self.game),
            winner: self.winner(boards),
        })
    }
}

impl RoundRules for Teams {
    fn games(&self) -> Vec<GameId> {
        vec![self.game.clone()]
    }

    fn advance(&mut self, room: RoomNow, boards: &mut Boards) -> RoomResult<bool> {
        self.catch_up(room, boards);
        if !boards.is_running(&self.game) {
            return Ok(room.has_passed(RESULT_TIME, self.since));
        }
        if self.awaited(room, boards).is_empty() {
            let seat = seat_of_side(self.side_to_move());
            match self.chosen() {
                Some(column) => boards.insist(&self.game, seat, Action::Drop(column))?,
                None if room.has_passed(COMPUTER_TIME, self.since) => {
                    boards.play_as(Level::Easy, &self.game, seat)?
                }
                None => {}
            }
            self.catch_up(room, boards);
        }
        Ok(false)
    }

    fn awaited(&self, room: RoomNow, boards: &Boards) -> Vec<(MemberId, String)> {
        let key = self.key(boards);
        let voters = self.teams[self.side_to_move()]
            .iter()
            .filter(|&&id| self.must_vote(id, room));
        voters.filter_map(|&id| Some((id, key.clone()?))).collect()
    }

    fn turn(&self, id: MemberId, room: RoomNow, boards: &Boards) -> Option<Turn> {
        let is_asked = self.side_of(id) == Some(self.side_to_move()) && self.must_vote(id, room);
        let key = is_asked.then(|| self.key(boards))??;
        Some(Turn::of_moves(
            key,
            Topic::Vote,
            open_columns(&self.game, boards),
        ))
    }

    fn answer(
        &mut self,
        id: MemberId,
        reply: Reply,
        _room: RoomNow,
        _boards: &mut Boards,
    ) -> RoomResult<()> {
        let Reply::Move(Action::Drop(column)) = reply else {
            return Err(RoomError::NotOnOffer);
        };
        self.votes.push((id, Some(column)));
        Ok(())
    }

    fn time_out(&mut self, id: MemberId, _boards: &mut Boards) -> RoomResult<()> {
        self.votes.push((id, None));
        Ok(())
    }

    fn subjects(&self, id: MemberId, made: usize, _room: RoomNow, boards: &Boards) -> Vec<Subject> {
        let side = match self.side_of(id) {
            Some(own) => Some(self.side_to_move()).filter(|&side| side != own),
            None => Some(made % 2),
        };
        let side = side.filter(|_| boards.is_running(&self.game));
        side.map(|side| Subject::NextChip(self.game.clone(), side))
            .into_iter()
            .collect()
    }

    fn outcome(&self, boards: &Boards) -> RoundOutcome {
        let winner = self.winner(boards);
        let teams = Seat::all().zip(&self.teams);
        let merits = teams.flat_map(|(seat, team)| {
            team.iter()
                .map(move |&id| (id, [(winner == Some(seat)).into(), 0, 0]))
        });
        RoundOutcome {
            merits: merits.collect(),
            ..RoundOutcome::default()
        }
    }

    fn show(&self, room: RoomNow, boards: &Boards) -> Option<ShowScene> {
        self.view(room, boards).map(ShowScene::Teams)
    }

    fn phone(
        &self,
        id: MemberId,
        _predicting: Option<&Subject>,
        room: RoomNow,
        boards: &Boards,
    ) -> Option<PhoneScene> {
        let own = self.votes.iter().find(|(voter, _)| *voter == id);
        Some(PhoneScene::Teams {
            game: self.view(room, boards)?,
            seat: self.side_of(id).map(seat_of_side),
            vote: own.and_then(|(_, vote)| *vote),
        })
    }
}
