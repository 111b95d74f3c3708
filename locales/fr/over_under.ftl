dice_title = Plus ou moins de sept
dice_blurb = Devine le total de deux dés, sans vrai argent.
dice_rule_pool = Tu pars avec { $pool } dollars fictifs. Mise un nombre entier de dollars sur la somme de deux dés non truqués.
dice_rule_calls = « Plus » gagne de 8 à 12, « Moins » de 2 à 6, et « Sept » avec un 7.
dice_rule_pays = { $times ->
    [1] Si tu as raison, tu gagnes autant que ta mise.
    [4] Si tu as raison avec Plus ou Moins, tu gagnes autant que ta mise. Avec Sept, tu gagnes quatre fois ta mise.
   *[other] Si tu as raison avec Plus ou Moins, tu gagnes autant que ta mise. Avec Sept, tu gagnes { $times } fois ta mise.
} Si tu te trompes, tu perds ta mise.
dice_rule_end_alone = Arrête quand tu veux. La partie finit aussi si tu n’as plus d’argent, ou si tu atteins mille milliards de dollars.
dice_rule_end = Chacun a son argent et mise sur le même lancer. Après { $rolls }, le joueur le plus riche gagne.
dice_setting_rolls = Nombre de lancers
dice_setting_seven_pays = Combien de fois ta mise rapporte le Sept
dice_lab_link = Vois tes chances au labo du hasard

dice_call = { $call ->
    [low] Moins
    [seven] Sept
   *[high] Plus
}
dice_call_title = { $call ->
    [low] Moins
    [seven] Sept
   *[high] Plus
}
dice_rolls = { $rolls } { $rolls ->
    [one] lancer
   *[other] lancers
}
dice_prompt = { $you ->
    [yes] Appuie sur Moins, Sept ou Plus pour miser et lancer.
   *[no] { $name }, appuie sur Moins, Sept ou Plus pour miser.
}
dice_goal = Devine combien feront les deux dés. L’argent est fictif.
dice_sign = $
dice_dollars = { $dollars } $
dice_sums = { $low } à { $high }
dice_pays = gagne { $times }× ta mise
dice_roll_of = Lancer { $roll } sur { $limit }
dice_no_rolls = Pas encore de lancer
dice_last_rolls = Derniers lancers
dice_newest_first = Derniers lancers, du plus récent au plus ancien
dice_your_bet = Ta mise
dice_bet_in_dollars = Mise en dollars
dice_add = Ajouter { $dollars } à la mise
dice_clear = Effacer
dice_all_in = Tapis
dice_cleared = Ta mise est effacée.
dice_zero_question = Une mise de 0 met fin à la partie. Arrêter là ?
dice_watch = Regarder la suite
dice_sitting_out = passe son tour
dice_plaque_bet = { $dollars } $ sur { $call }
dice_plaque_last = { $won ->
    [yes] a gagné
   *[no] a perdu
} { $dollars } $ sur { $call }
dice_bet = { $you ->
    [yes] Tu as misé
   *[no] { $name } a misé
} { $dollars } $ sur { $call }.
dice_rolled = Les dés font { $first } et { $second }, soit { $sum }.
dice_settled = { $you ->
    [yes] Tu as
   *[no] { $name } a
} { $won ->
    [yes] gagné
   *[no] perdu
} { $dollars } $. { $you ->
    [yes] Tu as
   *[no] { $name } a
} maintenant { $pool } $.
dice_ruined = { $you ->
    [yes] Tu n’as plus un sou !
   *[no] { $name } n’a plus un sou !
} La chance tournera !
dice_broke_the_bank = { $you ->
    [yes] Tu as
   *[no] { $name } a
} fait sauter la banque !
dice_cashed_out = Tu repars avec { $pool } $.
dice_thanks = Merci d’avoir joué.
dice_goodbye = Au revoir !
dice_house_wins = La banque gagne : il ne reste plus rien sur la table.
dice_winning_pool = { $pool } $

dice_standing_pool = avec { $pool } $ après { $rolls }
dice_standing_left = A quitté la table { $progress }
dice_standing_ruined = Plus un sou après { $rolls }
dice_bets = Mises
dice_in_all = Total
dice_balance = { $sign ->
    [loss] −{ $dollars } $
    [gain] +{ $dollars } $
   *[even] { $dollars } $
}
dice_highest = Record d’argent
dice_over_time = L’argent au fil du temps
dice_bets_made = Mises faites
dice_dollars_title = Dollars
dice_pool = Argent
dice_starts_again = Chaque nouvelle partie repart de { $dollars } $.
