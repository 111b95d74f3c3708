## Joining

night_join_title = Join game night
night_code_label = The code on the big screen
night_join = Join
night_your_avatar = Your avatar
night_your_color = Your color
night_shape = { $shape ->
    [owl] Owl
    [fish] Fish
    [frog] Frog
    [rocket] Rocket
    [boat] Boat
    [hat] Top hat
    [key] Key
    [star] Star
    [moon] Moon
    [mushroom] Mushroom
    [teapot] Teapot
   *[cat] Cat
}
night_color = { $color ->
    [orange] Orange
    [yellow] Yellow
    [green] Green
    [teal] Teal
    [blue] Blue
    [purple] Purple
    [pink] Pink
   *[red] Red
}
night_or_go_to = or go to { $address } and type
night_join_at = Join at { $address }
night_guest_count = { $count ->
    [0] Come on in
    [one] { $count } guest
   *[other] { $count } guests
}
night_host_will_start = The host will start once everyone has joined.

## The rounds, each with three lines of rules

dice_round_title = Over/Under Seven
dice_round_rule_3 = The richest player wins. Out of money? Keep guessing for points.

night_round_of = Round { $number } of { $of }
night_ready_count = { $ready } of { $of } ready
night_press_ready = Got it? Press Ready on your phone.
night_too_few = This round needs two players to start.

## Shared by every round on the big screen

night_computer = Computer
night_time_left = Time left
night_waiting_for = Waiting for
night_and_more = and { $count } more
night_paused = Paused
night_full_screen = Full screen
night_wins = { $name } wins!
night_tie = A tie!
night_voted = { $count } of { $of } voted

## Over/Under Seven

night_richest = Richest
night_richest_needs_a_bet = Only players who have bet are ranked.
night_place_your_bets = Place your bets!
night_rolled = { $call ->
    [low] { $sum }: Low wins!
    [high] { $sum }: High wins!
   *[seven] Lucky Seven!
}

## Standings, the podium and awards

night_standings = Standings
night_place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
    [21] 21st
    [22] 22nd
    [23] 23rd
    [31] 31st
    [32] 32nd
    [33] 33rd
    [41] 41st
    [42] 42nd
    [43] 43rd
    [51] 51st
    [52] 52nd
    [53] 53rd
   *[other] { $place }th
}
night_gained = +{ $points }
night_gained_this_round = +{ $points } this round
night_leads = { $count ->
    [one] { $name } is in the lead.
   *[other] { $count } guests share the lead.
}
night_winners = { $count ->
    [one] { $names } wins the night!
   *[other] { $names } share the win!
}
night_many_winners = { $count } guests share the win!
night_awards = Awards
night_comeback = Best comeback
night_comeback_for = { $figure ->
    [one] up one place
   *[other] up { $figure } places
}
night_luckiest = Luckiest roll
night_luckiest_for = won ${ $figure }
night_seer = Best predictor
night_seer_for = { $figure ->
    [one] right once
   *[other] right { $figure } times
}

## Questions on a phone

night_ask_ready = Read the rules, then press Ready.
night_ask_come_back = You seem to be away, so the game is not waiting for you.
night_ask_bet = Choose an amount, then press your guess.
night_predict_winner = Predict: who wins this one?
night_predict_roll = Predict: what is the next roll?
night_prediction_made = Your last prediction is in.
night_prediction_right = Your last prediction was right!
night_prediction_wrong = Your last prediction was wrong.

## Answer buttons on a phone

night_ready = Ready
night_i_am_back = I am back

## A phone while its guest waits

night_look_up = Eyes on the big screen!
night_waiting_for_others = Waiting for the others.
night_waiting_for_one = Waiting for { $name }.
night_you_win = You win!
night_your_pool = Your money
night_your_bet = Your ${ $dollars } is on { $call }.
night_settled = { $has_won ->
    [yes] You won ${ $dollars }!
   *[no] You lost ${ $dollars }.
}
night_you_stand = You are in { $place } place.
night_points_in_all = { $points ->
    [one] point total
   *[other] points total
}
night_for_place = { $place } in this round
night_for_predictions = Predictions

## A guest's name, avatar and dares

night_your_things = Your name and avatar
night_save = Save
night_leave = Leave game night
night_leave_outcome = The games go on without you. You can come back later, if the host agrees.
night_leave_now = Leave now
night_send_a_dare = Suggest a dare
night_your_dare = Your dare
night_send = Send
night_dare_state = { $is_accepted ->
    [yes] accepted
   *[no] waiting for the host
}

## The remote: the host's controls, which the host can give to a guest

night_everyone_plays = Everyone plays
night_open_big_screen = Open the big screen here
night_hosting_step = { $step ->
    [1] Open the big screen, on a TV if you have one.
    [2] Guests scan the code with their phones.
   *[3] When everyone is in, press Start.
}
night_remote = Remote
night_about_remote = The remote pauses the game, skips rounds and manages guests.
night_requests = { $count ->
    [one] One request is waiting. Open the remote.
   *[other] { $count } requests are waiting. Open the remote.
}
night_minutes = { $minutes } min
night_one_round = Or just one round
night_one_game = One game for a few players
night_play_round = Play it
night_to_lobby = Back to the lobby
night_minutes_left = about { $minutes } min left
night_pause = Pause
night_resume = Resume
night_hurry = Stop waiting
night_skip = End this round
night_finish = Finish early
night_finish_outcome = This round is scored as it is now, and the remaining rounds are skipped.
night_finish_now = Show the winners
night_coming_up = Coming up
night_sooner = Play { $round } sooner
night_drop = Remove { $round }
night_add_round = Add a round
night_guests = Guests
night_longer_timer_for = Give more time to
night_their_timer = How much time
night_time_factor = { $factor ->
    [1] Normal
    [2] Twice as long
   *[other] { $factor } times as long
}
night_set = Set
night_set_their_timer = Set this guest's timer
night_hand_remote_to = Give the remote to
night_offer_remote = Give { $name } the remote
night_holds_remote = { $name } has the remote.
night_remote_to_host = Return it to the host
night_settings = Timer and rounds
night_timer = Time for each answer
night_timer_seconds = { $seconds ->
    [0] No timer
   *[other] { $seconds } seconds
}
night_set_timer = Set the timer
night_set_seven = Set what Seven pays
night_timer_now = { $seconds ->
    [0] There is no timer.
   *[other] Players get { $seconds } seconds to answer.
}
dice_round_seven_pays = Seven pays { $pays } to 1.
night_watch_link = Watch-only link for the big screen
night_copy_watch_link = Copy the big screen's link

## Past game nights

night_size = { $guests ->
    [one] One guest
   *[other] { $guests } guests
}, { $rounds ->
    [0] single games
    [one] one round
   *[other] { $rounds } rounds
}
night_rounds_played = The rounds
night_in_last_round = Last round: +{ $points }
night_other_screen = Use another device as the big screen
