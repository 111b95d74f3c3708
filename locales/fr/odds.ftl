odds_title = Quelles sont les chances
odds_blurb = Tire un gage et vois si tu dois le faire.
odds_rule_name = { $players ->
    [1] Tu tires un gage.
   *[other] Chacun son tour tire un gage.
} Choisis ta cote, c’est-à-dire tes chances de le faire : 1 sur 2 si ça te tente, 1 sur 100 sinon.
odds_rule_pick = { $players ->
    [1] L’ordi et toi choisissez
   *[other] Le joueur suivant et toi choisissez
} chacun un nombre en secret. Pour une cote de 1 sur 10, c’est un nombre de 1 à 10.
odds_rule_match = Si les nombres sont les mêmes, tu fais le gage. Sinon, tu y échappes. Tu peux toujours passer un gage.
odds_rule_cap = La plus petite chance que tu peux choisir est 1 sur { $longest }.
odds_rule_rebound = Si les nombres sont différents à 1 sur 2, l’autre joueur fait le gage.
odds_rule_winner = À la fin, la personne qui a fait le plus de gages gagne.
odds_setting = { $name ->
    [rebound] Si les nombres sont différents à 1 sur 2
   *[cap] Plus petite chance permise : 1 sur
}
odds_no_cap = Sans limite
odds_rebound_off = Personne ne fait le gage
odds_rebound_on = L’autre joueur le fait
odds_packs = Quels gages ?
odds_add_your_own = Voir les gages ou ajouter les tiens
odds_no_pack = Choisis au moins un paquet de gages.

odds_dares = { $dares } { $dares ->
    [one] gage
   *[other] gages
}
odds_your_dare = Ton gage
odds_dare_for = Un gage pour { $name }
odds_question = Quelles sont les chances ?
odds_how_it_goes = { $alone ->
    [yes] À 1{ "\u00A0" }sur{ "\u00A0" }5, l’ordi et toi choisissez de 1 à 5. Même nombre ? Tu fais le gage.
   *[no] À 1{ "\u00A0" }sur{ "\u00A0" }5, le joueur suivant et toi choisissez de 1 à 5. Même nombre ? Tu fais le gage.
}
odds_one_in = 1 sur { $odds }
odds_field_odds = Ou tape la tienne : 1 sur…
odds_willing = Volontiers
odds_unwilling = Sans façon
odds_field_number = Ton nombre, de 1 à { $odds }
odds_set = Fixer la cote
odds_pick = Choisir
odds_pass = Passer
odds_hide = Masquer ce gage
odds_another = Un autre gage
odds_the_computer = Ordi
odds_your_secret = Tu as choisi { $number }. Garde-le pour toi.
odds_verdict_on = Fais le gage !
odds_verdict_rebound = À l’autre de le faire !
odds_verdict_off = Ouf, pas de gage
odds_prompt_name = { $you ->
    [yes] Quelles
   *[no] { $name }, quelles
} sont les chances que tu le fasses ?
odds_prompt_pick = { $shared ->
    [yes] { $name }, choisis ton nombre en secret.
   *[no] { $alone ->
        [yes] Choisis un nombre. Si l’ordi choisit le même, tu fais le gage.
       *[no] { $you ->
            [yes] Choisis ton nombre. Si vous avez le même, il faut faire le gage.
           *[no] { $name }, choisis ton nombre.
        }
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
odds_rebounded = À 1 sur 2, des nombres différents renvoient le gage au rival.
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
