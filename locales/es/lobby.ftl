lobby_who_for = ¿Para quién es?
lobby_audience = { $audience ->
    [friends] Amigos
    [office] Oficina
    [class] Clase
   *[family] Familia
}
lobby_audience_about = { $audience ->
    [friends] La mayor variedad de retos. Lo que escriban se muestra salvo que lo quites.
    [office] Retos aptos para el trabajo. Tú apruebas lo que escriben los invitados.
    [class] Una clase de probabilidad de 40 minutos, al ritmo del docente.
   *[family] Retos para todas las edades. Tú apruebas lo que escriben los invitados.
}
lobby_how_long = ¿Cuánto quieres jugar?
lobby_line_up = Las rondas de hoy
lobby_round_with_twist = { $round }: { $twist }
lobby_shuffle = Barajar
lobby_allow_dropped = Recuperar las rondas quitadas ({ $count })
lobby_no_rounds = Así no quedaría ninguna ronda. Recupera las que quitaste o elige una noche más larga.
lobby_start = Empezar
lobby_plan = Elegir las rondas
lobby_play_again = Jugar otra vez
lobby_earlier = Antes, esa misma noche
lobby_lock = { $is_locked ->
    [yes] Admitir más invitados
   *[no] No admitir más invitados
}
lobby_is_locked = No se admiten más invitados
lobby_locked_out = El anfitrión ya no admite más invitados. Pídele que te deje entrar.
lobby_rude_name = Ese nombre parece grosero y todos lo verán en la pantalla grande. Elige otro, por favor.
lobby_twist = Giro: ¡{ $twist }!
lobby_finale = Gran final
lobby_finale_count = Gran final · puntos ×{ $factor }
lobby_finale_points = { $factor ->
    [2] ¡La gran final! Los puntos valen el doble.
    [3] ¡La gran final! Los puntos valen el triple.
   *[other] ¡La gran final! Los puntos se multiplican por { $factor }.
}
lobby_download_results = Descargar resultados (CSV)
