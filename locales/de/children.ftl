children_title = Kindertisch
children_blurb = Leichte Spiele, ganz ohne Lesen.
children_who_plays = Wer spielt?
children_alone = Nur ich
children_with_a_grown_up = Mit einem Erwachsenen
children_head_start = Das Kind bekommt einen Vorsprung
children_child = Kind
children_grown_up = Erwachsener
children_again = Noch mal
children_stop = Dieses Spiel beenden?
children_stop_now = Beenden
children_cheer = { $won ->
    [yes] Hurra!
   *[no] Gut gespielt!
}
children_no_such_game = Dieses Spiel gibt es am Kindertisch nicht.
children_exit = Verlassen
children_leave = Den Kindertisch verlassen?
children_gate = Für Erwachsene: Gib zweiundvierzig in Ziffern ein.
