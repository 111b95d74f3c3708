invite_button = Jemanden einladen
invite_title = Einladung zu „{ $game }“
invite_your_turn_title = Du bist dran! { $game }
invite_gone = Diese Einladung gibt es nicht. Vielleicht wurde sie zurückgezogen oder ist nach einer Woche verfallen. Bitte die Person, die dich eingeladen hat, um einen neuen Link.
invite_shut = Andere Geräte können noch nicht mitspielen. Erlaube ihnen die Verbindung auf dieser Seite:

invite_send = Lass das hier scannen oder verschick den Link
invite_send_how = { $is_public ->
    [yes] Wer ihn zuerst öffnet, spielt mit. Wer später kommt, kann zuschauen. Du kannst diese Seite schließen: Das Spiel steht dann auf deiner Startseite.
   *[no] Ihr müsst im selben WLAN sein. Wer den Link zuerst öffnet, spielt mit. Wer später kommt, kann zuschauen.
}
invite_seated = { $seated ->
    [0] Noch ist niemand dabei.
    [one] { $names } ist bereit.
   *[other] { $names } sind bereit.
}
invite_free = { $free ->
    [one] Wir warten noch auf eine Person.
   *[other] Wir warten noch auf { $free } Personen.
}
invite_welcome = { $is_sender ->
    [yes] Gib zuerst deinen Namen ein
   *[no] Du bist eingeladen
}
invite_sit = Mitspielen
invite_start_now = Jetzt starten
invite_withdraw = Einladung zurückziehen
invite_about_to_start = Alle Plätze sind besetzt. Sobald das Spiel beginnt, kannst du zuschauen.
invite_full = Alle Plätze sind besetzt, aber du kannst zuschauen.
invite_sender_only = Das kann nur, wer die Einladung verschickt hat.

invite_watching = Du schaust bei diesem Spiel zu.
invite_hints_off = Tipps gibt es nur, wenn ihr sie beide erlaubt.
invite_hints_offered = Tipps gibt es, sobald auch die Gegenseite sie erlaubt.
invite_hints_asked = { $names } möchte Tipps erlauben.
invite_hints_on = Ihr könnt beide Tipps bekommen.
invite_hints_button = { $agreed ->
    [yes] Keine Tipps
   *[no] Tipps erlauben
}
invite_hints_not_agreed = Tipps gibt es erst, wenn beide sie erlauben.

invite_patience = Kommt kein Zug, kannst du ohne die anderen weitermachen, ab:
invite_go_on = Weiter ohne { $name }
invite_go_on_question = Ohne { $name } weitermachen?
invite_absent_loses = { $name } verliert dann dieses Spiel.
invite_absent_leaves = { $name } verlässt dann das Spiel.
invite_absent_replaced = Der Computer spielt dann für { $name }.
invite_keep_waiting = Weiter warten
invite_go_on_now = Weitermachen
invite_too_soon = Die Zeit für den Zug ist noch nicht um.

invite_rematch = { $is_wanted ->
    [yes] Revanche annehmen
   *[no] Revanche fordern
}
invite_rematch_asked = Revanche gewünscht von { $names }.
invite_rematch_waiting = Warten auf die Zusage von { $names }.
invite_no_rematch = Eine Revanche gibt es nur, wenn das Spiel vorbei ist und alle noch da sind.
invite_has_left = { $name } hat diese Partie verlassen und kommt nicht zurück.
invite_farther = Um jemanden in einem anderen Netzwerk einzuladen, starte einen Tunnel wie Tailscale Funnel und dann Parlor mit dessen Adresse: { $command }
invite_farther_title = So spielt ihr aus der Ferne

invite_timer = Bedenkzeit
invite_timer_none = Ohne
invite_timer_seconds = { $seconds } s
invite_timer_minutes = { $minutes } Min.
invite_timer_about_none = Lasst euch Zeit.
invite_timer_about_move = { $seconds } Sekunden pro Zug. Ist die Zeit um, zieht Parlor für dich. Beim dritten Mal in Folge bist du raus.
invite_timer_about_game = { $minutes ->
    [one] Jede Seite hat eine Minute für die ganze Partie. Wem die Zeit ausgeht, verliert.
   *[other] Jede Seite hat { $minutes } Minuten für die ganze Partie. Wem die Zeit ausgeht, verliert.
}
invite_timer_not_started = Die Zeit läuft, sobald zwei gezogen haben.
invite_timer_too_late = Die Partie hat begonnen. Ihre Zeit lässt sich nicht mehr ändern.
invite_timer_not_offered = Diese Zeit gibt es für dieses Spiel nicht. Wähle eine andere.
invite_no_take_back = In einer Partie mit Zeit lassen sich keine Züge zurücknehmen.
invite_notify = Melden, wenn ich dran bin
invite_missed = Die Zeit war um, also hat Parlor für { $name } gezogen.
invite_missed_again = Beim nächsten Mal: { $outcome }
invite_link = Link zu dieser Partie
