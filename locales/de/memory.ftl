memory_title = Memory
memory_blurb = Deck Karten auf und finde die Paare.
memory_rule_cards = { $cards } Karten liegen verdeckt in { $rows } Reihen und bilden { $pairs } Paare. Zwei Spielkarten sind ein Paar, wenn Wert und Farbe gleich sind.
memory_rule_deal = { $deal ->
    [mixed] Alle Karten sind zusammen gemischt, ein Paar kann also überall liegen.
   *[halves] { $rows ->
        [2] Von jedem Paar liegt eine Karte in der oberen Reihe und eine in der unteren.
       *[other] Von jedem Paar liegt eine Karte in den oberen zwei Reihen und eine in den unteren zwei.
    }
}
memory_rule_guess = Deck zwei Karten auf. Sind sie ein Paar, bleiben sie offen. Sonst werden sie wieder zugedeckt.
memory_rule_goal = { $players ->
    [1] Je zwei Karten zählen als ein Versuch. Finde alle Paare mit möglichst wenigen Versuchen.
   *[other] Findest du ein Paar, bist du noch mal dran. Wer die meisten Paare findet, gewinnt.
}
memory_rule_head_start = Die erste Person bekommt { $pairs } Vorsprung.
memory_setting = { $name ->
    [deal] Wo die zwei Karten eines Paars liegen
    [head-start] Vorsprung
   *[pairs] Größe
}
memory_other_sizes = Andere Anzahl von Paaren
memory_deal_halves = In verschiedenen Hälften
memory_deal_mixed = Irgendwo
memory_recall = Wie gut ist das Gedächtnis des Computers?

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
memory_goal = { $deal ->
    [mixed] Deck immer zwei auf und finde die Paare.
   *[halves] Von jedem Paar liegt eine Karte über der Linie, eine darunter.
}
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

memory_par = Mit perfektem Gedächtnis braucht man etwa { $par } Versuche, je nach Glück.
memory_repeats = { $guesses ->
    [0] Du hast keine Karte vergessen!
    [one] Du hast { $guesses } Versuch mit einer Karte verloren, die du schon gesehen hattest.
   *[other] Du hast { $guesses } Versuche mit Karten verloren, die du schon gesehen hattest.
}

memory_standing_alone = { $pairs }, { $guesses }
memory_table_name = { $deal ->
    [mixed] { $pairs } Paare, gemischt
   *[halves] { $pairs } Paare, in Hälften
}
memory_guesses_table = Versuche beim Memory
memory_table = Karten
memory_best = Rekord
memory_average = Schnitt
memory_games = Spiele
memory_guesses_note = Benötigte Versuche, wenn du allein spielst.
memory_each_game = Jedes Spiel: { $table }
memory_game = Spiel
memory_guesses_title = Versuche
