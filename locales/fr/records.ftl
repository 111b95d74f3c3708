standing_computer = Ordi ({ $level })
standing_after = après { $rounds }
standing_unfinished = En cours { $progress }
standing_finished = { $winners ->
    [0] Pas de vainqueur
    [1] { $names } a gagné
   *[other] { $names } à égalité
} { $progress }

replay_title = Revoir : { $game }
replay_step_of = Étape { $step } sur { $last }.
replay_ready = La partie va commencer.
replay_standing = { $standing }.
replay_took_hint = { $name } a pris un indice.
replay_took_over = { $name } a repris la place { $seat }.
replay_steps = Étapes
replay_step = Étape
replay_first = Au début
replay_previous = Étape précédente
replay_next = Étape suivante
replay_last = À la fin

record_too_large = C’est trop gros : un relevé peut aller jusqu’à { $megabytes } Mo.
record_too_long = Un relevé peut contenir jusqu’à { $most } coups.
record_not_text = Ce n’est pas un relevé : { $reason }.
record_empty = Il n’y a ici ni relevé ni coups.
record_newer = Ce relevé est en version { $version }, d’un Parlor plus récent. Celui-ci lit la version { $known } ; mets-le à jour pour l’ouvrir.
record_line = Ligne { $line } : { $reason }
record_shorthand_is_one_line = Une suite de coups de Puissance 4 tient sur une ligne, et un fichier contient une seule partie.
record_bad_title = Un relevé commence par « { $title } { $version } », ou bien c’est une suite de coups de Puissance 4 comme 4453.
record_bad_game = Le jeu est nommé après le titre, par exemple : game connect4.
record_bad_start = Le début est une date, une heure et un fuseau, par exemple : started 2026-03-14T19:30:00Z.
record_start_twice = Le début est donné deux fois.
record_setting_twice = Le réglage { $name } est donné deux fois.
record_players_listed = Chaque joueur a sa ligne, par exemple : seat 1 person Ada.
record_bad_player = Une place est tenue par une personne ou un ordi, par exemple : person Ada.
record_no_such_seat = { $game } n’a pas de place { $next }.
record_seat_out_of_order = La place { $next } vient ensuite, par exemple : seat { $next } person Ada.
record_seat_missing = { $reason } Il manque une ligne, par exemple : seat { $next } person Ada.
record_bad_move = Un coup commence par le numéro de sa place, ou par * pour le hasard, par exemple : 1 drop 4.
