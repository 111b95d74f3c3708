rps_title = Piedra, papel o tijera
rps_blurb = Juega con alguien o con un robot que te estudia.
rps_rule_beats = La piedra gana a la tijera, la tijera al papel y el papel a la piedra.
rps_rule_secret = Los dos jugadores eligen en secreto. El robot nunca ve tu mano antes de elegir.
rps_rule_point = Quien gana una ronda se lleva un punto. Si hay empate, nadie suma.
rps_rule_goal = { $goal ->
    [0] Juega todo el tiempo que quieras.
    [one] Gana quien llegue antes a { $goal } punto.
   *[other] Gana quien llegue antes a { $goal } puntos.
}
rps_first_to = Puntos para ganar
rps_about_levels = Relajado tiene manías que puedes descubrir. Experto aprende las tuyas.
rps_first_to_usual = Normalmente sin límite, o 3 entre amigos

## At the table

rps_throw_title = { $throw ->
    [rock] Piedra
    [paper] Papel
   *[scissors] Tijera
}
rps_your_throw = Tu jugada
rps_of_goal = de { $goal }
rps_ready = ya eligió
rps_leave_question = ¿Terminar aquí la partida?
rps_prompt = { $shared ->
    [yes] { $name }, elige mientras el otro jugador no mira, o usa las teclas 1, 2 y 3.
   *[no] { $you ->
        [yes] Elige piedra, papel o tijera.
       *[no] { $name }, elige piedra, papel o tijera.
    }
}
rps_threw = { $you ->
    [yes] Sacaste
   *[no] { $name } sacó
} { $throw ->
    [rock] piedra
    [paper] papel
   *[scissors] tijera
}.
rps_round_won = { $you ->
    [yes] Ganas la ronda.
   *[no] { $name } gana la ronda.
}
rps_round_tied = Ronda empatada.
rps_side = { $who ->
    [you] tú { $points }
    [computer] robot { $points }
    [numbered] { $name } tiene { $points }
   *[named] { $name } { $points }
}
rps_score = { $first }, { $second }
rps_score_now = Marcador: { $score }.
rps_final_score = Marcador final: { $score }.
rps_game_won = { $you ->
    [yes] ¡Ganas la partida!
   *[no] ¡{ $name } gana la partida!
}
rps_unfinished = La partida quedó a medias, así que nadie gana.

## History and statistics

rps_standing_won = { $first } a { $second }
rps_standing_at = ({ $first } a { $second })
rps_rounds_won = Rondas ganadas
rps_rounds_tied = Empatadas
rps_rounds_lost = Perdidas
rps_times = { $times ->
    [one] { $times } vez
   *[other] { $times } veces
}
rps_habits = Hábitos
rps_habit = { $often ->
    [never] { $when } nunca { $choice } (0 de { $tries }).
    [always] { $when } siempre { $choice } ({ $hits } de { $tries }).
    [seldom] { $when } { $choice } solo el { $percent } % de las veces ({ $hits } de { $tries }).
   *[often] { $when } { $choice } el { $percent } % de las veces ({ $hits } de { $tries }).
}
rps_habit_when = { $when ->
    [won] Después de ganar,
    [lost] Después de perder,
    [tied] Después de empatar,
    [rock] Después de sacar piedra,
    [paper] Después de sacar papel,
    [scissors] Después de sacar tijera,
   *[always] Al jugar,
}
rps_habit_choice = { $choice ->
    [rock] sacas piedra
    [paper] sacas papel
    [scissors] sacas tijera
    [up] cambias a lo que gana a tu última jugada
    [down] cambias a lo que pierde con tu última jugada
    [copy] copias la última jugada de tu rival
    [beat] sacas lo que gana a la última jugada de tu rival
    [lose] sacas lo que pierde con la última jugada de tu rival
   *[repeat] repites tu jugada
}
