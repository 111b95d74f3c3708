## Errors

room_bad_address = Enter a name or an IPv4 address without a port, like laptop.local or 192.168.1.20.
room_over = This game night is over. Ask the host for a new code.
room_elsewhere = Another copy of Parlor with the same data folder is hosting game night on port { $port }. Use that copy, or stop it first.
room_no_such_guest = That person is no longer here.
room_name_taken = { $name } is here already. Choose another name, or ask the host to remove that guest.
room_full = The room is full: it holds { $most } people.
room_too_few_players = Choose at least two players. At least one must be a person, not the computer.
room_two_seats = Nobody can take two seats. Choose different players.
room_has_a_seat = { $name } has a seat already.
room_no_challenger = Nobody is waiting to play the winner.
room_wrong_link = That link is not for this game night. Scan the code on the host's screen.
room_scan_first = To join, scan the code on the host's screen.
room_join_first = Join the game night first.
room_cookies_blocked = This browser is blocking cookies, so Parlor cannot keep a seat for you. Allow cookies for this page, and try again.
room_port_refused = Port { $port } cannot be opened to the network: { $reason }.
room_game_running = A game is still going. To end it, go back to it and press “Another game”.
room_line_up_running = The rounds in the line-up are still being played. Finish them first.
room_too_few_phones = At least two people must join, each on their own phone, before you can start.
room_too_many_rounds = The line-up is full: it holds up to { $most } upcoming rounds.
room_not_on_offer = Choose one of the answers shown for this question.
room_out_of_range = Enter a whole number from { $least } to { $most }.
room_bad_field = “{ $field }” is missing or not valid. Check it and try again.
room_bad_dare = Write the dare on one line, in 1 to { $longest } characters.
room_too_many_dares = You can have up to { $most } dares waiting to be played.
room_no_room_for_dares = This room has all the dares that it can hold.
room_wrong_code = No game night has that code. Check it against the big screen.
room_no_remote = Only the host, or the guest who has the remote, can do that.

## The invitation

room_scan = Scan to join
room_scan_how = Guests need to be on the same Wi-Fi as this computer.
room_or_type = Or open { $address } and type
room_no_network = This computer is not connected to a network. Connect it so that phones can join.
room_link = Link to join
room_copy_link = Copy link
room_trouble = Cannot connect?
room_trouble_title = If a phone cannot connect
room_check_wifi = Put the phone on the same Wi-Fi as this computer, with mobile data and any VPN off.
room_check_isolation = Guest and public Wi-Fi often block devices from reaching each other. Use a phone's hotspot instead.
room_check_firewall = Let Parlor through this computer's firewall.
room_check_address = Try another of this computer's addresses.
room_address = Address in the QR code
room_use_address = Use it
room_closed = The room is closed
room_closed_why = Other devices cannot connect. Open the room, and your guests can pick up where they left off.
room_unsaved = Game night is paused because Parlor cannot save it right now. The host can see why.
room_open = Open the room

## Joining and leaving

room_title = Game night
room_welcome = Welcome to game night
room_your_name = Your name
room_take_a_seat = Join the room
room_you_are_in = You are in! The host is choosing a game.
room_thank_you = Game night is over. Thank you for playing!
room_you_were_removed = You have been removed from this game night.

## The scoreboard

room_tonight = Tonight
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
room_has_gone = { $name } has left.
room_presence =
    { $is_away ->
        [yes] { $name } is away.
       *[no] { $name } is back.
    }

## A single game

room_choose_a_game = Choose a game
room_single_game = One game
room_who_plays = Who plays
room_up_to = up to { $most }
room_computer = Computer: { $level }
room_would_end_game = Another game is still going. If you start this one, that game ends and nobody scores.
room_watching =
    { $may_join ->
        [yes] You are watching.
       *[no] You are watching. You can play in the next game.
    }
room_join_the_game = Join the game
room_winner_stays = Winner plays next
room_another_game = Another game
room_abandon_question = Leave this game unfinished?
room_abandon_outcome = Everyone goes back to the lobby, and nobody scores.
room_choose_another = Choose another

## The host's tools. A message that ends in _name is the screen reader label for the message before it.

room_skip_name = Skip { $name }
room_deal_in = Add to game
room_deal_in_name = Add to game: { $name }
room_remove = Remove
room_remove_name = Remove { $name }
room_bring_back = Bring back
room_bring_back_name = Bring back { $name }
room_give_seat = Give { $name }'s seat to
room_hand_over = Hand over
room_hand_over_name = Hand over { $name }'s seat
room_add_someone = Add someone who plays on this screen
room_add = Add
room_end = End game night
room_end_outcome = Everyone sees the final scores, and the link stops working. The scores and the games stay in your history.
room_end_it = End it

## Rounds, and past game nights in History

room_red_team = The red team
room_black_team = The black team
room_nights = Game nights
room_no_nights = No game nights yet. Each one appears here once its winners are shown or you end it.
room_no_such_night = That game night is not in your history.
