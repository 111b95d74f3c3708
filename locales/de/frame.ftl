### German. Address: du (ihr for several). Quotation marks „so“. Money: 10 $, "Dollar" in sentences.
### Games: Vier gewinnt, Memory, Über/Unter Sieben, Schere, Stein, Papier, Wie stehen die Chancen; Spieleabend.
### chip Stein, cell Feld, column Spalte, row Reihe, a four Vierer, threat Drohung, move Zug, take back zurücknehmen,
### draw Remis (coach), tie Unentschieden, hint Tipp, review Rückblick, puzzle Rätsel, rating Wertung, guess Versuch,
### dare Mutprobe, pack Paket, money Geld, bet Einsatz, Low/High Tief/Hoch, roll Wurf, throw Zeichen, round Runde,
### host Gastgeber, guest Gast, seat Platz, token Figur, prediction Vorhersage, record Protokoll, history Verlauf.
### Counted phrases (12 Versuche, 5 Paare) are nominative, so they stand in brackets or after a colon.

language_name = Deutsch
language_direction = ltr

in_english = Hier stimmt etwas nicht (auf Englisch: { $remark })

percent = { $number } %
percent_below = <{ $number } %
percent_above = >{ $number } %
units = { $number }
thousands = { $number } Tsd.
millions = { $number } Mio.
billions = { $number } Mrd.
trillions = { $number } Bio.

list_item = { $item }
list_comma = { $list }, { $last }
list_and = { $list } und { $last }
list_or = { $list } oder { $last }

frame_title = { $title } · Parlor
frame_skip = Zum Inhalt springen
frame_menu = Menü
frame_more_settings = Weitere Einstellungen
frame_games = Alle Spiele
frame_history = Verlauf und Statistik
frame_your_data = Deine Daten und Sicherungen
frame_sound_prompt = Drücken, um den Ton einzuschalten
frame_ok = OK
frame_close = Schließen
frame_no_such_file = Diese Datei gibt es nicht.

preference_language = Sprache: { $language }
preference_device_language = Wie mein Gerät
preference_sound = Ton
preference_theme = Farben
preference_automatic = Automatisch
preference_light = Hell
preference_dark = Dunkel
preference_contrast = Hoher Kontrast
preference_motion = Animation
preference_reduced = Reduziert
preference_pause = Memory: Ungleiche Karten so lange zeigen
preference_seconds = { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
}
preference_next_pick = Bis zur nächsten Karte
preference_shortcuts = Tastenkürzel
preference_on = An
preference_off = Aus

script_thinking = Moment …
script_unreachable = Parlor ist gerade nicht erreichbar. Dein Spiel ist gespeichert. Versuch es gleich noch mal.
script_sending = Wird gesendet …
script_busy = Parlor ist ausgelastet. Gleich folgt ein neuer Versuch …
script_not_sent = Die Übertragung wurde nicht beendet. Prüfe deine Verbindung und versuch es noch einmal.
script_reconnecting = Verbinde neu … Dein Spiel ist gespeichert.
script_still_trying = Noch keine Verbindung. Prüfe das WLAN und ob Parlor läuft und für Gäste offen ist.
script_link_copied = Link kopiert.
script_link_selected = Der Link ist markiert. Kopiere ihn über das Menü oder mit Strg+C.

plot_as_table = Als Tabelle zeigen
plot_described = Diagramm. Senkrecht: { $up }. Waagerecht: { $across }. Die Zahlen folgen als Tabelle.
plot_range = { $low } bis { $high }
