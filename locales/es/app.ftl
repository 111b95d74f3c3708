app_sorry = Lo sentimos
app_back_to_the_parlor = Ir al inicio
app_choose_a_game = Elige un juego
app_qr_code = Código QR del enlace para entrar
app_link = Enlace
app_copy_link = Copiar el enlace
app_no_such_page = No hay ninguna página en esta dirección.
app_no_such_language = Parlor no está disponible en ese idioma.
app_host_only = Solo el anfitrión puede hacer eso.
app_how_to_be_host = ¿Iniciaste Parlor en este equipo? Para ver tus partidas guardadas y organizar una noche de juegos, abre el enlace de anfitrión que apareció en la terminal.
app_needs_a_server = Otros dispositivos no pueden unirse a esta copia de Parlor. Hace falta una dirección que empiece por https y un navegador que permita WebRTC.
app_wrong_method = Esta dirección no admite ese tipo de solicitud.
app_too_large = La solicitud es demasiado grande.
app_not_understood = Parlor no pudo entender la solicitud.
app_not_understood_because = No se pudo entender la solicitud: { $remark }.

home_title = Cinco juegos para una noche en compañía
home_title_your_turn = ({ $games }) ¡Te toca!
home_welcome = ¿A qué jugamos?
home_game_night = { $is_open ->
    [yes] Volver a la noche de juegos
   *[no] Noche de juegos
}
home_game_night_blurb = Una fiesta en tu tele. Cada cual juega en su teléfono.
home_join_game_night = Unirse a una noche de juegos
home_unfinished = Seguir jugando
home_learn = Aprende Cuatro en línea
home_children = Niños

play_again = { $players ->
    [1] Otra vez
   *[other] Revancha
}
play_all_games = Todos los juegos
play_new_game = Nueva partida

api_bad_json = No se pudo leer el JSON: { $reason }.
api_no_players = Una mesa necesita al menos un jugador.
api_players_among_settings = Pon "players" junto a "game", no entre los ajustes.
api_wrong_token = Ese token no es de ningún asiento de esta mesa.
api_no_token = Cada jugada necesita el token de su asiento: Authorization: Bearer TOKEN.

unfinished_title = Partidas a medias
unfinished_all = Ver todas
unfinished_none = Aquí no hay partidas a medias.
unfinished_your_turn = Tu turno
unfinished_their_turn = Su turno
unfinished_invited = Faltan jugadores
unfinished_left = El otro jugador se fue
unfinished_rematch_asked = ¿Revancha?
