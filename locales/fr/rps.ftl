rps_title = Pierre-feuille-ciseaux
rps_blurb = Défie un ami, ou l’ordi qui apprend tes habitudes.
rps_rule_beats = La pierre bat les ciseaux, les ciseaux battent la feuille, et la feuille bat la pierre.
rps_rule_secret = Les deux joueurs choisissent en secret. L’ordi ne voit jamais ton signe avant de choisir.
rps_rule_point = Gagner une manche donne un point. En cas d’égalité, personne ne marque.
rps_rule_goal = { $goal ->
    [0] Joue aussi longtemps que tu veux.
    [one] La partie se joue en { $goal } point.
   *[other] La partie se joue en { $goal } points.
}
rps_first_to = Points pour gagner
rps_about_levels = Décontracté a des habitudes à repérer. Expert apprend les tiennes.
rps_first_to_usual = En général sans limite, ou 3 entre amis

rps_throw_title = { $throw ->
    [rock] Pierre
    [paper] Feuille
   *[scissors] Ciseaux
}
rps_your_throw = Ton signe
rps_of_goal = sur { $goal }
rps_ready = a choisi
rps_leave_question = Arrêter la partie ici ?
rps_prompt = { $shared ->
    [yes] { $name }, choisis pendant que l’autre regarde ailleurs, ou utilise les touches 1, 2 et 3.
   *[no] { $you ->
        [yes] Choisis pierre, feuille ou ciseaux.
       *[no] { $name }, choisis pierre, feuille ou ciseaux.
    }
}
rps_threw = { $you ->
    [yes] Tu as
   *[no] { $name } a
} joué { $throw ->
    [rock] pierre
    [paper] feuille
   *[scissors] ciseaux
}.
rps_round_won = { $you ->
    [yes] Tu gagnes
   *[no] { $name } gagne
} la manche.
rps_round_tied = Égalité sur cette manche.
rps_side = { $who ->
    [you] toi { $points }
    [computer] ordi { $points }
    [numbered] { $name } a { $points }
   *[named] { $name } { $points }
}
rps_score = { $first }, { $second }
rps_score_now = Score : { $score }.
rps_final_score = Score final : { $score }.
rps_game_won = { $you ->
    [yes] Tu gagnes
   *[no] { $name } gagne
} la partie !
rps_unfinished = La partie est restée inachevée, donc personne ne gagne.

rps_standing_won = { $first } à { $second }
rps_standing_at = ({ $first } à { $second })
rps_rounds_won = Manches gagnées
rps_rounds_tied = Égalités
rps_rounds_lost = Perdues
rps_times = { $times } fois
rps_habits = Habitudes
rps_habit = { $when } { $choice } { $often ->
    [never] 0 fois sur { $tries }
    [always] à chaque fois ({ $hits } sur { $tries })
    [seldom] seulement { $percent } % du temps ({ $hits } sur { $tries })
   *[often] { $percent } % du temps ({ $hits } sur { $tries })
}.
rps_habit_when = { $when ->
    [won] Après une victoire,
    [lost] Après une défaite,
    [tied] Après une égalité,
    [rock] Après pierre,
    [paper] Après feuille,
    [scissors] Après ciseaux,
   *[always] Dans l’ensemble,
}
rps_habit_choice = { $choice ->
    [rock] tu joues pierre
    [paper] tu joues feuille
    [scissors] tu joues ciseaux
    [up] tu passes à ce qui bat ton dernier signe
    [down] tu passes à ce que ton dernier signe bat
    [copy] tu copies le dernier signe adverse
    [beat] tu joues ce qui bat le dernier signe adverse
    [lose] tu joues ce qui perd contre le dernier signe adverse
   *[repeat] tu répètes ton signe
}
