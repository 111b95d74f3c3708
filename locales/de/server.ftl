server_too_many_connections = Parlor hat zu viele offene Verbindungen. Versuch es gleich noch mal.
server_too_slow = Diese Anfrage war zu lange unterwegs. Versuch es noch mal.
server_foreign_host = Auf diesen Hostnamen hört Parlor nicht. Nimm die Adresse, die es ausgegeben hat.
server_foreign_origin = Parlor nimmt keine Anfragen von anderen Websites an.
server_not_open = Der Gastgeber hat Parlor nicht für andere Geräte geöffnet.
server_wrong_key = Der Schlüssel in diesem Link ist falsch oder wurde schon benutzt. Öffne den Gastgeber-Link, den Parlor beim Start ausgegeben hat.

server_nothing_to_show = Es gibt nichts mehr zu zeigen.
server_bad_message = Diese Nachricht ist unlesbar oder länger als { $bytes } Bytes.
server_too_many_messages = Zu viele Nachrichten.

server_limit_requests = Zu viele Anfragen. Versuch es in { $wait } wieder.
server_limit_connections = Es sind zu viele Seiten offen. Schließe einige oder versuch es in { $wait } wieder.
server_limit_storage = Das wurde nicht gespeichert: Von deinem Gerät oder Netzwerk kamen zuletzt zu viele Daten. Versuch es in { $wait } wieder.
server_limit_uploads = Dieser Server empfängt gerade zu viele große Dateien. Versuch es in { $wait } wieder.
server_limit_rooms = Von deinem Gerät oder Netzwerk wurden zu viele Spieleabende gestartet. Versuch es in { $wait } wieder.
server_limit_codes = Zu viele falsche Codes. Scanne den QR-Code oder versuche es in { $wait } noch einmal.
server_limit_tables = Auf deinem Gerät oder in deinem Netzwerk sind zu viele Spiele offen. Schließ einige und versuch es in { $wait } wieder.
server_limit_solver = Der Computer hat für dich gerade so viel nachgedacht, wie er darf. Versuch es in { $wait } wieder.
server_search_too_long = Das würde auf diesem Server zu lange dauern. Verlange weniger oder starte Parlor auf deinem eigenen Computer.
server_wait_seconds = { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
}
server_wait_minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
