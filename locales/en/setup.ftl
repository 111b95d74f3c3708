## The page before a game

setup_title = New game of { $game }
setup_play = Play
setup_how_to_play = How to play
setup_who_with = Who are you playing with?
setup_with = { $with ->
    [nobody] Just me
    [computer] The computer
    [link] A friend by link
   *[here] A friend here
}
setup_same_network = Your friend must be on the same Wi-Fi.
setup_your_name = Your name
setup_optional = Optional
setup_friends_name = The other player’s name
setup_people = Number of people
setup_player = Player { $number }
setup_first_player = First player
setup_second_player = Second player
setup_computers = Computer players
setup_level = Difficulty
setup_bad_count = { $of ->
    [computers] The number of computers must be a small whole number.
   *[people] The number of people must be a small whole number.
}
setup_out_of_range = “{ $label }” must be a whole number from { $least } to { $most }.
setup_not_allowed = That is not allowed for “{ $label }”. { $reason }
setup_wrong_players = { $is_fixed ->
    [yes] { $game } is for { $most } players.
   *[no] { $game } is for { $fewest } to { $most } players.
}

# What players who gave no name are called. These stand wherever a name can, also within a sentence.
name_computer = The computer
name_numbered_computer = Computer { $number }
name_player = Player
name_numbered_player = Player { $number }
name_red = Red
name_black = Black

name_empty = A name needs at least one character.
name_invisible = A name needs at least one character that can be seen.
name_too_long = A name can be up to { $longest } characters long.

## Computers' levels: as a choice, and beside a name

level_title = { $level ->
    [beginner] Beginner
    [easy] Easy
   *[medium] Medium
    [hard] Hard
    [expert] Expert
    [perfect] Perfect
    [random] Pure luck
    [casual] Casual
    [forgetful] Forgetful
    [average] Average
    [sharp] Sharp
    [adaptive] Adjusts to you
}
level_label = { $level ->
    [beginner] beginner
    [easy] easy
   *[medium] medium
    [hard] hard
    [expert] expert
    [perfect] perfect
    [random] random
    [casual] casual
    [forgetful] forgetful
    [average] average
    [sharp] sharp
    [adaptive] adaptive
}
level_unknown = { $count ->
    [0] { $game } has no computer opponents.
   *[other] The opponents in { $game } are: { $levels }.
}
