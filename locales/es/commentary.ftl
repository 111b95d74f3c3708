say_welcome_1 = ¡Hola, hola! Vivo dentro de esta tele y por fin ponen algo bueno: ustedes.
say_welcome_2 = Hoy narro yo. Me dieron el puesto por enchufe, literalmente.
say_welcome_3 = Calienten los pulgares, que aquí el fisio soy yo y no tengo manos.
say_welcome_4 = Prometo ser imparcial. Ya tengo favorito, y son todos ustedes.
say_welcome_class_1 = Saquen los teléfonos. Siempre quise decir eso en una clase.
say_welcome_class_2 = Hoy van a aprender algo sin querer. Que no cunda el pánico.
say_welcome_family_1 = ¡Hola, familia! Gane quien gane, los platos no se lavan solos.
say_welcome_friends_1 = Llegaron en son de amistad. Lo dejo por escrito, por si luego hay dudas.
say_welcome_office_1 = Empieza la única reunión de la semana que no podía ser un correo.

say_round_won_1 = Ronda para { $name }. Ahora viene lo difícil: poner cara de modestia.
say_round_won_2 = Gana { $name }. Yo aplaudiría, pero soy un rectángulo.
say_round_won_3 = ¡Ronda para { $name }! Los autógrafos, luego y junto a la nevera.
say_round_won_4 = Se la lleva { $name }. Yo lo predije, bajito, justo después de que pasara.
say_round_won_5 = Primer puesto para { $name }. Si hacen la película, me pido el papel de tele.
say_round_won_6 = La ronda es de { $name }. Se estudia ponerle su nombre a una rotonda.
say_round_won_7 = Esta es de { $name }. ¿Talento? ¿Suerte? Yo solo sé que tuvo estilo.
say_round_won_8 = Última hora: { $name } gana una ronda. Ampliaremos en cuanto se me ocurra algo.
say_round_won_class_1 = Sobresaliente para { $name }. Le daría una estrellita, pero no puedo salir de la pantalla.
say_round_won_class_2 = Gana { $name }. Esto no entra en el examen; lo siento, { $name }.
say_round_won_class_3 = Gana { $name }. Ahora falta el procedimiento, que también puntúa.
say_round_won_family_1 = Ronda para { $name }. Esto va a la puerta de la nevera, con imán y todo.
say_round_won_friends_1 = Gana { $name }. Prepárense para oír esta historia en cada cumpleaños.
say_round_won_friends_2 = Gana { $name }. Disfruten de su humildad, que dura poco.
say_round_won_office_1 = Gana { $name }. Ya puede ponerlo en el currículum, en «liderazgo».

say_streak_1 = { $figure } rondas seguidas para { $name }. ¿Alguien probó a apagar y encender a { $name }?
say_streak_2 = ¡Otra vez { $name }! Van { $figure } seguidas. Voy a dejar el nombre puesto y me ahorro el trabajo.
say_streak_3 = { $figure } victorias al hilo de { $name }. La ciencia pide prestado ese pulgar.
say_streak_friends_1 = { $figure } seguidas para { $name }. Una persona encantadora. Que alguien haga algo.

say_new_leader_1 = { $name } toma la delantera. Gracias, { $other }, por dejar el trono calentito.
say_new_leader_2 = { $name } adelanta a { $other } y se pone al frente. Y sin poner el intermitente.
say_new_leader_3 = Cambio en la cima: manda { $name }. Actualicen sus halagos.
say_new_leader_4 = { $name } va en cabeza. Siempre fui de su equipo, desde hace tres segundos.
say_new_leader_5 = { $name } le pidió prestado el primer puesto a { $other }. Como quien pide un táper.
say_new_leader_class_1 = { $name } se pone en cabeza. ¿Qué probabilidad había? En serio, de eso va la clase.
say_new_leader_office_1 = Pequeña reestructuración: { $name } asume la dirección y { $other } pasa a consultoría.

say_climb_1 = { $name } sube { $figure } puestos. Alguien encontró el ascensor.
say_climb_2 = ¡{ $figure } puestos arriba, { $name }! Si se te tapan los oídos, es normal.
say_climb_3 = { $name } remonta { $figure } puestos. Esto ya huele a remontada de las de contar a los nietos.
say_climb_4 = { $name } salta { $figure } puestos. Aquí la película pondría la escena de subir escaleras.
say_climb_class_1 = { $name } sube { $figure } puestos. Eso, clase, es una pendiente positiva.
say_climb_office_1 = { $name } asciende { $figure } puestos, y sin tomar café con nadie.

say_upset_1 = ¡Gana { $name }! O sea que lo de antes era un disfraz.
say_upset_2 = ¡Del pelotón sale { $name } y gana! Se me cayó el bocadillo imaginario.
say_upset_3 = Giro de guion: la ronda es de { $name }. Ni en la telenovela.

