connect4_moves_not_a_column = Le coup { $number } est { $found }, mais les colonnes vont de 1 à { $columns }.
connect4_moves_full = Le coup { $number } est joué dans la colonne { $column }, qui est pleine.
connect4_moves_after_the_end = Le coup { $number } vient après la fin de la partie.

connect4_outlook = { $result ->
    [four] gagne aussitôt
    [win] gagne en { $moves }
    [draw] fait nul
   *[loss] perd en { $moves }
}
connect4_verdicts = { $count } { $verdict ->
    [best] { $count ->
        [one] meilleur coup
       *[other] meilleurs coups
    }
    [inaccuracy] { $count ->
        [one] imprécision
       *[other] imprécisions
    }
    [mistake] { $count ->
        [one] erreur
       *[other] erreurs
    }
   *[blunder] { $count ->
        [one] gaffe
       *[other] gaffes
    }
}
connect4_ending_won = { $side } a gagné au coup { $number }.
connect4_ending_tie = La partie a été nulle.
connect4_ending_stopped = La partie s’est arrêtée après le coup { $number }.
connect4_never_turned = Rouge, qui peut forcer la victoire dès le premier jeton, ne l’a jamais laissée filer.
connect4_never_turned_black = Noir, qui peut forcer la victoire sur cette grille, ne l’a jamais laissée filer.
connect4_never_turned_draw = Sans erreur, cette grille mène au nul, et personne n’en a commis.
connect4_turned = Au coup { $number }, en jouant colonne { $column }, { $color } { $result ->
    [drawn] a laissé filer la dernière victoire
    [lost] a perdu la partie
   *[losing] s’est mis en position perdante
}.

connect4_hint_only_room = La colonne { $column } est la seule où il reste de la place.
connect4_hint_blocks = La colonne { $column } bloque { $rival }, qui y alignerait quatre jetons.
connect4_hint_blocks_one = La colonne { $column } bloque un alignement, mais { $rival } peut encore gagner { $count ->
    [one] colonne
   *[other] colonnes
} { $there }.
connect4_hint_all_lose = La colonne { $column } en vaut une autre : chaque coup laisse { $rival } aligner quatre jetons.
connect4_hint_holds_out = La colonne { $column } résiste le plus longtemps : { $rival } peut forcer la victoire, mais peut aussi la manquer.

connect4_coach_analysis = Meilleurs coups
connect4_coach_puzzles = Problèmes
connect4_coach_analyze = Analyser
connect4_step_first = Au début
connect4_step_previous = Coup précédent
connect4_step_next = Coup suivant
connect4_step_last = À la fin
connect4_last_move = Coup { $number } : { $side }, colonne { $column }.
connect4_board_empty = La grille est vide.

connect4_analysis_results = Le résultat de chaque colonne
connect4_analysis_caption = En combien de coups { $side } gagne ou perd avec chaque colonne. Mieux vaut gagner vite.
connect4_analysis_column = Colonne { $column } :
connect4_analysis_wins = gain
connect4_analysis_now = direct
connect4_analysis_wins_in = gain en
connect4_analysis_draws = nul
connect4_analysis_loses_in = perd en
connect4_analysis_unknown = calcul
connect4_analysis_full = pleine
connect4_analysis_is_best = , la meilleure
connect4_analysis_to_move = À { $side } de jouer
connect4_analysis_prospect = { $result ->
    [four] { $side } peut gagner tout de suite.
    [win] { $side } gagne en { $moves }.
    [draw] Sans erreur, c’est match nul.
   *[loss] { $rival } gagne en { $moves }.
}
connect4_analysis_best = { $count ->
    [one] La colonne { $columns } est la meilleure.
   *[other] Les colonnes { $columns } sont les meilleures.
}
connect4_analysis_working = Calcul des colonnes…
connect4_analysis_play_on = Jouer à partir d’ici
connect4_analysis_moves = Coups
connect4_analysis_no_moves = Appuie sur une colonne pour essayer un coup. Les étiquettes supposent que personne ne se trompe ensuite.
connect4_analysis_move = Coup { $number } : { $side }, colonne { $column }
connect4_analysis_typed = Coups, en numéros de colonne
connect4_analysis_show = Afficher

