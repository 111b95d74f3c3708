connect4_title = Puissance 4
connect4_blurb = Lâche tes jetons et alignes-en quatre.
connect4_learn_blurb = Leçons et problèmes.
connect4_side_red = Rouge
connect4_side_black = Noir
connect4_color_red = Rouge
connect4_color_black = Noir

connect4_rule_board = Rouge commence. La grille a { $rows } rangées et { $columns } colonnes. La rangée 1 est en haut, la colonne 1 à gauche.
connect4_rule_placing = { $placement ->
    [strict] Chacun son tour choisit une case vide. Le premier jeton de la partie doit aller dans la rangée { $bottom }, celle du bas.
    [column] Chacun son tour choisit n’importe quelle case d’une colonne.
   *[cell] Chacun son tour choisit une case vide.
}
connect4_rule_falling = Ton jeton tombe dans la case vide la plus basse de cette colonne.
connect4_rule_goal = Aligne quatre de tes jetons pour gagner : à l’horizontale, à la verticale ou en diagonale. Si la grille est pleine avant, la partie est nulle.
connect4_rule_guessing = Cette grille est trop grande pour être résolue en un instant. Tant qu’il y a peu de jetons, le niveau Parfait et les indices restent approximatifs.

connect4_setting = { $setting ->
    [size] Taille de la grille
    [opening] Coups déjà joués (numéros des colonnes)
   *[placement] Où appuyer pour lâcher un jeton
}
connect4_placement = { $placement ->
    [strict] Sur une case vide, la première en bas
    [column] Partout, même sur un jeton
   *[cell] Sur toute case vide
}
connect4_size = { $columns } × { $rows }
connect4_named_size = { $name ->
    [small] Petite
    [large] Grande
   *[classic] Classique
} { $size }
connect4_other_sizes = Autres tailles (colonnes × rangées)
connect4_perfect_guesses = Sur une si grande grille, le niveau Parfait peut se tromper dans ses premiers coups.
connect4_no_such_size = Une taille s’écrit comme 8x7, avec 4 à 9 colonnes et 4 à 7 rangées, sauf 9x7.
connect4_may_guess = peut se tromper au début
connect4_your_color = Ta couleur
connect4_red_moves_first = Rouge, qui commence

connect4_board = Grille de Puissance 4
connect4_cell_empty = vide
connect4_cell = Rangée { $row }, colonne { $column } : { $mark ->
    [line] { $holds }, dans l’alignement gagnant
    [last] { $holds }, dernier coup
   *[none] { $holds }
}
connect4_drop_in = Jouer colonne { $column }
connect4_goal = Aligne quatre de tes jetons pour gagner.
connect4_prompt = { $you ->
    [yes] Choisis une colonne.
   *[no] { $name }, choisis une colonne.
}
connect4_prompt_undo = { $you ->
    [yes] Tu acceptes ?
   *[no] { $name }, tu acceptes ?
}
connect4_prompt_hint = Indice : { $hint }
connect4_series_wins = { $wins } { $wins ->
    [one] victoire
   *[other] victoires
}
connect4_allow = Laisser annuler
connect4_deny = Refuser
connect4_undo = Annuler
connect4_resign = Abandonner
connect4_resign_question = { $name } abandonne ?

connect4_dropped = { $name } a mis un jeton { $color ->
    [red] rouge
   *[black] noir
} colonne { $column }, rangée { $row }.
connect4_wins = { $name } gagne !
connect4_line = L’alignement : { $cells }.
connect4_line_cell = rangée { $row } colonne { $column }
connect4_board_full = Partie nulle : la grille est pleine.
connect4_resigned = { $name } a abandonné.
connect4_undo_asked = { $you ->
    [yes] Tu as demandé
   *[no] { $name } a demandé
} à annuler un coup.
connect4_undo_denied = { $you ->
    [yes] Tu as refusé
   *[no] { $name } a refusé
} d’annuler le coup.
connect4_undone = { $you ->
    [yes] Tu as repris
   *[no] { $name } a repris
} { $chips } { $chips ->
    [one] jeton
   *[other] jetons
}.

connect4_standing_after = après { $moves } { $moves ->
    [one] coup
   *[other] coups
}
connect4_standing_on = { $standing } sur { $size }
connect4_standing_tied = Nulle après { $moves } coups
connect4_moves_refused = Le coup { $number } est impossible. { $reason }
connect4_play_on = Jouer à partir d’ici
connect4_review = Bilan
connect4_open = Revoir
connect4_open_moves = Saisir une partie de Puissance 4
connect4_open_moves_title = Revoir des coups de Puissance 4
connect4_open_moves_about = Écris les numéros des colonnes dans l’ordre où elles ont été jouées, Rouge en premier, puis suis la partie coup par coup. Elle n’est pas enregistrée.
connect4_open_moves_label = Numéros des colonnes, comme 4453
connect4_open_moves_pattern = Les numéros des colonnes

connect4_boards = Grilles de Puissance 4
connect4_boards_heading = { $heading ->
    [played] Jouées
    [won] Gagnées
    [tied] Nulles
    [lost] Perdues
   *[board] Grille
}
connect4_timed_out = { $name } n’a plus de temps.
