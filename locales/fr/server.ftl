server_too_many_connections = Parlor a trop de connexions ouvertes. Réessaie dans un instant.
server_too_slow = Cette requête a mis trop de temps à arriver. Réessaie.
server_foreign_host = Parlor ne répond pas à ce nom d’hôte. Utilise l’adresse qu’il a affichée.
server_foreign_origin = Parlor n’accepte pas les requêtes d’autres sites.
server_not_open = L’hôte n’a pas ouvert Parlor aux autres appareils.
server_wrong_key = La clé de ce lien est incorrecte ou a déjà servi. Ouvre le lien de l’hôte que Parlor a affiché au démarrage.

server_nothing_to_show = Il n’y a plus rien à montrer.
server_bad_message = Ce message est illisible, ou dépasse { $bytes } octets.
server_too_many_messages = Trop de messages.

server_limit_requests = Trop de requêtes. Réessaie dans { $wait }.
server_limit_connections = Trop de pages sont ouvertes. Fermes-en quelques-unes, ou réessaie dans { $wait }.
server_limit_storage = Ton appareil ou ton réseau a enregistré trop de données récemment, donc cela n’a pas été enregistré. Réessaie dans { $wait }.
server_limit_uploads = Ce serveur reçoit trop de gros fichiers. Réessaie dans { $wait }.
server_limit_rooms = Trop de soirées jeux ont été lancées depuis ton appareil ou ton réseau. Réessaie dans { $wait }.
server_limit_codes = Trop de codes erronés. Scanne le code QR, ou réessaie dans { $wait }.
server_limit_tables = Trop de parties sont ouvertes sur ton appareil ou ton réseau. Fermes-en quelques-unes, et réessaie dans { $wait }.
server_limit_solver = L’ordi a réfléchi pour toi autant qu’il en a le droit. Réessaie dans { $wait }.
server_search_too_long = Ce serait trop long sur ce serveur. Demandes-en moins, ou lance Parlor sur ton propre ordinateur.
server_wait_seconds = { $count } { $count ->
    [one] seconde
   *[other] secondes
}
server_wait_minutes = { $count } { $count ->
    [one] minute
   *[other] minutes
}
