lab_title = Das Zufallslabor
lab_question = Kann eine Art zu setzen die Würfel schlagen?
lab_plan = Sieh zu, wie simulierte Spieler eine Art zu setzen ausprobieren. Alle beginnen mit { $pool } Dollar.
lab_call = Alle setzen auf
lab_call_name = { $call ->
    [low] Tief
    [seven] Sieben
   *[high] Hoch
}
lab_strategy = So setzen sie
lab_flat = Immer gleich viel
lab_martingale = Nach Verlust verdoppeln
lab_all_in = Alles setzen
lab_first_bet = Erster Einsatz
lab_seven_pays = Sieben zahlt
lab_rounds = Runden
lab_players = Personen
lab_seven_note = Im Spiel zahlt die Sieben das { $payout }-Fache des Einsatzes. Setz auf Sieben und ändere die Quote. Findest du die faire?
lab_seed = Startwert (gleiche Zahl, gleiche Würfe)
lab_seed_placeholder = Jedes Mal neue Würfe
lab_roll = Würfeln
lab_bad_count = „{ $field }“ muss eine ganze Zahl von 1 bis { $most } sein.
lab_bad_strategy = Die Strategie muss flat, martingale oder all-in sein.
lab_bad_seed = Der Startwert muss eine ganze Zahl sein oder leer bleiben.

lab_description = { $players ->
    [one] { $players } Person setzt
   *[other] { $players } Personen setzen
} { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
} lang { $strategy ->
    [all-in] alles
   *[other] { $is_short ->
        [yes] das ganze Geld (anfangs { $pool } Dollar), höchstens aber { $bet } Dollar
       *[no] { $bet } Dollar
    }
} auf { $call ->
    [low] Tief
    [seven] Sieben
   *[high] Hoch
}{ $strategy ->
    [martingale] , nach jedem Verlust das Doppelte
   *[other] { "" }
}. Die Quote ist { $payout } zu 1.
lab_fair = Diese Wette ist fair: Im Schnitt gewinnt und verliert man nichts.
lab_loses = Im Schnitt verliert man pro gesetztem Dollar { $cents } Cent.
lab_wins = Im Schnitt gewinnt man pro gesetztem Dollar { $cents } Cent.
lab_dollars = { $amount } $
lab_ruined = Alles verloren
lab_average_pool = Schnitt am Ende
lab_still_ahead = Noch im Plus
lab_richest = Am reichsten: { $amount }
lab_in_theory = In der Theorie: { $value }
lab_no_theory = In der Theorie: Die Rechnung dauert zu lange
lab_export = Als CSV herunterladen
lab_link = Link zu diesem Durchlauf (Startwert { $seed })
lab_spread_plot = So viel haben die Personen
lab_round_axis = Runde
lab_dollars_axis = Dollar
lab_middle_90 = Mittlere 90 %
lab_middle_half = Mittlere Hälfte
lab_median = Typischer Spieler (Median)
lab_average = Durchschnitt
lab_ruin_plot = So viele haben alles verloren
lab_percent_axis = Prozent der Personen
lab_simulated = Simuliert
lab_exact_chance = Exakte Chance

lab_why = Woher die Chancen kommen
lab_outcomes = Zwei Würfel fallen auf 36 gleich wahrscheinliche Arten
lab_worth = Was jede Wette wert ist
lab_call_column = Wette
lab_chance_column = Chance
lab_pays_column = Quote
lab_average_column = Schnitt je 1 $
lab_ways = { $ways } von 36
lab_payout = { $payout } zu 1
lab_cents = { $sign ->
    [plus] +{ $cents } ¢
    [minus] −{ $cents } ¢
   *[none] { $cents } ¢
}

lab_show_odds = Chancen zeigen
lab_before_first_roll = Nach dem ersten Wurf siehst du hier dein Glück im Vergleich zu dem, was zu erwarten wäre.
lab_rolls_plot = Die bisherigen Würfe
lab_sum_axis = Augensumme
lab_times_axis = Anzahl der Würfe
lab_rolled = Gewürfelt
lab_expected = Erwartet
lab_pool_plot = Das Geld bisher
lab_pool_plot_of = Das Geld bisher: { $name }
lab_roll_axis = Wurf
lab_pool = Geld
lab_expected_pool = Erwartet bei diesen Einsätzen
lab_plan_counters = Alle beginnen mit { $pool } Marken
lab_loses_counters = Im Mittel verlieren 100 gesetzte Marken { $counters }.
lab_wins_counters = Im Mittel gewinnen 100 gesetzte Marken { $counters }.
lab_average_counters = Mittel je 100