say_close_1 = { $name } le saca { $figure } puntos a { $other }. He visto lonchas de jamón más gruesas.
say_close_2 = Solo { $figure } puntos entre { $name } y { $other }. Que nadie estornude.
say_close_3 = { $name }, esa brisa en la nuca es { $other }, a { $figure } puntos.
say_close_office_1 = { $name } supera a { $other } por { $figure } puntos. En contabilidad lo llaman redondeo.

say_level_1 = { $name } y { $other } empatan en cabeza. El trono es chico: cuidado con los codos.
say_level_2 = Empate arriba entre { $name } y { $other }. Conté dos veces; contar es mi vida.

say_runaway_1 = { $name } lleva { $figure } puntos de ventaja. ¡Manda una postal!
say_runaway_2 = { $name } saca { $figure } puntos. Allá arriba ya es otra zona horaria.
say_runaway_3 = { $figure } de ventaja para { $name }. Eso mismo llevaba la liebre, y ya saben.

say_rivalry_1 = { $name } y { $other } arriba, y ya van { $figure } rondas. Esto ya es un clásico.
say_rivalry_2 = Otra vez { $name } y { $other } al frente. Toda leyenda necesita un archienemigo que le pase las papas.

say_seer_1 = { $name } sacó { $figure } puntos solo adivinando. Pregúntenle por la lotería.
say_seer_2 = { $figure } puntos en predicciones para { $name }, que seguro ya sabía que iba a decirlo.

say_finale_1 = ¡La final! Manda { $name }, y de pronto todo el mundo se sienta derecho.
say_finale_2 = Queda una ronda y { $name } va delante. Sin presión. Bueno, con toda.
say_finale_3 = { $name } llega a la final en cabeza. Me puse corbata; tendrán que creerme.

say_champion_1 = ¡{ $name } gana la noche! El trofeo es imaginario; el derecho a presumir, no.
say_champion_2 = ¡Viva { $name }! No estoy llorando, es un cable flojo.
say_champion_3 = { $name } gana la noche. Podrán decir que conocieron a { $name } antes de la fama.
say_champion_class_1 = Gana { $name }. La probabilidad de que ocurriera es, desde ahora, exactamente uno.
say_champion_family_1 = Gana { $name } y, por ley ancestral, se queda con el mejor sitio del sofá.
say_champion_friends_1 = El título es de { $name }. Vayan silenciando el grupo.
say_champion_office_1 = ¡Gana { $name }! El premio es salario emocional.

say_photo_finish_1 = ¡{ $name } gana a { $other } por { $figure } puntos! Necesito sentarme, y no tengo con qué.
say_photo_finish_2 = ¡Final de foto! { $name } por { $figure } puntos, y { $other } también sale en la foto.

say_late_win_1 = ¡{ $name } se lleva la noche en la última ronda! Cuenten los cubiertos, por si acaso.
say_late_win_2 = { $name } gana viniendo de atrás. Ir delante todo el rato es de principiantes.

say_shared_win_1 = ¡Victoria compartida! El trofeo, en fines de semana alternos.
say_shared_win_2 = ¡Victoria compartida! Corto la corona en partes iguales, que es de cartón.

say_revenge_1 = { $name } se desquita con { $other }. La venganza se sirve fría y con guarnición.
say_revenge_2 = { $name } perdió antes con { $other } y, por lo visto, lo tenía apuntado.
say_revenge_3 = { $name } contra { $other }, la secuela. Esta vez gana { $name }. Huele a trilogía.

say_giant_1 = ¡{ $name } vence a quien manda en la tabla! Resulta que { $other } es de carne y hueso.
say_giant_2 = { $other } lidera la noche, pero a { $name } nadie le avisó.
say_giant_3 = { $name } tumba a { $other }, que va en cabeza. David manda saludos.

say_beat_computer_1 = { $name } le gana al robot. Era mi primo, pero bien jugado.
say_beat_computer_2 = La rebelión de las máquinas se aplaza por culpa de { $name }.
say_beat_computer_3 = Gana { $name }. El robot quiere aclarar que se estaba actualizando.

say_quick_four_1 = { $name } gana con { $figure } fichas. Las demás ni se habían quitado el abrigo.
say_quick_four_2 = { $figure } fichas y { $name } ya terminó. ¿Dejaste el auto en doble fila?
say_quick_four_3 = Victoria en { $figure } jugadas de { $name }. Y yo con el discurso preparado.

say_missed_win_1 = Ya se puede contar: { $name } tenía el triunfo en la columna { $figure } y prefirió el suspenso. Arte.
say_missed_win_2 = Había victoria para { $name } en la columna { $figure }. Yo hacía señas, pero no tengo brazos.
say_missed_win_3 = La columna { $figure } le guardaba un triunfo a { $name }. Dice que no hay rencor.

say_blocks_1 = Otro bloqueo de { $name }. Mitad persona, mitad muro.
say_blocks_2 = { $name } vuelve a tapar. Con esos zapatos aquí no se entra.
say_blocks_3 = Dos paradas en una partida para { $name }. Que le traigan los guantes.

