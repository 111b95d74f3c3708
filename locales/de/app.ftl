app_sorry = Tut uns leid
app_back_to_the_parlor = Zur Startseite
app_choose_a_game = Spiel wählen
app_qr_code = QR-Code mit dem Link zum Mitspielen
app_link = Link
app_copy_link = Link kopieren
app_no_such_page = Unter dieser Adresse gibt es keine Seite.
app_no_such_language = Parlor gibt es nicht in dieser Sprache.
app_host_only = Das kann nur der Gastgeber.
app_how_to_be_host = Hast du Parlor auf diesem Computer gestartet? Öffne den Gastgeber-Link aus dem Terminal, um deine gespeicherten Spiele zu sehen und einen Spieleabend zu veranstalten.
app_needs_a_server = Andere Geräte können dieser Kopie von Parlor nicht beitreten. Dafür braucht es eine Adresse, die mit https beginnt, und einen Browser, der WebRTC erlaubt.
app_wrong_method = Diese Adresse nimmt solche Anfragen nicht an.
app_too_large = Diese Anfrage ist zu groß.
app_not_understood = Parlor hat diese Anfrage nicht verstanden.
app_not_understood_because = Diese Anfrage war nicht zu verstehen: { $remark }.

home_title = Fünf Spiele für den Spieleabend
home_title_your_turn = ({ $games }) Du bist dran!
home_welcome = Was spielen wir?
home_game_night = { $is_open ->
    [yes] Zurück zum Spieleabend
   *[no] Spieleabend
}
home_game_night_blurb = Ein Partyspiel für den Fernseher. Alle spielen am Handy.
home_join_game_night = Einem Spieleabend beitreten
home_unfinished = Weiterspielen
home_learn = Vier gewinnt lernen
home_children = Kinder

play_again = { $players ->
    [1] Noch mal
   *[other] Revanche
}
play_all_games = Alle Spiele
play_new_game = Neues Spiel

api_bad_json = Das JSON ließ sich nicht lesen: { $reason }.
api_no_players = An einem Tisch muss mindestens eine Person spielen.
api_players_among_settings = Gib "players" neben "game" an, nicht bei den Einstellungen.
api_wrong_token = Dieses Token gehört zu keinem Platz an diesem Tisch.
api_no_token = Ein Zug braucht das Token seines Platzes: Authorization: Bearer TOKEN.

unfinished_title = Offene Spiele
unfinished_all = Alle zeigen
unfinished_none = Hier gibt es keine offenen Spiele.
unfinished_your_turn = Du bist dran
unfinished_their_turn = Die anderen sind dran
unfinished_invited = Warten auf Mitspielende
unfinished_left = Dein Gegenüber ist gegangen
unfinished_rematch_asked = Revanche?
