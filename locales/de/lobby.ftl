lobby_who_for = Für wen?
lobby_audience = { $audience ->
    [friends] Freunde
    [office] Büro
    [class] Klasse
   *[family] Familie
}
lobby_audience_about = { $audience ->
    [friends] Die größte Auswahl an Mutproben. Was Gäste schreiben, erscheint, wenn du es nicht entfernst.
    [office] Mutproben, die ins Büro passen. Du gibst frei, was Gäste schreiben.
    [class] 40 Minuten Unterricht über Wahrscheinlichkeit, im Tempo der Lehrkraft.
   *[family] Mutproben für jedes Alter. Du gibst frei, was Gäste schreiben.
}
lobby_how_long = Wie lange wollt ihr spielen?
lobby_line_up = Die Runden heute
lobby_round_with_twist = { $round }: { $twist }
lobby_shuffle = Neu mischen
lobby_allow_dropped = Gestrichene Runden zurückholen ({ $count })
lobby_no_rounds = Dann bliebe keine Runde übrig. Hol gestrichene Runden zurück oder wähle einen längeren Abend.
lobby_start = Los geht’s
lobby_plan = Runden wählen
lobby_play_again = Noch einmal
lobby_earlier = Früher an diesem Abend
lobby_lock = { $is_locked ->
    [yes] Neue Gäste zulassen
   *[no] Keine neuen Gäste zulassen
}
lobby_is_locked = Neue Gäste können nicht beitreten
lobby_locked_out = Der Gastgeber lässt keine neuen Gäste mehr zu. Bitte ihn, dich hereinzulassen.
lobby_rude_name = Dieser Name wirkt unanständig, und alle sehen ihn auf dem großen Bildschirm. Bitte wähle einen anderen.
lobby_twist = Der Dreh: { $twist }!
lobby_finale = Finale
lobby_finale_count = Finale · Punkte ×{ $factor }
lobby_finale_points = { $factor ->
    [2] Das Finale! Die Punkte zählen doppelt.
    [3] Das Finale! Die Punkte zählen dreifach.
   *[other] Das Finale! Die Punkte zählen { $factor }-fach.
}
lobby_download_results = Ergebnisse herunterladen (CSV)
