## The lessons

connect4_lesson_title =
    { $lesson ->
        [four] Four in a row
        [blocking] Blocking
        [centre] The center
        [under-a-threat] Never play under a threat
        [two-threats] Two threats at once
        [open-three] Three with open ends
        [stacked-threats] One threat above another
        [forcing-chains] Forcing chains
        [quiet-moves] Quiet moves
        [odd-and-even] Odd and even rows
        [following] Following your opponent
        [running-out] Running out of moves
       *[first-moves] The first moves
    }
connect4_lesson_idea =
    { $lesson ->
        [four] On every turn, first check whether you can get four of your chips in a line: up, across or along either diagonal. That wins the game right away.
        [blocking] A threat is an empty cell where one more chip would make four in a row. If your opponent can play there next, and you cannot win first, block it with your own chip.
        [centre] Every line of four that runs across or diagonally passes through the middle column. A chip there helps your lines and blocks your opponent's.
        [under-a-threat] When you drop a chip, your opponent can play on top of it. So check the cell above first: would a chip there give them four in a row?
        [two-threats] Your opponent can block only one threat per turn. Look for a move that makes two threats at once: they block one, and you win with the other.
        [open-three] An open three is three in a row with room to play at both ends. Only one end can be blocked, so it wins. Build one when you can, and block your opponent's while it has only two chips.
        [stacked-threats] Two threats, one right above the other, also win: when your opponent blocks the lower one, you play the upper one. A row and a diagonal that meet in the shape of a 7 make such a pair.
        [forcing-chains] When you make a threat, your opponent has to block it, so you know their next move. Make one threat after another until you have two at once.
        [quiet-moves] A quiet move makes no threat, but it can still win. If no chain of threats works yet, play a chip that sets up two chains. Your opponent cannot stop both with one move.
        [odd-and-even] Count the rows from the bottom. As the board fills up, red usually gets the odd rows (first, third and fifth) and black the even ones. Make a threat on one of your rows, then wait for your opponent to play under it.
        [following] To follow your opponent, always play on top of the chip they just dropped. That gives you every second cell in each column. If your threat is in one of those cells, you win.
        [running-out] You cannot skip a turn. Late in a game, count the safe moves: the ones that do not let the other player win. Make sure that you get the last one.
       *[first-moves] Early in a game, nobody can see how it will end. Play near the middle, where each cell is part of many possible lines of four, and check that your move does not let your opponent win.
    }
