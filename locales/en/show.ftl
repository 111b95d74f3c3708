## Joining

show_join_title = Join game night
show_code_label = The code on the big screen
show_join = Join
show_your_avatar = Your avatar
show_your_color = Your color
show_shape = { $shape ->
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
show_color = { $color ->
    [orange] Orange
    [yellow] Yellow
    [green] Green
    [teal] Teal
    [blue] Blue
    [purple] Purple
    [pink] Pink
   *[red] Red
}
show_or_go_to = or go to { $address } and type
show_join_at = Join at { $address }
show_guest_count = { $count ->
    [0] Come on in
    [one] { $count } guest
   *[other] { $count } guests
}
show_host_will_start = The host will start once everyone has joined.

## The rounds, each with three lines of rules

dice_round_title = Over/Under Seven
dice_round_rule_3 = The richest player wins. Out of money? Predict the rolls for extra points.

show_round_of = Round { $number } of { $of }
show_ready_count = { $ready } of { $of } ready
show_press_ready = Got it? Press Ready on your phone.
show_too_few = This round needs two players to start.

## Shared by every round on the big screen

show_computer = Computer
show_time_left = Time left
show_waiting_for = Waiting for
show_and_more = and { $count } more
show_paused = Paused
show_full_screen = Full screen
show_wins = { $name } wins!
show_tie = A tie!
show_voted = { $count } of { $of } voted

## Over/Under Seven

show_richest = Richest
show_richest_needs_a_bet = Only players who have bet are ranked.
show_place_your_bets = Place your bets!
show_rolled = { $call ->
    [low] { $sum }: Low wins!
    [high] { $sum }: High wins!
   *[seven] Lucky Seven!
}

## Standings, the podium and awards

show_standings = Standings
show_place = { $place ->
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
show_gained = +{ $points }
show_leads = { $count ->
    [one] { $name } is in the lead.
   *[other] { $count } guests share the lead.
}
show_winners = { $count ->
    [one] { $names } wins the night!
   *[other] { $names } share the win!
}
show_many_winners = { $count } guests share the win!
show_awards = Awards
show_comeback = Best comeback
show_comeback_for = { $figure ->
    [one] up one place
   *[other] up { $figure } places
}
show_luckiest = Luckiest roll
show_luckiest_for = won ${ $figure }
show_seer = Best predictor
show_seer_for = { $figure ->
    [one] right once
   *[other] right { $figure } times
}

## Questions on a phone

show_ask_ready = Read the rules, then press Ready.
show_ask_come_back = You seem to be away, so the game is not waiting for you.
show_ask_bet = Choose how much to bet, and on what.
show_predict_winner = Predict: who wins this one?
show_predict_roll = Predict: what is the next roll?
show_prediction_made = Your prediction is in.
show_prediction_right = Your last prediction was right!
show_prediction_wrong = Your last prediction was wrong.

## Answer buttons on a phone

show_ready = Ready
show_i_am_back = I am back

## A phone while its guest waits

show_look_up = Eyes on the big screen!
show_waiting_for_others = Waiting for the others.
show_waiting_for_one = Waiting for { $name }.
show_you_win = You win!
show_your_pool = Your money
show_your_bet = Your ${ $dollars } is on { $call }.
show_settled = { $has_won ->
    [yes] You won ${ $dollars }!
   *[no] You lost ${ $dollars }.
}
show_you_stand = You are in { $place } place.
show_points_in_all = { $points ->
    [one] point total
   *[other] points total
}
show_for_place = { $place } in this round
show_for_predictions = Predictions

## A guest's name, avatar and dares

show_your_things = Your name and avatar
show_save = Save
show_leave = Leave game night
show_leave_outcome = The games go on without you. You can come back later, if the host agrees.
show_leave_now = Leave now
show_send_a_dare = Suggest a dare
show_your_dare = Your dare
show_send = Send
show_dare_state = { $is_accepted ->
    [yes] accepted
   *[no] waiting for the host
}

## The remote: the host's controls, which the host can give to a guest

show_everyone_plays = Everyone plays
show_open_the_show = Open the big screen
show_remote = Remote
show_requests = { $count ->
    [one] One request is waiting. Open the remote.
   *[other] { $count } requests are waiting. Open the remote.
}
show_minutes = { $minutes } min
show_one_round = Or just one round
show_one_game = One game for a few players
show_play_round = Play it
show_to_lobby = Back to the lobby
show_minutes_left = about { $minutes } min left
show_pause = Pause
show_resume = Resume
show_hurry = Stop waiting
show_skip = End this round
show_finish = Finish early
show_finish_outcome = This round is scored as it is now, and the remaining rounds are skipped.
show_finish_now = Show the winners
show_coming_up = Coming up
show_sooner = Play { $round } sooner
show_drop = Remove { $round }
show_add_round = Add a round
show_guests = Guests
show_longer_timer_for = Give more time to
show_their_timer = How much time
show_time_factor = { $factor ->
    [1] Normal
    [2] Twice as long
   *[other] { $factor } times as long
}
show_set = Set
show_set_their_timer = Set this guest's timer
show_hand_remote_to = Give the remote to
show_offer_remote = Give { $name } the remote
show_holds_remote = { $name } has the remote.
show_remote_to_host = Return it to the host
show_settings = Timer and rounds
show_timer = Time for each answer
show_timer_seconds = { $seconds ->
    [0] No timer
   *[other] { $seconds } seconds
}
show_set_timer = Set the timer
show_set_seven = Set what Seven pays
show_timer_now = { $seconds ->
    [0] There is no timer.
   *[other] Players get { $seconds } seconds to answer.
}
dice_round_seven_pays = Seven pays { $pays } to 1.
show_watch_link = Watch-only link for the big screen
show_copy_watch_link = Copy the big screen's link

## Past game nights

show_night_size = { $guests ->
    [one] One guest
   *[other] { $guests } guests
}, { $rounds ->
    [0] single games
    [one] one round
   *[other] { $rounds } rounds
}
show_rounds_played = The rounds
show_in_last_round = Last round: +{ $points }
show_other_screen = Use another device as the big screen
