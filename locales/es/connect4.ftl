connect4_title = Cuatro en línea
connect4_blurb = Suelta fichas y alinea cuatro.
connect4_learn_blurb = Lecciones y problemas.
connect4_side_red = Rojo
connect4_side_black = Negro
connect4_color_red = Rojo
connect4_color_black = Negro

connect4_rule_board = Empieza Rojo. El tablero tiene { $rows } filas y { $columns } columnas. La fila 1 es la de arriba y la columna 1, la de la izquierda.
connect4_rule_placing = { $placement ->
    [strict] Por turnos, cada jugador elige una casilla vacía. La primera ficha de la partida debe ir en la fila { $bottom }, la de abajo.
    [column] Por turnos, cada jugador elige cualquier casilla de una columna.
   *[cell] Por turnos, cada jugador elige una casilla vacía.
}
connect4_rule_falling = Tu ficha cae hasta la casilla vacía más baja de esa columna.
connect4_rule_goal = Alinea cuatro fichas tuyas para ganar: en horizontal, en vertical o en diagonal. Si el tablero se llena antes, hay empate.
connect4_rule_guessing = Este tablero es demasiado grande para resolverlo al instante. Hasta que haya bastantes fichas, el nivel Perfecto y las pistas van a ojo.

connect4_setting = { $setting ->
    [size] Tamaño del tablero
    [opening] Jugadas ya hechas (números de columna)
   *[placement] Dónde puedes pulsar para soltar una ficha
}
connect4_placement = { $placement ->
    [strict] En una casilla vacía; la primera, abajo
    [column] Donde sea, incluso en una ficha
   *[cell] En cualquier casilla vacía
}
connect4_size = { $columns } × { $rows }
connect4_named_size = { $name ->
    [small] Pequeño
    [large] Grande
   *[classic] Clásico
} { $size }
connect4_other_sizes = Otros tamaños (columnas × filas)
connect4_perfect_guesses = En un tablero tan grande, el nivel Perfecto puede fallar en sus primeras jugadas.
connect4_no_such_size = Un tamaño se escribe como 8x7, con entre 4 y 9 columnas y entre 4 y 7 filas, salvo 9x7.
connect4_may_guess = puede fallar al inicio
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
connect4_goal = Para ganar, alinea cuatro fichas tuyas.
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
connect4_play_on = Jugar desde aquí
connect4_review = Repasar
connect4_open = Reproducir
connect4_open_moves = Escribir una partida de Cuatro en línea
connect4_open_moves_title = Reproducir jugadas de Cuatro en línea
connect4_open_moves_about = Escribe los números de las columnas en el orden en que se jugaron, empezando por Rojo, y mira la partida paso a paso. No se guarda.
connect4_open_moves_label = Números de columna, como 4453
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
