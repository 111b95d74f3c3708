## Packs

dares_count = { $count ->
    [one] { $count } reto
   *[other] { $count } retos
}
dares_built_in_title = { $pack ->
    [family] Familia
    [friends] Amigos
    [office] Oficina
   *[car] De viaje
}
dares_unknown_pack = No hay ningún mazo llamado «{ $name }». Los mazos son: { $known }.
dares_pack_exists = Ya hay un mazo llamado «{ $name }».
dares_pack_is_built_in = «{ $name }» viene con Parlor y no se puede cambiar ni eliminar.
dares_bad_pack_name = El nombre de un mazo debe tener entre 1 y { $most } caracteres.
dares_all_hidden = Todos estos retos están ocultos. Elige otro mazo o recupera algunos en la página Retos.
dares_usual_name = Nuestros retos
dares_name_of_copy = { $name } (mi copia)

## Why a file cannot be used

dares_unusable = No se puede usar esa lista: { $cause }.
text_binary = es un archivo binario, o texto en UTF-32 o en UTF-16 sin marca; si es texto, guárdalo como UTF-8
text_damaged = este texto en { $encoding } está dañado o incompleto
dares_file_empty = el archivo está vacío
dares_file_document = es { $kind ->
    [archive] un libro de cálculo dañado u otro documento comprimido
    [old_office] un documento de Office antiguo o protegido
    [pdf] un PDF
    [rich_text] un documento de texto enriquecido
    [xml] un documento o libro de cálculo XML
    [page_part] parte de una página web
   *[page] una página web
}; guarda el archivo como CSV o texto sin formato
dares_file_code = es código de un programa (mira la línea { $line }); copia los retos en una lista simple
dares_file_broken = { $format } incorrecto en la línea { $line }, columna { $column }: { $cause }
dares_file_open_quote = la línea { $line } abre unas comillas que no se cierran
dares_file_ambiguous = no está claro qué columna tiene los retos: { $columns }
dares_file_maybe_columns = no está claro si son líneas enteras o columnas: { $columns }
dares_file_no_such_column = no hay ninguna columna «{ $wanted }» con texto; las opciones son: { $columns }
dares_file_no_columns = es una lista simple, sin columnas que elegir
dares_file_no_such_row = no hay ninguna fila { $row } con texto
dares_file_no_dares = no se encontraron retos
dares_file_all_left_out = no se encontraron retos (se omitió lo siguiente: { $left_out })
dares_file_too_large = el archivo supera el límite de 10 MB
dares_file_too_many = se supera el límite de 100 000 retos
dares_file_too_full = contiene demasiado: el límite es de 250 000 líneas, filas o elementos, y menos si cada uno tiene muchas partes
dares_file_too_long = fila { $row }: «{ $start }» supera el límite de { $most } caracteres por reto
dares_file_too_deep = supera el límite de { $most } niveles de anidamiento
dares_file_called_off = se canceló la lectura
dares_column_with_example = { $name } («{ $example }»)

## What was left out of a file

dares_left_truths = { $count ->
    [one] { $count } verdad
   *[other] { $count } verdades
}
dares_left_repeats = { $count ->
    [one] { $count } repetido
   *[other] { $count } repetidos
}
dares_left_comments = { $count ->
    [one] { $count } comentario
   *[other] { $count } comentarios
}
dares_left_titles = { $count ->
    [one] { $count } título o subtítulo
   *[other] { $count } títulos o subtítulos
}
dares_left_headers = { $count ->
    [one] { $count } fila de encabezado
   *[other] { $count } filas de encabezado
}
dares_left_notes = { $count ->
    [one] { $count } nota
   *[other] { $count } notas
}
dares_left_code = { $count ->
    [one] { $count } línea de código
   *[other] { $count } líneas de código
}
dares_left_no_text = { $count ->
    [one] { $count } entrada sin reto
   *[other] { $count } entradas sin reto
}
dares_left_too_long = { $count } { $count ->
        [one] fila demasiado larga
       *[other] filas demasiado largas
    }
dares_left_chosen = { $count } { $count ->
        [one] fila desmarcada
       *[other] filas desmarcadas
    }
dares_left_lists = { $count } { $count ->
        [one] columna más con frases
       *[other] columnas más con frases
    }

## The Dares page

