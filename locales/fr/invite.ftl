invite_button = Inviter quelqu’un
invite_title = Invitation : { $game }
invite_your_turn_title = À toi ! { $game }
invite_gone = Cette invitation n’existe pas. Elle a pu être annulée, ou expirer au bout d’une semaine. Demande un nouveau lien à la personne qui te l’a envoyée.
invite_shut = Les autres appareils ne peuvent pas encore rejoindre cette partie. Autorise-les sur cette page :

invite_send = Fais scanner ceci à ton ami, ou envoie le lien
invite_send_how = { $is_public ->
    [yes] La première personne à l’ouvrir joue, et les suivantes peuvent regarder. Tu peux fermer cette page : la partie sera sur ton accueil.
   *[no] Ton ami doit être sur le même Wi-Fi. La première personne à ouvrir le lien joue, et les suivantes peuvent regarder.
}
invite_seated = { $seated ->
    [0] Personne n’est encore là.
    [one] { $names } est là.
   *[other] { $names } sont là.
}
invite_free = { $free ->
    [one] On attend encore un joueur.
   *[other] On attend encore { $free } joueurs.
}
invite_welcome = { $is_sender ->
    [yes] D’abord, saisis ton nom
   *[no] On t’invite à jouer
}
invite_sit = Rejoindre la partie
invite_start_now = Commencer
invite_withdraw = Annuler l’invitation
invite_about_to_start = Toutes les places sont prises. Tu pourras regarder dès que la partie commencera.
invite_full = Toutes les places sont prises, mais tu peux regarder.
invite_sender_only = Seule la personne qui a envoyé l’invitation peut faire cela.

invite_watching = Tu regardes cette partie.
invite_hints_off = Pas d’indices, sauf si les deux camps les autorisent.
invite_hints_offered = Il y aura des indices si l’autre camp les autorise aussi.
invite_hints_asked = { $names } aimerait autoriser les indices.
invite_hints_on = Les indices sont permis aux deux camps.
invite_hints_button = { $agreed ->
    [yes] Pas d’indices
   *[no] Autoriser les indices
}
invite_hints_not_agreed = Pas d’indices tant que les deux camps ne les ont pas autorisés.

invite_patience = Si personne ne joue, tu pourras continuer sans les absents à partir du
invite_go_on = Continuer sans { $name }
invite_go_on_question = Continuer sans { $name } ?
invite_absent_loses = { $name } perdra cette partie.
invite_absent_leaves = { $name } quittera la partie.
invite_absent_replaced = L’ordi jouera pour { $name }.
invite_keep_waiting = Attendre encore
invite_go_on_now = Continuer
invite_too_soon = Il reste encore du temps pour jouer.

invite_rematch = { $is_wanted ->
    [yes] Accepter la revanche
   *[no] Demander une revanche
}
invite_rematch_asked = Revanche demandée par { $names }.
invite_rematch_waiting = On attend { $names } pour la revanche.
invite_no_rematch = Une revanche n’est possible que si la partie est finie et que ses joueurs sont encore là.
invite_has_left = { $name } a quitté cette partie et ne reviendra pas.
invite_farther = Pour inviter quelqu’un sur un autre réseau, ouvre un tunnel comme Tailscale Funnel et lance Parlor avec son adresse : { $command }
invite_farther_title = Comment jouer à distance

invite_timer = Temps de réflexion
invite_timer_none = Libre
invite_timer_seconds = { $seconds } s
invite_timer_minutes = { $minutes } min
invite_timer_about_none = Prends ton temps.
invite_timer_about_move = { $seconds } secondes par coup. Une fois le temps écoulé, Parlor joue à ta place. À la troisième fois de suite, tu quittes la partie.
invite_timer_about_game = { $minutes ->
    [one] Chaque joueur a une minute pour toute la partie. Qui la dépasse perd.
   *[other] Chaque joueur a { $minutes } minutes pour toute la partie. Qui les dépasse perd.
}
invite_timer_not_started = Le temps démarre quand deux joueurs ont joué.
invite_timer_too_late = La partie a commencé : son temps ne peut plus être changé.
invite_timer_not_offered = Ce jeu ne propose pas ce temps. Choisis-en un autre.
invite_no_take_back = Dans une partie chronométrée, on ne reprend pas ses coups.
invite_notify = Me prévenir quand c’est à moi
invite_missed = Le temps est écoulé : Parlor a joué pour { $name }.
invite_missed_again = Si cela se reproduit : { $outcome }
invite_link = Lien vers cette partie