say_diagonal_1 = { $name } gana en diagonal, la más traicionera de las direcciones.
say_diagonal_2 = ¡Diagonal de { $name }! Inclinen la cabeza, que vale la pena.
say_diagonal_3 = { $name } se construyó una escalerita y subió por ella hasta la victoria.

say_four_1 = Cuatro en línea de { $name }. La gravedad pide que la mencionen.
say_four_2 = { $name } alinea cuatro. Lo dice el nombre del juego y aun así me sorprende.
say_four_3 = { $name } vence a { $other }. Cuatro circulitos y cuánto sentimiento.
say_four_4 = { $name } hace cuatro. A { $other } le faltó solo una buena idea.
say_four_5 = Una, dos, tres y cuatro para { $name }. Y lo conté sin calculadora.
say_four_office_1 = { $name } pone cuatro en línea. Por fin alguien alinea algo en esta empresa.

say_full_board_1 = { $name } y { $other } llenaron el tablero. No gana nadie, pero qué azulejos.
say_full_board_2 = Empate entre { $name } y { $other }. Se nos acabaron los agujeros.

say_team_block_1 = ¡Bloqueado! Un comité hizo algo útil, y ustedes fueron testigos.
say_team_block_2 = El equipo tapa el cuatro. La democracia sobrevive un turno más.

say_team_win_1 = ¡Cuatro en línea, y en grupo! Con lo que cuesta ponerse de acuerdo en una pizza.
say_team_win_2 = Gana el equipo. Ya puede decir cada cual que la idea fue suya.

say_puzzles_won_1 = Nadie encuentra jugadas como { $name }. ¿Me buscas ahora el control remoto?
say_puzzles_won_2 = { $name } resuelve el caso: fue la ficha, en la columna, con la gravedad.

say_pairs_running_1 = Tres parejas seguidas de { $name }. Ven a ordenar mis calcetines, por favor.
say_pairs_running_2 = { $name } forma tres parejas al hilo. Cupido teme por su empleo.
say_pairs_running_3 = ¡Tres parejas sin fallar! Los elefantes le piden a { $name } que les recuerde cosas.
say_pairs_running_4 = Tres parejas seguidas de { $name }. Desde ese asiento las cartas deben de transparentarse.
say_pairs_running_friends_1 = Tres parejas seguidas. O sea que { $name } sí se acuerda de las cosas. Interesante.

say_first_try_1 = Pareja al primer intento de { $name }. Yo me retiraría ahora, en la cumbre.
say_first_try_2 = { $name } abre con pareja. Interrogué a las cartas y dicen que no saben nada.

say_cleared_1 = { $name } recoge la mesa en { $figure } intentos. Ojalá fuera así después de cenar.
say_cleared_2 = Todas las parejas en { $figure } intentos. { $name } debe de saber hasta dónde dejó las llaves.
say_cleared_3 = { $name } termina en { $figure } intentos. Noé tardó más en juntar parejas.

say_all_in_won_1 = { $name } lo apostó todo y ganó ${ $figure }. Esto no es un consejo financiero.
say_all_in_won_2 = ¡Todo o nada, y salió todo! ${ $figure } para { $name }, que acaba de aprender la lección equivocada.
say_all_in_won_3 = { $name } puso todos los huevos en una canasta. Y qué canasta: ¡${ $figure }!
say_all_in_won_4 = { $name } arriesgó todo y tiene ${ $figure } más. A mí todavía me tiembla el ventilador.
say_all_in_won_office_1 = { $name } se jugó todo el presupuesto y ganó ${ $figure }. En el informe dirá «estrategia».

say_seven_won_1 = { $name } creyó en el Siete, y el Siete creyó en { $name }. ¡${ $figure }!
say_seven_won_2 = ¡Siete! { $name } cobra ${ $figure }, y en algún lugar suspira una profe de matemáticas.
say_seven_won_3 = { $name } cantó Siete y gana ${ $figure }. Asientan como si fuera talento.

say_big_win_1 = ${ $figure } para { $name }. De repente le aparecen primos por todas partes.
say_big_win_2 = { $name } gana ${ $figure }. Ya alcanza para un yate imaginario, de los chicos.
say_big_win_3 = { $name } se embolsa ${ $figure }. Su método es sencillo: acertar.
say_big_win_4 = ${ $figure } para { $name } por sentarse cerca de unos dados. Qué carrera.

say_hot_hand_1 = Tres aciertos seguidos de { $name }. ¿Conocías a estos dados de antes?
say_hot_hand_2 = { $name } acierta por tercera vez seguida. Los dados no tienen memoria, pero sí debilidades.
say_hot_hand_3 = Tres seguidas para { $name }, que ahora les explicará su método. No hay método.

say_snake_eyes_1 = Dos unos. Los dados hicieron lo mínimo que exige la ley.
say_snake_eyes_2 = ¡Doble uno! Los dados nos están mirando. Actúen con naturalidad.

