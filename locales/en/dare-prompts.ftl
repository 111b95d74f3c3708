## The prompts of Write a Dare, numbered from 1 in each series: prompt_AUDIENCE_BLANK_N. Each has one blank, ___.
## The blank is for a character (who), a thing, or words to say (line).
## Guests who read different languages vote on the same dare. So a translation keeps the scene and the kind of blank,
## and finds its own joke. Any ending of that kind must fit the blank as it stands.

prompt_anyone_who_1 = Sell us the nearest chair as if you were ___.
prompt_anyone_who_2 = Order a pizza by phone. It must slowly become clear that you are ___.
prompt_anyone_who_3 = You are ___. Give tomorrow’s forecast, and take the rain personally.
prompt_anyone_who_4 = Get through passport control without letting on that you are ___.
prompt_anyone_who_5 = You are ___. Parallel park while a whole café watches.
prompt_anyone_who_6 = You are ___. Lead us in an aerobics class that is clearly too hard for you.
prompt_anyone_who_7 = This is your captain speaking. Reassure the passengers, even though you are ___.
prompt_anyone_who_8 = You are ___, and this is your first time on an escalator.
prompt_anyone_who_9 = Walk the catwalk as ___, and give us a look at the end.
prompt_anyone_who_10 = You are ___, and have just stepped on a toy brick. The baby is asleep.
prompt_anyone_who_11 = You are ___. Sing “Happy Birthday” to someone whose name you have forgotten.
prompt_anyone_who_12 = You are ___. There is a wasp in the car. Keep your dignity.
prompt_anyone_who_13 = You are ___. Accept an award, and keep thanking people while you are dragged off.
prompt_anyone_who_14 = You are ___. Return a pair of pants to the store. You are still wearing them.
prompt_anyone_who_15 = You are ___. Wade into a freezing sea, and call back that it’s lovely once you’re in.
prompt_anyone_who_16 = You are ___. Rob a bank, and keep being sent to another window.

prompt_anyone_thing_1 = Sing the big last chorus of a love song. The love of your life is ___.
prompt_anyone_thing_2 = Unwrap Grandma’s present while she watches. It is ___. You love it.
prompt_anyone_thing_3 = Crawl through the desert for forty days, and at last find ___.
prompt_anyone_thing_4 = Be a magician who reaches into the hat for a rabbit, and gets ___. Carry on.
prompt_anyone_thing_5 = Be an antiques expert, and tremble as you value a family’s heirloom: ___.
prompt_anyone_thing_6 = Take the first step on Mars, and tell Earth that someone has left ___ there.
prompt_anyone_thing_7 = Be a police dog, and hold a press conference on the find of your career: ___.
prompt_anyone_thing_8 = Gaze into a crystal ball with growing horror. In your neighbor’s future you see ___.
prompt_anyone_thing_9 = Be a great chef, and present a dish that costs a month’s rent: ___.
prompt_anyone_thing_10 = Call the police in tears. The burglars took just one thing: ___.
prompt_anyone_thing_11 = Pull the sword from the stone. It turns out to be ___. Lead your army anyway.
prompt_anyone_thing_12 = Host a nature show. Whisper, creep closer, and show us a rare sight in the wild: ___.
prompt_anyone_thing_13 = Be a lawyer. Cry “Objection!”, and show the jury what proves it all: ___.
prompt_anyone_thing_14 = Be a genie. Burst from your lamp, and explain that due to cutbacks there is only ___.
prompt_anyone_thing_15 = Rock your newborn, burp it, and show us that it has your eyes. It is ___.
prompt_anyone_thing_16 = Be a secret agent, cornered by six guards. Fight your way out with ___.

