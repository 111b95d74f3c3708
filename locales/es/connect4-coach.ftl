connect4_moves_not_a_column = La jugada { $number } es { $found }, pero las columnas van de la 1 a la { $columns }.
connect4_moves_full = La jugada { $number } va en la columna { $column }, que está llena.
connect4_moves_after_the_end = La jugada { $number } llega con la partida ya terminada.

connect4_outlook = { $result ->
    [four] gana ya
    [win] gana en { $moves }
    [draw] empata
   *[loss] pierde en { $moves }
}
connect4_verdicts = { $verdict ->
    [best] { $count ->
        [one] { $count } jugada óptima
       *[other] { $count } jugadas óptimas
    }
    [inaccuracy] { $count ->
        [one] { $count } imprecisión
       *[other] { $count } imprecisiones
    }
    [mistake] { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
   *[blunder] { $count ->
        [one] { $count } error grave
       *[other] { $count } errores graves
    }
}
connect4_ending_won = { $side } ganó en la jugada { $number }.
connect4_ending_tie = La partida acabó en empate.
connect4_ending_stopped = La partida se detuvo tras la jugada { $number }.
connect4_never_turned = Rojo, que puede forzar la victoria desde la primera ficha, nunca la dejó escapar.
connect4_never_turned_black = Negro, que en este tablero puede forzar la victoria, nunca la dejó escapar.
connect4_never_turned_draw = Con el mejor juego este tablero acaba en empate, y nadie falló.
connect4_turned = { $result ->
    [drawn] En la jugada { $number }, { $color } dejó escapar la última victoria con la columna { $column }.
    [lost] En la jugada { $number }, { $color } perdió la partida con la columna { $column }.
   *[losing] En la jugada { $number }, { $color } quedó en posición perdida con la columna { $column }.
}

connect4_hint_only_room = La columna { $column } es la única con espacio.
connect4_hint_blocks = La columna { $column } bloquea a { $rival }, que haría cuatro ahí.
connect4_hint_blocks_one = La columna { $column } bloquea una línea, pero { $rival } aún puede ganar en { $count ->
    [one] la columna
   *[other] las columnas
} { $there }.
connect4_hint_all_lose = La columna { $column } vale tanto como las demás: con cualquier jugada, { $rival } hace cuatro.
connect4_hint_holds_out = La columna { $column } es la que más resiste: { $rival } puede forzar la victoria, pero quizá no la vea.

connect4_coach_analysis = Mejores jugadas
connect4_coach_puzzles = Problemas
connect4_coach_analyze = Analizar
connect4_step_first = Al principio
connect4_step_previous = Jugada anterior
connect4_step_next = Jugada siguiente
connect4_step_last = Al final
connect4_last_move = Jugada { $number }: { $side }, columna { $column }.
connect4_board_empty = El tablero está vacío.

connect4_analysis_results = El resultado de cada columna
connect4_analysis_caption = Cuánto tarda { $side } en ganar o perder con cada columna. Ganar antes es mejor.
connect4_analysis_column = Columna { $column }:
connect4_analysis_wins = gana
connect4_analysis_now = ya
connect4_analysis_wins_in = gana en
connect4_analysis_draws = empata
connect4_analysis_loses_in = pierde
connect4_analysis_unknown = espera
connect4_analysis_full = llena
connect4_analysis_is_best = , la mejor
connect4_analysis_to_move = Juega { $side }
connect4_analysis_prospect = { $result ->
    [four] { $side } puede ganar ya.
    [win] { $side } gana en { $moves }.
    [draw] Si nadie falla, es empate.
   *[loss] { $rival } gana en { $moves }.
}
connect4_analysis_best = { $count ->
    [one] La mejor es la columna { $columns }.
   *[other] Las mejores son las columnas { $columns }.
}
connect4_analysis_working = Calculando las columnas…
connect4_analysis_play_on = Jugar desde aquí
connect4_analysis_moves = Jugadas
connect4_analysis_no_moves = Pulsa una columna para probar una jugada. Las etiquetas suponen que nadie falla después.
connect4_analysis_move = Jugada { $number }: { $side }, columna { $column }
connect4_analysis_typed = Jugadas, como números de columna
connect4_analysis_show = Mostrar

connect4_review_title = Repaso de la partida
connect4_review_question = ¿Encuentras una jugada mejor?
connect4_review_answer = Ver la solución
connect4_review_lesson = Lección
connect4_review_next = Siguiente
connect4_review_moments = Momentos clave, de mayor a menor
connect4_review_no_moments = Nadie dejó escapar ni regaló una victoria rápida.
connect4_review_experts = Para expertos
connect4_review_experts_about = Esta parte compara cada jugada con el juego perfecto, que ve venir la derrota mucho antes que una persona. Por eso puede culpar a una jugada anterior y llamar simple imprecisión a no bloquear.
connect4_share = Compartir
connect4_share_link = Enlace a este repaso
connect4_share_copy = Copiar
connect4_share_about = En otro equipo con Parlor, este comando da el mismo repaso:
connect4_review_working = Jugadas evaluadas: { $done } de { $count }…
connect4_review_sides = Cómo jugó cada color
connect4_review_moves = Todas las jugadas
connect4_review_judging = Esta jugada aún se está evaluando.
connect4_review_try_again = Reintentar desde aquí
connect4_review_verdict_heading = Veredicto
connect4_review_verdict = { $verdict ->
    [best] Óptima
    [inaccuracy] Imprecisión
    [mistake] Error
   *[blunder] Error grave
}
connect4_review_verdict_lead = { $verdict ->
    [best] Óptima.
    [inaccuracy] Imprecisión.
    [mistake] Error.
   *[blunder] Error grave.
}
connect4_review_verdict_spoken = { $verdict ->
    [best] , óptima
    [inaccuracy] , imprecisión
    [mistake] , error
   *[blunder] , error grave
}
connect4_review_meaning = { $verdict ->
    [best] Ninguna columna es mejor
    [inaccuracy] Gana más tarde o pierde antes
    [mistake] De victoria a empate, o de empate a derrota
   *[blunder] De victoria a derrota
}
connect4_review_result = { $result ->
    [four] Gana ya.
    [win] Gana en { $moves }.
    [draw] Empata.
   *[loss] Pierde en { $moves }.
}
connect4_review_better = { $result ->
    [four] Era mejor la columna { $columns }, que gana ya.
    [win] Era mejor la columna { $columns }, que gana en { $moves }.
    [draw] Era mejor la columna { $columns }, que empata.
   *[loss] Era mejor la columna { $columns }, que pierde en { $moves }.
}
connect4_review_show_next = { $verdicts } de { $side }: ver el siguiente caso
connect4_review_move_spoken = { $side }, columna
connect4_graph_title = Quién iba ganando
connect4_graph_draw = Empate
connect4_graph_spoken = Quién iba ganando tras cada jugada. La lista de jugadas dice lo mismo.
connect4_graph_key = Cada barra es una jugada. Cuanto más alta, antes puede ganar ese color. Los puntos marcan errores y errores graves.

connect4_hint_guess = La columna { $column } parece la mejor, pero es una suposición: no da tiempo a resolver esta posición.
connect4_hint_idea_guess = No da tiempo a resolver esta posición, así que la pista es una suposición. Forma líneas que crucen el centro y no regales nada.
connect4_hint_cells_guess = A ojo, la mejor jugada está entre estas: { $cells }.
connect4_analysis_unsolved = incierta
connect4_analysis_guessed = a ojo
connect4_analysis_sure = La mejor es la columna { $column }. No da tiempo a calcular cómo acaba la partida después.
connect4_analysis_guess = Parlor no pudo resolver esta posición a tiempo. La columna { $column } parece la mejor.
connect4_review_guess_lead = Parlor no pudo evaluar del todo esta jugada.
connect4_review_guess = No da tiempo a resolver la posición anterior, pero a ojo { $was_played ->
    [yes] esta columna era la mejor.
   *[no] era mejor la columna { $column }.
}
connect4_review_sure = No da tiempo a resolver la posición anterior, pero la columna { $column } era sin duda la mejor jugada.
connect4_review_known_best = No da tiempo a resolver lo que sigue, pero la columna { $column } { $result ->
    [four] ganaba en el acto.
    [win] ganaba seguro en { $moves }.
    [draw] empataba seguro.
   *[loss] era la que más aguantaba.
}
connect4_review_guessed = solo una suposición
connect4_review_guesses = { $count ->
    [one] No da tiempo a evaluar { $count } jugada. Se estima a ojo y no se cuenta.
   *[other] No da tiempo a evaluar { $count } jugadas. Se estiman a ojo y no se cuentan.
}
connect4_turn_hidden = No da tiempo a evaluar la jugada { $number }. Ninguna jugada posterior cambió el resultado con juego perfecto.
connect4_graph_unknown = No da tiempo a resolver las jugadas sombreadas.
