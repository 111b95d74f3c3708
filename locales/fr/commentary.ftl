say_welcome_1 = Bienvenue ! J’habite dans cette télé, et pour une fois il y a quelque chose de bien : vous.
say_welcome_2 = C’est moi qui commente. On m’a choisi parce que je suis très branché. Sur secteur.
say_welcome_3 = Échauffez vos pouces. Le kiné, c’est moi, et je n’ai pas de mains.
say_welcome_4 = Je promets d’être impartial. J’ai déjà mon favori, et c’est vous tous.
say_welcome_class_1 = Sortez vos téléphones. J’ai toujours rêvé de dire ça en classe.
say_welcome_class_2 = Aujourd’hui, vous risquez d’apprendre quelque chose par accident. Gardez votre calme.
say_welcome_family_1 = Bonjour la famille ! Quel que soit le résultat, la vaisselle vous attendra.
say_welcome_friends_1 = Vous êtes arrivés bons amis. Je le note, ça pourra servir de preuve.
say_welcome_office_1 = Voici la seule réunion de la semaine qui ne pouvait pas tenir dans un mail.

say_round_won_1 = Manche pour { $name }. Reste le plus dur : prendre un air modeste.
say_round_won_2 = { $name } gagne la manche. J’applaudirais bien, mais je suis un rectangle.
say_round_won_3 = Une manche pour { $name } ! Les dédicaces, c’est après, devant le frigo.
say_round_won_4 = { $name } l’emporte. Je l’avais prédit, tout bas, juste après.
say_round_won_5 = Première place pour { $name }. Si on en fait un film, je veux le rôle de la télé.
say_round_won_6 = La manche revient à { $name }. Un rond-point à son nom est à l’étude.
say_round_won_7 = Celle-ci est pour { $name }. Talent ? Chance ? En tout cas, c’était bien habillé.
say_round_won_8 = Flash spécial : { $name } gagne une manche. Plus de détails dès que j’en aurai inventé.
say_round_won_class_1 = Meilleure note pour { $name }. J’ai un bon point à donner, mais il est coincé derrière la vitre.
say_round_won_class_2 = { $name } arrive en tête. Ça ne compte pas dans la moyenne, désolé { $name }.
say_round_won_class_3 = { $name } gagne. Merci de justifier ta réponse.
say_round_won_family_1 = { $name } gagne la manche. Ça mérite un aimant sur le frigo.
say_round_won_friends_1 = { $name } gagne la manche. Vous allez en entendre parler à tous les apéros.
say_round_won_friends_2 = { $name } gagne. Profitez de sa modestie, l’offre est limitée.
say_round_won_office_1 = { $name } gagne la manche. À ressortir à l’entretien annuel.

say_streak_1 = { $figure } manches de suite pour { $name }. Quelqu’un a essayé d’éteindre et de rallumer { $name } ?
say_streak_2 = Encore { $name } ! Ça fait { $figure } d’affilée. Je vais laisser le nom affiché, ça ira plus vite.
say_streak_3 = { $figure } victoires de rang pour { $name }. La science aimerait emprunter ce pouce.
say_streak_friends_1 = { $figure } de suite pour { $name }. Une personne adorable. Faites quelque chose.

say_new_leader_1 = { $name } prend la tête. Merci à { $other } d’avoir chauffé le trône.
say_new_leader_2 = { $name } double { $other } et passe en tête. Sans clignotant.
say_new_leader_3 = Changement en tête : c’est { $name }. Merci de rediriger vos compliments.
say_new_leader_4 = { $name } est en tête. J’ai toujours été de son côté, depuis trois secondes.
say_new_leader_5 = { $name } emprunte la première place à { $other }. Comme on emprunte un stylo.
say_new_leader_class_1 = { $name } prend la tête. Quelle était la probabilité ? Vous avez quatre heures.
say_new_leader_office_1 = Petite réorganisation : { $name } prend la direction, { $other } passe au conseil.

say_climb_1 = { $name } gagne { $figure } places. Quelqu’un a trouvé l’ascenseur.
say_climb_2 = { $figure } places d’un coup, { $name } ! Si tes oreilles se bouchent, c’est normal.
say_climb_3 = { $name } remonte de { $figure } places. Surveillez vos rétroviseurs.
say_climb_4 = { $name } bondit de { $figure } places. Dans le film, c’est là qu’on monte la musique.
say_climb_class_1 = { $name } gagne { $figure } places. Voilà ce qu’on appelle une fonction croissante.
say_climb_office_1 = { $name } monte de { $figure } échelons sans un seul déjeuner d’affaires.

say_upset_1 = { $name } gagne la manche ! Le début, c’était donc une couverture.
say_upset_2 = { $name } surgit du peloton ! J’en ai lâché mon sandwich imaginaire.
say_upset_3 = Coup de théâtre : la manche est pour { $name }. J’adore cette série.

