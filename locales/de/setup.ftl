setup_title = Neues Spiel: { $game }
setup_play = Spielen
setup_how_to_play = So geht’s
setup_who_with = Mit wem spielst du?
setup_with = { $with ->
    [nobody] Allein
    [computer] Computer
    [link] Jemand per Link
   *[here] Jemand hier
}
setup_same_network = Ihr müsst im selben WLAN sein.
setup_your_name = Dein Name
setup_optional = Optional
setup_friends_name = Name der anderen Person
setup_people = Anzahl der Personen
setup_player = Person { $number }
setup_first_player = Erste Person
setup_second_player = Zweite Person
setup_computers = Computergegner
setup_level = Schwierigkeit
setup_bad_count = { $of ->
    [computers] Die Anzahl der Computer muss eine kleine ganze Zahl sein.
   *[people] Die Anzahl der Personen muss eine kleine ganze Zahl sein.
}
setup_out_of_range = „{ $label }“ muss eine ganze Zahl von { $least } bis { $most } sein.
setup_not_allowed = Das geht bei „{ $label }“ nicht. { $reason }
setup_wrong_players = { $is_fixed ->
    [yes] „{ $game }“ ist für { $most } Personen.
   *[no] „{ $game }“ ist für { $fewest } bis { $most } Personen.
}

name_computer = Computer
name_numbered_computer = Computer { $number }
name_player = Spieler
name_numbered_player = Spieler { $number }
name_red = Rot
name_black = Schwarz

name_empty = Ein Name braucht mindestens ein Zeichen.
name_invisible = Ein Name braucht mindestens ein sichtbares Zeichen.
name_too_long = Ein Name darf bis zu { $longest } Zeichen lang sein.

level_title = { $level ->
    [beginner] Anfänger
    [easy] Leicht
   *[medium] Mittel
    [hard] Schwer
    [expert] Profi
    [perfect] Perfekt
    [random] Reines Glück
    [casual] Locker
    [forgetful] Vergesslich
    [average] Normal
    [sharp] Hellwach
    [adaptive] Passt sich an
}
level_label = { $level ->
    [beginner] Anfänger
    [easy] leicht
   *[medium] mittel
    [hard] schwer
    [expert] Profi
    [perfect] perfekt
    [random] zufällig
    [casual] locker
    [forgetful] vergesslich
    [average] normal
    [sharp] hellwach
    [adaptive] passt sich an
}
level_unknown = { $count ->
    [0] Bei „{ $game }“ gibt es keine Computergegner.
   *[other] Bei „{ $game }“ gibt es diese Gegner: { $levels }.
}
