dares_count = { $count } { $count ->
    [one] gage
   *[other] gages
}
dares_built_in_title = { $pack ->
    [family] Famille
    [friends] Amis
    [office] Bureau
   *[car] Voiture
}
dares_unknown_pack = Aucun paquet ne s’appelle « { $name } ». Les paquets sont : { $known }.
dares_pack_exists = Il y a déjà un paquet nommé « { $name } ».
dares_pack_is_built_in = « { $name } » est un paquet fourni, qui ne peut être ni modifié ni supprimé.
dares_bad_pack_name = Le nom d’un paquet doit compter de 1 à { $most } caractères.
dares_all_hidden = Tous ces gages sont masqués. Choisis un autre paquet, ou rétablis-en sur la page Gages.
dares_usual_name = Nos gages
dares_name_of_copy = { $name } (ma copie)

dares_unusable = Cette liste est inutilisable : { $cause }.
text_binary = c’est un fichier binaire, ou du texte en UTF-32 ou en UTF-16 sans marque ; si c’est du texte, enregistre-le en UTF-8
text_damaged = ce texte en { $encoding } est abîmé ou tronqué
dares_file_empty = le fichier est vide
dares_file_document = c’est { $kind ->
    [archive] un classeur abîmé ou un autre document compressé
    [old_office] un document Office ancien ou verrouillé
    [pdf] un PDF
    [rich_text] un document en texte enrichi
    [xml] un document ou un classeur XML
    [page_part] un morceau de page web
   *[page] une page web
} ; enregistre son contenu en CSV ou en texte brut
dares_file_code = c’est du code informatique (voir ligne { $line }) ; copie les gages dans une simple liste
dares_file_broken = { $format } incorrect, ligne { $line }, colonne { $column } : { $cause }
dares_file_open_quote = la ligne { $line } ouvre un guillemet qui n’est jamais fermé
dares_file_ambiguous = impossible de savoir quelle colonne contient les gages : { $columns }
dares_file_maybe_columns = impossible de savoir si ce sont des lignes entières ou des colonnes : { $columns }
dares_file_no_such_column = aucune colonne « { $wanted } » ne contient de texte ; au choix : { $columns }
dares_file_no_columns = c’est une simple liste, sans colonne à choisir
dares_file_no_such_row = il n’y a pas de ligne { $row } contenant du texte
dares_file_no_dares = aucun gage n’a été trouvé
dares_file_all_left_out = aucun gage n’a été trouvé (éléments ignorés : { $left_out })
dares_file_too_large = le fichier dépasse la limite de 10 Mo
dares_file_too_many = les gages dépassent la limite de 100 000
dares_file_too_full = il contient trop de choses : la limite est de 250 000 lignes ou éléments, et moins si chacun a beaucoup de parties
dares_file_too_long = ligne { $row } : « { $start } » dépasse la limite de { $most } caractères par gage
dares_file_too_deep = il dépasse la limite de { $most } niveaux d’imbrication
dares_file_called_off = sa lecture a été annulée
dares_column_with_example = { $name } (« { $example } »)

dares_left_truths = { $count } { $count ->
    [one] vérité
   *[other] vérités
}
dares_left_repeats = { $count } { $count ->
    [one] doublon
   *[other] doublons
}
dares_left_comments = { $count } { $count ->
    [one] commentaire
   *[other] commentaires
}
dares_left_titles = { $count } { $count ->
    [one] titre
   *[other] titres
}
dares_left_headers = { $count } { $count ->
    [one] ligne d’en-tête
   *[other] lignes d’en-tête
}
dares_left_notes = { $count } { $count ->
    [one] note
   *[other] notes
}
dares_left_code = { $count } { $count ->
    [one] ligne de code
   *[other] lignes de code
}
dares_left_no_text = { $count } { $count ->
    [one] entrée sans gage
   *[other] entrées sans gage
}
dares_left_too_long = { $count } { $count ->
        [one] ligne trop longue
       *[other] lignes trop longues
    }
dares_left_chosen = { $count } { $count ->
        [one] ligne décochée
       *[other] lignes décochées
    }
dares_left_lists = { $count } { $count ->
        [one] autre colonne de phrases
       *[other] autres colonnes de phrases
    }

dares_title = Gages
dares_packs = Paquets
dares_built_in = Fourni
dares_yours = Perso
dares_hidden_title = Gages masqués
dares_hidden_note = Aucune partie ne les tire, quel que soit leur paquet.
dares_hide = Masquer
dares_hide_this = Masquer : { $dare }
dares_restore = Rétablir
dares_restore_this = Rétablir : { $dare }