dares_title = Retos
dares_packs = Mazos
dares_built_in = Incluidos
dares_yours = Tuyos
dares_hidden_title = Retos ocultos
dares_hidden_note = No salen en ninguna partida, estén en el mazo que estén.
dares_hide = Ocultar
dares_hide_this = Ocultar: { $dare }
dares_restore = Recuperar
dares_restore_this = Recuperar: { $dare }

## Adding your own list

dares_bring_title = Añade tus propios retos
dares_drop = O elige un archivo, o suéltalo aquí
dares_formats = Un archivo de texto o una hoja de cálculo, hasta 10 MB
dares_drop_too_large = Ese archivo supera el límite de 10 MB.
dares_drop_too_many = Suelta los archivos de uno en uno. Cada uno será un mazo.
dares_paste = Escribe o pega una lista
dares_paste_placeholder = Un reto por línea
dares_list_empty = La lista está vacía. Un mazo necesita al menos un reto.
dares_upload_cut = El archivo no llegó entero. Inténtalo de nuevo.
dares_preview = Vista previa
dares_preview_page = Vista previa de un mazo
dares_found = { $count } { $count ->
        [one] reto
       *[other] retos
    } para guardar
dares_not_saved = Aún no se ha guardado nada.
dares_pack_name = Nombre del mazo
dares_replace = Reemplazar mi mazo con ese nombre, si existe
dares_save_pack = Guardar el mazo
dares_cancel = Cancelar
dares_which_column = ¿En qué columna están los retos?
dares_several_columns = Varias columnas parecen contener retos. Elige la correcta.
dares_lines_or_columns = ¿Líneas enteras o columnas?
dares_maybe_columns = Los signos de estas líneas pueden ser parte de los retos o separar columnas.
dares_whole_lines = Líneas enteras
dares_read_from = Leer los retos de
dares_column_number = Columna { $number }
dares_more = Y { $count } más.
dares_left_out = Se omite: { $left_out }.
dares_odd_rows = Estas filas no se parecen a las demás. Desmarca las que no sean retos:
dares_unsaved = Tus cambios no están guardados. ¿Salir de la página de todos modos?
dares_preview_again = Actualizar la vista previa
dares_choices = Cómo se lee la lista
dares_encoding = Codificación: elige la que muestre bien las letras
dares_separator = Separador de columnas
dares_separator_comma = Coma
dares_separator_semicolon = Punto y coma
dares_separator_tab = Tabulador
dares_separator_bar = Barra vertical
dares_header = Fila con los nombres de las columnas
dares_header_none = Ninguna
dares_header_row = Fila { $row }: { $start }
dares_column_keys = Claves
dares_column_values = Valores
dares_all_lists = Todas las listas
dares_all_lists_note = Para listas que están una junto a otra
dares_markers = Viñetas, numeración, comillas y otras marcas
dares_numbers = Un número tras la última coma
dares_cut = Quitar
dares_keep = Conservar
dares_checklist = Lo que entra en el mazo
dares_checklist_note = Marca una fila o una sección para conservarla. El texto tachado se quita.
dares_checklist_page = Página { $page } de { $pages }
dares_view = Mostrar
dares_view_all = Toda la lista
dares_view_left_out = Omitido ({ $count })
dares_no_heading = Sin título
dares_why_truth = verdad
dares_why_repeat = repetido
dares_why_comment = comentario
dares_why_title = título
dares_why_header = encabezado
dares_why_note = nota
dares_why_code = código
dares_why_no_text = sin reto
dares_why_too_long = más de { $most } caracteres
dares_why_chosen = desmarcado

## One pack

dares_pack_page = Retos: { $title }
dares_export = Descargar como CSV
dares_built_in_note = { $count ->
    [one] { $count } reto incluido
   *[other] { $count } retos incluidos
}. Oculta los que no vayan con tu mesa.
dares_edit_copy = Editar una copia
dares_editor = Retos, uno por línea
dares_on_page = Retos { $first } a { $last } de { $all }
dares_earlier = Anteriores
dares_later = Siguientes
dares_page_of = Página (de { $pages })
dares_go_to_page = Ir
dares_changed_elsewhere = Este mazo cambió o se eliminó después de que lo abrieras, así que no se guardó nada. Copia lo que quieras conservar y recarga la página.
dares_save = Guardar
dares_remove = Eliminar
dares_remove_title = ¿Eliminar este mazo?
dares_remove_note = «{ $name }» desaparecerá con { $count ->
    [one] su único reto
   *[other] sus { $count } retos
}. Las partidas que lo usaron no cambian.
dares_remove_pack = Eliminar el mazo
