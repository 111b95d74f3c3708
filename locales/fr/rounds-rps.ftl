knockout_title = L’élimination directe
knockout_rule_1 = La pierre bat les ciseaux, qui battent la feuille, qui bat la pierre.
knockout_rule_2 = Deux points, et tu passes au tour suivant.
knockout_rule_3 = Hors course ? Parie sur les vainqueurs pour des points en plus.
night_predict_throw = Pronostic : que va jouer { $name } ?
knockout_stage = { $left ->
    [2] Finale
    [3] Les trois derniers
    [4] Demi-finale
    [8] Quart de finale
   *[other] Les { $left } derniers
}
knockout_bye = passe d’office
knockout_champion = { $name } remporte le titre !
knockout_matches_running = { $count ->
    [0] Au tour suivant !
    [one] Un duel est encore en cours.
   *[other] { $count } duels sont encore en cours.
}
knockout_ask = À toi ! Choisis ton signe.
knockout_match_point = Balle de match !
knockout_chant = { $beat ->
    [1] Pierre…
    [2] Feuille…
   *[3] Ciseaux…
}
knockout_fans_title = Fan-clubs
knockout_fans_rule = Si tu perds, tes fans et toi rejoignez qui t’a battu. Passer un tour vaut { $own }, et { $cheered } pour chaque fan.
knockout_fans = { $count ->
    [one] { $count } fan
   *[other] { $count } fans
}
knockout_your_fans = Tes fans : { $count }
knockout_you_cheer = Tu soutiens
knockout_your_score = Score : { $score }
knockout_crowd_favorite = Coqueluche du public
machine_title = Bats la machine
machine_rule_1 = Joue { $throws } coups rapides de pierre-feuille-ciseaux.
machine_rule_2 = La machine ne triche pas, mais elle apprend tes manies.
machine_rule_3 = Brouille les pistes ! Qui la bat le plus souvent gagne.
machine_the_room = Tout le monde
machine_the_machine = La machine
machine_score = Gagnés : { $won }. Perdus : { $lost }.
machine_finished = À l’arrivée : { $count } sur { $of }
machine_is_ready = { $is_over ->
    [yes] Personne n’a gagné un seul coup.
   *[no] La machine est prête. À vous !
}
machine_wins = { $won ->
    [one] { $won } victoire
   *[other] { $won } victoires
}
machine_leader = { $is_over ->
    [yes] { $name } finit en tête avec { $wins } !
   *[no] { $name } mène avec { $wins }.
}
machine_leaders = { $is_over ->
    [yes] { $count } ex æquo finissent en tête avec { $wins } !
   *[no] { $count } ex æquo mènent avec { $wins }.
}
machine_verdict = { $winner ->
    [room] Les humains gagnent !
    [machine] La machine gagne !
   *[nobody] Égalité !
}
machine_ask = Coup { $number } sur { $of }. À toi !
machine_your_result = { $winner ->
    [you] Tu as battu la machine !
    [machine] La machine l’emporte, cette fois.
   *[nobody] Match nul contre la machine.
}
machine_notes = Les notes de la machine
machine_notes_on_you = Ses notes sur toi
machine_tease = J’ai pris des notes. Quelqu’un ici m’a bien mâché le travail…
machine_whose = À qui sont ces coups ?
machine_easiest = Le jeu le plus lisible : { $name }
machine_bright = Voici tes coups. Ceux qui sont éclairés suivent cette habitude.
machine_how_sure = { $is_sure ->
    [yes] C’est trop net pour un hasard.
   *[no] C’est peut-être un hasard.
}
machine_no_pattern = Aucune habitude ne ressort de tes coups.
machine_breaker = Terreur des machines
machine_breaker_for = { $figure } coups gagnés sur { $of }
