stats_title = Statistik
stats_left_out = Nicht mitgezählt: { $games ->
    [one] { $games } beschädigtes Spiel
   *[other] { $games } beschädigte Spiele
}.
stats_empty = Noch keine Statistik
stats_empty_about = Nach deinem ersten Spiel siehst du hier deine Siege, Serien und Rekorde.
stats_players = Personen
stats_saved_games = Gespeicherte Spiele: { $games }. Beendet: { $finished }.
stats_won_of = { $played } gespielt, { $won } gewonnen
stats_unlisted = Und { $players } weitere. Der Befehl „parlor stats“ zeigt alle.
stats_showing = Angezeigt wird { $name }.

stats_results = Ergebnisse
stats_game = Spiel
stats_played = Gespielt
stats_won = Siege
stats_tied = Remis
stats_lost = Verloren
stats_streak = Serie
stats_games_played = { $assisted ->
    [0] { $played } gespielt
   *[other] { $played } gespielt, { $assisted } mit Hilfe
}
stats_no_result = { $games } ohne Ergebnis
stats_assisted_wins = { $wins } mit Hilfe
stats_best = Rekord { $streak }
stats_assisted_note = „Mit Hilfe“ heißt: mit Tipp, zurückgenommenem Zug, Vorsprung oder übernommenem Platz. Solche Siege verlängern keine Serie.
stats_form = Ergebnisse im Lauf der Zeit
stats_games_finished = Beendete Spiele
stats_lead = Siege minus Niederlagen
stats_head_to_head = Direkter Vergleich
stats_against = Gegen
