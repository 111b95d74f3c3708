connect4_idea = { $idea ->
    [four] hacer cuatro
    [double] amenazar con cuatro en dos sitios a la vez
    [stacked] amenazar con cuatro dos veces en una columna
    [chain] ganar con una amenaza tras otra
    [waiting] ganar en { $moves } jugadas como mucho contando las jugadas seguras
   *[quiet] preparar una victoria imparable en { $moves } jugadas
}
connect4_win_four = { $direction ->
    [up] hacer cuatro en vertical en la columna { $column }
    [across] hacer cuatro en horizontal con la columna { $column }
   *[diagonal] hacer cuatro en diagonal con la columna { $column }
}
connect4_win = { $idea ->
    [double] jugar la columna { $column } y tener dos formas de ganar, en las columnas { $there }
    [stacked] jugar la columna { $column } y amenazar dos veces en la columna { $there }, donde tapar una abre la otra
    [chain] empezar por la columna { $column } y seguir amenazando hasta que { $loser } no llegue a tapar
    [waiting] jugar la columna { $column } y ganar en { $moves } jugadas como mucho, por ejemplo si { $loser } se queda sin jugadas seguras
   *[quiet] jugar la columna { $column } y ganar en { $moves } jugadas como mucho, haga lo que haga { $loser }
}
connect4_highlight_title = Jugada { $number }: { $kind ->
    [missed] se escapa la victoria
    [missed-block] faltó bloquear
    [under-threat] bajo una amenaza
    [double-threat] caer en dos amenazas
    [forcing-line] caer en amenazas en cadena
    [finish] así acabó
    [find] un acierto
   *[other] caer en una trampa
}
connect4_fault = { $kind ->
    [missed] { $player } podría { $win }, pero juega la columna { $played }.
    [unblocked] { $rival } está a punto de { $win }, pero { $player } juega la columna { $played }.
    [under] { $player } juega la columna { $played }, y eso permite a { $rival } hacer cuatro justo encima.
   *[allowed] { $player } juega la columna { $played }, y eso permite a { $rival } { $win }.
}
connect4_effect = { $remedy ->
    [wins] gana
    [blocks] tapa la línea
    [takes-cell] ocupa antes esa casilla
    [spoils-line] corta una línea a tiempo
    [threatens] gana tiempo con una amenaza
    [holds-out] resiste más
   *[avoids] evita la trampa
}
connect4_better = Es mejor la columna { $column }, que { $effect }.
connect4_better_too_late = La partida ya es difícil de salvar, pero la columna { $column } resiste más.
connect4_found = La columna { $column } { $effect }.
connect4_found_instead = En la partida, { $player } jugó la columna { $played }.
connect4_danger = Una mala jugada habría permitido a { $rival } { $win }.
connect4_falls_short = La columna { $column } { $result ->
    [win] también gana, pero hay un camino más rápido
    [draw] solo lleva al empate
    [loss] acaba perdiendo
   *[unknown] no basta
}.
connect4_finish_forced = { $loser } ya no tiene salida. { $winner } puede { $win }.
connect4_finish_cornered = { $loser } se queda sin jugadas seguras. Cuéntalas: caen { $count } fichas más, y luego cualquier columna permite a { $winner } hacer cuatro encima.
connect4_praise_win = ¡Bien visto! { $player } ve la ocasión de { $win }.
connect4_praise_block = ¡Bien visto! { $rival } está a punto de { $win }, y { $player } encuentra el único bloqueo.
connect4_praise_prevention = ¡Bien visto! { $player } juega la columna { $column }; la mayoría de las otras darían a { $rival } dos amenazas a la vez.

## Kinds of mistake, as the names of themes to practice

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

## Showing a win move by move

connect4_showing_start = Muéstrame
connect4_showing_title = { $played ->
    [0] Mira lo que sigue
   *[other] Paso { $played } de { $count }
}
connect4_showing_play = Seguir
connect4_showing_pause = Pausa
connect4_showing_leave = Volver
connect4_showing_one_way = Es una de las continuaciones posibles. Las otras defensas también pierden.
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
connect4_mark_threat = { $color } haría cuatro aquí
connect4_mark_support = parte de la línea
connect4_mark_step = jugada { $number } de la secuencia
connect4_mark_played = la jugada equivocada
connect4_mark_better = la jugada buena
connect4_mark_line = una línea de { $color } iría de aquí a la fila { $row } columna { $column }
connect4_mark_fours = líneas posibles: { $count }
connect4_marked_cell = { $cell }, { $marks }
connect4_marks_key = { $kind ->
    [played] mala jugada
    [better] buena jugada
    [threat] amenaza de ganar
    [support] fichas clave
   *[step] las jugadas siguientes
}

## Hints, a step at a time

connect4_hint_button = { $step ->
    [idea] Pista
    [cells] Ver las casillas
   *[true] Ver la columna
}
connect4_hint_can = Puedes { $win }.
connect4_hint_idea_danger = Aquí una mala jugada permite a { $rival } { $win }.
connect4_hint_idea_build = Aquí no hay una victoria rápida. Busca una casilla por la que pasen muchas líneas posibles.
connect4_hint_idea_behind = Vas perdiendo. Busca la jugada que más resista.
connect4_hint_avoids = Juega la columna { $column }. Una mala jugada permite a { $rival } { $win }.
connect4_hint_builds = La columna { $column } es una buena jugada. Líneas aún posibles por esa casilla: { $own } para ti y { $spoiled } para el rival.
connect4_hint_idea_block = Cuidado: { $rival } está a punto de hacer cuatro.
connect4_hint_cells_chips = Mira las fichas marcadas con un aro: { $cells }.
connect4_hint_cells_threats = Intenta hacer cuatro aquí: { $cells }.
connect4_hint_cells_choice = La mejor jugada está entre estas: { $cells }.
