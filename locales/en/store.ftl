## Saved data

store_moved_on = This game has changed in another window or on another device.
store_no_such_game = There is no saved game with that ID.
store_ambiguous_id = More than one saved game has an ID that starts that way. Give more of it.
store_bad_game = This saved game is damaged and cannot be opened. { $reason }
store_game_unreadable = Part of it is unreadable.
store_game_incomplete = Some of its moves are missing.
store_unreadable = Some saved data ({ $name }) is damaged, or comes from a newer version of Parlor. It has been kept as it is.
store_disk_full = The disk is full, so nothing was saved or changed. Make some room and try again.
store_over_quota = You have used all of your { $megabytes } MB on this server, so that was not saved. Delete some games or dare packs to free up space.
store_game_too_long = This game is as long as a record can be, so it cannot go on. Start a new one.
store_busy = Another program is holding on to the saved games, so nothing was changed. Try again.
store_damaged = The file of saved games is damaged, so that could not be done.
store_failed = The saved games could not be read or written, so nothing was changed: { $reason }.
store_disk_failing = the disk is full or is failing
store_interrupted = the save was interrupted

## Why nothing is being saved

store_file_no_folder = There is no data folder, so games will not be saved. Name one with --data-dir.
store_file_empty = { $file } is empty, so it is damaged. It has been kept as it is, and games will not be saved until you move it away.
store_file_damaged = { $file } is damaged. It has been kept as it is, and games will not be saved until you move it away.
store_file_foreign = { $file } is not Parlor's database. It has been kept as it is, and games will not be saved until you move it away.
store_file_newer = { $file } is from a newer version of Parlor. It has been kept as it is, and games will not be saved until you update.
store_file_read_only = { $file } cannot be written: it is read-only. Games will not be saved.
store_file_disk_full = { $file } cannot be written: the disk is full. Games will not be saved.
store_file_busy = { $file } cannot be written: another program is holding on to it. Games will not be saved.
store_file_unwritable = { $file } cannot be written: { $reason }. Games will not be saved.
store_file_replaced = { $file } was replaced while Parlor had it open. Games will not be saved until you start Parlor again.
store_not_saving = Games are not being saved at the moment.
