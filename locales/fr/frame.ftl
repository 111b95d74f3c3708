### French: tu, « guillemets », a no-break space before ? ! : and no gendered word for a player.
### Games: Puissance 4, Memory, Plus ou moins de sept, Pierre-feuille-ciseaux, Quelles sont les chances; soirée jeux.
### chip jeton, cell case, row rangée, move coup, a four alignement, threat menace, hint indice, review bilan,
### puzzle problème, rating classement, dare gage, pack paquet, deck jeu de cartes, money argent, guess essai,
### one game partie, round manche, host hôte, token pion, prediction pronostic, record relevé. Ordi, Rouge and Noir are names.

language_name = Français
language_direction = ltr

in_english = Quelque chose ne va pas (en anglais : { $remark })

percent = { $number } %
percent_below = <{ $number } %
percent_above = >{ $number } %
units = { $number }
thousands = { $number } k
millions = { $number } M
billions = { $number } Md
trillions = { $number } Bn

list_item = { $item }
list_comma = { $list }, { $last }
list_and = { $list } et { $last }
list_or = { $list } ou { $last }

frame_title = { $title } · Parlor
frame_skip = Aller au contenu
frame_menu = Menu
frame_more_settings = Autres réglages
frame_games = Tous les jeux
frame_history = Historique et statistiques
frame_your_data = Tes données et sauvegardes
frame_sound_prompt = Appuie pour activer le son
frame_ok = OK
frame_close = Fermer
frame_no_such_file = Ce fichier n’existe pas.

preference_language = Langue : { $language }
preference_device_language = Celle de l’appareil
preference_sound = Son
preference_theme = Couleurs
preference_automatic = Automatique
preference_light = Clair
preference_dark = Sombre
preference_contrast = Contraste élevé
preference_motion = Animations
preference_reduced = Réduites
preference_pause = Au Memory, montrer deux cartes différentes
preference_seconds = { $seconds } { $seconds ->
    [one] seconde
   *[other] secondes
}
preference_next_pick = Jusqu’à mon prochain choix
preference_shortcuts = Raccourcis clavier
preference_on = Oui
preference_off = Non

script_thinking = Réflexion…
script_unreachable = Parlor est injoignable pour l’instant. Ta partie est enregistrée. Réessaie dans un moment.
script_sending = Envoi…
script_busy = Parlor est occupé. Nouvel essai dans un instant…
script_not_sent = L’envoi n’a pas abouti. Vérifie ta connexion et réessaie.
script_reconnecting = Reconnexion… Ta partie est enregistrée.
script_still_trying = Nouvel essai en cours. Vérifie que le Wi-Fi marche, et que Parlor tourne et reste ouvert aux invités.
script_link_copied = Lien copié.
script_link_selected = Le lien est sélectionné. Copie-le par le menu ou avec Ctrl-C.

plot_as_table = Afficher en tableau
plot_described = Graphique. À la verticale : { $up }. À l’horizontale : { $across }. Les chiffres suivent dans un tableau.
plot_range = de { $low } à { $high }
