children_title = 儿童桌
children_blurb = 简单的游戏，不用识字。
children_who_plays = 谁来玩？
children_alone = 自己玩
children_with_a_grown_up = 和大人一起
children_head_start = 让孩子开局领先
children_child = 小朋友
children_grown_up = 大人
children_again = 再玩一次
children_stop = 不玩这一局了吗？
children_stop_now = 不玩了
children_cheer = { $won ->
    [yes] 太棒啦！
   *[no] 玩得真好！
}
children_no_such_game = 儿童桌上没有这个游戏。
children_exit = 退出
children_leave = 要离开儿童桌吗？
children_gate = 请大人用数字输入“肆拾贰”。
