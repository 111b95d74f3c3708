invite_button = Invitar a alguien
invite_title = Invitación: { $game }
invite_your_turn_title = ¡Te toca! { $game }
invite_gone = Esa invitación no existe. Quizá se anuló, o venció al cabo de una semana. Pide un enlace nuevo a quien te invitó.
invite_shut = Otros dispositivos aún no pueden entrar en esta partida. Permite que se conecten en esta página:

## Before the game

invite_send = Pide que escaneen esto, o envía el enlace
invite_send_how = { $is_public ->
    [yes] Quien lo abra primero juega, y quien llegue después puede mirar. Puedes cerrar esta página: la partida estará en tu inicio.
   *[no] La otra persona debe estar en el mismo wifi. Quien abra el enlace primero juega, y quien llegue después puede mirar.
}
invite_seated = { $seated ->
    [0] Aún no ha entrado nadie.
    [one] { $names } ya puede jugar.
   *[other] { $names } ya pueden jugar.
}
invite_free = { $free ->
    [one] Falta un jugador.
   *[other] Faltan { $free } jugadores.
}
invite_welcome = { $is_sender ->
    [yes] Primero, escribe tu nombre
   *[no] Te invitan a jugar
}
invite_sit = Unirse a la partida
invite_start_now = Empezar ya
invite_withdraw = Anular invitación
invite_about_to_start = No quedan asientos. Podrás mirar en cuanto empiece la partida.
invite_full = No quedan asientos, pero puedes mirar.
invite_sender_only = Solo quien envió la invitación puede hacer eso.

## During the game

invite_watching = Estás mirando esta partida.
invite_hints_off = Solo hay pistas si las permites tú y también tu rival.
invite_hints_offered = Habrá pistas si tu rival también las permite.
invite_hints_asked = { $names } quiere permitir las pistas.
invite_hints_on = Hay pistas para ti y para tu rival.
invite_hints_button = { $agreed ->
    [yes] Sin pistas
   *[no] Permitir pistas
}
invite_hints_not_agreed = No habrá pistas hasta que ambos jugadores las permitan.
invite_patience = Si nadie juega, podrás seguir sin esperar más a partir de esta fecha:
invite_go_on = Seguir sin { $name }
invite_go_on_question = ¿Seguir sin { $name }?
invite_absent_loses = { $name } perderá esta partida.
invite_absent_leaves = { $name } dejará la partida.
invite_absent_replaced = El robot jugará por { $name }.
invite_keep_waiting = Esperar más
invite_go_on_now = Seguir
invite_too_soon = Aún tiene tiempo para jugar.

## After it

invite_rematch = { $is_wanted ->
    [yes] Aceptar la revancha
   *[no] Pedir la revancha
}
invite_rematch_asked = Revancha pedida por { $names }.
invite_rematch_waiting = Esperando la respuesta de { $names }.
invite_no_rematch = Solo hay revancha si la partida terminó y sus jugadores siguen aquí.
invite_has_left = { $name } ha dejado esta partida y no volverá.
invite_farther = Para invitar a alguien de otra red, abre un túnel como Tailscale Funnel e inicia Parlor con su dirección: { $command }
invite_farther_title = Cómo jugar con alguien que está lejos

invite_timer = Tiempo para pensar
invite_timer_none = Libre
invite_timer_seconds = { $seconds } s
invite_timer_minutes = { $minutes } min
invite_timer_about_none = Sin prisa.
invite_timer_about_move = { $seconds } segundos por jugada. Si se acaba el tiempo, Parlor juega por ti. A la tercera seguida, quedas fuera.
invite_timer_about_game = { $minutes ->
    [one] Cada jugador tiene un minuto para toda la partida. Pierde quien lo agote.
   *[other] Cada jugador tiene { $minutes } minutos para toda la partida. Pierde quien los agote.
}
invite_timer_not_started = El tiempo empieza a correr cuando hayan jugado dos personas.
invite_timer_too_late = La partida ya empezó y su tiempo no se puede cambiar.
invite_timer_not_offered = Este juego no tiene esa opción de tiempo. Elige otra.
invite_no_take_back = En una partida con tiempo no se pueden deshacer jugadas.
invite_notify = Avisarme cuando me toque
invite_missed = Se acabó el tiempo y Parlor jugó por { $name }.
invite_missed_again = Si se acaba otra vez: { $outcome }
invite_link = Enlace a esta partida