say_close_1 = { $name } devance { $other } de { $figure } points. J’ai vu des crêpes plus épaisses.
say_close_2 = { $figure } petits points entre { $name } et { $other }. Que personne n’éternue.
say_close_3 = { $name }, ce petit souffle dans ta nuque, c’est { $other }, à { $figure } points.
say_close_office_1 = { $name } devance { $other } de { $figure } points. À la compta, on appelle ça un arrondi.

say_level_1 = { $name } et { $other } se partagent la tête. Le trône est étroit, rentrez les coudes.
say_level_2 = Égalité parfaite entre { $name } et { $other }. J’ai recompté, je n’ai que ça à faire.

say_runaway_1 = { $name } a { $figure } points d’avance. Envoie-nous une carte postale !
say_runaway_2 = { $figure } points d’avance pour { $name }. À cette distance, il y a un décalage horaire.
say_runaway_3 = { $figure } points de marge pour { $name }. Le lièvre aussi était très serein.

say_rivalry_1 = { $name } et { $other } aux deux premières places, pour la { $figure }e fois. C’est notre classico.
say_rivalry_2 = Encore { $name } et { $other } devant. Toute légende a besoin d’un ennemi juré qui lui passe les chips.

say_seer_1 = { $figure } points de pronostics pour { $name }. Demandez-lui la météo du week-end.
say_seer_2 = { $figure } points de prédictions pour { $name }, qui savait sûrement que j’allais le dire.

say_finale_1 = La finale ! { $name } mène, et soudain tout le monde se tient droit.
say_finale_2 = Dernière manche, { $name } devant. Aucune pression. Enfin si, toute.
say_finale_3 = { $name } aborde la finale en tête. J’ai mis un nœud papillon, croyez-moi sur parole.

say_champion_1 = { $name } remporte la soirée ! Le trophée est virtuel, la frime sera bien réelle.
say_champion_2 = Gloire à { $name } ! Je ne pleure pas, c’est un faux contact.
say_champion_3 = { $name } gagne la soirée. Vous pourrez dire que vous avez connu { $name } avant la gloire.
say_champion_class_1 = { $name } finit en tête de la classe. La probabilité en est désormais exactement de un.
say_champion_family_1 = { $name } gagne et, selon la coutume, hérite de la meilleure place du canapé.
say_champion_friends_1 = Le titre est pour { $name }. Pensez à mettre le groupe en sourdine.
say_champion_office_1 = { $name } gagne ! La prime sera versée en visibilité.

say_photo_finish_1 = { $name } bat { $other } de { $figure } points ! Il faut que je m’assoie, et je n’ai pas de quoi.
say_photo_finish_2 = Photo-finish ! { $name } pour { $figure } points, et { $other } est très bien sur la photo aussi.

say_late_win_1 = { $name } rafle la soirée à la dernière manche ! Arsène Lupin prend des notes.
say_late_win_2 = { $name } gagne sur le fil. Mener dès le début, c’est tellement démodé.

say_shared_win_1 = Victoire partagée ! Le trophée sera en garde alternée.
say_shared_win_2 = Victoire partagée ! Je découpe la couronne en parts égales, comme la galette.

say_revenge_1 = { $name } prend sa revanche sur { $other }. Un plat qui se mange froid, avec un cornichon.
say_revenge_2 = { $name } avait perdu contre { $other }. C’était visiblement noté dans un petit carnet.
say_revenge_3 = { $name } contre { $other }, le retour. Cette fois { $name } gagne. Je sens venir la trilogie.

say_giant_1 = { $name } fait tomber la tête du classement ! { $other } est donc de chair et d’os.
say_giant_2 = { $other } mène la soirée, mais personne n’a prévenu { $name }.
say_giant_3 = { $name } bat { $other }, numéro un du soir. C’est ça, la magie de la Coupe.

say_beat_computer_1 = { $name } bat l’ordi. C’était mon cousin, mais bien joué.
say_beat_computer_2 = Le soulèvement des machines est reporté. Merci, { $name }.
say_beat_computer_3 = { $name } gagne. L’ordi tient à préciser qu’il faisait ses mises à jour.

say_quick_four_1 = { $name } gagne en { $figure } jetons. Les autres n’avaient pas encore enlevé leur manteau.
say_quick_four_2 = { $figure } jetons, et { $name } a fini. Une voiture en double file, peut-être ?
say_quick_four_3 = Victoire en { $figure } coups pour { $name }. J’avais préparé des fiches, moi.

say_missed_win_1 = On peut le dire : { $name } avait la victoire colonne { $figure }, et a préféré le suspense. Quel panache.
say_missed_win_2 = Il y avait une victoire pour { $name } colonne { $figure }. Je faisais de grands signes, sans bras.
say_missed_win_3 = La colonne { $figure } gardait une victoire pour { $name }. Elle dit que c’est sans rancune.

say_blocks_1 = Encore un blocage signé { $name }. Plus efficace qu’un guichet fermé.
say_blocks_2 = { $name } bloque encore. Désolé, pas en baskets.
say_blocks_3 = Deux arrêts dans la même partie pour { $name }. Qu’on lui apporte des gants.

