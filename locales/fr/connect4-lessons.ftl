connect4_lesson_title = { $lesson ->
    [four] Quatre à la suite
    [blocking] Bloquer
    [centre] Le centre
    [under-a-threat] Jamais sous une menace
    [two-threats] Deux menaces à la fois
    [open-three] Le trois ouvert
    [stacked-threats] Les menaces superposées et le 7
    [forcing-chains] Suites forcées
    [quiet-moves] Les coups calmes
    [odd-and-even] Rangées paires et impaires
    [following] Suivre l’adversaire
    [running-out] À court de coups
   *[first-moves] Les premiers coups
}
connect4_lesson_idea = { $lesson ->
    [four] Avant tout, cherche quatre de tes jetons en ligne : à la verticale, à l’horizontale et sur les deux diagonales. Cela gagne aussitôt.
    [blocking] Une menace est une case vide qui compléterait un alignement. Si l’autre camp peut l’atteindre tout de suite et que tu ne gagnes pas avant, ton jeton doit y aller.
    [centre] Tout alignement horizontal ou diagonal passe par la colonne du milieu. Un jeton placé là travaille pour toi et gâche les lignes adverses.
    [under-a-threat] Ton jeton sert de marche au suivant. Avant de le lâcher, regarde la case au-dessus : l’autre camp pourrait-il y aligner quatre jetons ?
    [two-threats] Une menace, ça se bloque. Cherche le jeton qui en crée deux à la fois, car on ne peut en bloquer qu’une.
    [open-three] Trois jetons à la suite, libres aux deux bouts, sont imparables. Aligne-les dès que tu peux, et interviens tant que l’autre camp n’en a que deux.
    [stacked-threats] Deux menaces l’une sur l’autre gagnent aussi : bloquer celle du bas ouvre celle du haut. Une rangée et une diagonale qui se rejoignent en 7 forment une telle paire.
    [forcing-chains] Une menace ne laisse qu’une réponse : tu choisis donc les deux coups. Sers-toi de chaque blocage forcé comme d’une marche vers la double menace.
    [quiet-moves] Un coup peut gagner sans rien menacer. Si aucune suite de menaces ne marche encore, pose le jeton qui en prépare deux : aucune réponse ne les arrêtera toutes.
    [odd-and-even] Quand la grille se remplit, Rouge obtient les première, troisième et cinquième rangées en partant du bas, et Noir les autres. Avec une menace sur l’une de tes rangées, il suffit d’attendre.
    [following] Joue sur chaque jeton que lâche l’autre camp, et tu obtiens une case sur deux dans chaque colonne. Si ta menace en fait partie, c’est gagné.
    [running-out] Personne ne peut passer. En fin de partie, compte les coups qui ne cèdent rien, et arrange-toi pour jouer le dernier.
   *[first-moves] Personne ne voit jusqu’à la fin de la partie : fie-toi à ce qui se compte. Prends les cases centrales, par où passent beaucoup d’alignements, et ne cède rien.
}
connect4_lesson_task = { $position ->
    [four-1] Trois de tes jetons forment une pile. Termine-la.
    [four-2] Cette fois, l’alignement est horizontal.
    [four-3] Le jeton manquant n’est pas toujours au bout de la ligne.
    [four-4] Les diagonales passent facilement inaperçues. Trouve la tienne.
    [blocking-1] Noir a une pile de trois. Bloque-la.
    [blocking-2] La ligne de Rouge a un trou. Bouche-le avant lui.
    [blocking-3] Suis les diagonales, et bloque.
    [blocking-4] Le plus dur à voir, c’est une diagonale trouée. Bloque-la.
    [centre-1] La grille est vide. Prends la case qui entre dans le plus d’alignements.
    [centre-2] Chaque camp a gâché un jeton sur un bord. Prends ce qui compte.
    [centre-3] Noir veut aussi le milieu. Joue deux coups sans le lui laisser.
    [under-a-threat-1] Deux colonnes offriraient un alignement à Rouge. Joue ailleurs.
    [under-a-threat-2] Repère d’abord les menaces de Rouge, puis ne joue sous aucune.
    [under-a-threat-3] Encore une fois : ne joue pas sous la menace de Rouge.
    [two-threats-1] Un jeton prolonge à la fois une pile et une rangée. Joue-le, puis aligne les quatre.
    [two-threats-2] Relie une pile à une diagonale, et gagne.
    [two-threats-3] Relie une rangée à une diagonale, et gagne.
    [two-threats-4] Deux diagonales se croisent sur une case vide. Gagne à partir de là.
    [open-three-1] Aligne trois jetons en bas, libres aux deux bouts, et gagne.
    [open-three-2] Rouge a deux jetons côte à côte. Empêche le trois ouvert avant qu’il se forme.
    [open-three-3] Les deux jetons de Rouge sont séparés par un trou, et tout aussi dangereux.
    [open-three-4] Ça marche aussi plus haut, dès que les deux bouts sont accessibles.
    [stacked-threats-1] Crée deux menaces dans la même colonne, et gagne.
    [stacked-threats-2] Pose le coin de ton 7, là où sa rangée rejoint sa diagonale.
    [stacked-threats-3] Ce 7 a la tête en bas. Termine-le, et gagne.
    [forcing-chains-1] Une menace, puis deux à la fois. Gagne.
    [forcing-chains-2] Oblige Rouge à bloquer là où ça t’arrange, et gagne.
    [forcing-chains-3] Cette suite a un coup de plus. Continue de menacer.
    [forcing-chains-4] Prévois quatre menaces avant de jouer la première.
    [quiet-moves-1] Menacer tout de suite ne mène à rien. Prépare, puis gagne.
    [quiet-moves-2] Trouve le jeton qui laisse Noir sans bonne réponse, et gagne.
    [quiet-moves-3] Encore une fois : un coup calme, puis les menaces.
    [odd-and-even-1] Tu as une menace sur la troisième rangée en partant du bas. Oblige Noir à jouer dessous.
    [odd-and-even-2] Les rangées paires sont à Noir, et ta menace est sur la quatrième. Oblige Rouge à jouer dessous.
    [odd-and-even-3] Construis une menace sur une rangée impaire, puis patiente.
    [odd-and-even-4] Construis une menace sur une rangée paire, puis patiente.
    [following-1] Ta menace est sur la deuxième rangée en partant du bas. Suis Rouge jusqu’à l’obtenir.
    [following-2] Rouge aussi peut suivre, quand Noir doit ouvrir la voie. Reste au-dessus.
    [following-3] Suis Rouge jusqu’à la rangée du haut.
    [running-out-1] Compte les coups sûrs, et n’en laisse aucun à Rouge.
    [running-out-2] Compte à nouveau, et garde pour toi le dernier coup sûr.
    [running-out-3] Choisis le coup d’attente qui laissera Rouge à court de coups avant toi.
    [first-moves-1] Ouvre la partie par trois bons coups.
    [first-moves-2] Rouge a commencé près du bord. Réponds plus près du centre.
    [first-moves-3] Noir a délaissé le centre. Prends une case par où passent beaucoup d’alignements.
   *[first-moves-4] Rouge a commencé à côté du centre. Réponds par deux bons coups.
}

