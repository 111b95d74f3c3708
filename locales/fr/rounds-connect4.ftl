## Every Connect 4 round

night_round_scores = Cette manche
night_chips_played = Une grille avec { $count } { $count ->
    [one] jeton
   *[other] jetons
}
night_column = Colonne { $column }
night_predict_column = Pronostic : { $name } va jouer où ?
night_board_size = Grille de Puissance 4, colonnes × rangées
night_set_board_size = Régler la grille de Puissance 4
night_board_size_now = Les manches de Puissance 4 commencent sur { $size }.
connect4_chosen_by = Colonne { $column } : choisie par { $count }

## The tournament

swiss_title = Tournoi de Puissance 4
swiss_rule_1 = Aligne quatre jetons : en rangée, en colonne ou en diagonale.
swiss_rule_2 = Chacun joue quelques parties, à un contre un.
swiss_rule_3 = En attendant, pronostique les autres parties pour des points en plus.
night_pairing = Partie { $number } sur { $of }
night_boards_running = { $count ->
    [0] Toutes les parties sont jouées.
    [one] Une partie est encore en cours.
   *[other] { $count } parties sont encore en cours.
}
night_ask_drop = À toi ! Choisis une colonne.
night_quickest = Victoire éclair
night_quickest_for = en { $figure } jetons
swiss_level = Au coude à coude
swiss_ahead = Ça se présente bien pour { $name }
swiss_tiny = Mini et express
swiss_tiny_rule = La grille n’a que 20 cases, et tu as 5 secondes par jeton.
swiss_opening = Ouverture tirée au sort
swiss_opening_rule = Les six premiers jetons sont tirés au sort. Ils n’avantagent personne.
swiss_fading = Les couleurs s’effacent
swiss_fading_rule = Tous les jetons deviennent gris, sauf les quatre derniers. Retiens les tiens !
connect4_cell_faded = un jeton gris

## In teams

teams_title = Puissance 4 par équipes
teams_rule_1 = Deux équipes, une grille. Quatre jetons alignés gagnent.
teams_rule_2 = Vote en secret pour une colonne. La majorité l’emporte.
teams_rule_3 = Devine la colonne de l’autre équipe pour des points en plus.
night_team = { $color ->
    [red] L’équipe rouge
   *[black] L’équipe noire
}
night_team_votes = { $team } vote.
night_ask_vote = À ton équipe ! Vote pour une colonne.
night_you_voted = Tu as voté pour la colonne { $column }.
teams_votes_are_in = On dépouille…
teams_chose = A choisi la colonne { $column }
teams_computer = Tous contre l’ordi
teams_computer_rule = Une seule équipe, sans pronostics. Vote comme la majorité pour gagner des étoiles.
teams_the_room = Tout le monde
teams_room_votes = Tout le monde vote.
teams_computer_thinks = L’ordi réfléchit.
teams_award = La voix de l’équipe
teams_award_for = { $figure } fois avec la majorité

## Find the Win

find_title = Trouve le coup gagnant
find_rule_1 = Tout le monde a la même grille. Quatre jetons alignés gagnent.
find_rule_2 = Une seule colonne est la bonne. Tu as un essai, en secret.
find_rule_3 = Juste et vite, ça rapporte plus. Et ça se corse !
find_only_block = La seule parade
find_only_block_rule = Cette fois, tu défends. Trouve la seule colonne qui arrête l’adversaire.
find_progress = Problème { $number } sur { $of }
find_you_play = Tu joues { $side }
find_task_win = { $moves ->
    [1] { $side } peut aligner quatre jetons tout de suite. Où ?
   *[other] { $side } peut gagner en { $moves } coups. Quel est le premier ?
}
find_task_block = { $moves ->
    [1] { $rival } va aligner quatre jetons. Bloque-le !
   *[other] { $rival } va tendre un piège. Quelle colonne l’en empêche ?
}
find_tap = Touche la colonne.
find_from_the_bottom = Les jetons, de bas en haut.
find_column_holds = Colonne { $column } : { $chips }.
find_picked = Tu as choisi la colonne { $column }. Regarde le grand écran !
find_picks_are_in = Voici ce que vous avez joué…
find_answer = C’était la colonne { $column } !
find_what_if = Avec la colonne { $column }, { $rival } gagne.
find_found_by = { $count ->
    [0] Personne n’a trouvé !
   *[other] Trouvé par { $count } sur { $of }.
}
find_fastest = Le plus rapide
find_right = Bien vu ! Tu marques { $points }.
find_wrong = Pas cette fois. C’était la colonne { $column }.
find_move = { $side } en colonne { $column }
find_line = Après { $moves }, { $side } aligne quatre jetons.
find_score = Ton score : { $score }
find_award = Œil de lynx
find_award_for = { $figure ->
    [one] un problème résolu
   *[other] { $figure } problèmes résolus
}