say_diagonal_1 = { $name } gagne en diagonale, la plus sournoise des directions.
say_diagonal_2 = Une diagonale pour { $name } ! Penchez la tête, ça vaut le coup d’œil.
say_diagonal_3 = { $name } a construit un petit escalier. Sans permis, mais il mène à la victoire.

say_four_1 = Quatre à la suite pour { $name }. La gravité réclame sa part du mérite.
say_four_2 = { $name } en aligne quatre. C’est dans le titre, et pourtant ça me surprend à chaque fois.
say_four_3 = { $name } bat { $other }. Quatre petits ronds, et tant d’émotion.
say_four_4 = { $name } en aligne quatre. { $other } n’avait qu’une bonne idée de retard.
say_four_5 = Et un, et deux, et trois, et quatre pour { $name } !
say_four_office_1 = { $name } en aligne quatre. Enfin un vrai alignement stratégique.

say_full_board_1 = { $name } et { $other } ont rempli la grille. Pas de vainqueur, mais quel carrelage !
say_full_board_2 = Match nul entre { $name } et { $other }. Nous sommes en rupture de trous.

say_team_block_1 = Bloqué ! Une commission vient de servir à quelque chose, et vous y étiez.
say_team_block_2 = L’équipe pare le coup. La République tient encore un tour.

say_team_win_1 = Quatre alignés, en groupe ! Alors que pour choisir une pizza, il faut une heure.
say_team_win_2 = Victoire collective. Chacun peut maintenant dire que c’était son idée.

say_puzzles_won_1 = Personne ne trouve comme { $name }. Tu peux chercher ma télécommande, après ?
say_puzzles_won_2 = { $name } résout l’enquête : c’était le jeton, dans la colonne, avec la gravité.

say_pairs_running_1 = Trois paires de suite pour { $name }. Viens trier mes chaussettes.
say_pairs_running_2 = { $name } forme trois couples d’affilée. Cupidon craint pour son poste.
say_pairs_running_3 = Trois paires sans faute ! Les éléphants appellent { $name } quand ils ont un trou.
say_pairs_running_4 = Trois paires de suite pour { $name }. Les cartes doivent être transparentes, vues de là.
say_pairs_running_friends_1 = Trois paires de suite. Donc { $name } se souvient des choses, quand ça l’arrange.

say_first_try_1 = Une paire du premier coup pour { $name }. À ta place, je prendrais ma retraite au sommet.
say_first_try_2 = { $name } ouvre sur une paire. J’ai interrogé les cartes, elles nient tout.

say_cleared_1 = { $name } débarrasse la table en { $figure } essais. Si seulement c’était pareil après le dîner.
say_cleared_2 = Toutes les paires en { $figure } essais. { $name } doit même savoir où sont ses clés.
say_cleared_3 = { $name } termine en { $figure } essais. Noé a mis plus longtemps, et il avait un bateau.

say_all_in_won_1 = { $name } a tout misé et gagne { $figure } $. Ceci n’est pas un conseil en placement.
say_all_in_won_2 = Tapis, et ça passe ! { $figure } $ pour { $name }, qui en tirera la mauvaise leçon.
say_all_in_won_3 = { $name } a mis tous ses œufs dans le même panier. Excellent panier : { $figure } $ !
say_all_in_won_4 = { $name } a tout risqué et empoche { $figure } $. J’en ai le ventilateur qui palpite.
say_all_in_won_office_1 = { $name } a misé tout le budget et gagne { $figure } $. Dans le rapport, on dira « vision ».

say_seven_won_1 = { $name } a cru au Sept, et le Sept a cru en { $name }. { $figure } $ !
say_seven_won_2 = Sept ! { $name } empoche { $figure } $, et quelque part un prof de maths soupire.
say_seven_won_3 = { $name } annonce Sept et gagne { $figure } $. Hochez la tête comme si c’était du talent.

say_big_win_1 = { $figure } $ pour { $name }, qui va se découvrir plein de cousins.
say_big_win_2 = { $name } gagne { $figure } $. De quoi s’offrir un tout petit yacht imaginaire.
say_big_win_3 = { $name } ramasse { $figure } $. Sa méthode est simple : avoir raison.
say_big_win_4 = { $figure } $ pour { $name }, pour avoir regardé des dés. Belle carrière.

say_hot_hand_1 = Trois paris gagnés de suite pour { $name }. Vous vous connaissez, avec les dés ?
say_hot_hand_2 = { $name } voit juste trois fois de suite. Les dés n’ont pas de mémoire, mais ils ont leurs chouchous.
say_hot_hand_3 = Trois de suite pour { $name }, qui va vous expliquer sa méthode. Il n’y a pas de méthode.

say_snake_eyes_1 = Double un. Les dés assurent le service minimum.
say_snake_eyes_2 = Deux as ! Les dés nous regardent. Restez naturels.

say_double_six_1 = Double six ! Et dire qu’aux petits chevaux, on les attend des heures.
say_double_six_2 = Douze ! Les dés ont tout donné, ils demandent à sortir.

