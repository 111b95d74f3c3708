dice_title = Alto, Bajo o Siete
dice_blurb = Adivina la suma de dos dados, con dinero ficticio.
dice_rule_pool = Empiezas con { $pool } dólares ficticios. Apuesta, sin centavos, a la suma de dos dados sin truco.
dice_rule_calls = Alto gana del 8 al 12; Bajo, del 2 al 6, y Siete, con el 7.
dice_rule_pays = { $times ->
    [1] Si aciertas, ganas tanto como apostaste.
    [4] Si aciertas Alto o Bajo, ganas tanto como apostaste. Si aciertas Siete, ganas cuatro veces tu apuesta.
   *[other] Si aciertas Alto o Bajo, ganas tanto como apostaste. Si aciertas Siete, ganas { $times } veces tu apuesta.
} Si fallas, pierdes tu apuesta.
dice_rule_end_alone = Retírate cuando quieras. La partida también acaba si te quedas sin dinero o llegas a un billón de dólares.
dice_rule_end = Cada cual tiene su dinero y todos apuestan a la misma tirada. Tras { $rolls }, gana quien más tenga.
dice_setting_rolls = Número de tiradas
dice_setting_seven_pays = Cuántas veces tu apuesta paga el Siete
dice_lab_link = Tus probabilidades, en el laboratorio del azar

## At the table

dice_call = { $call ->
    [low] Bajo
    [seven] Siete
   *[high] Alto
}
dice_call_title = { $call ->
    [low] Bajo
    [seven] Siete
   *[high] Alto
}
dice_rolls = { $rolls ->
    [one] { $rolls } tirada
   *[other] { $rolls } tiradas
}
dice_prompt = { $you ->
    [yes] Pulsa Bajo, Siete o Alto para apostar y tirar.
   *[no] { $name }, pulsa Bajo, Siete o Alto para apostar.
}
dice_goal = Adivina cuánto sumarán los dos dados. El dinero es de mentira.
dice_sign = $
dice_dollars = ${ $dollars }
dice_sums = { $low } a { $high }
dice_pays = ganas { $times }× tu apuesta
dice_roll_of = Tirada { $roll } de { $limit }
dice_no_rolls = Aún no hay tiradas
dice_last_rolls = Últimas tiradas
dice_newest_first = Últimas tiradas, desde la más reciente
dice_your_bet = Tu apuesta
dice_bet_in_dollars = Apuesta en dólares
dice_add = Añadir { $dollars } a la apuesta
dice_clear = Borrar
dice_all_in = Todo
dice_cleared = Apuesta borrada.
dice_zero_question = Apostar 0 termina la partida. ¿Lo dejas aquí?
dice_watch = Mirar el resto
dice_sitting_out = descansa
dice_plaque_bet = ${ $dollars } al { $call }
dice_plaque_last = { $won ->
    [yes] ganó ${ $dollars } al { $call }
   *[no] perdió ${ $dollars } al { $call }
}
dice_bet = { $you ->
    [yes] Apostaste
   *[no] { $name } apostó
} { $dollars ->
    [one] { $dollars } dólar
   *[other] { $dollars } dólares
} al { $call }.
dice_rolled = Los dados marcan { $first } y { $second }: suman { $sum }.
dice_settled = { $you ->
    [yes] { $won ->
        [yes] Ganaste
       *[no] Perdiste
    } { $dollars ->
        [one] { $dollars } dólar
       *[other] { $dollars } dólares
    }. Tienes
   *[no] { $name } { $won ->
        [yes] ganó
       *[no] perdió
    } { $dollars ->
        [one] { $dollars } dólar
       *[other] { $dollars } dólares
    }. Tiene
} { $pool ->
    [one] { $pool } dólar
   *[other] { $pool } dólares
}.
dice_ruined = { $you ->
    [yes] ¡Te quedaste sin dinero! ¡Más suerte la próxima vez!
   *[no] ¡{ $name } se quedó sin dinero! ¡Más suerte la próxima vez!
}
dice_broke_the_bank = { $you ->
    [yes] ¡Hiciste saltar la banca!
   *[no] ¡{ $name } hizo saltar la banca!
}
dice_cashed_out = Te retiras con { $pool ->
    [one] { $pool } dólar
   *[other] { $pool } dólares
}.
dice_thanks = Gracias por jugar.
dice_goodbye = ¡Hasta pronto!
dice_house_wins = Gana la banca: no queda dinero en la mesa.
dice_winning_pool = { $pool ->
    [one] { $pool } dólar
   *[other] { $pool } dólares
}

## History and statistics

dice_standing_pool = con { $pool ->
    [one] { $pool } dólar
   *[other] { $pool } dólares
} tras { $rolls }
dice_standing_left = Se retiró { $progress }
dice_standing_ruined = Sin dinero tras { $rolls }
dice_bets = Apuestas
dice_in_all = Total
dice_balance = { $sign ->
    [loss] −${ $dollars }
    [gain] +${ $dollars }
   *[even] ${ $dollars }
}
dice_highest = Récord de dinero
dice_over_time = Evolución del dinero
dice_bets_made = Apuestas hechas
dice_dollars_title = Dólares
dice_pool = Dinero
dice_starts_again = Cada partida vuelve a empezar con ${ $dollars }.
