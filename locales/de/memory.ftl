memory_title = Memory
memory_blurb = Finde die Paare, mit Spielkarten, Tieren oder eigenen Fotos.
memory_rule_cards = { $cards } Karten liegen verdeckt in { $rows } Reihen: { $pairs } Motive, jedes doppelt. Ein Paar zeigt dasselbe Bild oder, bei Spielkarten, denselben Wert und dieselbe Farbe.
memory_rule_deal = { $deal ->
    [mixed] Alle Karten sind zusammen gemischt, ein Paar kann also überall liegen.
   *[halves] { $rows ->
        [2] Die Karten liegen in zwei Hälften: jede einmal in der oberen und einmal in der unteren Reihe.
       *[other] Die Karten liegen in zwei Hälften: jede einmal in den oberen und einmal in den unteren zwei Reihen.
    }
}
memory_rule_guess = Ein Versuch sind zwei Karten. Ein Paar bleibt offen liegen, zwei verschiedene Karten werden gezeigt und wieder zugedeckt.
memory_rule_goal = { $players ->
    [1] Jeder Versuch zählt, ob Treffer oder nicht. Finde alle Paare mit möglichst wenigen Versuchen.
   *[other] Wer ein Paar findet, bleibt dran, sonst geht es reihum weiter. Wer die meisten Paare findet, gewinnt.
}
memory_setting = { $name ->
    [deal] Verteilung
   *[pairs] Paare
}
memory_deal_halves = Jede Karte einmal pro Hälfte
memory_deal_mixed = Alle durcheinander
memory_recall = Computergedächtnis

memory_card = { $suit ->
    [hearts] Herz
   *[spades] Pik
}-{ $rank ->
    [1] Ass
    [2] Zwei
    [3] Drei
    [4] Vier
    [5] Fünf
    [6] Sechs
    [7] Sieben
    [8] Acht
    [9] Neun
    [10] Zehn
    [11] Bube
    [12] Dame
   *[13] König
}
memory_cards = Karten
memory_slot = Reihe { $row }, Spalte { $column }: { $state ->
    [up] { $card }
    [missed] { $card }, kein Paar
    [matched] { $card }, Paar gefunden
   *[down] verdeckt
}
memory_pairs = { $pairs ->
    [one] { $pairs } Paar
   *[other] { $pairs } Paare
}
memory_guesses = { $guesses ->
    [one] { $guesses } Versuch
   *[other] { $guesses } Versuche
}
memory_plaque_alone = { $guesses } · { $pairs } von { $all } Paaren
memory_prompt = { $you ->
    [yes] Wähle
   *[no] { $name }, wähle
} { $second ->
    [yes] eine zweite Karte.
   *[no] eine Karte.
}
memory_dealt = { $cards } Karten werden verdeckt ausgelegt.
memory_flipped = Reihe { $row }, Spalte { $column }: { $card }.
memory_matched = { $you ->
    [yes] Du hast ein Paar gefunden!
   *[no] { $name } hat ein Paar gefunden!
}
memory_missed_alone = Kein Paar, versuch es noch mal.
memory_missed_by_computer = Kein Paar. Vielleicht beim nächsten Mal, Computer.
memory_missed = { $you ->
    [yes] Kein Paar. Vielleicht beim nächsten Mal.
   *[no] Kein Paar. Vielleicht beim nächsten Mal, { $name }.
}
memory_cleared = Gewonnen, Glückwunsch! Du hast { $guesses } Versuche gebraucht.

memory_par = Mit perfektem Gedächtnis braucht man im Schnitt { $par } Versuche. Mit deinen { $guesses } liegst du { $side ->
    [under] { $gap } darunter.
    [over] { $gap } darüber.
   *[level] gleichauf.
}
memory_repeats = { $guesses ->
    [0] Kein Fehlversuch mit einer Karte, die du schon kanntest.
    [one] { $guesses } Fehlversuch mit einer Karte, die du schon kanntest.
   *[other] { $guesses } Fehlversuche mit Karten, die du schon kanntest.
}

memory_standing_alone = { $pairs }, { $guesses }
memory_table_name = { $deal ->
    [mixed] { $pairs } Paare, gemischt
   *[halves] { $pairs } Paare, in Hälften
}
memory_guesses_table = Versuche beim Memory
memory_table = Tisch
memory_best = Rekord
memory_average = Schnitt
memory_games = Spiele
memory_guesses_note = Benötigte Versuche, wenn du allein spielst.
memory_each_game = Jedes Spiel: { $table }
memory_game = Spiel
memory_guesses_title = Versuche