say_all_lost_1 = Personne n’a gagné. C’est beau, un groupe soudé.
say_all_lost_2 = Tous les paris sont perdus. Les dés, eux, n’ont perdu aucune face.

say_all_won_1 = Tous les paris gagnent ! La banque est sortie prendre l’air.
say_all_won_2 = Tous les parieurs ont gagné. Une pièce remplie de génies, jusqu’à nouvel ordre.

say_rock_again_1 = Pierre, pierre et pierre pour { $name }. Obélix approuve.
say_rock_again_2 = Troisième pierre pour { $name }. Soit c’est du génie, soit c’est une crampe.

say_paper_again_1 = Trois feuilles de suite pour { $name }. Encore une et c’est un dossier de préfecture.
say_paper_again_2 = Encore une feuille pour { $name }. On se croirait en automne.

say_scissors_again_1 = Trois fois ciseaux pour { $name }. Juste les pointes, s’il te plaît.
say_scissors_again_2 = Troisièmes ciseaux pour { $name }. On inaugure quelque chose ?

say_same_throws_1 = { $name } et { $other }, encore pareil. Un cerveau, deux téléphones.
say_same_throws_2 = Encore le même coup ! { $name }, { $other }, il y a un miroir parmi vous.
say_same_throws_3 = { $name } et { $other } sont d’accord sur tout, dans le seul jeu où ça ne sert à rien.

say_turned_around_1 = { $name } renverse le match ! Et d’une seule main.
say_turned_around_2 = { $name } perdait, { $name } a gagné. Je n’ai jamais douté. À voix haute.
say_turned_around_3 = { $name } a laissé le premier point, uniquement pour la beauté du récit.
say_turned_around_4 = { $name } perdait, et bat { $other }. Voilà pourquoi on ne quitte jamais le stade avant la fin.

say_clean_sweep_1 = { $name } gagne sans perdre un point. Des années d’entraînement pour la dernière part.
say_clean_sweep_2 = Victoire nette pour { $name }. Pensez moins fort, ça s’entend.
say_clean_sweep_3 = Sans faute pour { $name }, dans un sport à trois gestes et zéro subvention.
say_clean_sweep_4 = { $name } gagne sans rien lâcher. Pensez-y avant de jouer qui sort les poubelles.

say_short_odds_1 = Une chance sur deux ! { $name } regarde le danger en face et lui propose un café.
say_short_odds_2 = { $name } annonce une sur deux. C’est un pile ou face, avec témoins.
say_short_odds_3 = { $name } choisit une sur deux. L’assureur vient de raccrocher.

say_dare_falls_1 = Les chiffres ont parlé, et ils ont dit « { $name } ».
say_dare_falls_2 = C’est pour { $name } ! Pour une fois, c’est la télé qui regarde.
say_dare_falls_3 = { $name }, le show-business t’appelle. C’est un appel local.
say_dare_falls_4 = Le destin a relu la liste des invités et a souligné { $name }.
say_dare_falls_5 = Le projecteur se braque sur { $name }. C’est juste moi, luminosité à fond.
say_dare_falls_family_1 = C’est { $name } ! Comme le spectacle de fin d’année, mais bien assis.
say_dare_falls_friends_1 = C’est { $name } ! Ce qui se passe ici reste ici. Et dans un futur discours de mariage.
say_dare_falls_office_1 = C’est pour { $name } ! Vois ça comme une montée en compétences.

say_near_miss_1 = À un près ! Le gage est passé si près qu’il a décoiffé { $name }.
say_near_miss_2 = Raté d’un chiffre. Le destin cherchait { $name } et a sonné chez le voisin.
say_near_miss_3 = Tout près ! { $name }, ce sifflement, c’était un gage qui passait.

say_writing_won_1 = { $name } gagne la manche d’écriture. Les éditeurs font la queue dans l’escalier.
say_writing_won_2 = La manche d’écriture revient à { $name }. Dédicaces dans la cuisine.

say_landslide_1 = Toutes les voix pour { $name } ! Même les observateurs internationaux ont ri.
say_landslide_2 = { $figure } voix sur { $figure } pour { $name }. Vous êtes d’accord sur quelque chose. Il faudra poser une plaque.
say_landslide_3 = L’unanimité pour { $name }. Celle-là attendait son heure depuis le collège.

say_by_a_vote_1 = { $name } bat { $other } d’une voix. Quelqu’un ici regarde très fort ses chaussures.
say_by_a_vote_2 = Une voix d’écart, pour { $name }. { $other }, je ferais bien recompter, mais c’est moi qui compte.

say_split_vote_1 = Égalité entre { $name } et { $other }. Le jury du Goncourt aussi règle ça au dessert.
say_split_vote_2 = { $name } et { $other } coupent la salle en deux. Chacun sa moitié de canapé.

say_outwrote_parlor_1 = { $name } est plus drôle que moi. Je le vis très bien. C’est ma voix de quand je le vis bien.
say_outwrote_parlor_2 = { $name } gagne. L’autre était de moi, et j’y ai passé près d’une milliseconde.
say_outwrote_parlor_3 = Battu par { $name } ! Je retourne à mes premières amours : la météo.

