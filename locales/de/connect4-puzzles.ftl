connect4_puzzle_title = Rätsel { $number }
connect4_puzzle_own_title = Dein Rätsel
connect4_puzzle_none = Diese Stellung ist kein Rätsel: Wer am Zug ist, kann weder den Sieg erzwingen noch eine schnelle Niederlage abwenden.
connect4_puzzle_task = { $side } zieht und gewinnt in { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}
connect4_puzzle_task_draw = { $side } zieht und verliert nicht
connect4_puzzle_task_defend = { $side } zieht und verteidigt
connect4_puzzle_how_defend = Ein falscher Zug verliert hier schnell. Finde einen, der das nicht tut.
connect4_puzzle_how_draw = Hier gibt es keinen Sieg, und die meisten Züge verlieren sofort. Finde einen, der das nicht tut.
connect4_puzzle_holds = Das hält das Remis.
connect4_puzzle_rated = Gewertetes Rätsel
connect4_puzzle_rating = Wertung des Rätsels
connect4_puzzle_theme = Das Thema: { $theme }.
connect4_puzzle_returns = { $days ->
    [one] Es kommt morgen wieder.
   *[other] Es kommt in { $days } Tagen wieder.
}
connect4_puzzle_how = Finde den schnellsten Sieg. Der Zug zum Vierer zählt mit.
connect4_puzzle_hint = Tipp.
connect4_puzzle_next = Nächstes Rätsel
connect4_puzzle_skip = Auslassen
connect4_puzzle_again = Von vorn
connect4_puzzle_solved = Gelöst!
connect4_puzzle_first_try = Und das auf Anhieb.
connect4_puzzle_makes_four = Das ist ein Vierer.
connect4_puzzle_right = Richtig.
connect4_puzzle_reply = { $rival } antwortet in Spalte { $column }. { $left ->
    [1] Mach jetzt den Vierer.
   *[other] Gewinne jetzt in { $left } Zügen.
}
connect4_puzzle_wrong = Leider nicht.

connect4_puzzles_lead = Finde den schnellsten Sieg
connect4_puzzles_about = Der Computer verteidigt sich, so gut es geht, und das nächste Rätsel wird passend für dich gewählt.
connect4_puzzles_solved = { $solved } von { $count } gelöst
connect4_puzzles_share = { $solved } von { $count } geschafft
connect4_puzzles_start = Los
connect4_puzzles_daily = Rätsel des Tages
connect4_puzzles_themes = Ein Thema üben
connect4_puzzles_your_rating = Deine Wertung
connect4_puzzles_rated = Deine Wertung ist { $rating }.
connect4_puzzles_due = { $count ->
    [one] Ein ungelöstes Rätsel wartet auf einen neuen Versuch.
   *[other] { $count } ungelöste Rätsel warten auf einen neuen Versuch.
}
connect4_puzzles_collection = Rätsel nach Schwierigkeit
connect4_puzzles_grade = { $grade ->
    [1] Aufwärmen
    [2] Leicht
    [3] Knifflig
    [4] Schwer
   *[5] Sehr schwer
}
connect4_puzzles_length = Sieg in { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}
connect4_puzzles_lengths = Sieg in { $shortest } bis { $longest } Zügen
connect4_puzzles_spoken = Rätsel
connect4_puzzles_mark_tried = versucht
connect4_puzzles_mark_solved = gelöst
connect4_puzzles_mark_flawless = auf Anhieb gelöst
connect4_puzzles_key_flawless = auf Anhieb
connect4_puzzles_own = Aus deinen Spielen
connect4_puzzles_own_none = Wenn du im Spiel einen schnellen Sieg verpasst oder verschenkst, wird die Stellung hier zum Rätsel.
connect4_puzzles_own_source = { $name }, Zug { $number }
connect4_puzzles_own_more = Insgesamt sind es { $count }. Wenn du diese löst, kommen weitere.
connect4_puzzles_today = Heutiges Rätsel
connect4_streak_none = Löse das Rätsel des Tages, um eine Serie zu beginnen.
connect4_streak = Tagesserie: { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage in Folge
}.
connect4_streak_longest = Deine längste: { $longest }.
connect4_rush_title = Rätselsprint
connect4_rush_teaser = Wie viele schaffst du in drei Minuten?
connect4_rush_play = Zum Sprint
connect4_rush_about = Löse in drei Minuten so viele Rätsel wie möglich. Sie werden immer schwerer, und der dritte Fehler beendet den Sprint.
connect4_rush_best = Dein Rekord: { $best }
connect4_rush_score = Gelöst: { $solved }
connect4_rush_misses = Fehler: { $missed } von { $most }
connect4_rush_time_left = Restzeit:
connect4_rush_next = Hier ist Rätsel { $number }.
connect4_rush_result = Dein letzter Sprint: { $solved } gelöst
connect4_rush_ended = { $was_time ->
    [yes] Die Zeit ist um.
   *[no] Der dritte Fehler hat ihn beendet.
}
connect4_rush_new_best = Ein neuer Rekord!
