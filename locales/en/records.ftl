## A game's one-line summary in History. $progress is like "after 21 moves".

standing_computer = Computer ({ $level })
standing_after = after { $rounds }
standing_unfinished = Unfinished { $progress }
standing_finished = { $winners ->
    [0] No winner { $progress }
    [1] { $names } won { $progress }
   *[other] { $names } tied { $progress }
}

## Replays

replay_title = Replay of { $game }
replay_step_of = Step { $step } of { $last }.
replay_ready = The game is about to start.
replay_standing = { $standing }.
replay_took_hint = { $name } took a hint.
replay_took_over = { $name } took over seat { $seat }.
replay_steps = Steps
replay_step = Step
replay_first = To the start
replay_previous = Back a step
replay_next = Forward a step
replay_last = To the end

## Errors in a game record. Do not translate its keywords, such as "seat" and "person".

record_too_large = This is too large: a record can be up to { $megabytes } MB.
record_too_long = A record can hold up to { $most } moves.
record_not_text = This is not a record: { $reason }.
record_empty = This has no game record and no moves in it.
record_newer = This record is of version { $version }, from a newer Parlor. This one reads version { $known }; update it to open the record.
record_line = Line { $line }: { $reason }
record_shorthand_is_one_line = Put all the Connect 4 moves on one line, and only one game in each file.
record_bad_title = A record starts with "{ $title } { $version }", or is a string of Connect 4 moves like 4453.
record_bad_game = The line after the title must name the game, like: game connect4.
record_bad_start = The start time needs a date, a time and a time zone, like: started 2026-03-14T19:30:00Z.
record_start_twice = The start time is given twice.
record_setting_twice = The setting { $name } is given twice.
record_players_listed = List each player on a separate line, like: seat 1 person Ada.
record_bad_player = Say whether the player is a person or a computer, like: person Ada.
record_no_such_seat = { $game } has no seat { $next }.
record_seat_out_of_order = Seat { $next } comes next, like: seat { $next } person Ada.
record_seat_missing = { $reason } A line is missing, like: seat { $next } person Ada.
record_bad_move = A move starts with its seat's number, or with * for chance, like: 1 drop 4.