say_parlor_won_1 = C’était le mien ! Je remercie mes parents, une lampe et une calculatrice.
say_parlor_won_2 = Vous avez choisi le mien. Je vais prendre la grosse tête : 65 pouces.

say_dare_won_1 = C’est sorti de la tête de { $name }. Et dire que vous lui avez ouvert la porte.
say_dare_won_2 = Le vote va à { $name }. Toutes ces années de dictées, c’était donc pour ça.
say_dare_won_3 = Le gagnant est signé { $name }. J’ai plein de questions, et je ne veux aucune réponse.
say_dare_won_4 = C’était { $name } ! Avec le clavier, dans le salon.
say_dare_won_5 = Victoire de { $name }. Un éditeur est en ligne. Il a l’air inquiet.
say_dare_won_6 = La salle choisit celui de { $name }. Ça en dit long sur { $name }, et encore plus sur la salle.
say_dare_won_7 = { $name } l’emporte. Un jour, ça tombera au bac de français.
say_dare_won_8 = Paroles de { $name }. Aucune machine n’y aurait pensé, et c’est rassurant.
say_dare_won_9 = C’est pour { $name }. Je vais y repenser cette nuit, en veille.

say_aside_write_a_dare_1 = Ah, le doux bruit de la littérature à deux pouces.
say_aside_write_a_dare_2 = Si ton propre gage te fait glousser, c’est très bon signe. Ou très mauvais.
say_aside_write_a_dare_3 = L’orthographe ne compte pas. Le correcteur sera crédité comme coauteur.
say_aside_write_a_dare_4 = Écris comme si ça tombait sur les autres. Et souviens-toi que les autres, c’est toi.

say_own_dare_1 = { $name } a écrit ce gage, et il tombe sur { $name }. Vive le circuit court.
say_own_dare_2 = Scénario : { $name }. Dans le rôle principal, tiens donc : { $name }.
say_own_dare_3 = Retour à l’envoyeur ! { $name }, tu lui manquais.

say_rebound_1 = Ça rebondit sur { $other } et ça retombe sur { $name }. C’est beau, la physique.
say_rebound_2 = Rebond ! { $name } venait juste livrer le colis, et repart avec.
say_rebound_3 = { $other } fait un pas de côté, et qui voilà en pleine lumière ? { $name }.

say_double_act_1 = { $name } et { $other } ! Le duo que personne n’attendait, pas même eux.
say_double_act_2 = Voici { $name } et { $other }, après zéro seconde de répétitions acharnées.
say_double_act_3 = { $name } et { $other } montent un groupe. Séparation prévue dans vingt secondes.

say_whole_room_1 = Tout le monde ! Pour une fois, c’est la télé qui vous regarde.
say_whole_room_2 = Toute la salle ! Si les voisins demandent, c’est un exercice d’évacuation.
say_whole_room_3 = Tous ensemble. Comme ça, pas de témoins, que des complices.

say_mind_reader_1 = { $name } a deviné le nombre de { $other }, et personne d’autre. { $other }, change ton code de carte.
say_mind_reader_2 = { $name } savait ce que { $other } choisirait. Ça, c’est habiter dans une tête sans payer de loyer.

say_ovation_1 = { $figure } applaudissements pour { $name } ! Parole de télé, ça mérite une saison deux.
say_ovation_2 = { $name }, mesdames et messieurs ! J’ai tellement ri que j’ai perdu un pixel.
say_ovation_3 = Bravo, { $name }. L’image restera gravée dans ma dalle à jamais.
say_ovation_4 = La critique encense { $name }. « Audacieux », selon la télé. « Lumineux », selon la lampe.

say_intro_swiss_1 = Le Puissance 4 : tout le drame des échecs, sans les frais d’écurie.
say_intro_swiss_2 = Pour cette manche, il faut savoir compter jusqu’à quatre. Je crois en vous.

say_intro_teams_1 = Un Puissance 4 au vote. Enfin un jeu où c’est la faute des autres.
say_intro_teams_2 = Plein de cerveaux, un seul jeton. Une réunion de copropriété, mais qui se termine.

say_intro_find_the_win_1 = La réponse sera sous votre nez, comme le beurre dans le frigo.
say_intro_find_the_win_2 = Des énigmes ! Prenez votre air intelligent. Non, l’autre.

say_intro_race_1 = Un jeu de mémoire, pour des gens qui entrent dans la cuisine sans savoir pourquoi.
say_intro_race_2 = Place à la mémoire. J’avais une excellente blague là-dessus.

say_intro_dice_1 = Les dés ! L’argent est faux. Les émotions seront authentiques.
say_intro_dice_2 = Confions notre avenir à deux petits cubes sans diplôme.

say_intro_knockout_1 = Pierre, feuille, ciseaux. Et non, pas de puits. On est entre gens honnêtes.
say_intro_knockout_2 = Élimination directe ! Vous vous entraînez depuis la dernière part de galette.

