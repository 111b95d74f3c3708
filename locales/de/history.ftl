history_title = Verlauf
history_filters = Welche Spiele?
history_all = Alle
history_empty = Noch nichts gespielt
history_empty_about = Jedes Spiel wird hier beim Spielen gespeichert: zum Fortsetzen, Ansehen oder Weitergeben.
history_play = „{ $game }“ spielen
history_past_the_end = Der Verlauf endet vor dieser Seite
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
history_still_secret = Eine Partie „{ $game }“ kannst du erst ansehen oder herunterladen, wenn sie vorbei ist. Vorher würde das die Karten verraten.

history_delete = Löschen
history_delete_question = Dieses Spiel löschen?
history_game_named = { $title }: { $players },
history_delete_warning = Es verschwindet für immer aus Verlauf und Statistik.
history_keep = Behalten
history_at_game_night = Dieses Spiel liegt gerade beim Spieleabend auf dem Tisch. Schließ es erst dort ab.

history_upload = Hochladen
history_upload_title = Protokoll hochladen
history_upload_about = Ein Protokoll ist eine kleine Textdatei, die auf irgendeinem Computer von dieser Seite heruntergeladen wurde. Das Spiel darin kommt in deinen Verlauf und deine Statistik.
history_record = Protokoll
history_no_file = Wähle ein Protokoll zum Hochladen.
history_file_cut_short = Die Datei ist nicht vollständig angekommen. Versuch es noch mal.