connect4_lesson_unknown = Cette leçon n’existe pas.
connect4_lesson_no_position = Les positions de cette leçon vont de 1 à { $count }.
connect4_lesson_place = Leçon { $number }, position { $position } sur { $count }
connect4_lesson_you_are = Tu joues { $color }
connect4_lesson_positions = Positions
connect4_lesson_position = { $is_done ->
    [yes] Position { $number }, réussie
   *[no] Position { $number }
}
connect4_lesson_reply = { $rival } répond colonne { $column }.
connect4_lesson_slower = Ça gagne encore, mais il y avait plus rapide.
connect4_lesson_done = Bravo !
connect4_lesson_built = C’est une bonne place pour un jeton.
connect4_lesson_weak = Les nombres indiquent combien d’alignements tu peux encore faire par chaque case. La colonne { $column } n’en a que { $count }.
connect4_lesson_finished = La leçon est terminée.
connect4_lesson_next_position = Position suivante
connect4_lesson_next = Leçon suivante
connect4_lesson_link = Leçon : { $title }
connect4_lesson_practice = S’entraîner

connect4_learn = Apprendre
connect4_learn_title = Apprendre le Puissance 4
connect4_learn_next = Ta prochaine étape
connect4_learn_because = { $theme } : cela t’a coûté { $games ->
    [one] une partie
   *[other] { $games } parties
}, et rien ne t’a coûté plus.
connect4_learn_in_order = Chaque leçon prend quelques minutes et s’appuie sur la précédente.
connect4_learn_all_done = Toutes les leçons sont faites. Des problèmes à ton niveau t’aideront à garder la main.
connect4_learn_lessons = Leçons
connect4_learn_lesson_done = faite
connect4_learn_rating = Classement aux problèmes
connect4_learn_rating_now = { $rating }, à { $margin } près
connect4_learn_no_rating = Tente un problème, et ton classement démarre.
connect4_learn_plot = Ton classement au fil du temps
connect4_learn_plot_across = Problèmes tentés
connect4_learn_plot_up = Classement
connect4_learn_costs = Ce qui te coûte des parties
connect4_learn_costs_about = Ce qui a décidé { $count ->
    [one] de la seule partie que { $name } n’a pas gagnée
   *[other] des { $count } dernières parties que { $name } n’a pas gagnées
}.
connect4_learn_costs_yours = Ce qui a décidé { $count ->
    [one] de la seule partie que tu n’as pas gagnée
   *[other] des { $count } dernières parties que tu n’as pas gagnées
}.
connect4_learn_no_costs = Quand une erreur mène à la défaite ou au nul, sa cause est comptée ici.
connect4_learn_players = Parties de
connect4_learn_unnamed = Rouge ou Noir
connect4_learn_games = { $games } { $games ->
    [one] partie
   *[other] parties
}
connect4_learn_example = Voir la dernière
connect4_learn_example_spoken = Voir la dernière : { $theme }
connect4_learn_play = Défier un ordi à ta mesure

connect4_adaptive_report = L’ordi a joué à la force { $played } sur 100{ $stays ->
    [yes] , et y reste.
   *[no] . À la prochaine partie, il jouera à { $next }.
}
