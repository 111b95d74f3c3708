connect4_puzzle_title = Problème { $number }
connect4_puzzle_own_title = Ton problème
connect4_puzzle_none = Cette position n’est pas un problème : le camp au trait ne peut ni forcer la victoire ni éviter une défaite rapide.
connect4_puzzle_task = { $side } joue et gagne en { $moves }
connect4_puzzle_task_draw = { $side } joue et ne perd pas
connect4_puzzle_task_defend = { $side } joue et se défend
connect4_puzzle_how_defend = Ici, un mauvais coup perd vite. Trouves-en un qui tient.
connect4_puzzle_how_draw = Il n’y a pas de victoire ici, et la plupart des coups perdent aussitôt. Trouves-en un qui tient.
connect4_puzzle_holds = Le nul est assuré.
connect4_puzzle_rated = Problème classé
connect4_puzzle_rating = Classement du problème
connect4_puzzle_theme = Son thème : { $theme }.
connect4_puzzle_returns = Il reviendra { $days ->
    [one] demain
   *[other] dans { $days } jours
}.
connect4_puzzle_how = Trouve la victoire la plus rapide. Le coup gagnant compte aussi.
connect4_puzzle_hint = Indice.
connect4_puzzle_next = Problème suivant
connect4_puzzle_skip = Passer
connect4_puzzle_again = Recommencer
connect4_puzzle_solved = Résolu !
connect4_puzzle_first_try = Et du premier coup.
connect4_puzzle_makes_four = Quatre jetons alignés.
connect4_puzzle_right = Exact.
connect4_puzzle_reply = { $rival } répond colonne { $column }. Maintenant, { $left ->
    [1] aligne les quatre
   *[other] gagne en { $left }
}.
connect4_puzzle_wrong = Pas celle-là.

connect4_puzzles_lead = Trouve la victoire la plus rapide
connect4_puzzles_about = L’ordi se défend au mieux, et le problème suivant est choisi à ta mesure.
connect4_puzzles_solved = Résolus : { $solved } sur { $count }
connect4_puzzles_share = Faits : { $solved } sur { $count }
connect4_puzzles_start = Commencer
connect4_puzzles_daily = Problème du jour
connect4_puzzles_themes = Travailler un thème
connect4_puzzles_your_rating = Ton classement
connect4_puzzles_rated = Ton classement est de { $rating }.
connect4_puzzles_due = { $count ->
    [one] Un problème manqué attend
   *[other] { $count } problèmes manqués attendent
} un nouvel essai.
connect4_puzzles_collection = Problèmes par difficulté
connect4_puzzles_grade = { $grade ->
    [1] Échauffement
    [2] Facile
    [3] Délicat
    [4] Difficile
   *[5] Très difficile
}
connect4_puzzles_length = gain en { $moves }
connect4_puzzles_lengths = gain en { $shortest } à { $longest }
connect4_puzzles_spoken = Problème
connect4_puzzles_mark_tried = tenté
connect4_puzzles_mark_solved = résolu
connect4_puzzles_mark_flawless = résolu du premier coup
connect4_puzzles_key_flawless = du premier coup
connect4_puzzles_own = Tirés de tes parties
connect4_puzzles_own_none = Quand tu manques ou offres une victoire rapide en partie, cette position devient un problème ici.
connect4_puzzles_own_source = { $name }, coup { $number }
connect4_puzzles_own_more = Il y en a { $count } en tout ; d’autres apparaîtront quand tu auras résolu ceux-ci.
connect4_puzzles_today = Celui d’aujourd’hui
connect4_streak_none = Résous le problème du jour pour commencer une série.
connect4_streak = Série en cours : { $days ->
    [one] { $days } jour
   *[other] { $days } jours de suite
}.
connect4_streak_longest = Ta plus longue : { $longest }.
connect4_rush_title = Sprint
connect4_rush_teaser = Combien en résoudras-tu en trois minutes ?
connect4_rush_play = Faire un sprint
connect4_rush_about = Résous le plus de problèmes possible en trois minutes. Ils sont de plus en plus durs, et la troisième erreur met fin au sprint.
connect4_rush_best = Ton record : { $best }
connect4_rush_score = Résolus : { $solved }
connect4_rush_misses = Erreurs : { $missed } sur { $most }
connect4_rush_time_left = Temps restant :
connect4_rush_next = Voici le problème { $number }.
connect4_rush_result = Résolus à ton dernier sprint : { $solved }
connect4_rush_ended = { $was_time ->
    [yes] Le temps est écoulé.
   *[no] La troisième erreur y a mis fin.
}
connect4_rush_new_best = Nouveau record personnel !
