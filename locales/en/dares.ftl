## Packs

dares_count = { $count } { $count ->
        [one] dare
       *[other] dares
    }
dares_built_in_title = { $pack ->
        [family] Family
        [friends] Friends
        [office] Office
       *[car] Car
    }
dares_unknown_pack = There is no pack called "{ $name }". The packs are: { $known }.
dares_pack_exists = There is already a pack called "{ $name }".
dares_pack_is_built_in = "{ $name }" is a built-in pack, which cannot be changed or removed.
dares_bad_pack_name = A pack's name must have from 1 to { $most } characters.
dares_all_hidden = All of these dares have been hidden. Choose another pack, or restore some on the Dares page.
dares_usual_name = Our dares
dares_name_of_copy = my { $name }

## Why a file cannot be used. Each is shown after the file's name and a colon, or as $cause in dares_unusable.

dares_unusable = That list cannot be used: { $cause }.
text_binary = this is a binary file, or text in UTF-32 or unmarked UTF-16; if it is text, open it and save as UTF-8
text_damaged = this { $encoding } text is damaged or cut short
dares_file_empty = the file is empty
dares_file_document = this is { $kind ->
        [archive] a damaged workbook or another packed document
        [old_office] an old or locked Office document
        [pdf] a PDF
        [rich_text] a rich text document
        [xml] an XML document or workbook
        [page_part] part of a web page
       *[page] a web page
    }; save it as CSV or plain text
dares_file_code = this is program code (see line { $line }); copy the dares into a plain list
dares_file_broken = broken { $format } at line { $line }, column { $column }: { $cause }
dares_file_open_quote = line { $line } opens a quote that is never closed
dares_file_ambiguous = it is ambiguous which column holds the dares: { $columns }
dares_file_maybe_columns = it is unclear whether these are whole lines or columns: { $columns }
dares_file_no_such_column = there is no column "{ $wanted }" with text in it; the choices are: { $columns }
dares_file_no_columns = this is a plain list, with no columns to choose from
dares_file_no_such_row = there is no row { $row } with text in it
dares_file_no_dares = no dares were found
dares_file_all_left_out = no dares were found (left out: { $left_out })
dares_file_too_large = the file is larger than the limit of 10 MB
dares_file_too_many = there are more dares than the limit of 100,000
dares_file_too_full = it holds too much: the limit is 250,000 lines, rows or list items, and less if each has many parts
dares_file_too_long = row { $row }: "{ $start }" is longer than the limit of { $most } characters a dare
dares_file_too_deep = it has more than the limit of { $most } levels of nesting
dares_file_called_off = reading it was called off
dares_column_with_example = { $name } ("{ $example }")

## What was left out of a file

dares_left_truths = { $count } { $count ->
        [one] truth
       *[other] truths
    }
dares_left_repeats = { $count } { $count ->
        [one] repeat
       *[other] repeats
    }
dares_left_comments = { $count } { $count ->
        [one] comment
       *[other] comments
    }
dares_left_titles = { $count } { $count ->
        [one] title or heading
       *[other] titles or headings
    }
dares_left_headers = { $count } { $count ->
        [one] header row
       *[other] header rows
    }
dares_left_notes = { $count } { $count ->
        [one] note
       *[other] notes
    }
dares_left_code = { $count } { $count ->
        [one] line of code
       *[other] lines of code
    }
dares_left_no_text = { $count } { $count ->
        [one] entry with no dare
       *[other] entries with no dare
    }
dares_left_too_long = { $count } { $count ->
        [one] row that is too long
       *[other] rows that are too long
    }
dares_left_chosen = { $count } { $count ->
        [one] row by your choice
       *[other] rows by your choice
    }
dares_left_lists = { $count } { $count ->
        [one] other column of sentences
       *[other] other columns of sentences
    }

## The Dares page