prompt_anyone_line_1 = Die a long and theatrical death. Your last words are “___”
prompt_anyone_line_2 = Turn around slowly, stroke a cushion like a villain’s cat, and say “___”
prompt_anyone_line_3 = Gallop up and down before your army, and give the battle cry: “___”
prompt_anyone_line_4 = Be a baby who, after a huge effort, says its first words: “___”
prompt_anyone_line_5 = Ask for silence, listen to your own shoe, and pass on its message: “___”
prompt_anyone_line_6 = Sing the climax of an opera whose only words are “___”
prompt_anyone_line_7 = Be a parrot that has overheard too much, and keeps telling the guests “___”
prompt_anyone_line_8 = Lead a calming meditation, and have us all breathe out and chant “___”
prompt_anyone_line_9 = Be a surgeon in the middle of an operation. Freeze, look up, and say “___”
prompt_anyone_line_10 = Score the winning goal in slow motion, run to the camera, and yell “___”
prompt_anyone_line_11 = Be a car’s navigation voice. Lose patience turn by turn, and finally say “___”
prompt_anyone_line_12 = Be a hermit. We have climbed for nine days to hear the meaning of life. Tell us: “___”
prompt_anyone_line_13 = Stagger out of a time machine, ask what year it is, and give your warning: “___”
prompt_anyone_line_14 = Walk away from an explosion in slow motion, put on your sunglasses, and say “___”
prompt_anyone_line_15 = Be a ghost who has waited 300 years to be heard. Rattle your chains, and moan “___”

prompt_friends_who_1 = You are ___. Flirt with the nearest lamp, and get somewhere.
prompt_friends_who_2 = You are ___. Come home at four in the morning without waking anyone.
prompt_friends_who_3 = You are ___. Record an apology video in which you never quite apologize.
prompt_friends_who_4 = You are ___, and you are not on the list. Get past the bouncer.
prompt_friends_who_5 = You are ___, and have just spotted your ex in the supermarket. Act natural.
prompt_friends_who_6 = You are ___. Show a police officer how extremely sober you are.
prompt_friends_who_7 = You are ___. Your card is declined on a first date. Stay seductive.
prompt_friends_who_8 = You are ___. You just sent the message about your friend to that friend. Show us.

prompt_friends_thing_1 = Break up with the nearest cushion. There is someone else, and it is ___.
prompt_friends_thing_2 = Go down on one knee, open the little box, and propose with ___.
prompt_friends_thing_3 = Tell your partner the good news: the savings are gone, but you now own ___.
prompt_friends_thing_4 = Be an influencer, and show us the secret of your glowing skin: ___.
prompt_friends_thing_5 = Wake up after a wild night, lift the blanket, and find that you have married ___.
prompt_friends_thing_6 = Airport security opens your bag in front of your in-laws. Explain why you need ___.
prompt_friends_thing_7 = Tell the emergency room, without sitting down, how you came to fall on ___.

prompt_friends_line_1 = Burst into a wedding, out of breath, and stop it with the words “___”
prompt_friends_line_2 = Lean on something, lower your voice, and try your best pickup line: “___”
prompt_friends_line_3 = Fall asleep, snore a little, and give yourself away by mumbling “___”
prompt_friends_line_4 = Roll up your sleeve, and explain the deep meaning of your tattoo, which says “___”
prompt_friends_line_5 = Leave your ex a voice message that starts calmly and ends with “___”
prompt_friends_line_6 = Tap your glass, and give a wedding toast that goes beautifully until “___”
prompt_friends_line_7 = Dance, and shout over the music. It stops just as you get to “___”
prompt_friends_line_8 = Gaze into a cushion’s eyes, lean in for the kiss, and whisper “___”

prompt_family_who_1 = You are ___. Explain why you cannot possibly go to bed yet.
prompt_family_who_2 = You are ___, and one piece of broccoli is left on your plate. Face it.
prompt_family_who_3 = You are ___, filling in for the tooth fairy. Get that tooth from under the pillow.
prompt_family_who_4 = You are ___. Ask “Are we there yet?” three times, each more tragic than the last.

prompt_family_thing_1 = Be a hen who, after a great deal of fuss, lays ___.
prompt_family_thing_2 = Be a pirate, dig up the treasure, and try to look pleased. It is ___.
prompt_family_thing_3 = Be a dragon with a cold. Build up to an enormous sneeze, and out comes ___.

prompt_family_line_1 = Wave a wand, and turn the nearest grown-up into a frog with the magic words “___”
prompt_family_line_2 = Be a cat who can talk at last. Call a family meeting to say “___”
prompt_family_line_3 = Be the monster under the bed. Creep out, rise to your full height, and whisper “___”

