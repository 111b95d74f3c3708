## The lessons

connect4_lesson_title =
    { $lesson ->
        [four] Four in a row
        [blocking] Blocking
        [centre] The center
        [under-a-threat] Never play under a threat
        [two-threats] Two threats at once
        [open-three] The open three
        [stacked-threats] Stacked threats and the 7
        [forcing-chains] Forcing chains
        [quiet-moves] Quiet moves
        [odd-and-even] Odd and even rows
        [following] Following your opponent
        [running-out] Running out of moves
       *[first-moves] The first moves
    }
connect4_lesson_idea =
    { $lesson ->
        [four] Before anything else, look for four of your own chips in a line: up, across and along both diagonals. That wins the game at once.
        [blocking] A threat is an empty cell that would make four. If the other side can reach one now and you cannot win first, your chip must go there.
        [centre] Every four across or along a diagonal passes through the middle column. A chip there works for you and spoils the other side's lines.
        [under-a-threat] Your chip is a step for the next one. Before you drop it, look at the cell above: could the other side make four there?
        [two-threats] One threat gets blocked. Look for the chip that makes two at once, since only one of them can be.
        [open-three] Three in a row with room at both ends cannot be stopped. Build one when you can, and step in while the other side has only two.
        [stacked-threats] Two threats, one right above the other, win too: blocking the lower opens the upper. A row and a diagonal that meet like the figure 7 make such a pair.
        [forcing-chains] A threat leaves one answer, so you choose both moves. Use each forced block as a step toward two threats at once.
        [quiet-moves] A move need not threaten anything to win. When no run of threats works yet, add the chip that prepares two of them, so that no single answer stops both.
        [odd-and-even] When the board fills up, red gets the first, third and fifth rows from the bottom, and black the others. A threat on one of your own rows only has to wait.
        [following] Play on top of every chip that the other side drops, and you get every second cell of each column. When your threat is one of those, that wins.
        [running-out] Nobody may pass. Late in a game, count the moves that give nothing away, and make sure that the last of them is yours.
       *[first-moves] Nobody can see to the end of a game, so go by what you can count. Take cells that are in many fours, near the middle, and check that you give nothing away.
    }
connect4_lesson_task =
    { $position ->
        [four-1] Three of your chips stand in a pile. Finish it.
        [four-2] This time the four lies across.
        [four-3] The missing chip need not be at the end of the line.
        [four-4] Diagonals are the easiest to overlook. Find yours.
        [blocking-1] Black has a pile of three. Stop it.
        [blocking-2] Red's line has a gap in it. Fill it first.
        [blocking-3] Look along the diagonals, and block.
        [blocking-4] The hardest to see is a diagonal with a gap. Block it.
        [centre-1] The board is empty. Take the cell that is in most fours.
        [centre-2] Both sides have wasted a chip on an edge. Take what matters.
        [centre-3] Black wants the middle too. Play two moves, and do not give it up.
        [under-a-threat-1] Two columns would hand red a four. Play another.
        [under-a-threat-2] Find red's threats first, then play a column that is not under one.
        [under-a-threat-3] One more: keep out from under red's threat.
        [two-threats-1] One chip adds to a pile and to a row. Play it, then make four.
        [two-threats-2] Join a pile to a diagonal, and win.
        [two-threats-3] Join a row to a diagonal, and win.
        [two-threats-4] Two diagonals cross in one empty cell. Win from there.
        [open-three-1] Make three on the bottom row with both ends free, and win.
        [open-three-2] Red has two side by side. Stop the open three before it is made.
        [open-three-3] Red's two have a gap between them, and are just as dangerous.
        [open-three-4] It works higher up too, once the cells at both ends can be reached.
        [stacked-threats-1] Make two threats in the same column, and win.
        [stacked-threats-2] Put the corner on your 7, where its row meets its diagonal.
        [stacked-threats-3] This 7 is upside down. Finish it, and win.
        [forcing-chains-1] One threat, then two at once. Win.
        [forcing-chains-2] Make red block where it helps you, and win.
        [forcing-chains-3] This chain is a move longer. Keep threatening.
        [forcing-chains-4] See four threats ahead before you drop the first.
        [quiet-moves-1] Threatening now gets nowhere. Prepare first, then win.
        [quiet-moves-2] Find the chip that leaves black no good answer, and win.
        [quiet-moves-3] One more: a quiet move first, then the threats.
        [odd-and-even-1] You have a threat on the third row from the bottom. Make black play under it.
        [odd-and-even-2] Black's rows are the even ones, and your threat is on the fourth. Make red play under it.
        [odd-and-even-3] Build a threat on an odd row, then wait for it.
        [odd-and-even-4] Build a threat on an even row, then wait for it.
        [following-1] Your threat is on the second row from the bottom. Follow red until it is yours.
        [following-2] Red can follow too, once black has to lead. Stay on top.
        [following-3] Follow red all the way to the top row.
        [running-out-1] Count the safe moves, and leave red without one.
        [running-out-2] Count again, and make sure that the last safe move is yours.
        [running-out-3] Choose the waiting move that makes red run out first.
        [first-moves-1] Open the game with three strong moves.
        [first-moves-2] Red began near the edge. Answer closer to the middle.
        [first-moves-3] Black left the middle alone. Take a cell that is in many fours.
       *[first-moves-4] Red began beside the middle. Answer with two strong moves.
    }

