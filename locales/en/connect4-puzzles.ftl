## One puzzle

connect4_puzzle_title = Puzzle { $number }
connect4_puzzle_own_title = Your puzzle
connect4_puzzle_none = This position is not a puzzle: the player whose turn it is cannot force a win, and has no quick loss to avoid.
connect4_puzzle_task = { $side } to play and win in { $moves }
connect4_puzzle_task_draw = { $side } to play and not lose
connect4_puzzle_task_defend = { $side } to play and defend
connect4_puzzle_how_defend = A wrong move here loses quickly. Find one that does not.
connect4_puzzle_how_draw = There is no win here, and most moves lose at once. Find one that does not.
connect4_puzzle_holds = That holds the draw.
connect4_puzzle_rated = Rated puzzle
connect4_puzzle_rating = Puzzle's rating
connect4_puzzle_theme = Its theme: { $theme }.
connect4_puzzle_returns =
    { $days ->
        [one] You will get this puzzle again tomorrow.
       *[other] You will get this puzzle again in { $days } days.
    }
connect4_puzzle_how = Find the fastest win. The move that makes four counts as one.
connect4_puzzle_hint = Hint.
connect4_puzzle_next = Next puzzle
connect4_puzzle_skip = Skip
connect4_puzzle_again = Start again
connect4_puzzle_solved = Solved!
connect4_puzzle_first_try = And at the first try.
connect4_puzzle_makes_four = That makes four.
connect4_puzzle_right = Right.
connect4_puzzle_reply =
    { $left ->
        [1] { $rival } answers in column { $column }. Now make four.
       *[other] { $rival } answers in column { $column }. Now win in { $left }.
    }
connect4_puzzle_wrong = Not that one.

## The list of puzzles

connect4_puzzles_lead = Find the fastest win
connect4_puzzles_about = The computer defends as well as it can. Each new puzzle is chosen to match your level.
connect4_puzzles_solved = { $solved } of { $count } solved
connect4_puzzles_share = { $solved } of { $count } done
connect4_puzzles_start = Start
connect4_puzzles_daily = Daily puzzle
connect4_puzzles_themes = Practice a theme
connect4_puzzles_your_rating = Your rating
connect4_puzzles_rated = Your rating is { $rating }.
connect4_puzzles_due =
    { $count ->
        [one] A puzzle that you missed is ready for another try.
       *[other] { $count } puzzles that you missed are ready for another try.
    }
connect4_puzzles_collection = Puzzles by difficulty
connect4_puzzles_grade =
    { $grade ->
        [1] Warm-up
        [2] Easy
        [3] Tricky
        [4] Hard
       *[5] Very hard
    }
connect4_puzzles_length = win in { $moves }
connect4_puzzles_lengths = win in { $shortest } to { $longest }
# Read aloud before a puzzle's number.
connect4_puzzles_spoken = Puzzle
connect4_puzzles_mark_tried = tried
connect4_puzzles_mark_solved = solved
connect4_puzzles_mark_flawless = solved on the first try
connect4_puzzles_key_flawless = first try
connect4_puzzles_own = From your own games
connect4_puzzles_own_none = When you miss a quick win in a game, or allow your opponent one, that position becomes a puzzle here.
connect4_puzzles_own_source = { $name }, move { $number }
connect4_puzzles_own_more = There are { $count } in all; more appear as you solve these.

## The daily puzzle's streak, and the rush

connect4_puzzles_today = Today's puzzle
connect4_streak_none = Solve the daily puzzle to start a streak.
connect4_streak =
    { $days ->
        [one] Daily streak: { $days } day.
       *[other] Daily streak: { $days } days in a row.
    }
connect4_streak_longest = Your longest streak is { $longest }.
connect4_rush_title = Puzzle rush
connect4_rush_teaser = How many can you solve in three minutes?
connect4_rush_play = Play puzzle rush
connect4_rush_about = Solve as many puzzles as you can in three minutes. They get harder as you go, and three misses end the rush.
connect4_rush_best = Your best: { $best }
connect4_rush_score = Solved: { $solved }
connect4_rush_misses = Misses: { $missed } of { $most }
connect4_rush_time_left = Time left:
connect4_rush_next = Here is puzzle { $number }.
connect4_rush_result = Your last rush: { $solved } solved
connect4_rush_ended =
    { $was_time ->
        [yes] Time ran out.
       *[no] You missed three puzzles.
    }
connect4_rush_new_best = A new personal best!
