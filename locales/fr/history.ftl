history_title = Historique
history_games = Parties
history_filters = Filtrer par jeu
history_all = Tous
history_empty = Aucune partie pour l’instant
history_empty_about = Toutes tes parties sont enregistrées ici. Tu peux les reprendre, les revoir ou les télécharger.
history_play = Jouer : { $game }
history_past_the_end = Il n’y a aucune partie sur cette page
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
history_still_secret = Tu pourras revoir ou télécharger une partie de { $game } une fois qu’elle sera finie. Avant, cela montrerait les cartes cachées.

history_delete = Supprimer
history_delete_question = Supprimer cette partie ?
history_game_named = { $title } : { $players },
history_delete_warning = Elle sera supprimée de ton historique et de tes statistiques. C’est définitif.
history_keep = Garder
history_at_game_night = Cette partie est encore ouverte dans la soirée jeux. Lances-y d’abord autre chose.

history_upload = Importer
history_upload_title = Importer une partie enregistrée
history_upload_about = Choisis une partie téléchargée depuis l’historique de Parlor, sur n’importe quel appareil. Elle s’ajoute à ton historique et à tes statistiques.
history_record = Fichier de la partie
history_no_file = Choisis un fichier à importer.
history_file_cut_short = L’envoi n’a pas abouti. Réessaie.
