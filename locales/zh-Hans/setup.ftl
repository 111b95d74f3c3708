setup_title = 新的一局：{ $game }
setup_play = 开始
setup_how_to_play = 玩法
setup_who_with = 你和谁一起玩？
setup_with = { $with ->
    [nobody] 自己玩
    [computer] 电脑
    [link] 发链接给朋友
   *[here] 身边的朋友
}
setup_same_network = 朋友必须连着同一个 Wi-Fi。
setup_your_name = 你的名字
setup_optional = 选填
setup_friends_name = 对方的名字
setup_people = 人数
setup_player = 玩家 { $number }
setup_first_player = 第一位玩家
setup_second_player = 第二位玩家
setup_computers = 电脑玩家
setup_level = 难度
setup_bad_count = { $of ->
    [computers] 电脑的数量
   *[people] 人数
}必须是一个较小的整数。
setup_out_of_range = “{ $label }”必须是 { $least } 到 { $most } 的整数。
setup_not_allowed = “{ $label }”不能是这个值。{ $reason }
setup_wrong_players = { $is_fixed ->
    [yes] { $game }要 { $most } 个人玩。
   *[no] { $game }要 { $fewest } 到 { $most } 个人玩。
}

name_computer = 电脑
name_numbered_computer = 电脑 { $number }
name_player = 玩家
name_numbered_player = 玩家 { $number }
name_red = 红方
name_black = 黑方

name_empty = 名字至少要有一个字。
name_invisible = 名字至少要有一个看得见的字。
name_too_long = 名字最多 { $longest } 个字。

level_title = { $level ->
    [beginner] 入门
    [easy] 简单
   *[medium] 中等
    [hard] 困难
    [expert] 专家
    [perfect] 完美
    [random] 全凭运气
    [casual] 休闲
    [forgetful] 健忘
    [average] 普通
    [sharp] 敏锐
    [adaptive] 随你调整
}
level_label = { $level ->
    [beginner] 入门
    [easy] 简单
   *[medium] 中等
    [hard] 困难
    [expert] 专家
    [perfect] 完美
    [random] 随机
    [casual] 休闲
    [forgetful] 健忘
    [average] 普通
    [sharp] 敏锐
    [adaptive] 自适应
}
level_unknown = { $count ->
    [0] { $game }没有电脑对手。
   *[other] { $game }的对手有：{ $levels }。
}
