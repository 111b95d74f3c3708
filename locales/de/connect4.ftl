connect4_title = Vier gewinnt
connect4_blurb = Wirf Steine ein und bring vier in eine Linie.
connect4_learn_blurb = Lektionen und Rätsel.
connect4_side_red = Rot
connect4_side_black = Schwarz
connect4_color_red = Rot
connect4_color_black = Schwarz

connect4_rule_board = Rot beginnt. Das Brett hat { $rows } Reihen und { $columns } Spalten. Reihe 1 ist oben, Spalte 1 ist links.
connect4_rule_placing = { $placement ->
    [strict] Wählt abwechselnd ein leeres Feld. Der erste Stein des Spiels muss in Reihe { $bottom }, die unterste Reihe.
    [column] Wählt abwechselnd irgendein Feld einer Spalte.
   *[cell] Wählt abwechselnd ein leeres Feld.
}
connect4_rule_falling = Dein Stein fällt auf das unterste leere Feld dieser Spalte.
connect4_rule_goal = Du gewinnst mit vier deiner Steine in einer Linie: waagerecht, senkrecht oder diagonal. Ist das Brett vorher voll, endet das Spiel unentschieden.
connect4_rule_guessing = Dieses Brett ist zu groß, um es im Nu zu lösen. Bis genug Steine liegen, können die Stufe „Perfekt“ und die Tipps nur schätzen.

connect4_setting = { $setting ->
    [size] Brettgröße
    [opening] Schon gespielte Züge (Spaltennummern)
   *[placement] Wo du zum Einwerfen drücken kannst
}
connect4_placement = { $placement ->
    [strict] Jedes leere Feld, aber zuerst ganz unten
    [column] Überall, auch auf einen Stein
   *[cell] Jedes leere Feld
}
connect4_size = { $columns } × { $rows }
connect4_named_size = { $name ->
    [small] Klein
    [large] Groß
   *[classic] Klassisch
} { $size }
connect4_other_sizes = Andere Brettgrößen (Spalten × Reihen)
connect4_perfect_guesses = Auf einem so großen Brett kann die Stufe „Perfekt“ in den ersten Zügen Fehler machen.
connect4_no_such_size = Eine Größe schreibt man wie 8x7, mit 4 bis 9 Spalten und 4 bis 7 Reihen, aber nicht 9x7.
connect4_may_guess = schätzt anfangs
connect4_your_color = Deine Farbe
connect4_red_moves_first = Rot (beginnt)

connect4_board = Vier-gewinnt-Brett
connect4_cell_empty = leer
connect4_cell = { $mark ->
    [line] Reihe { $row }, Spalte { $column }: { $holds }, in der Siegeslinie
    [last] Reihe { $row }, Spalte { $column }: { $holds }, der letzte Zug
   *[none] Reihe { $row }, Spalte { $column }: { $holds }
}
connect4_drop_in = In Spalte { $column } einwerfen
connect4_goal = Wer vier eigene Steine in eine Linie bringt, gewinnt.
connect4_prompt = { $you ->
    [yes] Wähle eine Spalte.
   *[no] { $name }, wähle eine Spalte.
}
connect4_prompt_undo = { $you ->
    [yes] Erlaubst du das?
   *[no] { $name }, erlaubst du das?
}
connect4_prompt_hint = Tipp: { $hint }
connect4_series_wins = { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
}
connect4_allow = Rücknahme erlauben
connect4_deny = Ablehnen
connect4_undo = Zug zurück
connect4_resign = Aufgeben
connect4_resign_question = Für { $name } aufgeben?

connect4_dropped = { $color ->
    [red] { $name } wirft einen roten Stein in Spalte { $column }, Reihe { $row }.
   *[black] { $name } wirft einen schwarzen Stein in Spalte { $column }, Reihe { $row }.
}
connect4_wins = { $name } gewinnt!
connect4_line = Die Linie: { $cells }.
connect4_line_cell = Reihe { $row } Spalte { $column }
connect4_board_full = Unentschieden: Das Brett ist voll.
connect4_resigned = { $name } hat aufgegeben.
connect4_undo_asked = { $you ->
    [yes] Du möchtest einen Zug zurücknehmen.
   *[no] { $name } möchte einen Zug zurücknehmen.
}
connect4_undo_denied = { $you ->
    [yes] Du hast die Rücknahme abgelehnt.
   *[no] { $name } hat die Rücknahme abgelehnt.
}
connect4_undone = { $you ->
    [yes] Du hast
   *[no] { $name } hat
} { $chips ->
    [one] { $chips } Stein
   *[other] { $chips } Steine
} zurückgenommen.

connect4_standing_after = nach { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}
connect4_standing_on = { $standing } auf { $size }
connect4_standing_tied = Unentschieden nach { $moves } Zügen
connect4_moves_refused = Zug { $number } ist nicht möglich. { $reason }
connect4_play_on = Ab hier spielen
connect4_review = Rückblick
connect4_open = Abspielen
connect4_open_moves = Vier-gewinnt-Partie eintippen
connect4_open_moves_title = Vier-gewinnt-Züge abspielen
connect4_open_moves_about = Gib die Spaltennummern in der gespielten Reihenfolge ein, Rot zuerst, und geh das Spiel Zug für Zug durch. Es wird nicht gespeichert.
connect4_open_moves_label = Spaltennummern, etwa 4453
connect4_open_moves_pattern = Die Nummern der Spalten

connect4_boards = Bretter bei Vier gewinnt
connect4_boards_heading = { $heading ->
    [played] Gespielt
    [won] Siege
    [tied] Remis
    [lost] Verloren
   *[board] Brett
}
connect4_timed_out = { $name } hat keine Zeit mehr.