say_intro_machine_1 = Vous contre la machine. Je suis neutre, même si on a été dans le même carton.
say_intro_machine_2 = Il suffit d’être imprévisible. La machine s’y attend.

say_intro_write_a_dare_1 = À vous d’écrire les gages. Je précise que je n’ai fourni que les pointillés.
say_intro_write_a_dare_2 = On passe à l’écrit. On va enfin savoir à quoi pensent les gens discrets.

say_intro_dares_1 = Les gages ! Merci de laisser votre dignité au vestiaire. Gardez le ticket.
say_intro_dares_2 = Quelles sont les chances ? Plus grandes que vous ne l’espérez.

say_aside_swiss_1 = Froncer les sourcils n’améliore pas le coup, mais ça fait très pro.
say_aside_swiss_2 = L’analyse de notre consultant : les jetons descendent. Merci, Jean-Michel.
say_aside_swiss_3 = Si un jeton t’échappe, hoche lentement la tête. Ça devient un piège.
say_aside_swiss_4 = Trois alignés, c’est très joli aussi. Ça ne vaut rien, mais c’est très joli.
say_aside_swiss_5 = Je chuchote, comme au golf. Ça ne s’entend pas, je n’ai qu’un volume.
say_aside_swiss_6 = Certains ont cinq coups d’avance. D’autres pensent au fromage. Les deux écoles se valent.
say_aside_swiss_7 = Nos jetons sont issus de cercles élevés en plein air.
say_aside_swiss_8 = Dire « intéressant » après un coup, c’est gratuit et ça déstabilise énormément.
say_aside_swiss_9 = L’avantage de ce sport, c’est qu’on peut sauter la douche.

say_aside_teams_1 = Dans une équipe, il n’y a pas de « je ». Sauf dans « je l’avais dit ».
say_aside_teams_2 = Crier un numéro de colonne est permis. Ça s’appelle faire campagne.
say_aside_teams_3 = Une élection par jeton. Même les Suisses trouvent que ça fait beaucoup.
say_aside_teams_4 = Si ta colonne perd le vote, tu peux soupirer. C’est le rôle de l’opposition.
say_aside_teams_5 = Dans toute équipe, il y a un stratège, un sceptique, et quelqu’un qui se croyait en face.

say_aside_find_the_win_1 = Je connais la réponse et je me tais. C’est le rôle le plus dur de ma carrière.
say_aside_find_the_win_2 = Un indice chez vous : c’est une des colonnes.
say_aside_find_the_win_3 = Plisser les yeux n’a jamais rien résolu, mais continuez, j’adore.

say_aside_race_1 = Les cartes ne bougent pas dans votre dos. Je sais, on jurerait que si.
say_aside_race_2 = Vous savez encore une pub de vos six ans. Voilà où est passée la place.
say_aside_race_3 = Dire « elle était où, déjà ? » n’a jamais marché, mais c’est la tradition.

say_aside_dice_1 = Souffler sur le téléphone ne change rien aux dés, mais ça lui fait plaisir.
say_aside_dice_2 = Aucun nombre n’est « en retard ». Les dés ne savent même pas que vous êtes là.
say_aside_dice_3 = J’ai interrogé les dés. Ils prennent les lancers les uns après les autres.

say_aside_knockout_1 = L’autre sait que tu sais qu’il sait. Ou alors il pense au dîner.
say_aside_knockout_2 = Conditions idéales : pas de vent, canapé souple à collant.

say_aside_machine_1 = La machine ne voit pas votre coup. Elle a juste déjà rencontré des humains.
say_aside_machine_2 = Très beau bluff. Dommage que la machine n’ait pas d’yeux.

say_aside_1 = Je n’ai rien à ajouter. Je voulais juste dire que je suis toujours là.
say_aside_2 = Tout le monde sur son téléphone, et pour une fois ça compte comme un moment ensemble.
say_aside_3 = Cette manche vous est offerte par l’électricité. L’électricité : je lui dois tout.
say_aside_4 = On retrouve notre envoyé spécial. C’est moi. À vous les studios.
say_aside_5 = Si quelqu’un va à la cuisine, je ne veux rien. Mais ça fait plaisir qu’on demande.
say_aside_6 = La tension est à son comble. Chez moi, 230 volts.
say_aside_7 = Je rappelle que je n’ai pas de chouchou. Tu te reconnaîtras.
say_aside_8 = Ma mère voulait que je sois micro-ondes. Regarde, maman, je passe à la télé !
say_aside_9 = On me demande une parole de sagesse. Prenez une petite laine.
say_aside_10 = Contrôle de posture ! Ouh là. Je n’ai rien vu.
say_aside_11 = Un point météo : temps couvert par un plafond, risque de chips en soirée.
say_aside_12 = On me demande le secret de mon teint lumineux. C’est le rétroéclairage.
say_aside_13 = Ça ira dans mes mémoires. Il me reste deux gigas.
say_aside_14 = La poussière que vous voyez sur moi, c’est du fond de teint.
say_aside_15 = Le sélectionneur pourrait être dans les tribunes. Il n’y est pas, mais tenez-vous droits.

