odds_title = Wie stehen die Chancen
odds_blurb = Zieh eine Mutprobe, nenn deine Chancen, und dann: drei, zwei, eins!
odds_rule_name = { $players ->
    [1] Du ziehst eine Mutprobe.
   *[other] Die Mutprobe geht reihum.
} Sag, wie die Chancen stehen, dass du sie machst: 1 zu 2, wenn du Lust hast, 1 zu 100, wenn nicht.
odds_rule_pick = { $players ->
    [1] Du und der Computer, ihr wählt heimlich je eine Zahl von 1 bis zur genannten.
   *[other] Wer nach dir dran ist, fordert dich heraus: Ihr wählt heimlich je eine Zahl von 1 bis zur genannten.
}
odds_rule_match = Sind die Zahlen gleich, musst du ran. Sind sie verschieden, kommst du davon. Passen ist immer erlaubt.
odds_rule_cap = Kleiner als 1 zu { $longest } dürfen die Chancen nicht sein.
odds_rule_rebound = Geht es bei 1 zu 2 daneben, muss ran, wer herausgefordert hat.
odds_rule_winner = Wer am Ende die meisten Mutproben gemacht hat, gewinnt.
odds_setting = { $name ->
    [rebound] Daneben bei 1 zu 2
   *[cap] Kleinste Chance: 1 zu
}
odds_no_cap = Keine Grenze
odds_rebound_off = Alle kommen davon
odds_rebound_on = Wer herausfordert, muss ran
odds_packs = Mutproben-Pakete
odds_add_your_own = Eigene hinzufügen
odds_no_pack = Wähle mindestens ein Mutproben-Paket.

odds_dares = { $dares ->
    [one] { $dares } Mutprobe
   *[other] { $dares } Mutproben
}
odds_your_dare = Deine Mutprobe
odds_dare_for = Eine Mutprobe für { $name }
odds_question = Wie stehen die Chancen?
odds_one_in = 1 zu { $odds }
odds_field_odds = Deine Chancen: 1 zu
odds_field_number = Deine Zahl, von 1 bis { $odds }
odds_set = Festlegen
odds_pick = Wählen
odds_pass = Passen
odds_hide = Nie mehr zeigen
odds_leave = Aufhören
odds_another = Nächste Mutprobe
odds_the_computer = Der Computer
odds_your_secret = Du hast die { $number } gewählt. Nicht verraten!
odds_verdict_on = Die Mutprobe gilt!
odds_verdict_rebound = Die Mutprobe prallt zurück!
odds_verdict_off = Davongekommen
odds_prompt_name = { $you ->
    [yes] Wie stehen die Chancen, dass du es machst?
   *[no] { $name }, wie stehen die Chancen, dass du es machst?
}
odds_prompt_pick = { $shared ->
    [yes] { $name }, wähle heimlich deine Zahl.
   *[no] { $you ->
        [yes] Wähle deine Zahl.
       *[no] { $name }, wähle deine Zahl.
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
odds_rebounded = Daneben bei 1 zu 2: Die Mutprobe prallt zurück.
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
