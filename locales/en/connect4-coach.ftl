## Moves that cannot be read

connect4_moves_not_a_column = Move { $number } is { $found }, but the columns are 1 to { $columns }.
connect4_moves_full = Move { $number } is in column { $column }, which is full.
connect4_moves_after_the_end = Move { $number } comes after the end of the game.

## Results. $moves counts the winner's own moves.

connect4_outlook =
    { $result ->
        [four] wins now
        [win] wins in { $moves }
        [draw] draws
       *[loss] loses in { $moves }
    }
connect4_verdicts =
    { $verdict ->
        [best]
            { $count ->
                [one] { $count } best move
               *[other] { $count } best moves
            }
        [inaccuracy]
            { $count ->
                [one] { $count } inaccuracy
               *[other] { $count } inaccuracies
            }
        [mistake]
            { $count ->
                [one] { $count } mistake
               *[other] { $count } mistakes
            }
       *[blunder]
            { $count ->
                [one] { $count } blunder
               *[other] { $count } blunders
            }
    }
connect4_ending_won = { $side } won on move { $number }.
connect4_ending_tie = The game was a tie.
connect4_ending_stopped = The game stopped after move { $number }.
connect4_never_turned = Red, who can force a win from the first chip, never let it slip.
connect4_never_turned_black = Black, who can force a win on this board, never let it slip.
connect4_never_turned_draw = This board is a draw with best play, and neither side slipped.
connect4_turned =
    { $result ->
        [drawn] Move { $number }, { $color } in column { $column }, let the last win slip.
        [lost] Move { $number }, { $color } in column { $column }, lost the game.
       *[losing] Move { $number }, { $color } in column { $column }, left { $color } in a lost position.
    }

## Hints. $rival is a color; $there and $equals list $count columns.

connect4_hint_only_room = Column { $column } is the only one with room.
connect4_hint_blocks = Column { $column } blocks { $rival }, who would make four there.
connect4_hint_blocks_one =
    { $count ->
        [one] Column { $column } blocks one four, but { $rival } can still win in column { $there }.
       *[other] Column { $column } blocks one four, but { $rival } can still win in columns { $there }.
    }
connect4_hint_all_lose = Column { $column } is as good as any: every move lets { $rival } make four.
connect4_hint_holds_out = Column { $column } holds out longest: { $rival } can force a win, but may yet miss it.

## What the coach's pages share

connect4_coach_analysis = Analysis
connect4_coach_puzzles = Puzzles
connect4_coach_analyze = Analyze
connect4_step_first = To the start
connect4_step_previous = Previous move
connect4_step_next = Next move
connect4_step_last = To the end
connect4_last_move = Move { $number }: { $side }, column { $column }.
connect4_board_empty = The board is empty.

## The analysis board

connect4_analysis_title = Analysis board
connect4_analysis_results = The result of each column
connect4_analysis_column = Column { $column }:
connect4_analysis_wins = wins
connect4_analysis_now = now
connect4_analysis_wins_in = wins in
connect4_analysis_draws = draws
connect4_analysis_loses_in = loses in
connect4_analysis_unknown = working
connect4_analysis_full = full
connect4_analysis_is_best = , best
connect4_analysis_to_move = { $side } to move
connect4_analysis_prospect =
    { $result ->
        [four] { $side } can win now.
        [win] { $side } wins in { $moves }.
        [draw] It is a draw with best play.
       *[loss] { $rival } wins in { $moves }.
    }
connect4_analysis_best =
    { $count ->
        [one] Column { $columns } is best.
       *[other] Columns { $columns } are best.
    }
connect4_analysis_working = Working out the columns…
connect4_analysis_play_on = Play on from here
connect4_analysis_moves = Moves
connect4_analysis_no_moves = Drop a chip, or type the columns of a game. The figures count the winner's own moves.
connect4_analysis_move = Move { $number }: { $side }, column { $column }
connect4_analysis_typed = Columns played, red first
connect4_analysis_show = Show

## The review of a game

