children_title = Table des enfants
children_blurb = Des jeux faciles, sans rien à lire.
children_who_plays = Qui joue ?
children_alone = Juste moi
children_with_a_grown_up = Avec un adulte
children_head_start = L’enfant part avec de l’avance
children_child = Enfant
children_grown_up = Adulte
children_again = Encore
children_stop = Arrêter cette partie ?
children_stop_now = Arrêter
children_cheer = { $won ->
    [yes] Hourra !
   *[no] Bien joué !
}
children_no_such_game = Ce jeu n’est pas sur la table des enfants.
children_exit = Quitter
children_leave = Quitter la table des enfants ?
children_gate = Pour les adultes : écris quarante-deux en chiffres.
