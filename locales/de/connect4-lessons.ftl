connect4_lesson_title = { $lesson ->
    [four] Vier in einer Linie
    [blocking] Blocken
    [centre] Die Mitte
    [under-a-threat] Nie unter eine Drohung spielen
    [two-threats] Zwei Drohungen auf einmal
    [open-three] Drei mit offenen Enden
    [stacked-threats] Eine Drohung über der anderen
    [forcing-chains] Drohungsketten
    [quiet-moves] Stille Züge
    [odd-and-even] Ungerade und gerade Reihen
    [following] Immer obendrauf
    [running-out] Zugzwang
   *[first-moves] Die ersten Züge
}
connect4_lesson_idea = { $lesson ->
    [four] Such zuallererst vier eigene Steine in einer Linie: senkrecht, waagerecht und auf beiden Diagonalen. Das gewinnt sofort.
    [blocking] Eine Drohung ist ein leeres Feld, das einen Vierer ergäbe. Kommt die Gegenseite jetzt an so ein Feld heran und kannst du nicht vorher gewinnen, muss dein Stein dorthin.
    [centre] Jeder waagerechte oder diagonale Vierer läuft durch die mittlere Spalte. Ein Stein dort arbeitet für dich und stört die Linien der Gegenseite.
    [under-a-threat] Wenn du einen Stein einwirfst, kann die Gegenseite obendrauf spielen. Schau also zuerst auf das Feld darüber: Hätte sie dort einen Vierer?
    [two-threats] Die Gegenseite kann pro Zug nur eine Drohung blocken. Such einen Zug, der zwei auf einmal schafft: Sie blockt die eine, und du gewinnst mit der anderen.
    [open-three] Ein offener Dreier sind drei Steine in einer Linie, bei denen beide Enden spielbar sind. Nur ein Ende lässt sich blocken, also gewinnt er. Bau einen, wenn du kannst, und blocke die Gegenseite, solange sie erst zwei Steine hat.
    [stacked-threats] Auch zwei Drohungen direkt übereinander gewinnen: Wer die untere blockt, macht die obere frei. So ein Paar entsteht, wenn sich Reihe und Diagonale wie in der Ziffer 7 treffen.
    [forcing-chains] Wenn du drohst, muss die Gegenseite blocken. Du kennst also ihren nächsten Zug. Droh immer weiter, bis du zwei Drohungen auf einmal hast.
    [quiet-moves] Ein stiller Zug droht nichts an und kann trotzdem gewinnen. Wenn noch keine Drohungskette klappt, setz einen Stein, der zwei vorbereitet. Die Gegenseite kann nicht beide mit einem Zug stoppen.
    [odd-and-even] Zähle die Reihen von unten. Wenn sich das Brett füllt, bekommt Rot meist die ungeraden (die erste, dritte und fünfte) und Schwarz die geraden. Bau eine Drohung in einer deiner Reihen und warte, bis die Gegenseite darunter spielt.
    [following] Spiel auf jeden Stein der Gegenseite obendrauf, dann bekommst du in jeder Spalte jedes zweite Feld. Ist deine Drohung dabei, gewinnst du.
    [running-out] Aussetzen gilt nicht. Zähle gegen Ende die sicheren Züge, also die, nach denen die andere Seite nicht gewinnt. Sorge dafür, dass du den letzten bekommst.
   *[first-moves] Niemand sieht bis zum Ende, also halte dich an das, was du zählen kannst. Nimm Felder nahe der Mitte, die in vielen Vierern liegen, und verschenke nichts.
}
connect4_lesson_task = { $position ->
    [four-1] Drei deiner Steine bilden einen Turm. Bau ihn fertig.
    [four-2] Diesmal liegt der Vierer quer.
    [four-3] Der fehlende Stein muss nicht am Ende der Linie liegen.
    [four-4] Diagonalen übersieht man am leichtesten. Finde deine.
    [blocking-1] Schwarz hat einen Turm aus drei Steinen. Halte ihn auf.
    [blocking-2] Die Linie von Rot hat eine Lücke. Füll du sie zuerst.
    [blocking-3] Schau die Diagonalen entlang und blocke.
    [blocking-4] Am schwersten sieht man eine Diagonale mit Lücke. Blocke sie.
    [centre-1] Das Brett ist leer. Nimm das Feld, das zu den meisten Vierern gehört.
    [centre-2] Beide haben einen Stein am Rand verschwendet. Spiel in die beste Spalte.
    [centre-3] Auch Schwarz will die Mitte. Mach zwei Züge und gib sie nicht her.
    [under-a-threat-1] Zwei Spalten würden Rot einen Vierer schenken. Spiel eine andere.
    [under-a-threat-2] Finde erst die Drohungen von Rot und spiel dann nicht darunter.
    [under-a-threat-3] Noch einmal: Spiel nicht unter die Drohung von Rot.
    [two-threats-1] Ein Stein verlängert Turm und Reihe zugleich. Spiel ihn und mach dann den Vierer.
    [two-threats-2] Schaffe mit einem Stein zwei Drohungen, in einem Turm und auf einer Diagonale. Gewinne dann.
    [two-threats-3] Schaffe mit einem Stein zwei Drohungen, in einer Reihe und auf einer Diagonale. Gewinne dann.
    [two-threats-4] Zwei Diagonalen kreuzen sich in einem leeren Feld. Gewinne von dort aus.
    [open-three-1] Bau in der untersten Reihe einen Dreier mit zwei freien Enden und gewinne.
    [open-three-2] Rot hat zwei nebeneinander. Verhindere den offenen Dreier, bevor er entsteht.
    [open-three-3] Zwei rote Steine mit einer Lücke dazwischen sind genauso gefährlich.
    [open-three-4] Das klappt auch weiter oben, sobald die Felder an beiden Enden erreichbar sind.
    [stacked-threats-1] Schaffe zwei Drohungen in derselben Spalte und gewinne.
    [stacked-threats-2] Setz deiner 7 die Ecke auf, dort, wo sich Reihe und Diagonale treffen.
    [stacked-threats-3] Diese 7 steht kopf. Bau sie fertig und gewinne.
    [forcing-chains-1] Erst eine Drohung, dann zwei auf einmal. Gewinne.
    [forcing-chains-2] Lass Rot dort blocken, wo es dir hilft, und gewinne.
    [forcing-chains-3] Diese Kette ist einen Zug länger. Droh immer weiter.
    [forcing-chains-4] Denk vier Drohungen voraus, bevor du die erste spielst.
    [quiet-moves-1] Jetzt zu drohen bringt nichts. Bereite erst vor und gewinne dann.
    [quiet-moves-2] Finde den Stein, nach dem Schwarz keine gute Antwort hat, und gewinne.
    [quiet-moves-3] Noch einmal: erst ein stiller Zug, dann die Drohungen.
    [odd-and-even-1] Du hast eine Drohung in der dritten Reihe von unten. Zwing Schwarz, darunter zu spielen.
    [odd-and-even-2] Du spielst Schwarz, dir gehören also die geraden Reihen. Deine Drohung liegt in der vierten von unten. Zwing Rot, darunter zu spielen.
    [odd-and-even-3] Bau eine Drohung in einer ungeraden Reihe, von unten gezählt. Warte dann, bis die Gegenseite darunter spielt.
    [odd-and-even-4] Bau eine Drohung in einer geraden Reihe, von unten gezählt. Warte dann, bis die Gegenseite darunter spielt.
    [following-1] Deine Drohung liegt in der zweiten Reihe von unten. Spiel auf jeden roten Stein obendrauf, bis das Feld dir gehört.
    [following-2] Auch Rot kann folgen, sobald Schwarz vorlegen muss. Spiel immer auf die schwarzen Steine.
    [following-3] Spiel immer auf die roten Steine, bis in die oberste Reihe.
    [running-out-1] Zähle die sicheren Züge und lass Rot keinen übrig.
    [running-out-2] Zähle wieder und sorge dafür, dass der letzte sichere Zug deiner ist.
    [running-out-3] Wähle den Wartezug, nach dem Rot zuerst die Züge ausgehen.
    [first-moves-1] Eröffne das Spiel mit drei starken Zügen.
    [first-moves-2] Rot hat nahe am Rand begonnen. Antworte näher an der Mitte.
    [first-moves-3] Schwarz hat die Mitte frei gelassen. Nimm ein Feld, das in vielen Vierern liegt.
   *[first-moves-4] Rot hat neben der Mitte begonnen. Antworte mit zwei starken Zügen.
}

