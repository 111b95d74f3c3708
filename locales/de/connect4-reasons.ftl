connect4_why_missed_win = { $winner } hätte in Spalte { $column } einen Vierer machen können.
connect4_why_missed_block = { $winner } stand in Spalte { $column } vor einem Vierer, und { $loser } hat nicht geblockt.
connect4_why_under_threat = Direkt auf dem Stein von { $loser } kann { $winner } einen Vierer machen, in Spalte { $column }.
connect4_why_double = { $missed ->
    [yes] Mit Spalte { $column } hätte { $winner } in den Spalten { $there } zugleich gedroht, und { $loser } kann nur eine davon blocken.
   *[no] Mit Spalte { $column } droht { $winner } jetzt in den Spalten { $there } zugleich, und { $loser } kann nur eine davon blocken.
}
connect4_why_stacked = { $missed ->
    [yes] Mit Spalte { $column } hätte { $winner } zwei Drohungen übereinander in Spalte { $there } gehabt: Blockt { $loser } die erste, wird die zweite frei.
   *[no] Mit Spalte { $column } bekommt { $winner } jetzt zwei Drohungen übereinander in Spalte { $there }: Blockt { $loser } die erste, wird die zweite frei.
}
connect4_why_forcing = { $missed ->
    [yes] Mit Spalte { $column } hätte { $winner } eine Kette von { $threats } Drohungen beginnen können, jede mit nur einer Antwort, bis { $loser } zwei auf einmal abwehren muss.
   *[no] Mit Spalte { $column } kann { $winner } jetzt eine Kette von { $threats } Drohungen beginnen, jede mit nur einer Antwort, bis { $loser } zwei auf einmal abwehren muss.
}
connect4_why_row = { $height ->
    [1] unterste Reihe
    [2] zweite Reihe von unten
    [3] dritte Reihe von unten
    [4] vierte Reihe von unten
    [5] fünfte Reihe von unten
   *[6] sechste Reihe von unten
}
connect4_why_own_row = { $is_red ->
    [yes] in Spalte { $there } ({ $row }; ungerade Reihen gehören Rot)
   *[no] in Spalte { $there } ({ $row }; gerade Reihen gehören Schwarz)
}
connect4_why_safe_moves = { $count ->
    [one] { $count } weiteren sicheren Zug
   *[other] { $count } weiteren sicheren Zügen
}
connect4_why_odd_even_given = { $has ->
    [yes] { $winner } hat eine Drohung { $threat }.
   *[no] { $winner } kann jetzt eine Drohung { $threat } aufbauen.
} Nach { $safe } hat { $loser } keinen mehr und muss darunter spielen.
connect4_why_odd_even_missed = { $has ->
    [yes] Mit Spalte { $column } hätte { $winner } die Drohung { $threat } ausnutzen können.
   *[no] Mit Spalte { $column } hätte { $winner } eine Drohung { $threat } aufbauen können.
} Nach { $safe } hat { $loser } keinen mehr und muss darunter spielen.
connect4_why_no_safe_move = { $missed ->
    [yes] Mit Spalte { $column } hätte { $winner } abwarten können:
   *[no] { $winner } kann jetzt abwarten:
} Nach { $safe } hat { $loser } keinen mehr und muss in Spalte { $there } einen Vierer zulassen.
connect4_why_deep = { $missed ->
    [yes] Mit Spalte { $column } hätte { $winner } gewonnen
   *[no] { $winner } kann jetzt den Sieg erzwingen
}, aber der Vierer ist { $moves } Züge entfernt und braucht stille Züge: Keine Drohungskette führt dorthin.

connect4_theme = { $reason ->
    [missed-win] Den Vierer machen
    [missed-block] Blocken
    [under-threat] Unter eine Drohung spielen
    [double-threat] Zwei Drohungen auf einmal
    [forcing-line] Drohungsketten
    [odd-even] Ungerade und gerade Reihen
    [no-safe-move] Zugzwang
   *[deep] Stille Siege
}

connect4_showing_start = Zeig es mir
connect4_showing_title = Zug { $played } von { $count } der Zugfolge
connect4_showing_play = Abspielen
connect4_showing_pause = Pause
connect4_showing_leave = Zurück zum Spiel
connect4_showing_four = Das ist ein Vierer für { $winner }.
connect4_showing_open = { $winner } kann in Spalte { $column } einen Vierer machen.
connect4_showing_cornered = { $loser } hat keinen sicheren Zug mehr.
connect4_showing_unstoppable = { $loser } kann nicht beide Drohungen abwehren.
connect4_showing_must_block = { $loser } muss blocken.
connect4_showing_wins_in = { $winner } gewinnt in { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}.
connect4_showing_safe = { $count ->
    [one] Es bleibt { $count } sicherer Zug.
   *[other] Es bleiben { $count } sichere Züge.
}

connect4_mark_advised = ein Zug, der einen Blick lohnt
connect4_mark_threat = { $colour } hätte hier einen Vierer
connect4_mark_support = Teil des Vierers
connect4_mark_step = Zug { $number } der Zugfolge
connect4_marked_cell = { $cell }, { $marks }
connect4_marks_key = Beim Stern entsteht der Vierer, die Ringe sind seine übrigen Felder. Die Zahlen zählen die Züge davor.

connect4_hint_button = { $step ->
    [idea] Tipp
    [cells] Felder zeigen
   *[true] Spalte zeigen
}
connect4_hint_idea_win = { $idea ->
    [missed-win] Du kannst mit diesem Zug einen Vierer machen.
    [double-threat] Ein Zug schafft zwei Drohungen, und { $rival } kann nicht beide abwehren.
    [forcing-line] Droh Zug um Zug, sodass { $rival } nie die Wahl hat.
    [odd-even] { $is_red ->
        [yes] Spiel auf eine Drohung in einer ungeraden Reihe von unten und warte, bis Schwarz die sicheren Züge ausgehen.
       *[no] Spiel auf eine Drohung in einer geraden Reihe von unten und warte, bis Rot die sicheren Züge ausgehen.
    }
    [no-safe-move] Zähle die sicheren Züge: Du kannst dafür sorgen, dass { $rival } keinen mehr hat.
   *[deep] Es gibt einen Sieg. Dafür brauchst du einen stillen Zug, der deine Drohungen vorbereitet.
}
connect4_hint_idea_block = Pass auf: { $rival } hat gleich einen Vierer.
connect4_hint_idea_defend = { $can_draw ->
    [yes] Ein Sieg lässt sich nicht erzwingen. Such einen Zug, der nichts verschenkt.
   *[no] Du liegst hinten. Such den Zug, der am längsten durchhält.
}
connect4_hint_cells_chips = Schau dir die Steine mit Ring an: { $cells }.
connect4_hint_cells_threats = Ziele hier auf einen Vierer: { $cells }.
connect4_hint_cells_choice = Der beste Zug ist einer von diesen: { $cells }.
