dice_title = Über/Unter Sieben
dice_blurb = Rate die Summe zweier Würfel, mit Spielgeld.
dice_rule_pool = Du beginnst mit { $pool } Dollar Spielgeld. Setze ganze Dollar auf die Augensumme zweier fairer Würfel.
dice_rule_calls = Hoch gewinnt bei 8 bis 12, Tief bei 2 bis 6 und Sieben bei 7.
dice_rule_pays = { $times ->
    [1] Liegst du richtig, gewinnst du so viel, wie du gesetzt hast.
    [4] Liegst du mit Hoch oder Tief richtig, gewinnst du so viel, wie du gesetzt hast. Mit Sieben gewinnst du das Vierfache.
   *[other] Liegst du mit Hoch oder Tief richtig, gewinnst du so viel, wie du gesetzt hast. Mit Sieben gewinnst du das { $times }-Fache.
} Liegst du falsch, verlierst du deinen Einsatz.
dice_rule_end_alone = Hör auf, wann du willst. Das Spiel endet auch, wenn dir das Geld ausgeht oder du eine Billion Dollar erreichst.
dice_rule_end = Alle haben ihr eigenes Geld und setzen auf denselben Wurf. Es gibt { $rolls }. Wer danach am meisten hat, gewinnt.
dice_setting_rolls = Anzahl der Würfe
dice_setting_seven_pays = So oft zahlt Sieben deinen Einsatz aus
dice_lab_link = Deine Chancen im Zufallslabor

dice_call = { $call ->
    [low] Tief
    [seven] Sieben
   *[high] Hoch
}
dice_call_title = { $call ->
    [low] Tief
    [seven] Sieben
   *[high] Hoch
}
dice_rolls = { $rolls ->
    [one] { $rolls } Wurf
   *[other] { $rolls } Würfe
}
dice_prompt = { $you ->
    [yes] Drück zum Setzen und Würfeln auf Tief, Sieben oder Hoch.
   *[no] { $name }, drück zum Setzen auf Tief, Sieben oder Hoch.
}
dice_goal = Rate, welche Summe die zwei Würfel ergeben. Es ist nur Spielgeld.
dice_sign = $
dice_dollars = { $dollars } $
dice_sums = { $low } bis { $high }
dice_pays = Gewinn: { $times }× Einsatz
dice_roll_of = Wurf { $roll } von { $limit }
dice_no_rolls = Noch kein Wurf
dice_last_rolls = Letzte Würfe
dice_newest_first = Letzte Würfe, der neueste zuerst
dice_your_bet = Dein Einsatz
dice_bet_in_dollars = Einsatz in Dollar
dice_add = Einsatz um { $dollars } erhöhen
dice_clear = Löschen
dice_all_in = Alles
dice_cleared = Dein Einsatz steht wieder auf null.
dice_zero_question = Ein Einsatz von 0 beendet das Spiel. Jetzt aufhören?
dice_watch = Weiter zuschauen
dice_sitting_out = setzt aus
dice_plaque_bet = { $dollars } $ auf { $call }
dice_plaque_last = { $won ->
    [yes] gewann { $dollars } $ mit { $call }
   *[no] verlor { $dollars } $ mit { $call }
}
dice_bet = { $you ->
    [yes] Du setzt { $dollars } Dollar auf { $call }.
   *[no] { $name } setzt { $dollars } Dollar auf { $call }.
}
dice_rolled = Die Würfel zeigen { $first } und { $second }, zusammen { $sum }.
dice_settled = { $you ->
    [yes] { $won ->
        [yes] Du gewinnst { $dollars } Dollar und hast jetzt { $pool } Dollar.
       *[no] Du verlierst { $dollars } Dollar und hast jetzt { $pool } Dollar.
    }
   *[no] { $won ->
        [yes] { $name } gewinnt { $dollars } Dollar und hat jetzt { $pool } Dollar.
       *[no] { $name } verliert { $dollars } Dollar und hat jetzt { $pool } Dollar.
    }
}
dice_ruined = { $you ->
    [yes] Du bist pleite! Mehr Glück beim nächsten Mal!
   *[no] { $name } ist pleite! Mehr Glück beim nächsten Mal!
}
dice_broke_the_bank = { $you ->
    [yes] Du hast die Bank gesprengt!
   *[no] { $name } hat die Bank gesprengt!
}
dice_cashed_out = Du gehst mit { $pool } Dollar.
dice_thanks = Danke fürs Mitspielen.
dice_goodbye = Bis bald!
dice_house_wins = Die Bank gewinnt: Auf dem Tisch ist kein Geld mehr.
dice_winning_pool = { $pool } Dollar

dice_standing_pool = mit { $pool } Dollar ({ $rolls })
dice_standing_left = Ausgestiegen { $progress }
dice_standing_ruined = Pleite ({ $rolls })
dice_bets = Einsätze
dice_in_all = Insgesamt
dice_balance = { $sign ->
    [loss] −{ $dollars } $
    [gain] +{ $dollars } $
   *[even] { $dollars } $
}
dice_highest = Meistes Geld
dice_over_time = Geld im Lauf der Zeit
dice_bets_made = Anzahl der Einsätze
dice_dollars_title = Dollar
dice_pool = Geld
dice_starts_again = Jedes neue Spiel beginnt wieder mit { $dollars } $.
