race_title = Carrera de Memoria
race_rule_1 = Tienes doce cartas solo para ti. Destapa dos cada vez.
race_rule_2 = Halla las parejas a tiempo. Gana quien use menos intentos.
race_rule_3 = ¿Terminaste? Adivina quién acaba después y suma puntos.
night_race_home = { $count } de { $of } en la meta
race_finishers = Terminaron (intentos)
night_race_on = { $is_on ->
    [yes] Busca tus parejas. ¡Gana quien use menos intentos!
   *[no] ¡Se acabó el tiempo!
}
night_race_leader = { $is_over ->
    [yes] ¡{ $name } gana con { $guesses } intentos!
   *[no] Mejor marca: { $guesses } intentos, de { $name }.
}
night_pairs_found = { $found } de { $of } parejas
night_sharpest = Memoria de elefante
night_sharpest_for = en { $figure } intentos
night_ask_flip = ¡Ya! Busca las parejas.
night_predict_finisher = Adivina: ¿quién termina ahora?
night_predict_pair = Adivina: ¿hará pareja en el próximo intento?
night_pair_or_miss = { $is_yes ->
    [yes] Pareja
   *[no] Fallo
}
night_all_found = { $is_you ->
    [yes] ¡Las encontraste todas en { $guesses } intentos!
   *[no] { $name } las encontró todas en { $guesses } intentos.
}
race_leaders = { $is_over ->
    [yes] ¡{ $count } comparten el triunfo con { $guesses } intentos!
   *[no] Mejor marca por ahora: { $count } personas, con { $guesses } intentos.
}
race_look_title = Un vistazo
race_look_rule = Antes verás todas tus cartas durante tres segundos. ¡Aprovéchalos!
race_look_ask = ¿Vamos? Solo tienes un vistazo.
race_look_show = Ver mis cartas
race_look_read = Oírlas con lector de pantalla
race_look_now = ¡Memorízalas!
race_look_listen = Tu lector de pantalla está leyendo las cartas.
race_look_done = Empezar
race_look_row = Fila { $row }: { $first }, { $second }, { $third }, { $fourth }.
race_photos_title = Las fotos de la casa
race_photos_rule = Las cartas son seis fotos de quien invita. No te distraigas.
