//! A second reading of a saved log, for what each topic claims. It asks the rules what another
//! move would have done, and shares no code with the commentator.

use parlor::night::Fact;
use parlor::record::{Entry, Progress};
use parlor::token::{GameId, GuestId};
use parlor_rules::over_under::Call;
use parlor_rules::rps::Throw;
use parlor_rules::{Action, Event, Seat, Status, View, Viewer};

use crate::simulation::Night;

pub struct Log {
    /// The game before each entry, and the entry.
    steps: Vec<(Progress, Entry)>,
    events: Vec<Event>,
    end: Progress,
}

/// One settled bet.
struct Bet {
    seat: Seat,
    roll: usize,
    call: Call,
    is_all_in: bool,
    profit: i64,
}

pub fn guest(name: &str) -> Option<GuestId> {
    Some(GuestId(name.strip_prefix("Guest ")?.parse().ok()?))
}

fn is_four(game: &Progress, seat: Seat, column: u8) -> bool {
    let events = game.game().clone().play(seat, Action::Drop(column));
    events.is_ok_and(|it| it.iter().any(|it| matches!(it, Event::Connected { .. })))
}

/// Whether the other side had three in a line through the cell where this chip lands.
fn is_block(game: &Progress, seat: Seat, column: u8) -> bool {
    let View::Connect4(view) = game.view(Viewer::Spectator) else {
        return false;
    };
    let cell = view.board.landing(column).unwrap();
    let is_theirs = |row: i32, column: i32| {
        let row = row.max(0) as u8;
        let column = column.max(0) as u8;
        view.board.chip(parlor_rules::Cell { row, column }) == Some(seat.other())
    };
    [(0, 1), (1, 0), (1, 1), (1, -1)]
        .iter()
        .any(|(down, right)| {
            (-3..=0).any(|from| {
                let row = i32::from(cell.row);
                let column = i32::from(cell.column);
                (from..from + 4)
                    .all(|at| at == 0 || is_theirs(row + at * down, column + at * right))
            })
        })
}

impl Log {
    pub fn read(night: &Night, id: &GameId) -> Self {
        let record = night.store.game(id).unwrap().record;
        let mut end = Progress::new(&record.setup);
        let mut steps = Vec::new();
        let mut events = Vec::new();
        for entry in record.entries {
            let before = end.clone();
            events.extend(end.apply(&entry).unwrap());
            steps.push((before, entry));
        }
        Self { steps, events, end }
    }

    fn seat(&self, id: Option<GuestId>) -> Option<Seat> {
        let mut seats = self.end.seats();
        let found = seats.find(|(_, player)| id.is_some() && guest(player.name.as_str()) == id);
        found.map(|(seat, _)| seat)
    }

    fn winner(&self) -> Option<Seat> {
        match self.end.status() {
            Status::Over { winners } if winners.len() == 1 => Some(winners[0]),
            _ => None,
        }
    }

    pub fn was_won(&self, winner: Option<GuestId>, loser: Option<GuestId>) -> bool {
        let seats = self.seat(winner).zip(self.seat(loser));
        seats.is_some_and(|(seat, _)| self.winner() == Some(seat))
    }

    fn is_computer(&self, seat: Seat) -> bool {
        (self.end.players().get(seat.index())).is_some_and(|it| it.level.is_some())
    }

    fn drops(&self, by: Seat) -> impl Iterator<Item = (&Progress, u8)> {
        self.steps
            .iter()
            .filter_map(move |(game, entry)| match entry {
                Entry::Act(seat, Action::Drop(column)) if *seat == by => Some((game, *column)),
                _ => None,
            })
    }

    fn blocks(&self, seat: Seat) -> usize {
        self.drops(seat)
            .filter(|(game, it)| is_block(game, seat, *it))
            .count()
    }

    /// The columns to its left and right, if this seat put it on an empty board.
    fn room_beside_first_chip(&self, seat: Seat) -> Option<[u8; 2]> {
        let (game, column) = self.drops(seat).next()?;
        let View::Connect4(view) = game.view(Viewer::Spectator) else {
            return None;
        };
        let size = view.board.size();
        let is_bare = |it| view.board.landing(it).is_ok_and(|it| it.row == size.rows());
        let is_empty = (1..=size.columns()).all(is_bare);
        is_empty.then_some([column - 1, size.columns() - column])
    }

