## Memory's decks

decks_title = Decks
decks_deck = Deck
decks_drawn = { $deck ->
    [animals] Animals
    [food] Food
    [shapes] Shapes
   *[cards] Playing cards
}
decks_size = { $faces ->
    [0] No pictures yet
    [one] { $faces } picture
   *[other] { $faces } pictures
}
decks_play = Play with this deck
decks_memory_with = Memory: { $deck }
decks_no_such_deck = There is no such deck.

## Decks of photos

decks_your_own = Your own photos
decks_new = A deck of your own photos
decks_new_about = Play Memory with photos of Grandma, the dog or last summer. Name the deck, then choose the photos. Parlor crops each one to fit a card and removes its location and date. Only people you play with see them.
decks_name = Name of the deck
decks_name_example = Our family
decks_make = Make a deck
decks_needs_a_name = Enter a name for the deck.
decks_too_long = A deck's name or a caption can be up to { $most } characters long.
decks_too_many = You can keep up to { $most } decks of photos. Delete one first.

decks_choose = Choose photos, or drop them here
decks_formats = Several at once. JPEG, PNG or WebP.
decks_limits = Each up to { $megabytes } MB and { $megapixels } megapixels.
decks_filled = Photos: { $photos } of { $most }. If a game needs more pairs than you have photos, animal cards fill in the rest.
# The heading of a list. Each line has a file's name, and then one of the sentences below.
decks_refused = Not added
decks_too_many_bytes = It is larger than { $megabytes } MB.
decks_too_many_pixels = It has more than { $megapixels } megapixels. Make it smaller, or turn on JavaScript so that your browser can shrink it for you.
decks_heic = It is in HEIC format. Save or share it as a JPEG first.
decks_other_format = It is not a JPEG, PNG or WebP picture.
decks_damaged = The picture is damaged and cannot be read.
decks_cut_off = Part of the file is missing. Save or copy the photo again.
decks_known = This photo is already in the deck.
decks_full = The deck is full: it can hold { $most } photos.
decks_cut_short = The upload did not finish. The photos that arrived are in the deck. Add the others again.
decks_too_many_files = Only the first { $most } files were read.

# What a card with no caption is called.
decks_photo = photo { $number }
# For two photos with the same caption.
decks_captioned_photo = { $caption }, photo { $number }
decks_caption = Caption
decks_caption_of = Caption of photo { $number }
decks_remove = Remove { $photo }
decks_remove_question = Remove this photo?
decks_remove_now = Remove
decks_crop = Crop { $photo }
decks_crop_hint = Is someone cut off? Use the crop button on a photo to choose which part shows. You can only do this until you leave this page.
decks_crop_title = Crop the photo
decks_crop_about = Drag the frame, or use the slider.
decks_crop_across = Position of the crop, from left to right
decks_crop_down = Position of the crop, from top to bottom
decks_save = Save
decks_saved = Saved.
decks_delete = Delete the deck
decks_delete_question = Delete this deck?
decks_delete_about = Its photos will be permanently deleted from Parlor. Games played with this deck will show animals instead.
decks_archive_damaged = The deck “{ $deck }” is damaged in that file, so nothing was restored.
decks_archive_full = That file would give the deck “{ $deck }” more than { $most } photos, so nothing was restored. Remove some photos first.

## The name of each picture. Names must be unique within a deck.

decks_animal = { $face ->
    [cat] cat
    [dog] dog
    [pig] pig
    [cow] cow
    [sheep] sheep
    [rabbit] rabbit
    [mouse] mouse
    [lion] lion
    [elephant] elephant
    [monkey] monkey
    [panda] panda
    [fox] fox
    [frog] frog
    [owl] owl
    [duck] duck
    [penguin] penguin
    [hen] hen
    [fish] fish
    [whale] whale
    [octopus] octopus
    [crab] crab
    [turtle] turtle
    [snail] snail
    [butterfly] butterfly
    [ladybird] ladybug
   *[giraffe] giraffe
}
decks_food = { $face ->
    [apple] apple
    [banana] banana
    [pear] pear
    [cherries] cherries
    [grapes] grapes
    [strawberry] strawberry
    [watermelon] watermelon
    [pineapple] pineapple
    [orange] orange
    [carrot] carrot
    [broccoli] broccoli
    [corn] corn
    [mushroom] mushroom
    [peas] peas
    [egg] fried egg
    [cheese] cheese
    [bread] bread
    [pizza] pizza
    [burger] burger
    [ice-cream] ice cream
    [cake] cake
    [doughnut] donut
    [lollipop] lollipop
    [milk] milk
    [noodles] noodles
   *[pretzel] pretzel
}
decks_shape = { $face ->
    [circle] red circle
    [square] blue square
    [triangle] green triangle
    [star] yellow star
    [heart] pink heart
    [diamond] purple diamond
    [moon] yellow moon
    [sun] orange sun
    [cloud] white cloud
    [drop] blue drop
    [cross] green cross
    [ring] orange ring
    [arrow] red arrow
    [lightning] yellow lightning
    [spiral] purple spiral
    [flower] pink flower
    [leaf] green leaf
    [house] brown house
    [rainbow] rainbow
    [waves] blue waves
    [snowflake] white snowflake
    [crown] golden crown
    [note] black music notes
    [key] gray key
    [bow] red bow
   *[dots] three dots
}
decks_for_game_night = Show these photos to guests at game night (needs at least { $least } photos)
