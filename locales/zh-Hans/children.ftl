children_title = 儿童桌
children_blurb = 大大的图画，轻松的游戏，不用识字。
children_again = 再玩一次
children_cheer = { $won ->
    [yes] 太棒啦！
   *[no] 玩得真好！
}
children_no_such_game = 儿童桌上没有这个游戏。
children_leave = 要离开儿童桌吗？
children_gate = 请用数字输入“肆拾贰”。
