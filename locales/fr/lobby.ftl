lobby_who_for = Pour qui ?
lobby_audience = { $audience ->
    [friends] Amis
    [office] Bureau
    [class] Classe
   *[family] Famille
}
lobby_audience_about = { $audience ->
    [friends] Le plus grand choix de gages. Ce que les invités écrivent s’affiche, sauf si tu le retires.
    [office] Des gages qui passent au bureau. Tu valides ce que les invités écrivent.
    [class] Une leçon de probabilités de 40 minutes, au rythme de l’enseignant.
   *[family] Des gages pour tous les âges. Tu valides ce que les invités écrivent.
}
lobby_how_long = Jouer combien de temps ?
lobby_line_up = Les manches de ce soir
lobby_round_with_twist = { $round } : { $twist }
lobby_shuffle = Mélanger
lobby_allow_dropped = Remettre les manches retirées ({ $count })
lobby_no_rounds = Il ne resterait aucune manche. Remets les manches retirées ou choisis une soirée plus longue.
lobby_start = Commencer
lobby_plan = Choisir les manches
lobby_play_again = Rejouer
lobby_earlier = Plus tôt dans la soirée
lobby_lock = { $is_locked ->
    [yes] Accepter d’autres invités
   *[no] Ne plus accepter d’invités
}
lobby_is_locked = Plus aucun invité ne peut entrer
lobby_locked_out = L’hôte n’accepte plus de nouveaux invités. Demande-lui de te laisser entrer.
lobby_rude_name = Ce nom semble grossier, et tout le monde le verra sur le grand écran. Choisis-en un autre.
lobby_twist = Variante : { $twist } !
lobby_finale = Finale
lobby_finale_count = Finale · points ×{ $factor }
lobby_finale_points = { $factor ->
    [2] La finale ! Les points comptent double.
    [3] La finale ! Les points comptent triple.
   *[other] La finale ! Les points sont multipliés par { $factor }.
}
lobby_download_results = Télécharger les résultats (CSV)