## One lesson

connect4_lesson_unknown = There is no such lesson.
connect4_lesson_no_position = This lesson has positions 1 to { $count }.
connect4_lesson_place = Lesson { $number }, position { $position } of { $count }
connect4_lesson_you_are = You are { $color }
connect4_lesson_positions = Positions
connect4_lesson_position =
    { $is_done ->
        [yes] Position { $number }, done
       *[no] Position { $number }
    }
connect4_lesson_reply = { $rival } answers in column { $column }.
connect4_lesson_slower = That still wins, though not as fast as it could.
connect4_lesson_done = Well done!
connect4_lesson_built = That is a strong place for a chip.
connect4_lesson_weak = The numbers show how many fours you can still make through each cell. Column { $column } has only { $count }.
connect4_lesson_finished = That completes the lesson.
connect4_lesson_next_position = Next position
connect4_lesson_next = Next lesson
connect4_lesson_link = Lesson: { $title }
connect4_lesson_practice = Practice this

## The place to learn

connect4_learn = Learn
connect4_learn_title = Learn Connect 4
connect4_learn_next = Your next step
connect4_learn_because =
    { $games ->
        [one] { $theme }: this decided a game that you did not win.
       *[other] { $theme }: this decided { $games } games that you did not win.
    }
connect4_learn_in_order = Each lesson takes a few minutes, and builds on the one before.
connect4_learn_all_done = Every lesson is done. Puzzles at your own rating keep the ideas sharp.
connect4_learn_lessons = Lessons
connect4_learn_lesson_done = done
connect4_learn_rating = Puzzle rating
connect4_learn_rating_now = { $rating }, give or take { $margin }
connect4_learn_no_rating = Try a puzzle, and your rating begins.
connect4_learn_plot = Your rating over time
connect4_learn_plot_across = Puzzles tried
connect4_learn_plot_up = Rating
connect4_learn_costs = What costs you games
connect4_learn_costs_about =
    { $count ->
        [one] What decided the one game that { $name } did not win.
       *[other] What decided each of the latest { $count } games that { $name } did not win.
    }
connect4_learn_costs_yours =
    { $count ->
        [one] What decided the one game that you did not win.
       *[other] What decided each of the latest { $count } games that you did not win.
    }
connect4_learn_no_costs = When a game is lost or tied through a mistake, its reason is counted here.
connect4_learn_players = Whose games
connect4_learn_unnamed = Red or Black
connect4_learn_games =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
connect4_learn_example = See the latest
connect4_learn_example_spoken = See the latest: { $theme }
connect4_learn_play = Play an opponent that fits

## The adaptive level

connect4_adaptive_report =
    { $stays ->
        [yes] The computer played at strength { $played } of 100, and stays there.
       *[no] The computer played at strength { $played } of 100. Next game it plays at { $next }.
    }