connect4_lesson_task =
    { $position ->
        [four-1] You have a stack of three chips. Make it four.
        [four-2] This time, make four across.
        [four-3] The missing chip can be in the middle of a line. Make four.
        [four-4] Diagonals are the easiest to miss. Make four on a diagonal.
        [blocking-1] Black has a stack of three. Block it.
        [blocking-2] Red's line has a gap in it. Fill the gap before red does.
        [blocking-3] Find your opponent's threat on a diagonal, and block it.
        [blocking-4] A diagonal with a gap is the hardest threat to see. Block it.
        [centre-1] The board is empty. Take the cell that is part of the most lines of four.
        [centre-2] Both sides have wasted a chip on an edge. Play in the best column.
        [centre-3] Black wants the middle too. Play two moves, and keep control of it.
        [under-a-threat-1] Two columns would let red make four on top of your chip. Play a different one.
        [under-a-threat-2] Find red's threats first, then play where your chip will not land right under one.
        [under-a-threat-3] One more: do not play right under red's threat.
        [two-threats-1] Find the move that adds to both a stack and a row. Then make four.
        [two-threats-2] Make two threats with one chip, in a stack and on a diagonal. Then win.
        [two-threats-3] Make two threats with one chip, in a row and on a diagonal. Then win.
        [two-threats-4] Two diagonals cross at one empty cell. Play there, then win.
        [open-three-1] Make three on the bottom row with both ends free, and win.
        [open-three-2] Red has two chips side by side. Stop red from making an open three.
        [open-three-3] Red's two chips have a gap between them, but are just as dangerous. Stop the open three.
        [open-three-4] An open three also works higher up, if a chip can land at each end. Make one, and win.
        [stacked-threats-1] Make two threats in the same column, and win.
        [stacked-threats-2] Play the corner of your 7, where its row meets its diagonal. Then win.
        [stacked-threats-3] This 7 is upside down. Finish it, and win.
        [forcing-chains-1] Make one threat, then two at once, and win.
        [forcing-chains-2] Make red block where it helps you, and win.
        [forcing-chains-3] This chain is one move longer. Keep making threats until you win.
        [forcing-chains-4] Plan four threats in a row before you play the first one.
        [quiet-moves-1] Making a threat now will not work. Play a quiet move first, then win.
        [quiet-moves-2] Find the move that black has no good answer to, and win.
        [quiet-moves-3] One more: a quiet move first, then the threats.
        [odd-and-even-1] You have a threat on the third row from the bottom. Make black play under it.
        [odd-and-even-2] You are black, so the even rows are yours. Your threat is on the fourth row from the bottom. Make red play under it.
        [odd-and-even-3] Make a threat on an odd row, counting from the bottom. Then wait for your opponent to play under it.
        [odd-and-even-4] Make a threat on an even row, counting from the bottom. Then wait for your opponent to play under it.
        [following-1] Your threat is on the second row from the bottom. Play on top of each red chip until you get that cell.
        [following-2] Red can follow too, once black has to play first. Keep playing on top of black's chips.
        [following-3] Keep playing on top of red's chips, all the way to the top row.
        [running-out-1] Count the safe moves, and leave red without one.
        [running-out-2] Count again, and make sure that the last safe move is yours.
        [running-out-3] Choose the move that makes red run out of safe moves before you do.
        [first-moves-1] Open the game with three strong moves.
        [first-moves-2] Red began near the edge. Answer closer to the middle.
        [first-moves-3] Black did not play in the middle. Take a cell that is part of many lines of four.
       *[first-moves-4] Red began beside the middle. Answer with two strong moves.
    }

## One lesson

connect4_lesson_unknown = There is no such lesson.
connect4_lesson_no_position = This lesson only has exercises 1 to { $count }.
connect4_lesson_place = Lesson { $number }, exercise { $position } of { $count }
connect4_lesson_you_are = You are { $color }
connect4_lesson_positions = Exercises
connect4_lesson_position =
    { $is_done ->
        [yes] Exercise { $number }, done
       *[no] Exercise { $number }
    }
connect4_lesson_reply = { $rival } answers in column { $column }.
connect4_lesson_slower = That still wins, but there was a faster way.
connect4_lesson_done = Well done!
connect4_lesson_built = That is a strong place for a chip.
connect4_lesson_weak = Each number shows how many lines of four you can still make through that cell. Column { $column } has only { $count }.
connect4_lesson_finished = You have finished the lesson.
connect4_lesson_next_position = Next exercise
connect4_lesson_next = Next lesson
connect4_lesson_link = Lesson: { $title }
connect4_lesson_practice = Practice this

## The Learn page

connect4_learn = Learn
connect4_learn_title = Learn Connect 4
connect4_learn_next = Your next step
connect4_learn_because =
    { $games ->
        [one] { $theme }: this decided a game that you did not win.
       *[other] { $theme }: this decided { $games } games that you did not win.
    }
connect4_learn_in_order = Each lesson takes a few minutes, and builds on the one before.
connect4_learn_all_done = You have finished every lesson. Keep practicing with puzzles at your level.
connect4_learn_lessons = Lessons
connect4_learn_lesson_done = done
connect4_learn_rating = Puzzle rating
connect4_learn_rating_now = { $rating }, give or take { $margin }
connect4_learn_no_rating = Try a puzzle to get a rating.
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
connect4_learn_no_costs = When a mistake makes you lose or tie a game, the kind of mistake is listed here.
connect4_learn_players = Choose a player
connect4_learn_unnamed = Red or Black
connect4_learn_games =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
connect4_learn_example = Latest example
connect4_learn_example_spoken = Latest example: { $theme }
connect4_learn_play = Play at your level

## The adaptive level

connect4_adaptive_report =
    { $stays ->
        [yes] The computer played at strength { $played } of 100, and stays there.
       *[no] The computer played at strength { $played } of 100. Next game it plays at { $next }.
    }
