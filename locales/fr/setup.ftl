setup_title = Nouvelle partie : { $game }
setup_play = Jouer
setup_how_to_play = Comment jouer
setup_who_with = Avec qui joues-tu ?
setup_with = { $with ->
    [nobody] Juste moi
    [computer] L’ordi
    [link] Un ami par lien
   *[here] Un ami ici
}
setup_same_network = Ton ami doit être sur le même Wi-Fi.
setup_your_name = Ton nom
setup_optional = Facultatif
setup_friends_name = Nom de l’autre joueur
setup_people = Nombre de personnes
setup_player = Joueur { $number }
setup_first_player = Premier joueur
setup_second_player = Second joueur
setup_computers = Ordis
setup_level = Difficulté
setup_bad_count = Le nombre { $of ->
    [computers] d’ordis
   *[people] de personnes
} doit être un petit nombre entier.
setup_out_of_range = « { $label } » doit être un nombre entier de { $least } à { $most }.
setup_not_allowed = Ce n’est pas permis pour « { $label } ». { $reason }
setup_wrong_players = { $is_fixed ->
    [yes] { $game } se joue à { $most }.
   *[no] { $game } se joue de { $fewest } à { $most } joueurs.
}

name_computer = Ordi
name_numbered_computer = Ordi { $number }
name_player = Joueur
name_numbered_player = Joueur { $number }
name_red = Rouge
name_black = Noir

name_empty = Un nom doit avoir au moins un caractère.
name_invisible = Un nom doit avoir au moins un caractère visible.
name_too_long = Un nom peut compter jusqu’à { $longest } caractères.

level_title = { $level ->
    [beginner] Débutant
    [easy] Facile
   *[medium] Moyen
    [hard] Difficile
    [expert] Expert
    [perfect] Parfait
    [random] Pur hasard
    [casual] Décontracté
    [forgetful] Étourdi
    [average] Normal
    [sharp] Affûté
    [adaptive] À ton niveau
}
level_label = { $level ->
    [beginner] débutant
    [easy] facile
   *[medium] moyen
    [hard] difficile
    [expert] expert
    [perfect] parfait
    [random] au hasard
    [casual] décontracté
    [forgetful] étourdi
    [average] normal
    [sharp] affûté
    [adaptive] adaptatif
}
level_unknown = { $count ->
    [0] { $game } ne se joue pas contre l’ordi.
   *[other] Les adversaires pour { $game } sont : { $levels }.
}
