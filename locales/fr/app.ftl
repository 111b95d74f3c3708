app_sorry = Désolé
app_back_to_the_parlor = Aller à l’accueil
app_choose_a_game = Choisir un jeu
app_qr_code = Code QR du lien pour entrer
app_link = Lien
app_copy_link = Copier le lien
app_no_such_page = Il n’y a pas de page à cette adresse.
app_no_such_language = Parlor n’est pas disponible dans cette langue.
app_host_only = Seul l’hôte peut faire cela.
app_how_to_be_host = Tu as lancé Parlor sur cet ordinateur ? Pour voir tes parties enregistrées et organiser une soirée jeux, ouvre le lien de l’hôte affiché dans le terminal.
app_needs_a_server = D’autres appareils ne peuvent pas rejoindre cette copie de Parlor. Il faut une adresse qui commence par https et un navigateur qui autorise WebRTC.
app_wrong_method = Cette adresse n’accepte pas ce genre de requête.
app_too_large = Cette requête est trop volumineuse.
app_not_understood = Parlor n’a pas compris cette requête.
app_not_understood_because = Parlor n’a pas compris cette requête : { $remark }.

home_title = Cinq jeux pour toute une soirée
home_title_your_turn = ({ $games }) À toi !
home_welcome = À quoi on joue ?
home_game_night = { $is_open ->
    [yes] Retour à la soirée
   *[no] Soirée jeux
}
home_game_night_blurb = Un jeu pour ta télé. Chacun joue sur son téléphone.
home_join_game_night = Rejoindre une soirée jeux
home_unfinished = Continuer à jouer
home_learn = Apprendre Puissance 4
home_children = Enfants

play_again = { $players ->
    [1] Rejouer
   *[other] Revanche
}
play_all_games = Tous les jeux
play_new_game = Nouvelle partie

api_bad_json = Le JSON est illisible : { $reason }.
api_no_players = Il faut au moins un joueur à une table.
api_players_among_settings = Donne "players" à côté de "game", et non parmi les réglages.
api_wrong_token = Cette clé n’est celle d’aucune place à cette table.
api_no_token = Chaque coup exige la clé de sa place : Authorization: Bearer TOKEN.

unfinished_title = Parties en cours
unfinished_all = Tout voir
unfinished_none = Aucune partie n’est en cours ici.
unfinished_your_turn = À toi
unfinished_their_turn = Son tour
unfinished_invited = En attente de joueurs
unfinished_left = L’autre joueur est parti
unfinished_rematch_asked = Une revanche ?
