connect4_moves_not_a_column = Zug { $number } ist { $found }, aber es gibt nur die Spalten 1 bis { $columns }.
connect4_moves_full = Zug { $number } geht in Spalte { $column }, doch die ist voll.
connect4_moves_after_the_end = Zug { $number } kommt nach dem Ende des Spiels.

connect4_outlook = { $result ->
    [four] gewinnt sofort
    [win] gewinnt in { $moves }
    [draw] remis
   *[loss] verliert in { $moves }
}
connect4_verdicts = { $verdict ->
    [best] { $count ->
        [one] { $count } bester Zug
       *[other] { $count } beste Züge
    }
    [inaccuracy] { $count ->
        [one] { $count } Ungenauigkeit
       *[other] { $count } Ungenauigkeiten
    }
    [mistake] { $count } Fehler
   *[blunder] { $count } Patzer
}
connect4_ending_won = { $side } hat im { $number }. Zug gewonnen.
connect4_ending_tie = Das Spiel endete unentschieden.
connect4_ending_stopped = Das Spiel wurde nach Zug { $number } abgebrochen.
connect4_never_turned = Rot kann den Sieg vom ersten Stein an erzwingen und hat ihn nie aus der Hand gegeben.
connect4_never_turned_black = Schwarz kann auf diesem Brett den Sieg erzwingen und hat ihn nie aus der Hand gegeben.
connect4_never_turned_draw = Dieses Brett endet bei bestem Spiel remis, und niemand hat gepatzt.
connect4_turned = { $result ->
    [drawn] Mit Zug { $number } in Spalte { $column } hat { $color } den letzten möglichen Sieg vergeben.
    [lost] Mit Zug { $number } in Spalte { $column } hat { $color } das Spiel verloren.
   *[losing] Seit Zug { $number } in Spalte { $column } stand { $color } auf Verlust.
}

connect4_hint_only_room = Nur in Spalte { $column } ist noch Platz.
connect4_hint_blocks = Spalte { $column } blockt: Dort hätte { $rival } sonst einen Vierer.
connect4_hint_blocks_one = { $count ->
    [one] Spalte { $column } blockt einen Vierer, aber { $rival } kann noch in Spalte { $there } gewinnen.
   *[other] Spalte { $column } blockt einen Vierer, aber { $rival } kann noch in den Spalten { $there } gewinnen.
}
connect4_hint_all_lose = Spalte { $column } ist so gut wie jede andere: Nach jedem Zug schafft { $rival } einen Vierer.
connect4_hint_holds_out = Spalte { $column } hält am längsten durch: { $rival } kann den Sieg erzwingen, übersieht ihn aber vielleicht.

connect4_coach_analysis = Beste Züge
connect4_coach_puzzles = Rätsel
connect4_coach_analyze = Analysieren
connect4_step_first = Zum Anfang
connect4_step_previous = Voriger Zug
connect4_step_next = Nächster Zug
connect4_step_last = Zum Ende
connect4_last_move = Zug { $number }: { $side }, Spalte { $column }.
connect4_board_empty = Das Brett ist leer.

connect4_analysis_results = Das Ergebnis jeder Spalte
connect4_analysis_caption = Wie bald { $side } mit jeder Spalte gewinnt oder verliert. Schneller gewinnen ist besser.
connect4_analysis_column = Spalte { $column }:
connect4_analysis_wins = Sieg
connect4_analysis_now = jetzt
connect4_analysis_wins_in = Sieg in
connect4_analysis_draws = remis
connect4_analysis_loses_in = Aus in
connect4_analysis_unknown = rechnet
connect4_analysis_full = voll
connect4_analysis_is_best = , am besten
connect4_analysis_to_move = { $side } ist am Zug
connect4_analysis_prospect = { $result ->
    [four] { $side } kann sofort gewinnen.
    [win] { $side } gewinnt in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }.
    [draw] Bei bestem Spiel endet es remis.
   *[loss] { $rival } gewinnt in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }.
}
connect4_analysis_best = { $count ->
    [one] Spalte { $columns } ist am besten.
   *[other] Die Spalten { $columns } sind am besten.
}
connect4_analysis_working = Die Spalten werden berechnet …
connect4_analysis_play_on = Ab hier weiterspielen
connect4_analysis_moves = Züge
connect4_analysis_no_moves = Drück auf eine Spalte, um einen Zug auszuprobieren. Die Schilder gelten, wenn danach niemand Fehler macht.
connect4_analysis_move = Zug { $number }: { $side }, Spalte { $column }
connect4_analysis_typed = Züge, als Spaltennummern
connect4_analysis_show = Zeigen

