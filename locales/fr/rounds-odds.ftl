write_title = Invente un gage
write_rule_1 = Complète un gage sur ton téléphone. Fais-nous rire.
write_rule_2 = Vote pour le meilleur de deux gages, sans savoir de qui ils sont.
write_rule_3 = Plus tu as de voix, plus tu marques. Les meilleurs gages seront peut-être joués !
write_blind_title = À l’aveugle
write_blind_rule = Tu remplis le blanc sans voir le reste du gage.
write_read_the_room_title = Dans le vent
write_read_the_room_rule = Tu marques aussi chaque fois que tu votes pour le gagnant sur le grand écran.
write_wittiest = Plume d’or
write_wittiest_for = { $figure ->
    [one] un duel gagné
   *[other] { $figure } duels gagnés
}
write_blank = blanc
write_writing = Complète le gage sur ton téléphone !
write_writing_note = Attention : ça peut retomber sur toi.
write_for_two_note = Chacun affronte l’ordi. L’autre vote sans savoir qui a écrit quoi.
write_done_count = Terminé : { $done } sur { $of }
write_screening = L’hôte relit les gages.
write_screening_note = L’hôte les valide sur la télécommande. L’ordi remplace ceux qui ne le sont pas à temps.
write_heats = Premier tour : regarde ton téléphone !
write_heats_note = Les { $dares } gages sont en lice. Les meilleurs s’affrontent sur le grand écran.
write_vote_of = Vote sur ton téléphone : { $number } sur { $of }
write_writer_hidden = Auteur caché
write_either = « { $first } » ou « { $second } » ?
write_counting = On dépouille…
write_share = { $share } %
write_kept = On le garde !
write_filled_in = { $counts_half ->
    [yes] Écrit par l’ordi : moitié des points
   *[no] Écrit par l’ordi
}
write_won = { $winner } bat { $other } !
write_tied = Égalité entre { $first } et { $second } !
write_ask_words = Complète la phrase.
write_hint = { $blank ->
    [who] Comme « un pirate stressé »
    [thing] Comme « un trombone trempé »
   *[line] Comme « Ah non, pas encore ! »
}
write_blind_prompt = { $blank ->
    [who] Invente un personnage. Tu verras pourquoi.
    [thing] Nomme un objet. Tu verras pourquoi.
   *[line] Écris une phrase à dire tout haut. Tu verras pourquoi.
}
write_ask_again = L’hôte préfère une autre idée.
write_sent = Envoyé ! Tu peux le changer tant que les autres écrivent.
write_change = Modifier
write_fill_in = { $is_again ->
    [yes] Une autre idée
   *[no] Souffle-moi (compte pour moitié)
}
write_ask_heat = Le plus drôle ? { $number } sur { $of }
write_ask_another = Encore un. Le plus drôle ?
write_ask_vote = Lequel veux-tu voir jouer ?
write_ask_decoy = L’un est de toi : ton vote ne compte pas. Touches-en un, l’air de rien.
write_your_share = Le tien a eu { $share } % des voix.
write_your_heats = Le tien a fait { $share } % au premier tour.
write_you_read_the_room = Tu as voté gagnant !