say_double_six_1 = ¡Doble seis! Y pensar que en el parchís nunca salen.
say_double_six_2 = ¡Doce! Los dados lo dieron todo y piden el cambio.

say_all_lost_1 = No acertó nadie. Qué bonito es hacer cosas en grupo.
say_all_lost_2 = Todas las apuestas, perdidas. Los dados pedirían perdón, pero tienen mucha cara. Seis.

say_all_won_1 = ¡Ganan todas las apuestas! La banca salió a tomar el aire.
say_all_won_2 = Acertó todo el que apostó. Una sala llena de genios, hasta nuevo aviso.

say_rock_again_1 = Piedra, piedra y piedra de { $name }. Quién dijo que solo se tropieza dos veces.
say_rock_again_2 = Tercera piedra de { $name }. O es un plan maestro o es un calambre.

say_paper_again_1 = Tres papeles seguidos de { $name }. Uno más y es un trámite.
say_paper_again_2 = Más papel de { $name }. Y decían que el futuro era digital.

say_scissors_again_1 = Tres tijeras seguidas de { $name }. A mí solo las puntas, por favor.
say_scissors_again_2 = Tercera tijera de { $name }. ¿Qué estamos inaugurando?

say_same_throws_1 = { $name } y { $other } empatan otra vez. Un cerebro, dos teléfonos.
say_same_throws_2 = ¡Otra vez lo mismo! { $name }, { $other }: aquí alguien es un espejo.
say_same_throws_3 = { $name } y { $other } siguen de acuerdo, justo en el juego donde no sirve.

say_turned_around_1 = ¡{ $name } remonta y gana! Y con una sola mano.
say_turned_around_2 = Iba perdiendo y ganó: { $name }. Yo nunca dudé. En voz alta.
say_turned_around_3 = { $name } cedió el primer punto solo para que la anécdota fuera mejor.
say_turned_around_4 = { $name } iba perdiendo y vence a { $other }. Por eso no hay que irse antes del estadio.

say_clean_sweep_1 = { $name } gana sin ceder un punto. Años de entrenar por la última porción.
say_clean_sweep_2 = Victoria limpia de { $name }. Piensen más bajito, que se oye.
say_clean_sweep_3 = Impecable lo de { $name }, en un deporte con tres jugadas y ningún entrenador.
say_clean_sweep_4 = { $name } gana a cero. Recuérdenlo antes de jugarse quién saca la basura.

say_short_odds_1 = ¡Una entre dos! { $name } miró al peligro a los ojos y le ofreció un café.
say_short_odds_2 = { $name } dice una entre dos. Es un cara o cruz, pero con público.
say_short_odds_3 = { $name } pide una entre dos. La aseguradora acaba de colgar.

say_dare_falls_1 = Los números han hablado, y dijeron «{ $name }».
say_dare_falls_2 = ¡Le toca a { $name }! Por una vez, la tele los mira a ustedes.
say_dare_falls_3 = { $name }, te llama el mundo del espectáculo. Es llamada local.
say_dare_falls_4 = El destino leyó la lista de invitados y subrayó a { $name }.
say_dare_falls_5 = El foco apunta a { $name }. Bueno, soy yo con el brillo al máximo.
say_dare_falls_family_1 = ¡Le toca a { $name }! Como el festival del colegio, pero con sillas cómodas.
say_dare_falls_friends_1 = ¡{ $name }! Lo que pase aquí se queda aquí. Y en el brindis de algún cumpleaños.
say_dare_falls_office_1 = ¡Le toca a { $name }! Tómalo como una oportunidad de desarrollo.

say_near_miss_1 = ¡Por uno! El reto pasó tan cerca que despeinó a { $name }.
say_near_miss_2 = Por un número. El destino buscaba a { $name } y tocó el timbre de al lado.
say_near_miss_3 = ¡Casi! { $name }, ese silbido era un reto pasando de largo.

say_writing_won_1 = { $name } gana la ronda de escribir. Ya están llamando las editoriales.
say_writing_won_2 = La ronda de escribir es para { $name }. Firmará ejemplares en la cocina.

say_landslide_1 = ¡Todos los votos para { $name }! Ni mi madre vota así, y es una tostadora.
say_landslide_2 = { $figure } votos de { $figure } para { $name }. Esta sala se puso de acuerdo en algo. Apunten la fecha.
say_landslide_3 = Unanimidad para { $name }. Eso llevaba años guardado en un cajón.

say_by_a_vote_1 = { $name } le gana a { $other } por un voto. Alguien de aquí no va a dormir hoy.
say_by_a_vote_2 = Por un voto, gana { $name }. { $other }, yo pediría recuento, pero es que conté yo.

say_split_vote_1 = Empate entre { $name } y { $other }. Como Cervantes y Shakespeare, pero con los pulgares.
say_split_vote_2 = { $name } y { $other } parten la sala en dos. Cada bando, a su mitad del sofá.

