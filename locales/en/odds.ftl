odds_title = What Are the Odds
odds_blurb = Get a dare, and see if you have to do it.
odds_rule_name = { $players ->
    [1] You draw a dare.
   *[other] Players take turns drawing a dare.
} Choose the odds that you will do it: 1 in 2 if you would like to, 1 in 100 if you would not.
odds_rule_pick = { $players ->
    [1] You and the computer each pick a secret number. With odds of 1 in 10, that is a number from 1 to 10.
   *[other] You and the next player each pick a secret number. With odds of 1 in 10, that is a number from 1 to 10.
}
odds_rule_match = If the numbers match, you do the dare. If not, you are off the hook. You can always pass on a dare.
odds_rule_cap = The lowest chance that you may choose is 1 in { $longest }.
odds_rule_rebound = If the numbers differ at 1 in 2, the other player does the dare.
odds_rule_winner = Whoever has done the most dares when you stop wins.
odds_setting = { $name ->
    [rebound] If the numbers differ at 1 in 2
   *[cap] Lowest chance allowed: 1 in
}
odds_no_cap = No limit
odds_rebound_off = Nobody does the dare
odds_rebound_on = The other player does it
odds_packs = Which dares?
odds_add_your_own = See the dares, or add your own
odds_no_pack = Choose at least one dare pack.

## At the table

odds_dares = { $dares ->
    [one] { $dares } dare
   *[other] { $dares } dares
}
odds_your_dare = Your dare
odds_dare_for = A dare for { $name }
odds_question = What are the odds?
odds_how_it_goes = { $alone ->
    [yes] With odds of 1{ "\u00A0" }in{ "\u00A0" }5, you and the computer each pick from 1 to 5. If you match, you do the dare.
   *[no] With odds of 1{ "\u00A0" }in{ "\u00A0" }5, you and the next player each pick from 1 to 5. If you match, you do the dare.
}
odds_one_in = 1 in { $odds }
odds_field_odds = Other odds: 1 in…
odds_willing = I’d love to
odds_unwilling = I’d rather not
odds_field_number = Your number, from 1 to { $odds }
odds_set = Set the odds
odds_pick = Pick
odds_pass = Pass
odds_hide = Hide this dare
odds_another = Another dare
odds_the_computer = The computer
odds_your_secret = You picked { $number }. Keep it to yourself.
odds_verdict_on = Do the dare!
odds_verdict_rebound = The other player does it!
odds_verdict_off = Off the hook
odds_prompt_name = { $you ->
    [yes] What are the odds that you will do it?
   *[no] { $name }, what are the odds that you will do it?
}
odds_prompt_pick = { $shared ->
    [yes] { $name }, pick your number in secret.
   *[no] { $alone ->
        [yes] Pick a number. If the computer picks the same one, you do the dare.
       *[no] { $you ->
            [yes] Pick your number. If you both pick the same one, the dare must be done.
           *[no] { $name }, pick your number.
        }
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
