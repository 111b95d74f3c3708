dice_title = 猜大小
dice_blurb = 用游戏币猜两颗骰子的总点数。
dice_rule_pool = 你一开始有 { $pool } 元游戏币。用整数金额押两颗骰子的点数之和。
dice_rule_calls = 8 到 12 是大，2 到 6 是小，正好 7 是七。
dice_rule_pays = { $times ->
    [1] 押中了，押多少赢多少。
    [4] 押中大或小，押多少赢多少。押中七，赢下注金额的四倍。
   *[other] 押中大或小，押多少赢多少。押中七，赢下注金额的 { $times } 倍。
}押错了，押多少输多少。
dice_rule_end_alone = 随时可以停。钱输光了，或者达到一万亿元，游戏也会结束。
dice_rule_end = 每人有自己的钱，押同一次掷骰。掷 { $rolls }后，钱最多的人获胜。
dice_setting_rolls = 掷骰次数
dice_setting_seven_pays = 押中七赢下注金额的几倍
dice_lab_link = 去概率实验室看看胜算

dice_call = { $call ->
    [low] 小
    [seven] 七
   *[high] 大
}
dice_call_title = { $call ->
    [low] 小
    [seven] 七
   *[high] 大
}
dice_rolls = { $rolls } 次
dice_prompt = { $you ->
    [yes] 点“小”“七”或“大”，下注并开骰。
   *[no] { $name }，点“小”“七”或“大”下注。
}
dice_goal = 猜猜两颗骰子一共几点。用的不是真钱。
dice_sign = ¥
dice_dollars = { $dollars } 元
dice_sums = { $low } 到 { $high }
dice_pays = 押中赢 { $times } 倍
dice_roll_of = 第 { $roll } / { $limit } 次
dice_no_rolls = 还没掷过
dice_last_rolls = 最近的点数
dice_newest_first = 最近的点数，最新的在前
dice_your_bet = 你的下注
dice_bet_in_dollars = 下注金额
dice_add = 加注 { $dollars }
dice_clear = 清零
dice_all_in = 全押
dice_cleared = 下注已清零。
dice_zero_question = 下注 0 元会结束游戏。就玩到这里吗？
dice_watch = 继续观战
dice_sitting_out = 这轮不参加
dice_plaque_bet = { $dollars } 元押{ $call }
dice_plaque_last = 押{ $call }{ $won ->
    [yes] 赢了
   *[no] 输了
} { $dollars } 元
dice_bet = { $you ->
    [yes] 你
   *[no] { $name }
}用 { $dollars } 元押{ $call }。
dice_rolled = 骰子是 { $first } 和 { $second }，共 { $sum } 点。
dice_settled = { $you ->
    [yes] 你
   *[no] { $name }
}{ $won ->
    [yes] 赢
   *[no] 输
}了 { $dollars } 元，现在有 { $pool } 元。
dice_ruined = { $you ->
    [yes] 你
   *[no] { $name }
}输光了！祝下次好运！
dice_broke_the_bank = { $you ->
    [yes] 你
   *[no] { $name }
}让庄家破产了！
dice_cashed_out = 你带着 { $pool } 元离开。
dice_thanks = 谢谢参与。
dice_goodbye = 再见！
dice_house_wins = 庄家赢了：桌上一分钱都不剩。
dice_winning_pool = { $pool } 元

dice_standing_pool = （掷 { $rolls }后有 { $pool } 元）
dice_standing_left = 已离桌{ $progress }
dice_standing_ruined = 掷 { $rolls }后输光
dice_bets = 下注次数
dice_in_all = 总计
dice_balance = { $sign ->
    [loss] −{ $dollars } 元
    [gain] +{ $dollars } 元
   *[even] { $dollars } 元
}
dice_highest = 钱最多时
dice_over_time = 钱数的变化
dice_bets_made = 已下注次数
dice_dollars_title = 元
dice_pool = 钱数
dice_starts_again = 每一局都从 { $dollars } 元重新开始。
