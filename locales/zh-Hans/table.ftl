table_name = 游戏桌
table_players = 玩家
table_away = 暂离
table_you = 你
table_has_left = 已离开
table_to_play = ，当前回合
table_the_winner = ，获胜者
table_rules = 规则
table_how_to_play = { $game }的玩法
table_thinking = { $name }正在思考…
table_waiting_for = 正在等{ $names }。
table_swapped = 你们交换了颜色，各自的比分不变。
table_see_result = 查看结果
table_review = 复盘这一局
table_why_lost = 我为什么输了？
table_keep_playing = 继续玩
table_sit_out = 这轮不参加
table_leave = 退出这一局
table_leave_question = 让{ $name }退出这一局？
table_deal_in = 添加{ $name }
table_add_player = 添加玩家
table_their_name = 名字
table_deal_them_in = 添加
table_end = 结束这一局
table_end_question = 为所有人结束这一局？

table_ready = { $you ->
    [yes] 你
   *[no] { $name }
}准备好了。
table_skipped = { $you ->
    [yes] 你
   *[no] { $name }
}这轮不参加。
table_joined = { $you ->
    [yes] 你
   *[no] { $name }
}加入了。
table_left = { $you ->
    [yes] 你
   *[no] { $name }
}离开了。
table_wins_with = { $you ->
    [yes] 你
   *[no] { $name }
}赢了，成绩是 { $with }！
table_share_the_win = 平局：{ $names }并列获胜，成绩是 { $with }。
table_nobody_wins = 没有人获胜。
table_series_wins = { $name } { $wins } 胜
table_series = { $ties ->
    [0] { $sides }。
   *[other] { $sides }，另有 { $ties } 局平局。
}

table_moved_on = 选好这一步之后，对局已有变化。现在的局面如下。
table_already_seated = { $name }已经入座了。
table_not_your_seat = 那不是你的座位。
table_only_host_stops = 只有主持人能为所有人结束对局。
table_no_move = 请求里没有写明要走哪一步。
table_all_in_use = { $most } 张桌子都有人在用。请一分钟后再试。
searches_busy = 电脑正忙。请稍后再试。

refusal_game_over = 这一局已经结束。
refusal_not_your_turn = 还没轮到你。
refusal_not_now = 现在不能这样做。
refusal_no_such_seat = 那个座位上没有人。
refusal_table_full = 这一桌已满。
refusal_impossible_chance = 现在不可能出现这样的发牌、点数、挑战或数字。
refusal_no_such_column = 请选择第 1 到 { $columns } 列。
refusal_off_the_board = 请选择第 1 到 { $rows } 行、第 1 到 { $columns } 列。
refusal_column_full = 第 { $column } 列已满。请换一列。
refusal_cell_taken = 第 { $row } 行第 { $column } 列已有棋子。请选一个空格。
refusal_cell_in_full_column = 第 { $row } 行第 { $column } 列已有棋子，第 { $column } 列已满。请选一个空格。
refusal_first_chip_too_high = 第一枚棋子必须放在第 { $bottom } 行，也就是最底下一行。
refusal_nothing_to_undo = 你没有可以悔的棋。
refusal_no_card_there = 第 { $row } 行第 { $column } 列没有牌。
refusal_already_face_up = 这张牌已经翻开了。请选一张盖着的牌。
refusal_bet_out_of_range = 下注必须在 0 到 { $pool } 元之间。
refusal_empty_bet = 0 元不算下注。请至少下 1 元，或者离桌。
refusal_odds_out_of_range = 几率的分母必须是 1 到 { $longest } 的整数，比如 { $example }。
refusal_pick_out_of_range = 你的数字必须是 1 到 { $odds } 的整数。
