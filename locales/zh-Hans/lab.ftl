lab_title = 概率实验室
lab_question = 有哪种下注方法能赢过骰子吗？
lab_plan = 看模拟玩家试一种下注方法。每人一开始有 { $pool } 元。
lab_call = 大家都押
lab_call_name = { $call ->
    [low] 小
    [seven] 七
   *[high] 大
}
lab_strategy = 他们怎么下注
lab_flat = 每次押一样多
lab_martingale = 输了就加倍
lab_all_in = 全押
lab_first_bet = 第一注
lab_seven_pays = 七的赔率
lab_rounds = 轮数
lab_players = 人数
lab_seven_note = 游戏里押七赔 { $payout } 倍。押七，再改一改赔率。你能找到公平的赔率吗？
lab_seed = 种子（数字相同，掷出的点数就相同）
lab_seed_placeholder = 每次都重新掷
lab_roll = 掷骰子
lab_bad_count = { $field }必须是 1 到 { $most } 的整数。
lab_bad_strategy = 策略必须是 flat、martingale 或 all-in。
lab_bad_seed = 种子必须是整数，或者留空。

lab_description = { $players } 个人每轮{ $strategy ->
    [all-in] 用全部的钱
   *[other] { $is_short ->
        [yes] 用全部的钱（起初 { $pool } 元，最多 { $bet } 元）
       *[no] 用 { $bet } 元
    }
}押{ $call ->
    [low] 小
    [seven] 七
   *[high] 大
}{ $strategy ->
    [martingale] ，输了就加倍
   *[other] { "" }
}，共 { $rounds } 轮，1 赔 { $payout }。
lab_fair = 这种押法是公平的：平均下来不赢也不输。
lab_loses = 平均每押 1 元输 { $cents } 分钱。
lab_wins = 平均每押 1 元赢 { $cents } 分钱。
lab_dollars = { $amount } 元
lab_ruined = 输光
lab_average_pool = 结束时平均
lab_still_ahead = 仍有盈利
lab_richest = 最多：{ $amount }
lab_in_theory = 理论值：{ $value }
lab_no_theory = 理论值：计算太久
lab_export = 下载为 CSV
lab_link = 这次实验的链接（种子 { $seed }）
lab_spread_plot = 玩家手里有多少
lab_round_axis = 轮次
lab_dollars_axis = 元
lab_middle_90 = 中间 90%
lab_middle_half = 中间一半
lab_median = 典型玩家（中位数）
lab_average = 平均数
lab_ruin_plot = 输光的比例
lab_percent_axis = 人数百分比
lab_simulated = 模拟
lab_exact_chance = 精确概率

lab_why = 概率从哪里来
lab_outcomes = 两颗骰子有 36 种等可能的结果
lab_worth = 每种押法值多少
lab_call_column = 押法
lab_chance_column = 概率
lab_pays_column = 赔率
lab_average_column = 每 1 元平均
lab_ways = { $ways } / 36
lab_payout = 1 赔 { $payout }
lab_cents = { $sign ->
    [plus] +{ $cents } 分
    [minus] −{ $cents } 分
   *[none] { $cents } 分
}

lab_show_odds = 显示概率
lab_before_first_roll = 掷过第一次后，这里会画出你的手气和理论预期。
lab_rolls_plot = 至今的点数
lab_sum_axis = 点数之和
lab_times_axis = 出现次数
lab_rolled = 实际
lab_expected = 预期
lab_pool_plot = 钱数变化
lab_pool_plot_of = 钱数变化：{ $name }
lab_roll_axis = 第几次
lab_pool = 钱数
lab_expected_pool = 这些下注的预期
lab_plan_counters = 每人一开始有 { $pool } 个筹码
lab_loses_counters = 平均每押 100 个筹码亏 { $counters } 个。
lab_wins_counters = 平均每押 100 个筹码赚 { $counters } 个。
lab_average_counters = 每 100 个的平均
