race_title = La course de Memory
race_rule_1 = Tu as douze cartes rien qu’à toi. Retournes-en deux à la fois.
race_rule_2 = Trouve toutes les paires à temps, en un minimum d’essais.
race_rule_3 = Fini ? Devine qui finit ensuite pour des points en plus.
night_race_home = À l’arrivée : { $count } sur { $of }
race_finishers = Ont fini (essais)
night_race_on = { $is_on ->
    [yes] Trouvez vos paires, en un minimum d’essais !
   *[no] Le temps est écoulé !
}
night_race_leader = { $is_over ->
    [yes] { $name } gagne en { $guesses } essais !
   *[no] Record à battre : { $guesses } essais, par { $name }.
}
night_pairs_found = Paires : { $found } sur { $of }
night_sharpest = Mémoire d’éléphant
night_sharpest_for = en { $figure } essais
night_ask_flip = Top départ ! Trouve les paires.
night_predict_finisher = Pronostic : qui finit ensuite ?
night_predict_pair = Pronostic : son prochain essai sera-t-il une paire ?
night_pair_or_miss = { $is_yes ->
    [yes] Paire
   *[no] Raté
}
night_all_found = { $is_you ->
    [yes] Tu as tout trouvé en { $guesses } essais !
   *[no] { $name } a tout trouvé en { $guesses } essais.
}
race_leaders = { $is_over ->
    [yes] { $count } ex æquo gagnent en { $guesses } essais !
   *[no] Record à battre : { $count } ex æquo, en { $guesses } essais.
}
race_look_title = Un coup d’œil
race_look_rule = D’abord, tu vois toutes tes cartes pendant trois secondes. Ouvre l’œil !
race_look_ask = On y va ? Tu n’as qu’un coup d’œil.
race_look_show = Voir mes cartes
race_look_read = Les lire au lecteur d’écran
race_look_now = Retiens-les !
race_look_listen = Ton lecteur d’écran lit les cartes.
race_look_done = Commencer
race_look_row = Rangée { $row } : { $first }, { $second }, { $third }, { $fourth }.
race_photos_title = Les photos de la maison
race_photos_rule = Les cartes sont six photos de ton hôte. Ne te laisse pas distraire.
