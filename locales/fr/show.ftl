show_join_title = Rejoindre la soirée
show_code_label = Le code sur le grand écran
show_join = Entrer
show_your_avatar = Ton avatar
show_your_color = Ta couleur
show_shape = { $shape ->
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
show_color = { $color ->
    [orange] Orange
    [yellow] Jaune
    [green] Vert
    [teal] Turquoise
    [blue] Bleu
    [purple] Violet
    [pink] Rose
   *[red] Rouge
}
show_or_go_to = ou va sur { $address } et tape
show_join_at = Rendez-vous sur { $address }
show_guest_count = { $count ->
    [0] Entrez donc
    [one] { $count } personne
   *[other] { $count } personnes
}
show_host_will_start = L’hôte lancera la soirée quand tout le monde sera là.

dice_round_title = Plus ou moins de sept
dice_round_rule_3 = La plus grosse cagnotte gagne. À sec ? Devine le lancer pour des points.

show_round_of = Manche { $number } sur { $of }
show_ready_count = Prêts : { $ready } sur { $of }
show_press_ready = Compris ? Appuie sur « C’est parti ».
show_too_few = Il faut deux joueurs pour commencer cette manche.

show_computer = Ordi
show_time_left = Temps restant
show_waiting_for = On attend
show_and_more = et { $count } de plus
show_paused = En pause
show_full_screen = Plein écran
show_wins = { $name } gagne !
show_tie = Égalité !
show_voted = Votes : { $count } sur { $of }

show_richest = Les plus riches
show_richest_needs_a_bet = Il faut avoir misé pour être classé.
show_place_your_bets = Faites vos jeux !
show_rolled = { $call ->
    [low] { $sum } : Moins gagne !
    [high] { $sum } : Plus gagne !
   *[seven] Sept porte-bonheur !
}

show_standings = Classement
show_place = { $place ->
    [1] 1re
   *[other] { $place }e
}
show_gained = +{ $points }
show_leads = { $count ->
    [one] { $name } est en tête.
   *[other] { $count } personnes sont à égalité en tête.
}
show_winners = { $count ->
    [one] { $names } remporte la soirée !
   *[other] { $names } se partagent la victoire !
}
show_many_winners = { $count } personnes se partagent la victoire !
show_awards = Trophées
show_comeback = Plus belle remontée
show_comeback_for = { $figure ->
    [one] une place gagnée
   *[other] { $figure } places gagnées
}
show_luckiest = Plus beau coup de dés
show_luckiest_for = { $figure } $ de gain
show_seer = Meilleurs pronostics
show_seer_for = a vu juste { $figure ->
    [one] une
   *[other] { $figure }
} fois

show_ask_ready = Lis les règles, puis appuie sur « C’est parti ».
show_ask_come_back = Tu sembles ne pas être là : le jeu ne t’attend plus.
show_ask_bet = Choisis combien miser, et sur quoi.
show_predict_winner = Pronostic : qui va gagner ?
show_predict_roll = Pronostic : que donnera le prochain lancer ?
show_prediction_made = Ton pronostic est noté.
show_prediction_right = Ton dernier pronostic était juste !
show_prediction_wrong = Ton dernier pronostic était à côté.

show_ready = C’est parti
show_i_am_back = Me revoilà

show_look_up = Regarde le grand écran !
show_waiting_for_others = On attend les autres.
show_waiting_for_one = On attend { $name }.
show_you_win = Tu gagnes !
show_your_pool = Ton argent
show_your_bet = Tu as mis { $dollars } $ sur { $call }.
show_settled = { $has_won ->
    [yes] Tu as gagné { $dollars } $ !
   *[no] Tu as perdu { $dollars } $.
}
show_you_stand = Tu es à la { $place } place.
show_points_in_all = { $points ->
    [one] point en tout
   *[other] points en tout
}
show_for_place = { $place } place de la manche
show_for_predictions = Pronostics

show_your_things = Ton nom et ton avatar
show_save = Enregistrer
show_leave = Quitter la soirée
show_leave_outcome = Les jeux continuent sans toi. Tu pourras revenir, si l’hôte est d’accord.
show_leave_now = Partir maintenant
show_send_a_dare = Proposer un gage
show_your_dare = Ton gage
show_send = Envoyer
show_dare_state = { $is_accepted ->
    [yes] accepté
   *[no] en attente
}

show_everyone_plays = Tout le monde joue
show_open_the_show = Ouvrir le grand écran
show_remote = Télécommande
show_requests = { $count ->
    [one] Une demande attend
   *[other] { $count } demandes attendent
} sur la télécommande.
show_minutes = { $minutes } min
show_one_round = Ou une seule manche
show_one_game = Un jeu pour quelques-uns
show_play_round = La jouer
show_to_lobby = Retour au salon
show_minutes_left = encore { $minutes } min environ
show_pause = Pause
show_resume = Reprendre
show_hurry = Ne plus attendre
show_skip = Finir cette manche
show_finish = Finir plus tôt
show_finish_outcome = Cette manche est comptée telle quelle, et les autres ne sont pas jouées.
show_finish_now = Montrer les gagnants
show_coming_up = À venir
show_sooner = Avancer : { $round }
show_drop = Retirer : { $round }
show_add_round = Ajouter une manche
show_guests = Invités
show_longer_timer_for = Plus de temps pour
show_their_timer = Combien de temps
show_time_factor = { $factor ->
    [1] Le temps normal
    [2] Deux fois plus
   *[other] { $factor } fois plus
}
show_set = Régler
show_set_their_timer = Régler son temps
show_hand_remote_to = Passer la télécommande à
show_offer_remote = Donner la télécommande à { $name }
show_holds_remote = { $name } a la télécommande.
show_remote_to_host = La rendre à l’hôte
show_settings = Chrono et manches
show_timer = Temps pour chaque réponse
show_timer_seconds = { $seconds ->
    [0] Sans chrono
   *[other] { $seconds } secondes
}
show_set_timer = Régler le chrono
show_set_seven = Régler ce que paie le Sept
show_timer_now = { $seconds ->
    [0] Il n’y a pas de chrono.
   *[other] On a { $seconds } secondes pour répondre.
}
dice_round_seven_pays = Le Sept paie { $pays } contre 1.
show_watch_link = Lien pour le grand écran, sans commandes
show_copy_watch_link = Copier le lien du grand écran

show_night_size = { $guests ->
    [one] Une personne
   *[other] { $guests } personnes
}, { $rounds ->
    [0] parties libres
    [one] une manche
   *[other] { $rounds } manches
}
show_rounds_played = Les manches
show_in_last_round = Dernière manche : +{ $points }
show_other_screen = Utiliser un autre appareil comme grand écran
