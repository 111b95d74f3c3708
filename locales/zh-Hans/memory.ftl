memory_title = 记忆翻牌
memory_blurb = 找出成对的牌：扑克、动物，或你自己的照片。
memory_rule_cards = { $cards } 张牌盖着排成 { $rows } 行：{ $pairs } 种牌面，每种两张。图案相同就是一对；用扑克牌时，点数和花色都要相同。
memory_rule_deal = { $deal ->
    [mixed] 混合发牌：所有牌洗在一起，一对牌可能在任何位置。
   *[halves] 分两半发牌：每种牌面{ $rows ->
        [2] 在上面一行和下面一行
       *[other] 在上面两行和下面两行
    }各有一张。
}
memory_rule_guess = 每次翻两张。配成对就保持翻开；没配上的亮一下再盖回去。
memory_rule_goal = { $players ->
    [1] 不论对错，每次都计数。用尽量少的次数找出所有的对子。
   *[other] 配成对可以接着翻，没配上就换人。对子最多的人获胜。
}
memory_setting = { $name ->
    [deal] 发牌
   *[pairs] 几对牌
}
memory_deal_halves = 上下两半各一张
memory_deal_mixed = 全部混在一起
memory_recall = 电脑的记性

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

memory_par = 标准是 { $par } 次，也就是过目不忘时的平均数。你用了 { $guesses } 次，{ $side ->
    [under] 比标准少 { $gap } 次
    [over] 比标准多 { $gap } 次
   *[level] 正好是标准
}。
memory_repeats = { $guesses ->
    [0] 没有一次错在见过的牌上。
   *[other] 有 { $guesses } 次错在见过的牌上。
}

memory_standing_alone = { $pairs }，翻了 { $guesses }
memory_table_name = { $pairs } 对，{ $deal ->
    [mixed] 混合
   *[halves] 分两半
}
memory_guesses_table = 记忆翻牌的次数
memory_table = 牌局
memory_best = 最佳
memory_average = 平均
memory_games = 局数
memory_guesses_note = 一个人玩时所用的次数。
memory_each_game = 每一局（{ $table }）
memory_game = 局
memory_guesses_title = 次数
