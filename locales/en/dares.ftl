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

## Why a file cannot be used. Each follows a file's name and a colon, or stands in dares_unusable.

dares_unusable = That list cannot be used: { $cause }.
text_binary = this is a binary file, not text
text_utf32 = this text is in UTF-32; save it as UTF-8
text_damaged = this { $encoding } text is damaged or cut short
dares_file_empty = the file is empty
dares_file_workbook = this is a spreadsheet workbook or another packed document; save it as CSV or plain text
dares_file_document = this is { $kind ->
        [pdf] a PDF
        [rich_text] a rich text document
        [xml] an XML document or workbook
        [page_part] part of a web page
       *[page] a web page
    }; save it as CSV or plain text
dares_file_broken_json = broken JSON at line { $line }, column { $column }: { $cause }
dares_file_open_quote = line { $line } opens a quote that is never closed
dares_file_ambiguous = it is ambiguous which column holds the dares: { $columns }
dares_file_no_such_column = there is no column "{ $wanted }" with text in it; the choices are: { $columns }
dares_file_no_columns = this is a plain list, with no columns to choose from
dares_file_no_dares = no dares were found
dares_file_all_left_out = no dares were found (left out: { $left_out })
dares_file_too_large = the file is larger than the limit of 10 MB
dares_file_too_many = there are more dares than the limit of 100,000
dares_file_too_long = "{ $start }" is longer than the limit of { $most } characters a dare
dares_file_line_too_long = line { $line }: "{ $start }" is longer than the limit of { $most } characters a dare
dares_file_too_deep = the JSON has more than the limit of { $most } levels of nesting
dares_column_with_example = { $name } ("{ $example }")

## What a file held besides dares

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
dares_left_no_text = { $count } { $count ->
        [one] entry with no dare
       *[other] entries with no dare
    }

## The Dares page

dares_title = Dares
dares_play = Play
dares_packs = Packs
dares_built_in = Built in
dares_yours = Yours
dares_hidden_title = Hidden dares
dares_hidden_note = No game draws these, whichever pack they are in.
dares_hide = Hide
dares_hide_this = Hide: { $dare }
dares_restore = Restore
dares_restore_this = Restore: { $dare }

## Bringing in a list

dares_bring_title = Bring your own
dares_drop = Drop a file here, or choose one
dares_formats = A text file, CSV, TSV or JSON, up to 10{ "\u00A0" }MB
dares_drop_too_large = That file is larger than the limit of 10 MB.
dares_drop_too_many = Drop one file at a time. Each becomes a pack.
dares_paste = Or paste a list
dares_paste_placeholder = One dare a line
dares_list_empty = The list is empty. A pack needs at least one dare.
dares_upload_cut = The upload did not arrive whole. Try again.
dares_preview = Preview
dares_preview_page = Preview of a pack
dares_found = { $count } { $count ->
        [one] dare
       *[other] dares
    } found
dares_not_saved = Nothing is saved yet.
dares_pack_name = Name of the pack
dares_replace = Replace my pack of that name, if there is one
dares_save_pack = Save the pack
dares_cancel = Cancel
dares_which_column = Which column holds the dares?
dares_several_columns = More than one of them could.
dares_read_from = Read the dares from
dares_column_number = Column { $number }
dares_preview_column = Preview this column
dares_as_played = As they will be played
dares_more = And { $count } more.
dares_left_out = Left out
dares_blank = Blank

## One pack

dares_pack_page = Dares: { $title }
dares_export = Export as CSV
dares_built_in_note = { $count } { $count ->
        [one] dare
       *[other] dares
    }, built in. Hide any that do not suit your table.
dares_edit_copy = Edit a copy
dares_editor = Dares, one a line
dares_save = Save
dares_remove = Remove
dares_remove_title = Remove this pack?
dares_remove_note = “{ $name }” and its { $count } { $count ->
        [one] dare
       *[other] dares
    } will be gone. Games that drew from it are not affected.
dares_remove_pack = Remove the pack
