night_join_title = Únete a la noche de juegos
night_code_label = El código de la pantalla grande
night_join = Entrar
night_your_avatar = Tu avatar
night_your_color = Tu color
night_shape = { $shape ->
    [owl] Búho
    [fish] Pez
    [frog] Rana
    [rocket] Cohete
    [boat] Barco
    [hat] Sombrero
    [key] Llave
    [star] Estrella
    [moon] Luna
    [mushroom] Hongo
    [teapot] Tetera
   *[cat] Gato
}
night_color = { $color ->
    [orange] Naranja
    [yellow] Amarillo
    [green] Verde
    [teal] Turquesa
    [blue] Azul
    [purple] Morado
    [pink] Rosa
   *[red] Rojo
}
night_or_go_to = o abre { $address } y escribe
night_join_at = Únete en { $address }
night_guest_count = { $count ->
    [0] ¡Adelante!
    [one] { $count } invitado
   *[other] { $count } invitados
}
night_host_will_start = El anfitrión empezará cuando hayan entrado todos.

dice_round_title = Alto, Bajo o Siete
dice_round_rule_3 = Gana quien más tenga. ¿Sin dinero? Sigue adivinando por puntos.

night_round_of = Ronda { $number } de { $of }
night_ready_count = Listos: { $ready } de { $of }
night_press_ready = ¿Entendido? Pulsa «Vamos» en tu teléfono.
night_too_few = Esta ronda necesita dos jugadores para empezar.

night_computer = Robot
night_time_left = Tiempo restante
night_waiting_for = Esperando a
night_and_more = y { $count } más
night_paused = En pausa
night_full_screen = Pantalla completa
night_wins = ¡Gana { $name }!
night_tie = ¡Empate!
night_voted = Votos: { $count } de { $of }

night_richest = Más dinero
night_richest_needs_a_bet = Solo cuenta quien ha apostado.
night_place_your_bets = ¡Hagan sus apuestas!
night_rolled = { $call ->
    [low] { $sum }: ¡gana Bajo!
    [high] { $sum }: ¡gana Alto!
   *[seven] ¡Siete de la suerte!
}

night_standings = Clasificación
night_place = { $place }.º
night_gained = +{ $points }
night_gained_this_round = +{ $points } esta ronda
night_leads = { $count ->
    [one] { $name } va en cabeza.
   *[other] { $count } personas comparten el primer puesto.
}
night_winners = { $count ->
    [one] ¡La noche es de { $names }!
   *[other] ¡{ $names } comparten la victoria!
}
night_many_winners = ¡{ $count } personas comparten la victoria!
night_awards = Premios
night_comeback = Mejor remontada
night_comeback_for = subió { $figure ->
    [one] un puesto
   *[other] { $figure } puestos
}
night_luckiest = Golpe de suerte
night_luckiest_for = ganó ${ $figure }
night_seer = Bola de cristal
night_seer_for = { $figure ->
    [one] un acierto
   *[other] { $figure } aciertos
}

night_ask_ready = Lee las reglas y pulsa «Vamos».
night_ask_come_back = Parece que no estás, así que el juego no te espera.
night_ask_bet = Elige una cantidad y pulsa tu respuesta.
night_predict_winner = Adivina: ¿quién ganará?
night_predict_roll = Adivina: ¿qué saldrá en los dados?
night_prediction_made = Tu último pronóstico está anotado.
night_prediction_right = ¡Acertaste tu último pronóstico!
night_prediction_wrong = Tu último pronóstico falló.

night_ready = Vamos
night_i_am_back = Ya volví

night_look_up = ¡Mira la pantalla grande!
night_waiting_for_others = Esperando a los demás.
night_waiting_for_one = Esperando a { $name }.
night_you_win = ¡Ganaste!
night_your_pool = Tu dinero
night_your_bet = Apostaste ${ $dollars } al { $call }.
night_settled = { $has_won ->
    [yes] ¡Ganaste ${ $dollars }!
   *[no] Perdiste ${ $dollars }.
}
night_you_stand = Tu puesto: { $place }.
night_points_in_all = { $points ->
    [one] punto en total
   *[other] puntos en total
}
night_for_place = { $place } en esta ronda
night_for_predictions = Pronósticos

night_your_things = Tu nombre y tu avatar
night_save = Guardar
night_leave = Dejar la noche de juegos
night_leave_outcome = Los juegos siguen sin ti. Podrás volver más tarde, si el anfitrión acepta.
night_leave_now = Salir ahora
night_send_a_dare = Proponer un reto
night_your_dare = Tu reto
night_send = Enviar
night_dare_state = { $is_accepted ->
    [yes] aceptado
   *[no] por aprobar
}

night_everyone_plays = Todos juegan
night_open_big_screen = Abrir aquí la pantalla grande
night_hosting_step = { $step ->
    [1] Abre la pantalla grande, en una tele si tienes.
    [2] Los invitados escanean el código con su teléfono.
   *[3] Cuando estén todos, pulsa «Empezar».
}
night_remote = Control
night_about_remote = El control sirve para pausar, saltar rondas y gestionar a los invitados.
night_requests = Hay { $count ->
    [one] una petición
   *[other] { $count } peticiones
} en el control remoto.
night_minutes = { $minutes } min
night_one_round = O una sola ronda
night_one_game = Un juego para unos pocos
night_play_round = Jugarla
night_to_lobby = Volver a la sala
night_minutes_left = { $minutes ->
    [one] queda { $minutes } min aprox.
   *[other] quedan unos { $minutes } min
}
night_pause = Pausa
night_resume = Seguir
night_hurry = No esperar más
night_skip = Terminar la ronda
night_finish = Terminar antes
night_finish_outcome = Esta ronda se puntúa tal como está y las demás no se juegan.
night_finish_now = Mostrar quién gana
night_coming_up = A continuación
night_sooner = Adelantar: { $round }
night_drop = Quitar: { $round }
night_add_round = Añadir una ronda
night_guests = Invitados
night_longer_timer_for = Más tiempo para
night_their_timer = Cuánto tiempo
night_time_factor = { $factor ->
    [1] El normal
    [2] El doble
   *[other] { $factor } veces el normal
}
night_set = Fijar
night_set_their_timer = Fijar su tiempo
night_hand_remote_to = Pasar el control a
night_offer_remote = Pasar el control a { $name }
night_holds_remote = { $name } tiene el control remoto.
night_remote_to_host = Devolverlo al anfitrión
night_settings = Tiempo y rondas
night_timer = Tiempo por respuesta
night_timer_seconds = { $seconds ->
    [0] Sin límite
   *[other] { $seconds } segundos
}
night_set_timer = Fijar el tiempo
night_set_seven = Fijar el pago del Siete
night_timer_now = { $seconds ->
    [0] No hay límite de tiempo.
   *[other] Hay { $seconds } segundos para responder.
}
dice_round_seven_pays = El Siete paga { $pays } a 1.
night_watch_link = Enlace solo para mirar, para la pantalla grande
night_copy_watch_link = Copiar el enlace de la pantalla grande

night_size = { $guests ->
    [one] Un invitado
   *[other] { $guests } invitados
}, { $rounds ->
    [0] partidas sueltas
    [one] una ronda
   *[other] { $rounds } rondas
}
night_rounds_played = Las rondas
night_in_last_round = Última ronda: +{ $points }
night_other_screen = Usar otro dispositivo como pantalla grande
