stats_title = Statistics
stats_left_out = Left out: { $games ->
    [one] { $games } damaged game
   *[other] { $games } damaged games
}.
stats_empty = Nothing to count yet
stats_empty_about = Play a game, and your wins, streaks, bests and habits will gather here.
stats_players = Players
stats_saved_games = Saved games: { $games }. Finished: { $finished }.
stats_won_of = won { $won } of { $played }
stats_unlisted = And { $players } more, whom “parlor stats” lists.
stats_showing = Showing { $name }.

stats_results = Results
stats_game = Game
stats_played = Played
stats_won = Won
stats_tied = Tied
stats_lost = Lost
stats_streak = Streak
stats_best_streak = Best streak
stats_games_played = { $assisted ->
    [0] { $played } played
   *[other] { $played } played, { $assisted } assisted
}
stats_assisted_wins = { $wins } assisted
stats_best = best { $streak }
stats_played_note = Games played include those with no result.
stats_assisted_note = An assisted game had a hint, a take-back, a ready-made opening or a stand-in. Winning it does not add to a streak.
stats_form = Form
stats_games_finished = Games finished
stats_lead = Wins less losses
stats_head_to_head = Head to head
stats_against = Against
