## Every Connect 4 round

night_round_scores = This round
night_chips_played = { $count ->
    [one] A board with one chip
   *[other] A board with { $count } chips
}
night_column = Column { $column }
night_predict_column = Predict: where does { $name } play next?
night_board_size = Connect 4 board, columns × rows
night_set_board_size = Set the Connect 4 board
night_board_size_now = Connect 4 rounds start with a { $size } board.
connect4_chosen_by = Column { $column }: chosen by { $count }

## The tournament

swiss_title = Connect 4 Tournament
swiss_rule_1 = Get four in a row: across, down or diagonally.
swiss_rule_2 = Everyone plays a few games, one against one.
swiss_rule_3 = While you wait, predict other games for extra points.
night_pairing = Game { $number } of { $of }
night_boards_running = { $count ->
    [0] All the games are over.
    [one] One game is still going.
   *[other] { $count } games are still going.
}
night_ask_drop = Your turn! Choose a column.
night_quickest = Quickest win
night_quickest_for = with { $figure } chips
swiss_level = Neck and neck
swiss_ahead = It looks good for { $name }
swiss_tiny = Tiny and fast
swiss_tiny_rule = The board has only 20 holes, and you have 5 seconds for each chip.
swiss_opening = A random opening
swiss_opening_rule = The first six chips are placed at random, in a way that is fair to both sides.
swiss_fading = The colors fade
swiss_fading_rule = All but the last four chips turn gray. Remember which are yours!
connect4_cell_faded = a faded chip

## In teams

teams_title = Connect 4 in Teams
teams_rule_1 = Two teams share one board. Four in a row wins.
teams_rule_2 = Vote for a column in secret. The chip drops in the one with the most votes.
teams_rule_3 = On the other team's turn, predict their column for extra points.
night_team = { $color ->
    [red] Team Red
   *[black] Team Black
}
night_team_votes = { $team } is voting.
night_ask_vote = Your team's turn! Vote for a column.
night_you_voted = You voted for column { $column }.
teams_votes_are_in = The votes are in…
teams_chose = Chose column { $column }
teams_computer = Beat the computer
teams_computer_rule = You are all one team, with no predictions. Vote with the majority to earn stars.
teams_the_room = Everyone
teams_room_votes = Everyone is voting.
teams_computer_thinks = The computer is thinking.
teams_award = Voice of the team
teams_award_for = { $figure ->
    [one] with the majority once
   *[other] with the majority { $figure } times
}

## Find the Win

find_title = Find the Win
find_rule_1 = Everyone gets the same board. Four in a row wins.
find_rule_2 = Only one column is right. You get one try, and it stays secret until the answer is shown.
find_rule_3 = The faster you get it right, the more you score. The puzzles get harder!
find_only_block = Find the only block
find_only_block_rule = This time you defend. Find the one column that stops the other side.
find_progress = Puzzle { $number } of { $of }
find_you_play = You play { $side }
find_task_win = { $moves ->
    [1] { $side } can get four in a row right now. Where?
   *[other] { $side } can force a win in { $moves } moves. What is the first move?
}
find_task_block = { $moves ->
    [1] { $rival } is about to get four in a row. Block it!
   *[other] { $rival } is about to set a trap. Which column stops it?
}
find_tap = Tap the column.
find_from_the_bottom = The chips, from the bottom up.
find_column_holds = Column { $column }: { $chips }.
find_picked = You chose column { $column }. Eyes on the big screen!
find_picks_are_in = Here is what everyone chose…
find_answer = It was column { $column }!
find_what_if = If you play column { $column }, { $rival } wins.
find_found_by = { $count ->
    [0] Nobody found it!
   *[other] { $count } of { $of } found it.
}
find_fastest = Fastest
find_right = Right! You score { $points }.
find_wrong = Not this time. It was column { $column }.
find_move = { $side } in column { $column }
find_line = After { $moves }, { $side } has four in a row.
find_score = Your score: { $score }
find_award = Sharpest eye
find_award_for = { $figure ->
    [one] one puzzle solved
   *[other] { $figure } puzzles solved
}
