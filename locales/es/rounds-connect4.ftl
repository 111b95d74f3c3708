## Every Connect 4 round

night_round_scores = Esta ronda
night_chips_played = Un tablero con { $count ->
    [one] una ficha
   *[other] { $count } fichas
}
night_column = Columna { $column }
night_predict_column = Adivina: ¿dónde jugará { $name }?
night_board_size = Tablero de Cuatro en línea, columnas × filas
night_set_board_size = Fijar el tablero de Cuatro en línea
night_board_size_now = Las rondas de Cuatro en línea empiezan en { $size }.
connect4_chosen_by = Columna { $column }: elegida por { $count }

## The tournament

swiss_title = Torneo de Cuatro en línea
swiss_rule_1 = Alinea cuatro: en fila, en columna o en diagonal.
swiss_rule_2 = Todos juegan varias partidas, uno contra uno.
swiss_rule_3 = Mientras esperas, adivina otras partidas y suma puntos.
night_pairing = Partida { $number } de { $of }
night_boards_running = { $count ->
    [0] Todos los tableros están decididos.
    [one] Queda un tablero en juego.
   *[other] Quedan { $count } tableros en juego.
}
night_ask_drop = ¡Te toca! Elige una columna.
night_quickest = Victoria más rápida
night_quickest_for = con { $figure } fichas
swiss_level = Van muy igualados
swiss_ahead = Pinta bien para { $name }
swiss_tiny = Mini y veloz
swiss_tiny_rule = El tablero solo tiene 20 huecos, y tienes 5 segundos por ficha.
swiss_opening = Apertura sorteada
swiss_opening_rule = Las seis primeras fichas se sortean. No favorecen a nadie.
swiss_fading = Los colores se borran
swiss_fading_rule = Todas las fichas se vuelven grises, menos las cuatro últimas. ¡Recuerda las tuyas!
connect4_cell_faded = una ficha gris

## In teams

teams_title = Cuatro en línea por equipos
teams_rule_1 = Dos equipos, un tablero. Gana quien alinee cuatro.
teams_rule_2 = Vota por una columna en secreto. La ficha cae en la más votada.
teams_rule_3 = En el turno del otro equipo, adivina su columna y suma puntos.
night_team = { $color ->
    [red] Equipo Rojo
   *[black] Equipo Negro
}
night_team_votes = El { $team } está votando.
night_ask_vote = ¡Le toca a tu equipo! Vota por una columna.
night_you_voted = Votaste por la columna { $column }.
teams_votes_are_in = Se cuentan los votos…
teams_chose = Eligió la columna { $column }
teams_computer = Todos contra el robot
teams_computer_rule = Todos en un equipo, sin predicciones. Vota con la mayoría para ganar estrellas.
teams_the_room = Todos
teams_room_votes = Todos están votando.
teams_computer_thinks = El robot está pensando.
teams_award = La voz del equipo
teams_award_for = { $figure ->
    [one] con la mayoría una vez
   *[other] con la mayoría { $figure } veces
}

## Find the Win

find_title = Encuentra la victoria
find_rule_1 = Todos ven el mismo tablero. Gana quien alinee cuatro.
find_rule_2 = Solo una columna es la buena. Tienes un intento, en secreto.
find_rule_3 = Acertar rápido da más puntos. ¡Cada vez es más difícil!
find_only_block = El único bloqueo
find_only_block_rule = Esta vez defiendes. Busca la única columna que frena al rival.
find_progress = Problema { $number } de { $of }
find_you_play = Juegas con { $side }
find_task_win = { $moves ->
    [1] { $side } puede alinear cuatro ya. ¿Dónde?
   *[other] { $side } puede ganar en { $moves } jugadas. ¿Cuál es la primera?
}
find_task_block = { $moves ->
    [1] { $rival } está a punto de alinear cuatro. ¡Bloquéalo!
   *[other] { $rival } va a tender una trampa. ¿Qué columna lo impide?
}
find_tap = Toca la columna.
find_from_the_bottom = Las fichas, de abajo arriba.
find_column_holds = Columna { $column }: { $chips }.
find_picked = Elegiste la columna { $column }. ¡Mira la pantalla grande!
find_picks_are_in = Esto es lo que han elegido…
find_answer = ¡Era la columna { $column }!
find_what_if = Con la columna { $column }, gana { $rival }.
find_found_by = { $count ->
    [0] ¡Nadie la encontró!
   *[other] Aciertos: { $count } de { $of }.
}
find_fastest = Más veloz
find_right = ¡Correcto! Sumas { $points }.
find_wrong = Esta vez no. Era la columna { $column }.
find_move = { $side } en la columna { $column }
find_line = Tras { $moves }, { $side } alinea cuatro.
find_score = Tu marcador: { $score }
find_award = Ojo de lince
find_award_for = { $figure ->
    [one] un problema resuelto
   *[other] { $figure } problemas resueltos
}
