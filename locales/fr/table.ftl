table_name = La table
table_players = Joueurs
table_away = pas là
table_you = toi
table_has_left = a quitté la table
table_to_play = , c’est son tour
table_the_winner = , a gagné
table_rules = Règles
table_how_to_play = Comment jouer : { $game }
table_thinking = { $name } réfléchit…
table_waiting_for = On attend { $names }.
table_swapped = Vous avez échangé vos couleurs. Chacun garde son score.
table_see_result = Voir le résultat
table_review = Bilan de la partie
table_why_lost = Pourquoi ai-je perdu ?
table_keep_playing = Continuer à jouer
table_sit_out = Passer cette manche
table_leave = Quitter la partie
table_leave_question = { $name } quitte la partie ?
table_deal_in = Ajouter { $name }
table_add_player = Ajouter un joueur
table_their_name = Son nom
table_deal_them_in = Ajouter
table_end = Arrêter la partie
table_end_question = Arrêter la partie pour tout le monde ?

table_ready = { $you ->
    [yes] Tu as choisi.
   *[no] { $name } a choisi.
}
table_skipped = { $you ->
    [yes] Tu passes cette manche.
   *[no] { $name } passe cette manche.
}
table_joined = { $you ->
    [yes] Tu as rejoint la table.
   *[no] { $name } a rejoint la table.
}
table_left = { $you ->
    [yes] Tu as quitté la table.
   *[no] { $name } a quitté la table.
}
table_wins_with = { $you ->
    [yes] Tu gagnes avec { $with } !
   *[no] { $name } gagne avec { $with } !
}
table_share_the_win = Égalité : { $names } se partagent la victoire avec { $with }.
table_nobody_wins = Personne ne gagne.
table_series_wins = { $name } a { $wins } { $wins ->
    [one] victoire
   *[other] victoires
}
table_series = { $ties ->
    [0] { $sides }.
    [one] { $sides }, avec { $ties } partie nulle.
   *[other] { $sides }, avec { $ties } parties nulles.
}

table_moved_on = La partie a avancé depuis le choix de ce coup. Voici où elle en est.
table_already_seated = { $name } est déjà à table.
table_not_your_seat = Ce n’est pas ta place.
table_only_host_stops = Seul l’hôte peut arrêter la partie pour tout le monde.
table_no_move = La requête ne contient aucun coup.
table_all_in_use = Les { $most } tables sont occupées. Réessaie dans une minute.
searches_busy = L’ordi est occupé. Réessaie dans un instant.

refusal_game_over = Cette partie est finie.
refusal_not_your_turn = Ce n’est pas ton tour.
refusal_not_now = C’est impossible à ce moment de la partie.
refusal_no_such_seat = Personne n’occupe cette place.
refusal_table_full = La table est complète.
refusal_impossible_chance = Cette donne, ce lancer, ce gage ou ce nombre ne peut pas sortir maintenant.
refusal_no_such_column = Choisis une colonne de 1 à { $columns }.
refusal_off_the_board = Choisis une rangée de 1 à { $rows } et une colonne de 1 à { $columns }.
refusal_column_full = La colonne { $column } est pleine. Choisis-en une autre.
refusal_cell_taken = Il y a déjà un jeton rangée { $row }, colonne { $column }. Choisis une case vide.
refusal_cell_in_full_column = Il y a déjà un jeton rangée { $row }, colonne { $column }. La colonne { $column } est pleine. Choisis une case vide.
refusal_first_chip_too_high = Le premier jeton doit aller dans la rangée { $bottom }, celle du bas.
refusal_nothing_to_undo = Tu n’as aucun coup à annuler.
refusal_no_card_there = Il n’y a pas de carte rangée { $row }, colonne { $column }.
refusal_already_face_up = Cette carte est déjà retournée. Choisis une carte cachée.
refusal_bet_out_of_range = Ta mise doit aller de 0 à { $pool } dollars.
refusal_empty_bet = Une mise de 0 n’en est pas une. Mise au moins 1 dollar, ou quitte la table.
refusal_odds_out_of_range = La cote doit être un nombre entier de 1 à { $longest }, par exemple { $example }.
refusal_pick_out_of_range = Ton nombre doit être un entier de 1 à { $odds }.
