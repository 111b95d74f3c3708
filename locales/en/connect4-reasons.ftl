## Wins, as phrases that follow "can" or "lets Ada". $moves counts the winner's own moves.

# Describes the win without naming its column.
connect4_idea =
    { $idea ->
        [four] make four
        [double] threaten four in two places at once
        [stacked] threaten four twice in one column
        [chain] win with one threat after another
        [waiting] win within { $moves } moves by counting the safe ones
       *[quiet] set up a win in { $moves } moves that cannot be stopped
    }
connect4_win_four =
    { $direction ->
        [up] make four straight up in column { $column }
        [across] make four across by playing column { $column }
       *[diagonal] make four on a diagonal by playing column { $column }
    }
# $column starts the win, and $there lists the columns where it ends.
connect4_win =
    { $idea ->
        [double] play column { $column } and get two ways to win, in columns { $there }
        [stacked] play column { $column } and threaten four twice in column { $there }, where blocking one opens the other
        [chain] start in column { $column } and keep threatening four until { $loser } cannot block in time
        [waiting] play column { $column } and win within { $moves } moves, for example by leaving { $loser } no safe move
       *[quiet] play column { $column } and win within { $moves } moves, whatever { $loser } does
    }

## Key moments of a game. $win is one of the phrases above.

connect4_highlight_title =
    Move { $number }: { $kind ->
        [missed] a missed win
        [missed-block] a missed block
        [under-threat] a chip under a threat
        [double-threat] walking into two threats
        [forcing-line] walking into a chain of threats
        [finish] how it ended
        [find] a good find
       *[other] walking into a trap
    }
connect4_fault =
    { $kind ->
        [missed] { $player } plays column { $played } and misses the chance to { $win }.
        [unblocked] { $rival } is about to { $win }, but { $player } plays column { $played }.
        [under] { $player } plays column { $played }, which lets { $rival } make four right on top of that chip.
       *[allowed] { $player } plays column { $played }, which lets { $rival } { $win }.
    }
# What a better move does.
connect4_effect =
    { $remedy ->
        [wins] wins
        [blocks] blocks the four
        [takes-cell] takes that spot first
        [spoils-line] blocks one of those lines early
        [threatens] gains time by threatening four
        [holds-out] holds out longer
       *[avoids] stays out of that trap
    }
# $column may be a list, like "2 or 4".
connect4_better = The better move is column { $column }, which { $effect }.
connect4_better_too_late = The game is hard to save by now, but column { $column } holds out longer.
connect4_found = Column { $column } { $effect }.
connect4_found_instead = In the game, { $player } played column { $played }.
connect4_danger = A wrong move would have let { $rival } { $win }.
# For a wrong answer that neither misses a quick win nor allows one.
connect4_falls_short =
    { $result ->
        [win] Column { $column } wins too, but there is a faster way.
        [draw] Column { $column } only leads to a tie.
        [loss] Column { $column } loses in the end.
       *[unknown] Column { $column } is not enough.
    }
connect4_finish_forced = By now { $loser } has no way out. { $winner } can { $win }.
# $count is always 5.
connect4_finish_cornered = { $loser } runs out of safe moves. Count them: { $count } more chips fall, and then every column lets { $winner } make four on top.
connect4_praise_win = Well spotted! { $player } sees the chance to { $win }.
connect4_praise_block = Well spotted! { $rival } is about to { $win }, and { $player } finds the only block.
connect4_praise_prevention = Well spotted! { $player } plays column { $column }, where most other columns would let { $rival } make two threats at once.

## Kinds of mistake, as the names of themes to practice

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

## Showing a win move by move

connect4_showing_start = Show me
connect4_showing_title =
    { $played ->
        [0] Watch what happens next
       *[other] Step { $played } of { $count }
    }
connect4_showing_play = Play
connect4_showing_pause = Pause
connect4_showing_leave = Back
connect4_showing_one_way = This is one way the game could go. Every other defense loses too.
connect4_showing_four = That makes four for { $winner }.
connect4_showing_open = { $winner } can make four in column { $column }.
connect4_showing_cornered = { $loser } has no safe move left.
connect4_showing_unstoppable = { $loser } cannot stop both threats.
connect4_showing_must_block = { $loser } must block.
connect4_showing_wins_in = { $winner } can win in { $moves } moves.
connect4_showing_safe =
    { $count ->
        [one] { $count } safe move is left.
       *[other] { $count } safe moves are left.
    }

## Marks on the board

connect4_mark_advised = a move to look at
connect4_mark_threat = { $color } would make four here
connect4_mark_support = part of a possible line of four
connect4_mark_step = upcoming move { $number }
connect4_mark_played = the wrong move
connect4_mark_better = the good move
connect4_mark_line = { $color } would have four in a line from here to row { $row } column { $column }
connect4_mark_fours = possible lines of four: { $count }
# $cell says what is in the cell.
connect4_marked_cell = { $cell }, { $marks }
connect4_marks_key =
    { $kind ->
        [played] wrong move
        [better] good move
        [threat] threat to win
        [support] chips to look at
       *[step] the moves that follow
    }

## Hints, a step at a time. $cells lists rows and columns.

connect4_hint_button =
    { $step ->
        [idea] Hint
        [cells] Show the cells
       *[true] Show the column
    }
connect4_hint_can = You can { $win }.
connect4_hint_idea_danger = A wrong move here lets { $rival } { $win }.
connect4_hint_idea_build = There is no quick win here. Look for a cell that is in many possible fours.
connect4_hint_idea_behind = You are behind. Look for the move that holds out longest.
connect4_hint_avoids = Play column { $column }. A wrong move lets { $rival } { $win }.
connect4_hint_builds =
    Column { $column } is a strong move. Its cell is in { $own ->
        [one] { $own } four
       *[other] { $own } fours
    } that you can still make, and in { $spoiled } of the other side's.
connect4_hint_idea_block = Look out: { $rival } is about to make four.
connect4_hint_cells_chips = Look at the ringed chips: { $cells }.
connect4_hint_cells_threats = Aim for a four at { $cells }.
connect4_hint_cells_choice = The best move is among these: { $cells }.