    fn bets(&self) -> Vec<Bet> {
        let mut bets = Vec::new();
        let mut placed = Vec::new();
        let mut roll = 0;
        for event in &self.events {
            match *event {
                Event::Bet {
                    seat,
                    dollars,
                    call,
                } => placed.insert(0, (seat, dollars, call)),
                Event::Rolled(_) => roll += 1,
                Event::Settled { seat, profit, pool } => {
                    let &(_, dollars, call) = placed.iter().find(|it| it.0 == seat).unwrap();
                    let is_all_in = pool as i64 - profit == dollars as i64;
                    bets.push(Bet {
                        seat,
                        roll,
                        call,
                        is_all_in,
                        profit,
                    });
                }
                _ => {}
            }
        }
        bets
    }

    fn throws(&self, seat: Seat) -> Vec<[Throw; 2]> {
        let thrown = self.events.iter().filter_map(|event| match event {
            Event::Thrown { throws, .. } => Some([seat, seat.other()].map(|it| throws[it.index()])),
            _ => None,
        });
        thrown.collect()
    }

    /// Throws won, less throws lost.
    pub fn lead(&self, seat: Seat) -> i32 {
        let gain =
            |[own, theirs]: [Throw; 2]| i32::from(own.beats(theirs)) - i32::from(theirs.beats(own));
        self.throws(seat).into_iter().map(gain).sum()
    }

    fn guesses(&self) -> String {
        let marks = self.events.iter().filter_map(|event| match event {
            Event::Matched(_) => Some('y'),
            Event::Missed(_) => Some('n'),
            _ => None,
        });
        marks.collect()
    }

    fn has(&self, is_it: impl Fn(&Event) -> bool) -> bool {
        self.events.iter().any(is_it)
    }

    pub fn shows(&self, fact: &Fact) -> bool {
        if fact.guest.is_none() {
            return self.shows_of_nobody(&fact.topic);
        }
        let has_other = fact.other.is_none() || self.seat(fact.other).is_some();
        let seat = self.seat(fact.guest).filter(|_| has_other);
        seat.is_some_and(|seat| self.shows_of(seat, &fact.topic, fact.figure))
    }

    fn shows_of_nobody(&self, topic: &str) -> bool {
        let bets = self.bets();
        let all_fared = |has_won: bool| {
            let mut rolls = bets.chunk_by(|a, b| a.roll == b.roll);
            rolls.any(|it| it.len() > 2 && it.iter().all(|bet| (bet.profit > 0) == has_won))
        };
        let mut teams = [Seat::FIRST, Seat::SECOND]
            .into_iter()
            .filter(|it| !self.is_computer(*it));
        match topic {
            "team_block" => teams.any(|seat| self.blocks(seat) > 0),
            "team_win" => teams.any(|seat| self.winner() == Some(seat)),
            "snake_eyes" => self.events.contains(&Event::Rolled([1, 1])),
            "double_six" => self.events.contains(&Event::Rolled([6, 6])),
            "seven_unbacked" => {
                let sums = self.events.iter().filter_map(|event| match event {
                    Event::Rolled(dice) => Some(dice[0] + dice[1]),
                    _ => None,
                });
                let is_backed = |roll| {
                    bets.iter()
                        .any(|it| it.roll == roll && it.call == Call::Seven)
                };
                (1..)
                    .zip(sums)
                    .any(|(roll, sum)| sum == 7 && !is_backed(roll))
            }
            "all_won" => all_fared(true),
            "all_lost" => all_fared(false),
            other => panic!("{other} has no second reading"),
        }
    }

