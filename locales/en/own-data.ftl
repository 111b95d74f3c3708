own_title = Your data and devices

own_everything = Your data
own_everything_about = One file holds your games, game nights, puzzles, dare packs, photos and settings. Any Parlor can load it, and loading adds only what is missing.
own_stored = You have stored { $used } KB of the { $most } KB that this server keeps for you.
own_kept = { $days ->
    [one] It is all deleted once you have stayed away for { $days } day.
   *[other] It is all deleted once you have stayed away for { $days } days.
}
own_download = Download everything
own_load_label = A file downloaded from any Parlor
own_load = Load it
own_loaded = { $games ->
    [0] The file is loaded. It held no game that was not here already.
    [one] The file is loaded, with one game that is new or goes further.
   *[other] The file is loaded, with { $games } games that are new or go further.
}
own_added = New dares: { $dares }. New photos: { $photos }. New game nights: { $nights }.
own_download_without_photos = Download without photos
own_load_without_photos = Load it without its photos
own_waiting = Games under way with hidden cards: { $games }. They are left out of the file until they are finished.
own_bad_value = “{ $name }” in this file cannot be read, so nothing was loaded.
own_dare_too_long = A dare in this file is longer than { $most } characters, so nothing was loaded.
own_too_large = This file is too large to load. One can be up to { $megabytes } MB. Photos take the most room: where you made the file, choose “Download without photos”, and load that one.
own_unreadable = This is not a file from “Download everything”, so nothing was loaded.
own_file_incomplete = This file is incomplete, so nothing was loaded. Try downloading it again.
own_file_damaged = This file was changed or damaged at line { $line }, character { $column }, so nothing was loaded. Try downloading it again.
own_file_bad_letters = Some letters in this file are damaged, so nothing was loaded. If you saved it in an editor, save it again as UTF-8.
own_file_bad_zip = This zip file is incomplete, damaged or locked, so nothing was loaded. Try unzipping it, and choose the file inside.
own_file_not_one_in_zip = This zip file holds no download, or several, so nothing was loaded. Unzip it, and choose one file that ends in .json.
own_newer = This file is from a newer version of Parlor, so nothing was loaded.
own_bad_game = Game { $number } in this file cannot be read, so nothing was loaded. { $reason }
own_no_such_deck = Its dares are missing.
own_delete = Delete everything
own_delete_question = Delete everything?
own_delete_about = Your games, game nights, statistics, puzzles, dare packs, photos and settings will go for good. People you have played keep their copy of those games.
own_delete_now = Delete it all
own_deleted = Everything that you had stored is deleted.
own_end_game_night_first = End game night first.

own_devices = Other devices
own_devices_about = There are no accounts: Parlor knows this browser by a cookie. To have the same games on another device, scan the code below with it. If your games are on the other device, ask for them here.
own_scan = Scan this on the other device
own_or_type = Or open { $address } there and type:
own_stay_here = Keep this page open. The device gets nothing until you allow it here.

own_family_about = A phone on this network can have games, statistics and packs of its own here. It sees none of yours.
own_shut_out = Shut out
own_shut_out_named = Shut out { $name }
own_network = { $is_open ->
    [yes] Family phones and invited friends can reach Parlor now.
   *[no] Family phones and invited friends cannot reach Parlor now.
}
own_network_button = { $is_open ->
    [yes] Close Parlor to them
   *[no] Open Parlor to them
}

device_leaves_own = What this device has stored so far will be out of its reach. To keep it, download it first and load it afterward.
device_code = Code
device_use = Use the code
device_where_is_code = On the device that has your games, open “Your data and devices”. For a family phone, ask the host to. Scan the code there, or type it here.
device_wrong_code = That code is wrong or too old. Open “Your data and devices” on the other device to see the current one.
device_own_data = I own the other device
device_asks_for_own = Another device asks for all your games and data.
device_asks_for_phone = A device asks for the games and data of { $name }.
device_host_agrees = Ask the host to allow this device, under “Your data and devices”.
device_you_agree = Allow this device on your other one, under “Your data and devices”.
device_is_the_host = This computer is the host. Use the code on the other device.
own_damaged = Damaged games that could not be added: { $games }. What is left of them stays in the file.
own_how_joined = Solved puzzles and lessons from both are kept, with the rating that has more puzzles behind it. A pack gets the dares that it lacked, but a different pack of the same name is kept apart, with a number. Deck names, captions and settings that were here stay.
