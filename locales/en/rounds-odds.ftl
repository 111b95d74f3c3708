## Write a Dare

write_title = Write a Dare
write_rule_1 = Fill in the blank of a dare on your phone. Be funny.
write_rule_2 = Vote for the better of two dares, without knowing who wrote them.
write_rule_3 = The more votes you get, the more you score. The best dares may be acted out later!
write_blind_title = Blindfolded
write_blind_rule = You fill in the blank without seeing the dare around it.
write_read_the_room_title = Read the Room
write_read_the_room_rule = You also score when the dare you vote for wins on the big screen.
write_wittiest = Wittiest
write_wittiest_for = { $figure ->
    [one] won one duel
   *[other] won { $figure } duels
}
write_blank = blank
write_writing = Finish the dare on your phone!
write_writing_note = Careful: you may have to perform it yourself.
write_for_two_note = You each take on the computer. The other votes, not knowing who wrote what.
write_done_count = { $done } of { $of } done
write_screening = The host is reading the dares.
write_screening_note = The host approves them on the remote. The computer replaces any not approved in time.
write_heats = First vote: look at your phone!
write_heats_note = All { $dares } dares are in the running. The best face off on the big screen.
write_vote_of = Vote on your phone: { $number } of { $of }
write_writer_hidden = Writer hidden
write_either = Is it “{ $first }” or “{ $second }”?
write_counting = The votes are in…
write_share = { $share }%
write_kept = Saved for later!
write_filled_in = { $counts_half ->
    [yes] Written by the computer: half points
   *[no] Written by the computer
}
write_won = { $winner } beats { $other }!
write_tied = { $first } and { $second } tie!
write_ask_words = Fill in the blank.
write_hint = { $blank ->
    [who] Like “a nervous pirate”
    [thing] Like “a soggy trombone”
   *[line] Like “Not again!”
}
write_blind_prompt = { $blank ->
    [who] Make up a character. You will see why.
    [thing] Name a thing. You will see why.
   *[line] Write something to say out loud. You will see why.
}
write_ask_again = The host asked for a different answer.
write_sent = Sent! You can change it while the others write.
write_change = Change it
write_fill_in = { $is_again ->
    [yes] Try another
   *[no] Fill it in for me (half points)
}
write_ask_heat = Which is funnier? { $number } of { $of }
write_ask_another = Time for one more. Which is funnier?
write_ask_vote = Which would you rather see performed?
write_ask_decoy = One is yours, so your vote won’t count. Tap either to blend in.
write_your_share = Yours got { $share }% of the votes.
write_your_heats = Yours got { $share }% in the first vote.
write_you_read_the_room = You picked the winner!

## What Are the Odds

dares_round_title = What Are the Odds
dares_round_rule_1 = One guest is dared. They and a rival each pick a secret number. If the two match, the dared guest does it!
dares_round_rule_2 = The dared guest sets the odds first. At 1 in 3, both pick from 1 to 3.
dares_round_rule_3 = Everyone else guesses that guest’s number. A right guess wins { $guess } stars, and doing a dare wins { $dare }.
dares_round_double_title = Double Act
dares_round_double_rule = Whoever gets the dare does it with a surprise partner, and both score.
dares_round_whole_room_title = All Together Now
dares_round_whole_room_rule = If the numbers match, the whole room does the dare.
dares_round_boldest = Boldest
dares_round_boldest_for = { $figure ->
    [one] one dare done
   *[other] { $figure } dares done
}
dares_round_number = Dare { $number } of { $of }
dares_round_naming = { $odds ->
    [2] Play or skip?
   *[other] What are the odds?
}
dares_round_picking = The odds are 1 in { $odds }
dares_round_applaud = Applaud on your phones!
dares_round_let_go = Moving on!
dares_round_claps = { $claps ->
    [one] { $claps } clap
   *[other] { $claps } claps
}
dares_round_ask_odds = { $odds ->
    [2] This dare is for you! If you play, you or { $rival } will end up doing it.
   *[other] This dare is for you! Choose the odds. At 1 in 2, either you or { $rival } will do it.
}
dares_round_ask_pick = { $odds ->
    [2] Pick a number. If { $rival } picks the same, you do the dare. If not, { $rival } does.
   *[other] Pick a number. If { $rival } picks the same, you do the dare.
}
dares_round_ask_match = { $odds ->
    [2] Pick a number. If { $dared } picks the same, { $dared } does the dare. If not, you do.
   *[other] Pick a number. If { $dared } picks the same, { $dared } does the dare.
}
dares_round_ask_perform = Your turn! Do the dare.
dares_round_ask_applaud = Cheer them on!
dares_round_i_did_it = Done!
dares_round_clap = Clap!
dares_round_one_in = 1 in { $odds }
dares_round_play = Play
dares_round_pass = Skip it (no penalty)
dares_round_by = Written by { $name }
dares_round_longest = { $odds ->
    [2] You and { $rival } pick 1 or 2. Same: you do the dare. Different: { $rival } does.
   *[other] Anything from 1 in 2 to 1 in { $odds }
}
dares_round_after_a_miss = The last numbers didn’t match, so now there are fewer to pick from.
dares_round_for_the_favorite = Special rule for the room’s favorite dare: one of two players will do it.
dares_round_others_guess = Everyone else: what will { $name } pick?
dares_round_suspense = Three, two, one…
dares_round_match = It’s a match!
dares_round_rebound = It bounces to { $name }!
dares_round_miss = No match!
dares_round_numbers = { $first } and { $second }.
dares_round_off_the_hook = { $name } is off the hook.
dares_round_goes_to = The dare goes to { $name }!
dares_round_goes_to_all = The dare goes to everyone!
dares_round_guessed_right = Guessed right:
dares_round_stars_so_far = So far:
dares_round_performing = Take it away, { $name }!
dares_round_all_perform = Everybody, together!
dares_round_done = Bravo, { $name }!
dares_round_all_done = Bravo, all of you!
dares_round_stars = { $count ->
    [one] { $count } star
   *[other] { $count } stars
}
dares_round_you_have = You have
dares_round_you_guessed = You guessed it!
dares_round_drum = Drum roll!
dares_round_ask_drum = { $name } is deciding. Build the suspense!
dares_round_ask_guess = Guess: which number will { $name } pick?

## What guests write, on their phones and on the remote

guest_dares_how = Anyone could get this dare, including you. The host can remove it.
guest_dares_unread = Waiting for your approval: { $count }
guest_dares_how_to_read = Remove any that you don’t want, then accept the rest.
guest_dares_accept_all = Accept all { $count }
guest_dares_in_private = They are hidden on the big screen. Read them on the phone that has the remote.
guest_dares_show_here = Show them here, if guests cannot see this screen
guest_dares_veto = Remove a guest’s dare ({ $count })
guest_dares_from = { $name }: “{ $dare }”
guest_dares_accept_name = Accept “{ $dare }”
guest_dares_drop_name = Remove “{ $dare }”
dares_round_ovation = Standing ovation!
write_sweep = Every vote!
write_votes_so_far = Votes so far: { $votes }
write_example = Sneak past a sleeping bear as ___.
write_example_loser = a salmon
write_example_winner = a marching band
