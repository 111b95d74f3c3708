own_title = Tus datos

own_everything = Descargar, restaurar o borrar
own_everything_about = Guarda en un archivo una copia de seguridad de tus partidas, noches de juegos, problemas, mazos de retos, fotos y ajustes. Puedes restaurarla aquí o en otro dispositivo. Al restaurar solo se añade lo que falta.
own_stored = Ocupas { $used } KB de los { $most } KB que este servidor te reserva.
own_kept = Todo se borra si pasas { $days ->
    [one] { $days } día
   *[other] { $days } días
} sin venir.
own_download = Descargar todo
own_load_label = Para restaurar una copia, elige su archivo
own_load = Restaurar
own_loaded = { $games ->
    [0] Datos restaurados. El archivo no tenía partidas nuevas.
    [one] Datos restaurados, con una partida nueva o actualizada.
   *[other] Datos restaurados, con { $games } partidas nuevas o actualizadas.
}
own_added = Retos nuevos: { $dares }. Fotos nuevas: { $photos }. Noches de juegos nuevas: { $nights }.
own_download_without_photos = Descargar sin fotos
own_load_without_photos = Restaurar sin fotos
own_waiting = { $games ->
    [one] La copia no incluye tu partida de Memoria sin terminar.
   *[other] La copia no incluye tus { $games } partidas de Memoria sin terminar.
}
own_waiting_why = El archivo revelaría dónde están las cartas.
own_bad_value = No se puede leer «{ $name }» en este archivo, así que no se restauró nada.
own_dare_too_long = Un reto de este archivo tiene más de { $most } caracteres, así que no se restauró nada.
own_too_large = Este archivo es demasiado grande. El máximo es de { $megabytes } MB. Las fotos son lo que más ocupa: donde creaste el archivo, elige «Descargar sin fotos» y restaura ese.
own_unreadable = Este archivo no viene de «Descargar todo», así que no se restauró nada.
own_file_incomplete = Este archivo está incompleto, así que no se restauró nada. Prueba a descargarlo de nuevo.
own_file_damaged = Este archivo se modificó o se dañó en la línea { $line }, carácter { $column }, así que no se restauró nada. Prueba a descargarlo de nuevo.
own_file_bad_letters = Algunas letras de este archivo están dañadas, así que no se restauró nada. Si lo guardaste con un editor, guárdalo de nuevo como UTF-8.
own_file_bad_zip = Este archivo zip está incompleto, dañado o protegido, así que no se restauró nada. Prueba a descomprimirlo y elige el archivo que contiene.
own_file_not_one_in_zip = Este archivo zip no contiene ninguna descarga, o contiene varias, así que no se restauró nada. Descomprímelo y elige un archivo que termine en .json.
own_newer = Este archivo es de una versión más nueva de Parlor, así que no se restauró nada. Actualiza Parlor y vuelve a intentarlo.
own_bad_game = La partida { $number } de este archivo no se puede leer, así que no se restauró nada. { $reason }
own_no_such_deck = Faltan sus retos.
own_delete = Borrar todo
own_delete_question = ¿Borrar todo?
own_delete_about = Tus partidas, noches de juegos, estadísticas, problemas, mazos de retos, fotos y ajustes se borrarán para siempre. También las partidas de Memoria sin terminar, que no están en ninguna descarga. Quienes jugaron contigo conservan su copia de esas partidas.
own_delete_now = Borrarlo todo
own_deleted = Se borró todo lo que tenías guardado.
own_end_game_night_first = Termina primero la noche de juegos.

own_devices = Otros dispositivos
own_devices_about = No hay cuentas: Parlor reconoce este navegador por una cookie. Para tener las mismas partidas en otro dispositivo, escanea con él el código de abajo. Si tus partidas están en el otro dispositivo, pídelas aquí.
own_scan = Escanea esto con el otro dispositivo
own_or_type = O abre allí { $address } y escribe:
own_stay_here = Deja esta página abierta. El dispositivo no recibe nada hasta que lo permitas aquí.

own_family_about = Tu familia puede usar este Parlor desde sus teléfonos, en el mismo wifi. Guardan sus propias partidas y no ven las tuyas.
own_shut_out = Quitar acceso
own_shut_out_named = Quitar acceso a { $name }
own_network = { $is_open ->
    [yes] Está activado: tu familia y los amigos que invites pueden conectarse.
   *[no] Ahora está desactivado. Actívalo para tu familia y los amigos que invites.
}
own_network_button = { $is_open ->
    [yes] Impedir que se conecten
   *[no] Dejar que se conecten
}

device_leaves_own = Este dispositivo ya no podrá acceder a lo que guardó hasta ahora. Para conservarlo, desrestáuralo antes y restáuralo después.
device_code = Código
device_use = Usar el código
device_where_is_code = En el dispositivo que tiene tus partidas, abre «Tus datos» en el menú. Si Parlor funciona en el equipo de otra persona de casa, pídele que lo abra. Luego escanea el código que aparece o escríbelo aquí.
device_wrong_code = Ese código es incorrecto o venció. Abre «Tus datos» en el otro dispositivo para ver el actual.
device_own_data = El otro dispositivo es mío
device_asks_for_own = Otro dispositivo pide todas tus partidas y tus datos.
device_asks_for_phone = Un dispositivo pide las partidas y los datos de { $name }.
device_host_agrees = Pide al anfitrión que permita este dispositivo en «Tus datos».
device_you_agree = Permite este dispositivo desde el otro, en «Tus datos».
device_is_the_host = Parlor funciona en este equipo. Escribe el código en el otro dispositivo.
own_damaged = Partidas dañadas que no se pudieron restaurar: { $games }. Lo que queda de ellas sigue en el archivo.
own_how_joined = Conservas todos los problemas y lecciones resueltos, y el nivel basado en más problemas. Tus mazos recibieron los retos que faltaban; a un mazo distinto con el mismo nombre se le añadió un número. Los nombres de barajas, pies de foto y ajustes que ya tenías no cambiaron.
own_how_joined_title = ¿Qué pasó con lo que ya había aquí?
