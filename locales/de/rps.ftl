rps_title = Schere, Stein, Papier
rps_blurb = Zu zweit oder gegen einen Computer, der dazulernt.
rps_rule_beats = Stein schlägt Schere, Schere schlägt Papier, und Papier schlägt Stein.
rps_rule_secret = Beide wählen heimlich. Der Computer sieht dein Zeichen nie, bevor er wählt.
rps_rule_point = Wer eine Runde gewinnt, bekommt einen Punkt. Bei Unentschieden gibt es keinen.
rps_rule_goal = { $goal ->
    [0] Spiel, solange du magst.
    [one] Wer zuerst { $goal } Punkt hat, gewinnt.
   *[other] Wer zuerst { $goal } Punkte hat, gewinnt.
}
rps_first_to = Punkte zum Sieg
rps_about_levels = Locker hat Gewohnheiten, die du erkennen kannst. Profi lernt deine.
rps_first_to_usual = Meist ohne Grenze, zu zweit 3

rps_throw_title = { $throw ->
    [rock] Stein
    [paper] Papier
   *[scissors] Schere
}
rps_your_throw = Dein Zeichen
rps_of_goal = von { $goal }
rps_ready = bereit
rps_leave_question = Das Spiel hier beenden?
rps_prompt = { $shared ->
    [yes] { $name }, wähle, während dein Gegenüber wegschaut, oder nimm die Tasten 1, 2 und 3.
   *[no] { $you ->
        [yes] Wähle Schere, Stein oder Papier.
       *[no] { $name }, wähle Schere, Stein oder Papier.
    }
}
rps_threw = { $you ->
    [yes] Du zeigst
   *[no] { $name } zeigt
} { $throw ->
    [rock] Stein
    [paper] Papier
   *[scissors] Schere
}.
rps_round_won = { $you ->
    [yes] Du gewinnst die Runde.
   *[no] { $name } gewinnt die Runde.
}
rps_round_tied = Die Runde endet unentschieden.
rps_side = { $who ->
    [you] du { $points }
    [computer] Computer { $points }
    [numbered] { $name } hat { $points }
   *[named] { $name } { $points }
}
rps_score = { $first }, { $second }
rps_score_now = Spielstand: { $score }.
rps_final_score = Endstand: { $score }.
rps_game_won = { $you ->
    [yes] Du gewinnst das Spiel!
   *[no] { $name } gewinnt das Spiel!
}
rps_unfinished = Das Spiel wurde abgebrochen, also gewinnt niemand.

rps_standing_won = mit { $first }:{ $second }
rps_standing_at = beim Stand von { $first }:{ $second }
rps_rounds_won = Gewonnene Runden
rps_rounds_tied = Unentschieden
rps_rounds_lost = Verloren
rps_times = { $times }-mal
rps_habits = Gewohnheiten
rps_habit = { $often ->
    [never] { $when } zeigst du nie { $choice } (0 von { $tries }).
    [always] { $when } zeigst du jedes Mal { $choice } ({ $hits } von { $tries }).
    [seldom] { $when } zeigst du nur in { $percent } % der Fälle { $choice } ({ $hits } von { $tries }).
   *[often] { $when } zeigst du in { $percent } % der Fälle { $choice } ({ $hits } von { $tries }).
}
rps_habit_when = { $when ->
    [won] Nach einem Sieg
    [lost] Nach einer Niederlage
    [tied] Nach einem Unentschieden
    [rock] Nach Stein
    [paper] Nach Papier
    [scissors] Nach Schere
   *[always] Insgesamt
}
rps_habit_choice = { $choice ->
    [rock] Stein
    [paper] Papier
    [scissors] Schere
    [up] das Zeichen, das dein letztes schlägt
    [down] das Zeichen, das gegen dein letztes verliert
    [copy] das letzte Zeichen der Gegenseite
    [beat] das Zeichen, das das letzte der Gegenseite schlägt
    [lose] das Zeichen, das gegen das letzte der Gegenseite verliert
   *[repeat] wieder dasselbe Zeichen
}