dares_bring_title = Ajoute tes propres gages
dares_drop = Ou choisis un fichier, ou dépose-le ici
dares_formats = Un fichier texte ou une feuille de calcul, jusqu’à 10 Mo
dares_drop_too_large = Ce fichier dépasse la limite de 10 Mo.
dares_drop_too_many = Dépose un seul fichier à la fois. Chacun devient un paquet.
dares_paste = Écris ou colle une liste
dares_paste_placeholder = Un gage par ligne
dares_list_empty = La liste est vide. Il faut au moins un gage par paquet.
dares_upload_cut = L’envoi n’est pas arrivé en entier. Réessaie.
dares_preview = Aperçu
dares_preview_page = Aperçu d’un paquet
dares_found = { $count } { $count ->
        [one] gage
       *[other] gages
    } à enregistrer
dares_not_saved = Rien n’est encore enregistré.
dares_pack_name = Nom du paquet
dares_replace = Remplacer mon paquet de ce nom, s’il existe
dares_save_pack = Enregistrer le paquet
dares_cancel = Annuler
dares_which_column = Quelle colonne contient les gages ?
dares_several_columns = Plusieurs colonnes semblent contenir des gages. Choisis la bonne.
dares_lines_or_columns = Lignes entières ou colonnes ?
dares_maybe_columns = Les signes dans ces lignes peuvent faire partie des gages, ou séparer des colonnes.
dares_whole_lines = Lignes entières
dares_read_from = Lire les gages dans
dares_column_number = Colonne { $number }
dares_more = Et { $count } de plus.
dares_left_out = Éléments ignorés : { $left_out }.
dares_odd_rows = Ces lignes ne ressemblent pas aux autres. Décoche celles qui ne sont pas des gages :
dares_unsaved = Tes modifications ne sont pas enregistrées. Quitter quand même la page ?
dares_preview_again = Actualiser l’aperçu
dares_choices = Comment la liste est lue
dares_encoding = Encodage : choisis celui dont les lettres sont correctes
dares_separator = Séparateur de colonnes
dares_separator_comma = Virgule
dares_separator_semicolon = Point-virgule
dares_separator_tab = Tabulation
dares_separator_bar = Barre verticale
dares_header = Ligne qui nomme les colonnes
dares_header_none = Aucune
dares_header_row = Ligne { $row } : { $start }
dares_column_keys = Clés
dares_column_values = Valeurs
dares_all_lists = Toutes les listes
dares_all_lists_note = Pour des listes placées côte à côte
dares_markers = Puces, numéros, guillemets et autres marques
dares_numbers = Un nombre après la dernière virgule
dares_cut = Retirer
dares_keep = Garder
dares_checklist = Ce qui entre dans le paquet
dares_checklist_note = Coche une ligne ou une section pour la garder. Le texte barré est retiré.
dares_checklist_page = Page { $page } sur { $pages }
dares_view = Afficher
dares_view_all = Toute la liste
dares_view_left_out = Ignorés ({ $count })
dares_no_heading = Sans titre
dares_why_truth = vérité
dares_why_repeat = doublon
dares_why_comment = commentaire
dares_why_title = titre
dares_why_header = en-tête
dares_why_note = note
dares_why_code = code
dares_why_no_text = aucun gage trouvé
dares_why_too_long = plus de { $most } caractères
dares_why_chosen = décoché

dares_pack_page = Gages : { $title }
dares_export = Télécharger en CSV
dares_built_in_note = { $count } { $count ->
    [one] gage fourni
   *[other] gages fournis
}. Masque ceux qui ne conviennent pas à ta table.
dares_edit_copy = Modifier une copie
dares_editor = Gages, un par ligne
dares_on_page = Gages { $first } à { $last } sur { $all }
dares_earlier = Précédents
dares_later = Suivants
dares_page_of = Page (1 à { $pages })
dares_go_to_page = Aller
dares_changed_elsewhere = Ce paquet a été modifié ou supprimé depuis que tu l’as ouvert, donc rien n’a été enregistré. Copie ce que tu veux garder, puis recharge la page.
dares_save = Enregistrer
dares_remove = Supprimer
dares_remove_title = Supprimer ce paquet ?
dares_remove_note = « { $name } » et { $count ->
    [one] son unique gage
   *[other] ses { $count } gages
} disparaîtront. Les parties qui y ont puisé ne changent pas.
dares_remove_pack = Supprimer le paquet
