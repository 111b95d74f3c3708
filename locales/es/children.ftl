children_title = Mesa infantil
children_blurb = Dibujos grandes y juegos tranquilos, sin nada que leer.
children_again = Otra vez
children_cheer = { $won ->
    [yes] ¡Hurra!
   *[no] ¡Bien jugado!
}
children_no_such_game = Ese juego no está en la mesa infantil.
children_leave = ¿Salir de la mesa infantil?
children_gate = Escribe cuarenta y dos en cifras.
