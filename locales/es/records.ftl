## A game in a line of the history

standing_computer = Robot ({ $level })
standing_after = tras { $rounds }
standing_unfinished = A medias { $progress }
standing_finished = { $winners ->
    [0] Nadie ganó { $progress }
    [1] { $names } ganó { $progress }
   *[other] { $names } empataron { $progress }
}

## Replays

replay_title = Repetición: { $game }
replay_step_of = Paso { $step } de { $last }.
replay_ready = La partida está a punto de empezar.
replay_standing = { $standing }.
replay_took_hint = { $name } pidió una pista.
replay_took_over = { $name } ocupó el asiento { $seat }.
replay_steps = Pasos
replay_step = Paso
replay_first = Al principio
replay_previous = Un paso atrás
replay_next = Un paso adelante
replay_last = Al final

## Reading a record

record_too_large = Es demasiado grande: un registro puede ocupar hasta { $megabytes } MB.
record_too_long = Un registro puede tener hasta { $most } jugadas.
record_not_text = Esto no es un registro: { $reason }.
record_empty = Aquí no hay ni registro ni jugadas.
record_newer = Este registro es de la versión { $version }, de un Parlor más nuevo. Este lee la versión { $known }; actualízalo para abrirlo.
record_line = Línea { $line }: { $reason }
record_shorthand_is_one_line = Una serie de jugadas de Cuatro en línea ocupa un solo renglón, y cada archivo guarda una partida.
record_bad_title = Un registro empieza con «{ $title } { $version }», o es una serie de jugadas de Cuatro en línea, como 4453.
record_bad_game = El juego se indica después del título, así: game connect4.
record_bad_start = El inicio es una fecha, una hora y una zona, así: started 2026-03-14T19:30:00Z.
record_start_twice = El inicio aparece dos veces.
record_setting_twice = El ajuste { $name } aparece dos veces.
record_players_listed = Cada jugador va en una línea, así: seat 1 person Ada.
record_bad_player = Un asiento lo ocupa una persona o un robot, así: person Ada.
record_no_such_seat = En { $game } no hay asiento { $next }.
record_seat_out_of_order = Ahora va el asiento { $next }, así: seat { $next } person Ada.
record_seat_missing = { $reason } Falta una línea, como: seat { $next } person Ada.
record_bad_move = Una jugada empieza con el número de su asiento, o con * si es del azar, así: 1 drop 4.
