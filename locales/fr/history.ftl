history_title = Historique
history_filters = Quels jeux
history_all = Tous
history_empty = Aucune partie pour l’instant
history_empty_about = Chaque partie s’enregistre ici au fil du jeu, pour être reprise, revue ou transmise.
history_play = Jouer : { $game }
history_past_the_end = L’historique s’arrête avant cette page
history_newest = Retour aux plus récentes
history_pages = Pages
history_page = Page { $number }
history_newer = Plus récentes
history_older = Plus anciennes

history_damaged = Une partie abîmée
history_unreadable = Elle est illisible
history_assisted = avec aide
history_continue = Reprendre
history_review = Bilan
history_replay = Revoir
history_download = Télécharger
history_still_secret = Une partie de { $game } ne peut être revue ou téléchargée qu’une fois finie. Avant, cela dévoilerait ses cartes.

history_delete = Supprimer
history_delete_question = Supprimer cette partie ?
history_game_named = { $title } : { $players },
history_delete_warning = Elle quittera l’historique et les statistiques pour de bon.
history_keep = Garder
history_at_game_night = Cette partie est sur la table de la soirée jeux. Passe d’abord à autre chose là-bas.

history_upload = Importer
history_upload_title = Importer un relevé
history_upload_about = Un relevé est un petit fichier texte, téléchargé depuis cette page sur n’importe quel ordinateur. Sa partie rejoint ton historique et tes statistiques.
history_record = Relevé
history_no_file = Choisis un relevé à importer.
history_file_cut_short = Le fichier n’est pas arrivé en entier. Réessaie.
