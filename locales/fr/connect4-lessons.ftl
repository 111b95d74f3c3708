connect4_lesson_title = { $lesson ->
    [four] Quatre à la suite
    [blocking] Bloquer
    [centre] Le centre
    [under-a-threat] Jamais sous une menace
    [two-threats] Deux menaces à la fois
    [open-three] Trois jetons, deux bouts libres
    [stacked-threats] Une menace au-dessus d’une autre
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
    [under-a-threat] Quand tu lâches un jeton, ton adversaire peut jouer dessus. Regarde donc d’abord la case au-dessus : pourrait-il y aligner quatre jetons ?
    [two-threats] Ton adversaire ne peut bloquer qu’une menace par tour. Cherche un coup qui en crée deux à la fois : il en bloque une, et tu gagnes avec l’autre.
    [open-three] Un trois ouvert, ce sont trois jetons à la suite avec de la place pour jouer aux deux bouts. On ne peut bloquer qu’un bout, donc il gagne. Fais-en un dès que tu peux, et bloque celui de ton adversaire tant qu’il n’a que deux jetons.
    [stacked-threats] Deux menaces l’une sur l’autre gagnent aussi : bloquer celle du bas ouvre celle du haut. Une rangée et une diagonale qui se rejoignent en 7 forment une telle paire.
    [forcing-chains] Quand tu menaces, ton adversaire doit bloquer : tu connais donc son prochain coup. Enchaîne les menaces jusqu’à en avoir deux à la fois.
    [quiet-moves] Un coup calme ne menace rien, mais il peut gagner. Si aucune suite de menaces ne marche encore, pose un jeton qui en prépare deux. Ton adversaire ne pourra pas arrêter les deux en un coup.
    [odd-and-even] Compte les rangées en partant du bas. Quand la grille se remplit, Rouge obtient en général les impaires (première, troisième et cinquième) et Noir les paires. Crée une menace sur l’une de tes rangées, puis attends que ton adversaire joue dessous.
    [following] Joue sur chaque jeton que lâche l’autre camp, et tu obtiens une case sur deux dans chaque colonne. Si ta menace en fait partie, c’est gagné.
    [running-out] On ne peut pas passer son tour. En fin de partie, compte les coups sûrs : ceux qui ne laissent pas l’autre gagner. Arrange-toi pour jouer le dernier.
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
    [centre-2] Chaque camp a gâché un jeton sur un bord. Joue dans la meilleure colonne.
    [centre-3] Noir veut aussi le milieu. Joue deux coups sans le lui laisser.
    [under-a-threat-1] Deux colonnes offriraient un alignement à Rouge. Joue ailleurs.
    [under-a-threat-2] Repère d’abord les menaces de Rouge, puis ne joue sous aucune.
    [under-a-threat-3] Encore une fois : ne joue pas sous la menace de Rouge.
    [two-threats-1] Un jeton prolonge à la fois une pile et une rangée. Joue-le, puis aligne les quatre.
    [two-threats-2] Crée deux menaces avec un seul jeton, sur une pile et sur une diagonale. Puis gagne.
    [two-threats-3] Crée deux menaces avec un seul jeton, sur une rangée et sur une diagonale. Puis gagne.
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
    [odd-and-even-2] Tu joues Noir : les rangées paires sont à toi. Ta menace est sur la quatrième en partant du bas. Oblige Rouge à jouer dessous.
    [odd-and-even-3] Crée une menace sur une rangée impaire en partant du bas. Puis attends que ton adversaire joue dessous.
    [odd-and-even-4] Crée une menace sur une rangée paire en partant du bas. Puis attends que ton adversaire joue dessous.
    [following-1] Ta menace est sur la deuxième rangée en partant du bas. Joue sur chaque jeton rouge jusqu’à obtenir cette case.
    [following-2] Rouge aussi peut suivre, quand Noir doit jouer le premier. Joue toujours sur les jetons noirs.
    [following-3] Joue toujours sur les jetons rouges, jusqu’à la rangée du haut.
    [running-out-1] Compte les coups sûrs, et n’en laisse aucun à Rouge.
    [running-out-2] Compte à nouveau, et garde pour toi le dernier coup sûr.
    [running-out-3] Choisis le coup d’attente qui laissera Rouge à court de coups avant toi.
    [first-moves-1] Ouvre la partie par trois bons coups.
    [first-moves-2] Rouge a commencé près du bord. Réponds plus près du centre.
    [first-moves-3] Noir a délaissé le centre. Prends une case par où passent beaucoup d’alignements.
   *[first-moves-4] Rouge a commencé à côté du centre. Réponds par deux bons coups.
}

connect4_lesson_unknown = Cette leçon n’existe pas.
connect4_lesson_no_position = Les exercices de cette leçon vont de 1 à { $count }.
connect4_lesson_place = Leçon { $number }, exercice { $position } sur { $count }
connect4_lesson_you_are = Tu joues { $color }
connect4_lesson_positions = Exercices
connect4_lesson_position = { $is_done ->
    [yes] Exercice { $number }, réussi
   *[no] Exercice { $number }
}
connect4_lesson_reply = { $rival } répond colonne { $column }.
connect4_lesson_slower = Ça gagne encore, mais il y avait plus rapide.
connect4_lesson_done = Bravo !
connect4_lesson_built = C’est une bonne place pour un jeton.
connect4_lesson_weak = Les nombres indiquent combien d’alignements tu peux encore faire par chaque case. La colonne { $column } n’en a que { $count }.
connect4_lesson_finished = La leçon est terminée.
connect4_lesson_next_position = Exercice suivant
connect4_lesson_next = Leçon suivante
connect4_lesson_link = Leçon : { $title }
connect4_lesson_practice = S’entraîner

connect4_learn = Apprendre
connect4_learn_title = Apprendre le Puissance 4
connect4_learn_next = Ta prochaine étape
connect4_learn_because = { $theme } : cela a décidé { $games ->
    [one] d’une partie que tu n’as pas gagnée
   *[other] de { $games } parties que tu n’as pas gagnées
}.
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
connect4_learn_players = Choisis un joueur
connect4_learn_unnamed = Rouge ou Noir
connect4_learn_games = { $games } { $games ->
    [one] partie
   *[other] parties
}
connect4_learn_example = Dernier exemple
connect4_learn_example_spoken = Dernier exemple : { $theme }
connect4_learn_play = Défier un ordi à ta mesure

connect4_adaptive_report = L’ordi a joué à la force { $played } sur 100{ $stays ->
    [yes] , et y reste.
   *[no] . À la prochaine partie, il jouera à { $next }.
}
