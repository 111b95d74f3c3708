stats_title = Statistiques
stats_left_out = Sans compter : { $games } { $games ->
    [one] partie abîmée
   *[other] parties abîmées
}.
stats_empty = Rien à compter pour l’instant
stats_empty_about = Joue une partie, et tes victoires, séries, records et habitudes s’afficheront ici.
stats_players = Joueurs
stats_saved_games = Parties enregistrées : { $games }. Terminées : { $finished }.
stats_won_of = victoires : { $won } sur { $played }
stats_unlisted = Et { $players } de plus, dans « parlor stats ».
stats_showing = Statistiques : { $name }.

stats_results = Résultats
stats_game = Jeu
stats_played = Jouées
stats_won = Gagnées
stats_tied = Nulles
stats_lost = Perdues
stats_streak = Série
stats_best_streak = Meilleure série
stats_games_played = { $assisted ->
    [0] { $played } en tout
   *[other] { $played } en tout, dont { $assisted } avec aide
}
stats_assisted_wins = { $wins } avec aide
stats_best = record { $streak }
stats_played_note = Les parties jouées comprennent celles sans résultat.
stats_assisted_note = Une partie est « avec aide » s’il y a eu un indice, un coup annulé, une ouverture toute faite ou un remplaçant. La gagner n’allonge pas une série.
stats_form = Forme
stats_games_finished = Parties terminées
stats_lead = Victoires moins défaites
stats_head_to_head = Face-à-face
stats_against = Contre
