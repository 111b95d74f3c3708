decks_title = Barajas
decks_deck = Baraja
decks_drawn = { $deck ->
    [animals] Animales
    [food] Comida
    [shapes] Formas
   *[cards] Naipes
}
decks_size = { $faces ->
    [0] Aún sin imágenes
    [one] { $faces } imagen
   *[other] { $faces } imágenes
}
decks_play = Jugar con ella
decks_memory_with = Memoria: { $deck }
decks_no_such_deck = Esa baraja no existe.

decks_your_own = Tus fotos
decks_new = Una baraja con tus fotos
decks_new_about = Juega a Memoria con fotos de la abuela, el perro o el verano pasado. Ponle nombre a la baraja y elige sus fotos. Cada una se recorta al tamaño de una carta y se guarda sin ubicación ni fecha. Solo la ven quienes juegan contigo.
decks_name = Nombre de la baraja
decks_name_example = Nuestra familia
decks_make = Crear baraja
decks_needs_a_name = La baraja necesita un nombre.
decks_too_long = El nombre de una baraja o un pie de foto puede tener hasta { $most } caracteres.
decks_too_many = Puedes guardar hasta { $most } barajas de fotos. Borra una primero.

decks_choose = Elige fotos o suéltalas aquí
decks_formats = Varias a la vez. JPEG, PNG o WebP.
decks_limits = De hasta { $megabytes } MB y { $megapixels } megapíxeles cada una.
decks_filled = Fotos: { $photos } de { $most }. Si una partida tiene más parejas que fotos, el resto son animales.
decks_refused = Sin añadir
decks_too_many_bytes = Ocupa más de { $megabytes } MB.
decks_too_many_pixels = Tiene más de { $megapixels } megapíxeles. Redúcela, o activa JavaScript para que lo haga tu navegador.
decks_heic = Está en formato HEIC. Guárdala o compártela antes como JPEG.
decks_other_format = No es una imagen JPEG, PNG ni WebP.
decks_damaged = La imagen está dañada y no se puede leer.
decks_cut_off = Falta una parte del archivo. Guarda o copia la foto de nuevo.
decks_known = La baraja ya tiene esta foto.
decks_full = La baraja está llena, con { $most } fotos.
decks_cut_short = La subida no terminó. Las fotos que llegaron están en la baraja. Vuelve a añadir las demás.
decks_too_many_files = Solo se leyeron los primeros { $most } archivos.

decks_photo = foto { $number }
decks_captioned_photo = { $caption }, foto { $number }
decks_caption = Pie de foto
decks_caption_of = Pie de la foto { $number }
decks_remove = Quitar { $photo }
decks_remove_question = ¿Quitar esta foto?
decks_remove_now = Quitar
decks_crop = Recortar { $photo }
decks_crop_hint = ¿Alguien queda cortado? Mientras sigas en esta página, el botón de recorte de cada foto te deja elegir qué parte se ve.
decks_crop_title = Recortar la foto
decks_crop_about = Arrastra el marco o usa el control deslizante.
decks_crop_across = Posición del recorte, de izquierda a derecha
decks_crop_down = Posición del recorte, de arriba abajo
decks_save = Guardar
decks_saved = Guardado.
decks_delete = Borrar la baraja
decks_delete_question = ¿Borrar esta baraja?
decks_delete_about = Sus fotos salen de Parlor para siempre. Las partidas jugadas con ella se siguen abriendo, con animales en su lugar.
decks_archive_damaged = La baraja «{ $deck }» está dañada en ese archivo, así que no se restauró nada.
decks_archive_full = Con ese archivo, la baraja «{ $deck }» tendría más de { $most } fotos, así que no se restauró nada. Quita algunas primero.

decks_animal = { $face ->
    [cat] gato
    [dog] perro
    [pig] cerdo
    [cow] vaca
    [sheep] oveja
    [rabbit] conejo
    [mouse] ratón
    [lion] león
    [elephant] elefante
    [monkey] mono
    [panda] panda
    [fox] zorro
    [frog] rana
    [owl] búho
    [duck] pato
    [penguin] pingüino
    [hen] gallina
    [fish] pez
    [whale] ballena
    [octopus] pulpo
    [crab] cangrejo
    [turtle] tortuga
    [snail] caracol
    [butterfly] mariposa
    [ladybird] mariquita
   *[giraffe] jirafa
}
decks_food = { $face ->
    [apple] manzana
    [banana] plátano
    [pear] pera
    [cherries] cerezas
    [grapes] uvas
    [strawberry] fresa
    [watermelon] sandía
    [pineapple] piña
    [orange] naranja
    [carrot] zanahoria
    [broccoli] brócoli
    [corn] maíz
    [mushroom] champiñón
    [peas] guisantes
    [egg] huevo frito
    [cheese] queso
    [bread] pan
    [pizza] pizza
    [burger] hamburguesa
    [ice-cream] helado
    [cake] pastel
    [doughnut] rosquilla
    [lollipop] piruleta
    [milk] leche
    [noodles] fideos
   *[pretzel] pretzel
}
decks_shape = { $face ->
    [circle] círculo rojo
    [square] cuadrado azul
    [triangle] triángulo verde
    [star] estrella amarilla
    [heart] corazón rosa
    [diamond] rombo morado
    [moon] luna amarilla
    [sun] sol naranja
    [cloud] nube blanca
    [drop] gota azul
    [cross] cruz verde
    [ring] aro naranja
    [arrow] flecha roja
    [lightning] rayo amarillo
    [spiral] espiral morada
    [flower] flor rosa
    [leaf] hoja verde
    [house] casa marrón
    [rainbow] arcoíris
    [waves] olas azules
    [snowflake] copo de nieve blanco
    [crown] corona dorada
    [note] notas musicales negras
    [key] llave gris
    [bow] lazo rojo
   *[dots] tres puntos
}
decks_for_game_night = Mostrar estas fotos a los invitados en la noche de juegos (hacen falta { $least })
