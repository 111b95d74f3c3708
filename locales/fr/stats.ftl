stats_title = Statistiques
stats_left_out = Sans compter : { $games } { $games ->
    [one] partie abîmée
   *[other] parties abîmées
}.
stats_empty = Pas encore de statistiques
stats_empty_about = Joue une partie, et tes victoires, séries et records s’afficheront ici.
stats_players = Joueurs
stats_saved_games = Parties enregistrées : { $games }. Terminées : { $finished }.
stats_won_of = jouées : { $played }, gagnées : { $won }
stats_unlisted = Et { $players } de plus. La commande « parlor stats » donne la liste complète.
stats_showing = Statistiques : { $name }.

stats_results = Résultats
stats_game = Jeu
stats_played = Jouées
stats_won = Gagnées
stats_tied = Nulles
stats_lost = Perdues
stats_streak = Série
stats_games_played = { $assisted ->
    [0] { $played } en tout
   *[other] { $played } en tout, dont { $assisted } avec aide
}
stats_no_result = { $games } sans résultat
stats_assisted_wins = { $wins } avec aide
stats_best = record { $streak }
stats_assisted_note = « Avec aide » veut dire avec un indice, un coup annulé, de l’avance ou en reprenant la place de quelqu’un. Ces victoires n’allongent pas une série.
stats_form = Résultats au fil du temps
stats_games_finished = Parties terminées
stats_lead = Victoires moins défaites
stats_head_to_head = Face-à-face
stats_against = Contre
