odds_title = Wie stehen die Chancen
odds_blurb = Zieh eine Mutprobe. Musst du sie machen?
odds_rule_name = { $players ->
    [1] Du ziehst eine Mutprobe.
   *[other] Ihr zieht reihum eine Mutprobe.
} Wähle, wie die Chancen stehen, dass du sie machst: 1 zu 2, wenn du Lust hast, 1 zu 100, wenn nicht.
odds_rule_pick = { $players ->
    [1] Du und der Computer wählt heimlich je eine Zahl.
   *[other] Du und die nächste Person wählt heimlich je eine Zahl.
} Bei 1 zu 10 ist das eine Zahl von 1 bis 10.
odds_rule_match = Sind die Zahlen gleich, machst du die Mutprobe. Sonst kommst du davon. Du darfst immer passen.
odds_rule_cap = Die kleinste Chance, die du wählen darfst, ist 1 zu { $longest }.
odds_rule_rebound = Sind die Zahlen bei 1 zu 2 verschieden, macht dein Gegenüber die Mutprobe.
odds_rule_winner = Wer am Ende die meisten Mutproben gemacht hat, gewinnt.
odds_setting = { $name ->
    [rebound] Wenn die Zahlen bei 1 zu 2 verschieden sind
   *[cap] Kleinste erlaubte Chance: 1 zu
}
odds_no_cap = Keine Grenze
odds_rebound_off = Niemand macht die Mutprobe
odds_rebound_on = Dein Gegenüber macht sie
odds_packs = Welche Mutproben?
odds_add_your_own = Mutproben ansehen oder eigene hinzufügen
odds_no_pack = Wähle mindestens ein Mutproben-Paket.

odds_dares = { $dares ->
    [one] { $dares } Mutprobe
   *[other] { $dares } Mutproben
}
odds_your_dare = Deine Mutprobe
odds_dare_for = Eine Mutprobe für { $name }
odds_question = Wie stehen die Chancen?
odds_how_it_goes = { $alone ->
    [yes] Bei 1{ "\u00A0" }zu{ "\u00A0" }5 wählen du und der Computer von 1 bis 5. Gleiche Zahl? Mutprobe für dich!
   *[no] Bei 1{ "\u00A0" }zu{ "\u00A0" }5 wählen du und die nächste Person von 1 bis 5. Gleiche Zahl? Mutprobe für dich!
}
odds_one_in = 1 zu { $odds }
odds_field_odds = Oder tippe selbst: 1 zu …
odds_willing = Gern!
odds_unwilling = Lieber nicht
odds_field_number = Deine Zahl, von 1 bis { $odds }
odds_set = Festlegen
odds_pick = Wählen
odds_pass = Passen
odds_hide = Ausblenden
odds_another = Nächste Mutprobe
odds_the_computer = Der Computer
odds_your_secret = Du hast die { $number } gewählt. Nicht verraten!
odds_verdict_on = Mach die Mutprobe!
odds_verdict_rebound = Das Gegenüber muss ran!
odds_verdict_off = Davongekommen
odds_prompt_name = { $you ->
    [yes] Wie stehen die Chancen, dass du es machst?
   *[no] { $name }, wie stehen die Chancen, dass du es machst?
}
odds_prompt_pick = { $shared ->
    [yes] { $name }, wähle heimlich deine Zahl.
   *[no] { $alone ->
        [yes] Wähle eine Zahl. Wählt der Computer dieselbe, machst du die Mutprobe.
       *[no] { $you ->
            [yes] Wähle deine Zahl. Wählt ihr dieselbe, ist die Mutprobe fällig.
           *[no] { $name }, wähle deine Zahl.
        }
    }
}
odds_prompt_next = { $you ->
    [yes] Noch eine Mutprobe?
   *[no] { $name }, noch eine Mutprobe?
}
odds_dared = Mutprobe: { $dare }
odds_named = { $you ->
    [yes] Du sagst: 1 zu { $odds }.
   *[no] { $name } sagt: 1 zu { $odds }.
}
odds_passed = { $you ->
    [yes] Du hast bei dieser Mutprobe gepasst.
   *[no] { $name } hat bei dieser Mutprobe gepasst.
}
odds_picked = { $you ->
    [yes] Du hast die { $number } gewählt.
   *[no] { $name } hat die { $number } gewählt.
}
odds_computer_picked = Der Computer hat die { $number } gewählt.
odds_rebounded = Verschiedene Zahlen bei 1 zu 2: Die Mutprobe geht ans Gegenüber.
odds_must_do = { $you ->
    [yes] Du musst die Mutprobe machen!
   *[no] { $name } muss die Mutprobe machen!
}
odds_off_the_hook = { $you ->
    [yes] Du kommst davon.
   *[no] { $name } kommt davon.
}
odds_none_done = Niemand musste eine Mutprobe machen.
odds_took_on = Du hast { $dares } gemacht.
odds_taken_on = { $dares } gemacht

odds_standing_alone = { $taken } von { $dares } gemacht
odds_dares_taken_on = Gemachte Mutproben
odds_dares_passed = Gepasst