connect4_review_title = Rückblick aufs Spiel
connect4_review_question = Findest du den besseren Zug?
connect4_review_answer = Lösung ansehen
connect4_review_lesson = Lektion
connect4_review_next = Weiter
connect4_review_moments = Schlüsselmomente, der wichtigste zuerst
connect4_review_no_moments = Niemand hat einen schnellen Sieg verpasst oder verschenkt.
connect4_review_experts = Für Fortgeschrittene
connect4_review_experts_about = Hier wird jeder Zug mit perfektem Spiel verglichen, das eine Niederlage lange vor jedem Menschen kommen sieht. Darum kann ein früherer Zug als Fehler gelten und ein verpasster Block nur als Ungenauigkeit.
connect4_share = Teilen
connect4_share_link = Link zu diesem Rückblick
connect4_share_copy = Kopieren
connect4_share_about = Auf einem anderen Computer mit Parlor zeigt dieser Befehl denselben Rückblick:
connect4_review_working = { $done } von { $count } Zügen bewertet …
connect4_review_sides = So haben beide gespielt
connect4_review_moves = Alle Züge
connect4_review_judging = Dieser Zug wird noch bewertet.
connect4_review_try_again = Ab hier neu versuchen
connect4_review_verdict_heading = Urteil
connect4_review_verdict = { $verdict ->
    [best] Bester Zug
    [inaccuracy] Ungenau
    [mistake] Fehler
   *[blunder] Patzer
}
connect4_review_verdict_lead = { $verdict ->
    [best] Bester Zug.
    [inaccuracy] Ungenau.
    [mistake] Fehler.
   *[blunder] Patzer.
}
connect4_review_verdict_spoken = { $verdict ->
    [best] , bester Zug
    [inaccuracy] , ungenau
    [mistake] , Fehler
   *[blunder] , Patzer
}
connect4_review_meaning = { $verdict ->
    [best] Keine Spalte ist besser
    [inaccuracy] Gewinnt langsamer oder verliert schneller
    [mistake] Aus Sieg wurde Remis oder aus Remis Niederlage
   *[blunder] Aus Sieg wurde Niederlage
}
connect4_review_result = { $result ->
    [four] Das gewinnt sofort.
    [win] Das gewinnt in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }.
    [draw] Das führt zum Remis.
   *[loss] Das verliert in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }.
}
connect4_review_better = Besser war Spalte { $columns }: { $result ->
    [four] Das gewinnt sofort.
    [win] Das gewinnt in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }.
    [draw] Das hält das Remis.
   *[loss] Das verliert erst in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }.
}
connect4_review_show_next = { $verdicts } von { $side }: zur nächsten Stelle
connect4_review_move_spoken = { $side }, Spalte
connect4_graph_title = Wer lag vorn?
connect4_graph_draw = Remis
connect4_graph_spoken = Wer nach jedem Zug vorn lag. Dasselbe steht in der Zugliste.
connect4_graph_key = Jeder Balken ist ein Zug. Je höher er ist, desto früher kann diese Seite gewinnen. Punkte markieren Fehler und Patzer.

connect4_hint_guess = Spalte { $column } sieht am besten aus, aber das ist geschätzt: Diese Stellung lässt sich nicht rechtzeitig lösen.
connect4_hint_idea_guess = Diese Stellung lässt sich nicht rechtzeitig lösen, der Tipp ist also geschätzt. Bau Linien durch die Mitte und verschenke nichts.
connect4_hint_cells_guess = Vermutlich ist der beste Zug einer von diesen: { $cells }.
connect4_analysis_unsolved = unklar
connect4_analysis_guessed = evtl.
connect4_analysis_sure = Spalte { $column } ist am besten. Wie die Partie danach ausgeht, lässt sich nicht rechtzeitig berechnen.
connect4_analysis_guess = Diese Stellung lässt sich nicht rechtzeitig lösen. Vermutlich ist Spalte { $column } am besten.
connect4_review_guess_lead = Parlor konnte diesen Zug nicht ganz bewerten.
connect4_review_guess = Die Stellung davor lässt sich nicht rechtzeitig lösen, aber vermutlich war { $was_played ->
    [yes] diese Spalte die beste.
   *[no] Spalte { $column } besser.
}
connect4_review_sure = Die Stellung davor lässt sich nicht rechtzeitig lösen, aber Spalte { $column } war sicher der beste Zug.
connect4_review_known_best = Was folgt, lässt sich nicht rechtzeitig lösen, aber Spalte { $column } hätte { $result ->
    [four] sofort gewonnen.
    [win] sicher in { $moves } Zügen gewonnen.
    [draw] das Remis gesichert.
   *[loss] am längsten standgehalten.
}
connect4_review_guessed = nur geschätzt
connect4_review_guesses = { $count ->
    [one] { $count } Zug lässt sich nicht rechtzeitig bewerten. Er wird geschätzt und zählt nicht mit.
   *[other] { $count } Züge lassen sich nicht rechtzeitig bewerten. Sie werden geschätzt und zählen nicht mit.
}
connect4_turn_hidden = Zug { $number } lässt sich nicht rechtzeitig bewerten. Kein späterer Zug hat das Ergebnis bei perfektem Spiel verändert.
connect4_graph_unknown = Schattierte Züge lassen sich nicht rechtzeitig lösen.
