own_title = Your data

own_everything = Download, restore or delete
own_everything_about = Save a backup of your games, game nights, puzzles, dare packs, photos and settings as one file. You can restore it here or on another device. Restoring only adds what is missing.
own_stored = You are using { $used } KB of your { $most } KB on this server.
own_kept = { $days ->
    [one] Your data is deleted if you do not visit for { $days } day.
   *[other] Your data is deleted if you do not visit for { $days } days.
}
own_download = Download everything
own_load_label = To restore a backup, choose its file
own_load = Restore
own_loaded = { $games ->
    [0] Your data is restored. The file had no new games.
    [one] Your data is restored, with one new or updated game.
   *[other] Your data is restored, with { $games } new or updated games.
}
own_added = New dares: { $dares }. New photos: { $photos }. New game nights: { $nights }.
own_download_without_photos = Download without photos
own_load_without_photos = Restore without photos
own_waiting = { $games ->
    [one] The backup does not include your unfinished Memory game.
   *[other] The backup does not include your { $games } unfinished Memory games.
}
own_waiting_why = The file would show where the cards are.
own_bad_value = “{ $name }” in this file cannot be read, so nothing was restored.
own_dare_too_long = A dare in this file is longer than { $most } characters, so nothing was restored.
own_too_large = This file is too large to restore. The limit is { $megabytes } MB. Photos take the most space, so go back to where you got the file, choose “Download without photos”, and restore that file instead.
own_unreadable = This file did not come from “Download everything”, so nothing was restored.
own_file_incomplete = This file is incomplete, so nothing was restored. Try downloading it again.
own_file_damaged = This file was changed or damaged at line { $line }, character { $column }, so nothing was restored. Try downloading it again.
own_file_bad_letters = Some letters in this file are damaged, so nothing was restored. If you saved it in an editor, save it again as UTF-8.
own_file_bad_zip = This zip file is incomplete, damaged or locked, so nothing was restored. Try unzipping it, and choose the file inside.
own_file_not_one_in_zip = This zip file has no Parlor download in it, or has several, so nothing was restored. Unzip it, and choose one file that ends in .json.
own_newer = This file is from a newer version of Parlor, so nothing was restored. Update Parlor and try again.
own_bad_game = Game { $number } in this file cannot be read, so nothing was restored. { $reason }
own_no_such_deck = Its dares are missing.
own_delete = Delete everything
own_delete_question = Delete everything?
own_delete_about = This permanently deletes your games, game nights, statistics, puzzles, dare packs, photos and settings. That includes unfinished Memory games, which are not in any download. People you played with keep their own copies of those games.
own_delete_now = Delete it all
own_deleted = All your data has been deleted.
own_end_game_night_first = End game night first.

own_devices = Other devices
own_devices_about = Parlor has no accounts: it recognizes this browser by a cookie. To use your games on another device, scan the code below with that device. If your games are on the other device instead, ask for them here.
own_scan = Scan this on the other device
own_or_type = Or open { $address } on that device and type this code:
own_stay_here = Keep this page open. You will be asked here to allow the device, and it gets nothing until you do.

own_family_about = Your family can use this Parlor from their own phones, on the same Wi-Fi. They keep their own games, and cannot see yours.
own_shut_out = Remove access
own_shut_out_named = Remove access for { $name }
own_network = { $is_open ->
    [yes] This is on, so your family and friends you invite can connect.
   *[no] This is off for now. Turn it on to let in your family and friends you invite.
}
own_network_button = { $is_open ->
    [yes] Stop letting them connect
   *[no] Let them connect
}

device_leaves_own = This device will lose access to the data it has saved so far. To keep that data, download it first and restore it afterward.
device_code = Code
device_use = Use the code
device_where_is_code = On the device that has your games, open “Your data” in the menu. If Parlor runs on someone else's computer at home, ask them to open it. Then scan the code shown there, or type it here.
device_wrong_code = That code is wrong or has expired. Open “Your data” on the other device to see the current one.
device_own_data = The other device is mine
device_asks_for_own = Another device is asking to use all your games and data.
device_asks_for_phone = A device is asking to use the games and data of { $name }.
device_host_agrees = Ask the host to open “Your data” and allow this device.
device_you_agree = On your other device, open “Your data” and allow this one.
device_is_the_host = Parlor is running on this computer. Enter the code on the other device instead.
own_damaged = Damaged games that could not be restored: { $games }. What is left of them is still in the file.
own_how_joined = You keep all solved puzzles and lessons, and the rating that is based on more puzzles. Missing dares were added to your packs; a different pack with the same name got a number. Existing deck names, captions and settings did not change.
own_how_joined_title = What happened to what was already here?
