children_title = Mesa infantil
children_blurb = Juegos fáciles, sin nada que leer.
children_who_plays = ¿Quién juega?
children_alone = Solo yo
children_with_a_grown_up = Con un adulto
children_head_start = El niño empieza con ventaja
children_child = Peque
children_grown_up = Adulto
children_again = Otra vez
children_stop = ¿Dejar esta partida?
children_stop_now = Dejarla
children_cheer = { $won ->
    [yes] ¡Hurra!
   *[no] ¡Bien jugado!
}
children_no_such_game = Ese juego no está en la mesa infantil.
children_exit = Salir
children_leave = ¿Salir de la mesa infantil?
children_gate = Para adultos: escribe cuarenta y dos en cifras.
