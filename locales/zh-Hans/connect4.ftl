connect4_title = 四子棋
connect4_blurb = 轮流落子，四子连成一线。
connect4_learn_blurb = 课程和棋题。
connect4_side_red = 红方
connect4_side_black = 黑方
connect4_color_red = 红方
connect4_color_black = 黑方

connect4_rule_board = 红方先走。棋盘有 { $rows } 行 { $columns } 列。第 1 行在最上面，第 1 列在最左边。
connect4_rule_placing = { $placement ->
    [strict] 轮流选一个空格。本局第一枚棋子必须放在第 { $bottom } 行，也就是最底下一行。
    [column] 轮流选某一列的任意格子。
   *[cell] 轮流选一个空格。
}
connect4_rule_falling = 棋子会落到这一列最低的空格。
connect4_rule_goal = 自己的四枚棋子横、竖或斜着连成一线就赢。如果棋盘先下满了，就是平局。
connect4_rule_guessing = 这个棋盘太大，无法瞬间算清。棋子不够多时，“完美”等级和提示都只能估计。

connect4_setting = { $setting ->
    [size] 棋盘大小
    [opening] 已经走过的棋（列号）
   *[placement] 点哪里可以落子
}
connect4_placement = { $placement ->
    [strict] 任何空格，但第一步要点最底行
    [column] 哪里都行，点棋子也行
   *[cell] 任何空格
}
connect4_size = { $columns } × { $rows }
connect4_named_size = { $name ->
    [small] 小
    [large] 大
   *[classic] 经典
} { $size }
connect4_other_sizes = 其他棋盘大小（列 × 行）
connect4_perfect_guesses = 棋盘这么大时，“完美”等级的前几步可能出错。
connect4_no_such_size = 尺寸写作 8x7 这样，4 到 9 列、4 到 7 行，但不能是 9x7。
connect4_may_guess = 开局可能靠估计
connect4_your_color = 你的颜色
connect4_red_moves_first = 红方，先走

connect4_board = 四子棋棋盘
connect4_cell_empty = 空
connect4_cell = 第 { $row } 行第 { $column } 列：{ $mark ->
    [line] { $holds }，在获胜的连线上
    [last] { $holds }，上一步
   *[none] { $holds }
}
connect4_drop_in = 下在第 { $column } 列
connect4_goal = 把自己的四枚棋子连成一线就赢。
connect4_prompt = { $you ->
    [yes] 请选一列。
   *[no] { $name }，请选一列。
}
connect4_prompt_undo = { $you ->
    [yes] 你同意吗？
   *[no] { $name }，你同意吗？
}
connect4_prompt_hint = 提示：{ $hint }
connect4_series_wins = { $wins } 胜
connect4_allow = 同意悔棋
connect4_deny = 不同意
connect4_undo = 悔棋
connect4_resign = 认输
connect4_resign_question = 替{ $name }认输？

connect4_dropped = { $name }在第 { $column } 列第 { $row } 行落下一枚{ $color ->
    [red] 红子
   *[black] 黑子
}。
connect4_wins = { $name }获胜！
connect4_line = 连线是{ $cells }。
connect4_line_cell = 第 { $row } 行第 { $column } 列
connect4_board_full = 平局：棋盘下满了。
connect4_resigned = { $name }认输了。
connect4_undo_asked = { $you ->
    [yes] 你
   *[no] { $name }
}请求悔棋。
connect4_undo_denied = { $you ->
    [yes] 你
   *[no] { $name }
}不同意悔棋。
connect4_undone = { $you ->
    [yes] 你
   *[no] { $name }
}收回了 { $chips } 枚棋子。

connect4_standing_after = （{ $moves } 步）
connect4_standing_on = { $standing }，{ $size } 棋盘
connect4_standing_tied = 平局（{ $moves } 步）
connect4_moves_refused = 第 { $number } 步走不了。{ $reason }
connect4_play_on = 从这里接着下
connect4_review = 复盘
connect4_open = 回放
connect4_open_moves = 输入四子棋棋谱
connect4_open_moves_title = 回放四子棋棋谱
connect4_open_moves_about = 从红方开始，按顺序输入每步的列号，就能一步步查看这一局。不会保存。
connect4_open_moves_label = 列号，比如 4453
connect4_open_moves_pattern = 各步的列号

connect4_boards = 四子棋棋盘
connect4_boards_heading = { $heading ->
    [played] 局数
    [won] 胜
    [tied] 平
    [lost] 负
   *[board] 棋盘
}
connect4_timed_out = { $name }超时了。
