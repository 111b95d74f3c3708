own_title = Tes données

own_everything = Télécharger, restaurer ou supprimer
own_everything_about = Sauvegarde tes parties, soirées jeux, problèmes, paquets de gages, photos et réglages en un seul fichier. Tu peux le restaurer ici ou sur un autre appareil. La restauration n’ajoute que ce qui manque.
own_stored = Tu as utilisé { $used } Ko sur les { $most } Ko que ce serveur garde pour toi.
own_kept = Tout est supprimé après { $days } { $days ->
    [one] jour
   *[other] jours
} sans visite.
own_download = Tout télécharger
own_load_label = Pour restaurer une sauvegarde, choisis son fichier
own_load = Restaurer
own_loaded = { $games ->
    [0] Tes données sont restaurées. Le fichier n’avait aucune nouvelle partie.
    [one] Tes données sont restaurées, avec une partie nouvelle ou mise à jour.
   *[other] Tes données sont restaurées, avec { $games } parties nouvelles ou mises à jour.
}
own_added = Nouveaux gages : { $dares }. Nouvelles photos : { $photos }. Nouvelles soirées jeux : { $nights }.
own_download_without_photos = Télécharger sans les photos
own_load_without_photos = Restaurer sans les photos
own_waiting = { $games ->
    [one] La sauvegarde n’inclut pas ta partie de Memory en cours.
   *[other] La sauvegarde n’inclut pas tes { $games } parties de Memory en cours.
}
own_waiting_why = Le fichier révélerait où sont les cartes.
own_bad_value = « { $name } » est illisible dans ce fichier : rien n’a été restauré.
own_dare_too_long = Un gage de ce fichier dépasse { $most } caractères : rien n’a été restauré.
own_too_large = Ce fichier est trop gros. La limite est de { $megabytes } Mo. Les photos prennent le plus de place : là où tu as créé le fichier, choisis « Télécharger sans les photos », puis restaure celui-là.
own_unreadable = Ce fichier ne vient pas de « Tout télécharger », donc rien n’a été restauré.
own_file_incomplete = Ce fichier est incomplet, donc rien n’a été restauré. Essaie de le télécharger à nouveau.
own_file_damaged = Ce fichier a été modifié ou abîmé à la ligne { $line }, caractère { $column }, donc rien n’a été restauré. Essaie de le télécharger à nouveau.
own_file_bad_letters = Certaines lettres de ce fichier sont abîmées, donc rien n’a été restauré. Si tu l’as enregistré dans un éditeur, enregistre-le à nouveau en UTF-8.
own_file_bad_zip = Ce fichier zip est incomplet, abîmé ou protégé, donc rien n’a été restauré. Essaie de le décompresser et choisis le fichier qu’il contient.
own_file_not_one_in_zip = Ce fichier zip ne contient aucun téléchargement, ou en contient plusieurs, donc rien n’a été restauré. Décompresse-le et choisis un fichier qui se termine par .json.
own_newer = Ce fichier vient d’une version plus récente de Parlor, donc rien n’a été restauré. Mets Parlor à jour et réessaie.
own_bad_game = La partie { $number } de ce fichier est illisible, donc rien n’a été restauré. { $reason }
own_no_such_deck = Il lui manque ses gages.
own_delete = Tout supprimer
own_delete_question = Tout supprimer ?
own_delete_about = Tes parties, soirées jeux, statistiques, problèmes, paquets de gages, photos et réglages seront supprimés définitivement. Les parties de Memory non terminées aussi, et elles ne sont dans aucun téléchargement. Ceux qui ont joué avec toi gardent leur copie de ces parties.
own_delete_now = Oui, tout supprimer
own_deleted = Tout ce que tu avais stocké est supprimé.
own_end_game_night_first = Termine d’abord la soirée jeux.

own_devices = Autres appareils
own_devices_about = Il n’y a pas de compte : Parlor reconnaît ce navigateur grâce à un cookie. Pour avoir les mêmes parties sur un autre appareil, scanne le code ci-dessous avec lui. Si tes parties sont sur l’autre appareil, demande-les ici.
own_scan = Scanne ceci avec l’autre appareil
own_or_type = Ou ouvre { $address } là-bas et tape :
own_stay_here = Garde cette page ouverte. L’appareil ne reçoit rien tant que tu ne l’as pas autorisé ici.

own_family_about = Tes proches peuvent utiliser ce Parlor sur leur téléphone, sur le même Wi-Fi. Ils ont leurs propres parties et ne voient pas les tiennes.
own_shut_out = Retirer l’accès
own_shut_out_named = Retirer l’accès à { $name }
own_network = { $is_open ->
    [yes] C’est activé : ta famille et les amis invités peuvent se connecter.
   *[no] C’est désactivé pour l’instant. Active-le pour ta famille et les amis invités.
}
own_network_button = { $is_open ->
    [yes] Bloquer leur connexion
   *[no] Les laisser se connecter
}

device_leaves_own = Ce que cet appareil a stocké jusqu’ici lui deviendra inaccessible. Pour le garder, télécharge-le d’abord et restaure-le ensuite.
device_code = Code
device_use = Utiliser le code
device_where_is_code = Sur l’appareil qui a tes parties, ouvre « Tes données » dans le menu. Si Parlor tourne sur l’ordinateur de quelqu’un d’autre à la maison, demande-lui de l’ouvrir. Puis scanne le code affiché, ou tape-le ici.
device_wrong_code = Ce code est faux ou trop ancien. Ouvre « Tes données » sur l’autre appareil pour voir le code actuel.
device_own_data = L’autre appareil est à moi
device_asks_for_own = Un autre appareil demande toutes tes parties et tes données.
device_asks_for_phone = Un appareil demande les parties et les données de { $name }.
device_host_agrees = Demande à l’hôte d’autoriser cet appareil, dans « Tes données ».
device_you_agree = Autorise cet appareil depuis l’autre, dans « Tes données ».
device_is_the_host = Parlor tourne sur cet ordinateur. Tape le code sur l’autre appareil.
own_damaged = Parties endommagées qui n’ont pas pu être restaurées : { $games }. Ce qu’il en reste se trouve toujours dans le fichier.
own_how_joined = Tu gardes tous les problèmes et leçons résolus, et le classement fondé sur le plus de problèmes. Tes paquets ont reçu les gages manquants ; un autre paquet du même nom a reçu un numéro. Les noms de jeux, légendes et réglages existants n’ont pas changé.
own_how_joined_title = Qu’est devenu ce qui était déjà ici ?
