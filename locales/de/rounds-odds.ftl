write_title = Mutproben-Werkstatt
write_rule_1 = Füll auf dem Handy die Lücke in einer Mutprobe. Je alberner, desto besser.
write_rule_2 = Wähle die bessere von zweien, ohne zu wissen, von wem sie ist.
write_rule_3 = Mehr Stimmen, mehr Punkte. Die besten Mutproben kommen vielleicht später dran!
write_blind_title = Blindflug
write_blind_rule = Du füllst die Lücke, ohne den Rest der Mutprobe zu sehen.
write_read_the_room_title = Mit der Mehrheit
write_read_the_room_rule = Du punktest auch, wenn dein Favorit auf dem großen Bildschirm gewinnt.
write_wittiest = Spitzeste Feder
write_wittiest_for = { $figure ->
    [one] ein Duell gewonnen
   *[other] { $figure } Duelle gewonnen
}
write_blank = Lücke
write_writing = Ab ans Handy, die Lücke wartet!
write_writing_note = Vorsicht: Am Ende musst du vielleicht selbst ran.
write_for_two_note = Ihr tretet je gegen den Computer an. Das Gegenüber stimmt ab, ohne zu wissen, was von wem ist.
write_done_count = { $done } von { $of } fertig
write_screening = Der Gastgeber liest gegen.
write_screening_note = Der Gastgeber gibt sie per Fernbedienung frei. Was nicht rechtzeitig frei ist, ersetzt der Computer.
write_heats = Vorrunde: Schau aufs Handy!
write_heats_note = Alle { $dares } Mutproben sind im Rennen. Die besten treten auf dem großen Bildschirm an.
write_vote_of = Stimm am Handy ab: { $number } von { $of }
write_writer_hidden = Name verdeckt
write_either = „{ $first }“ oder „{ $second }“?
write_counting = Es wird ausgezählt…
write_share = { $share } %
write_kept = Vorgemerkt!
write_filled_in = { $counts_half ->
    [yes] Vom Computer geschrieben: halbe Punkte
   *[no] Vom Computer geschrieben
}
write_won = { $winner } schlägt { $other }!
write_tied = Gleichstand zwischen { $first } und { $second }!
write_ask_words = Füll die Lücke.
write_hint = { $blank ->
    [who] Etwa „ein nervöser Pirat“
    [thing] Etwa „eine nasse Posaune“
   *[line] Etwa „Nicht schon wieder!“
}
write_blind_prompt = { $blank ->
    [who] Denk dir eine Figur aus. Wofür, siehst du gleich.
    [thing] Nenn ein Ding. Wofür, siehst du gleich.
   *[line] Schreib einen Satz zum Lautsagen. Wofür, siehst du gleich.
}
write_ask_again = Der Gastgeber wünscht sich eine andere Idee.
write_sent = Gesendet! Solange andere schreiben, kannst du es ändern.
write_change = Ändern
write_fill_in = { $is_again ->
    [yes] Was anderes
   *[no] Sag mir vor (zählt halb)
}
write_ask_heat = Was ist lustiger? { $number } von { $of }
write_ask_another = Eins geht noch. Was ist lustiger?
write_ask_vote = Was willst du lieber vorgespielt sehen?
write_ask_decoy = Eins ist von dir, deine Stimme zählt nicht. Tipp zur Tarnung eins an.
write_your_share = Deins hat { $share } % der Stimmen.
write_your_heats = Deins hatte in der Vorrunde { $share } %.
write_you_read_the_room = Du lagst richtig!

