# Game night's Memory Race.

race_title = The Memory Race
race_rule_1 = You have twelve cards of your own. Flip two at a time.
race_rule_2 = Find every pair before time runs out. Fewest guesses wins.
race_rule_3 = Finished? Predict who finishes next for extra points.
night_race_home = { $count } of { $of } finished
race_finishers = Finished (guesses)
night_race_on = { $is_on ->
    [yes] Find your pairs. Fewest guesses wins!
   *[no] Time is up!
}
night_race_leader = { $is_over ->
    [yes] { $name } wins with { $guesses } guesses!
   *[no] Best so far: { $guesses } guesses, by { $name }.
}
night_pairs_found = { $found } of { $of } pairs
night_sharpest = Sharpest memory
night_sharpest_for = in { $figure } guesses
night_ask_flip = Go! Find the pairs.
night_predict_finisher = Predict: who finishes next?
night_predict_pair = Predict: is their next guess a pair?
night_pair_or_miss = { $is_yes ->
    [yes] Pair
   *[no] Miss
}
night_all_found = { $is_you ->
    [yes] You found them all in { $guesses } guesses!
   *[no] { $name } found them all in { $guesses } guesses.
}
race_leaders = { $is_over ->
    [yes] { $count } share the win with { $guesses } guesses!
   *[no] Best finish so far: { $count } players, in { $guesses } guesses.
}
race_look_title = A quick look
race_look_rule = You get to see all your cards for three seconds first. Look closely!
race_look_ask = Ready? You get one look.
race_look_show = Show my cards
race_look_read = Use my screen reader
race_look_now = Remember them!
race_look_listen = Your screen reader is reading the cards.
race_look_done = Start
race_look_row = Row { $row }: { $first }, { $second }, { $third }, { $fourth }.
race_photos_title = The host’s photos
race_photos_rule = The cards are six of the host’s photos. Try not to get distracted.
