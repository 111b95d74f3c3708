stats_title = Estadísticas
stats_left_out = Sin contar: { $games ->
    [one] { $games } partida dañada
   *[other] { $games } partidas dañadas
}.
stats_empty = Aún no hay estadísticas
stats_empty_about = Juega una partida y aquí verás tus victorias, rachas y récords.
stats_players = Jugadores
stats_saved_games = Partidas guardadas: { $games }. Terminadas: { $finished }.
stats_won_of = jugadas: { $played }, ganadas: { $won }
stats_unlisted = Y { $players } más. El comando «parlor stats» muestra la lista completa.
stats_showing = Datos de { $name }.
stats_results = Resultados
stats_game = Juego
stats_played = Jugadas
stats_won = Ganadas
stats_tied = Empates
stats_lost = Perdidas
stats_streak = Racha
stats_games_played = { $assisted ->
    [0] { $played ->
        [one] { $played } partida
       *[other] { $played } partidas
    }
   *[other] { $played ->
        [one] { $played } partida
       *[other] { $played } partidas
    }, { $assisted } con ayuda
}
stats_no_result = { $games } sin resultado
stats_assisted_wins = { $wins } con ayuda
stats_best = récord: { $streak }
stats_assisted_note = «Con ayuda» significa usar una pista, deshacer una jugada, empezar con ventaja u ocupar el asiento de otro. Esas victorias no alargan la racha.
stats_form = Evolución de los resultados
stats_games_finished = Partidas terminadas
stats_lead = Victorias menos derrotas
stats_head_to_head = Cara a cara
stats_against = Contra
