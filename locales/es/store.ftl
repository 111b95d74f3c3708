## Saved data

store_moved_on = Esta partida cambió en otra ventana o en otro dispositivo.
store_no_such_game = No hay ninguna partida guardada con ese ID.
store_ambiguous_id = Hay varias partidas guardadas cuyo ID empieza así. Escribe un poco más.
store_bad_game = Esta partida guardada está dañada y no se puede abrir. { $reason }
store_game_unreadable = Una parte es ilegible.
store_game_incomplete = Le faltan algunas jugadas.
store_unreadable = Algunos datos guardados ({ $name }) están dañados o son de una versión más reciente de Parlor. Se han dejado como estaban.
store_disk_full = El disco está lleno, así que no se guardó ni cambió nada. Libera espacio e inténtalo de nuevo.
store_over_quota = Ya usaste los { $megabytes } MB que este servidor reserva a cada visitante, así que eso no se guardó. Borra partidas o mazos para liberar espacio.
store_game_too_long = Esta partida ya no cabe en un registro, así que no puede seguir. Empieza otra.
store_busy = Otro programa está usando las partidas guardadas, así que no cambió nada. Inténtalo de nuevo.
store_damaged = El archivo de partidas guardadas está dañado, así que no se pudo hacer.
store_failed = No se pudieron leer o escribir las partidas guardadas, así que no cambió nada: { $reason }.
store_disk_failing = el disco está lleno o está fallando
store_interrupted = se interrumpió el guardado

## Why nothing is being saved

store_file_no_folder = No hay carpeta de datos, así que las partidas no se guardarán. Indica una con --data-dir.
store_file_empty = { $file } está vacío, es decir, dañado. Se dejó tal cual, y las partidas no se guardarán hasta que lo muevas a otro lugar.
store_file_damaged = { $file } está dañado. Se dejó tal cual, y las partidas no se guardarán hasta que lo muevas a otro lugar.
store_file_foreign = { $file } no es la base de datos de Parlor. Se dejó tal cual, y las partidas no se guardarán hasta que lo muevas a otro lugar.
store_file_newer = { $file } es de una versión más nueva de Parlor. Se dejó tal cual, y las partidas no se guardarán hasta que actualices.
store_file_read_only = No se puede escribir en { $file }: es de solo lectura. Las partidas no se guardarán.
store_file_disk_full = No se puede escribir en { $file }: el disco está lleno. Las partidas no se guardarán.
store_file_busy = No se puede escribir en { $file }: otro programa lo está usando. Las partidas no se guardarán.
store_file_unwritable = No se puede escribir en { $file }: { $reason }. Las partidas no se guardarán.
store_file_replaced = { $file } se reemplazó mientras Parlor lo tenía abierto. Las partidas no se guardarán hasta que reinicies Parlor.
store_not_saving = Por ahora las partidas no se están guardando.
