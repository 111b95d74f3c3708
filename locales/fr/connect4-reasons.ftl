connect4_why_missed_win = { $winner } pouvait aligner quatre jetons colonne { $column }.
connect4_why_missed_block = { $winner } allait aligner quatre jetons colonne { $column }, et { $loser } n’a pas bloqué.
connect4_why_under_threat = Le jeton joué par { $loser } permet à { $winner } d’aligner les quatre juste au-dessus, colonne { $column }.
connect4_why_double = La colonne { $column } { $missed ->
    [yes] aurait donné
   *[no] donne maintenant
} à { $winner } des menaces simultanées, colonnes { $there }, et { $loser } ne peut en bloquer qu’une.
connect4_why_stacked = La colonne { $column } { $missed ->
    [yes] aurait donné
   *[no] donne maintenant
} à { $winner } deux menaces superposées, colonne { $there } : si { $loser } bloque la première, cela ouvre la seconde.
connect4_why_forcing = En partant de la colonne { $column }, { $winner } { $missed ->
    [yes] pouvait
   *[no] peut maintenant
} enchaîner { $threats } menaces, chacune à réponse unique, jusqu’à ce que { $loser } en ait deux à parer à la fois.
connect4_why_row = { $height ->
    [1] la rangée du bas
    [2] la deuxième rangée en partant du bas
    [3] la troisième rangée en partant du bas
    [4] la quatrième rangée en partant du bas
    [5] la cinquième rangée en partant du bas
   *[6] la sixième rangée en partant du bas
}
connect4_why_own_row = colonne { $there }, sur { $row }, et les rangées { $is_red ->
    [yes] impaires reviennent à Rouge
   *[no] paires reviennent à Noir
}
connect4_why_safe_moves = encore { $count } { $count ->
    [one] coup sûr
   *[other] coups sûrs
}
connect4_why_odd_even_given = { $winner } { $has ->
    [yes] a
   *[no] peut maintenant construire
} une menace { $threat } : { $safe }, puis { $loser } n’en a plus et doit jouer dessous.
connect4_why_odd_even_missed = { $has ->
    [yes] Avec la colonne { $column }, { $winner } tirait parti de sa menace
   *[no] En partant de la colonne { $column }, { $winner } pouvait construire une menace
} { $threat } : { $safe }, puis { $loser } n’en a plus et doit jouer dessous.
connect4_why_no_safe_move = { $missed ->
    [yes] En partant de la colonne { $column }, { $winner } pouvait
   *[no] { $winner } peut maintenant
} attendre : { $safe }, puis { $loser } n’en a plus et doit céder un alignement colonne { $there }.
connect4_why_deep = { $missed ->
    [yes] La colonne { $column } gagnait pour { $winner }
   *[no] { $winner } peut maintenant forcer la victoire
}, mais l’alignement est à { $moves } coups et demande un jeu calme : aucune suite de menaces n’y mène.

connect4_theme = { $reason ->
    [missed-win] Aligner quatre jetons
    [missed-block] Bloquer
    [under-threat] Jouer sous une menace
    [double-threat] Deux menaces à la fois
    [forcing-line] Suites forcées
    [odd-even] Rangées paires et impaires
    [no-safe-move] À court de coups
   *[deep] Victoires tranquilles
}

connect4_showing_start = Montre-moi
connect4_showing_title = Coup { $played } sur { $count } de la variante
connect4_showing_play = Lecture
connect4_showing_pause = Pause
connect4_showing_leave = Retour à la partie
connect4_showing_four = { $winner } aligne quatre jetons.
connect4_showing_open = { $winner } peut aligner quatre jetons colonne { $column }.
connect4_showing_cornered = { $loser } n’a plus de coup sûr.
connect4_showing_unstoppable = { $loser } ne peut pas parer les deux menaces.
connect4_showing_must_block = { $loser } doit bloquer.
connect4_showing_wins_in = { $winner } gagne en { $moves }.
connect4_showing_safe = Il reste { $count } { $count ->
    [one] coup sûr
   *[other] coups sûrs
}.

connect4_mark_advised = un coup à regarder
connect4_mark_threat = { $colour } alignerait quatre jetons ici
connect4_mark_support = fait partie de l’alignement
connect4_mark_step = coup { $number } de la variante
connect4_marked_cell = { $cell }, { $marks }
connect4_marks_key = L’étoile marque la case qui complète l’alignement, et les anneaux ses autres cases. Les numéros donnent l’ordre des coups qui y mènent.

connect4_hint_button = { $step ->
    [idea] Indice
    [cells] Voir les cases
   *[true] Voir la colonne
}
connect4_hint_idea_win = { $idea ->
    [missed-win] Tu peux aligner quatre jetons avec ce coup.
    [double-threat] Un coup crée deux menaces, et { $rival } ne peut pas parer les deux.
    [forcing-line] Enchaîne les menaces, pour que { $rival } n’ait jamais le choix.
    [odd-even] Vise une menace sur une rangée { $is_red ->
        [yes] impaire en partant du bas, et laisse Noir
       *[no] paire en partant du bas, et laisse Rouge
    } épuiser ses coups sûrs.
    [no-safe-move] Compte les coups sûrs : tu peux n’en laisser aucun à { $rival }.
   *[deep] Il y a une victoire, par un coup calme qui prépare tes menaces.
}
connect4_hint_idea_block = Attention : { $rival } va aligner quatre jetons.
connect4_hint_idea_defend = { $can_draw ->
    [yes] Il n’y a pas de victoire forcée. Cherche un coup qui ne cède rien.
   *[no] Tu es en difficulté. Cherche le coup qui résiste le plus longtemps.
}
connect4_hint_cells_chips = Regarde les jetons entourés : { $cells }.
connect4_hint_cells_threats = Vise un alignement ici : { $cells }.
connect4_hint_cells_choice = Le meilleur coup est l’un de ceux-ci : { $cells }.
