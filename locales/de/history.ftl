history_title = Verlauf
history_games = Spiele
history_filters = Nach Spiel filtern
history_all = Alle
history_empty = Noch nichts gespielt
history_empty_about = Jedes deiner Spiele wird hier gespeichert. Du kannst es fortsetzen, noch mal ansehen oder herunterladen.
history_play = „{ $game }“ spielen
history_past_the_end = Auf dieser Seite gibt es keine Spiele
history_newest = Zurück zu den neuesten
history_pages = Seiten
history_page = Seite { $number }
history_newer = Neuere
history_older = Ältere

history_damaged = Ein beschädigtes Spiel
history_unreadable = Es lässt sich nicht lesen
history_assisted = mit Hilfe
history_continue = Fortsetzen
history_review = Rückblick
history_replay = Ansehen
history_download = Herunterladen
history_still_secret = Eine Partie „{ $game }“ kannst du erst ansehen oder herunterladen, wenn sie vorbei ist. Vorher würde das die verdeckten Karten verraten.

history_delete = Löschen
history_delete_question = Dieses Spiel löschen?
history_game_named = { $title }: { $players },
history_delete_warning = Es wird aus deinem Verlauf und deiner Statistik gelöscht. Das lässt sich nicht rückgängig machen.
history_keep = Behalten
history_at_game_night = Dieses Spiel ist beim Spieleabend noch offen. Starte dort zuerst etwas anderes.

history_upload = Hochladen
history_upload_title = Gespeichertes Spiel hochladen
history_upload_about = Wähle ein Spiel, das auf irgendeinem Gerät aus dem Verlauf von Parlor heruntergeladen wurde. Es kommt in deinen Verlauf und deine Statistik.
history_record = Spieldatei
history_no_file = Wähle eine Datei zum Hochladen.
history_file_cut_short = Das Hochladen wurde unterbrochen. Versuch es noch mal.
