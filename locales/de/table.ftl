table_name = Der Tisch
table_players = Mitspielende
table_away = abwesend
table_you = du
table_has_left = ist gegangen
table_to_play = , ist dran
table_the_winner = , hat gewonnen
table_rules = Regeln
table_how_to_play = So geht „{ $game }“
table_thinking = { $name } überlegt …
table_waiting_for = Wir warten auf { $names }.
table_swapped = Ihr habt die Farben getauscht und eure Punkte behalten.
table_see_result = Ergebnis ansehen
table_review = Spiel im Rückblick
table_why_lost = Warum habe ich verloren?
table_keep_playing = Weiterspielen
table_sit_out = Diese Runde aussetzen
table_leave = Spiel verlassen
table_leave_question = Soll { $name } das Spiel verlassen?
table_deal_in = { $name } hinzufügen
table_add_player = Person hinzufügen
table_their_name = Name
table_deal_them_in = Hinzufügen
table_end = Spiel beenden
table_end_question = Das Spiel für alle beenden?

table_ready = { $you ->
    [yes] Du bist bereit.
   *[no] { $name } ist bereit.
}
table_skipped = { $you ->
    [yes] Du setzt diese Runde aus.
   *[no] { $name } setzt diese Runde aus.
}
table_joined = { $you ->
    [yes] Du sitzt jetzt am Tisch.
   *[no] { $name } sitzt jetzt am Tisch.
}
table_left = { $you ->
    [yes] Du hast den Tisch verlassen.
   *[no] { $name } hat den Tisch verlassen.
}
table_wins_with = { $you ->
    [yes] Du gewinnst ({ $with })!
   *[no] { $name } gewinnt ({ $with })!
}
table_share_the_win = Gleichstand! { $names } teilen sich den Sieg: je { $with }.
table_nobody_wins = Niemand gewinnt.
table_series_wins = { $name } hat { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
}
table_series = { $ties ->
    [0] { $sides }.
   *[other] { $sides }, dazu { $ties } Unentschieden.
}

table_moved_on = Das Spiel ist weitergegangen, seit dieser Zug gewählt wurde. So steht es jetzt.
table_already_seated = { $name } sitzt schon am Tisch.
table_not_your_seat = Das ist nicht dein Platz.
table_only_host_stops = Nur der Gastgeber kann das Spiel für alle beenden.
table_no_move = Die Anfrage nennt keinen Zug.
table_all_in_use = Alle { $most } Tische sind besetzt. Versuch es in einer Minute noch mal.
searches_busy = Der Computer ist beschäftigt. Versuch es gleich noch mal.

refusal_game_over = Dieses Spiel ist vorbei.
refusal_not_your_turn = Du bist nicht dran.
refusal_not_now = Das geht an dieser Stelle des Spiels nicht.
refusal_no_such_seat = Auf diesem Platz sitzt niemand.
refusal_table_full = Der Tisch ist voll.
refusal_impossible_chance = Diese Verteilung, dieser Wurf, diese Mutprobe oder Zahl ist an dieser Stelle nicht möglich.
refusal_no_such_column = Wähle eine Spalte von 1 bis { $columns }.
refusal_off_the_board = Wähle eine Reihe von 1 bis { $rows } und eine Spalte von 1 bis { $columns }.
refusal_column_full = Spalte { $column } ist voll. Wähle eine andere.
refusal_cell_taken = In Reihe { $row }, Spalte { $column } liegt schon ein Stein. Wähle ein leeres Feld.
refusal_cell_in_full_column = In Reihe { $row }, Spalte { $column } liegt schon ein Stein. Spalte { $column } ist voll. Wähle ein leeres Feld.
refusal_first_chip_too_high = Der erste Stein muss in Reihe { $bottom }, die unterste Reihe.
refusal_nothing_to_undo = Du hast keinen Zug zum Zurücknehmen.
refusal_no_card_there = In Reihe { $row }, Spalte { $column } liegt keine Karte.
refusal_already_face_up = Diese Karte liegt schon offen. Wähle eine verdeckte.
refusal_bet_out_of_range = Dein Einsatz muss zwischen 0 und { $pool } Dollar liegen.
refusal_empty_bet = 0 ist kein Einsatz. Setze mindestens 1 Dollar oder verlass den Tisch.
refusal_odds_out_of_range = Die Chancen müssen eine ganze Zahl von 1 bis { $longest } sein, etwa { $example } oder 1/{ $example }.
refusal_pick_out_of_range = Deine Zahl muss eine ganze Zahl von 1 bis { $odds } sein.