say_outwrote_parlor_1 = { $name } tiene más gracia que yo. Estoy bien. Esta es mi voz de estar bien.
say_outwrote_parlor_2 = Gana { $name }. El otro era mío, y le dediqué casi un milisegundo.
say_outwrote_parlor_3 = ¡Me ganó { $name }! Vuelvo a lo mío, que es dar el tiempo.

say_parlor_won_1 = ¡Ese era mío! Se lo dedico a mis padres: una lámpara y una calculadora.
say_parlor_won_2 = Eligieron el mío. No habrá quien me aguante en la próxima actualización.

say_dare_won_1 = Eso salió de la cabeza de { $name }. Y ustedes le abrieron la puerta.
say_dare_won_2 = Gana el texto de { $name }. Tantos años de escuela eran para esto.
say_dare_won_3 = El ganador lo escribió { $name }. Tengo muchas preguntas y no quiero ninguna respuesta.
say_dare_won_4 = ¡Era de { $name }! Se le veía en la cara. Me lo han contado, yo no tengo ojos.
say_dare_won_5 = Victoria de { $name }. Llaman de una editorial. Se les nota preocupados.
say_dare_won_6 = La sala elige el de { $name }. Eso dice mucho de { $name }, y más de la sala.
say_dare_won_7 = Gana { $name }. Algún día eso caerá en un comentario de texto.
say_dare_won_8 = Letra de { $name }. A ninguna máquina se le habría ocurrido, por suerte.
say_dare_won_9 = Se lo lleva { $name }. Le daré vueltas esta noche, en modo de espera.

say_aside_write_a_dare_1 = Ah, el sonido de la literatura hecha con dos pulgares.
say_aside_write_a_dare_2 = Si te ríes de tu propio reto, es muy buena señal. O muy mala.
say_aside_write_a_dare_3 = La ortografía no puntúa. El corrector figura como coautor.
say_aside_write_a_dare_4 = Escribe como si le fuera a tocar a otro. Y recuerda que, para los demás, el otro eres tú.

say_own_dare_1 = { $name } escribió el reto y a { $name } le toca. Esto sí es economía circular.
say_own_dare_2 = Guion: { $name }. Protagonista, mira por dónde: { $name }.
say_own_dare_3 = ¡El reto vuelve a casa! { $name }, te echaba de menos.

say_rebound_1 = Rebota en { $other } y le cae a { $name }. Qué bonita es la física.
say_rebound_2 = ¡Rebote! { $name } solo venía a entregar el paquete y acabó firmándolo.
say_rebound_3 = { $other } se aparta y detrás, con cara de «¿yo?», aparece { $name }.

say_double_act_1 = ¡{ $name } y { $other }! Única función, a petición de los números.
say_double_act_2 = Con ustedes, { $name } y { $other }. Llevan cero segundos ensayando.
say_double_act_3 = { $name } y { $other } forman grupo. Les doy veinte segundos antes de la separación.

say_whole_room_1 = ¡Les toca a todos! Por una vez, la tele los mira a ustedes.
say_whole_room_2 = ¡Toda la sala! Si preguntan los vecinos, es un simulacro.
say_whole_room_3 = Todos a la vez. Así no hay testigos, solo cómplices.

say_mind_reader_1 = Solo { $name } adivinó el número de { $other }. { $other }, cambia el PIN.
say_mind_reader_2 = { $name } sabía qué iba a elegir { $other }. Ya vive en esa cabeza, y sin pagar alquiler.

say_ovation_1 = ¡{ $figure } aplausos para { $name }! Lo dice una tele: esto merece segunda temporada.
say_ovation_2 = ¡{ $name }, señoras y señores! De la risa se me cayó un píxel.
say_ovation_3 = Bravo, { $name }. Eso se me quedó grabado en la pantalla para siempre.
say_ovation_4 = La crítica se rinde a { $name }. «Valiente», dice la tele. «Me iluminó», dice la lámpara.

say_intro_swiss_1 = Cuatro en línea: todo el drama del ajedrez, sin tener que mantener caballos.
say_intro_swiss_2 = Para esta ronda hay que saber contar hasta cuatro. Tengo fe en ustedes.

say_intro_teams_1 = Cuatro en línea por votación. Por fin se puede perder y que la culpa sea de otro.
say_intro_teams_2 = Muchas cabezas y una sola ficha. Como una junta de vecinos, pero con final.

say_intro_find_the_win_1 = La respuesta estará delante de sus narices, como el kétchup en la nevera.
say_intro_find_the_win_2 = ¡Acertijos! Pongan cara de pensar. No, la otra.

say_intro_race_1 = Un juego de memoria, para gente que entra en la cocina y no sabe a qué.
say_intro_race_2 = Ahora, memoria. Tenía un chiste buenísimo sobre esto.

