## The page before a game

setup_title = Nueva partida: { $game }
setup_play = Jugar
setup_how_to_play = Cómo se juega
setup_who_with = ¿Con quién juegas?
setup_with = { $with ->
    [nobody] Solo yo
    [computer] El robot
    [link] Alguien por enlace
   *[here] Alguien aquí
}
setup_same_network = La otra persona debe estar en el mismo wifi.
setup_your_name = Tu nombre
setup_optional = Opcional
setup_friends_name = Nombre del otro jugador
setup_people = Número de personas
setup_player = Jugador { $number }
setup_first_player = Primer jugador
setup_second_player = Segundo jugador
setup_computers = Robots
setup_level = Dificultad
setup_bad_count = { $of ->
    [computers] La cantidad de robots debe ser un número entero pequeño.
   *[people] La cantidad de personas debe ser un número entero pequeño.
}
setup_out_of_range = «{ $label }» debe ser un número entero entre { $least } y { $most }.
setup_not_allowed = «{ $label }» no admite ese valor. { $reason }
setup_wrong_players = { $is_fixed ->
    [yes] { $game } es para { $most } jugadores.
   *[no] { $game } admite de { $fewest } a { $most } jugadores.
}
name_computer = Robot
name_numbered_computer = Robot { $number }
name_player = Jugador
name_numbered_player = Jugador { $number }
name_red = Rojo
name_black = Negro
name_empty = Un nombre necesita al menos un carácter.
name_invisible = Un nombre necesita al menos un carácter visible.
name_too_long = Un nombre puede tener hasta { $longest } caracteres.

## Computers' levels: as a choice, and beside a name

level_title = { $level ->
    [beginner] Principiante
    [easy] Fácil
   *[medium] Medio
    [hard] Difícil
    [expert] Experto
    [perfect] Perfecto
    [random] Pura suerte
    [casual] Relajado
    [forgetful] Olvidadizo
    [average] Normal
    [sharp] Avispado
    [adaptive] A tu nivel
}
level_label = { $level ->
    [beginner] principiante
    [easy] fácil
   *[medium] medio
    [hard] difícil
    [expert] experto
    [perfect] perfecto
    [random] al azar
    [casual] relajado
    [forgetful] olvidadizo
    [average] normal
    [sharp] avispado
    [adaptive] adaptable
}
level_unknown = { $count ->
    [0] En { $game } no hay robots rivales.
   *[other] Los rivales de { $game } son: { $levels }.
}
