server_too_many_connections = Parlor tiene demasiadas conexiones abiertas. Inténtalo en un momento.
server_too_slow = La solicitud tardó demasiado en llegar. Inténtalo de nuevo.
server_foreign_host = Parlor no responde a ese nombre de servidor. Usa la dirección que mostró al arrancar.
server_foreign_origin = Parlor no acepta solicitudes de otros sitios.
server_not_open = El anfitrión no ha abierto Parlor a otros dispositivos.
server_wrong_key = La clave de este enlace es incorrecta o ya se usó. Abre el enlace de anfitrión que Parlor mostró al iniciarse.

server_nothing_to_show = No hay nada más que mostrar.
server_bad_message = Ese mensaje es ilegible o supera los { $bytes } bytes.
server_too_many_messages = Demasiados mensajes.

server_limit_requests = Demasiadas solicitudes. Vuelve a intentarlo en { $wait }.
server_limit_connections = Hay demasiadas páginas abiertas. Cierra alguna o vuelve a intentarlo en { $wait }.
server_limit_storage = Se ha guardado demasiado desde tu dispositivo o tu red últimamente, así que eso no se guardó. Vuelve a intentarlo en { $wait }.
server_limit_uploads = Este servidor está recibiendo demasiados archivos grandes. Vuelve a intentarlo en { $wait }.
server_limit_rooms = Se han abierto demasiadas noches de juegos desde tu dispositivo o tu red. Vuelve a intentarlo en { $wait }.
server_limit_codes = Demasiados códigos incorrectos. Escanea el código QR o vuelve a intentarlo en { $wait }.
server_limit_tables = Hay demasiadas partidas abiertas en tu dispositivo o tu red. Cierra algunas y vuelve a intentarlo en { $wait }.
server_limit_solver = El robot ya pensó por ti todo lo que puede de momento. Vuelve a intentarlo en { $wait }.
server_search_too_long = Eso tardaría demasiado en este servidor. Pide menos o usa Parlor en tu propio equipo.
server_wait_seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
server_wait_minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
