connect4_title = Connect 4
connect4_blurb = Drop chips and get four in a row.
connect4_learn_blurb = Lessons and puzzles.
connect4_side_red = Red
connect4_side_black = Black
connect4_color_red = red
connect4_color_black = black

## How to play

connect4_rule_board = Red moves first. The board has { $rows } rows and { $columns } columns. Row 1 is the top and column 1 is the left.
connect4_rule_placing =
    { $placement ->
        [strict] Take turns choosing an empty space. The game's first chip must go in row { $bottom }, the bottom row.
        [column] Take turns choosing any space in a column.
       *[cell] Take turns choosing an empty space.
    }
connect4_rule_falling = Your chip falls to the lowest empty space in that column.
connect4_rule_goal = Get four of your chips in a line to win: across, up or diagonally. If the board fills up first, it is a tie.
connect4_rule_guessing = This board is too large to solve in a moment. Until enough chips are down, the Perfect level and hints can only guess.

## Settings

connect4_setting =
    { $setting ->
        [size] Board size
        [opening] Moves already played (column numbers)
       *[placement] Where you can press to drop a chip
    }
connect4_placement =
    { $placement ->
        [strict] Any empty space, but bottom row first
        [column] Anywhere, even on a chip
       *[cell] Any empty space
    }
connect4_size = { $columns } × { $rows }
connect4_named_size =
    { $name ->
        [small] Small
        [large] Large
       *[classic] Classic
    } { $size }
connect4_other_sizes = Other board sizes (columns × rows)
connect4_perfect_guesses = On a board this large, even the best computer may slip up in its first few moves.
connect4_no_such_size = A size is written like 8x7, with 4 to 9 columns and 4 to 7 rows, but not 9x7.
connect4_may_guess = may guess at first
connect4_your_color = Your color
connect4_red_moves_first = Red, moves first

## The table

connect4_board = Connect 4 board
connect4_cell_empty = empty
connect4_cell =
    { $mark ->
        [line] Row { $row }, column { $column }: { $holds }, in the winning line
        [last] Row { $row }, column { $column }: { $holds }, the last move
       *[none] Row { $row }, column { $column }: { $holds }
    }
connect4_drop_in = Drop in column { $column }
connect4_goal = Get four of your chips in a line to win.
connect4_prompt =
    { $you ->
        [yes] Choose a column.
       *[no] { $name }, choose a column.
    }
connect4_prompt_undo =
    { $you ->
        [yes] Will you allow it?
       *[no] { $name }, will you allow it?
    }
connect4_prompt_hint = Hint: { $hint }
connect4_series_wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
connect4_allow = Allow the undo
connect4_deny = Say no
connect4_undo = Undo
connect4_resign = Resign
connect4_resign_question = Resign for { $name }?

## What happens

connect4_dropped =
    { $color ->
        [red] { $name } dropped a red chip in column { $column }, row { $row }.
       *[black] { $name } dropped a black chip in column { $column }, row { $row }.
    }
connect4_wins = { $name } wins!
connect4_line = The line is { $cells }.
connect4_line_cell = row { $row } column { $column }
connect4_board_full = It is a tie: the board is full.
connect4_resigned = { $name } resigned.
connect4_undo_asked =
    { $you ->
        [yes] You asked to take a move back.
       *[no] { $name } asked to take a move back.
    }
connect4_undo_denied =
    { $you ->
        [yes] You said no to the take-back.
       *[no] { $name } said no to the take-back.
    }
connect4_undone =
    { $you ->
        [yes]
            { $chips ->
                [one] You took back { $chips } chip.
               *[other] You took back { $chips } chips.
            }
       *[no]
            { $chips ->
                [one] { $name } took back { $chips } chip.
               *[other] { $name } took back { $chips } chips.
            }
    }

## The history, and games given as their columns

connect4_standing_after =
    { $moves ->
        [one] after { $moves } move
       *[other] after { $moves } moves
    }
connect4_standing_on = { $standing } on { $size }
connect4_standing_tied = Tied after { $moves } moves
connect4_moves_refused = Move { $number } cannot be played. { $reason }
connect4_play_on = Play from here
connect4_review = Review
connect4_open = Replay
connect4_open_moves = Type in a Connect 4 game
connect4_open_moves_title = Replay Connect 4 moves
connect4_open_moves_about = Type the column numbers in the order they were played, starting with red, and step through the game. It is not saved.
connect4_open_moves_label = Column numbers, like 4453
connect4_open_moves_pattern = The numbers of the columns

## Statistics

connect4_boards = Connect 4 boards
connect4_boards_heading =
    { $heading ->
        [played] Played
        [won] Won
        [tied] Tied
        [lost] Lost
       *[board] Board
    }
connect4_timed_out = { $name } ran out of time.