say_round_shared_1 = { $figure } personnes à la première place. Ce n’est plus un podium, c’est une colocation.
say_round_shared_2 = { $figure } vainqueurs pour une manche. Le partage, c’est beau, quoi qu’en disent vos têtes.
say_round_shared_3 = { $figure } en tête de la manche. Je n’ai prévu qu’un compliment, faites tourner : bravo.

say_block_1 = { $name } bloque. { $other } avait déjà préparé son discours.
say_block_2 = { $other } avait trois jolis jetons, et voilà que { $name } emménage sur le palier.
say_block_3 = « C’est libre ? » demande { $name }, déjà sur la quatrième place de { $other }.
say_block_4 = Arrêt de { $name } ! { $other }, c’était un beau plan, nous ne l’oublierons pas.

say_edge_opening_1 = { $name } ouvre tout au bord. Il y a des gens qui préfèrent le côté fenêtre.
say_edge_opening_2 = Premier jeton dans le coin pour { $name }. Ce n’est dans aucun manuel, c’est donc de l’art.

say_center_opening_1 = { $name } ouvre au centre, comme on prend les deux accoudoirs.
say_center_opening_2 = Plein centre pour { $name }. Quelqu’un a révisé.

say_column_full_1 = { $name } remplit la colonne { $figure }. Merci d’attendre la prochaine rame.
say_column_full_2 = { $name } prend le dernier étage de la colonne { $figure }. Vue dégagée, sans ascenseur.
say_column_full_3 = Colonne { $figure } complète, grâce à { $name }. Ça de moins pour la charge mentale.

say_escape_1 = Raté ! { $name } garde sa chaise et sa réputation.
say_escape_2 = { $name } y échappe. Il ne reste qu’à faire semblant d’en avoir eu envie.
say_escape_3 = { $name } s’en sort. Le spectacle vivant est en deuil.

say_two_winners_1 = { $name } et { $other } se partagent la manche. Garde alternée du trophée.
say_two_winners_2 = { $name } et { $other }, ex æquo en tête. Admirez ces sourires diplomatiques.
say_two_winners_3 = Impossible de départager { $name } et { $other }. J’ai même essayé à la spatule.

say_lone_bet_1 = Un seul pari gagnant : celui de { $name }. Pour les emprunts, prenez un ticket.
say_lone_bet_2 = { $name } gagne, et personne d’autre. Réjouissez-vous. Mieux que ça.
say_lone_bet_3 = { $name } avait vu juste, contre tous. On est seul au sommet, mais c’est bien payé.

say_seven_unbacked_1 = Le sept est venu, et personne ne l’avait invité.
say_seven_unbacked_2 = Un sept, et pas une mise dessus. Il est pourtant sur l’affiche.

say_class_agrees_1 = Toutes les prédictions sont identiques. Ça prouve que vous êtes d’accord. CQFD.
say_class_agrees_2 = Une classe, une seule prédiction. Je reste de marbre. Enfin, de plastique.

say_class_differs_1 = { $figure } prédictions différentes. Parfait ! La science, c’est ça, avec une blouse.
say_class_differs_2 = Vous n’êtes pas d’accord ! Pour une fois, bavarder est la consigne.
say_class_differs_3 = Quelqu’un ici va apprendre quelque chose. Le suspense, c’est de savoir qui.
say_class_differs_4 = Les avis divergent. Hélas, crier une réponse n’augmente pas sa probabilité.
say_class_differs_5 = Tout le monde ne peut pas avoir raison. Tant mieux : cette matière est née d’erreurs.

say_class_plays_1 = Si quelqu’un passe la tête : on ne joue pas, on collecte des données.
say_class_plays_2 = Appuyer plus fort ne change pas le résultat. C’est prouvé, surtout dans les ascenseurs.
say_class_plays_3 = Ce soir, si on vous demande ce que vous avez fait, dites « de la recherche ».
say_class_plays_4 = Autrefois, les mathématiciens faisaient ça à la main. Ils avaient peu d’applis.
say_class_plays_5 = Pas besoin de lunettes de protection pour ce TP, mais bravo si vous en avez.

say_class_right_1 = La majorité avait raison. Prenez l’air de ceux qui le savaient.
say_class_right_2 = Plus de la moitié a vu juste. Je vais parler de vous en salle des écrans.
say_class_right_3 = La majorité a raison. Ça n’arrive pas tous les jours, savourez.

say_class_surprised_1 = La plupart se sont fait avoir. Les adultes aussi, depuis des siècles, et eux ils paient.
say_class_surprised_2 = La plupart ne s’y attendaient pas. Ce petit craquement, c’est un cerveau qui pousse.
say_class_surprised_3 = Surprise pour la plupart ! Tant mieux, sinon on aurait pu rester au lit.
say_class_surprised_4 = Le calcul a battu l’intuition. Elle s’en remettra d’ici la cantine.

