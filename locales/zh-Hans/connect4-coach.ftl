connect4_moves_not_a_column = 第 { $number } 步是 { $found }，但列号只有 1 到 { $columns }。
connect4_moves_full = 第 { $number } 步下在第 { $column } 列，但这一列已满。
connect4_moves_after_the_end = 第 { $number } 步出现在对局结束之后。

connect4_outlook = { $result ->
    [four] 立即获胜
    [win] 胜（{ $moves } 步）
    [draw] 和棋
   *[loss] 负（{ $moves } 步）
}
connect4_verdicts = { $count } { $verdict ->
    [best] 步最佳
    [inaccuracy] 步缓手
    [mistake] 步失误
   *[blunder] 步败着
}
connect4_ending_won = { $side }在第 { $number } 步获胜。
connect4_ending_tie = 这一局是平局。
connect4_ending_stopped = 对局停在第 { $number } 步。
connect4_never_turned = 红方从第一枚棋子起就有必胜下法，而且始终没有失手。
connect4_never_turned_black = 黑方在这个棋盘上有必胜下法，而且始终没有失手。
connect4_never_turned_draw = 双方都下对时这个棋盘是和棋，而且谁都没有失手。
connect4_turned = 第 { $number } 步，{ $color }下在第 { $column } 列，{ $result ->
    [drawn] 放走了最后的胜机
    [lost] 输掉了这一局
   *[losing] 让{ $color }陷入败势
}。

connect4_hint_only_room = 只有第 { $column } 列还有空位。
connect4_hint_blocks = 第 { $column } 列能挡住{ $rival }，否则对方会在那里四连。
connect4_hint_blocks_one = 第 { $column } 列能挡住一个四连，但{ $rival }仍能在第 { $there } 列获胜。
connect4_hint_all_lose = 下第 { $column } 列和下别处一样：怎么下{ $rival }都能四连。
connect4_hint_holds_out = 第 { $column } 列撑得最久：{ $rival }有必胜下法，但也可能看不到。

connect4_coach_analysis = 最佳走法
connect4_coach_puzzles = 棋题
connect4_coach_analyze = 分析
connect4_step_first = 回到开头
connect4_step_previous = 上一步
connect4_step_next = 下一步
connect4_step_last = 跳到结尾
connect4_last_move = 第 { $number } 步：{ $side }，第 { $column } 列。
connect4_board_empty = 棋盘是空的。

connect4_analysis_results = 每一列的结果
connect4_analysis_caption = { $side }下每一列，几步后赢或输。赢得越快越好。
connect4_analysis_column = 第 { $column } 列：
connect4_analysis_wins = 胜
connect4_analysis_now = 立即
connect4_analysis_wins_in = 胜
connect4_analysis_draws = 和
connect4_analysis_loses_in = 负
connect4_analysis_unknown = 计算中
connect4_analysis_full = 已满
connect4_analysis_is_best = ，最佳
connect4_analysis_to_move = 轮到{ $side }
connect4_analysis_prospect = { $result ->
    [four] { $side }现在就能赢。
    [win] { $side } { $moves } 步胜。
    [draw] 双方都下对就是和棋。
   *[loss] { $rival } { $moves } 步胜。
}
connect4_analysis_best = 第 { $columns } 列最好。
connect4_analysis_working = 正在计算各列…
connect4_analysis_play_on = 从这里接着下
connect4_analysis_moves = 棋谱
connect4_analysis_no_moves = 点一列来试走一步。标签假定之后双方都不失误。
connect4_analysis_move = 第 { $number } 步：{ $side }，第 { $column } 列
connect4_analysis_typed = 棋步（用列号表示）
connect4_analysis_show = 显示

