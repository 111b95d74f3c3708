knockout_title = 猜拳淘汰赛
knockout_rule_1 = 石头赢剪刀，剪刀赢布，布赢石头。
knockout_rule_2 = 先得两分的人晋级。
knockout_rule_3 = 被淘汰了？猜谁会赢，还能加分。
night_predict_throw = 预测：{ $name }下一拳出什么？
knockout_stage = { $left ->
    [2] 决赛
    [3] 三强
    [4] 半决赛
    [8] 四分之一决赛
   *[other] { $left } 强
}
knockout_bye = 轮空晋级
knockout_champion = { $name }是冠军！
knockout_matches_running = { $count ->
    [0] 进入下一阶段！
   *[other] 还有 { $count } 场在比。
}
knockout_ask = 轮到你了！请出拳。
knockout_match_point = 赛点！
knockout_chant = { $beat ->
    [1] 石头……
    [2] 剪刀……
   *[3] 布……
}
knockout_fans_title = 后援会
knockout_fans_rule = 输了就带着粉丝加入赢家的后援会。晋级得 { $own } 分，每个粉丝得 { $cheered } 分。
knockout_fans = { $count } 个粉丝
knockout_your_fans = 你的粉丝：{ $count }
knockout_you_cheer = 你支持
knockout_your_score = 得分：{ $score }
knockout_crowd_favorite = 人气王
machine_title = 挑战机器
machine_rule_1 = 快速猜拳 { $throws } 次。
machine_rule_2 = 机器从不偷看，但会摸清你的习惯。
machine_rule_3 = 别被它看穿！赢它次数最多的人获胜。
machine_the_room = 大家
machine_the_machine = 机器
machine_score = { $won } 胜 { $lost } 负。
machine_finished = { $count } / { $of } 人已完成
machine_is_ready = { $is_over ->
    [yes] 没有人赢过一拳。
   *[no] 机器准备好了，出拳吧！
}
machine_wins = { $won } 胜
machine_leader = { $is_over ->
    [yes] { $name }以 { $wins }夺冠！
   *[no] { $name }以 { $wins }领先。
}
machine_leaders = { $is_over ->
    [yes] { $count } 人以 { $wins }并列第一！
   *[no] { $count } 人以 { $wins }并列领先。
}
machine_verdict = { $winner ->
    [room] 人类获胜！
    [machine] 机器获胜！
   *[nobody] 打平了！
}
machine_ask = 第 { $number } 拳，共 { $of } 拳。出拳！
machine_your_result = { $winner ->
    [you] 你赢了机器！
    [machine] 这次机器赢了。
   *[nobody] 你和机器打平了。
}
machine_notes = 机器的笔记
machine_notes_on_you = 机器对你的观察
machine_tease = 我一直在做笔记。有个人特别配合……
machine_whose = 这些拳是谁出的？
machine_easiest = 最好猜的人：{ $name }
machine_bright = 这是你出的拳，亮着的符合这个习惯。
machine_how_sure = { $is_sure ->
    [yes] 这么整齐，不像是巧合。
   *[no] 也可能只是巧合。
}
machine_no_pattern = 你的出拳没有明显规律。
machine_breaker = 机器克星
machine_breaker_for = { $of } 拳赢了 { $figure } 拳
