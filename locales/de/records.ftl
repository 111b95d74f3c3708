standing_computer = Computer ({ $level })
standing_after = ({ $rounds })
standing_unfinished = Noch offen { $progress }
standing_finished = { $winners ->
    [0] Ohne Sieg beendet { $progress }
    [1] Sieg für { $names } { $progress }
   *[other] Gleichstand zwischen { $names } { $progress }
}

replay_title = Wiederholung: { $game }
replay_step_of = Schritt { $step } von { $last }.
replay_ready = Das Spiel beginnt gleich.
replay_standing = { $standing }.
replay_took_hint = { $name } hat sich einen Tipp geholt.
replay_took_over = { $name } hat Platz { $seat } übernommen.
replay_steps = Schritte
replay_step = Schritt
replay_first = Zum Anfang
replay_previous = Schritt zurück
replay_next = Schritt vor
replay_last = Zum Ende

record_too_large = Das ist zu groß: Ein Protokoll darf bis zu { $megabytes } MB haben.
record_too_long = Ein Protokoll fasst bis zu { $most } Züge.
record_not_text = Das ist kein Protokoll: { $reason }.
record_empty = Hier steht weder ein Protokoll noch ein Zug.
record_newer = Dieses Protokoll hat Version { $version } und stammt aus einem neueren Parlor. Dieses hier liest Version { $known }. Aktualisiere es, um das Protokoll zu öffnen.
record_line = Zeile { $line }: { $reason }
record_shorthand_is_one_line = Eine Zugfolge für Vier gewinnt steht in einer Zeile, und eine Datei enthält ein Spiel.
record_bad_title = Ein Protokoll beginnt mit „{ $title } { $version }“ oder ist eine Zugfolge für Vier gewinnt wie 4453.
record_bad_game = Nach dem Titel wird das Spiel genannt, etwa so: game connect4.
record_bad_start = Der Beginn besteht aus Datum, Uhrzeit und Zeitzone, etwa so: started 2026-03-14T19:30:00Z.
record_start_twice = Der Beginn ist zweimal angegeben.
record_setting_twice = Die Einstellung { $name } ist zweimal angegeben.
record_players_listed = Wer mitspielt, steht in einer eigenen Zeile, etwa so: seat 1 person Ada.
record_bad_player = Auf einem Platz sitzt ein Mensch oder ein Computer, etwa so: person Ada.
record_no_such_seat = Bei „{ $game }“ gibt es keinen Platz { $next }.
record_seat_out_of_order = Als Nächstes kommt Platz { $next }, etwa so: seat { $next } person Ada.
record_seat_missing = { $reason } Es fehlt eine Zeile wie: seat { $next } person Ada.
record_bad_move = Ein Zug beginnt mit der Nummer seines Platzes oder mit * für den Zufall, etwa so: 1 drop 4.