dares_round_title = Quelles sont les chances
dares_round_rule_1 = Un invité est défié. Lui et un rival choisissent un nombre secret. Le même ? Il fait le gage !
dares_round_rule_2 = Il fixe d’abord la cote. À 1 sur 3, on choisit de 1 à 3.
dares_round_rule_3 = Les autres devinent son nombre, pour { $guess } étoiles. Un gage en vaut { $dare }.
dares_round_double_title = En duo
dares_round_double_rule = Le gage se joue avec un partenaire surprise, et les deux marquent.
dares_round_whole_room_title = Tous ensemble
dares_round_whole_room_rule = Si les nombres sont les mêmes, toute la salle joue le gage.
dares_round_boldest = Prix de l’audace
dares_round_boldest_for = { $figure ->
    [one] un gage accompli
   *[other] { $figure } gages accomplis
}
dares_round_number = Gage { $number } sur { $of }
dares_round_naming = { $odds ->
    [2] Tu joues ou tu passes ?
   *[other] Quelles sont les chances ?
}
dares_round_picking = La cote est de 1 sur { $odds }
dares_round_applaud = Applaudissez sur vos téléphones !
dares_round_let_go = On continue !
dares_round_claps = { $claps } { $claps ->
    [one] bravo
   *[other] bravos
}
dares_round_ask_odds = { $odds ->
    [2] Le gage est pour toi ! Si tu joues, les nombres décident si ce sera toi ou { $rival }.
   *[other] Le gage est pour toi ! Annonce ta cote. À 1 sur 2, ce sera toi ou { $rival }.
}
dares_round_ask_pick = { $odds ->
    [2] Choisis un nombre. Si { $rival } a le même, tu fais le gage. Sinon, c’est { $rival }.
   *[other] Choisis un nombre. Si { $rival } a le même, tu fais le gage.
}
dares_round_ask_match = { $odds ->
    [2] Choisis un nombre. Si { $dared } a le même, { $dared } fait le gage. Sinon, c’est toi.
   *[other] Choisis un nombre. Si { $dared } a le même, { $dared } fait le gage.
}
dares_round_ask_perform = À toi ! Joue le gage.
dares_round_ask_applaud = Fais du bruit !
dares_round_i_did_it = C’est fait !
dares_round_clap = Bravo !
dares_round_one_in = 1 sur { $odds }
dares_round_play = Jouer
dares_round_pass = Passer (sans pénalité)
dares_round_by = Signé { $name }
dares_round_longest = { $odds ->
    [2] { $rival } et toi choisissez 1 ou 2. Pareil : tu fais le gage. Sinon, c’est { $rival }.
   *[other] De 1 sur 2 à 1 sur { $odds }
}
dares_round_after_a_miss = Les derniers nombres étaient différents, alors il y en a moins au choix.
dares_round_for_the_favorite = Règle spéciale pour le gage préféré de la salle : l’un des deux joueurs le fera.
dares_round_others_guess = Les autres : que va choisir { $name } ?
dares_round_suspense = Trois, deux, un…
dares_round_match = Même nombre !
dares_round_rebound = Ça retombe sur { $name } !
dares_round_miss = Raté !
dares_round_numbers = { $first } et { $second }.
dares_round_off_the_hook = { $name } y échappe.
dares_round_goes_to = Le gage est pour { $name } !
dares_round_goes_to_all = Le gage est pour tout le monde !
dares_round_guessed_right = Bien vu :
dares_round_stars_so_far = Jusqu’ici :
dares_round_performing = En scène, { $name } !
dares_round_all_perform = Tout le monde en scène !
dares_round_done = Bravo, { $name } !
dares_round_all_done = Bravo à tous !
dares_round_stars = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
}
dares_round_you_have = Tu as
dares_round_you_guessed = Bien deviné !
dares_round_drum = Roulement de tambour !
dares_round_ask_drum = { $name } réfléchit. Fais monter le suspense !
dares_round_ask_guess = Devine : quel nombre va choisir { $name } ?

guest_dares_how = Il peut tomber sur n’importe qui, même sur toi. L’hôte peut l’écarter.
guest_dares_unread = En attente de ton accord : { $count }
guest_dares_how_to_read = Écarte ceux qui ne vont pas, puis accepte le reste.
guest_dares_accept_all = Tout accepter ({ $count })
guest_dares_in_private = Ils sont masqués sur le grand écran. Lis-les sur le téléphone qui a la télécommande.
guest_dares_show_here = Les afficher ici, si les invités ne voient pas cet écran
guest_dares_veto = Écarter un gage des invités ({ $count })
guest_dares_from = { $name } : « { $dare } »
guest_dares_accept_name = Accepter « { $dare } »
guest_dares_drop_name = Écarter « { $dare } »
dares_round_ovation = La salle est debout !
write_sweep = À l’unanimité !
write_votes_so_far = Votes reçus : { $votes }
write_example = Tu es ___. Ne réveille pas l’ours.
write_example_loser = un saumon
write_example_winner = une fanfare
