dares_count = { $count } 个挑战
dares_built_in_title = { $pack ->
    [family] 家庭
    [friends] 朋友
    [office] 办公室
   *[car] 车上
}
dares_unknown_pack = 没有叫“{ $name }”的挑战包。现有的是：{ $known }。
dares_pack_exists = 已经有一个叫“{ $name }”的挑战包了。
dares_pack_is_built_in = “{ $name }”是内置挑战包，不能修改或移除。
dares_bad_pack_name = 挑战包的名称必须是 1 到 { $most } 个字。
dares_all_hidden = 这些挑战都被隐藏了。请换一个挑战包，或在“挑战”页面恢复一些。
dares_usual_name = 我们的挑战
dares_name_of_copy = 我的{ $name }

dares_unusable = 这份清单用不了：{ $cause }。
text_binary = 这是二进制文件，或是 UTF-32、不带标记的 UTF-16 文本；如果是文本，请另存为 UTF-8
text_damaged = 这段 { $encoding } 文本已损坏或不完整
dares_file_empty = 文件是空的
dares_file_document = 这是{ $kind ->
    [archive] 损坏的工作簿或其他压缩文档
    [old_office] 旧版或加了锁的 Office 文档
    [pdf] 一份 PDF
    [rich_text] 富文本文档
    [xml] 一份 XML 文档或工作簿
    [page_part] 网页的一部分
   *[page] 一个网页
}，请另存为 CSV 或纯文本
dares_file_code = 这是程序代码（见第 { $line } 行），请把挑战复制成普通清单
dares_file_broken = { $format } 在第 { $line } 行第 { $column } 列有错：{ $cause }
dares_file_open_quote = 第 { $line } 行的引号没有闭合
dares_file_ambiguous = 不确定挑战在哪一列：{ $columns }
dares_file_maybe_columns = 不确定这些是整行还是分列：{ $columns }
dares_file_no_such_column = 没有含文字的“{ $wanted }”列，可选的有：{ $columns }
dares_file_no_columns = 这是普通清单，没有列可选
dares_file_no_such_row = 没有含文字的第 { $row } 行
dares_file_no_dares = 没有找到挑战
dares_file_all_left_out = 没有找到挑战（已略去：{ $left_out }）
dares_file_too_large = 文件超过了 10 MB 的上限
dares_file_too_many = 挑战超过了 100,000 个的上限
dares_file_too_full = 内容太多：上限是 250,000 行或条目，每条内容较多时还要更少
dares_file_too_long = 第 { $row } 行：“{ $start }”超过了每个挑战 { $most } 个字的上限
dares_file_too_deep = 嵌套超过了 { $most } 层的上限
dares_file_called_off = 读取已取消
dares_column_with_example = { $name }（“{ $example }”）

dares_left_truths = { $count } 条真心话
dares_left_repeats = { $count } 条重复
dares_left_comments = { $count } 条注释
dares_left_titles = { $count } 个标题
dares_left_headers = { $count } 行表头
dares_left_notes = { $count } 条备注
dares_left_code = { $count } 行代码
dares_left_no_text = { $count } 条没有挑战的条目
dares_left_too_long = { $count } 行过长的内容
dares_left_chosen = { $count } 行你取消勾选的内容
dares_left_lists = 另外 { $count } 列句子

dares_title = 挑战
dares_packs = 挑战包
dares_built_in = 内置
dares_yours = 你的
dares_hidden_title = 已隐藏的挑战
dares_hidden_note = 不管在哪个挑战包里，这些都不会被抽到。
dares_hide = 隐藏
dares_hide_this = 隐藏：{ $dare }
dares_restore = 恢复
dares_restore_this = 恢复：{ $dare }

dares_bring_title = 导入自己的挑战
dares_drop = 也可以选择文件，或把文件拖到这里
dares_formats = 文本文件或电子表格，不超过 10{ "\u00A0" }MB
dares_drop_too_large = 这个文件超过了 10 MB 的上限。
dares_drop_too_many = 请一次拖一个文件。每个文件成为一个挑战包。
dares_paste = 输入或粘贴清单
dares_paste_placeholder = 每行一个挑战
dares_list_empty = 清单是空的。挑战包至少要有一个挑战。
dares_upload_cut = 上传不完整。请重试。
dares_preview = 预览
dares_preview_page = 挑战包预览
dares_found = 将保存 { $count } 个挑战
dares_not_saved = 还没有保存。
dares_pack_name = 挑战包名称
dares_replace = 如果我已有同名挑战包，就替换它
dares_save_pack = 保存挑战包
dares_cancel = 取消
dares_which_column = 挑战在哪一列？
dares_several_columns = 有好几列看起来都像挑战。请选出正确的一列。
dares_lines_or_columns = 整行，还是分列？
dares_maybe_columns = 这些行里的符号可能是挑战的一部分，也可能是列之间的分隔。
dares_whole_lines = 整行
dares_read_from = 从哪里读取挑战
dares_column_number = 第 { $number } 列
dares_more = 还有 { $count } 个。
dares_left_out = 已略去：{ $left_out }。
dares_odd_rows = 这些行与其他行不同。不是挑战的请取消勾选：
dares_unsaved = 你的修改还没有保存。仍要离开此页吗？
dares_preview_again = 更新预览
dares_choices = 清单的读取方式
dares_encoding = 编码：请选文字显示正确的那个
dares_separator = 列之间的分隔符
dares_separator_comma = 逗号
dares_separator_semicolon = 分号
dares_separator_tab = 制表符
dares_separator_bar = 竖线
dares_header = 列名所在的行
dares_header_none = 没有
dares_header_row = 第 { $row } 行：{ $start }
dares_column_keys = 键
dares_column_values = 值
dares_all_lists = 所有列表
dares_all_lists_note = 适用于并排的多个列表
dares_markers = 项目符号、编号、引号和其他标记
dares_numbers = 最后一个逗号后的数字
dares_cut = 去掉
dares_keep = 保留
dares_checklist = 放进挑战包的内容
dares_checklist_note = 勾选一行或一节即可保留。带删除线的文字会被去掉。
dares_checklist_page = 第 { $page } 页，共 { $pages } 页
dares_view = 显示
dares_view_all = 整份清单
dares_view_left_out = 已略去（{ $count }）
dares_no_heading = 没有标题
dares_why_truth = 真心话
dares_why_repeat = 重复
dares_why_comment = 注释
dares_why_title = 标题
dares_why_header = 表头
dares_why_note = 说明
dares_why_code = 代码
dares_why_no_text = 没找到挑战
dares_why_too_long = 超过 { $most } 个字
dares_why_chosen = 未勾选

dares_pack_page = 挑战：{ $title }
dares_export = 下载为 CSV
dares_built_in_note = 内置 { $count } 个挑战。不适合你们的可以隐藏。
dares_edit_copy = 编辑副本
dares_editor = 挑战，每行一个
dares_on_page = 第 { $first } 到 { $last } 个，共 { $all } 个
dares_earlier = 上一页
dares_later = 下一页
dares_page_of = 页码（共 { $pages } 页）
dares_go_to_page = 跳转
dares_changed_elsewhere = 你打开之后，这个挑战包被修改或移除了，所以没有保存。请复制想保留的内容，再刷新页面。
dares_save = 保存
dares_remove = 移除
dares_remove_title = 移除这个挑战包？
dares_remove_note = “{ $name }”和其中的 { $count } 个挑战都会消失。用过它的对局不受影响。
dares_remove_pack = 移除挑战包
