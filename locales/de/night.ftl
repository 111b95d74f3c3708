night_join_title = Beim Spieleabend mitmachen
night_code_label = Der Code auf dem großen Bildschirm
night_join = Mitmachen
night_your_avatar = Dein Avatar
night_your_color = Deine Farbe
night_shape = { $shape ->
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
night_color = { $color ->
    [orange] Orange
    [yellow] Gelb
    [green] Grün
    [teal] Türkis
    [blue] Blau
    [purple] Lila
    [pink] Rosa
   *[red] Rot
}
night_or_go_to = oder öffne { $address } und gib ein:
night_join_at = Mitmachen auf { $address }
night_guest_count = { $count ->
    [0] Hereinspaziert
    [one] { $count } Gast
   *[other] { $count } Gäste
}
night_host_will_start = Der Gastgeber startet, sobald alle da sind.

dice_round_title = Über/Unter Sieben
dice_round_rule_3 = Das meiste Geld gewinnt. Pleite? Rate weiter und hol Punkte.

night_round_of = Runde { $number } von { $of }
night_ready_count = { $ready } von { $of } bereit
night_press_ready = Alles klar? Tippe am Handy auf „Bereit“.
night_too_few = Diese Runde braucht zwei Mitspielende.

night_computer = Computer
night_time_left = Restzeit
night_waiting_for = Wir warten auf
night_and_more = und noch { $count }
night_paused = Pause
night_full_screen = Vollbild
night_wins = { $name } gewinnt!
night_tie = Unentschieden!
night_voted = { $count } von { $of } Stimmen abgegeben

night_richest = Am reichsten
night_richest_needs_a_bet = Gewertet wird nur, wer gesetzt hat.
night_place_your_bets = Eure Einsätze, bitte!
night_rolled = { $call ->
    [low] { $sum }: Tief gewinnt!
    [high] { $sum }: Hoch gewinnt!
   *[seven] Die Glückssieben!
}

night_standings = Rangliste
night_place = { $place }.
night_gained = +{ $points }
night_gained_this_round = +{ $points } diese Runde
night_leads = { $count ->
    [one] { $name } führt.
   *[other] { $count } Gäste liegen gemeinsam vorn.
}
night_winners = { $count ->
    [one] { $names } gewinnt den Abend!
   *[other] { $names } teilen sich den Sieg!
}
night_many_winners = { $count } Gäste teilen sich den Sieg!
night_awards = Sonderpreise
night_comeback = Beste Aufholjagd
night_comeback_for = { $figure ->
    [one] einen Platz nach oben
   *[other] { $figure } Plätze nach oben
}
night_luckiest = Größtes Würfelglück
night_luckiest_for = { $figure } $ gewonnen
night_seer = Bester Riecher
night_seer_for = { $figure ->
    [one] einmal richtig
   *[other] { $figure }-mal richtig
}

night_ask_ready = Lies die Regeln und tippe auf „Bereit“.
night_ask_come_back = Du scheinst weg zu sein, deshalb wartet das Spiel nicht auf dich.
night_ask_bet = Wähle einen Betrag und drück dann auf deinen Tipp.
night_predict_winner = Rate mal: Wer gewinnt hier?
night_predict_roll = Rate mal: Was bringt der nächste Wurf?
night_prediction_made = Deine letzte Vorhersage ist abgegeben.
night_prediction_right = Deine letzte Vorhersage war richtig!
night_prediction_wrong = Deine letzte Vorhersage lag daneben.

night_ready = Bereit
night_i_am_back = Bin wieder da

night_look_up = Schau auf den großen Bildschirm!
night_waiting_for_others = Wir warten auf die anderen.
night_waiting_for_one = Wir warten auf { $name }.
night_you_win = Du gewinnst!
night_your_pool = Dein Geld
night_your_bet = Du setzt { $dollars } $ auf { $call }.
night_settled = { $has_won ->
    [yes] Du hast { $dollars } $ gewonnen!
   *[no] Du hast { $dollars } $ verloren.
}
night_you_stand = Du bist auf dem { $place } Platz.
night_points_in_all = { $points ->
    [one] Punkt insgesamt
   *[other] Punkte insgesamt
}
night_for_place = { $place } Platz in dieser Runde
night_for_predictions = Vorhersagen

night_your_things = Dein Name und dein Avatar
night_save = Speichern
night_leave = Spieleabend verlassen
night_leave_outcome = Die Spiele gehen ohne dich weiter. Du kannst später zurückkommen, wenn der Gastgeber zustimmt.
night_leave_now = Jetzt gehen
night_send_a_dare = Mutprobe vorschlagen
night_your_dare = Deine Mutprobe
night_send = Senden
night_dare_state = { $is_accepted ->
    [yes] angenommen
   *[no] beim Gastgeber
}

night_everyone_plays = Alle spielen mit
night_open_big_screen = Großen Bildschirm hier öffnen
night_hosting_step = { $step ->
    [1] Öffne den großen Bildschirm, am besten auf einem Fernseher.
    [2] Die Gäste scannen den Code mit dem Handy.
   *[3] Wenn alle da sind, drück „Los geht’s“.
}
night_remote = Fernbedienung
night_about_remote = Mit der Fernbedienung pausierst du, überspringst Runden und verwaltest Gäste.
night_requests = { $count ->
    [one] Eine Anfrage wartet. Öffne die Fernbedienung.
   *[other] { $count } Anfragen warten. Öffne die Fernbedienung.
}
night_minutes = { $minutes } Min.
night_one_round = Oder nur eine Runde
night_one_game = Ein Spiel für wenige
night_play_round = Spielen
night_to_lobby = Zurück zur Lobby
night_minutes_left = noch etwa { $minutes } Min.
night_pause = Pause
night_resume = Weiter
night_hurry = Nicht mehr warten
night_skip = Runde beenden
night_finish = Früher beenden
night_finish_outcome = Diese Runde wird gewertet, wie sie steht, und die übrigen entfallen.
night_finish_now = Sieger zeigen
night_coming_up = Als Nächstes
night_sooner = „{ $round }“ früher spielen
night_drop = „{ $round }“ streichen
night_add_round = Runde hinzufügen
night_guests = Gäste
night_longer_timer_for = Mehr Zeit für
night_their_timer = Wie viel Zeit?
night_time_factor = { $factor ->
    [1] Wie üblich
    [2] Doppelt so lange
   *[other] { $factor }-mal so lange
}
night_set = Festlegen
night_set_their_timer = Zeit dieser Person festlegen
night_hand_remote_to = Fernbedienung geben an
night_offer_remote = { $name } die Fernbedienung geben
night_holds_remote = { $name } hat die Fernbedienung.
night_remote_to_host = Zurück an den Gastgeber
night_settings = Timer und Runden
night_timer = Zeit pro Antwort
night_timer_seconds = { $seconds ->
    [0] Ohne Timer
   *[other] { $seconds } Sekunden
}
night_set_timer = Timer stellen
night_set_seven = Quote der Sieben festlegen
night_timer_now = { $seconds ->
    [0] Es läuft kein Timer.
   *[other] Für jede Antwort gibt es { $seconds } Sekunden.
}
dice_round_seven_pays = Die Sieben zahlt { $pays } zu 1.
night_watch_link = Link nur zum Zuschauen, für den großen Bildschirm
night_copy_watch_link = Link für den großen Bildschirm kopieren

night_size = { $guests ->
    [one] Ein Gast
   *[other] { $guests } Gäste
}, { $rounds ->
    [0] einzelne Spiele
    [one] eine Runde
   *[other] { $rounds } Runden
}
night_rounds_played = Die Runden
night_in_last_round = Letzte Runde: +{ $points }
night_other_screen = Anderes Gerät als großen Bildschirm nutzen
