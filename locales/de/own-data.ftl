own_title = Deine Daten

own_everything = Herunterladen, wiederherstellen, löschen
own_everything_about = Sichere deine Spiele, Spieleabende, Rätsel, Mutproben-Pakete, Fotos und Einstellungen in einer Datei. Du kannst sie hier oder auf einem anderen Gerät wiederherstellen. Dabei kommt nur hinzu, was fehlt.
own_stored = Du nutzt { $used } KB von den { $most } KB, die dieser Server für dich bereithält.
own_kept = Alles wird gelöscht, wenn du { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
} nicht hier warst.
own_download = Alles herunterladen
own_load_label = Wähle zum Wiederherstellen eine Sicherungsdatei
own_load = Wiederherstellen
own_loaded = { $games ->
    [0] Deine Daten sind wiederhergestellt. Die Datei enthielt keine neuen Spiele.
    [one] Deine Daten sind wiederhergestellt. Ein Spiel ist neu oder aktualisiert.
   *[other] Deine Daten sind wiederhergestellt. { $games } Spiele sind neu oder aktualisiert.
}
own_added = Neue Mutproben: { $dares }. Neue Fotos: { $photos }. Neue Spieleabende: { $nights }.
own_download_without_photos = Ohne Fotos herunterladen
own_load_without_photos = Ohne Fotos wiederherstellen
own_waiting = { $games ->
    [one] Dein offenes Memory-Spiel wird nicht gesichert.
   *[other] Deine { $games } offenen Memory-Spiele werden nicht gesichert.
}
own_waiting_why = Die Datei würde verraten, wo die Karten liegen.
own_bad_value = „{ $name }“ in dieser Datei ist nicht lesbar, daher wurde nichts wiederhergestellt.
own_dare_too_long = Eine Mutprobe in dieser Datei ist länger als { $most } Zeichen, daher wurde nichts wiederhergestellt.
own_too_large = Diese Datei ist zu groß zum Wiederherstellen. Erlaubt sind bis zu { $megabytes } MB. Fotos brauchen am meisten Platz: Wähle dort, wo die Datei herkommt, „Ohne Fotos herunterladen“ und stell dann diese Datei wieder her.
own_unreadable = Diese Datei stammt nicht von „Alles herunterladen“, deshalb wurde nichts wiederhergestellt.
own_file_incomplete = Diese Datei ist unvollständig, deshalb wurde nichts wiederhergestellt. Lade sie noch einmal herunter.
own_file_damaged = Diese Datei wurde in Zeile { $line } bei Zeichen { $column } verändert oder beschädigt, deshalb wurde nichts wiederhergestellt. Lade sie noch einmal herunter.
own_file_bad_letters = Einige Buchstaben in dieser Datei sind beschädigt, deshalb wurde nichts wiederhergestellt. Falls du sie in einem Editor gespeichert hast, speichere sie noch einmal als UTF-8.
own_file_bad_zip = Diese ZIP-Datei ist unvollständig, beschädigt oder gesperrt, deshalb wurde nichts wiederhergestellt. Entpacke sie und wähle die Datei darin.
own_file_not_one_in_zip = Diese ZIP-Datei enthält keinen Download oder mehrere, deshalb wurde nichts wiederhergestellt. Entpacke sie und wähle eine Datei, die auf .json endet.
own_newer = Diese Datei stammt aus einer neueren Version von Parlor, deshalb wurde nichts wiederhergestellt. Aktualisiere Parlor und versuch es noch einmal.
own_bad_game = Spiel { $number } in dieser Datei lässt sich nicht lesen, deshalb wurde nichts wiederhergestellt. { $reason }
own_no_such_deck = Seine Mutproben fehlen.
own_delete = Alles löschen
own_delete_question = Alles löschen?
own_delete_about = Deine Spiele, Spieleabende, Statistiken, Rätsel, Mutproben-Pakete, Fotos und Einstellungen werden endgültig gelöscht. Das gilt auch für nicht beendete Memory-Spiele, die in keinem Download stehen. Wer mit dir gespielt hat, behält die eigene Kopie dieser Spiele.
own_delete_now = Ja, alles löschen
own_deleted = Alles, was du gespeichert hattest, ist gelöscht.
own_end_game_night_first = Beende zuerst den Spieleabend.

own_devices = Andere Geräte
own_devices_about = Es gibt keine Konten: Parlor erkennt diesen Browser an einem Cookie. Damit ein anderes Gerät dieselben Spiele hat, scanne mit ihm den Code unten. Sind deine Spiele auf dem anderen Gerät, frag hier danach.
own_scan = Scanne das mit dem anderen Gerät
own_or_type = Oder öffne dort { $address } und gib ein:
own_stay_here = Lass diese Seite offen. Das Gerät bekommt erst etwas, wenn du es hier erlaubst.

own_family_about = Deine Familie kann dieses Parlor im selben WLAN auf ihren Handys nutzen. Alle haben eigene Spiele und sehen deine nicht.
own_shut_out = Zugriff entziehen
own_shut_out_named = Zugriff entziehen: { $name }
own_network = { $is_open ->
    [yes] Das ist eingeschaltet: Familie und eingeladene Freunde können sich verbinden.
   *[no] Das ist gerade aus. Schalte es für Familie und eingeladene Freunde ein.
}
own_network_button = { $is_open ->
    [yes] Verbindung sperren
   *[no] Verbindung erlauben
}

device_leaves_own = An das, was dieses Gerät bisher gespeichert hat, kommt es dann nicht mehr heran. Willst du es behalten, lade es vorher herunter und stell es danach wieder her.
device_code = Code
device_use = Code verwenden
device_where_is_code = Öffne auf dem Gerät mit deinen Spielen im Menü „Deine Daten“. Läuft Parlor zu Hause auf dem Computer einer anderen Person, bitte sie darum. Scanne dann den Code dort oder gib ihn hier ein.
device_wrong_code = Dieser Code ist falsch oder zu alt. Öffne „Deine Daten“ auf dem anderen Gerät, um den aktuellen zu sehen.
device_own_data = Das andere Gerät gehört mir
device_asks_for_own = Ein anderes Gerät bittet um alle deine Spiele und Daten.
device_asks_for_phone = Ein Gerät bittet um die Spiele und Daten von { $name }.
device_host_agrees = Bitte den Gastgeber, dieses Gerät unter „Deine Daten“ zu erlauben.
device_you_agree = Erlaube dieses Gerät auf deinem anderen, unter „Deine Daten“.
device_is_the_host = Parlor läuft auf diesem Computer. Gib den Code auf dem anderen Gerät ein.
own_damaged = Beschädigte Spiele, die nicht wiederhergestellt werden konnten: { $games }. Was von ihnen übrig ist, bleibt in der Datei.
own_how_joined = Du behältst alle gelösten Rätsel und Lektionen und die Wertung, die auf mehr Rätseln beruht. Deine Pakete haben fehlende Mutproben bekommen, ein anderes Paket gleichen Namens eine Nummer. Vorhandene Namen von Kartensätzen, Bildtexte und Einstellungen sind unverändert.
own_how_joined_title = Was ist mit den Daten passiert, die schon hier waren?
