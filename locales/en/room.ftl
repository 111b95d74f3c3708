## Refusals

room_bad_address = An address is a name or an IPv4 address with no port, like laptop.local or 192.168.1.20.
room_over = This game night is over. Ask the host for a new code.
room_no_such_member = That person is no longer here.
room_name_taken = { $name } is here already. Choose another name, or ask the host to remove that one.
room_full = The room is full: it holds { $most } people.
room_too_few_players = A game here needs at least two players, and one of them must be a person.
room_two_seats = Nobody can take two seats. Choose different players.
room_has_a_seat = { $name } has a seat already.
room_no_challenger = Nobody is waiting to play the winner.
room_wrong_link = That link is not for this game night. Scan the code on the host's screen.
room_scan_first = To join, scan the code on the host's screen.
room_join_first = Join the party first.
room_rematch_refused = Only the host and the players can call a rematch.
room_port_refused = Port { $port } cannot be opened to the network: { $reason }.

## The invitation

room_scan = Scan to join
room_scan_how = Point a phone's camera at the code, on the same Wi-Fi as this computer. Or send the link.
room_no_network = This computer is on no network, so no phone can reach it yet.
room_link = Link to join
room_copy_link = Copy link
room_trouble = Cannot connect?
room_trouble_title = If a phone cannot connect
room_check_wifi = Put the phone on the same Wi-Fi as this computer, with mobile data and any VPN off.
room_check_isolation = Guest and public networks often keep devices apart. A phone's hotspot works instead.
room_check_firewall = Let Parlor through this computer's firewall.
room_check_address = Try another of this computer's addresses.
room_address = Address in the code
room_use_address = Use it
room_closed = The room is closed
room_closed_why = Other devices cannot reach it. Open it, and everyone is back in their seat.
room_open = Open the room

## Coming and going

room_title = Game night
room_welcome = Welcome to game night
room_your_name = Your name
room_take_a_seat = Take a seat
room_you_are_in = You are in! The host is choosing a game.
room_thank_you = Game night is over. Thank you for playing!
room_you_were_removed = The host has taken you out of game night.

## The scoreboard

room_this_evening = This evening
room_nobody_yet = Nobody is here yet.
room_points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
room_you = you
room_on_hosts_screen = on the host's screen
room_away = away
room_has_arrived = { $name } has arrived.
room_has_gone = { $name } has gone home.
room_presence =
    { $is_away ->
        [yes] { $name } is away.
       *[no] { $name } is back.
    }

## One picked game

room_choose_a_game = Choose a game
room_who_plays = Who plays
room_up_to = up to { $most }
room_computer = Computer: { $level }
room_watching =
    { $may_join ->
        [yes] You are watching.
       *[no] You are watching. You can play in the next game.
    }
room_join_the_game = Join the game
room_rematch = Rematch
room_winner_stays = Winner stays on
room_another_game = Another game
room_abandon_question = Leave this game unfinished?
room_abandon_outcome = Everyone goes back to the lobby, and nobody gets the point.
room_choose_another = Choose another

## The host's tools. A message that ends in _name is what a screen reader hears for the one before.

room_guests = Guests and seats
room_skip = Skip
room_skip_name = Skip { $name }
room_deal_in = Deal in
room_deal_in_name = Deal in { $name }
room_remove = Remove
room_remove_name = Remove { $name }
room_give_seat = Give the seat of { $name } to
room_hand_over = Hand over
room_hand_over_name = Hand over the seat of { $name }
room_add_someone = Add someone who plays on this screen
room_add = Add
room_end = End the evening
room_end_question = End the evening?
room_end_outcome = This shuts other devices out and clears the scoreboard. The games stay in your history.
room_end_it = End it
