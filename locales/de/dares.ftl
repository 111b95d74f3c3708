dares_count = { $count ->
    [one] { $count } Mutprobe
   *[other] { $count } Mutproben
}
dares_built_in_title = { $pack ->
    [family] Familie
    [friends] Freunde
    [office] Büro
   *[car] Auto
}
dares_unknown_pack = Es gibt kein Paket namens „{ $name }“. Diese Pakete gibt es: { $known }.
dares_pack_exists = Es gibt schon ein Paket namens „{ $name }“.
dares_pack_is_built_in = „{ $name }“ ist ein mitgeliefertes Paket und lässt sich weder ändern noch entfernen.
dares_bad_pack_name = Der Name eines Pakets muss 1 bis { $most } Zeichen haben.
dares_all_hidden = Diese Mutproben sind alle ausgeblendet. Wähle ein anderes Paket oder blende auf der Seite „Mutproben“ welche wieder ein.
dares_usual_name = Unsere Mutproben
dares_name_of_copy = { $name } (Kopie)

dares_unusable = Diese Liste lässt sich nicht verwenden: { $cause }.
text_binary = das ist eine Binärdatei oder Text in UTF-32 oder in UTF-16 ohne Kennung; falls es Text ist, speichere ihn als UTF-8
text_damaged = dieser Text in { $encoding } ist beschädigt oder unvollständig
dares_file_empty = die Datei ist leer
dares_file_document = das ist { $kind ->
    [archive] eine beschädigte Arbeitsmappe oder ein anderes gepacktes Dokument
    [old_office] ein altes oder gesperrtes Office-Dokument
    [pdf] ein PDF
    [rich_text] ein RTF-Dokument
    [xml] ein Dokument oder eine Arbeitsmappe in XML
    [page_part] ein Teil einer Webseite
   *[page] eine Webseite
}; speichere den Inhalt als CSV oder reinen Text
dares_file_code = das ist Programmcode (siehe Zeile { $line }); kopiere die Mutproben in eine einfache Liste
dares_file_broken = fehlerhaftes { $format } in Zeile { $line }, Spalte { $column }: { $cause }
dares_file_open_quote = in Zeile { $line } beginnt ein Anführungszeichen, das nie geschlossen wird
dares_file_ambiguous = es ist unklar, welche Spalte die Mutproben enthält: { $columns }
dares_file_maybe_columns = es ist unklar, ob das ganze Zeilen oder Spalten sind: { $columns }
dares_file_no_such_column = es gibt keine Spalte „{ $wanted }“ mit Text; zur Wahl stehen: { $columns }
dares_file_no_columns = das ist eine einfache Liste ohne Spalten zur Auswahl
dares_file_no_such_row = es gibt keine Zeile { $row } mit Text
dares_file_no_dares = es wurden keine Mutproben gefunden
dares_file_all_left_out = es wurden keine Mutproben gefunden (weggelassen: { $left_out })
dares_file_too_large = die Datei ist größer als die erlaubten 10 MB
dares_file_too_many = es sind mehr als die erlaubten 100.000 Mutproben
dares_file_too_full = sie enthält zu viel: erlaubt sind 250.000 Zeilen oder Listeneinträge, bei vielteiligen Einträgen weniger
dares_file_too_long = Zeile { $row }: „{ $start }“ ist länger als die erlaubten { $most } Zeichen pro Mutprobe
dares_file_too_deep = sie ist tiefer verschachtelt als die erlaubten { $most } Ebenen
dares_file_called_off = das Lesen wurde abgebrochen
dares_column_with_example = { $name } („{ $example }“)

dares_left_truths = { $count ->
    [one] { $count } Wahrheitsfrage
   *[other] { $count } Wahrheitsfragen
}
dares_left_repeats = { $count ->
    [one] { $count } Wiederholung
   *[other] { $count } Wiederholungen
}
dares_left_comments = { $count ->
    [one] { $count } Kommentar
   *[other] { $count } Kommentare
}
dares_left_titles = { $count ->
    [one] { $count } Überschrift
   *[other] { $count } Überschriften
}
dares_left_headers = { $count ->
    [one] { $count } Kopfzeile
   *[other] { $count } Kopfzeilen
}
dares_left_notes = { $count ->
    [one] { $count } Notiz
   *[other] { $count } Notizen
}
dares_left_code = { $count ->
    [one] { $count } Codezeile
   *[other] { $count } Codezeilen
}
dares_left_no_text = { $count ->
    [one] { $count } Eintrag
   *[other] { $count } Einträge
} ohne Mutprobe
dares_left_too_long = { $count } { $count ->
        [one] zu lange Zeile
       *[other] zu lange Zeilen
    }
dares_left_chosen = { $count } { $count ->
        [one] abgewählte Zeile
       *[other] abgewählte Zeilen
    }
dares_left_lists = { $count } { $count ->
        [one] weitere Spalte mit Sätzen
       *[other] weitere Spalten mit Sätzen
    }

