odds_title = ¿Te atreves?
odds_blurb = Saca un reto y mira si te toca cumplirlo.
odds_rule_name = { $players ->
    [1] Sacas un reto.
   *[other] Los jugadores sacan un reto por turnos.
} Elige la probabilidad de cumplirlo: 1 entre 2 si tienes ganas, 1 entre 100 si no.
odds_rule_pick = { $players ->
    [1] El robot elige un número en secreto y tú otro.
   *[other] El siguiente jugador elige un número en secreto y tú otro.
} Con 1 entre 10, es un número del 1 al 10.
odds_rule_match = Si los números coinciden, te toca cumplir el reto. Si no, te libras. Siempre se puede pasar.
odds_rule_cap = La probabilidad más baja que puedes elegir es 1 entre { $longest }.
odds_rule_rebound = Si los números no coinciden con 1 entre 2, el otro jugador cumple el reto.
odds_rule_winner = Gana quien haya cumplido más retos al terminar.
odds_setting = { $name ->
    [rebound] Con 1 entre 2, si los números no coinciden
   *[cap] Probabilidad mínima: 1 entre
}
odds_no_cap = Sin límite
odds_rebound_off = Nadie cumple el reto
odds_rebound_on = Lo cumple el otro jugador
odds_packs = ¿Qué retos?
odds_add_your_own = Ver los retos o añadir los tuyos
odds_no_pack = Elige al menos un mazo de retos.

## At the table

odds_dares = { $dares ->
    [one] { $dares } reto
   *[other] { $dares } retos
}
odds_your_dare = Tu reto
odds_dare_for = Un reto para { $name }
odds_question = ¿Qué probabilidad hay?
odds_how_it_goes = { $alone ->
    [yes] Con 1{ "\u00A0" }entre{ "\u00A0" }5, tú y el robot eligen del 1 al 5. Si coinciden, cumples el reto.
   *[no] Con 1{ "\u00A0" }entre{ "\u00A0" }5, tú y el siguiente jugador eligen del 1 al 5. Si coinciden, cumples el reto.
}
odds_one_in = 1 entre { $odds }
odds_field_odds = O escribe la tuya: 1 entre…
odds_willing = ¡Con gusto!
odds_unwilling = Mejor no
odds_field_number = Tu número, del 1 al { $odds }
odds_set = Confirmar
odds_pick = Elegir
odds_pass = Pasar
odds_hide = Ocultar este reto
odds_another = Otro reto
odds_the_computer = El robot
odds_your_secret = Elegiste el { $number }. No se lo digas a nadie.
odds_verdict_on = ¡A cumplir el reto!
odds_verdict_rebound = ¡Le toca al otro jugador!
odds_verdict_off = No hay reto
odds_prompt_name = { $you ->
    [yes] ¿Qué probabilidad hay de que lo hagas?
   *[no] { $name }, ¿qué probabilidad hay de que lo hagas?
}
odds_prompt_pick = { $shared ->
    [yes] { $name }, elige tu número en secreto.
   *[no] { $alone ->
        [yes] Elige un número. Si el robot elige el mismo, cumples el reto.
       *[no] { $you ->
            [yes] Elige tu número. Si coinciden, hay que cumplir el reto.
           *[no] { $name }, elige tu número.
        }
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
odds_rebounded = Con 1 entre 2, si no coinciden, el reto pasa al rival.
odds_must_do = { $you ->
    [yes] ¡Te toca cumplir el reto!
   *[no] ¡A { $name } le toca cumplir el reto!
}
odds_off_the_hook = { $you ->
    [yes] Te libraste.
   *[no] { $name } se libró.
}
odds_none_done = No hubo que cumplir ningún reto.
odds_took_on = Cumpliste { $dares }.
odds_taken_on = { $dares } en total

## History and statistics

odds_standing_alone = Cumplió { $taken } de { $dares }
odds_dares_taken_on = Retos cumplidos
odds_dares_passed = Rechazados
