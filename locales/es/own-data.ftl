own_title = Tus datos y dispositivos

own_everything = Tus datos
own_everything_about = Un solo archivo guarda tus partidas, problemas, mazos de retos y ajustes. Cualquier Parlor puede cargarlo, y solo se añade lo que falta.
own_stored = Ocupas { $used } KB de los { $most } KB que este servidor te reserva.
own_kept = Todo se borra si pasas { $days ->
    [one] { $days } día
   *[other] { $days } días
} sin venir.
own_download = Descargar todo
own_load_label = Un archivo descargado de cualquier Parlor
own_load = Cargar
own_loaded = { $games ->
    [0] Archivo cargado. Todas sus partidas ya estaban aquí.
    [one] Archivo cargado, con una partida nueva o más avanzada.
   *[other] Archivo cargado, con { $games } partidas nuevas o más avanzadas.
}
own_too_large = Este archivo es demasiado grande. El máximo es de { $megabytes } MB.
own_unreadable = Este archivo no viene de «Descargar todo», así que no se cargó nada: { $reason }.
own_newer = Este archivo es de una versión más nueva de Parlor, así que no se cargó nada.
own_bad_game = La partida { $number } de este archivo no se puede leer, así que no se cargó nada. { $reason }
own_no_such_deck = Faltan sus retos.
own_delete = Borrar todo
own_delete_question = ¿Borrar todo?
own_delete_about = Tus partidas, estadísticas, problemas, mazos y ajustes desaparecerán para siempre. Quienes jugaron contigo conservan su copia de esas partidas.
own_delete_now = Borrarlo todo
own_deleted = Se borró todo lo que tenías guardado.
own_end_game_night_first = Termina primero la noche de juegos.

own_devices = Otros dispositivos
own_carry_about = No hay cuentas: tu llave es una cookie de este navegador. Un código le da esa llave a otro dispositivo tuyo, y así los dos tienen las mismas partidas.
own_carry = Crear un código
own_have_code = Tengo un código
own_host_stays = El anfitrión es este equipo y no puede mudarse a otro. Deja entrar a ese dispositivo y carga allí tu archivo.
own_scan = Escanea esto con el otro dispositivo
own_or_type = O abre allí { $address } y escribe:
own_code_life = Sirve una sola vez, durante { $minutes } minutos. No se lo des a nadie.

own_family_about = Un teléfono de esta red puede tener aquí sus propias partidas, estadísticas y mazos. No ve nada de lo tuyo.
own_family_name = ¿De quién es el teléfono?
own_let_in = Dejar entrar
own_shut_out = Quitar acceso
own_shut_out_named = Quitar acceso a { $name }
own_network = { $is_open ->
    [yes] Los teléfonos de la familia y tus invitados ya pueden entrar en Parlor.
   *[no] Los teléfonos de la familia y tus invitados no pueden entrar ahora en Parlor.
}
own_network_button = { $is_open ->
    [yes] Cerrarles Parlor
   *[no] Abrirles Parlor
}

device_title = Conectar este dispositivo
device_carry_about = Con un código de tu otro dispositivo, este tendrá las mismas partidas.
device_let_in_about = Este dispositivo tendrá aquí sus propias partidas, como { $name }.
device_leaves_own = Este dispositivo ya no podrá acceder a lo que guardó hasta ahora. Para conservarlo, descárgalo antes y cárgalo después.
device_code = Código
device_use = Usar el código
device_wrong_code = Ese código es incorrecto, ya se usó o venció. Crea otro.
device_is_the_host = Este equipo es el anfitrión. Usa el código en el otro dispositivo.
device_too_many_codes = Hay demasiados códigos en uso. Inténtalo en unos minutos.