dares_title = Dares
dares_packs = Packs
dares_built_in = Built in
dares_yours = Yours
dares_hidden_title = Hidden dares
dares_hidden_note = These dares never come up in a game, whichever pack they are in.
dares_hide = Hide
dares_hide_this = Hide: { $dare }
dares_restore = Restore
dares_restore_this = Restore: { $dare }

## Adding your own list

dares_bring_title = Add your own dares
dares_drop = Or choose a file, or drop one here
dares_formats = A text file or a spreadsheet, up to 10{ "\u00A0" }MB
dares_drop_too_large = That file is larger than the limit of 10 MB.
dares_drop_too_many = Drop one file at a time. Each file becomes its own pack.
dares_paste = Type or paste a list
dares_paste_placeholder = One dare per line
dares_list_empty = The list is empty. A pack needs at least one dare.
dares_upload_cut = The upload did not finish. Try again.
dares_preview = Preview
dares_preview_page = Pack preview
dares_found = { $count } { $count ->
        [one] dare
       *[other] dares
    } to save
dares_not_saved = Nothing is saved yet.
dares_pack_name = Name of the pack
dares_replace = Replace my pack with this name, if I have one
dares_save_pack = Save the pack
dares_cancel = Cancel
dares_which_column = Which column holds the dares?
dares_several_columns = More than one column looks like dares. Choose the right one.
dares_lines_or_columns = Whole lines, or columns?
dares_maybe_columns = The punctuation in these lines could be part of the dares, or it could separate columns.
dares_whole_lines = Whole lines
dares_read_from = Read the dares from
dares_column_number = Column { $number }
dares_more = And { $count } more.
dares_left_out = Left out: { $left_out }.
dares_odd_rows = These rows look different from the rest. Uncheck any that are not dares:
dares_unsaved = Your changes are not saved. Leave this page anyway?
dares_preview_again = Update the preview
dares_choices = How the list is read
dares_encoding = Encoding: choose the one whose letters look right
dares_separator = Separator between columns
dares_separator_comma = Comma
dares_separator_semicolon = Semicolon
dares_separator_tab = Tab
dares_separator_bar = Vertical bar
dares_header = Row that names the columns
dares_header_none = None
dares_header_row = Row { $row }: { $start }
dares_column_keys = Keys
dares_column_values = Values
dares_all_lists = All lists
dares_all_lists_note = For lists that stand side by side
dares_markers = Bullets, numbering, quotes and other marks
dares_numbers = A number after the last comma
dares_cut = Remove
dares_keep = Keep
dares_checklist = What goes in the pack
dares_checklist_note = Check a row or a section to keep it. Crossed-out text will be removed.
dares_checklist_page = Page { $page } of { $pages }
dares_view = Show
dares_view_all = Whole list
dares_view_left_out = Left out ({ $count })
dares_no_heading = Without a heading
dares_why_truth = truth
dares_why_repeat = repeat
dares_why_comment = comment
dares_why_title = heading
dares_why_header = header row
dares_why_note = note
dares_why_code = code
dares_why_no_text = no dare found
dares_why_too_long = over { $most } characters
dares_why_chosen = unchecked

## One pack

dares_pack_page = Dares: { $title }
dares_export = Download as CSV
dares_built_in_note = { $count } { $count ->
        [one] dare
       *[other] dares
    }, built in. Hide any that are not right for your group.
dares_edit_copy = Edit a copy
dares_editor = Dares, one per line
dares_on_page = Dares { $first } to { $last } of { $all }
dares_earlier = Previous
dares_later = Next
dares_page_of = Page (1 to { $pages })
dares_go_to_page = Go
dares_changed_elsewhere = This pack was changed or removed after you opened it, so nothing was saved. Copy what you want to keep, then reload the page.
dares_save = Save
dares_remove = Remove
dares_remove_title = Remove this pack?
dares_remove_note = “{ $name }” and its { $count } { $count ->
        [one] dare
       *[other] dares
    } will be deleted. Games that used this pack are not affected.
dares_remove_pack = Remove the pack
