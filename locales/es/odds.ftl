odds_title = ¿Te atreves?
odds_blurb = Saca un reto, di tu probabilidad y… ¡tres, dos, uno!
odds_rule_name = { $players ->
    [1] Sacas un reto.
   *[other] El reto va pasando por la mesa.
} Di qué probabilidad hay de que lo hagas: 1 entre 2 si tienes ganas, 1 entre 100 si no.
odds_rule_pick = { $players ->
    [1] El robot elige un número en secreto y tú otro, entre el 1 y el que dijiste.
   *[other] Quien te reta, que es la siguiente persona, elige un número en secreto y tú otro, entre el 1 y el que dijiste.
}
odds_rule_match = Si los números coinciden, te toca cumplir el reto. Si no, te libras. Siempre se puede pasar.
odds_rule_cap = La probabilidad no puede bajar de 1 entre { $longest }.
odds_rule_rebound = Si no coinciden con 1 entre 2, el reto rebota a quien reta.
odds_rule_winner = Gana quien haya aceptado más retos al terminar.
odds_setting = { $name ->
    [rebound] Un fallo con 1 entre 2
   *[cap] Límite: 1 entre
}
odds_no_cap = Sin límite
odds_rebound_off = Libra a todos
odds_rebound_on = Rebota a quien reta
odds_packs = Mazos de retos
odds_add_your_own = Añade los tuyos
odds_no_pack = Elige al menos un mazo de retos.

## At the table

odds_dares = { $dares ->
    [one] { $dares } reto
   *[other] { $dares } retos
}
odds_your_dare = Tu reto
odds_dare_for = Un reto para { $name }
odds_question = ¿Qué probabilidad hay?
odds_one_in = 1 entre { $odds }
odds_field_odds = Probabilidad: 1 entre
odds_field_number = Tu número, del 1 al { $odds }
odds_set = Confirmar
odds_pick = Elegir
odds_pass = Pasar
odds_hide = No mostrar más
odds_leave = Salir
odds_another = Otro reto
odds_the_computer = El robot
odds_your_secret = Elegiste el { $number }. No se lo digas a nadie.
odds_verdict_on = ¡Hay reto!
odds_verdict_rebound = ¡El reto rebota!
odds_verdict_off = No hay reto
odds_prompt_name = { $you ->
    [yes] ¿Qué probabilidad hay de que lo hagas?
   *[no] { $name }, ¿qué probabilidad hay de que lo hagas?
}
odds_prompt_pick = { $shared ->
    [yes] { $name }, elige tu número en secreto.
   *[no] { $you ->
        [yes] Elige tu número.
       *[no] { $name }, elige tu número.
    }
}
odds_prompt_next = { $you ->
    [yes] ¿Otro reto?
   *[no] { $name }, ¿otro reto?
}
odds_dared = Reto: { $dare }
odds_named = { $you ->
    [yes] Dijiste 1 entre { $odds }.
   *[no] { $name } dijo 1 entre { $odds }.
}
odds_passed = { $you ->
    [yes] Dejaste pasar ese reto.
   *[no] { $name } dejó pasar ese reto.
}
odds_picked = { $you ->
    [yes] Elegiste el { $number }.
   *[no] { $name } eligió el { $number }.
}
odds_computer_picked = El robot eligió el { $number }.
odds_rebounded = Un fallo con 1 entre 2 rebota.
odds_must_do = { $you ->
    [yes] ¡Te toca cumplir el reto!
   *[no] ¡A { $name } le toca cumplir el reto!
}
odds_off_the_hook = { $you ->
    [yes] Te libraste.
   *[no] { $name } se libró.
}
odds_none_done = No hubo que cumplir ningún reto.
odds_took_on = Aceptaste { $dares }.
odds_taken_on = { $dares } en total

## History and statistics

odds_standing_alone = Aceptó { $taken } de { $dares }
odds_dares_taken_on = Retos aceptados
odds_dares_passed = Rechazados
