write_title = Escribe un reto
write_rule_1 = Completa un reto en tu teléfono, con toda tu gracia.
write_rule_2 = Vota por el mejor de dos retos, sin saber quién los escribió.
write_rule_3 = Cuantos más votos, más puntos. ¡Los mejores retos quizá se cumplan después!
write_blind_title = A ciegas
write_blind_rule = Rellenas el hueco sin ver el resto del reto.
write_read_the_room_title = Con la mayoría
write_read_the_room_rule = También sumas cada vez que votas al ganador en la pantalla grande.
write_wittiest = Pluma de oro
write_wittiest_for = { $figure ->
    [one] un duelo ganado
   *[other] { $figure } duelos ganados
}
write_blank = hueco
write_writing = ¡Completa el reto en tu teléfono!
write_writing_note = Cuidado: puede que te toque hacerlo a ti.
write_for_two_note = Cada uno se enfrenta al robot. El otro vota sin saber quién escribió qué.
write_done_count = Listos: { $done } de { $of }
write_screening = El anfitrión está leyendo los retos.
write_screening_note = El anfitrión los aprueba en el control. El robot sustituye los que no apruebe a tiempo.
write_heats = Primera votación: ¡mira tu teléfono!
write_heats_note = Compiten los { $dares } retos. Los mejores se enfrentan en la pantalla grande.
write_vote_of = Vota en tu teléfono: { $number } de { $of }
write_writer_hidden = Autoría oculta
write_either = ¿«{ $first }» o «{ $second }»?
write_counting = Y los votos dicen…
write_share = { $share } %
write_kept = ¡Guardado!
write_filled_in = { $counts_half ->
    [yes] Lo escribió el robot: mitad de puntos
   *[no] Lo escribió el robot
}
write_won = ¡{ $winner } le gana a { $other }!
write_tied = ¡Empate! { $first }, { $second }: igual de graciosos.
write_ask_words = Completa la frase.
write_hint = { $blank ->
    [who] Como «un pirata nervioso»
    [thing] Como «un trombón empapado»
   *[line] Como «¡Otra vez no!»
}
write_blind_prompt = { $blank ->
    [who] Inventa un personaje. Ya verás para qué.
    [thing] Nombra una cosa. Ya verás para qué.
   *[line] Escribe una frase para decir en voz alta. Ya verás para qué.
}
write_ask_again = El anfitrión pide otra idea.
write_sent = ¡Enviado! Puedes cambiarlo mientras los demás escriben.
write_change = Cambiar
write_fill_in = { $is_again ->
    [yes] Prueba con otro
   *[no] Rellénalo por mí (vale la mitad)
}
write_ask_heat = ¿Cuál tiene más gracia? { $number } de { $of }
write_ask_another = Da tiempo a otro. ¿Cuál tiene más gracia?
write_ask_vote = ¿Cuál prefieres ver en escena?
write_ask_decoy = Uno es tuyo, así que tu voto no cuenta. Toca cualquiera para disimular.
write_your_share = El tuyo se llevó el { $share } % de los votos.
write_your_heats = El tuyo ganó el { $share } % en la primera votación.
write_you_read_the_room = ¡Votaste al ganador!

