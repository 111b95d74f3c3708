connect4_title = Cuatro en línea
connect4_blurb = Alinea cuatro y gana. Juega con alguien o supera los seis niveles del robot.
connect4_side_red = Rojo
connect4_side_black = Negro
connect4_color_red = Rojo
connect4_color_black = Negro

connect4_rule_board = El tablero tiene { $rows } filas y { $columns } columnas. La fila 1 es la de arriba y la columna 1, la de la izquierda. Empieza Rojo y sigue Negro.
connect4_rule_placing = { $placement ->
    [strict] Elige una columna o cualquiera de sus casillas vacías. Si eliges casilla para la primera ficha de la partida, debe estar en la fila { $bottom }.
    [column] Elige una columna o cualquiera de sus casillas.
   *[cell] Elige una columna o cualquiera de sus casillas vacías.
}
connect4_rule_falling = Tu ficha cae hasta la casilla vacía más baja de esa columna.
connect4_rule_goal = Ganas con cuatro fichas seguidas en fila, columna o diagonal. Si el tablero se llena antes, hay empate.
connect4_rule_guessing = Este tablero es demasiado grande para resolverlo al instante. Hasta que haya bastantes fichas, el nivel Perfecto y las pistas van a ojo.

connect4_setting = { $setting ->
    [size] Tablero, columnas × filas
    [opening] Empezar tras estas columnas
   *[placement] Al elegir casilla
}
connect4_placement = { $placement ->
    [strict] Estricto: la primera ficha va en la fila de abajo
    [column] Vale cualquier casilla
   *[cell] Vale cualquier casilla vacía
}
connect4_size = { $columns } × { $rows }
connect4_no_such_size = Un tamaño se escribe como 8x7, con entre 4 y 9 columnas y entre 4 y 7 filas, salvo 9x7.
connect4_may_guess = puede ir a ojo
connect4_your_color = Tu color
connect4_red_moves_first = Rojo, empieza

connect4_board = Tablero de Cuatro en línea
connect4_cell_empty = vacía
connect4_cell = { $mark ->
    [line] Fila { $row }, columna { $column }: { $holds }, en la línea ganadora
    [last] Fila { $row }, columna { $column }: { $holds }, última jugada
   *[none] Fila { $row }, columna { $column }: { $holds }
}
connect4_drop_in = Soltar en la columna { $column }
connect4_prompt = { $you ->
    [yes] Elige una columna.
   *[no] { $name }, elige una columna.
}
connect4_prompt_undo = { $you ->
    [yes] ¿Lo permites?
   *[no] { $name }, ¿lo permites?
}
connect4_prompt_hint = Pista: { $hint }
connect4_series_wins = { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
}
connect4_allow = Dejar deshacer
connect4_deny = Decir que no
connect4_undo = Deshacer
connect4_resign = Rendirse
connect4_resign_question = ¿{ $name } se rinde?

connect4_dropped = { $color ->
    [red] { $name } soltó una ficha roja en la columna { $column }, fila { $row }.
   *[black] { $name } soltó una ficha negra en la columna { $column }, fila { $row }.
}
connect4_wins = ¡Gana { $name }!
connect4_line = La línea es: { $cells }.
connect4_line_cell = fila { $row } columna { $column }
connect4_board_full = Empate: el tablero está lleno.
connect4_resigned = { $name } se rindió.
connect4_undo_asked = { $you ->
    [yes] Pediste deshacer una jugada.
   *[no] { $name } pidió deshacer una jugada.
}
connect4_undo_denied = { $you ->
    [yes] No dejaste deshacer la jugada.
   *[no] { $name } no dejó deshacer la jugada.
}
connect4_undone = { $you ->
    [yes] Retiraste
   *[no] { $name } retiró
} { $chips ->
    [one] { $chips } ficha
   *[other] { $chips } fichas
}.

connect4_standing_after = tras { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}
connect4_standing_on = { $standing } en { $size }
connect4_standing_tied = Empate tras { $moves } jugadas
connect4_moves_refused = No se puede hacer la jugada { $number }. { $reason }
connect4_play_on = Seguir
connect4_review = Repasar
connect4_open = Abrir
connect4_open_moves = Abrir jugadas
connect4_open_moves_title = Abrir jugadas de Cuatro en línea
connect4_open_moves_about = Recorre cualquier partida a partir de las columnas jugadas, empezando por Rojo. No se guarda.
connect4_open_moves_label = Columnas, como 4453
connect4_open_moves_pattern = Los números de las columnas

connect4_boards = Tableros de Cuatro en línea
connect4_boards_heading = { $heading ->
    [played] Jugadas
    [won] Ganadas
    [tied] Empates
    [lost] Perdidas
   *[board] Tablero
}
connect4_timed_out = A { $name } se le acabó el tiempo.
