## The odds lab's form

lab_title = El laboratorio del azar
lab_question = ¿Alguna forma de apostar vence a los dados?
lab_plan = Mira cómo unos jugadores simulados prueban una forma de apostar. Cada uno empieza con { $pool } dólares.
lab_call = Todos apuestan a
lab_call_name = { $call ->
    [low] Bajo
    [seven] Siete
   *[high] Alto
}
lab_strategy = Cómo apuestan
lab_flat = Siempre lo mismo
lab_martingale = El doble tras perder
lab_all_in = Apostarlo todo
lab_first_bet = Primera apuesta
lab_seven_pays = El Siete paga
lab_rounds = Rondas
lab_players = Jugadores
lab_seven_note = En el juego, el Siete paga { $payout } veces la apuesta. Apuesta al Siete y cambia lo que paga. ¿Encuentras el pago justo?
lab_seed = Semilla (el mismo número da las mismas tiradas)
lab_seed_placeholder = Dados nuevos cada vez
lab_roll = Tirar los dados
lab_bad_count = «{ $field }» debe ser un número entero entre 1 y { $most }.
lab_bad_strategy = La estrategia debe ser flat, martingale o all-in.
lab_bad_seed = La semilla debe ser un número entero o quedar vacía.

## Results

lab_description = { $players ->
    [one] { $players } jugador apuesta
   *[other] { $players } jugadores apuestan
} { $strategy ->
    [all-in] todo
   *[other] { $is_short ->
        [yes] todo su dinero ({ $pool } dólares al principio), hasta { $bet } dólares,
       *[no] { $bet ->
            [one] { $bet } dólar
           *[other] { $bet } dólares
        }
    }
} al { $call ->
    [low] Bajo
    [seven] Siete
   *[high] Alto
}{ $strategy ->
    [martingale] , doblando tras cada pérdida,
   *[other] { "" }
} durante { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
}, con un pago de { $payout } a 1.
lab_fair = Esta apuesta es justa: en promedio, ni gana ni pierde.
lab_loses = En promedio, cada dólar apostado pierde { $cents } centavos.
lab_wins = En promedio, cada dólar apostado gana { $cents } centavos.
lab_dollars = ${ $amount }
lab_ruined = Lo perdieron todo
lab_average_pool = Media al final
lab_still_ahead = Con ganancias
lab_richest = Quien más tiene: { $amount }
lab_in_theory = En teoría: { $value }
lab_no_theory = En teoría: cálculo demasiado largo
lab_export = Descargar como CSV
lab_link = Enlace a esta prueba (semilla { $seed })
lab_spread_plot = Cuánto tienen los jugadores
lab_round_axis = Ronda
lab_dollars_axis = Dólares
lab_middle_90 = 90 % central
lab_middle_half = Mitad central
lab_median = Jugador típico (mediana)
lab_average = Media
lab_ruin_plot = Cuántos lo han perdido todo
lab_percent_axis = Porcentaje de jugadores
lab_simulated = Simulación
lab_exact_chance = Probabilidad exacta

## The 36 outcomes

lab_why = De dónde salen las probabilidades
lab_outcomes = Dos dados caen de 36 formas igual de probables
lab_worth = Cuánto vale cada apuesta
lab_call_column = Apuesta
lab_chance_column = Prob.
lab_pays_column = Paga
lab_average_column = Media por $1
lab_ways = { $ways } de 36
lab_payout = { $payout } a 1
lab_cents = { $sign ->
    [plus] +{ $cents }¢
    [minus] −{ $cents }¢
   *[none] { $cents }¢
}

## The panel beside a game

lab_show_odds = Ver probabilidades
lab_before_first_roll = Tras la primera tirada, aquí verás tu suerte junto a lo que cabía esperar.
lab_rolls_plot = Las tiradas hasta ahora
lab_sum_axis = Suma de los dados
lab_times_axis = Veces que salió
lab_rolled = Real
lab_expected = Esperado
lab_pool_plot = El dinero hasta ahora
lab_pool_plot_of = El dinero hasta ahora: { $name }
lab_roll_axis = Tirada
lab_pool = Dinero
lab_expected_pool = Esperado con estas apuestas
lab_plan_counters = Todos empiezan con { $pool } fichas
lab_loses_counters = De media, cada 100 fichas apostadas pierden { $counters }.
lab_wins_counters = De media, cada 100 fichas apostadas ganan { $counters }.
lab_average_counters = Media por 100
