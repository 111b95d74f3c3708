memory_title = 记忆翻牌
memory_blurb = 翻开牌，找出成对的。
memory_rule_cards = { $cards } 张牌盖着排成 { $rows } 行，共 { $pairs } 对。两张扑克牌的点数和花色都相同才算一对。
memory_rule_deal = { $deal ->
    [mixed] 所有牌洗在一起，一对牌可能在任何位置。
   *[halves] { $rows ->
        [2] 每对牌一张在上面一行，一张在下面一行。
       *[other] 每对牌一张在上面两行，一张在下面两行。
    }
}
memory_rule_guess = 翻开两张牌。配成对就保持翻开，没配上就盖回去。
memory_rule_goal = { $players ->
    [1] 每翻两张算一次。用尽量少的次数找出所有的对子。
   *[other] 找到一对就可以接着翻。对子最多的人获胜。
}
memory_rule_head_start = 第一位玩家一开始就有 { $pairs }。
memory_setting = { $name ->
    [deal] 一对牌的两张放在哪里
    [head-start] 开局领先
   *[pairs] 大小
}
memory_other_sizes = 其他对数
memory_deal_halves = 分在上下两半
memory_deal_mixed = 任何位置
memory_recall = 电脑的记性有多好？

memory_card = { $suit ->
    [hearts] 红桃
   *[spades] 黑桃
} { $rank ->
    [1] A
    [11] J
    [12] Q
    [13] K
   *[other] { $rank }
}
memory_cards = 牌
memory_goal = { $deal ->
    [mixed] 每次翻两张，找出所有对子。
   *[halves] 每对牌一张在虚线上方，一张在下方。
}
memory_slot = 第 { $row } 行第 { $column } 列：{ $state ->
    [up] { $card }
    [missed] { $card }，没配上
    [matched] { $card }，已配对
   *[down] 盖着
}
memory_pairs = { $pairs } 对
memory_guesses = { $guesses } 次
memory_plaque_alone = { $guesses } · { $pairs } / { $all } 对
memory_prompt = { $you ->
    [yes] 请
   *[no] { $name }，请
}{ $second ->
    [yes] 翻第二张牌。
   *[no] 翻一张牌。
}
memory_dealt = { $cards } 张牌已盖着发好。
memory_flipped = 第 { $row } 行第 { $column } 列：{ $card }。
memory_matched = { $you ->
    [yes] 你
   *[no] { $name }
}找到一对！
memory_missed_alone = 没配上，再试试。
memory_missed_by_computer = 电脑没配上，下一轮再试。
memory_missed = { $you ->
    [yes] 没配上，下一轮再试。
   *[no] 没配上，{ $name }，下一轮再试。
}
memory_cleared = 恭喜，你赢了！一共翻了 { $guesses } 次。

memory_par = 过目不忘也要翻大约 { $par } 次，多少看运气。
memory_repeats = { $guesses ->
    [0] 你一张牌都没忘！
   *[other] 你因为翻开见过的牌，多用了 { $guesses } 次。
}

memory_standing_alone = { $pairs }，翻了 { $guesses }
memory_table_name = { $pairs } 对，{ $deal ->
    [mixed] 混合
   *[halves] 分两半
}
memory_guesses_table = 记忆翻牌的次数
memory_table = 牌数
memory_best = 最佳
memory_average = 平均
memory_games = 局数
memory_guesses_note = 一个人玩时所用的次数。
memory_each_game = 每一局（{ $table }）
memory_game = 局
memory_guesses_title = 次数
