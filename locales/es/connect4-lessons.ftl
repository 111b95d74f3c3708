## The lessons

connect4_lesson_title = { $lesson ->
    [four] Cuatro en línea
    [blocking] Bloquear
    [centre] El centro
    [under-a-threat] Nunca juegues bajo una amenaza
    [two-threats] Dos amenazas a la vez
    [open-three] Tres con los extremos libres
    [stacked-threats] Una amenaza sobre otra
    [forcing-chains] Cadenas de amenazas
    [quiet-moves] Jugadas tranquilas
    [odd-and-even] Filas pares e impares
    [following] Seguir a tu rival
    [running-out] Quedarse sin jugadas
   *[first-moves] Las primeras jugadas
}
connect4_lesson_idea = { $lesson ->
    [four] Antes que nada, busca cuatro fichas tuyas en línea: en vertical, en horizontal y en las dos diagonales. Con eso ganas al instante.
    [blocking] Una amenaza es una casilla vacía que completaría cuatro. Si tu rival ya puede llegar a una y tú no puedes ganar antes, tu ficha tiene que ir ahí.
    [centre] Toda línea de cuatro horizontal o diagonal pasa por la columna central. Una ficha ahí trabaja para ti y estropea las líneas de tu rival.
    [under-a-threat] Cuando sueltas una ficha, tu rival puede jugar encima. Mira antes la casilla de arriba: ¿haría cuatro en línea ahí?
    [two-threats] Tu rival solo puede tapar una amenaza por turno. Busca una jugada que cree dos a la vez: tapará una y ganarás con la otra.
    [open-three] Un trío abierto son tres en línea con sitio para jugar en los dos extremos. Solo se puede tapar uno, así que gana. Fórmalo cuando puedas, y bloquea el de tu rival mientras tenga solo dos fichas.
    [stacked-threats] Dos amenazas, una justo encima de otra, también ganan: tapar la de abajo abre la de arriba. Una fila y una diagonal que se unen como un 7 forman esa pareja.
    [forcing-chains] Cuando amenazas, tu rival tiene que bloquear, así que ya sabes su próxima jugada. Haz una amenaza tras otra hasta tener dos a la vez.
    [quiet-moves] Una jugada tranquila no amenaza nada, pero puede ganar. Si aún no funciona ninguna cadena de amenazas, pon una ficha que prepare dos. Tu rival no podrá parar ambas con una jugada.
    [odd-and-even] Cuenta las filas desde abajo. Al llenarse el tablero, a Rojo suelen tocarle las impares (primera, tercera y quinta) y a Negro las pares. Crea una amenaza en una de tus filas y espera a que tu rival juegue debajo.
    [following] Juega encima de cada ficha de tu rival y tendrás una casilla sí y otra no en cada columna. Si tu amenaza es una de ellas, ganas.
    [running-out] No se puede pasar el turno. Hacia el final, cuenta las jugadas seguras: las que no dejan ganar al otro. Asegúrate de que la última sea tuya.
   *[first-moves] Nadie ve hasta el final de la partida, así que guíate por lo que puedes contar. Toma casillas centrales por las que pasen muchas líneas, y no regales nada.
}
connect4_lesson_task = { $position ->
    [four-1] Tienes una torre de tres fichas. Termínala.
    [four-2] Esta vez la línea es horizontal.
    [four-3] La ficha que falta no siempre va en un extremo.
    [four-4] Las diagonales son las que menos se ven. Encuentra la tuya.
    [blocking-1] Negro tiene una torre de tres. Tápala.
    [blocking-2] La línea de Rojo tiene un hueco. Ocúpalo tú antes.
    [blocking-3] Mira las diagonales y bloquea.
    [blocking-4] Lo más difícil de ver es una diagonal con un hueco. Bloquéala.
    [centre-1] El tablero está vacío. Ocupa la casilla por la que pasan más líneas.
    [centre-2] Cada color malgastó una ficha en un borde. Juega en la mejor columna.
    [centre-3] Negro también quiere el centro. Haz dos jugadas sin cederlo.
    [under-a-threat-1] Dos columnas le regalarían una línea a Rojo. Juega otra.
    [under-a-threat-2] Busca primero las amenazas de Rojo y no juegues debajo de ninguna.
    [under-a-threat-3] Otra vez: no juegues debajo de la amenaza de Rojo.
    [two-threats-1] Una misma ficha alarga una torre y una fila. Juégala y luego haz cuatro.
    [two-threats-2] Crea dos amenazas con una ficha, en una torre y en una diagonal. Luego gana.
    [two-threats-3] Crea dos amenazas con una ficha, en una fila y en una diagonal. Luego gana.
    [two-threats-4] Dos diagonales se cruzan en una casilla vacía. Gana desde ahí.
    [open-three-1] Pon tres en la fila de abajo con los dos extremos libres y gana.
    [open-three-2] Rojo tiene dos juntas. Frena el trío abierto antes de que se forme.
    [open-three-3] Las dos de Rojo tienen un hueco en medio, y son igual de peligrosas.
    [open-three-4] También funciona más arriba, si se puede llegar a las casillas de los dos extremos.
    [stacked-threats-1] Crea dos amenazas en la misma columna y gana.
    [stacked-threats-2] Ponle la esquina a tu 7, donde la fila se une con la diagonal.
    [stacked-threats-3] Este 7 está de cabeza. Termínalo y gana.
    [forcing-chains-1] Una amenaza, y luego dos a la vez. Gana.
    [forcing-chains-2] Obliga a Rojo a bloquear donde te conviene y gana.
    [forcing-chains-3] Esta cadena tiene una jugada más. No dejes de amenazar.
    [forcing-chains-4] Imagina cuatro amenazas seguidas antes de jugar la primera.
    [quiet-moves-1] Amenazar ahora no sirve. Prepara primero y luego gana.
    [quiet-moves-2] Encuentra la ficha que deja a Negro sin buena respuesta, y gana.
    [quiet-moves-3] Otra vez: primero una jugada tranquila, luego las amenazas.
    [odd-and-even-1] Tienes una amenaza en la tercera fila desde abajo. Obliga a Negro a jugar debajo.
    [odd-and-even-2] Eres Negro, así que las filas pares son tuyas. Tu amenaza está en la cuarta desde abajo. Obliga a Rojo a jugar debajo.
    [odd-and-even-3] Crea una amenaza en una fila impar, contando desde abajo. Luego espera a que tu rival juegue debajo.
    [odd-and-even-4] Crea una amenaza en una fila par, contando desde abajo. Luego espera a que tu rival juegue debajo.
    [following-1] Tu amenaza está en la segunda fila desde abajo. Juega encima de cada ficha roja hasta conseguir esa casilla.
    [following-2] Rojo también puede seguir a su rival, cuando a Negro le toca ir delante. Juega siempre encima.
    [following-3] Juega siempre encima de las fichas rojas, hasta la fila de arriba.
    [running-out-1] Cuenta las jugadas seguras y deja a Rojo sin ninguna.
    [running-out-2] Cuenta de nuevo y asegúrate de que la última jugada segura sea tuya.
    [running-out-3] Elige la jugada de espera que deja antes a Rojo sin jugadas.
    [first-moves-1] Abre la partida con tres buenas jugadas.
    [first-moves-2] Rojo empezó cerca del borde. Responde más cerca del centro.
    [first-moves-3] Negro dejó libre el centro. Toma una casilla por la que pasen muchas líneas.
   *[first-moves-4] Rojo empezó junto al centro. Responde con dos buenas jugadas.
}