dares_round_title = Wie stehen die Chancen
dares_round_rule_1 = Ein Gast ist dran. Er und ein Rivale wählen geheim eine Zahl. Gleich? Er macht die Mutprobe!
dares_round_rule_2 = Vorher nennt er die Chancen. Bei 1 zu 3 wählen beide von 1 bis 3.
dares_round_rule_3 = Die anderen raten seine Zahl, für { $guess } Sterne. Eine Mutprobe bringt { $dare }.
dares_round_double_title = Im Doppel
dares_round_double_rule = Wer ranmuss, bekommt einen Überraschungspartner, und beide punkten.
dares_round_whole_room_title = Alle zusammen
dares_round_whole_room_rule = Sind die Zahlen gleich, muss der ganze Raum ran.
dares_round_boldest = Größter Mut
dares_round_boldest_for = { $figure ->
    [one] eine Mutprobe bestanden
   *[other] { $figure } Mutproben bestanden
}
dares_round_number = Mutprobe { $number } von { $of }
dares_round_naming = { $odds ->
    [2] Spielen oder auslassen?
   *[other] Wie stehen die Chancen?
}
dares_round_picking = Die Chancen stehen 1 zu { $odds }
dares_round_applaud = Klatscht auf euren Handys!
dares_round_let_go = Weiter geht’s!
dares_round_claps = { $claps }-mal geklatscht
dares_round_ask_odds = { $odds ->
    [2] Deine Mutprobe! Wenn du spielst, entscheiden Zahlen, ob es dich oder { $rival } trifft.
   *[other] Deine Mutprobe! Nenn die Chancen. Bei 1 zu 2 trifft es dich oder { $rival }.
}
dares_round_ask_pick = { $odds ->
    [2] Wähle eine Zahl. Wählt { $rival } dieselbe, machst du die Mutprobe. Sonst trifft es { $rival }.
   *[other] Wähle eine Zahl. Wählt { $rival } dieselbe, machst du die Mutprobe.
}
dares_round_ask_match = { $odds ->
    [2] Wähle eine Zahl. Wählt { $dared } dieselbe, macht { $dared } die Mutprobe. Sonst du.
   *[other] Wähle eine Zahl. Wählt { $dared } dieselbe, macht { $dared } die Mutprobe.
}
dares_round_ask_perform = Du bist dran! Mach die Mutprobe.
dares_round_ask_applaud = Kräftig anfeuern!
dares_round_i_did_it = Geschafft!
dares_round_clap = Applaus!
dares_round_one_in = 1 zu { $odds }
dares_round_play = Spielen
dares_round_pass = Auslassen (ohne Strafe)
dares_round_by = Von { $name }
dares_round_longest = { $odds ->
    [2] Du und { $rival } wählt 1 oder 2. Gleiche Zahl: Es trifft dich. Sonst { $rival }.
   *[other] Von 1 zu 2 bis 1 zu { $odds }
}
dares_round_after_a_miss = Die letzten Zahlen waren verschieden, darum stehen jetzt weniger zur Wahl.
dares_round_for_the_favorite = Sonderregel für eure liebste Mutprobe: Eine von zwei Personen macht sie.
dares_round_others_guess = Alle anderen: Was wählt { $name }?
dares_round_suspense = Drei, zwei, eins…
dares_round_match = Treffer!
dares_round_rebound = Jetzt trifft es { $name }!
dares_round_miss = Daneben!
dares_round_numbers = { $first } und { $second }.
dares_round_off_the_hook = { $name } kommt davon.
dares_round_goes_to = Es trifft { $name }!
dares_round_goes_to_all = Es trifft alle!
dares_round_guessed_right = Richtig geraten:
dares_round_stars_so_far = Bisher:
dares_round_performing = Bühne frei für { $name }!
dares_round_all_perform = Und jetzt alle!
dares_round_done = Bravo, { $name }!
dares_round_all_done = Bravo, ihr alle!
dares_round_stars = { $count ->
    [one] { $count } Stern
   *[other] { $count } Sterne
}
dares_round_you_have = Du hast
dares_round_you_guessed = Richtig geraten!
dares_round_drum = Trommelwirbel!
dares_round_ask_drum = { $name } überlegt. Sorg für Spannung!
dares_round_ask_guess = Rate: Welche Zahl wählt { $name }?

guest_dares_how = Sie kann alle treffen, auch dich. Der Gastgeber darf sie verwerfen.
guest_dares_unread = Warten auf dein Ja: { $count }
guest_dares_how_to_read = Verwirf, was nicht passt, und nimm dann den Rest an.
guest_dares_accept_all = Alle { $count } annehmen
guest_dares_in_private = Auf dem großen Bildschirm bleiben sie verdeckt. Lies sie auf dem Handy mit der Fernbedienung.
guest_dares_show_here = Hier zeigen, falls die Gäste diesen Bildschirm nicht sehen
guest_dares_veto = Mutprobe eines Gastes verwerfen ({ $count })
guest_dares_from = { $name }: „{ $dare }“
guest_dares_accept_name = „{ $dare }“ annehmen
guest_dares_drop_name = „{ $dare }“ verwerfen
dares_round_ovation = Der Saal tobt!
write_sweep = Einstimmig!
write_votes_so_far = Stimmen bisher: { $votes }
write_example = Du bist ___. Weck den Bären nicht.
write_example_loser = ein Lachs
write_example_winner = eine Blaskapelle
