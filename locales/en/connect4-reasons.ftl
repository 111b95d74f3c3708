## Why a move was a mistake. $winner is whoever had or gets the win, and $missed says that it was
## the player's own. $column begins the win, and $there ends it.

connect4_why_missed_win = { $winner } could have made four in column { $column }.
connect4_why_missed_block = { $winner } was ready to make four in column { $column }, and { $loser } did not block it.
connect4_why_under_threat = { $loser }'s chip lets { $winner } make four right on top of it, in column { $column }.
connect4_why_double =
    { $missed ->
        [yes] Column { $column } would have given { $winner } threats in columns { $there } at once, and { $loser } can block only one.
       *[no] Column { $column } now gives { $winner } threats in columns { $there } at once, and { $loser } can block only one.
    }
connect4_why_stacked =
    { $missed ->
        [yes] Column { $column } would have given { $winner } two threats, one above the other in column { $there }: if { $loser } blocks the first, that opens the second.
       *[no] Column { $column } now gives { $winner } two threats, one above the other in column { $there }: if { $loser } blocks the first, that opens the second.
    }
connect4_why_forcing =
    { $missed ->
        [yes] Starting in column { $column }, { $winner } could have made { $threats } threats in a row, each with one answer, until { $loser } has two to stop at once.
       *[no] Starting in column { $column }, { $winner } can now make { $threats } threats in a row, each with one answer, until { $loser } has two to stop at once.
    }
connect4_why_row =
    { $height ->
        [1] the bottom row
        [2] the second row from the bottom
        [3] the third row from the bottom
        [4] the fourth row from the bottom
        [5] the fifth row from the bottom
       *[6] the sixth row from the bottom
    }
connect4_why_own_row =
    { $is_red ->
        [yes] in column { $there }, on { $row }, and odd rows go to red
       *[no] in column { $there }, on { $row }, and even rows go to black
    }
connect4_why_safe_moves =
    { $count ->
        [one] { $count } more safe move
       *[other] { $count } more safe moves
    }
# $threat is connect4_why_own_row, and $safe is connect4_why_safe_moves.
connect4_why_odd_even_given =
    { $has ->
        [yes] { $winner } has a threat { $threat }: after { $safe }, { $loser } has none left and must play under it.
       *[no] { $winner } can now build a threat { $threat }: after { $safe }, { $loser } has none left and must play under it.
    }
connect4_why_odd_even_missed =
    { $has ->
        [yes] Column { $column } would have made the most of { $winner }'s threat { $threat }: after { $safe }, { $loser } has none left and must play under it.
       *[no] Starting in column { $column }, { $winner } could have built a threat { $threat }: after { $safe }, { $loser } has none left and must play under it.
    }
connect4_why_no_safe_move =
    { $missed ->
        [yes] Starting in column { $column }, { $winner } could have waited: after { $safe }, { $loser } has none left and must allow a four in column { $there }.
       *[no] { $winner } can now wait: after { $safe }, { $loser } has none left and must allow a four in column { $there }.
    }
connect4_why_deep =
    { $missed ->
        [yes] Column { $column } would have won for { $winner }, but the four is { $moves } moves off and needs quiet play: no run of threats gets there.
       *[no] { $winner } can now force a win, but the four is { $moves } moves off and needs quiet play: no run of threats gets there.
    }

## A reason as a theme to practise

connect4_theme =
    { $reason ->
        [missed-win] Making four
        [missed-block] Blocking
        [under-threat] Playing under a threat
        [double-threat] Two threats at once
        [forcing-line] Forcing chains
        [odd-even] Odd and even rows
        [no-safe-move] Running out of moves
       *[deep] Quiet wins
    }

## Playing a win out

connect4_showing_start = Show me
connect4_showing_title = Move { $played } of { $count } in the line
connect4_showing_play = Play
connect4_showing_pause = Pause
connect4_showing_leave = Back to the game
connect4_showing_four = That makes four for { $winner }.
connect4_showing_open = { $winner } can make four in column { $column }.
connect4_showing_cornered = { $loser } has no safe move left.
connect4_showing_unstoppable = { $loser } cannot stop both threats.
connect4_showing_must_block = { $loser } must block.
connect4_showing_wins_in = { $winner } wins in { $moves }.
connect4_showing_safe =
    { $count ->
        [one] { $count } safe move is left.
       *[other] { $count } safe moves are left.
    }

## Marks on the board

connect4_mark_advised = a move to look at
connect4_mark_threat = { $colour } would make four here
connect4_mark_support = part of the four
connect4_mark_step = move { $number } of the line
# $cell says what a cell holds.
connect4_marked_cell = { $cell }, { $marks }
connect4_marks_key = The star is where the four is made, and the rings are its other cells. Numbers count the moves that come first.

## Hints, a step at a time. $cells lists rows and columns.

connect4_hint_button =
    { $step ->
        [idea] Hint
        [cells] Show the cells
       *[true] Show the column
    }
connect4_hint_idea_win =
    { $idea ->
        [missed-win] You can make four with this move.
        [double-threat] One move makes two threats, and { $rival } cannot stop both.
        [forcing-line] Make one threat after another, so that { $rival } never has a choice.
        [odd-even]
            { $is_red ->
                [yes] Play for a threat on an odd row from the bottom, and let black run out of safe moves.
               *[no] Play for a threat on an even row from the bottom, and let red run out of safe moves.
            }
        [no-safe-move] Count the safe moves: you can leave { $rival } without one.
       *[deep] There is a win, and it needs a quiet move that prepares your threats.
    }
connect4_hint_idea_block = Look out: { $rival } is about to make four.
connect4_hint_idea_defend =
    { $can_draw ->
        [yes] There is no forced win. Look for a move that gives nothing away.
       *[no] You are behind. Look for the move that holds out longest.
    }
connect4_hint_cells_chips = Look at the ringed chips: { $cells }.
connect4_hint_cells_threats = Aim for a four at { $cells }.
connect4_hint_cells_choice = The best move is among these: { $cells }.