connect4_review_title = Bilan de la partie
connect4_review_question = Trouveras-tu un meilleur coup ?
connect4_review_answer = Voir la réponse
connect4_review_lesson = Leçon
connect4_review_next = Suivant
connect4_review_moments = Les moments clés, par ordre d’importance
connect4_review_no_moments = Personne n’a manqué ni offert de victoire rapide.
connect4_review_experts = Pour les experts
connect4_review_experts_about = Ici, chaque coup est comparé au jeu parfait, qui voit venir la défaite bien avant un humain. Il peut donc accuser un coup antérieur, et ne voir qu’une imprécision dans un blocage oublié.
connect4_share = Partager
connect4_share_link = Lien vers ce bilan
connect4_share_copy = Copier
connect4_share_about = Sur un autre ordinateur avec Parlor, cette commande donne le même bilan :
connect4_review_working = Coups jugés : { $done } sur { $count }…
connect4_review_sides = Le jeu de chaque camp
connect4_review_moves = Tous les coups
connect4_review_judging = Ce coup est encore à l’étude.
connect4_review_try_again = Réessayer à partir d’ici
connect4_review_verdict_heading = Verdict
connect4_review_verdict = { $verdict ->
    [best] Meilleur coup
    [inaccuracy] Imprécision
    [mistake] Erreur
   *[blunder] Gaffe
}
connect4_review_verdict_lead = { $verdict ->
    [best] Meilleur coup.
    [inaccuracy] Imprécision.
    [mistake] Erreur.
   *[blunder] Gaffe.
}
connect4_review_verdict_spoken = , { $verdict ->
    [best] meilleur coup
    [inaccuracy] imprécision
    [mistake] erreur
   *[blunder] gaffe
}
connect4_review_meaning = { $verdict ->
    [best] Aucune colonne ne fait mieux
    [inaccuracy] Victoire plus lente ou défaite plus rapide
    [mistake] Une victoire devient un nul, ou un nul une défaite
   *[blunder] Une victoire devient une défaite
}
connect4_review_result = { $result ->
    [four] Ce coup gagne aussitôt.
    [win] Ce coup gagne en { $moves }.
    [draw] Ce coup fait nul.
   *[loss] Ce coup perd en { $moves }.
}
connect4_review_better = Mieux valait la colonne { $columns }, qui { $result ->
    [four] gagne aussitôt
    [win] gagne en { $moves }
    [draw] fait nul
   *[loss] perd en { $moves }
}.
connect4_review_show_next = { $side }, { $verdicts } : voir la suite
connect4_review_move_spoken = { $side }, colonne
connect4_graph_title = Qui menait
connect4_graph_draw = Nul
connect4_graph_spoken = Qui menait après chaque coup. La liste des coups dit la même chose.
connect4_graph_key = Chaque barre est un coup. Plus elle est haute, plus ce camp peut gagner vite. Les points marquent les erreurs et les gaffes.

connect4_hint_guess = La colonne { $column } semble la meilleure, mais c’est une estimation : cette position est trop dure à résoudre à temps.
connect4_hint_idea_guess = Cette position est trop dure à résoudre à temps, l’indice est donc une estimation. Construis des lignes qui passent par le centre, et ne cède rien.
connect4_hint_cells_guess = À vue de nez, le meilleur coup est l’un de ceux-ci : { $cells }.
connect4_analysis_unsolved = indécis
connect4_analysis_guessed = estimé
connect4_analysis_sure = La colonne { $column } est la meilleure. L’issue de la partie est trop dure à calculer à temps.
connect4_analysis_guess = Parlor n’a pas pu résoudre cette position à temps. La colonne { $column } semble la meilleure.
connect4_review_guess_lead = Parlor n’a pas pu juger ce coup jusqu’au bout.
connect4_review_guess = La position précédente est trop dure à résoudre à temps, mais à vue de nez { $was_played ->
    [yes] cette colonne était la meilleure
   *[no] la colonne { $column } valait mieux
}.
connect4_review_sure = La position précédente est trop dure à résoudre à temps, mais la colonne { $column } était à coup sûr la meilleure.
connect4_review_known_best = La suite est trop dure à résoudre à temps, mais la colonne { $column } { $result ->
    [four] gagnait aussitôt
    [win] gagnait à coup sûr en { $moves }
    [draw] assurait le nul
   *[loss] résistait le plus longtemps
}.
connect4_review_guessed = simple estimation
connect4_review_guesses = { $count ->
    [one] { $count } coup est trop dur à juger à temps. Il est estimé, et ne compte pas.
   *[other] { $count } coups sont trop durs à juger à temps. Ils sont estimés, et ne comptent pas.
}
connect4_turn_hidden = Le coup { $number } est trop dur à juger à temps. Aucun des coups suivants n’a changé l’issue d’une partie parfaite.
connect4_graph_unknown = Les coups grisés sont trop durs à résoudre à temps.
