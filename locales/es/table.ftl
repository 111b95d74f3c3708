## The table that every game is played on

table_name = La mesa
table_players = Jugadores
table_away = ausente
table_you = tú
table_has_left = se fue
table_to_play = , le toca
table_the_winner = , ganó
table_rules = Reglas
table_how_to_play = Cómo se juega: { $game }
table_thinking = { $name } está pensando…
table_waiting_for = Esperando a { $names }.
table_swapped = Cambio de colores: cada cual conserva sus puntos.
table_see_result = Ver el resultado
table_review = Repasar la partida
table_why_lost = ¿Por qué perdí?
table_keep_playing = Seguir jugando
table_sit_out = Saltar esta ronda
table_leave = Dejar la partida
table_leave_question = ¿{ $name } deja la partida?
table_deal_in = Añadir a { $name }
table_add_player = Añadir a alguien
table_their_name = Su nombre
table_deal_them_in = Añadir
table_end = Terminar la partida
table_end_question = ¿Terminar la partida para todos?
table_ready = { $you ->
    [yes] Ya elegiste.
   *[no] { $name } ya eligió.
}
table_skipped = { $you ->
    [yes] Descansas esta ronda.
   *[no] { $name } descansa esta ronda.
}
table_joined = { $you ->
    [yes] Te uniste a la mesa.
   *[no] { $name } se unió a la mesa.
}
table_left = { $you ->
    [yes] Dejaste la mesa.
   *[no] { $name } dejó la mesa.
}
table_wins_with = { $you ->
    [yes] ¡Ganas con { $with }!
   *[no] ¡{ $name } gana con { $with }!
}
table_share_the_win = Empate: { $names } comparten la victoria con { $with }.
table_nobody_wins = Nadie gana.
table_series_wins = { $name } lleva { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
}
table_series = { $ties ->
    [0] { $sides }.
    [one] { $sides }, con { $ties } empate.
   *[other] { $sides }, con { $ties } empates.
}

## Why a move was not made

table_moved_on = La partida avanzó desde que elegiste esa jugada. Así está ahora.
table_already_seated = { $name } ya está en la mesa.
table_not_your_seat = Ese no es tu asiento.
table_only_host_stops = Solo el anfitrión puede terminar la partida para todos.
table_no_move = La solicitud no indica ninguna jugada.
table_all_in_use = Las { $most } mesas están ocupadas. Inténtalo en un minuto.
searches_busy = El robot está ocupado. Inténtalo en un momento.
refusal_game_over = Esta partida ya terminó.
refusal_not_your_turn = No es tu turno.
refusal_not_now = Eso no se puede hacer en este momento de la partida.
refusal_no_such_seat = No hay nadie en ese asiento.
refusal_table_full = La mesa está llena.
refusal_impossible_chance = Ese reparto, tirada, reto o número no puede darse en este momento.
refusal_no_such_column = Elige una columna de la 1 a la { $columns }.
refusal_off_the_board = Elige una fila de la 1 a la { $rows } y una columna de la 1 a la { $columns }.
refusal_column_full = La columna { $column } está llena. Elige otra.
refusal_cell_taken = Ya hay una ficha en la fila { $row }, columna { $column }. Elige una casilla vacía.
refusal_cell_in_full_column = Ya hay una ficha en la fila { $row }, columna { $column }. La columna { $column } está llena. Elige una casilla vacía.
refusal_first_chip_too_high = La primera ficha debe ir en la fila { $bottom }, la de abajo.
refusal_nothing_to_undo = No tienes ninguna jugada que deshacer.
refusal_no_card_there = No hay ninguna carta en la fila { $row }, columna { $column }.
refusal_already_face_up = Esa carta ya está boca arriba. Elige una que esté boca abajo.
refusal_bet_out_of_range = Tu apuesta debe estar entre 0 y { $pool ->
    [one] { $pool } dólar
   *[other] { $pool } dólares
}.
refusal_empty_bet = Apostar 0 no es apostar. Apuesta al menos 1 dólar o deja la mesa.
refusal_odds_out_of_range = La probabilidad debe ser un número entero del 1 al { $longest }, como { $example } (es decir, 1 entre { $example }).
refusal_pick_out_of_range = Tu número debe ser un entero del 1 al { $odds }.