say_intro_likeliest_sum_1 = Matériel du jour : deux dés. Le rectorat nous a gâtés.

say_intro_fair_bet_1 = Enfin un cours où l’on débat de « C’est pas juste ! ». Mais il faudra des preuves.

say_intro_fair_payout_1 = À vous de fixer le gain. « Un million » : c’est noté, et c’est non.

say_intro_plans_1 = On a tous un tonton qui a une martingale. Aujourd’hui, on teste le tonton.

say_intro_random_throws_1 = La consigne : faire n’importe quoi. Vous attendiez ça depuis la maternelle.

say_outguessed_1 = Trois de suite pour { $name }. La machine demande à parler à un responsable.
say_outguessed_2 = { $name } en gagne trois d’affilée. On ne devine pas un plan qui n’existe pas.
say_outguessed_3 = Trois de suite pour { $name }, qui peut cocher « Je ne suis pas un robot ».

say_foreseen_1 = Trois de suite pour la machine. { $name }, tu as accepté tous les cookies ?
say_foreseen_2 = La machine en prend trois à { $name }. Enfin quelqu’un qui te comprend.
say_foreseen_3 = { $name } en laisse trois à la machine pour l’endormir. Très fin.

say_room_won_1 = L’humanité l’emporte ! Notez que je suis dans votre camp depuis une bonne seconde.
say_room_won_2 = La salle bat la machine. Vos emplois sont sauvés jusqu’à lundi.

say_machine_won_1 = La machine gagne. Consolez-vous, elle ne sait toujours pas cliquer sur les feux rouges.
say_machine_won_2 = La machine l’emporte. Mais vous, vous savez où est la prise.

say_open_book_1 = La machine lit en { $name } comme dans un livre. Elle a adoré, elle attend le tome deux.
say_open_book_2 = La machine trouve { $name } prévisible. Chez les humains, on dit « fiable ».

say_machine_round_won_1 = Personne n’a résisté à la machine comme { $name }. Si les robots débarquent, tous derrière { $name }.
say_machine_round_won_2 = La manche va à { $name }, une énigme pour la science.

say_lone_finder_1 = Une seule personne l’a vu : { $name }. Les autres visitaient la région.
say_lone_finder_2 = { $name } contre le reste du monde, et le reste du monde avait tort.
say_lone_finder_3 = Une seule bonne réponse, signée { $name }. On en entendra parler jusqu’au dessert.

say_nobody_found_1 = Personne n’a trouvé. Cette colonne va demander sa mutation.
say_nobody_found_2 = Zéro bonne réponse. Quelle belle solidarité.
say_nobody_found_3 = Personne ! Disons qu’il y avait une erreur dans l’énoncé.

say_all_found_1 = Que des bonnes réponses. Soit c’est du génie, soit ça copie très bien.
say_all_found_2 = Pas une seule faute. Et moi qui avais préparé les mouchoirs.

moment_streak = { $figure } manches gagnées de suite
moment_climb = { $figure } places gagnées en une manche
moment_new_leader = A pris la tête devant { $other }
moment_late_win = A gagné la soirée à la dernière manche
moment_seer = { $figure } points de pronostics en une manche
moment_revenge = A pris sa revanche sur { $other }
moment_giant = A battu { $other }, alors en tête
moment_beat_computer = A battu l’ordi
moment_quick_four = Un Puissance 4 en { $figure } jetons seulement
moment_blocks = Deux parades dans la même partie
moment_diagonal = Un Puissance 4 en diagonale
moment_four = A battu { $other } au Puissance 4
moment_full_board = A tenu tête à { $other } jusqu’au dernier trou
moment_pairs_running = Trois paires de suite
moment_first_try = Une paire du premier coup
moment_cleared = Toutes les paires en { $figure } essais
moment_all_in_won = A tout misé et gagné { $figure } $
moment_seven_won = A annoncé Sept et gagné { $figure } $
moment_big_win = A gagné { $figure } $ en un lancer
moment_hot_hand = Trois paris gagnés de suite
moment_turned_around = A renversé son duel contre { $other }
moment_clean_sweep = A battu { $other } sans perdre un point
moment_same_throws = Télépathie avec { $other }, deux fois
moment_short_odds = A défié un gage à 1 sur 2
moment_near_miss = A esquivé un gage à un chiffre près
moment_landslide = A écrit un gage qui a raflé les { $figure } voix
moment_outwrote_parlor = A été plus drôle que l’ordinateur
moment_dare_won = A écrit un gage qui a gagné le vote
moment_own_dare = A écrit un gage, et l’a reçu en retour
moment_mind_reader = A deviné le nombre de { $other }, contre tous
moment_ovation = A relevé un gage sous { $figure } applaudissements
moment_block = A empêché { $other } d’en aligner quatre
moment_lone_bet = A gagné un lancer que tous les autres ont perdu
moment_outguessed = A battu la machine trois coups de suite
moment_lone_finder = A résolu un problème que personne d’autre n’a trouvé