connect4_lesson_unknown = Diese Lektion gibt es nicht.
connect4_lesson_no_position = Diese Lektion hat nur die Übungen 1 bis { $count }.
connect4_lesson_place = Lektion { $number }, Übung { $position } von { $count }
connect4_lesson_you_are = Du spielst { $color }
connect4_lesson_positions = Übungen
connect4_lesson_position = { $is_done ->
    [yes] Übung { $number }, geschafft
   *[no] Übung { $number }
}
connect4_lesson_reply = { $rival } antwortet in Spalte { $column }.
connect4_lesson_slower = Das gewinnt auch, es ginge aber schneller.
connect4_lesson_done = Gut gemacht!
connect4_lesson_built = Das ist ein starker Platz für einen Stein.
connect4_lesson_weak = Die Zahlen zeigen, wie viele Vierer du durch jedes Feld noch machen kannst. Spalte { $column } hat nur { $count }.
connect4_lesson_finished = Damit ist die Lektion geschafft.
connect4_lesson_next_position = Nächste Übung
connect4_lesson_next = Nächste Lektion
connect4_lesson_link = Lektion: { $title }
connect4_lesson_practice = Das üben

connect4_learn = Lernen
connect4_learn_title = Vier gewinnt lernen
connect4_learn_next = Dein nächster Schritt
connect4_learn_because = { $games ->
    [one] { $theme }: Das hat ein Spiel entschieden, das du nicht gewonnen hast.
   *[other] { $theme }: Das hat { $games } Spiele entschieden, die du nicht gewonnen hast.
}
connect4_learn_in_order = Jede Lektion dauert ein paar Minuten und baut auf der vorigen auf.
connect4_learn_all_done = Alle Lektionen sind geschafft. Mit Rätseln passend zu deiner Wertung bleibst du in Übung.
connect4_learn_lessons = Lektionen
connect4_learn_lesson_done = geschafft
connect4_learn_rating = Rätselwertung
connect4_learn_rating_now = { $rating }, plus/minus { $margin }
connect4_learn_no_rating = Versuch ein Rätsel, dann bekommst du eine Wertung.
connect4_learn_plot = Deine Wertung im Lauf der Zeit
connect4_learn_plot_across = Versuchte Rätsel
connect4_learn_plot_up = Wertung
connect4_learn_costs = Was dich Spiele kostet
connect4_learn_costs_about = { $count ->
    [one] Was das eine Spiel entschied, das { $name } nicht gewonnen hat.
   *[other] Was die letzten { $count } Spiele entschied, die { $name } nicht gewonnen hat.
}
connect4_learn_costs_yours = { $count ->
    [one] Was das eine Spiel entschied, das du nicht gewonnen hast.
   *[other] Was die letzten { $count } Spiele entschied, die du nicht gewonnen hast.
}
connect4_learn_no_costs = Führt ein Fehler zur Niederlage oder zum Unentschieden, wird der Grund hier gezählt.
connect4_learn_players = Person wählen
connect4_learn_unnamed = Rot oder Schwarz
connect4_learn_games = { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spiele
}
connect4_learn_example = Neuestes Beispiel
connect4_learn_example_spoken = Neuestes Beispiel: { $theme }
connect4_learn_play = Auf deinem Niveau spielen

connect4_adaptive_report = { $stays ->
    [yes] Der Computer hat mit Stärke { $played } von 100 gespielt und bleibt dabei.
   *[no] Der Computer hat mit Stärke { $played } von 100 gespielt. Nächstes Mal spielt er mit { $next }.
}
