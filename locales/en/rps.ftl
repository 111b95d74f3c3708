rps_title = Rock Paper Scissors
rps_blurb = Play a friend, or a computer that learns your habits.
rps_rule_beats = Rock beats scissors, scissors beats paper, and paper beats rock.
rps_rule_secret = Both players choose in secret. The computer never sees your hand before it chooses.
rps_rule_point = Whoever wins a round gets a point. Nobody scores on a tie.
rps_rule_goal = { $goal ->
    [0] Play for as long as you like.
    [one] The first to { $goal } point wins.
   *[other] The first to { $goal } points wins.
}
rps_first_to = Points to win
rps_about_levels = Casual has habits that you can spot. Expert learns yours.
rps_first_to_usual = Usually no limit, or 3 with a friend

## At the table

rps_throw_title = { $throw ->
    [rock] Rock
    [paper] Paper
   *[scissors] Scissors
}
rps_your_throw = Your throw
rps_of_goal = of { $goal }
rps_ready = ready
rps_leave_question = End the game here?
rps_prompt = { $shared ->
    [yes] { $name }, choose while the other player looks away, or use the keys 1, 2 and 3.
   *[no] { $you ->
        [yes] Choose rock, paper or scissors.
       *[no] { $name }, choose rock, paper or scissors.
    }
}
rps_threw = { $you ->
    [yes] You
   *[no] { $name }
} threw { $throw ->
    [rock] rock
    [paper] paper
   *[scissors] scissors
}.
rps_round_won = { $you ->
    [yes] You win the round.
   *[no] { $name } wins the round.
}
rps_round_tied = The round is a tie.
rps_side = { $who ->
    [you] you { $points }
    [computer] computer { $points }
    [numbered] { $name } has { $points }
   *[named] { $name } { $points }
}
rps_score = { $first }, { $second }
rps_score_now = Score: { $score }.
rps_final_score = Final score: { $score }.
rps_game_won = { $you ->
    [yes] You win the game!
   *[no] { $name } wins the game!
}
rps_unfinished = The match was left unfinished, so nobody wins.

## History and statistics

rps_standing_won = { $first } to { $second }
rps_standing_at = at { $first } to { $second }
rps_rounds_won = Rounds won
rps_rounds_tied = Tied
rps_rounds_lost = Lost
rps_times = { $times ->
    [one] { $times } time
   *[other] { $times } times
}
rps_habits = Habits
rps_habit = { $often ->
    [never] { $when } never { $choice } (0 of { $tries }).
    [always] { $when } { $choice } every time ({ $hits } of { $tries }).
    [seldom] { $when } { $choice } only { $percent }% of the time ({ $hits } of { $tries }).
   *[often] { $when } { $choice } { $percent }% of the time ({ $hits } of { $tries }).
}
rps_habit_when = { $when ->
    [won] After winning you
    [lost] After losing you
    [tied] After a tie you
    [rock] After throwing rock you
    [paper] After throwing paper you
    [scissors] After throwing scissors you
   *[always] You
}
rps_habit_choice = { $choice ->
    [rock] throw rock
    [paper] throw paper
    [scissors] throw scissors
    [up] switch to what beats your last throw
    [down] switch to what your last throw beats
    [copy] copy your opponent's last throw
    [beat] throw what beats your opponent's last throw
    [lose] throw what loses to your opponent's last throw
   *[repeat] repeat your throw
}
