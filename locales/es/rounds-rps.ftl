knockout_title = La eliminatoria
knockout_rule_1 = Piedra gana a tijera, tijera a papel y papel a piedra.
knockout_rule_2 = Avanza quien llegue antes a dos puntos.
knockout_rule_3 = ¿Quedaste fuera? Adivina quién gana y suma puntos.
night_predict_throw = Adivina: ¿qué sacará { $name }?
knockout_stage = { $left ->
    [2] Final
    [3] Quedan tres
    [4] Semifinal
    [8] Cuartos de final
   *[other] Quedan { $left }
}
knockout_bye = pasa directo
knockout_champion = ¡{ $name } gana el torneo!
knockout_matches_running = { $count ->
    [0] ¡A la siguiente fase!
    [one] Queda un duelo en juego.
   *[other] Quedan { $count } duelos en juego.
}
knockout_ask = ¡Te toca! ¿Qué sacas?
knockout_match_point = ¡Punto de partido!
knockout_chant = { $beat ->
    [1] Piedra…
    [2] Papel…
   *[3] Tijera…
}
knockout_fans_title = Clubes de fans
knockout_fans_rule = Si pierdes, tú y tus fans se unen a quien te ganó. Avanzar vale { $own }, y { $cheered } para cada fan.
knockout_fans = { $count ->
    [one] un fan
   *[other] { $count } fans
}
knockout_your_fans = Tus fans: { $count }
knockout_you_cheer = Animas a
knockout_your_score = Llevas { $score }
knockout_crowd_favorite = Ídolo del público
machine_title = Vence a la máquina
machine_rule_1 = Juega { $throws } manos rápidas de piedra, papel o tijera.
machine_rule_2 = La máquina nunca espía, pero aprende tus manías.
machine_rule_3 = ¡Despístala! Gana quien la venza más veces.
machine_the_room = Todos
machine_the_machine = La máquina
machine_score = Ganadas: { $won }. Perdidas: { $lost }.
machine_finished = { $count } de { $of } en la meta
machine_is_ready = { $is_over ->
    [yes] Nadie ganó ni una mano.
   *[no] La máquina está lista. ¡A jugar!
}
machine_wins = { $won ->
    [one] una victoria
   *[other] { $won } victorias
}
machine_leader = { $is_over ->
    [yes] ¡{ $name } gana con { $wins }!
   *[no] { $name } va delante con { $wins }.
}
machine_leaders = { $is_over ->
    [yes] ¡{ $count } comparten el primer puesto con { $wins }!
   *[no] { $count } van delante con { $wins } por cabeza.
}
machine_verdict = { $winner ->
    [room] ¡Ganan los humanos!
    [machine] ¡Gana la máquina!
   *[nobody] ¡Empate!
}
machine_ask = Mano { $number } de { $of }. ¡Ya!
machine_your_result = { $winner ->
    [you] ¡Venciste a la máquina!
    [machine] Esta vez ganó la máquina.
   *[nobody] Empataste con la máquina.
}
machine_notes = Los apuntes de la máquina
machine_notes_on_you = Lo que la máquina anotó de ti
machine_tease = He estado tomando apuntes. Alguien me lo puso muy fácil…
machine_whose = ¿De quién son estas jugadas?
machine_easiest = Más fácil de leer: { $name }
machine_bright = Estas son tus jugadas. Las resaltadas siguen esa manía.
machine_how_sure = { $is_sure ->
    [yes] Demasiado claro para ser casualidad.
   *[no] Podría ser casualidad.
}
machine_no_pattern = En tus jugadas no destaca ningún patrón.
machine_breaker = Terror de las máquinas
machine_breaker_for = ganó { $figure } de { $of } manos
