race_title = Das Memory-Rennen
race_rule_1 = Du hast zwölf eigene Karten. Deck immer zwei auf.
race_rule_2 = Finde alle Paare, bevor die Zeit um ist. Die wenigsten Versuche gewinnen.
race_rule_3 = Fertig? Sag für Extrapunkte voraus, wer es als Nächstes schafft.
night_race_home = { $count } von { $of } im Ziel
race_finishers = Fertig (Versuche)
night_race_on = { $is_on ->
    [yes] Findet eure Paare. Die wenigsten Versuche gewinnen!
   *[no] Die Zeit ist um!
}
night_race_leader = { $is_over ->
    [yes] { $name } gewinnt mit { $guesses } Versuchen!
   *[no] Rekord: { $guesses } Versuche, von { $name }.
}
night_pairs_found = { $found } von { $of } Paaren
night_sharpest = Bestes Gedächtnis
night_sharpest_for = in { $figure } Versuchen
night_ask_flip = Los! Finde die Paare.
night_predict_finisher = Rate mal: Wer ist als Nächstes fertig?
night_predict_pair = Rate mal: Wird der nächste Versuch ein Paar?
night_pair_or_miss = { $is_yes ->
    [yes] Paar
   *[no] Daneben
}
night_all_found = { $is_you ->
    [yes] Du hast alle in { $guesses } Versuchen gefunden!
   *[no] { $name } hat alle in { $guesses } Versuchen gefunden.
}
race_leaders = { $is_over ->
    [yes] { $count } teilen sich den Sieg mit { $guesses } Versuchen!
   *[no] Bisher vorn im Ziel: { $count } Leute mit { $guesses } Versuchen.
}
race_look_title = Ein kurzer Blick
race_look_rule = Vorher siehst du drei Sekunden lang alle deine Karten. Nutze sie!
race_look_ask = Bereit? Du hast nur einen Blick.
race_look_show = Karten zeigen
race_look_read = Per Screenreader vorlesen
race_look_now = Merk sie dir!
race_look_listen = Dein Screenreader liest die Karten vor.
race_look_done = Anfangen
race_look_row = Reihe { $row }: { $first }, { $second }, { $third }, { $fourth }.
race_photos_title = Aus dem Fotoalbum
race_photos_rule = Auf den Karten sind sechs Fotos des Hauses. Lass dich nicht ablenken.
