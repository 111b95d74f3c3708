### Spanish, neutral between Spain and America: tú, no vosotros, simple past, «» quotes, no gendered words for a player.
### ficha chip · casilla cell · fila row · jugada move · amenaza threat · deshacer take back · pista hint · repaso review
### problema puzzle · nivel rating · reto dare · mazo pack · saldo pool · Bajo/Siete/Alto · tirada roll · intento guess
### partida game · ronda round · anfitrión host · invitado guest · asiento seat · figura token · control remote
### registro record · el robot the computer player · equipo the machine. Robot, Rojo and Negro are used as names.

language_name = Español
language_direction = ltr

in_english = Algo no está bien (en inglés: { $remark })

percent = { $number } %
percent_below = <{ $number } %
percent_above = >{ $number } %
units = { $number }
thousands = { $number } mil
millions = { $number } M
billions = { $number } mil M
trillions = { $number } B

list_item = { $item }
list_comma = { $list }, { $last }
list_and = { $list } y { $last }
list_or = { $list } o { $last }

frame_title = { $title } · Parlor
frame_skip = Saltar al contenido
frame_games = Juegos
frame_history = Historial
frame_sound_prompt = Pulsa para activar el sonido
frame_ok = Aceptar
frame_close = Cerrar
frame_no_such_file = Ese archivo no existe.

preference_language = Idioma: { $language }
preference_device_language = El del dispositivo
preference_theme = Tema
preference_automatic = Automático
preference_light = Claro
preference_dark = Oscuro
preference_contrast = Alto contraste
preference_motion = Movimiento
preference_reduced = Reducido
preference_pause = En Memoria, tapar las cartas falladas tras
preference_seconds = { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}
preference_next_pick = La siguiente carta
preference_shortcuts = Atajos de una tecla
preference_on = Sí
preference_off = No

script_thinking = Pensando…
script_unreachable = Ahora mismo no hay conexión con Parlor. Tu partida está a salvo.
script_sending = Enviando…
script_busy = Parlor está ocupado. Se reintentará enseguida…
script_not_sent = El envío no terminó. Comprueba tu conexión e inténtalo de nuevo.
script_reconnecting = Reconectando… Tu partida está a salvo.
script_still_trying = Seguimos intentándolo. Revisa el wifi y que Parlor esté en marcha y abierto a invitados.
script_link_copied = Enlace copiado.
script_link_selected = Enlace seleccionado. Cópialo desde el menú o con Ctrl-C.

plot_as_table = Ver como tabla
plot_described = Eje vertical: { $up }. Eje horizontal: { $across }. Las cifras siguen en una tabla.
plot_range = de { $low } a { $high }
