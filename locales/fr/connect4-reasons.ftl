connect4_idea = { $idea ->
    [four] faire un alignement de quatre
    [double] menacer à deux endroits à la fois
    [stacked] menacer deux fois dans la même colonne
    [chain] gagner en enchaînant les menaces
    [waiting] gagner en { $moves } coups au plus en comptant les coups sûrs
   *[quiet] préparer une victoire imparable en { $moves } coups
}
connect4_win_four = { $direction ->
    [up] faire un alignement vertical colonne { $column }
    [across] faire un alignement horizontal en jouant colonne { $column }
   *[diagonal] faire un alignement en diagonale en jouant colonne { $column }
}
connect4_win = { $idea ->
    [double] jouer colonne { $column } et avoir deux façons de gagner, colonnes { $there }
    [stacked] jouer colonne { $column } et menacer deux fois colonne { $there }, où bloquer l’une ouvre l’autre
    [chain] partir de la colonne { $column } et menacer sans cesse, jusqu’à ce que { $loser } ne puisse plus bloquer
    [waiting] jouer colonne { $column } et gagner en { $moves } coups au plus, par exemple quand { $loser } n’a plus de coup sûr
   *[quiet] jouer colonne { $column } et gagner en { $moves } coups au plus, quoi que fasse { $loser }
}
connect4_highlight_title = Coup { $number } : { $kind ->
    [missed] une victoire manquée
    [missed-block] un blocage oublié
    [under-threat] sous une menace
    [double-threat] tomber sur deux menaces
    [forcing-line] tomber sur une suite de menaces
    [finish] la fin de la partie
    [find] bien vu
   *[other] tomber dans un piège
}
connect4_fault = { $kind ->
    [missed] { $player } pourrait { $win }, mais joue colonne { $played }.
    [unblocked] { $rival } va { $win }, mais { $player } joue colonne { $played }.
    [under] { $player } joue colonne { $played }, ce qui laisse { $rival } aligner quatre jetons juste au-dessus.
   *[allowed] { $player } joue colonne { $played }, ce qui laisse { $rival } { $win }.
}
connect4_effect = { $remedy ->
    [wins] gagne
    [blocks] bloque l’alignement
    [takes-cell] prend cette case en premier
    [spoils-line] bloque une ligne à temps
    [threatens] gagne du temps par une menace
    [holds-out] résiste plus longtemps
   *[avoids] évite le piège
}
connect4_better = Mieux vaut la colonne { $column }, qui { $effect }.
connect4_better_too_late = La partie est déjà dure à sauver, mais la colonne { $column } résiste plus longtemps.
connect4_found = La colonne { $column } { $effect }.
connect4_found_instead = Dans la partie, { $player } a joué colonne { $played }.
connect4_danger = Un mauvais coup aurait laissé { $rival } { $win }.
connect4_falls_short = La colonne { $column } { $result ->
    [win] gagne aussi, mais il y a plus rapide
    [draw] ne mène qu’au nul
    [loss] finit par perdre
   *[unknown] ne suffit pas
}.
connect4_finish_forced = { $loser } n’a plus d’issue. { $winner } peut { $win }.
connect4_finish_cornered = { $loser } épuise ses coups sûrs. Compte-les : encore { $count } jetons, puis chaque colonne laisse { $winner } aligner quatre jetons au-dessus.
connect4_praise_win = Bien vu ! { $player } saisit l’occasion de { $win }.
connect4_praise_block = Bien vu ! { $rival } va { $win }, et { $player } trouve le seul blocage.
connect4_praise_prevention = Bien vu ! { $player } joue colonne { $column } ; la plupart des autres donnaient à { $rival } deux menaces à la fois.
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
connect4_showing_title = { $played ->
    [0] Regarde la suite
   *[other] Étape { $played } sur { $count }
}
connect4_showing_play = Lecture
connect4_showing_pause = Pause
connect4_showing_leave = Retour
connect4_showing_one_way = C’est une suite possible. Les autres défenses perdent aussi.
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
connect4_mark_threat = { $color } alignerait quatre jetons ici
connect4_mark_support = fait partie de l’alignement
connect4_mark_step = coup { $number } de la variante
connect4_mark_played = le mauvais coup
connect4_mark_better = le bon coup
connect4_mark_line = un alignement de { $color } irait d’ici à la rangée { $row } colonne { $column }
connect4_mark_fours = alignements possibles : { $count }
connect4_marked_cell = { $cell }, { $marks }
connect4_marks_key = { $kind ->
    [played] mauvais coup
    [better] bon coup
    [threat] menace de gagner
    [support] jetons à regarder
   *[step] les coups suivants
}

connect4_hint_button = { $step ->
    [idea] Indice
    [cells] Voir les cases
   *[true] Voir la colonne
}
connect4_hint_can = Tu peux { $win }.
connect4_hint_idea_danger = Ici, un mauvais coup laisse { $rival } { $win }.
connect4_hint_idea_build = Il n’y a pas de victoire rapide. Cherche une case par où passent beaucoup d’alignements possibles.
connect4_hint_idea_behind = Tu es en difficulté. Cherche le coup qui résiste le plus longtemps.
connect4_hint_avoids = Joue colonne { $column }. Un mauvais coup laisse { $rival } { $win }.
connect4_hint_builds = La colonne { $column } est un bon coup. Alignements encore possibles par cette case : { $own } pour toi et { $spoiled } pour l’adversaire.
connect4_hint_idea_block = Attention : { $rival } va aligner quatre jetons.
connect4_hint_cells_chips = Regarde les jetons entourés : { $cells }.
connect4_hint_cells_threats = Vise un alignement ici : { $cells }.
connect4_hint_cells_choice = Le meilleur coup est l’un de ceux-ci : { $cells }.