    fn shows_of(&self, seat: Seat, topic: &str, figure: u64) -> bool {
        let has_won = self.winner() == Some(seat);
        let meets_computer = self.is_computer(seat.other());
        let has_four = has_won && self.has(|it| matches!(it, Event::Connected { .. }));
        let bets = Vec::from_iter(self.bets().into_iter().filter(|bet| bet.seat == seat));
        let mut paid = bets.iter().filter(|bet| bet.profit == figure as i64);
        let throws = || self.throws(seat);
        let thrice = |throw| {
            throws()
                .windows(3)
                .any(|it| it.iter().all(|it| it[0] == throw))
        };
        let points = || {
            let decided = throws().into_iter().filter(|[own, theirs]| own != theirs);
            Vec::from_iter(decided.map(|[own, theirs]| own.beats(theirs)))
        };
        let reveal = self.events.iter().find_map(|event| match event {
            Event::Revealed(it) => Some(it),
            _ => None,
        });
        let miss = reveal.filter(|it| it.dared == seat && it.falls_to.is_none());
        let missed_by = miss.map(|it| it.picks[0].abs_diff(it.picks[1]));
        match topic {
            "beat_computer" => has_won && meets_computer,
            "four" => has_four,
            "quick_four" => has_four && figure <= 6 && self.drops(seat).count() as u64 == figure,
            "diagonal" => {
                has_four
                    && self.has(|event| {
                        let Event::Connected { line, .. } = event else {
                            return false;
                        };
                        line[0].row != line[3].row && line[0].column != line[3].column
                    })
            }
            "missed_win" => {
                let is_missed = |(game, played)| {
                    is_four(game, seat, figure as u8) && !is_four(game, seat, played)
                };
                self.end.status().is_over() && self.drops(seat).any(is_missed)
            }
            "blocks" => self.blocks(seat) >= 2,
            "block" => self.blocks(seat) >= 1,
            "column_full" => self.drops(seat).any(|(game, column)| {
                let mut game = game.game().clone();
                game.play(seat, Action::Drop(column)).unwrap();
                let View::Connect4(view) = game.view(Viewer::Spectator) else {
                    return false;
                };
                u64::from(column) == figure && view.board.landing(column).is_err()
            }),
            "edge_opening" => self
                .room_beside_first_chip(seat)
                .is_some_and(|it| it.contains(&0)),
            "center_opening" => self
                .room_beside_first_chip(seat)
                .is_some_and(|[a, b]| a == b),
            "full_board" => self.events.contains(&Event::BoardFull),
            "pairs_running" => self.guesses().contains("yyy"),
            "first_try" => self.guesses().starts_with('y'),
            "cleared" => self.end.status().is_over() && self.guesses().len() as u64 == figure,
            "all_in_won" => paid.any(|bet| bet.is_all_in),
            "seven_won" => paid.any(|bet| bet.call == Call::Seven),
            "lone_bet" => self.bets().chunk_by(|a, b| a.roll == b.roll).any(|roll| {
                roll.len() > 2
                    && roll
                        .iter()
                        .all(|bet| (bet.profit > 0) == (bet.seat == seat))
                    && roll.iter().any(|bet| bet.seat == seat)
            }),
            "big_win" => paid.next().is_some(),
            "hot_hand" => bets
                .windows(3)
                .any(|it| it.iter().all(|bet| bet.profit > 0)),
            "rock_again" => thrice(Throw::Rock),
            "paper_again" => thrice(Throw::Paper),
            "scissors_again" => thrice(Throw::Scissors),
            "same_throws" => throws().windows(2).any(|it| it.iter().all(|[a, b]| a == b)),
            "outguessed" => {
                meets_computer
                    && throws()
                        .windows(3)
                        .any(|it| it.iter().all(|[a, b]| a.beats(*b)))
            }
            "foreseen" => {
                meets_computer
                    && throws()
                        .windows(3)
                        .any(|it| it.iter().all(|[a, b]| b.beats(*a)))
            }
            "open_book" => meets_computer && self.lead(seat) < 0,
            "turned_around" => has_won && points().first() == Some(&false),
            "clean_sweep" => has_won && !points().contains(&false),
            "short_odds" => self.events.contains(&Event::OddsNamed { seat, odds: 2 }),
            "dare_falls" | "own_dare" => reveal.is_some_and(|it| it.falls_to == Some(seat)),
            "rebound" => reveal.is_some_and(|it| it.falls_to == Some(seat) && it.dared != seat),
            "near_miss" => missed_by == Some(1),
            "escape" => missed_by > Some(1),
            other => panic!("{other} has no second reading"),
        }
    }
}
