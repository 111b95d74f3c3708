race_title = 翻牌竞速
race_rule_1 = 你有自己的十二张牌，每次翻两张。
race_rule_2 = 在时间用完前找出所有对子，次数最少的获胜。
race_rule_3 = 翻完了？猜下一个是谁，还能加分。
night_race_home = { $count } / { $of } 人已完成
race_finishers = 已完成（次数）
night_race_on = { $is_on ->
    [yes] 快找对子，次数最少的获胜！
   *[no] 时间到！
}
night_race_leader = { $is_over ->
    [yes] { $name }只翻 { $guesses } 次，获胜！
   *[no] 目前最佳：{ $name }，{ $guesses } 次翻完。
}
night_pairs_found = { $found } / { $of } 对
night_sharpest = 最强记忆
night_sharpest_for = 只翻 { $figure } 次
night_ask_flip = 开始！找出对子。
night_predict_finisher = 预测：下一个完成的是谁？
night_predict_pair = 预测：下一次能配成对吗？
night_pair_or_miss = { $is_yes ->
    [yes] 配成对
   *[no] 配不上
}
night_all_found = { $is_you ->
    [yes] 你翻了 { $guesses } 次就全找到了！
   *[no] { $name }翻了 { $guesses } 次就全找到了。
}
race_leaders = { $is_over ->
    [yes] { $count } 人用 { $guesses } 次并列第一！
   *[no] 目前最佳：{ $count } 人并列，{ $guesses } 次翻完。
}
race_look_title = 先看一眼
race_look_rule = 开始前，你可以看三秒钟自己所有的牌。抓紧记！
race_look_ask = 准备好了吗？只能看一次。
race_look_show = 给我看牌
race_look_read = 用读屏软件朗读
race_look_now = 快记住！
race_look_listen = 读屏软件正在读牌。
race_look_done = 开始
race_look_row = 第 { $row } 行：{ $first }、{ $second }、{ $third }、{ $fourth }。
race_photos_title = 主持人的照片
race_photos_rule = 牌面是主持人的六张照片。可别看走神了。
