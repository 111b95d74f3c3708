knockout_title = Das K.-o.-Turnier
knockout_rule_1 = Stein schlägt Schere, Schere schlägt Papier, Papier schlägt Stein.
knockout_rule_2 = Wer zuerst zwei Punkte hat, kommt weiter.
knockout_rule_3 = Ausgeschieden? Sag für Extrapunkte voraus, wer gewinnt.
night_predict_throw = Rate mal: Was zeigt { $name } jetzt?
knockout_stage = { $left ->
    [2] Finale
    [3] Die letzten drei
    [4] Halbfinale
    [8] Viertelfinale
   *[other] Die letzten { $left }
}
knockout_bye = kommt weiter
knockout_champion = { $name } holt den Pokal!
knockout_matches_running = { $count ->
    [0] Auf in die nächste Runde!
    [one] Ein Duell läuft noch.
   *[other] { $count } Duelle laufen noch.
}
knockout_ask = Du bist dran! Wähle dein Zeichen.
knockout_match_point = Matchball!
knockout_chant = { $beat ->
    [1] Schnick…
    [2] Schnack…
   *[3] Schnuck…
}
knockout_fans_title = Fanclubs
knockout_fans_rule = Verlierst du, wechselst du samt Fans zur Gegenseite. Weiterkommen bringt { $own }, und jedem Fan { $cheered }.
knockout_fans = { $count ->
    [one] ein Fan
   *[other] { $count } Fans
}
knockout_your_fans = Deine Fans: { $count }
knockout_you_cheer = Du bist Fan von
knockout_your_score = Stand: { $score }
knockout_crowd_favorite = Publikumsliebling
machine_title = Schlag die Maschine
machine_rule_1 = Spiel { $throws }-mal schnell Schere, Stein, Papier.
machine_rule_2 = Die Maschine spickt nie, lernt aber deine Macken.
machine_rule_3 = Sei unberechenbar! Wer sie am häufigsten schlägt, gewinnt.
machine_the_room = Alle
machine_the_machine = Die Maschine
machine_score = { $won } gewonnen, { $lost } verloren.
machine_finished = { $count } von { $of } im Ziel
machine_is_ready = { $is_over ->
    [yes] Niemand hat sie geschlagen.
   *[no] Die Maschine ist bereit. Los!
}
machine_wins = { $won ->
    [one] einem Sieg
   *[other] { $won } Siegen
}
machine_leader = { $is_over ->
    [yes] { $name } holt Platz 1 mit { $wins }!
   *[no] { $name } führt mit { $wins }.
}
machine_leaders = { $is_over ->
    [yes] { $count } teilen sich Platz 1 mit je { $wins }!
   *[no] { $count } führen mit je { $wins }.
}
machine_verdict = { $winner ->
    [room] Die Menschen gewinnen!
    [machine] Die Maschine gewinnt!
   *[nobody] Unentschieden!
}
machine_ask = Zug { $number } von { $of }. Los!
machine_your_result = { $winner ->
    [you] Du hast die Maschine geschlagen!
    [machine] Diesmal gewinnt die Maschine.
   *[nobody] Unentschieden gegen die Maschine.
}
machine_notes = Die Notizen der Maschine
machine_notes_on_you = Ihre Notizen über dich
machine_tease = Ich habe mitgeschrieben. Jemand hier hat praktisch diktiert…
machine_whose = Wer hat so gespielt?
machine_easiest = Am leichtesten zu lesen: { $name }
machine_bright = Hier sind deine Würfe. Die hellen folgen dieser Gewohnheit.
machine_how_sure = { $is_sure ->
    [yes] Zu deutlich für einen Zufall.
   *[no] Das kann Zufall sein.
}
machine_no_pattern = Bei dir fällt kein Muster auf.
machine_breaker = Maschinenschreck
machine_breaker_for = { $figure } von { $of } gewonnen
