stats_title = Statistics
stats_left_out = Left out: { $games ->
    [one] { $games } damaged game
   *[other] { $games } damaged games
}.
stats_empty = No statistics yet
stats_empty_about = Play a game, and your wins, streaks and best scores will show here.
stats_players = Players
stats_saved_games = Saved games: { $games }. Finished: { $finished }.
stats_won_of = { $played } played, { $won } won
stats_unlisted = And { $players } more. The command “parlor stats” lists them all.
stats_showing = Showing { $name }.

stats_results = Results
stats_game = Game
stats_played = Played
stats_won = Won
stats_tied = Tied
stats_lost = Lost
stats_streak = Streak
stats_games_played = { $assisted ->
    [0] { $played } played
   *[other] { $played } played, { $assisted } with help
}
stats_no_result = { $games } with no result
stats_assisted_wins = { $wins } with help
stats_best = longest { $streak }
stats_assisted_note = “With help” means a hint, an undo, a head start, or taking over someone’s seat. Those wins do not add to a streak.
stats_form = Results over time
stats_games_finished = Games finished
stats_lead = Wins minus losses
stats_head_to_head = Head to head
stats_against = Against
