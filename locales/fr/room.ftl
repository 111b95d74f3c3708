room_bad_address = Saisis un nom ou une adresse IPv4 sans port, comme laptop.local ou 192.168.1.20.
room_over = Cette soirée jeux est terminée. Demande un nouveau code à l’hôte.
room_elsewhere = Une autre copie de Parlor, avec le même dossier de données, héberge déjà la soirée sur le port { $port }. Utilise cette copie, ou arrête-la d’abord.
room_no_such_guest = Cette personne n’est plus là.
room_name_taken = { $name } est déjà là. Choisis un autre nom, ou demande à l’hôte de retirer cette personne.
room_full = Le salon est plein : { $most } personnes au maximum.
room_too_few_players = Choisis au moins deux joueurs. L’un d’eux au moins doit être une personne, pas l’ordi.
room_two_seats = Personne ne peut prendre deux places. Choisis des joueurs différents.
room_has_a_seat = { $name } a déjà une place.
room_no_challenger = Personne n’attend pour affronter le vainqueur.
room_wrong_link = Ce lien n’est pas celui de cette soirée. Scanne le code sur l’écran de l’hôte.
room_scan_first = Pour entrer, scanne le code sur l’écran de l’hôte.
room_join_first = Rejoins d’abord la soirée.
room_cookies_blocked = Ce navigateur bloque les cookies : Parlor ne peut donc pas vous garder une place. Autorisez les cookies pour cette page, puis réessayez.
room_port_refused = Le port { $port } ne peut pas être ouvert au réseau : { $reason }.
room_game_running = Une partie est en cours. Pour l’arrêter, retournes-y et choisis « Un autre jeu ».
room_line_up_running = Les manches sont encore en cours. Termine-les d’abord.
room_too_few_phones = Pour commencer, il faut au moins deux personnes, chacune sur son téléphone.
room_too_many_rounds = La liste des manches est pleine : { $most } manches à venir au maximum.
room_not_on_offer = Choisis une des réponses proposées.
room_out_of_range = Saisis un nombre entier de { $least } à { $most }.
room_bad_field = « { $field } » manque ou n’est pas valide. Vérifie, puis réessaie.
room_bad_dare = Écris le gage sur une ligne, en 1 à { $longest } caractères.
room_too_many_dares = Tu peux avoir jusqu’à { $most } gages en attente d’être joués.
room_no_room_for_dares = Ce salon ne peut pas contenir plus de gages.
room_wrong_code = Aucune soirée n’a ce code. Vérifie-le sur le grand écran.
room_no_remote = Il faut être l’hôte ou avoir la télécommande pour faire cela.

room_scan = Scanne pour entrer
room_scan_how = Les invités doivent être sur le même Wi-Fi que cet ordinateur.
room_or_type = Ou ouvre { $address } et tape
room_no_network = Cet ordinateur n’est connecté à aucun réseau. Connecte-le pour que les téléphones puissent entrer.
room_link = Lien pour entrer
room_copy_link = Copier le lien
room_trouble = Pas de connexion ?
room_trouble_title = Si un téléphone ne se connecte pas
room_check_wifi = Mets le téléphone sur le même Wi-Fi que cet ordinateur, sans données mobiles ni VPN.
room_check_isolation = Les réseaux publics ou pour invités isolent souvent les appareils. Le partage de connexion d’un téléphone fait l’affaire.
room_check_firewall = Laisse passer Parlor dans le pare-feu de cet ordinateur.
room_check_address = Essaie une autre adresse de cet ordinateur.
room_address = Adresse dans le code QR
room_use_address = L’utiliser
room_closed = Le salon est fermé
room_closed_why = Les autres appareils ne peuvent pas se connecter. Ouvre le salon, et tes invités reprendront où ils en étaient.
room_unsaved = La soirée est en pause, car elle ne peut pas être enregistrée pour le moment. L’hôte sait pourquoi.
room_open = Ouvrir le salon

room_title = Soirée jeux
room_welcome = Bienvenue à la soirée jeux
room_your_name = Ton nom
room_take_a_seat = Entrer dans le salon
room_you_are_in = Tu y es ! L’hôte choisit un jeu.
room_thank_you = La soirée est finie. Merci d’avoir joué !
room_you_were_removed = Ton nom a été retiré de la soirée.

room_tonight = Ce soir
room_nobody_yet = Il n’y a encore personne.
room_points = { $points } { $points ->
    [one] point
   *[other] points
}
room_you = toi
room_on_hosts_screen = sur l’écran de l’hôte
room_away = pas là
room_has_arrived = Voici { $name }.
room_has_gone = { $name } a quitté la soirée.
room_presence = { $is_away ->
    [yes] { $name } n’est pas là.
   *[no] { $name } est de retour.
}

room_choose_a_game = Choisir un jeu
room_single_game = Une partie
room_who_plays = Qui joue
room_up_to = jusqu’à { $most }
room_computer = Ordi : { $level }
room_would_end_game = Une partie est en cours. Lancer celle-ci l’arrête, et personne n’a le point.
room_watching = { $may_join ->
    [yes] Tu regardes.
   *[no] Tu regardes. Tu pourras jouer à la prochaine partie.
}
room_join_the_game = Entrer dans la partie
room_winner_stays = Le vainqueur reste
room_another_game = Un autre jeu
room_abandon_question = Laisser cette partie en plan ?
room_abandon_outcome = Tout le monde retourne au salon, et personne n’a le point.
room_choose_another = En choisir un autre

room_skip_name = { $name } passe son tour
room_deal_in = Faire entrer
room_deal_in_name = Faire entrer { $name }
room_remove = Retirer
room_remove_name = Retirer { $name }
room_bring_back = Faire revenir
room_bring_back_name = Faire revenir { $name }
room_give_seat = Remplacer { $name } par
room_hand_over = Remplacer
room_hand_over_name = Remplacer { $name }
room_add_someone = Ajouter quelqu’un qui joue sur cet écran
room_add = Ajouter
room_end = Terminer la soirée
room_end_outcome = Tout le monde voit les scores finaux, et le lien cesse de marcher. Les scores et les parties restent dans ton historique.
room_end_it = Terminer

room_red_team = L’équipe rouge
room_black_team = L’équipe noire
room_nights = Soirées jeux
room_no_nights = Pas encore de soirée. Chacune apparaît ici quand ses gagnants sont annoncés ou que tu la termines.
room_no_such_night = Cette soirée n’est pas dans ton historique.
