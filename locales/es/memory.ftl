memory_title = Memoria
memory_blurb = Destapa cartas y encuentra las parejas.
memory_rule_cards = Hay { $cards } cartas boca abajo en { $rows } filas, que forman { $pairs } parejas. Dos naipes son pareja si tienen el mismo valor y el mismo palo.
memory_rule_deal = { $deal ->
    [mixed] Todas las cartas se barajan juntas, así que una pareja puede estar en cualquier parte.
   *[halves] { $rows ->
        [2] Cada pareja tiene una carta en la fila de arriba y otra en la de abajo.
       *[other] Cada pareja tiene una carta en las dos filas de arriba y otra en las dos de abajo.
    }
}
memory_rule_guess = Destapa dos cartas. Si son pareja, quedan boca arriba. Si no, se vuelven a tapar.
memory_rule_goal = { $players ->
    [1] Cada dos cartas cuentan como un intento. Encuentra todas las parejas en los menos intentos posibles.
   *[other] Si encuentras una pareja, vuelves a jugar. Gana quien encuentre más parejas.
}
memory_rule_head_start = El primer jugador empieza con { $pairs }.
memory_setting = { $name ->
    [deal] Dónde están las dos cartas de una pareja
    [head-start] Ventaja inicial
   *[pairs] Tamaño
}
memory_other_sizes = Otro número de parejas
memory_deal_halves = En mitades opuestas
memory_deal_mixed = En cualquier parte
memory_recall = ¿Qué memoria tiene el robot?

memory_card = { $rank ->
    [1] as
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
    [10] diez
    [11] jota
    [12] reina
   *[13] rey
} de { $suit ->
    [hearts] corazones
   *[spades] picas
}
memory_cards = Cartas
memory_goal = { $deal ->
    [mixed] Destapa dos cada vez y encuentra las parejas.
   *[halves] Cada pareja tiene una carta sobre la línea y otra debajo.
}
memory_slot = Fila { $row }, columna { $column }: { $state ->
    [up] { $card }
    [missed] { $card }, no es pareja
    [matched] { $card }, con su pareja
   *[down] boca abajo
}
memory_pairs = { $pairs ->
    [one] { $pairs } pareja
   *[other] { $pairs } parejas
}
memory_guesses = { $guesses ->
    [one] { $guesses } intento
   *[other] { $guesses } intentos
}
memory_plaque_alone = { $guesses } · { $pairs } de { $all } parejas
memory_prompt = { $you ->
    [yes] Elige
   *[no] { $name }, elige
} { $second ->
    [yes] otra carta.
   *[no] una carta.
}
memory_dealt = Se reparten { $cards } cartas boca abajo.
memory_flipped = Fila { $row }, columna { $column }: { $card }.
memory_matched = { $you ->
    [yes] ¡Encontraste una pareja!
   *[no] ¡{ $name } encontró una pareja!
}
memory_missed_alone = No son pareja, prueba otra vez.
memory_missed_by_computer = No son pareja. Otra vez será, robot.
memory_missed = { $you ->
    [yes] No son pareja. Prueba en el próximo turno.
   *[no] No son pareja. Prueba en el próximo turno, { $name }.
}
memory_cleared = ¡Ganaste, felicidades! Lo lograste en { $guesses } intentos.

memory_par = Con memoria perfecta hacen falta unos { $par } intentos, según la suerte.
memory_repeats = { $guesses ->
    [0] ¡No olvidaste ninguna carta!
    [one] Perdiste { $guesses } intento al destapar una carta que ya habías visto.
   *[other] Perdiste { $guesses } intentos al destapar cartas que ya habías visto.
}

memory_standing_alone = { $pairs } en { $guesses }
memory_table_name = { $deal ->
    [mixed] { $pairs } parejas, mezcladas
   *[halves] { $pairs } parejas, por mitades
}
memory_guesses_table = Intentos en Memoria
memory_table = Cartas
memory_best = Récord
memory_average = Media
memory_games = Partidas
memory_guesses_note = Intentos necesarios, jugando a solas.
memory_each_game = Cada partida de { $table }
memory_game = Partida
memory_guesses_title = Intentos
