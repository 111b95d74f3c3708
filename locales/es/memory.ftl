memory_title = Memoria
memory_blurb = Encuentra las parejas, con cartas, animales o tus propias fotos.
memory_rule_cards = Hay { $cards } cartas boca abajo en { $rows } filas: { $pairs } distintas, cada una dos veces. Una pareja tiene el mismo dibujo o, con naipes, el mismo valor y el mismo palo.
memory_rule_deal = { $deal ->
    [mixed] El reparto es mezclado: todas las cartas se barajan juntas, así que una pareja puede estar en cualquier parte.
   *[halves] { $rows ->
        [2] El reparto es por mitades: cada carta está una vez en la fila de arriba y otra en la de abajo.
       *[other] El reparto es por mitades: cada carta está una vez en las dos filas de arriba y otra en las dos de abajo.
    }
}
memory_rule_guess = Un intento son dos cartas. Si son pareja, quedan boca arriba; si no, se muestran y se vuelven a tapar.
memory_rule_goal = { $players ->
    [1] Todos los intentos cuentan, aciertes o no. Encuentra todas las parejas con el menor número posible.
   *[other] Si aciertas, repites; si fallas, pasa el turno. Gana quien encuentre más parejas.
}
memory_setting = { $name ->
    [deal] Reparto
   *[pairs] Parejas
}
memory_deal_halves = Una de cada en cada mitad
memory_deal_mixed = Todas mezcladas
memory_recall = Su memoria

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

memory_par = La referencia es de { $par } intentos, la media con una memoria perfecta. Con { $guesses }, quedas { $side ->
    [under] { $gap } por debajo.
    [over] { $gap } por encima.
   *[level] a la par.
}
memory_repeats = { $guesses ->
    [0] No fallaste con ninguna carta que ya hubieras visto.
    [one] Fallaste { $guesses } intento con una carta que ya habías visto.
   *[other] Fallaste { $guesses } intentos con cartas que ya habías visto.
}

memory_standing_alone = { $pairs } en { $guesses }
memory_table_name = { $deal ->
    [mixed] { $pairs } parejas, mezcladas
   *[halves] { $pairs } parejas, por mitades
}
memory_guesses_table = Intentos en Memoria
memory_table = Mesa
memory_best = Récord
memory_average = Media
memory_games = Partidas
memory_guesses_note = Intentos necesarios, jugando a solas.
memory_each_game = Cada partida de { $table }
memory_game = Partida
memory_guesses_title = Intentos
