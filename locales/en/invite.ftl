invite_button = Invite a friend
invite_title = Invitation to { $game }
invite_your_turn_title = Your turn! { $game }
invite_gone = This invitation was not found. It may have been canceled, or it may have expired after a week. Ask whoever invited you for a new link.
invite_shut = Other devices cannot join this game yet. Allow them to connect on this page:

## Before the game

invite_send = Let your friend scan this, or send the link
invite_send_how = { $is_public ->
    [yes] Whoever opens it first gets to play, and anyone after that can watch. You can close this page: the game will be on your home page.
   *[no] Your friend must be on the same Wi-Fi. Whoever opens the link first gets to play, and anyone after that can watch.
}
invite_seated = { $seated ->
    [0] Nobody has joined yet.
    [one] { $names } is ready.
   *[other] { $names } are ready.
}
invite_free = { $free ->
    [one] Waiting for one more player.
   *[other] Waiting for { $free } more players.
}
invite_welcome = { $is_sender ->
    [yes] First, enter your name
   *[no] You are invited
}
invite_sit = Join the game
invite_start_now = Start now
invite_withdraw = Cancel invitation
invite_about_to_start = Every seat is taken. You can watch as soon as the game starts.
invite_full = Every seat is taken, but you can watch.
invite_sender_only = Only the person who sent the invitation can do that.

## During the game

invite_watching = You are watching this game.
invite_hints_off = Hints are off unless you both allow them.
invite_hints_offered = Hints will be on if your opponent allows them too.
invite_hints_asked = { $names } would like to allow hints.
invite_hints_on = Hints are on for both of you.
invite_hints_button = { $agreed ->
    [yes] No hints
   *[no] Allow hints
}
invite_hints_not_agreed = Hints are off until both players allow them.

# A date and time follow.
invite_patience = If nobody moves, you can continue without them after
invite_go_on = Continue without { $name }
invite_go_on_question = Continue without { $name }?
invite_absent_loses = { $name } will lose this game.
invite_absent_leaves = { $name } will leave the game.
invite_absent_replaced = The computer will play for { $name }.
invite_keep_waiting = Keep waiting
invite_go_on_now = Continue
invite_too_soon = They still have time to move.

## After the game

invite_rematch = { $is_wanted ->
    [yes] Accept the rematch
   *[no] Ask for a rematch
}
invite_rematch_asked = { $names } would like a rematch.
invite_rematch_waiting = Waiting for { $names } to accept.
invite_no_rematch = You can have a rematch only when the game is over and its players are still here.
invite_has_left = { $name } has left this game, and will not be back.
invite_farther = To invite a friend on another network, run a tunnel such as Tailscale Funnel and start Parlor with its address: { $command }
invite_farther_title = How to play with someone farther away

## The timer

invite_timer = Limit on thinking time
invite_timer_none = None
invite_timer_seconds = { $seconds } s
invite_timer_minutes = { $minutes } min
invite_timer_about_none = Take as long as you like.
invite_timer_about_move = { $seconds } seconds for each move. If time runs out, Parlor moves for you. If that happens three times in a row, you are out.
invite_timer_about_game = { $minutes ->
    [one] Each player has one minute for the whole game. Whoever runs out loses.
   *[other] Each player has { $minutes } minutes for the whole game. Whoever runs out loses.
}
invite_timer_not_started = The timer starts when two players have moved.
invite_timer_too_late = The game has started, so its timer cannot be changed.
invite_timer_not_offered = That timer is not available for this game. Choose another.
invite_no_take_back = Moves cannot be taken back in a game with a timer.
invite_notify = Notify me on my turn
invite_missed = Time ran out, so Parlor moved for { $name }.
invite_missed_again = If it runs out again: { $outcome }
invite_link = Link to this game
