show_join_title = Beim Spieleabend mitmachen
show_code_label = Der Code auf dem großen Bildschirm
show_join = Mitmachen
show_your_avatar = Dein Avatar
show_your_color = Deine Farbe
show_shape = { $shape ->
    [owl] Eule
    [fish] Fisch
    [frog] Frosch
    [rocket] Rakete
    [boat] Boot
    [hat] Zylinder
    [key] Schlüssel
    [star] Stern
    [moon] Mond
    [mushroom] Pilz
    [teapot] Teekanne
   *[cat] Katze
}
show_color = { $color ->
    [orange] Orange
    [yellow] Gelb
    [green] Grün
    [teal] Türkis
    [blue] Blau
    [purple] Lila
    [pink] Rosa
   *[red] Rot
}
show_or_go_to = oder öffne { $address } und gib ein:
show_join_at = Mitmachen auf { $address }
show_guest_count = { $count ->
    [0] Hereinspaziert
    [one] { $count } Gast
   *[other] { $count } Gäste
}
show_host_will_start = Der Gastgeber startet, sobald alle da sind.

dice_round_title = Über/Unter Sieben
dice_round_rule_3 = Das meiste Geld gewinnt. Pleite? Errate den Wurf für Extrapunkte.

show_round_of = Runde { $number } von { $of }
show_ready_count = { $ready } von { $of } bereit
show_press_ready = Alles klar? Tippe am Handy auf „Bereit“.
show_too_few = Diese Runde braucht zwei Mitspielende.

show_computer = Computer
show_time_left = Restzeit
show_waiting_for = Wir warten auf
show_and_more = und noch { $count }
show_paused = Pause
show_full_screen = Vollbild
show_wins = { $name } gewinnt!
show_tie = Unentschieden!
show_voted = { $count } von { $of } Stimmen abgegeben

show_richest = Am reichsten
show_richest_needs_a_bet = Gewertet wird nur, wer gesetzt hat.
show_place_your_bets = Eure Einsätze, bitte!
show_rolled = { $call ->
    [low] { $sum }: Tief gewinnt!
    [high] { $sum }: Hoch gewinnt!
   *[seven] Die Glückssieben!
}

show_standings = Rangliste
show_place = { $place }.
show_gained = +{ $points }
show_leads = { $count ->
    [one] { $name } führt.
   *[other] { $count } Gäste liegen gemeinsam vorn.
}
show_winners = { $count ->
    [one] { $names } gewinnt den Abend!
   *[other] { $names } teilen sich den Sieg!
}
show_many_winners = { $count } Gäste teilen sich den Sieg!
show_awards = Sonderpreise
show_comeback = Beste Aufholjagd
show_comeback_for = { $figure ->
    [one] einen Platz nach oben
   *[other] { $figure } Plätze nach oben
}
show_luckiest = Größtes Würfelglück
show_luckiest_for = { $figure } $ gewonnen
show_seer = Bester Riecher
show_seer_for = { $figure ->
    [one] einmal richtig
   *[other] { $figure }-mal richtig
}

show_ask_ready = Lies die Regeln und tippe auf „Bereit“.
show_ask_come_back = Du scheinst weg zu sein, deshalb wartet das Spiel nicht auf dich.
show_ask_bet = Wähle, wie viel du setzt und worauf.
show_predict_winner = Rate mal: Wer gewinnt hier?
show_predict_roll = Rate mal: Was bringt der nächste Wurf?
show_prediction_made = Deine Vorhersage ist abgegeben.
show_prediction_right = Deine letzte Vorhersage war richtig!
show_prediction_wrong = Deine letzte Vorhersage lag daneben.

show_ready = Bereit
show_i_am_back = Bin wieder da

show_look_up = Schau auf den großen Bildschirm!
show_waiting_for_others = Wir warten auf die anderen.
show_waiting_for_one = Wir warten auf { $name }.
show_you_win = Du gewinnst!
show_your_pool = Dein Geld
show_your_bet = Du setzt { $dollars } $ auf { $call }.
show_settled = { $has_won ->
    [yes] Du hast { $dollars } $ gewonnen!
   *[no] Du hast { $dollars } $ verloren.
}
show_you_stand = Du bist auf dem { $place } Platz.
show_points_in_all = { $points ->
    [one] Punkt insgesamt
   *[other] Punkte insgesamt
}
show_for_place = { $place } Platz in dieser Runde
show_for_predictions = Vorhersagen

show_your_things = Dein Name und dein Avatar
show_save = Speichern
show_leave = Spieleabend verlassen
show_leave_outcome = Die Spiele gehen ohne dich weiter. Du kannst später zurückkommen, wenn der Gastgeber zustimmt.
show_leave_now = Jetzt gehen
show_send_a_dare = Mutprobe vorschlagen
show_your_dare = Deine Mutprobe
show_send = Senden
show_dare_state = { $is_accepted ->
    [yes] angenommen
   *[no] beim Gastgeber
}

show_everyone_plays = Alle spielen mit
show_open_the_show = Großen Bildschirm öffnen
show_remote = Fernbedienung
show_requests = { $count ->
    [one] Eine Anfrage wartet. Öffne die Fernbedienung.
   *[other] { $count } Anfragen warten. Öffne die Fernbedienung.
}
show_minutes = { $minutes } Min.
show_one_round = Oder nur eine Runde
show_one_game = Ein Spiel für wenige
show_play_round = Spielen
show_to_lobby = Zurück zur Lobby
show_minutes_left = noch etwa { $minutes } Min.
show_pause = Pause
show_resume = Weiter
show_hurry = Nicht mehr warten
show_skip = Runde beenden
show_finish = Früher beenden
show_finish_outcome = Diese Runde wird gewertet, wie sie steht, und die übrigen entfallen.
show_finish_now = Sieger zeigen
show_coming_up = Als Nächstes
show_sooner = „{ $round }“ früher spielen
show_drop = „{ $round }“ streichen
show_add_round = Runde hinzufügen
show_guests = Gäste
show_longer_timer_for = Mehr Zeit für
show_their_timer = Wie viel Zeit?
show_time_factor = { $factor ->
    [1] Wie üblich
    [2] Doppelt so lange
   *[other] { $factor }-mal so lange
}
show_set = Festlegen
show_set_their_timer = Zeit dieser Person festlegen
show_hand_remote_to = Fernbedienung geben an
show_offer_remote = Fernbedienung an { $name } geben
show_holds_remote = { $name } hat die Fernbedienung.
show_remote_to_host = Zurück an den Gastgeber
show_settings = Timer und Runden
show_timer = Zeit pro Antwort
show_timer_seconds = { $seconds ->
    [0] Ohne Timer
   *[other] { $seconds } Sekunden
}
show_set_timer = Timer stellen
show_set_seven = Quote der Sieben festlegen
show_timer_now = { $seconds ->
    [0] Es läuft kein Timer.
   *[other] Für jede Antwort gibt es { $seconds } Sekunden.
}
dice_round_seven_pays = Die Sieben zahlt { $pays } zu 1.
show_watch_link = Link nur zum Zuschauen, für den großen Bildschirm
show_copy_watch_link = Link für den großen Bildschirm kopieren

show_night_size = { $guests ->
    [one] Ein Gast
   *[other] { $guests } Gäste
}, { $rounds ->
    [0] einzelne Spiele
    [one] eine Runde
   *[other] { $rounds } Runden
}
show_rounds_played = Die Runden
show_in_last_round = Letzte Runde: +{ $points }
show_other_screen = Anderes Gerät als großen Bildschirm nutzen