prompt_office_who_1 = You are ___. Ask for a raise, and list your achievements.
prompt_office_who_2 = You are ___, and our new boss. Say a few words about the changes ahead.
prompt_office_who_3 = You are ___. Slowly notice that your camera has been on the whole time.
prompt_office_who_4 = You are ___. Tell the interviewer about your greatest weakness.

prompt_office_thing_1 = Stride on stage, and unveil the product that will save the company: ___.
prompt_office_thing_2 = Convince the finance team that this was a business expense: ___.
prompt_office_thing_3 = Reach into the jammed printer like a country vet, and deliver ___.

prompt_office_line_1 = Give an inspiring keynote. Your only slide says “___”
prompt_office_line_2 = Resign, sweep out, then put your head back around the door and add “___”
prompt_office_line_3 = Sing our hold music, and keep interrupting it to announce “___”

prompt_class_who_1 = You are ___, and today’s substitute teacher. Get the class to be quiet.
prompt_class_who_2 = You are ___. Nod as if you knew the answer, and then get called on.

prompt_class_thing_1 = Present your science project, which you began this morning: ___.
prompt_class_thing_2 = Act out the last day of the dinosaurs. What really got them was ___.

prompt_class_line_1 = Be the principal. Tap the microphone, wait for silence, and announce “___”
prompt_class_line_2 = Wave your hand as if you were about to burst. When at last it is your turn, say “___”

## Answers that Parlor fills in for a guest who is stuck. A translation may be another of the same kind.

ending_who_1 = a goose with a law degree
ending_who_2 = three raccoons in a long coat
ending_who_3 = a vampire with a loose tooth
ending_who_4 = a ninja in squeaky shoes
ending_who_5 = a seasick pirate
ending_who_6 = a robot on 1% battery
ending_who_7 = a sloth in a terrible hurry
ending_who_8 = somebody’s furious grandma
ending_who_9 = a T. rex with an itchy back
ending_who_10 = a ghost who is afraid of people
ending_who_11 = a king who needs the bathroom
ending_who_12 = an alien who learned it all from ads
ending_who_13 = a pigeon who has come into money
ending_who_14 = a toddler who runs a bank
ending_who_15 = a cowboy who has lost his horse
ending_who_16 = an opera singer with hiccups
ending_who_17 = a snowman in a sauna
ending_who_18 = a spy who cannot whisper
ending_who_19 = a goldfish who forgets every three seconds
ending_who_20 = a chicken who thinks it is an eagle

ending_thing_1 = one damp sock
ending_thing_2 = half a sandwich
ending_thing_3 = a very small, very angry crab
ending_thing_4 = a bag full of other bags
ending_thing_5 = a haunted toaster
ending_thing_6 = a lid that fits nothing
ending_thing_7 = a lifetime supply of gravy
ending_thing_8 = a potato with a familiar face
ending_thing_9 = a secondhand mustache
ending_thing_10 = the remote, missing since 2009
ending_thing_11 = an inflatable cactus
ending_thing_12 = eleven ferrets
ending_thing_13 = a cookie tin full of sewing things
ending_thing_14 = a suspiciously warm pickle
ending_thing_15 = a recorder, and no talent
ending_thing_16 = a cheese with a dark past
ending_thing_17 = a signed photo of a dentist
ending_thing_18 = a traffic cone named Gerald
ending_thing_19 = a single, enormous pea
ending_thing_20 = a pair of knitted swimming trunks

ending_line_1 = I thought it was a yogurt
ending_line_2 = The goose knows everything
ending_line_3 = Has anyone seen my pants?
ending_line_4 = I only came for the snacks
ending_line_5 = Mom said it’s my turn
ending_line_6 = Did I leave the oven on?
ending_line_7 = Please like and subscribe
ending_line_8 = That is not my real knee
ending_line_9 = Release the hamsters!
ending_line_10 = I have never washed this
ending_line_11 = Can I get a receipt?
ending_line_12 = It was like that when I got here
ending_line_13 = More cheese. No, more
ending_line_14 = I learned this from a video
ending_line_15 = Nobody tell Linda
ending_line_16 = Take a jacket, it’s chilly
ending_line_17 = I am legally a sandwich
ending_line_18 = What’s the Wi-Fi password?
ending_line_19 = Oops. Wrong house
ending_line_20 = I’ll be there in five minutes
