connect4_idea = { $idea ->
    [four] einen Vierer machen
    [double] an zwei Stellen zugleich einen Vierer androhen
    [stacked] zweimal in derselben Spalte einen Vierer androhen
    [chain] mit einer Drohung nach der anderen gewinnen
    [waiting] durch Abzählen der sicheren Züge in höchstens { $moves } Zügen gewinnen
   *[quiet] einen unaufhaltsamen Sieg in { $moves } Zügen einleiten
}
connect4_win_four = { $direction ->
    [up] in Spalte { $column } einen senkrechten Vierer machen
    [across] mit Spalte { $column } einen waagerechten Vierer machen
   *[diagonal] mit Spalte { $column } einen diagonalen Vierer machen
}
connect4_win = { $idea ->
    [double] mit Spalte { $column } zwei Wege zum Sieg öffnen, in den Spalten { $there }
    [stacked] mit Spalte { $column } zweimal in Spalte { $there } drohen, sodass ein Block den zweiten Vierer öffnet
    [chain] ab Spalte { $column } so lange Vierer androhen, bis { $loser } nicht mehr blocken kann
    [waiting] mit Spalte { $column } in höchstens { $moves } Zügen gewinnen, etwa wenn { $loser } keinen sicheren Zug mehr hat
   *[quiet] mit Spalte { $column } in höchstens { $moves } Zügen gewinnen, egal was { $loser } tut
}
connect4_highlight_title = Zug { $number }: { $kind ->
    [missed] Sieg verpasst
    [missed-block] Block verpasst
    [under-threat] unter eine Drohung
    [double-threat] in zwei Drohungen geraten
    [forcing-line] in eine Drohungskette geraten
    [finish] das Ende
    [find] gut gesehen
   *[other] in die Falle getappt
}
connect4_fault = { $kind ->
    [missed] { $player } spielt Spalte { $played }, könnte aber { $win }.
    [unblocked] { $rival } kann gleich { $win }, aber { $player } spielt Spalte { $played }.
    [under] { $player } spielt Spalte { $played }, und direkt auf diesem Stein kann { $rival } einen Vierer machen.
   *[allowed] { $player } spielt Spalte { $played }, und nun kann { $rival } { $win }.
}
connect4_effect = { $remedy ->
    [wins] gewinnt
    [blocks] blockt den Vierer
    [takes-cell] besetzt dieses Feld zuerst
    [spoils-line] blockt rechtzeitig eine Linie
    [threatens] gewinnt mit einer Drohung Zeit
    [holds-out] hält länger durch
   *[avoids] umgeht die Falle
}
connect4_better = Besser ist Spalte { $column }: Das { $effect }.
connect4_better_too_late = Das Spiel ist kaum noch zu retten, aber Spalte { $column } hält länger durch.
connect4_found = Spalte { $column } { $effect }.
connect4_found_instead = Im Spiel hat { $player } Spalte { $played } gewählt.
connect4_danger = Nach einem falschen Zug könnte { $rival } { $win }.
connect4_falls_short = Spalte { $column } { $result ->
    [win] gewinnt auch, aber es geht schneller
    [draw] führt nur zum Unentschieden
    [loss] verliert am Ende
   *[unknown] reicht nicht
}.
connect4_finish_forced = Jetzt hat { $loser } keinen Ausweg mehr. { $winner } kann { $win }.
connect4_finish_cornered = { $loser } hat bald keinen sicheren Zug mehr. Zähl mit: Noch { $count } Steine fallen, dann kann { $winner } auf jedem Stein einen Vierer machen.
connect4_praise_win = Gut gesehen! { $player } erkennt die Chance und kann { $win }.
connect4_praise_block = Gut gesehen! { $rival } könnte gleich { $win }, und { $player } findet den einzigen Block.
connect4_praise_prevention = Gut gesehen! { $player } spielt Spalte { $column }, denn nach den meisten anderen hätte { $rival } zwei Drohungen auf einmal.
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
connect4_showing_title = { $played ->
    [0] So geht es weiter
   *[other] Schritt { $played } von { $count }
}
connect4_showing_play = Start
connect4_showing_pause = Pause
connect4_showing_leave = Zurück
connect4_showing_one_way = So könnte es weitergehen. Andere Verteidigungen verlieren auch.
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
connect4_mark_threat = { $color } hätte hier einen Vierer
connect4_mark_support = Teil des Vierers
connect4_mark_step = Zug { $number } der Zugfolge
connect4_mark_played = der falsche Zug
connect4_mark_better = der gute Zug
connect4_mark_line = ein Vierer für { $color } liefe von hier bis Reihe { $row } Spalte { $column }
connect4_mark_fours = mögliche Vierer: { $count }
connect4_marked_cell = { $cell }, { $marks }
connect4_marks_key = { $kind ->
    [played] falscher Zug
    [better] guter Zug
    [threat] Gewinndrohung
    [support] wichtige Steine
   *[step] die nächsten Züge
}

connect4_hint_button = { $step ->
    [idea] Tipp
    [cells] Felder zeigen
   *[true] Spalte zeigen
}
connect4_hint_can = Du kannst { $win }.
connect4_hint_idea_danger = Nach einem falschen Zug kann { $rival } hier { $win }.
connect4_hint_idea_build = Hier gibt es keinen schnellen Sieg. Such ein Feld, das in vielen möglichen Vierern liegt.
connect4_hint_idea_behind = Du liegst hinten. Such den Zug, der am längsten durchhält.
connect4_hint_avoids = Spiel Spalte { $column }. Nach einem falschen Zug kann { $rival } { $win }.
connect4_hint_builds = Spalte { $column } ist ein starker Zug. Mögliche Vierer durch dieses Feld: { $own } für dich und { $spoiled } für die andere Seite.
connect4_hint_idea_block = Pass auf: { $rival } hat gleich einen Vierer.
connect4_hint_cells_chips = Schau dir die Steine mit Ring an: { $cells }.
connect4_hint_cells_threats = Ziele hier auf einen Vierer: { $cells }.
connect4_hint_cells_choice = Der beste Zug ist einer von diesen: { $cells }.
