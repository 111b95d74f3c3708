room_bad_address = Escribe un nombre o una dirección IPv4 sin puerto, como laptop.local o 192.168.1.20.
room_over = Esta noche de juegos ya terminó. Pide otro código al anfitrión.
room_elsewhere = Otra copia de Parlor con la misma carpeta de datos ya tiene una noche de juegos en el puerto { $port }. Usa esa copia o ciérrala primero.
room_no_such_guest = Esa persona ya no está.
room_name_taken = { $name } ya está aquí. Elige otro nombre o pide al anfitrión que quite a esa persona.
room_full = La sala está llena: caben { $most } personas.
room_too_few_players = Elige al menos dos jugadores. Al menos uno debe ser una persona, no el robot.
room_two_seats = Nadie puede ocupar dos asientos. Elige jugadores distintos.
room_has_a_seat = { $name } ya tiene asiento.
room_no_challenger = Nadie espera para jugar contra quien ganó.
room_wrong_link = Ese enlace no es de esta noche de juegos. Escanea el código en la pantalla del anfitrión.
room_scan_first = Para entrar, escanea el código en la pantalla del anfitrión.
room_join_first = Primero únete a la noche de juegos.
room_cookies_blocked = Este navegador bloquea las cookies, así que Parlor no puede guardarte el sitio. Permite las cookies en esta página y vuelve a intentarlo.
room_port_refused = No se puede abrir el puerto { $port } a la red: { $reason }.
room_game_running = Hay una partida en marcha. Para terminarla, vuelve a ella y elige «Otro juego».
room_line_up_running = Aún se están jugando las rondas. Termínalas primero.
room_too_few_phones = Para empezar deben entrar al menos dos personas, cada una con su teléfono.
room_too_many_rounds = La lista de rondas está llena: caben hasta { $most } rondas pendientes.
room_not_on_offer = Elige una de las respuestas que se muestran.
room_out_of_range = Escribe un número entero entre { $least } y { $most }.
room_bad_field = «{ $field }» falta o no es válido. Revísalo y vuelve a intentarlo.
room_bad_dare = Escribe el reto en una línea, con 1 a { $longest } caracteres.
room_too_many_dares = Puedes tener hasta { $most } retos esperando a jugarse.
room_no_room_for_dares = En esta sala ya no caben más retos.
room_wrong_code = Ninguna noche de juegos tiene ese código. Compruébalo en la pantalla grande.
room_no_remote = Solo el anfitrión, o quien tenga el control, puede hacer eso.

room_scan = Escanea para entrar
room_scan_how = Los invitados deben estar en el mismo wifi que este equipo.
room_or_type = O abre { $address } y escribe
room_no_network = Este equipo no está conectado a ninguna red. Conéctalo para que puedan entrar los teléfonos.
room_link = Enlace para entrar
room_copy_link = Copiar enlace
room_trouble = ¿No conecta?
room_trouble_title = Si un teléfono no se conecta
room_check_wifi = Conecta el teléfono al mismo wifi que este equipo, sin datos móviles ni VPN.
room_check_isolation = Las redes públicas y de invitados suelen aislar los dispositivos. Usa mejor el punto de acceso de un teléfono.
room_check_firewall = Autoriza a Parlor en el cortafuegos de este equipo.
room_check_address = Prueba otra dirección de este equipo.
room_address = Dirección del código QR
room_use_address = Usarla
room_closed = La sala está cerrada
room_closed_why = Otros dispositivos no pueden conectarse. Abre la sala y tus invitados seguirán donde lo dejaron.
room_unsaved = La noche de juegos está en pausa porque ahora no se puede guardar. Quien la organiza ya sabe por qué.
room_open = Abrir la sala

room_title = Noche de juegos
room_welcome = ¡Pasa, es noche de juegos!
room_your_name = Tu nombre
room_take_a_seat = Entrar en la sala
room_you_are_in = ¡Ya estás dentro! El anfitrión está eligiendo un juego.
room_thank_you = Se acabó la noche de juegos. ¡Gracias por jugar!
room_you_were_removed = Te han sacado de la noche de juegos.

room_tonight = Esta noche
room_nobody_yet = Aún no hay nadie.
room_points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
room_you = tú
room_on_hosts_screen = en la pantalla del anfitrión
room_away = ausente
room_has_arrived = Llegó { $name }.
room_has_gone = { $name } se fue.
room_presence = { $is_away ->
    [yes] { $name } está ausente.
   *[no] { $name } está de vuelta.
}

room_choose_a_game = Elige un juego
room_single_game = Una partida
room_who_plays = Quién juega
room_up_to = hasta { $most }
room_computer = Robot: { $level }
room_would_end_game = Hay una partida en marcha. Si empiezas esta, aquella termina y nadie se lleva el punto.
room_watching = { $may_join ->
    [yes] Estás mirando.
   *[no] Estás mirando. Podrás jugar en la próxima partida.
}
room_join_the_game = Unirse a la partida
room_winner_stays = Quien gana, sigue
room_another_game = Otro juego
room_abandon_question = ¿Dejar esta partida a medias?
room_abandon_outcome = Todos vuelven a la sala y nadie se lleva el punto.
room_choose_another = Elegir otro

room_skip_name = Saltar a { $name }
room_deal_in = Incluir
room_deal_in_name = Incluir a { $name }
room_remove = Quitar
room_remove_name = Quitar a { $name }
room_bring_back = Readmitir
room_bring_back_name = Readmitir a { $name }
room_give_seat = Dar el asiento de { $name } a
room_hand_over = Ceder
room_hand_over_name = Ceder el asiento de { $name }
room_add_someone = Añadir a alguien que juega en esta pantalla
room_add = Añadir
room_end = Terminar la noche
room_end_outcome = Todos verán la puntuación final y el enlace dejará de funcionar. Los puntos y las partidas quedan en tu historial.
room_end_it = Terminar

room_red_team = Equipo Rojo
room_black_team = Equipo Negro
room_nights = Noches de juegos
room_no_nights = Aún no hay noches de juegos. Cada una aparece aquí cuando se muestra quién ganó o cuando la terminas.
room_no_such_night = Esa noche de juegos no está en tu historial.
