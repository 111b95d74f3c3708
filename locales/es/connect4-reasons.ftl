## Why a move was a mistake

connect4_why_missed_win = { $winner } podía haber hecho cuatro en la columna { $column }.
connect4_why_missed_block = { $winner } estaba a punto de hacer cuatro en la columna { $column }, y { $loser } no lo impidió.
connect4_why_under_threat = La ficha de { $loser } permite a { $winner } hacer cuatro justo encima, en la columna { $column }.
connect4_why_double = La columna { $column } { $missed ->
    [yes] le habría dado
   *[no] le da ahora
} a { $winner } amenazas en las columnas { $there } a la vez, y { $loser } solo puede tapar una.
connect4_why_stacked = La columna { $column } { $missed ->
    [yes] le habría dado
   *[no] le da ahora
} a { $winner } dos amenazas, una sobre otra en la columna { $there }: si { $loser } tapa la primera, abre la segunda.
connect4_why_forcing = Empezando por la columna { $column }, { $winner } { $missed ->
    [yes] podía haber encadenado
   *[no] ahora puede encadenar
} { $threats } amenazas, cada una con una sola respuesta, hasta dejar a { $loser } con dos que tapar a la vez.
connect4_why_row = { $height ->
    [1] la fila de abajo
    [2] la segunda fila desde abajo
    [3] la tercera fila desde abajo
    [4] la cuarta fila desde abajo
    [5] la quinta fila desde abajo
   *[6] la sexta fila desde abajo
}
connect4_why_own_row = { $is_red ->
    [yes] en la columna { $there }, en { $row }, y las filas impares son de Rojo
   *[no] en la columna { $there }, en { $row }, y las filas pares son de Negro
}
connect4_why_safe_moves = { $count ->
    [one] { $count } jugada segura más
   *[other] { $count } jugadas seguras más
}
connect4_why_odd_even_given = { $has ->
    [yes] { $winner } tiene
   *[no] { $winner } ahora puede crear
} una amenaza { $threat }: tras { $safe }, a { $loser } no le queda ninguna y tiene que jugar debajo.
connect4_why_odd_even_missed = { $has ->
    [yes] La columna { $column } habría aprovechado la amenaza de { $winner }
   *[no] Empezando por la columna { $column }, { $winner } podía haber creado una amenaza
} { $threat }: tras { $safe }, a { $loser } no le queda ninguna y tiene que jugar debajo.
connect4_why_no_safe_move = { $missed ->
    [yes] Empezando por la columna { $column }, { $winner } podía haber esperado
   *[no] Ahora { $winner } puede esperar
}: tras { $safe }, a { $loser } no le queda ninguna y tiene que ceder una línea en la columna { $there }.
connect4_why_deep = { $missed ->
    [yes] La columna { $column } le habría dado la victoria a { $winner }
   *[no] Ahora { $winner } puede forzar la victoria
}, pero la línea está a { $moves } jugadas y exige paciencia: no se llega encadenando amenazas.

## A reason as a theme to practise

connect4_theme = { $reason ->
    [missed-win] Hacer cuatro
    [missed-block] Bloquear
    [under-threat] Jugar bajo una amenaza
    [double-threat] Dos amenazas a la vez
    [forcing-line] Cadenas de amenazas
    [odd-even] Filas pares e impares
    [no-safe-move] Quedarse sin jugadas
   *[deep] Victorias con paciencia
}

## Playing a win out

connect4_showing_start = Muéstrame
connect4_showing_title = Jugada { $played } de { $count } de la secuencia
connect4_showing_play = Reproducir
connect4_showing_pause = Pausa
connect4_showing_leave = Volver a la partida
connect4_showing_four = Cuatro en línea para { $winner }.
connect4_showing_open = { $winner } puede hacer cuatro en la columna { $column }.
connect4_showing_cornered = A { $loser } no le quedan jugadas seguras.
connect4_showing_unstoppable = { $loser } no puede tapar las dos amenazas.
connect4_showing_must_block = { $loser } tiene que bloquear.
connect4_showing_wins_in = { $winner } gana en { $moves }.
connect4_showing_safe = { $count ->
    [one] Queda { $count } jugada segura.
   *[other] Quedan { $count } jugadas seguras.
}

## Marks on the board

connect4_mark_advised = una jugada que conviene mirar
connect4_mark_threat = { $colour } haría cuatro aquí
connect4_mark_support = parte de la línea
connect4_mark_step = jugada { $number } de la secuencia
connect4_marked_cell = { $cell }, { $marks }
connect4_marks_key = La estrella marca dónde se completa la línea, y los aros, sus otras casillas. Los números son las jugadas previas.

## Hints, a step at a time

connect4_hint_button = { $step ->
    [idea] Pista
    [cells] Ver las casillas
   *[true] Ver la columna
}
connect4_hint_idea_win = { $idea ->
    [missed-win] Puedes hacer cuatro en esta jugada.
    [double-threat] Hay una jugada que crea dos amenazas, y { $rival } no puede tapar las dos.
    [forcing-line] Amenaza una y otra vez, para que { $rival } nunca pueda elegir.
    [odd-even] { $is_red ->
        [yes] Busca una amenaza en una fila impar desde abajo y deja que Negro se quede sin jugadas seguras.
       *[no] Busca una amenaza en una fila par desde abajo y deja que Rojo se quede sin jugadas seguras.
    }
    [no-safe-move] Cuenta las jugadas seguras: puedes dejar a { $rival } sin ninguna.
   *[deep] Puedes ganar, con una jugada tranquila que prepare tus amenazas.
}
connect4_hint_idea_block = Cuidado: { $rival } está a punto de hacer cuatro.
connect4_hint_idea_defend = { $can_draw ->
    [yes] No hay victoria forzada. Busca una jugada que no regale nada.
   *[no] Vas perdiendo. Busca la jugada que más resista.
}
connect4_hint_cells_chips = Mira las fichas marcadas con un aro: { $cells }.
connect4_hint_cells_threats = Intenta hacer cuatro aquí: { $cells }.
connect4_hint_cells_choice = La mejor jugada está entre estas: { $cells }.
