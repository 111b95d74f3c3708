room_bad_address = Gib einen Namen oder eine IPv4-Adresse ohne Port ein, etwa laptop.local oder 192.168.1.20.
room_over = Dieser Spieleabend ist vorbei. Bitte den Gastgeber um einen neuen Code.
room_elsewhere = Eine andere Kopie von Parlor mit demselben Datenordner richtet den Spieleabend auf Port { $port } aus. Nutze diese Kopie oder beende sie zuerst.
room_no_such_guest = Diese Person ist nicht mehr da.
room_name_taken = { $name } ist schon da. Wähle einen anderen Namen oder bitte den Gastgeber, diesen Gast zu entfernen.
room_full = Der Raum ist voll: Er hat Platz für { $most } Personen.
room_too_few_players = Wähle mindestens zwei Mitspielende. Darunter muss ein Mensch sein, nicht nur der Computer.
room_two_seats = Niemand kann auf zwei Plätzen sitzen. Wähle verschiedene Personen.
room_has_a_seat = { $name } hat schon einen Platz.
room_no_challenger = Niemand wartet auf das nächste Duell.
room_wrong_link = Dieser Link gehört nicht zu diesem Spieleabend. Scanne den Code auf dem Bildschirm des Gastgebers.
room_scan_first = Scanne zum Mitspielen den Code auf dem Bildschirm des Gastgebers.
room_join_first = Tritt erst dem Spieleabend bei.
room_cookies_blocked = Dieser Browser blockiert Cookies, deshalb kann Parlor dir keinen Platz freihalten. Erlaube Cookies für diese Seite und versuch es noch einmal.
room_port_refused = Port { $port } lässt sich nicht fürs Netzwerk öffnen: { $reason }.
room_game_running = Es läuft gerade ein Spiel. Um es zu beenden, geh dorthin zurück und wähle „Anderes Spiel“.
room_line_up_running = Die Runden laufen noch. Beende sie zuerst.
room_too_few_phones = Zum Starten müssen mindestens zwei Personen mit eigenem Handy dabei sein.
room_too_many_rounds = Die Rundenliste ist voll: Es können bis zu { $most } Runden anstehen.
room_not_on_offer = Wähle eine der angezeigten Antworten.
room_out_of_range = Gib eine ganze Zahl von { $least } bis { $most } ein.
room_bad_field = „{ $field }“ fehlt oder ist ungültig. Prüfe die Angabe und versuch es noch einmal.
room_bad_dare = Schreib die Mutprobe in eine Zeile, mit 1 bis { $longest } Zeichen.
room_too_many_dares = Von dir können höchstens { $most } Mutproben darauf warten, gespielt zu werden.
room_no_room_for_dares = In diesen Raum passen keine weiteren Mutproben.
room_wrong_code = Kein Spieleabend hat diesen Code. Vergleiche ihn mit dem großen Bildschirm.
room_no_remote = Das kann nur der Gastgeber oder wer die Fernbedienung hat.

room_scan = Scannen und mitspielen
room_scan_how = Die Gäste müssen im selben WLAN sein wie dieser Computer.
room_or_type = Oder öffne { $address } und gib ein:
room_no_network = Dieser Computer ist mit keinem Netzwerk verbunden. Verbinde ihn, damit Handys mitmachen können.
room_link = Link zum Mitspielen
room_copy_link = Link kopieren
room_trouble = Keine Verbindung?
room_trouble_title = Wenn sich ein Handy nicht verbindet
room_check_wifi = Bring das Handy ins selbe WLAN wie diesen Computer und schalte mobile Daten und VPN aus.
room_check_isolation = Gastnetze und öffentliche Netze trennen Geräte oft voneinander. Nimm dann den Hotspot eines Handys.
room_check_firewall = Lass Parlor durch die Firewall dieses Computers.
room_check_address = Probier eine andere Adresse dieses Computers.
room_address = Adresse im QR-Code
room_use_address = Verwenden
room_closed = Der Raum ist geschlossen
room_closed_why = Andere Geräte können sich nicht verbinden. Öffne den Raum, dann machen deine Gäste weiter, wo sie aufgehört haben.
room_unsaved = Der Spieleabend pausiert, weil er gerade nicht gespeichert werden kann. Der Gastgeber kennt den Grund.
room_open = Raum öffnen

room_title = Spieleabend
room_welcome = Willkommen zum Spieleabend
room_your_name = Dein Name
room_take_a_seat = Raum betreten
room_you_are_in = Du bist dabei! Der Gastgeber sucht ein Spiel aus.
room_thank_you = Der Spieleabend ist vorbei. Danke fürs Mitspielen!
room_you_were_removed = Du wurdest aus dem Spieleabend genommen.

room_tonight = Heute Abend
room_nobody_yet = Noch ist niemand da.
room_points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
room_you = du
room_on_hosts_screen = am Gastgeber-Bildschirm
room_away = abwesend
room_has_arrived = { $name } ist da.
room_has_gone = { $name } ist gegangen.
room_presence = { $is_away ->
    [yes] { $name } ist gerade weg.
   *[no] { $name } ist zurück.
}

room_choose_a_game = Spiel wählen
room_single_game = Ein Spiel
room_who_plays = Wer spielt?
room_up_to = bis zu { $most }
room_computer = Computer: { $level }
room_would_end_game = Es läuft gerade ein Spiel. Startest du dieses, endet das andere, und niemand bekommt den Punkt.
room_watching = { $may_join ->
    [yes] Du schaust zu.
   *[no] Du schaust zu. Beim nächsten Spiel kannst du mitmachen.
}
room_join_the_game = Mitspielen
room_winner_stays = Wer gewinnt, bleibt
room_another_game = Anderes Spiel
room_abandon_question = Dieses Spiel abbrechen?
room_abandon_outcome = Alle kehren in die Lobby zurück, und niemand bekommt den Punkt.
room_choose_another = Anderes wählen

room_skip_name = { $name } auslassen
room_deal_in = Dazuholen
room_deal_in_name = { $name } dazuholen
room_remove = Entfernen
room_remove_name = { $name } entfernen
room_bring_back = Zurückholen
room_bring_back_name = { $name } zurückholen
room_give_seat = Den Platz von { $name } bekommt
room_hand_over = Übergeben
room_hand_over_name = Den Platz von { $name } übergeben
room_add_someone = Jemanden hinzufügen, der an diesem Bildschirm spielt
room_add = Hinzufügen
room_end = Abend beenden
room_end_outcome = Alle sehen den Endstand, und der Link gilt nicht mehr. Punkte und Spiele bleiben in deinem Verlauf.
room_end_it = Beenden

room_red_team = Team Rot
room_black_team = Team Schwarz
room_nights = Spieleabende
room_no_nights = Noch keine Spieleabende. Jeder steht hier, sobald die Sieger feststehen oder du ihn beendest.
room_no_such_night = Diesen Spieleabend gibt es in deinem Verlauf nicht.
