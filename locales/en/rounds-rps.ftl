# Game night's rounds of Rock Paper Scissors.

## The Knockout

knockout_title = The Knockout
knockout_rule_1 = Rock beats scissors, scissors beats paper, paper beats rock.
knockout_rule_2 = The first to two points wins the match and moves on.
knockout_rule_3 = Knocked out? Predict the winners for extra points.
night_predict_throw = Predict: what does { $name } throw next?
knockout_stage = { $left ->
    [2] Final
    [3] Last three
    [4] Semifinal
    [8] Quarterfinal
   *[other] Last { $left }
}
knockout_bye = advances
knockout_champion = { $name } is the champion!
knockout_matches_running = { $count ->
    [0] On to the next matches!
    [one] One match is still going.
   *[other] { $count } matches are still going.
}
knockout_ask = Your turn! Make your throw.
knockout_match_point = Match point!
knockout_chant = { $beat ->
    [1] Rock…
    [2] Paper…
   *[3] Scissors…
}
knockout_fans_title = Fan clubs
knockout_fans_rule = Lose, and you and your fans become the winner's fans. A win scores { $own }, and each fan gets { $cheered }.
knockout_fans = { $count ->
    [one] one fan
   *[other] { $count } fans
}
knockout_your_fans = Your fans: { $count }
knockout_you_cheer = You are cheering for
knockout_your_score = Score: { $score }
knockout_crowd_favorite = Crowd favorite

## Beat the Machine. "I" in these messages is the machine.

machine_title = Beat the Machine
machine_rule_1 = Play { $throws } quick throws of Rock Paper Scissors.
machine_rule_2 = The machine never peeks, but it learns your habits.
machine_rule_3 = Be unpredictable! Whoever beats it most often wins.
machine_the_room = Everyone
machine_the_machine = The machine
machine_score = Won { $won }, lost { $lost }.
machine_finished = { $count } of { $of } finished
machine_is_ready = { $is_over ->
    [yes] Nobody won a throw.
   *[no] The machine is ready. Throw!
}
machine_wins = { $won ->
    [one] one win
   *[other] { $won } wins
}
machine_leader = { $is_over ->
    [yes] { $name } comes first with { $wins }!
   *[no] { $name } leads with { $wins }.
}
machine_leaders = { $is_over ->
    [yes] { $count } players come first with { $wins } each!
   *[no] { $count } players lead with { $wins } each.
}
machine_verdict = { $winner ->
    [room] The people win!
    [machine] The machine wins!
   *[nobody] It’s a tie!
}
machine_ask = Throw { $number } of { $of }. Go!
machine_your_result = { $winner ->
    [you] You beat the machine!
    [machine] The machine beat you this time.
   *[nobody] You tied with the machine.
}
machine_notes = The machine’s notes
machine_notes_on_you = The machine’s notes on you
machine_tease = I have been taking notes. One of you was very helpful…
machine_whose = Whose throws are these?
machine_easiest = Easiest to predict: { $name }
machine_bright = Here are your throws. The bright ones follow that habit.
machine_how_sure = { $is_sure ->
    [yes] That pattern is too strong to be chance.
   *[no] It could be chance.
}
machine_no_pattern = No pattern stands out in your throws.
machine_breaker = Machine breaker
machine_breaker_for = won { $figure } of { $of } throws