dares_round_title = ¿Te atreves?
dares_round_rule_1 = Retan a alguien. Esa persona y un rival eligen un número secreto. ¿Coinciden? ¡Cumple el reto!
dares_round_rule_2 = Antes fija la probabilidad. Con 1 entre 3, eligen del 1 al 3.
dares_round_rule_3 = Los demás adivinan su número, por { $guess } estrellas. Cumplir un reto da { $dare }.
dares_round_double_title = A dúo
dares_round_double_rule = Quien cumple el reto lo hace con una pareja sorpresa, y suman los dos.
dares_round_whole_room_title = Todos a una
dares_round_whole_room_rule = Si los números coinciden, el reto es para toda la sala.
dares_round_boldest = Más valiente
dares_round_boldest_for = { $figure ->
    [one] un reto cumplido
   *[other] { $figure } retos cumplidos
}
dares_round_number = Reto { $number } de { $of }
dares_round_naming = { $odds ->
    [2] ¿Juegas o pasas?
   *[other] ¿Qué probabilidad hay?
}
dares_round_picking = La probabilidad es de 1 entre { $odds }
dares_round_applaud = ¡Aplausos desde los teléfonos!
dares_round_let_go = ¡Seguimos!
dares_round_claps = { $claps ->
    [one] { $claps } aplauso
   *[other] { $claps } aplausos
}
dares_round_ask_odds = { $odds ->
    [2] ¡Te retan! Si juegas, los números deciden si te toca a ti o a { $rival }.
   *[other] ¡Te retan! Di tu probabilidad. Con 1 entre 2, te toca a ti o a { $rival }.
}
dares_round_ask_pick = { $odds ->
    [2] Elige un número. Si { $rival } elige el mismo, cumples el reto. Si no, le toca a { $rival }.
   *[other] Elige un número. Si { $rival } elige el mismo, cumples el reto.
}
dares_round_ask_match = { $odds ->
    [2] Elige un número. Si { $dared } elige el mismo, cumple el reto. Si no, te toca a ti.
   *[other] Elige un número. Si { $dared } elige el mismo, { $dared } cumple el reto.
}
dares_round_ask_perform = ¡Te toca! Haz el reto.
dares_round_ask_applaud = ¡Dale ánimos!
dares_round_i_did_it = ¡Hecho!
dares_round_clap = ¡Aplaude!
dares_round_one_in = 1 entre { $odds }
dares_round_play = Jugar
dares_round_pass = Pasar (sin castigo)
dares_round_by = Idea de { $name }
dares_round_longest = { $odds ->
    [2] Tú y { $rival } eligen 1 o 2. Si coinciden, cumples el reto. Si no, le toca a { $rival }.
   *[other] Desde 1 entre 2 hasta 1 entre { $odds }
}
dares_round_after_a_miss = Los últimos números no coincidieron, así que ahora hay menos para elegir.
dares_round_for_the_favorite = Regla especial para el reto favorito de la sala: lo cumplirá una de dos personas.
dares_round_others_guess = Los demás: ¿qué elegirá { $name }?
dares_round_suspense = Tres, dos, uno…
dares_round_match = ¡Coinciden!
dares_round_rebound = ¡Le rebota a { $name }!
dares_round_miss = ¡No coinciden!
dares_round_numbers = { $first } y { $second }.
dares_round_off_the_hook = { $name } se libra.
dares_round_goes_to = ¡El reto es para { $name }!
dares_round_goes_to_all = ¡El reto es para todos!
dares_round_guessed_right = Acertaron:
dares_round_stars_so_far = Por ahora:
dares_round_performing = ¡Adelante, { $name }!
dares_round_all_perform = ¡Todos juntos!
dares_round_done = ¡Bravo, { $name }!
dares_round_all_done = ¡Bravo a todos!
dares_round_stars = { $count ->
    [one] { $count } estrella
   *[other] { $count } estrellas
}
dares_round_you_have = Tienes
dares_round_you_guessed = ¡Acertaste!
dares_round_drum = ¡Redoble!
dares_round_ask_drum = { $name } se lo está pensando. ¡Dale emoción!
dares_round_ask_guess = Adivina: ¿qué número elegirá { $name }?

guest_dares_how = Le puede tocar a cualquiera, también a ti. El anfitrión puede descartarlo.
guest_dares_unread = Esperan tu visto bueno: { $count }
guest_dares_how_to_read = Descarta los que no encajen y acepta el resto.
guest_dares_accept_all = Aceptar todos ({ $count })
guest_dares_in_private = En la pantalla grande están ocultos. Léelos en el teléfono que tenga el control.
guest_dares_show_here = Mostrarlos aquí, si los invitados no ven esta pantalla
guest_dares_veto = Descartar un reto de los invitados ({ $count })
guest_dares_from = { $name }: «{ $dare }»
guest_dares_accept_name = Aceptar «{ $dare }»
guest_dares_drop_name = Descartar «{ $dare }»
dares_round_ovation = ¡El público en pie!
write_sweep = ¡Por unanimidad!
write_votes_so_far = Votos hasta ahora: { $votes }
write_example = Eres ___. No despiertes al oso.
write_example_loser = un salmón
write_example_winner = una banda de mariachis
