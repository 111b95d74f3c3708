odds_title = What Are the Odds
odds_blurb = Draw a dare, name your odds, and count down from three.
odds_rule_name = { $players ->
    [1] You draw a dare.
   *[other] The dare goes round the table.
} Name the odds that you will do it: 1 in 2 if you are keen, 1 in 100 if you are not.
odds_rule_pick = { $players ->
    [1] You and the computer each pick a number in secret, from 1 up to those odds.
   *[other] You and a challenger, the next player, each pick a number in secret, from 1 up to those odds.
}
odds_rule_match = If the numbers are equal, the dare is yours to do. If they differ, you go free. Anyone may pass on a dare.
odds_rule_cap = The odds may be no longer than 1 in { $longest }.
odds_rule_rebound = A miss at 1 in 2 sends the dare to the challenger.
odds_rule_winner = Whoever has taken on the most dares when you stop wins.
odds_setting = { $name ->
    [rebound] A miss at 1 in 2
   *[cap] Longest odds: 1 in
}
odds_no_cap = No cap
odds_rebound_off = Lets everyone off
odds_rebound_on = Dares the challenger
odds_packs = Dare packs
odds_add_your_own = Add your own
odds_no_pack = Choose at least one dare pack.

## At the table

odds_dares = { $dares ->
    [one] { $dares } dare
   *[other] { $dares } dares
}
odds_your_dare = Your dare
odds_dare_for = A dare for { $name }
odds_question = What are the odds?
odds_one_in = 1 in { $odds }
odds_field_odds = Your odds: 1{ "\u00A0" }in
odds_field_number = Your number, from 1 to { $odds }
odds_set = Set the odds
odds_pick = Pick
odds_pass = Pass
odds_hide = Hide for good
odds_leave = Leave
odds_another = Another dare
odds_the_computer = The computer
odds_your_secret = You picked { $number }. Keep it to yourself.
odds_verdict_on = The dare is on!
odds_verdict_rebound = The dare rebounds!
odds_verdict_off = Off the hook
odds_prompt_name = { $you ->
    [yes] What are the odds that you will do it?
   *[no] { $name }, what are the odds that you will do it?
}
odds_prompt_pick = { $shared ->
    [yes] { $name }, pick your number in secret.
   *[no] { $you ->
        [yes] Pick your number.
       *[no] { $name }, pick your number.
    }
}
odds_prompt_next = { $you ->
    [yes] Another dare?
   *[no] { $name }, another dare?
}
odds_dared = Dare: { $dare }
odds_named = { $you ->
    [yes] You put the odds at 1 in { $odds }.
   *[no] { $name } put the odds at 1 in { $odds }.
}
odds_passed = { $you ->
    [yes] You passed on that dare.
   *[no] { $name } passed on that dare.
}
odds_picked = { $you ->
    [yes] You picked { $number }.
   *[no] { $name } picked { $number }.
}
odds_computer_picked = The computer picked { $number }.
odds_rebounded = A miss at 1 in 2 rebounds.
odds_must_do = { $you ->
    [yes] You must do the dare!
   *[no] { $name } must do the dare!
}
odds_off_the_hook = { $you ->
    [yes] You are off the hook.
   *[no] { $name } is off the hook.
}
odds_none_done = No dare had to be done.
odds_took_on = You took on { $dares }.
odds_taken_on = { $dares } taken on

## History and statistics

odds_standing_alone = Took on { $taken } of { $dares }
odds_dares_taken_on = Dares taken on
odds_dares_passed = Passed
