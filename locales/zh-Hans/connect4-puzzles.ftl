connect4_puzzle_title = 棋题 { $number }
connect4_puzzle_own_title = 你的棋题
connect4_puzzle_none = 这个局面不是棋题：先走的一方没有必胜下法，也没有可以避开的速败。
connect4_puzzle_task = { $side }先走，{ $moves } 步胜
connect4_puzzle_task_draw = { $side }先走，不能输
connect4_puzzle_task_defend = { $side }先走，守住
connect4_puzzle_how_defend = 这里下错很快就会输。找一步不会的。
connect4_puzzle_how_draw = 这里赢不了，而且大多数下法马上就输。找一步不输的。
connect4_puzzle_holds = 这样守住了和棋。
connect4_puzzle_rated = 计分棋题
connect4_puzzle_rating = 本题等级分
connect4_puzzle_theme = 主题：{ $theme }。
connect4_puzzle_returns = 这道题会在{ $days ->
    [1] 明天
   *[other] { " " }{ $days } 天后
}再出现。
connect4_puzzle_how = 找出最快的赢法。连成四子的那一步也算一步。
connect4_puzzle_hint = 提示。
connect4_puzzle_next = 下一题
connect4_puzzle_skip = 跳过
connect4_puzzle_again = 重来
connect4_puzzle_solved = 解出来了！
connect4_puzzle_first_try = 而且一次就对。
connect4_puzzle_makes_four = 四连了。
connect4_puzzle_right = 对了。
connect4_puzzle_reply = { $rival }应在第 { $column } 列。{ $left ->
    [1] 现在连成四子
   *[other] 再用 { $left } 步赢下来
}。
connect4_puzzle_wrong = 不是这一步。

connect4_puzzles_lead = 找出最快的赢法
connect4_puzzles_about = 电脑会尽全力防守，下一题会按你的水平来选。
connect4_puzzles_solved = 已解出 { $solved } / { $count }
connect4_puzzles_share = 已完成 { $solved } / { $count }
connect4_puzzles_start = 开始
connect4_puzzles_daily = 每日一题
connect4_puzzles_themes = 按主题练习
connect4_puzzles_your_rating = 你的等级分
connect4_puzzles_rated = 你的等级分是 { $rating }。
connect4_puzzles_due = 有 { $count } 道做错的题可以再试了。
connect4_puzzles_collection = 按难度选题
connect4_puzzles_grade = { $grade ->
    [1] 热身
    [2] 简单
    [3] 有点难
    [4] 困难
   *[5] 非常难
}
connect4_puzzles_length = { $moves } 步胜
connect4_puzzles_lengths = { $shortest } 到 { $longest } 步胜
connect4_puzzles_spoken = 棋题
connect4_puzzles_mark_tried = 试过
connect4_puzzles_mark_solved = 已解出
connect4_puzzles_mark_flawless = 一次解出
connect4_puzzles_key_flawless = 一次就对
connect4_puzzles_own = 来自你的对局
connect4_puzzles_own_none = 对局中错过或送出速胜时，那个局面会成为这里的棋题。
connect4_puzzles_own_source = { $name }，第 { $number } 步
connect4_puzzles_own_more = 一共有 { $count } 道；解出这些后会出现更多。
connect4_puzzles_today = 今天的题
connect4_streak_none = 解出每日一题，开始连续打卡。
connect4_streak = 已连续 { $days } 天。
connect4_streak_longest = 最长纪录是 { $longest } 天。
connect4_rush_title = 限时冲刺
connect4_rush_teaser = 三分钟你能解出几道？
connect4_rush_play = 去冲刺
connect4_rush_about = 在三分钟内解出尽量多的棋题。题目会越来越难，错三次就结束。
connect4_rush_best = 你的最好成绩：{ $best }
connect4_rush_score = 已解出：{ $solved }
connect4_rush_misses = 失误：{ $missed } / { $most }
connect4_rush_time_left = 剩余时间：
connect4_rush_next = 这是第 { $number } 题。
connect4_rush_result = 上次冲刺：解出 { $solved } 道
connect4_rush_ended = { $was_time ->
    [yes] 时间到了。
   *[no] 第三次失误，冲刺结束。
}
connect4_rush_new_best = 新的个人纪录！
