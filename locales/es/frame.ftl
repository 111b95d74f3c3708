### Spanish, neutral between Spain and America: tú, no vosotros, simple past, «» quotes, no gendered words for a player.
### ficha chip · casilla cell · fila row · jugada move · amenaza threat · deshacer take back · pista hint · repaso review
### problema puzzle · nivel rating · reto dare · mazo pack · dinero money · Bajo/Siete/Alto · tirada roll · intento guess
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
frame_menu = Menú
frame_more_settings = Más ajustes
frame_games = Todos los juegos
frame_history = Historial y estadísticas
frame_your_data = Tus datos y copias de seguridad
frame_sound_prompt = Pulsa para activar el sonido
frame_ok = Aceptar
frame_close = Cerrar
frame_no_such_file = Ese archivo no existe.

preference_language = Idioma: { $language }
preference_device_language = El del dispositivo
preference_sound = Sonido
preference_theme = Colores
preference_automatic = Automático
preference_light = Claro
preference_dark = Oscuro
preference_contrast = Alto contraste
preference_motion = Animación
preference_reduced = Reducida
preference_pause = En Memoria, mostrar las cartas que no son pareja
preference_seconds = { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}
preference_next_pick = Hasta que elija otra
preference_shortcuts = Atajos de teclado
preference_on = Sí
preference_off = No

script_thinking = Pensando…
script_unreachable = Ahora mismo no hay conexión con Parlor. Tu partida está guardada. Inténtalo de nuevo en un momento.
script_sending = Enviando…
script_busy = Parlor está ocupado. Se reintentará enseguida…
script_not_sent = El envío no terminó. Comprueba tu conexión e inténtalo de nuevo.
script_reconnecting = Reconectando… Tu partida está guardada.
script_still_trying = Seguimos intentándolo. Revisa el wifi y que Parlor esté en marcha y abierto a invitados.
script_link_copied = Enlace copiado.
script_link_selected = Enlace seleccionado. Cópialo desde el menú o con Ctrl-C.

plot_as_table = Ver como tabla
plot_described = Eje vertical: { $up }. Eje horizontal: { $across }. Las cifras siguen en una tabla.
plot_range = de { $low } a { $high }
