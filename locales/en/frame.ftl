## The language itself

# As its own readers write it.
language_name = English
# ltr or rtl.
language_direction = ltr

# A whole sentence that exists only in English, such as why a line of a record cannot be read.
# A translation says that something is wrong, and quotes it.
in_english = { $remark }

## Numbers

percent = { $number }%
percent_below = <{ $number }%
percent_above = >{ $number }%
# On the axes of plots, where there is little room.
units = { $number }
thousands = { $number }k
millions = { $number }M
billions = { $number }B
trillions = { $number }T

## Lists

list_item = { $item }
list_comma = { $list }, { $last }
list_and = { $list } and { $last }
list_or = { $list } or { $last }

## The frame around every page

frame_title = { $title } · Parlor
frame_skip = Skip to the content
frame_menu = Menu
frame_more_settings = More settings
frame_games = All games
frame_history = History and statistics
frame_your_data = Your data and backups
frame_sound_prompt = Press to turn the sound on
frame_ok = OK
frame_close = Close
frame_no_such_file = There is no such file.

preference_language = Language: { $language }
preference_device_language = Same as my device
preference_sound = Sound
preference_theme = Colors
preference_automatic = Automatic
preference_light = Light
preference_dark = Dark
preference_contrast = High contrast
preference_motion = Animation
preference_reduced = Reduced
preference_pause = In Memory, show cards that don’t match for
preference_seconds = { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
}
preference_next_pick = Until my next pick
preference_shortcuts = Keyboard shortcuts
preference_on = On
preference_off = Off

## What the scripts say

script_thinking = Thinking…
script_unreachable = Parlor cannot be reached right now. Your game is saved. Try that again in a moment.
script_sending = Sending…
script_busy = Parlor is busy. Trying again shortly…
script_not_sent = The transfer did not finish. Check your connection and try again.
script_reconnecting = Reconnecting… Your game is saved.
script_still_trying = Still trying. Check the Wi-Fi, and that Parlor is running and open to guests.
script_link_copied = Link copied.
script_link_selected = The link is selected. Copy it from the menu or with Ctrl-C.

## Plots

plot_as_table = Show as a table
plot_described = { $up } by { $across }. The numbers follow as a table.
plot_range = { $low } to { $high }
