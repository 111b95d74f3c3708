## Errors in a typed list of moves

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

## Words used on several of the coach's pages

connect4_coach_analysis = Best moves
connect4_coach_puzzles = Puzzles
connect4_coach_analyze = Analyze
connect4_step_first = To the start
connect4_step_previous = Previous move
connect4_step_next = Next move
connect4_step_last = To the end
connect4_last_move = Move { $number }: { $side }, column { $column }.
connect4_board_empty = The board is empty.

## The analysis board

connect4_analysis_results = The result of each column
connect4_analysis_caption = How soon { $side } wins or loses with each column. A quicker win is better.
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
        [win] { $side } can win in { $moves } moves.
        [draw] If both sides play perfectly, it is a draw.
       *[loss] { $rival } can win in { $moves } { $moves ->
            [one] move
           *[other] moves
        }.
    }
connect4_analysis_best =
    { $count ->
        [one] Column { $columns } is best.
       *[other] Columns { $columns } are best.
    }
connect4_analysis_working = Checking each column…
connect4_analysis_play_on = Play from here
connect4_analysis_moves = Moves
connect4_analysis_no_moves = Press a column to try a move. The labels assume that nobody makes a mistake after it.
connect4_analysis_move = Move { $number }: { $side }, column { $column }
connect4_analysis_typed = Moves, as column numbers
connect4_analysis_show = Show

## The review of a game

connect4_review_title = Game review
connect4_review_question = Can you find the better move?
connect4_review_answer = See the answer
connect4_review_lesson = Lesson
connect4_review_next = Next
connect4_review_moments = Key moments, the biggest first
connect4_review_no_moments = Neither player missed a quick win or allowed one.
connect4_review_experts = For experts
connect4_review_experts_about = This part compares each move with perfect play, which sees a loss coming long before a person could. So it may blame an earlier move, and call a missed block only an inaccuracy.
connect4_share = Share
connect4_share_link = Link to this review
connect4_share_copy = Copy
connect4_share_about = To see this review on another computer that has Parlor, run this command:
connect4_review_working = Checked { $done } of { $count } moves…
connect4_review_sides = How each side played
connect4_review_moves = Every move
connect4_review_judging = Parlor is still checking this move.
connect4_review_try_again = Try again from here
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
        [best] No other column is better
        [inaccuracy] A slower win or a quicker loss
        [mistake] Turns a win into a draw, or a draw into a loss
       *[blunder] Turns a win into a loss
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
        [four] Column { $columns } was better: it wins now.
        [win] Column { $columns } was better: it wins in { $moves }.
        [draw] Column { $columns } was better: it draws.
       *[loss] Column { $columns } was better: it loses in { $moves }.
    }
# $verdicts is a count with its noun, like "2 mistakes".
connect4_review_show_next = { $verdicts } by { $side }: show the next
# Read aloud before the column's number.
connect4_review_move_spoken = { $side }, column
connect4_graph_title = Who was winning
connect4_graph_draw = Draw
connect4_graph_spoken = A chart of who was winning after each move. The list of moves has the same information.
connect4_graph_key = Each bar is one move. The taller the bar, the sooner that side can win. Dots mark mistakes and blunders.

## Guesses, for when the board is too large to solve in time

connect4_hint_guess = Column { $column } looks best, but that is a guess: this position is too hard to solve in time.
connect4_hint_idea_guess = This position is too hard to solve in time, so this hint is a guess. Build lines that cross the middle, and give nothing away.
connect4_hint_cells_guess = At a guess, the best move is among these: { $cells }.
connect4_analysis_unsolved = unclear
connect4_analysis_guessed = guess
connect4_analysis_sure = Column { $column } is best. Parlor could not work out in time how the game ends after that.
connect4_analysis_guess = Parlor could not solve this position in time. Its best guess is column { $column }.
connect4_review_guess_lead = Parlor could not fully check this move.
connect4_review_guess =
    { $was_played ->
        [yes] The position before it was too hard to solve in time, but this column looks like the best one.
       *[no] The position before it was too hard to solve in time, but column { $column } looks better.
    }
connect4_review_sure = The position before it was too hard to solve in time, but column { $column } was certainly the best move.
connect4_review_known_best =
    { $result ->
        [four] The position after it was too hard to solve in time, but column { $column } was sure to win at once.
        [win] The position after it was too hard to solve in time, but column { $column } was sure to win in { $moves }.
        [draw] The position after it was too hard to solve in time, but column { $column } was sure to draw.
       *[loss] The position after it was too hard to solve in time, but column { $column } would have delayed the loss the longest.
    }
connect4_review_guessed = only a guess
connect4_review_guesses =
    { $count ->
        [one] { $count } move is too hard to judge in time. It gets a guess, and is not counted.
       *[other] { $count } moves are too hard to judge in time. They get a guess, and are not counted.
    }
connect4_turn_hidden = Move { $number } is too hard to judge in time. No later move changed how the game ends with perfect play.
connect4_graph_unknown = Shaded moves were too hard to solve in time.
