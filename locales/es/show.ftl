show_join_title = Únete a la noche de juegos
show_code_label = El código de la pantalla grande
show_join = Entrar
show_your_avatar = Tu avatar
show_your_color = Tu color
show_shape = { $shape ->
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
show_color = { $color ->
    [orange] Naranja
    [yellow] Amarillo
    [green] Verde
    [teal] Turquesa
    [blue] Azul
    [purple] Morado
    [pink] Rosa
   *[red] Rojo
}
show_or_go_to = o abre { $address } y escribe
show_join_at = Únete en { $address }
show_guest_count = { $count ->
    [0] ¡Adelante!
    [one] { $count } invitado
   *[other] { $count } invitados
}
show_host_will_start = El anfitrión empezará cuando hayan entrado todos.

dice_round_title = Alto, Bajo o Siete
dice_round_rule_3 = Gana quien más tenga. ¿Sin dinero? Adivina la tirada y suma puntos.

show_round_of = Ronda { $number } de { $of }
show_ready_count = Listos: { $ready } de { $of }
show_press_ready = ¿Entendido? Pulsa «Vamos» en tu teléfono.
show_too_few = Esta ronda necesita dos jugadores para empezar.

show_computer = Robot
show_time_left = Tiempo restante
show_waiting_for = Esperando a
show_and_more = y { $count } más
show_paused = En pausa
show_full_screen = Pantalla completa
show_wins = ¡Gana { $name }!
show_tie = ¡Empate!
show_voted = Votos: { $count } de { $of }

show_richest = Más dinero
show_richest_needs_a_bet = Solo cuenta quien ha apostado.
show_place_your_bets = ¡Hagan sus apuestas!
show_rolled = { $call ->
    [low] { $sum }: ¡gana Bajo!
    [high] { $sum }: ¡gana Alto!
   *[seven] ¡Siete de la suerte!
}

show_standings = Clasificación
show_place = { $place }.º
show_gained = +{ $points }
show_leads = { $count ->
    [one] { $name } va en cabeza.
   *[other] { $count } personas comparten el primer puesto.
}
show_winners = { $count ->
    [one] ¡La noche es de { $names }!
   *[other] ¡{ $names } comparten la victoria!
}
show_many_winners = ¡{ $count } personas comparten la victoria!
show_awards = Premios
show_comeback = Mejor remontada
show_comeback_for = subió { $figure ->
    [one] un puesto
   *[other] { $figure } puestos
}
show_luckiest = Golpe de suerte
show_luckiest_for = ganó ${ $figure }
show_seer = Bola de cristal
show_seer_for = { $figure ->
    [one] un acierto
   *[other] { $figure } aciertos
}

show_ask_ready = Lee las reglas y pulsa «Vamos».
show_ask_come_back = Parece que no estás, así que el juego no te espera.
show_ask_bet = Elige cuánto apuestas y a qué.
show_predict_winner = Adivina: ¿quién ganará?
show_predict_roll = Adivina: ¿qué saldrá en los dados?
show_prediction_made = Pronóstico anotado.
show_prediction_right = ¡Acertaste tu último pronóstico!
show_prediction_wrong = Tu último pronóstico falló.

show_ready = Vamos
show_i_am_back = Ya volví

show_look_up = ¡Mira la pantalla grande!
show_waiting_for_others = Esperando a los demás.
show_waiting_for_one = Esperando a { $name }.
show_you_win = ¡Ganaste!
show_your_pool = Tu dinero
show_your_bet = Apostaste ${ $dollars } al { $call }.
show_settled = { $has_won ->
    [yes] ¡Ganaste ${ $dollars }!
   *[no] Perdiste ${ $dollars }.
}
show_you_stand = Tu puesto: { $place }.
show_points_in_all = { $points ->
    [one] punto en total
   *[other] puntos en total
}
show_for_place = { $place } en esta ronda
show_for_predictions = Pronósticos

show_your_things = Tu nombre y tu avatar
show_save = Guardar
show_leave = Dejar la noche de juegos
show_leave_outcome = Los juegos siguen sin ti. Podrás volver más tarde, si el anfitrión acepta.
show_leave_now = Salir ahora
show_send_a_dare = Proponer un reto
show_your_dare = Tu reto
show_send = Enviar
show_dare_state = { $is_accepted ->
    [yes] aceptado
   *[no] por aprobar
}

show_everyone_plays = Todos juegan
show_open_the_show = Abrir la pantalla grande
show_remote = Control
show_requests = Hay { $count ->
    [one] una petición
   *[other] { $count } peticiones
} en el control remoto.
show_minutes = { $minutes } min
show_one_round = O una sola ronda
show_one_game = Un juego para unos pocos
show_play_round = Jugarla
show_to_lobby = Volver a la sala
show_minutes_left = { $minutes ->
    [one] queda { $minutes } min aprox.
   *[other] quedan unos { $minutes } min
}
show_pause = Pausa
show_resume = Seguir
show_hurry = No esperar más
show_skip = Terminar la ronda
show_finish = Terminar antes
show_finish_outcome = Esta ronda se puntúa tal como está y las demás no se juegan.
show_finish_now = Mostrar quién gana
show_coming_up = A continuación
show_sooner = Adelantar: { $round }
show_drop = Quitar: { $round }
show_add_round = Añadir una ronda
show_guests = Invitados
show_longer_timer_for = Más tiempo para
show_their_timer = Cuánto tiempo
show_time_factor = { $factor ->
    [1] El normal
    [2] El doble
   *[other] { $factor } veces el normal
}
show_set = Fijar
show_set_their_timer = Fijar su tiempo
show_hand_remote_to = Pasar el control a
show_offer_remote = Dar el control a { $name }
show_holds_remote = { $name } tiene el control remoto.
show_remote_to_host = Devolverlo al anfitrión
show_settings = Tiempo y rondas
show_timer = Tiempo por respuesta
show_timer_seconds = { $seconds ->
    [0] Sin límite
   *[other] { $seconds } segundos
}
show_set_timer = Fijar el tiempo
show_set_seven = Fijar el pago del Siete
show_timer_now = { $seconds ->
    [0] No hay límite de tiempo.
   *[other] Hay { $seconds } segundos para responder.
}
dice_round_seven_pays = El Siete paga { $pays } a 1.
show_watch_link = Enlace solo para mirar, para la pantalla grande
show_copy_watch_link = Copiar el enlace de la pantalla grande

show_night_size = { $guests ->
    [one] Un invitado
   *[other] { $guests } invitados
}, { $rounds ->
    [0] partidas sueltas
    [one] una ronda
   *[other] { $rounds } rondas
}
show_rounds_played = Las rondas
show_in_last_round = Última ronda: +{ $points }
show_other_screen = Usar otro dispositivo como pantalla grande
