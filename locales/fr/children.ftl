children_title = Table des enfants
children_blurb = De grandes images et des jeux tout doux, sans rien à lire.
children_again = Encore
children_cheer = { $won ->
    [yes] Hourra !
   *[no] Bien joué !
}
children_no_such_game = Ce jeu n’est pas sur la table des enfants.
children_leave = Quitter la table des enfants ?
children_gate = Écris quarante-deux en chiffres.