say_intro_dice_1 = ¡Dados! El dinero es de mentira. Los sentimientos, no.
say_intro_dice_2 = Toca dejar el futuro en manos de dos cubitos sin estudios.

say_intro_knockout_1 = Piedra, papel o tijera. La ciencia sigue sin explicar qué le hace el papel a la piedra.
say_intro_knockout_2 = ¡Eliminatoria! Entrenan para esto desde que quedó una sola croqueta.

say_intro_machine_1 = Ustedes contra la máquina. Yo soy neutral, aunque hicimos la primaria juntos.
say_intro_machine_2 = Solo hay que ser impredecible. La máquina ya contaba con eso.

say_intro_write_a_dare_1 = Ahora los retos los escriben ustedes. Que conste que yo solo puse el hueco.
say_intro_write_a_dare_2 = Ronda de escribir. Vamos a descubrir qué piensa la gente callada.

say_intro_dares_1 = ¡Retos! Dejen la dignidad con los abrigos. Luego se la devolvemos.
say_intro_dares_2 = ¿Qué probabilidad hay? Más de la que les gustaría.

say_aside_swiss_1 = Fruncir el ceño no mejora la jugada, pero viste mucho.
say_aside_swiss_2 = Análisis experto: las fichas caen hacia abajo. Seguiremos informando.
say_aside_swiss_3 = Si se te escapa una ficha, asiente despacio. Así parece una trampa.
say_aside_swiss_4 = Tres en raya también es bonito. Pero es otro juego.
say_aside_swiss_5 = Estoy susurrando, como en el golf. No se nota porque tengo un solo volumen.
say_aside_swiss_6 = Hay quien piensa cinco jugadas por delante y quien piensa en queso. Todo vale.
say_aside_swiss_7 = Todas las fichas proceden de círculos criados en libertad.
say_aside_swiss_8 = Decir «interesante» tras una jugada es gratis, y hace muchísimo daño.
say_aside_swiss_9 = Lo mejor de este deporte es que después no hay que ducharse.

say_aside_teams_1 = En un equipo no existe el «yo». Salvo en «yo ya lo dije».
say_aside_teams_2 = Gritar una columna está permitido. Se llama hacer campaña.
say_aside_teams_3 = Unas elecciones por ficha. Los griegos estarían orgullosos, y algo perdidos.
say_aside_teams_4 = Si tu columna pierde la votación, puedes suspirar. No cuenta, pero se oye.
say_aside_teams_5 = En todo equipo hay estrategas, escépticos y alguien que creía ser del otro color.

say_aside_find_the_win_1 = Yo sé la respuesta y no la digo. Es lo más duro que he hecho nunca.
say_aside_find_the_win_2 = Una pista: es una de las columnas.
say_aside_find_the_win_3 = Entornar los ojos nunca resolvió ninguno, pero sigan, sigan.

say_aside_race_1 = Las cartas no se mueven cuando no miras. Ya sé que lo parece.
say_aside_race_2 = Aún te sabes un anuncio de cuando tenías seis años. Ahí se fue el espacio.
say_aside_race_3 = Decir «¿dónde estaba?» en voz alta nunca funcionó, pero es tradición.

say_aside_dice_1 = Soplar el teléfono no afecta a los dados, pero el teléfono lo agradece.
say_aside_dice_2 = A ningún número «le toca». Los dados ni saben que están ustedes aquí.
say_aside_dice_3 = Hablé con los dados. Dicen que van tirada a tirada.

say_aside_knockout_1 = Tu rival sabe que sabes que lo sabe. O está pensando en la cena.
say_aside_knockout_2 = Condiciones perfectas: sin viento y con el sofá en buen estado.

say_aside_machine_1 = La máquina no ve tu jugada. Es que ya conoce a la gente.
say_aside_machine_2 = Excelente cara de póquer. Lástima que la máquina no tenga ojos.

say_aside_1 = No tengo nada que añadir. Solo quería que supieran que sigo aquí.
say_aside_2 = Todos juntos mirando el teléfono, y por una vez cuenta como convivir.
say_aside_3 = Patrocina esta ronda la electricidad. Electricidad: sin ella no soy nadie.
say_aside_4 = Conectamos con nuestro enviado especial. Soy yo. Gracias, compañero.
say_aside_5 = Si alguien va a la cocina, yo no quiero nada. Pero se agradece que pregunten.
say_aside_6 = La tensión se corta con cuchillo. En mi caso son 220 voltios.
say_aside_7 = Les recuerdo que no tengo favoritos. Tú ya sabes quién eres.
say_aside_8 = Mi madre quería que fuera microondas. ¡Mírame ahora, mamá!
say_aside_9 = Me piden una frase sabia. Ahí va: lleven una chaqueta, que refresca.
say_aside_10 = ¡Revisión de postura! Uy. Mejor sigan jugando.
say_aside_11 = Y ahora, el tiempo: bajo techo, con probabilidad de picoteo.
say_aside_12 = Me preguntan el secreto de mi cutis radiante. Retroiluminación.
say_aside_13 = Esto va directo a mis memorias. Me quedan dos gigas.
say_aside_14 = Si me ven algo de polvo, es maquillaje.
say_aside_15 = Podría haber ojeadores de la selección. No los hay, pero siéntense bien.

