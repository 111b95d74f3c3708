night_join_title = Rejoindre la soirée
night_code_label = Le code sur le grand écran
night_join = Entrer
night_your_avatar = Ton avatar
night_your_color = Ta couleur
night_shape = { $shape ->
    [owl] Hibou
    [fish] Poisson
    [frog] Grenouille
    [rocket] Fusée
    [boat] Bateau
    [hat] Haut-de-forme
    [key] Clé
    [star] Étoile
    [moon] Lune
    [mushroom] Champignon
    [teapot] Théière
   *[cat] Chat
}
night_color = { $color ->
    [orange] Orange
    [yellow] Jaune
    [green] Vert
    [teal] Turquoise
    [blue] Bleu
    [purple] Violet
    [pink] Rose
   *[red] Rouge
}
night_or_go_to = ou va sur { $address } et tape
night_join_at = Rendez-vous sur { $address }
night_guest_count = { $count ->
    [0] Entrez donc
    [one] { $count } personne
   *[other] { $count } personnes
}
night_host_will_start = L’hôte lancera la soirée quand tout le monde sera là.

dice_round_title = Plus ou moins de sept
dice_round_rule_3 = Le plus riche gagne. À sec ? Devine encore pour des points.

night_round_of = Manche { $number } sur { $of }
night_ready_count = Prêts : { $ready } sur { $of }
night_press_ready = Compris ? Appuie sur « C’est parti ».
night_too_few = Il faut deux joueurs pour commencer cette manche.

night_computer = Ordi
night_time_left = Temps restant
night_waiting_for = On attend
night_and_more = et { $count } de plus
night_paused = En pause
night_full_screen = Plein écran
night_wins = { $name } gagne !
night_tie = Égalité !
night_voted = Votes : { $count } sur { $of }

night_richest = Les plus riches
night_richest_needs_a_bet = Il faut avoir misé pour être classé.
night_place_your_bets = Faites vos jeux !
night_rolled = { $call ->
    [low] { $sum } : Moins gagne !
    [high] { $sum } : Plus gagne !
   *[seven] Sept porte-bonheur !
}

night_standings = Classement
night_place = { $place ->
    [1] 1re
   *[other] { $place }e
}
night_gained = +{ $points }
night_gained_this_round = +{ $points } cette manche
night_leads = { $count ->
    [one] { $name } est en tête.
   *[other] { $count } personnes sont à égalité en tête.
}
night_winners = { $count ->
    [one] { $names } remporte la soirée !
   *[other] { $names } se partagent la victoire !
}
night_many_winners = { $count } personnes se partagent la victoire !
night_awards = Trophées
night_comeback = Plus belle remontée
night_comeback_for = { $figure ->
    [one] une place gagnée
   *[other] { $figure } places gagnées
}
night_luckiest = Plus beau coup de dés
night_luckiest_for = { $figure } $ de gain
night_seer = Meilleurs pronostics
night_seer_for = a vu juste { $figure ->
    [one] une
   *[other] { $figure }
} fois

night_ask_ready = Lis les règles, puis appuie sur « C’est parti ».
night_ask_come_back = Tu sembles ne pas être là : le jeu ne t’attend plus.
night_ask_bet = Choisis un montant, puis appuie sur ta réponse.
night_predict_winner = Pronostic : qui va gagner ?
night_predict_roll = Pronostic : que donnera le prochain lancer ?
night_prediction_made = Ton dernier pronostic est noté.
night_prediction_right = Ton dernier pronostic était juste !
night_prediction_wrong = Ton dernier pronostic était à côté.

night_ready = C’est parti
night_i_am_back = Me revoilà

night_look_up = Regarde le grand écran !
night_waiting_for_others = On attend les autres.
night_waiting_for_one = On attend { $name }.
night_you_win = Tu gagnes !
night_your_pool = Ton argent
night_your_bet = Tu as mis { $dollars } $ sur { $call }.
night_settled = { $has_won ->
    [yes] Tu as gagné { $dollars } $ !
   *[no] Tu as perdu { $dollars } $.
}
night_you_stand = Tu es à la { $place } place.
night_points_in_all = { $points ->
    [one] point en tout
   *[other] points en tout
}
night_for_place = { $place } place de la manche
night_for_predictions = Pronostics

night_your_things = Ton nom et ton avatar
night_save = Enregistrer
night_leave = Quitter la soirée
night_leave_outcome = Les jeux continuent sans toi. Tu pourras revenir, si l’hôte est d’accord.
night_leave_now = Partir maintenant
night_send_a_dare = Proposer un gage
night_your_dare = Ton gage
night_send = Envoyer
night_dare_state = { $is_accepted ->
    [yes] accepté
   *[no] en attente
}

night_everyone_plays = Tout le monde joue
night_open_big_screen = Ouvrir le grand écran ici
night_hosting_step = { $step ->
    [1] Ouvre le grand écran, sur une télé si tu en as une.
    [2] Les invités scannent le code avec leur téléphone.
   *[3] Quand tout le monde est là, appuie sur « Commencer ».
}
night_remote = Télécommande
night_about_remote = La télécommande sert à mettre en pause, passer des manches et gérer les invités.
night_requests = { $count ->
    [one] Une demande attend
   *[other] { $count } demandes attendent
} sur la télécommande.
night_minutes = { $minutes } min
night_one_round = Ou une seule manche
night_one_game = Un jeu pour quelques-uns
night_play_round = La jouer
night_to_lobby = Retour au salon
night_minutes_left = encore { $minutes } min environ
night_pause = Pause
night_resume = Reprendre
night_hurry = Ne plus attendre
night_skip = Finir cette manche
night_finish = Finir plus tôt
night_finish_outcome = Cette manche est comptée telle quelle, et les autres ne sont pas jouées.
night_finish_now = Montrer les gagnants
night_coming_up = À venir
night_sooner = Avancer : { $round }
night_drop = Retirer : { $round }
night_add_round = Ajouter une manche
night_guests = Invités
night_longer_timer_for = Plus de temps pour
night_their_timer = Combien de temps
night_time_factor = { $factor ->
    [1] Le temps normal
    [2] Deux fois plus
   *[other] { $factor } fois plus
}
night_set = Régler
night_set_their_timer = Régler son temps
night_hand_remote_to = Passer la télécommande à
night_offer_remote = Passer la télécommande à { $name }
night_holds_remote = { $name } a la télécommande.
night_remote_to_host = La rendre à l’hôte
night_settings = Chrono et manches
night_timer = Temps pour chaque réponse
night_timer_seconds = { $seconds ->
    [0] Sans chrono
   *[other] { $seconds } secondes
}
night_set_timer = Régler le chrono
night_set_seven = Régler ce que paie le Sept
night_timer_now = { $seconds ->
    [0] Il n’y a pas de chrono.
   *[other] On a { $seconds } secondes pour répondre.
}
dice_round_seven_pays = Le Sept paie { $pays } contre 1.
night_watch_link = Lien pour le grand écran, sans commandes
night_copy_watch_link = Copier le lien du grand écran

night_size = { $guests ->
    [one] Une personne
   *[other] { $guests } personnes
}, { $rounds ->
    [0] parties libres
    [one] une manche
   *[other] { $rounds } manches
}
night_rounds_played = Les manches
night_in_last_round = Dernière manche : +{ $points }
night_other_screen = Utiliser un autre appareil comme grand écran
