## The table that every game is played on
## In a message about a player, $you is "yes" when that player is the reader.

table_name = The table
table_players = Players
table_away = away
table_you = you
table_has_left = has left
table_to_play = , their turn
table_the_winner = , the winner
table_rules = Rules
table_how_to_play = How to play { $game }
table_thinking = { $name } is thinking…
table_waiting_for = Waiting for { $names }.
table_swapped = You swapped colors. The score carries on.
table_see_result = See the result
table_review = Review the game
table_why_lost = Why did I lose?
table_keep_playing = Keep playing
table_sit_out = Skip this round
table_leave = Leave the game
table_leave_question = Leave the game for { $name }?
table_deal_in = Add { $name }
table_add_player = Add a player
table_their_name = Their name
table_deal_them_in = Add them
table_end = End the game
table_end_question = End the game for everyone?

table_ready = { $you ->
    [yes] You are ready.
   *[no] { $name } is ready.
}
table_skipped = { $you ->
    [yes] You sit this round out.
   *[no] { $name } sits this round out.
}
table_joined = { $you ->
    [yes] You joined the table.
   *[no] { $name } joined the table.
}
table_left = { $you ->
    [yes] You left the table.
   *[no] { $name } left the table.
}
table_wins_with = { $you ->
    [yes] You win with { $with }!
   *[no] { $name } wins with { $with }!
}
table_share_the_win = It is a tie: { $names } share the win with { $with }.
table_nobody_wins = Nobody wins.
table_series_wins = { $wins ->
    [one] { $name } has { $wins } win
   *[other] { $name } has { $wins } wins
}
table_series = { $ties ->
    [0] { $sides }.
    [one] { $sides }, with { $ties } tie.
   *[other] { $sides }, with { $ties } ties.
}

## Why a move was not made

table_moved_on = The game has moved on since that move was chosen. This is where it stands now.
table_already_seated = { $name } is already at the table.
table_not_your_seat = That is not your seat.
table_only_host_stops = Only the host can end the game for everyone.
table_no_move = The request names no move.
table_all_in_use = All { $most } tables are in use. Try again in a minute.
searches_busy = The computer is busy. Try again in a moment.

refusal_game_over = This game is over.
refusal_not_your_turn = It is not your turn.
refusal_not_now = That cannot be done at this point in this game.
refusal_no_such_seat = Nobody sits in that seat.
refusal_table_full = The table is full.
refusal_impossible_chance = That deal, roll, dare or number cannot happen at this point.
refusal_no_such_column = Choose a column from 1 to { $columns }.
refusal_off_the_board = Choose a row from 1 to { $rows } and a column from 1 to { $columns }.
refusal_column_full = Column { $column } is full. Choose another column.
refusal_cell_taken = Row { $row }, column { $column } already holds a chip. Choose an empty cell.
refusal_cell_in_full_column = Row { $row }, column { $column } already holds a chip. Column { $column } is full. Choose an empty cell.
refusal_first_chip_too_high = The first chip must be put in row { $bottom }, the bottom row.
refusal_nothing_to_undo = You have no move to take back.
refusal_no_card_there = There is no card at row { $row }, column { $column }.
refusal_already_face_up = That card is already face up. Choose a face-down card.
refusal_bet_out_of_range = Your bet must be between 0 and { $pool } dollars.
refusal_empty_bet = A bet of 0 is no bet. Bet at least 1 dollar, or leave the table.
refusal_odds_out_of_range = The odds must be a whole number from 1 to { $longest }, like { $example } or 1 in { $example }.
refusal_pick_out_of_range = Your number must be a whole number from 1 to { $odds }.
