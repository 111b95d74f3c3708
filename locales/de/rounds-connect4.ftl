## Every Connect 4 round

night_round_scores = Diese Runde
night_chips_played = { $count ->
    [one] Ein Brett mit einem Stein
   *[other] Ein Brett mit { $count } Steinen
}
night_column = Spalte { $column }
night_predict_column = Rate mal: Wohin spielt { $name } jetzt?
night_board_size = Brett für Vier gewinnt, Spalten × Reihen
night_set_board_size = Brett für Vier gewinnt festlegen
night_board_size_now = Runden von Vier gewinnt beginnen auf { $size }.
connect4_chosen_by = Spalte { $column }: von { $count } gewählt

## The tournament

swiss_title = Vier-gewinnt-Turnier
swiss_rule_1 = Schaff vier in einer Linie: waagerecht, senkrecht oder schräg.
swiss_rule_2 = Alle spielen ein paar Partien, eins gegen eins.
swiss_rule_3 = Du wartest? Sag andere Partien für Extrapunkte voraus.
night_pairing = Spiel { $number } von { $of }
night_boards_running = { $count ->
    [0] Alle Partien sind entschieden.
    [one] Eine Partie läuft noch.
   *[other] { $count } Partien laufen noch.
}
night_ask_drop = Du bist dran! Wähle eine Spalte.
night_quickest = Schnellster Sieg
night_quickest_for = mit { $figure } Steinen
swiss_level = Kopf an Kopf
swiss_ahead = Es sieht gut aus für { $name }
swiss_tiny = Klein und schnell
swiss_tiny_rule = Das Brett hat nur 20 Löcher, und du hast 5 Sekunden pro Stein.
swiss_opening = Ausgeloste Eröffnung
swiss_opening_rule = Die ersten sechs Steine werden ausgelost. Sie sind für beide fair.
swiss_fading = Die Farben verblassen
swiss_fading_rule = Bis auf die letzten vier werden alle Steine grau. Merk dir deine!
connect4_cell_faded = ein grauer Stein

## In teams

teams_title = Vier gewinnt im Team
teams_rule_1 = Zwei Teams, ein Brett. Vier in einer Linie gewinnen.
teams_rule_2 = Stimm geheim für eine Spalte. Der Stein fällt in die mit den meisten Stimmen.
teams_rule_3 = Sind die anderen dran, errate ihre Spalte für Extrapunkte.
night_team = { $color ->
    [red] Team Rot
   *[black] Team Schwarz
}
night_team_votes = { $team } stimmt ab.
night_ask_vote = Dein Team ist dran! Stimm für eine Spalte.
night_you_voted = Du hast für Spalte { $column } gestimmt.
teams_votes_are_in = Die Stimmen werden gezählt …
teams_chose = Hat Spalte { $column } gewählt
teams_computer = Alle gegen den Computer
teams_computer_rule = Ihr seid ein Team, ohne Vorhersagen. Stimm wie die Mehrheit und sammle Sterne.
teams_the_room = Alle
teams_room_votes = Alle stimmen ab.
teams_computer_thinks = Der Computer denkt nach.
teams_award = Stimme des Teams
teams_award_for = { $figure }-mal mit der Mehrheit

## Find the Win

find_title = Finde den Sieg
find_rule_1 = Alle sehen dasselbe Brett. Vier in einer Linie gewinnen.
find_rule_2 = Nur eine Spalte stimmt. Du hast einen geheimen Versuch.
find_rule_3 = Richtig und schnell bringt am meisten. Es wird immer schwerer!
find_only_block = Die einzige Rettung
find_only_block_rule = Diesmal verteidigst du. Finde die eine Spalte, die den Gegner stoppt.
find_progress = Rätsel { $number } von { $of }
find_you_play = Du spielst { $side }
find_task_win = { $moves ->
    [1] { $side } kann sofort gewinnen. Wo?
   *[other] { $side } kann in { $moves } Zügen gewinnen. Welcher ist der erste?
}
find_task_block = { $moves ->
    [1] { $rival } hat gleich vier. Halt dagegen!
   *[other] { $rival } stellt gleich eine Falle. Welche Spalte verhindert das?
}
find_tap = Tipp auf die Spalte.
find_from_the_bottom = Die Steine, von unten nach oben.
find_column_holds = Spalte { $column }: { $chips }.
find_picked = Du hast Spalte { $column } gewählt. Schau auf den großen Bildschirm!
find_picks_are_in = So habt ihr gewählt …
find_answer = Es war Spalte { $column }!
find_what_if = Nach Spalte { $column } gewinnt { $rival }.
find_found_by = { $count ->
    [0] Niemand hat sie gefunden!
   *[other] Gefunden: { $count } von { $of }.
}
find_fastest = Am schnellsten
find_right = Richtig! Du bekommst { $points }.
find_wrong = Diesmal nicht. Es war Spalte { $column }.
find_move = { $side } in Spalte { $column }
find_line = Nach { $moves } hat { $side } vier in einer Linie.
find_score = Dein Stand: { $score }
find_award = Adlerauge
find_award_for = { $figure } Rätsel gelöst
