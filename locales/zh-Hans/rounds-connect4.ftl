## Every Connect 4 round

night_round_scores = 本轮
night_chips_played = 有 { $count } 枚棋子的棋盘
night_column = 第 { $column } 列
night_predict_column = 预测：{ $name }下一步下哪里？
night_board_size = 四子棋棋盘（列 × 行）
night_set_board_size = 设定四子棋棋盘
night_board_size_now = 四子棋各轮使用 { $size } 棋盘。
connect4_chosen_by = 第 { $column } 列：{ $count } 人选择

## The tournament

swiss_title = 四子棋锦标赛
swiss_rule_1 = 横、竖或斜着连成四子。
swiss_rule_2 = 每人下几局棋，一对一。
swiss_rule_3 = 等待时预测其他棋局，还能加分。
night_pairing = 第 { $number } / { $of } 局
night_boards_running = { $count ->
    [0] 每一盘都下完了。
   *[other] 还有 { $count } 盘在下。
}
night_ask_drop = 轮到你了！选一列。
night_quickest = 最快胜利
night_quickest_for = 只用 { $figure } 枚棋子
swiss_level = 势均力敌
swiss_ahead = { $name }形势看好
swiss_tiny = 小棋盘快棋
swiss_tiny_rule = 棋盘只有 20 格，每步限时 5 秒。
swiss_opening = 抽签开局
swiss_opening_rule = 前六枚棋子由抽签决定，对双方都公平。
swiss_fading = 棋子褪色
swiss_fading_rule = 除了最后四枚，棋子都会变灰。记住哪些是你的！
connect4_cell_faded = 褪色的棋子

## In teams

teams_title = 四子棋团体赛
teams_rule_1 = 两队共用一个棋盘，连成四子就赢。
teams_rule_2 = 悄悄投票选一列，票最多的一列落子。
teams_rule_3 = 轮到对方时猜他们下哪一列，还能加分。
night_team = { $color ->
    [red] 红队
   *[black] 黑队
}
night_team_votes = { $team }正在投票。
night_ask_vote = 轮到你们队了！投票选一列。
night_you_voted = 你投了第 { $column } 列。
teams_votes_are_in = 开始唱票……
teams_chose = 选了第 { $column } 列
teams_computer = 全场对电脑
teams_computer_rule = 大家同在一队，不用预测。和多数人投得一样就能得星。
teams_the_room = 大家
teams_room_votes = 大家正在投票。
teams_computer_thinks = 电脑正在思考。
teams_award = 团队之声
teams_award_for = { $figure }次和多数人一致

## Find the Win

find_title = 寻找胜着
find_rule_1 = 大家看同一个棋盘，连成四子就赢。
find_rule_2 = 只有一列是对的。悄悄选，只能选一次。
find_rule_3 = 又对又快得分最高。题目会越来越难！
find_only_block = 唯一的防守
find_only_block_rule = 这次由你防守。找出唯一能挡住对方的那一列。
find_progress = 第 { $number } / { $of } 题
find_you_play = 你是{ $side }
find_task_win = { $moves ->
    [1] { $side }马上就能连成四子。下在哪？
   *[other] { $side } { $moves } 步必胜。第一步下在哪？
}
find_task_block = { $moves ->
    [1] { $rival }就要连成四子了。快挡住！
   *[other] { $rival }就要设下陷阱了。哪一列能破解？
}
find_tap = 点那一列。
find_from_the_bottom = 棋子从下往上依次是：
find_column_holds = 第 { $column } 列：{ $chips }。
find_picked = 你选了第 { $column } 列。请看大屏幕！
find_picks_are_in = 看看大家都下在哪……
find_answer = 答案是第 { $column } 列！
find_what_if = 要是下第 { $column } 列，{ $rival }就赢了。
find_found_by = { $count ->
    [0] 没有人找到！
   *[other] { $of } 人中有 { $count } 人找到。
}
find_fastest = 最快
find_right = 答对了！得 { $points } 分。
find_wrong = 这次没中。答案是第 { $column } 列。
find_move = { $side }下第 { $column } 列
find_line = { $moves }，{ $side }连成四子。
find_score = 你的得分：{ $score }
find_award = 火眼金睛
find_award_for = 解出 { $figure } 题