dares_title = Mutproben
dares_packs = Pakete
dares_built_in = Mitgeliefert
dares_yours = Deine
dares_hidden_title = Ausgeblendete Mutproben
dares_hidden_note = Diese werden nie gezogen, egal in welchem Paket sie stehen.
dares_hide = Ausblenden
dares_hide_this = Ausblenden: { $dare }
dares_restore = Einblenden
dares_restore_this = Einblenden: { $dare }

dares_bring_title = Eigene Mutproben
dares_drop = Oder wähle eine Datei oder zieh sie hierher
dares_formats = Eine Textdatei oder Tabelle, bis 10 MB
dares_drop_too_large = Diese Datei ist größer als die erlaubten 10 MB.
dares_drop_too_many = Immer nur eine Datei auf einmal. Jede wird ein Paket.
dares_paste = Schreib eine Liste oder füge eine ein
dares_paste_placeholder = Eine Mutprobe pro Zeile
dares_list_empty = Die Liste ist leer. Ein Paket braucht mindestens eine Mutprobe.
dares_upload_cut = Die Datei ist nicht vollständig angekommen. Versuch es noch mal.
dares_preview = Vorschau
dares_preview_page = Vorschau eines Pakets
dares_found = { $count } { $count ->
        [one] Mutprobe
       *[other] Mutproben
    } zum Speichern
dares_not_saved = Noch ist nichts gespeichert.
dares_pack_name = Name des Pakets
dares_replace = Mein Paket mit diesem Namen ersetzen, falls es eins gibt
dares_save_pack = Paket speichern
dares_cancel = Abbrechen
dares_which_column = In welcher Spalte stehen die Mutproben?
dares_several_columns = Mehrere Spalten sehen nach Mutproben aus. Wähle die richtige.
dares_lines_or_columns = Ganze Zeilen oder Spalten?
dares_maybe_columns = Die Zeichen in diesen Zeilen können zu den Mutproben gehören oder Spalten trennen.
dares_whole_lines = Ganze Zeilen
dares_read_from = Mutproben lesen aus
dares_column_number = Spalte { $number }
dares_more = Und noch { $count }.
dares_left_out = Weggelassen: { $left_out }.
dares_odd_rows = Diese Zeilen sehen anders aus als die übrigen. Wähle ab, was keine Mutprobe ist:
dares_unsaved = Deine Änderungen sind nicht gespeichert. Die Seite trotzdem verlassen?
dares_preview_again = Vorschau aktualisieren
dares_choices = So wird die Liste gelesen
dares_encoding = Kodierung: Wähle die, bei der die Buchstaben stimmen
dares_separator = Trennzeichen zwischen den Spalten
dares_separator_comma = Komma
dares_separator_semicolon = Semikolon
dares_separator_tab = Tabulator
dares_separator_bar = Senkrechter Strich
dares_header = Zeile mit den Spaltennamen
dares_header_none = Keine
dares_header_row = Zeile { $row }: { $start }
dares_column_keys = Schlüssel
dares_column_values = Werte
dares_all_lists = Alle Listen
dares_all_lists_note = Für Listen, die nebeneinander stehen
dares_markers = Aufzählungszeichen, Nummern und andere Zusätze
dares_numbers = Eine Zahl nach dem letzten Komma
dares_cut = Entfernen
dares_keep = Behalten
dares_checklist = Das kommt ins Paket
dares_checklist_note = Hake eine Zeile oder einen Abschnitt an, um sie zu behalten. Durchgestrichenes wird entfernt.
dares_checklist_page = Seite { $page } von { $pages }
dares_view = Zeigen
dares_view_all = Ganze Liste
dares_view_left_out = Weggelassen ({ $count })
dares_no_heading = Ohne Überschrift
dares_why_truth = Wahrheit
dares_why_repeat = Wiederholung
dares_why_comment = Kommentar
dares_why_title = Überschrift
dares_why_header = Kopfzeile
dares_why_note = Notiz
dares_why_code = Code
dares_why_no_text = keine Mutprobe gefunden
dares_why_too_long = über { $most } Zeichen
dares_why_chosen = abgewählt

dares_pack_page = Mutproben: { $title }
dares_export = Als CSV herunterladen
dares_built_in_note = { $count ->
    [one] { $count } Mutprobe
   *[other] { $count } Mutproben
}, mitgeliefert. Blende aus, was nicht zu eurer Runde passt.
dares_edit_copy = Kopie bearbeiten
dares_editor = Mutproben, eine pro Zeile
dares_on_page = Mutproben { $first } bis { $last } von { $all }
dares_earlier = Zurück
dares_later = Weiter
dares_page_of = Seite (von { $pages })
dares_go_to_page = Los
dares_changed_elsewhere = Dieses Paket wurde geändert oder entfernt, seit du es geöffnet hast. Deshalb wurde nichts gespeichert. Kopiere, was du behalten willst, und lade die Seite neu.
dares_save = Speichern
dares_remove = Entfernen
dares_remove_title = Dieses Paket entfernen?
dares_remove_note = „{ $name }“ mit { $count ->
    [one] { $count } Mutprobe
   *[other] { $count } Mutproben
} ist dann weg. Spiele, in denen daraus gezogen wurde, bleiben, wie sie sind.
dares_remove_pack = Paket entfernen
