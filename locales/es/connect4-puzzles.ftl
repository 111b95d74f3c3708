## One puzzle

connect4_puzzle_title = Problema { $number }
connect4_puzzle_own_title = Tu problema
connect4_puzzle_none = Esta posición no es un problema: quien juega no puede forzar la victoria ni tiene una derrota rápida que evitar.
connect4_puzzle_task = { $side } juega y gana en { $moves }
connect4_puzzle_task_draw = { $side } juega y no pierde
connect4_puzzle_task_defend = { $side } juega y se defiende
connect4_puzzle_how_defend = Aquí una mala jugada pierde enseguida. Busca una que no pierda.
connect4_puzzle_how_draw = Aquí no se puede ganar, y casi todas las jugadas pierden enseguida. Busca una que no pierda.
connect4_puzzle_holds = Así se mantiene el empate.
connect4_puzzle_rated = Problema puntuable
connect4_puzzle_rating = Nivel del problema
connect4_puzzle_theme = Tema: { $theme }.
connect4_puzzle_returns = { $days ->
    [one] Volverá mañana.
   *[other] Volverá dentro de { $days } días.
}
connect4_puzzle_how = Encuentra la victoria más rápida. La jugada que hace cuatro también cuenta.
connect4_puzzle_hint = Pista.
connect4_puzzle_next = Nuevo problema
connect4_puzzle_skip = Saltar
connect4_puzzle_again = Reiniciar
connect4_puzzle_solved = ¡Resuelto!
connect4_puzzle_first_try = Y a la primera.
connect4_puzzle_makes_four = Cuatro en línea.
connect4_puzzle_right = Correcto.
connect4_puzzle_reply = { $left ->
    [1] { $rival } responde en la columna { $column }. Ahora haz cuatro.
   *[other] { $rival } responde en la columna { $column }. Ahora gana en { $left }.
}
connect4_puzzle_wrong = Esa no.

## The list of puzzles

connect4_puzzles_lead = Encuentra la victoria más rápida
connect4_puzzles_about = El robot se defiende lo mejor posible, y cada problema se elige a tu medida.
connect4_puzzles_solved = Resueltos: { $solved } de { $count }
connect4_puzzles_share = Hechos: { $solved } de { $count }
connect4_puzzles_start = Empezar
connect4_puzzles_daily = Problema del día
connect4_puzzles_themes = Practica un tema
connect4_puzzles_your_rating = Tu nivel
connect4_puzzles_rated = Tu nivel es { $rating }.
connect4_puzzles_due = { $count ->
    [one] Un problema que fallaste espera
   *[other] { $count } problemas que fallaste esperan
} otro intento.
connect4_puzzles_collection = Problemas por dificultad
connect4_puzzles_grade = { $grade ->
    [1] Para calentar
    [2] Fácil
    [3] Intermedio
    [4] Difícil
   *[5] Muy difícil
}
connect4_puzzles_length = gana en { $moves }
connect4_puzzles_lengths = gana en { $shortest }–{ $longest }
connect4_puzzles_spoken = Problema
connect4_puzzles_mark_tried = intentado
connect4_puzzles_mark_solved = resuelto
connect4_puzzles_mark_flawless = resuelto a la primera
connect4_puzzles_key_flawless = a la primera
connect4_puzzles_own = De tus propias partidas
connect4_puzzles_own_none = Cuando en una partida se te escapa una victoria rápida, o la regalas, esa posición aparece aquí como problema.
connect4_puzzles_own_source = { $name }, jugada { $number }
connect4_puzzles_own_more = Hay { $count } en total; irán apareciendo según resuelvas estos.
connect4_puzzles_today = El problema de hoy
connect4_streak_none = Resuelve el problema del día para empezar una racha.
connect4_streak = Racha diaria: { $days ->
    [one] { $days } día
   *[other] { $days } días seguidos
}.
connect4_streak_longest = La más larga: { $longest }.
connect4_rush_title = Contrarreloj
connect4_rush_teaser = ¿Cuántos resuelves en tres minutos?
connect4_rush_play = Jugar a contrarreloj
connect4_rush_about = Resuelve todos los problemas que puedas en tres minutos. Cada vez son más difíciles, y el tercer fallo pone fin a la prueba.
connect4_rush_best = Tu récord: { $best }
connect4_rush_score = Resueltos: { $solved }
connect4_rush_misses = Fallos: { $missed } de { $most }
connect4_rush_time_left = Tiempo restante:
connect4_rush_next = Aquí va el problema { $number }.
connect4_rush_result = Resueltos en tu última prueba: { $solved }
connect4_rush_ended = { $was_time ->
    [yes] Se acabó el tiempo.
   *[no] Terminó con el tercer fallo.
}
connect4_rush_new_best = ¡Nuevo récord personal!
