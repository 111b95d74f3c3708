children_title = Kindertisch
children_blurb = Große Bilder und leichte Spiele, ganz ohne Lesen.
children_again = Noch mal
children_cheer = { $won ->
    [yes] Hurra!
   *[no] Gut gespielt!
}
children_no_such_game = Dieses Spiel gibt es am Kindertisch nicht.
children_leave = Den Kindertisch verlassen?
children_gate = Gib zweiundvierzig in Ziffern ein.
