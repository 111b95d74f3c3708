odds_title = Quelles sont les chances
odds_blurb = Tire un gage, annonce ta cote, et trois, deux, un…
odds_rule_name = { $players ->
    [1] Tu tires un gage.
   *[other] Le gage fait le tour de la table.
} Annonce ta cote, tes chances de le faire : 1 sur 2 si ça te tente, 1 sur 100 sinon.
odds_rule_pick = { $players ->
    [1] L’ordi et toi choisissez
   *[other] La personne suivante et toi choisissez
} chacun un nombre en secret, de 1 jusqu’à cette cote.
odds_rule_match = Si les nombres sont égaux, le gage est pour toi. Sinon, tu y échappes. On peut toujours passer un gage.
odds_rule_cap = La cote ne peut pas dépasser 1 sur { $longest }.
odds_rule_rebound = Un raté à 1 sur 2 renvoie le gage à l’adversaire.
odds_rule_winner = À la fin, la personne qui a fait le plus de gages gagne.
odds_setting = { $name ->
    [rebound] Un raté à 1 sur 2
   *[cap] Cote maximale : 1 sur
}
odds_no_cap = Sans limite
odds_rebound_off = Épargne tout le monde
odds_rebound_on = Renvoie le gage
odds_packs = Paquets de gages
odds_add_your_own = Ajouter les tiens
odds_no_pack = Choisis au moins un paquet de gages.

odds_dares = { $dares } { $dares ->
    [one] gage
   *[other] gages
}
odds_your_dare = Ton gage
odds_dare_for = Un gage pour { $name }
odds_question = Quelles sont les chances ?
odds_one_in = 1 sur { $odds }
odds_field_odds = Ta cote : 1 sur
odds_field_number = Ton nombre, de 1 à { $odds }
odds_set = Fixer la cote
odds_pick = Choisir
odds_pass = Passer
odds_hide = Ne plus proposer
odds_leave = Quitter
odds_another = Un autre gage
odds_the_computer = Ordi
odds_your_secret = Tu as choisi { $number }. Garde-le pour toi.
odds_verdict_on = Place au gage !
odds_verdict_rebound = Gage renvoyé !
odds_verdict_off = Ouf, pas de gage
odds_prompt_name = { $you ->
    [yes] Quelles
   *[no] { $name }, quelles
} sont les chances que tu le fasses ?
odds_prompt_pick = { $shared ->
    [yes] { $name }, choisis ton nombre en secret.
   *[no] { $you ->
        [yes] Choisis ton nombre.
       *[no] { $name }, choisis ton nombre.
    }
}
odds_prompt_next = { $you ->
    [yes] Un autre gage ?
   *[no] { $name }, un autre gage ?
}
odds_dared = Gage : { $dare }
odds_named = { $you ->
    [yes] Tu as fixé
   *[no] { $name } a fixé
} la cote à 1 sur { $odds }.
odds_passed = { $you ->
    [yes] Tu as passé
   *[no] { $name } a passé
} ce gage.
odds_picked = { $you ->
    [yes] Tu as choisi
   *[no] { $name } a choisi
} { $number }.
odds_computer_picked = L’ordi a choisi { $number }.
odds_rebounded = Un raté à 1 sur 2 renvoie le gage.
odds_must_do = { $you ->
    [yes] Tu dois faire le gage !
   *[no] { $name } doit faire le gage !
}
odds_off_the_hook = { $you ->
    [yes] Tu y échappes.
   *[no] { $name } y échappe.
}
odds_none_done = Il n’y a eu aucun gage à faire.
odds_took_on = Tu as fait { $dares }.
odds_taken_on = { $dares } au compteur

odds_standing_alone = A fait { $taken } sur { $dares }
odds_dares_taken_on = Gages faits
odds_dares_passed = Passés