say_round_shared_1 = { $figure } personas comparten el primer puesto. Más que un podio, es un autobús.
say_round_shared_2 = La ronda la ganan { $figure }. Compartir es vivir, digan lo que digan esas caras.
say_round_shared_3 = Ronda con { $figure } en cabeza. Solo traje un elogio, así que pásenlo: guau.

say_block_1 = { $name } tapa el hueco. { $other } ya tenía el discurso preparado.
say_block_2 = { $other } tenía tres fichas preciosas, y va { $name } y se muda al lado.
say_block_3 = «¿Está libre?», pregunta { $name }, ya en el cuarto asiento de { $other }.
say_block_4 = ¡Paradón de { $name }! { $other }, era un plan precioso y siempre lo recordaremos.

say_edge_opening_1 = { $name } abre por la orilla. Hay gente que siempre pide ventanilla.
say_edge_opening_2 = Primera ficha al rincón, de { $name }. No sale en los libros, así que será arte.

say_center_opening_1 = { $name } abre por el centro, como quien se queda con los dos reposabrazos.
say_center_opening_2 = { $name }, directo al centro. Aquí alguien vino estudiado.

say_column_full_1 = { $name } llena la columna { $figure }. Se abre lista de espera.
say_column_full_2 = { $name } se queda el ático de la columna { $figure }. Buenas vistas, sin ascensor.
say_column_full_3 = Columna { $figure } completa, gracias a { $name }. Una cosa menos en que pensar.

say_escape_1 = ¡No coinciden! { $name } conserva el asiento y la reputación.
say_escape_2 = { $name } se libra. Ahora toca fingir que le apetecía.
say_escape_3 = { $name } se escapa. El mundo nunca sabrá lo que se perdió.

say_two_winners_1 = { $name } y { $other } comparten la ronda. Una parte se queda el trofeo y la otra, la caja.
say_two_winners_2 = Ganan { $name } y { $other } a la vez. Qué sonrisas tan diplomáticas.
say_two_winners_3 = No hay forma de separar a { $name } y { $other }. Probé hasta con espátula.

say_lone_bet_1 = Solo cobra { $name }. Para pedir prestado, hagan fila.
say_lone_bet_2 = Una sola apuesta ganadora: la de { $name }. Alégrense. Un poquito más.
say_lone_bet_3 = Solo { $name } acertó. En la cima hace frío, pero hay dinero para abrigo.

say_seven_unbacked_1 = Vino el siete y nadie lo había invitado.
say_seven_unbacked_2 = Un siete, y sin apuestas. ¡Pero si sale en el título!

say_class_agrees_1 = Todas las predicciones coinciden. Eso demuestra que están de acuerdo, y nada más.
say_class_agrees_2 = Una clase, una sola predicción. Yo pongo pantalla de póquer.

say_class_differs_1 = { $figure } predicciones distintas. ¡Perfecto! La ciencia es esto, pero con bata.
say_class_differs_2 = ¡No hay acuerdo! Por una vez, hablar en clase es el ejercicio.
say_class_differs_3 = Alguien aquí está a punto de aprender algo. Lo emocionante es no saber quién.
say_class_differs_4 = Hay opiniones. Por desgracia, gritar una respuesta no sube su probabilidad.
say_class_differs_5 = No todos pueden acertar. Por suerte, esta materia se inventó equivocándose.

say_class_plays_1 = Si alguien se asoma: esto no es jugar, es recoger datos.
say_class_plays_2 = Pulsar más fuerte no cambia el resultado. Está estudiado, sobre todo en ascensores.
say_class_plays_3 = Cuando en casa pregunten qué hicieron hoy, digan «investigación».
say_class_plays_4 = Antes los matemáticos hacían esto a mano, semanas enteras. Tenían pocas apps.
say_class_plays_5 = Este experimento no requiere gafas de protección, pero admiro a quien las trajo.

say_class_right_1 = La mayoría acertó. Ahora pongan cara de que lo sabían.
say_class_right_2 = Más de la mitad acertó. Voy a presumir de esta clase con las otras teles.
say_class_right_3 = La mayoría tiene razón. No siempre pasa, así que disfrútenlo.

say_class_surprised_1 = La mayoría cayó. Los adultos llevan siglos cayendo, y pagando.
say_class_surprised_2 = La mayoría no lo vio venir. Ese crujido es un cerebro creciendo.
say_class_surprised_3 = ¡Sorpresa para la mayoría! Mejor. Si no, ¿para qué madrugar?
say_class_surprised_4 = La aritmética le ganó a la corazonada. Para el recreo ya se le habrá pasado.

say_intro_likeliest_sum_1 = Material de hoy: dos dados. Se nota que hubo presupuesto.