## One lesson

connect4_lesson_unknown = Esa lección no existe.
connect4_lesson_no_position = Los ejercicios de esta lección van del 1 al { $count }.
connect4_lesson_place = Lección { $number }, ejercicio { $position } de { $count }
connect4_lesson_you_are = Eres { $color }
connect4_lesson_positions = Ejercicios
connect4_lesson_position = { $is_done ->
    [yes] Ejercicio { $number }, hecho
   *[no] Ejercicio { $number }
}
connect4_lesson_reply = { $rival } responde en la columna { $column }.
connect4_lesson_slower = También gana, aunque había un camino más corto.
connect4_lesson_done = ¡Muy bien!
connect4_lesson_built = Es un buen sitio para una ficha.
connect4_lesson_weak = Los números indican cuántas líneas puedes hacer aún por cada casilla. La columna { $column } solo tiene { $count }.
connect4_lesson_finished = Lección completada.
connect4_lesson_next_position = Siguiente ejercicio
connect4_lesson_next = Siguiente lección
connect4_lesson_link = Lección: { $title }
connect4_lesson_practice = Practicar esto

## The Learn page

connect4_learn = Aprender
connect4_learn_title = Aprende Cuatro en línea
connect4_learn_next = Tu siguiente paso
connect4_learn_because = { $theme }: esto decidió { $games ->
    [one] una partida
   *[other] { $games } partidas
} que no ganaste.
connect4_learn_in_order = Cada lección lleva unos minutos y se apoya en la anterior.
connect4_learn_all_done = Ya hiciste todas las lecciones. Los problemas de tu nivel te mantendrán en forma.
connect4_learn_lessons = Lecciones
connect4_learn_lesson_done = hecha
connect4_learn_rating = Tu nivel en los problemas
connect4_learn_rating_now = { $rating }, con un margen de { $margin }
connect4_learn_no_rating = Intenta un problema para conocer tu nivel.
connect4_learn_plot = Evolución de tu nivel
connect4_learn_plot_across = Problemas intentados
connect4_learn_plot_up = Nivel
connect4_learn_costs = Lo que te cuesta partidas
connect4_learn_costs_about = Lo que decidió { $count ->
    [one] la única partida
   *[other] las últimas { $count } partidas
} que { $name } no ganó.
connect4_learn_costs_yours = Lo que decidió { $count ->
    [one] la única partida
   *[other] las últimas { $count } partidas
} que no ganaste.
connect4_learn_no_costs = Cuando una partida se pierde o se empata por un error, el motivo se anota aquí.
connect4_learn_players = Elige un jugador
connect4_learn_unnamed = Rojo o Negro
connect4_learn_games = { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
connect4_learn_example = Último ejemplo
connect4_learn_example_spoken = Último ejemplo: { $theme }
connect4_learn_play = Juega con un rival a tu medida

## The adaptive level

connect4_adaptive_report = { $stays ->
    [yes] El robot jugó con fuerza { $played } de 100, y así se queda.
   *[no] El robot jugó con fuerza { $played } de 100. En la próxima partida jugará con { $next }.
}