connect4_review_title = 复盘
connect4_review_question = 你能找到更好的一步吗？
connect4_review_answer = 看答案
connect4_review_lesson = 课程
connect4_review_next = 下一个
connect4_review_moments = 关键时刻，最重要的在前
connect4_review_no_moments = 双方都没有错过或送出速胜。
connect4_review_experts = 高手专区
connect4_review_experts_about = 这里把每一步和完美下法比较。完美下法比人早得多就能看到败局，所以可能归咎于更早的一步，而把漏挡只算作缓手。
connect4_share = 分享
connect4_share_link = 本次复盘的链接
connect4_share_copy = 复制
connect4_share_about = 在另一台装有 Parlor 的电脑上，这条命令会给出同样的复盘：
connect4_review_working = 已评判 { $done } / { $count } 步…
connect4_review_sides = 双方的表现
connect4_review_moves = 每一步
connect4_review_judging = 这一步还在评判中。
connect4_review_try_again = 从这里重下
connect4_review_verdict_heading = 评价
connect4_review_verdict = { $verdict ->
    [best] 最佳
    [inaccuracy] 缓手
    [mistake] 失误
   *[blunder] 败着
}
connect4_review_verdict_lead = { $verdict ->
    [best] 最佳
    [inaccuracy] 缓手
    [mistake] 失误
   *[blunder] 败着
}。
connect4_review_verdict_spoken = ，{ $verdict ->
    [best] 最佳
    [inaccuracy] 缓手
    [mistake] 失误
   *[blunder] 败着
}
connect4_review_meaning = { $verdict ->
    [best] 没有更好的一列
    [inaccuracy] 赢得更慢，或输得更快
    [mistake] 胜势变和棋，或和棋变败势
   *[blunder] 胜势变败势
}
connect4_review_result = { $result ->
    [four] 这一步立即获胜。
    [win] 这样下 { $moves } 步能赢。
    [draw] 这样下是和棋。
   *[loss] 这样下 { $moves } 步就会输。
}
connect4_review_better = 下第 { $columns } 列更好，{ $result ->
    [four] 立即获胜
    [win] { $moves } 步能赢
    [draw] 可以和棋
   *[loss] { $moves } 步才会输
}。
connect4_review_show_next = { $side }有 { $verdicts }：看下一处
connect4_review_move_spoken = { $side }，列号
connect4_graph_title = 谁占上风
connect4_graph_draw = 和棋
connect4_graph_spoken = 每一步之后谁占上风。棋谱列表里有同样的内容。
connect4_graph_key = 每根柱子是一步。柱子越高，那一方赢得越快。圆点表示失误和败着。

connect4_hint_guess = 第 { $column } 列看起来最好，但这只是估计：这个局面来不及算清。
connect4_hint_idea_guess = 这个局面来不及算清，所以提示只是估计。多做经过中间的连线，别给对方机会。
connect4_hint_cells_guess = 估计最好的一步在这几处之中：{ $cells }。
connect4_analysis_unsolved = 未定
connect4_analysis_guessed = 估计
connect4_analysis_sure = 第 { $column } 列最好。之后的胜负来不及算清。
connect4_analysis_guess = 这个局面来不及算清。估计第 { $column } 列最好。
connect4_review_guess_lead = Parlor 没能完全算清这一步。
connect4_review_guess = 之前的局面来不及算清，不过估计{ $was_played ->
    [yes] 这一列就是最好的
   *[no] 第 { $column } 列更好
}。
connect4_review_sure = 之前的局面来不及算清，不过第 { $column } 列肯定是最好的。
connect4_review_known_best = 之后的局面来不及算清，不过第 { $column } 列{ $result ->
    [four] 肯定能立即获胜
    [win] 肯定能 { $moves } 步胜
    [draw] 肯定能和棋
   *[loss] 撑得最久
}。
connect4_review_guessed = 只是估计
connect4_review_guesses = 有 { $count } 步来不及评判，只给出估计，不计入统计。
connect4_turn_hidden = 第 { $number } 步来不及评判。在双方都不出错的前提下，之后没有哪一步改变过结果。
connect4_graph_unknown = 带阴影的几步来不及算清。