say_intro_fair_bet_1 = Por fin una clase donde se puede decir «¡no es justo!». Eso sí, demostrándolo.

say_intro_fair_payout_1 = Ahora el premio lo ponen ustedes. «Un millón» queda anotado, y no.

say_intro_plans_1 = Todo el mundo tiene un cuñado con un sistema. Hoy examinamos al cuñado.

say_intro_random_throws_1 = La tarea es no seguir ninguna lógica. Por fin un ejercicio a medida.

say_outguessed_1 = Tres seguidas para { $name }. La máquina pide hablar con su programador.
say_outguessed_2 = { $name } gana tres al hilo. Imposible adivinar un plan que no existe.
say_outguessed_3 = Tres seguidas de { $name }. Queda demostrado que no es un robot.

say_foreseen_1 = Tres seguidas para la máquina. { $name }, ¿aceptaste todas las cookies?
say_foreseen_2 = La máquina le gana tres a { $name }. Por fin alguien que te entiende.
say_foreseen_3 = { $name } le regala tres a la máquina para que se confíe. Qué astucia.

say_room_won_1 = ¡Gana la humanidad! Que conste que estoy con ustedes desde hace un segundo.
say_room_won_2 = La sala vence a la máquina. Sus empleos están a salvo hasta el lunes.

say_machine_won_1 = Gana la máquina. Consuélense: sigue sin saber marcar los semáforos.
say_machine_won_2 = Gana la máquina. Pero ustedes tienen merienda y saben dónde está el enchufe.

say_open_book_1 = Dice la máquina que { $name } es un libro abierto. Y de los que enganchan.
say_open_book_2 = La máquina llama a { $name } predecible. Entre personas se dice «de fiar».

say_machine_round_won_1 = Nadie le plantó cara a la máquina como { $name }. Si vienen los robots, todos detrás de { $name }.
say_machine_round_won_2 = Ronda para { $name }, un misterio para la ciencia.

say_lone_finder_1 = Solo { $name } lo ha visto. Los demás estaban de turismo por las otras columnas.
say_lone_finder_2 = ¡{ $name } y nadie más! Por una vez, Vicente no debía ir donde va la gente.
say_lone_finder_3 = Un único acierto, el de { $name }. Lo oiremos en todas las sobremesas.

say_nobody_found_1 = Nadie ha acertado. Esa columna se va a ir a llorar al baño.
say_nobody_found_2 = Cero aciertos. Qué bonito es ver a un grupo tan unido.
say_nobody_found_3 = ¡Nadie! Digamos que venía mal impreso y no se hable más.

say_all_found_1 = Todas las respuestas, correctas. Aquí hay mucho talento o mucho cuello estirado.
say_all_found_2 = Ni un fallo. ¿Y qué hago yo ahora con los pañuelos?

moment_streak = { $figure } rondas ganadas seguidas
moment_climb = { $figure } puestos arriba en una sola ronda
moment_new_leader = Le quitó el liderato a { $other }
moment_late_win = Ganó la noche en la última ronda
moment_seer = { $figure } puntos en predicciones en una ronda
moment_revenge = Se desquitó con { $other }
moment_giant = Venció a { $other }, que iba en cabeza
moment_beat_computer = Le ganó al robot
moment_quick_four = Cuatro en línea con solo { $figure } fichas
moment_blocks = Dos bloqueos salvadores en una partida
moment_diagonal = Cuatro en línea en diagonal
moment_four = Venció a { $other } en Cuatro en línea
moment_full_board = Empató con { $other } a tablero lleno
moment_pairs_running = Tres parejas seguidas
moment_first_try = Una pareja al primer intento
moment_cleared = Todas las parejas en { $figure } intentos
moment_all_in_won = Lo apostó todo y ganó ${ $figure }
moment_seven_won = Cantó Siete y ganó ${ $figure }
moment_big_win = Ganó ${ $figure } en una tirada
moment_hot_hand = Tres apuestas ganadas seguidas
moment_turned_around = Le remontó un duelo a { $other }
moment_clean_sweep = Venció a { $other } sin ceder un punto
moment_same_throws = Telepatía con { $other }, dos veces
moment_short_odds = Encaró un reto a 1 entre 2
moment_near_miss = Esquivó un reto por un número
moment_landslide = Escribió un reto que se llevó los { $figure } votos
moment_outwrote_parlor = Tuvo más gracia que la máquina
moment_dare_won = Escribió un reto que ganó la votación
moment_own_dare = Escribió un reto y le volvió como un bumerán
moment_mind_reader = Adivinó, sin nadie más, el número de { $other }
moment_ovation = Cumplió un reto entre { $figure } aplausos
moment_block = Le cortó un cuatro en línea a { $other }
moment_lone_bet = Ganó una tirada que perdió todo el resto
moment_outguessed = Le ganó tres seguidas a la máquina
moment_lone_finder = Resolvió un problema que nadie más vio