connect4_review_title = Game review
connect4_review_question = Can you find the better move?
connect4_review_answer = See the answer
connect4_review_lesson = Lesson
connect4_review_next = Next
connect4_review_moments = The moments of this game
connect4_review_no_moments = Nobody missed a quick win or gave one away.
connect4_review_experts = For experts
connect4_review_experts_about = Perfect play can see a loss coming long before any person could, so it may blame an earlier move, and call a missed block a mere inaccuracy.
connect4_share = Share
connect4_share_link = Link to this review
connect4_share_copy = Copy
connect4_share_about = On another computer with Parlor, this command gives the same review:
connect4_review_working = Judged { $done } of { $count } moves…
connect4_review_sides = How each side played
connect4_review_moves = Every move
connect4_review_judging = This move is still being judged.
connect4_review_try_again = Try it again from here
connect4_review_verdict_heading = Verdict
connect4_review_verdict =
    { $verdict ->
        [best] Best
        [inaccuracy] Inaccuracy
        [mistake] Mistake
       *[blunder] Blunder
    }
connect4_review_verdict_lead =
    { $verdict ->
        [best] Best.
        [inaccuracy] Inaccuracy.
        [mistake] Mistake.
       *[blunder] Blunder.
    }
# Read aloud after a move's result.
connect4_review_verdict_spoken =
    { $verdict ->
        [best] , best
        [inaccuracy] , inaccuracy
        [mistake] , mistake
       *[blunder] , blunder
    }
connect4_review_meaning =
    { $verdict ->
        [best] No column does better
        [inaccuracy] A slower win or a quicker loss
        [mistake] A win became a draw, or a draw a loss
       *[blunder] A win became a loss
    }
connect4_review_result =
    { $result ->
        [four] It wins now.
        [win] It wins in { $moves }.
        [draw] It draws.
       *[loss] It loses in { $moves }.
    }
connect4_review_better =
    { $result ->
        [four] Better was column { $columns }, which wins now.
        [win] Better was column { $columns }, which wins in { $moves }.
        [draw] Better was column { $columns }, which draws.
       *[loss] Better was column { $columns }, which loses in { $moves }.
    }
# $verdicts is a count with its noun, like "2 mistakes".
connect4_review_show_next = { $verdicts } by { $side }: show the next
# Read aloud before the column's number.
connect4_review_move_spoken = { $side }, column
connect4_graph_title = Who was winning
connect4_graph_draw = Draw
connect4_graph_spoken = Who was winning after each move. The list of moves gives the same.
connect4_graph_key = By move. The taller the bar, the sooner the win; dots are mistakes and blunders.

## Guesses, on a board too large to solve in time

connect4_hint_guess = Column { $column } looks best, but that is a guess: this position is too hard to solve in time.
connect4_hint_idea_guess = This position is too hard to solve in time, so this hint is a guess. Build lines that cross the middle, and give nothing away.
connect4_hint_cells_guess = At a guess, the best move is among these: { $cells }.
connect4_analysis_unsolved = open
connect4_analysis_guessed = guess
connect4_analysis_sure = Column { $column } is best. How the game ends after it is too hard to work out in time.
connect4_analysis_guess = This position is too hard to solve in time. At a guess, column { $column } is best.
connect4_review_guess_lead = Not judged.
connect4_review_guess =
    { $was_played ->
        [yes] The position before it is too hard to solve in time, but at a guess this column was best.
       *[no] The position before it is too hard to solve in time, but at a guess column { $column } was better.
    }
connect4_review_sure = The position before it is too hard to solve in time, but column { $column } was certainly the best move.
connect4_review_known_best =
    { $result ->
        [four] What follows it is too hard to solve in time, but column { $column } was sure to win at once.
        [win] What follows it is too hard to solve in time, but column { $column } was sure to win in { $moves }.
        [draw] What follows it is too hard to solve in time, but column { $column } was sure to draw.
       *[loss] What follows it is too hard to solve in time, but column { $column } held out longest.
    }
connect4_review_guessed = only a guess
connect4_review_guesses =
    { $count ->
        [one] { $count } move is too hard to judge in time. It gets a guess, and is not counted.
       *[other] { $count } moves are too hard to judge in time. They get a guess, and are not counted.
    }
connect4_turn_hidden = Move { $number } is too hard to judge in time. No later move changed how the game ends with perfect play.
connect4_graph_unknown = Shaded moves are too hard to solve in time.
