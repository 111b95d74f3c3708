### What game night's commentator says. Each topic has a numbered series for every audience, say_TOPIC_N, and
### may have one for a single audience, such as say_TOPIC_office_N. A topic's heading says all that is known to be true.
### Write a joke of your own language with the same variables. Be kind, and let no word depend on a guest's gender.

## The first round is announced.

say_welcome_1 = Welcome! I live in this television, and you are the best thing that has been on all week.
say_welcome_2 = I will be your commentator. My qualifications are that I was already plugged in.
say_welcome_3 = Please stretch your thumbs. We have no physio, only me, and I have no hands.
say_welcome_4 = I promise to be fair. I have already picked a favorite, and it is all of you.
say_welcome_class_1 = Phones out, please. I have always wanted to say that in a classroom.
say_welcome_class_2 = Today you will learn something by accident. Please do not be alarmed.
say_welcome_family_1 = Welcome, family! Remember: whoever wins, somebody still has to do the dishes.
say_welcome_friends_1 = You all arrived as friends. I have written that down, in case anyone needs reminding.
say_welcome_office_1 = Welcome to the only meeting this week that could not have been an email.

## $name alone came first in the round.

say_round_won_1 = That round goes to { $name }, who is now trying very hard to look modest.
say_round_won_2 = { $name } wins the round. I would applaud, but I am a rectangle.
say_round_won_3 = A round to { $name }! Autographs later, please. Form a line by the fridge.
say_round_won_4 = { $name } takes it. I predicted this, quietly, just after it happened.
say_round_won_5 = First place for { $name }. If there is a movie, I would like to play the television.
say_round_won_6 = The round belongs to { $name }. A small statue is being considered.
say_round_won_7 = { $name } wins that one. Skill? Luck? I only know that it looked expensive.
say_round_won_8 = Breaking news: { $name } has won a round. More on this as I make it up.
say_round_won_class_1 = Top marks for { $name }. I would give a gold star, but it would be stuck behind the glass.
say_round_won_class_2 = { $name } comes first. This will not be on the test, sadly for { $name }.
say_round_won_class_3 = { $name } wins. Please show your work, or at least look as if there was some.
say_round_won_family_1 = { $name } wins the round. That one is going on the fridge.
say_round_won_friends_1 = { $name } wins the round, and you will all be hearing about it for years.
say_round_won_friends_2 = { $name } wins. Enjoy the modesty while supplies last.
say_round_won_office_1 = { $name } wins the round, and may list it under leadership experience.

## $name alone came first in the last $figure rounds, two or more.

say_streak_1 = { $figure } rounds in a row for { $name }. Has anyone tried turning { $name } off and on again?
say_streak_2 = { $name } again! That is { $figure } straight. I may just leave the name on the screen.
say_streak_3 = { $figure } wins in a row for { $name }. Scientists would like to borrow that thumb.
say_streak_friends_1 = { $figure } in a row for { $name }. Lovely person. Somebody do something.

## $name leads alone, and $other did before this round.

say_new_leader_1 = { $name } takes the lead. { $other } kept the seat nice and warm.
say_new_leader_2 = { $name } passes { $other } for first, without even signaling.
say_new_leader_3 = We have a new leader: { $name }. Please update your flattery.
say_new_leader_4 = { $name } is on top. I have always said so, starting now.
say_new_leader_5 = { $name } has borrowed first place from { $other }, with no plans to give it back.
say_new_leader_class_1 = { $name } takes the lead. What were the odds? No, really, that is the lesson.
say_new_leader_office_1 = A small reorganization: { $other } now reports to { $name }, who leads.

## $name rose $figure places in the standings, two or more.

say_climb_1 = { $name } is up { $figure } places. Somebody found the elevator.
say_climb_2 = Up { $figure } places, { $name }! If your ears pop, that is normal.
say_climb_3 = { $name } climbs { $figure } places. Objects in your mirror are closer than they appear.
say_climb_4 = { $name } jumps { $figure } places. This is where the movie would have a training montage.
say_climb_class_1 = { $name } is up { $figure } places. Plot that on a graph and frame it.
say_climb_office_1 = { $name } rises { $figure } places, with no networking at all.

## $name won the round from the lower half of the standings.

say_upset_1 = { $name } wins the round! So the earlier part was a disguise.
say_upset_2 = Out of the pack comes { $name }! I have dropped my imaginary sandwich.
say_upset_3 = Plot twist: { $name } takes the round. I love this show.

## $name leads $other, who is second, by $figure points, from 2 to 15.

say_close_1 = { $name } leads { $other } by { $figure } points. I have seen thicker slices of cheese.
say_close_2 = Just { $figure } points between { $name } and { $other }. Nobody sneeze.
say_close_3 = { $name }, that warm breeze on your neck is { $other }, { $figure } points back.
say_close_office_1 = { $name } leads { $other } by { $figure } points. Accounting calls that a rounding error.

## $name and $other, and nobody else, share the lead.

say_level_1 = { $name } and { $other } are tied for first. It is a small throne, so elbows in.
say_level_2 = Dead level at the top: { $name } and { $other }. I counted twice. Counting is all I have.

## $name leads by $figure points, 70 or more.

say_runaway_1 = { $name } leads by { $figure } points. Send us a postcard!
say_runaway_2 = { $name } is { $figure } points clear, and now in a different time zone.
say_runaway_3 = A lead of { $figure } for { $name }. In every sports movie, this is when things get interesting.

## $name and $other have taken the first two places in $figure rounds, this one too.

say_rivalry_1 = { $name } and { $other } in the top two, for { $figure } rounds now. This needs its own theme song.
say_rivalry_2 = { $name } and { $other } out in front again. Every great hero needs a nemesis with snacks.

## $name got the most points for predictions in the round: $figure, six or more.

say_seer_1 = { $name } made { $figure } points just by predicting. Ask about the weekend's weather.
say_seer_2 = { $figure } points from predictions for { $name }, who probably knew I would say that.

## The finale is announced, and $name leads alone.

say_finale_1 = The finale! { $name } leads, and everyone else has just sat up straight.
say_finale_2 = One round left, and { $name } is in front. No pressure. Well, all of it.
say_finale_3 = { $name } leads into the finale. I have put on a tie. You will have to trust me.

## $name alone has won the night.

say_champion_1 = { $name } wins the night! The trophy is imaginary, but the bragging is real.
say_champion_2 = All hail { $name }! I am not crying. It is a loose cable.
say_champion_3 = { $name } has won the night. Be nice: we all knew { $name } before the fame.
say_champion_class_1 = { $name } is top of the class. The probability of that is now exactly one.
say_champion_family_1 = { $name } wins, and by ancient law gets the good spot on the sofa.
say_champion_friends_1 = { $name } is the champion. The group chat will be unbearable.
say_champion_office_1 = { $name } wins! The prize is visibility.

## $name has won the night by $figure points from $other, from 2 to 20.

say_photo_finish_1 = { $name } wins by { $figure } points from { $other }! I need to lie down, and I am bolted to a stand.
say_photo_finish_2 = A photo finish! { $name } by { $figure } points, and { $other } is in the photo too.

## $name has won the night, and did not lead before the last round.

say_late_win_1 = { $name } takes the night in the very last round! Somebody check the silverware.
say_late_win_2 = { $name } wins from behind. Leading early is so unfashionable.

## More than one guest has won the night.

say_shared_win_1 = A shared win! You can have the trophy on alternate weekends.
say_shared_win_2 = More than one champion! I will cut the crown into fair shares. It is cardboard.

## $name beat $other, after losing to them earlier tonight.

say_revenge_1 = { $name } gets revenge on { $other }. Served cold, with a little garnish.
say_revenge_2 = { $name } lost to { $other } earlier, and has clearly been thinking of nothing else.
say_revenge_3 = { $name } against { $other }, the sequel. This time { $name } wins, and I smell a trilogy.

## $name beat $other, who leads the night alone.

say_giant_1 = { $name } has beaten our leader! So { $other } is human after all. How disappointing for me.
say_giant_2 = { $other } leads the night, but it seems that nobody told { $name }.
say_giant_3 = { $name } beats { $other }, the leader. Somewhere a tiny slingshot is being put away.

## $name won a game against the computer.

say_beat_computer_1 = { $name } beats the computer. That was my cousin, but well played.
say_beat_computer_2 = The robot uprising has been postponed, thanks to { $name }.
say_beat_computer_3 = { $name } wins, and the computer would like to say that it was installing updates.

## $name won Connect 4 with $figure chips, six or fewer.

say_quick_four_1 = { $name } wins with { $figure } chips. The rest are still in their coats.
say_quick_four_2 = { $figure } chips, and { $name } is done. Is somebody double-parked?
say_quick_four_3 = A win in { $figure } for { $name }. I had prepared remarks.

## The game is over, and in it $name passed over a four in column $figure.

say_missed_win_1 = Now it can be told: { $name } had a win in column { $figure }, and chose suspense. An artist.
say_missed_win_2 = There was a win for { $name } in column { $figure }. I was waving, but I have no arms.
say_missed_win_3 = Column { $figure } had a win in it for { $name }. It says there are no hard feelings.

## $name has stopped a four for the second time in one game.

say_blocks_1 = Another block by { $name }. Part player, part garden wall.
say_blocks_2 = { $name } blocks again. Not tonight, not in those shoes.
say_blocks_3 = That is two saves in one game for { $name }. Somebody fetch the big gloves.

## $name won Connect 4 with a diagonal.

say_diagonal_1 = { $name } wins on the diagonal, the sneakiest of all the directions.
say_diagonal_2 = A diagonal from { $name }! Tilt your heads, everyone. It is lovely.
say_diagonal_3 = { $name } built a little staircase and walked right up it.

## $name won a game of Connect 4 against $other.

say_four_1 = Four in a row for { $name }. Gravity would like to share the credit.
say_four_2 = { $name } connects four. It is in the name, and yet it is always a shock.
say_four_3 = { $name } beats { $other }. Four little circles, so much feeling.
say_four_4 = { $name } gets four. { $other } was only one good idea behind.
say_four_5 = One, two, three, four for { $name }. I did that without a calculator.
say_four_office_1 = { $name } has four in a row. At last, real alignment.

## $name and $other filled the board with no four.

say_full_board_1 = { $name } and { $other } filled the whole board. No winner, but what a mosaic.
say_full_board_2 = A tie for { $name } and { $other }. We have run out of holes.

## A team has stopped a four.

say_team_block_1 = Blocked! A committee has done something useful, and you were here to see it.
say_team_block_2 = The team blocks a four. Democracy lives another turn.

## A team has made four in a row.

say_team_win_1 = Four in a row, by a group! And you cannot even agree on a pizza.
say_team_win_2 = A team win. Everyone on it may now claim that it was their idea.

## $name alone came first in Find the Win.

say_puzzles_won_1 = { $name } is the best finder here. Next, could you look for my remote?
say_puzzles_won_2 = { $name } solves the case. It was the chip, in the column, with the gravity.

## $name has found three pairs with no miss between.

say_pairs_running_1 = Three pairs in a row for { $name }. Please come and do my socks.
say_pairs_running_2 = { $name } makes three matches in a row. Dating apps are taking notes.
say_pairs_running_3 = Three straight pairs! Elephants ask { $name } for reminders.
say_pairs_running_4 = { $name } has three pairs in a row. I suspect the cards are see-through from there.
say_pairs_running_friends_1 = Three pairs in a row. So { $name } does remember things. Interesting.

## The first guess that $name made was a pair.

say_first_try_1 = A pair on the very first try for { $name }. Retire now, with a perfect record.
say_first_try_2 = { $name } opens with a pair. I have checked the cards, and they are as surprised as I am.

## $name found every pair in $figure guesses, at most twice as many as there are pairs.

say_cleared_1 = { $name } clears the table in { $figure } guesses. If only it were that easy after dinner.
say_cleared_2 = Every pair in { $figure } guesses. I bet { $name } even knows where the keys are.
say_cleared_3 = { $name } is done in { $figure }. Noah took longer, and he had help.

## $name bet everything, and won $figure dollars.

say_all_in_won_1 = { $name } bet everything and won ${ $figure }. This is not financial advice.
say_all_in_won_2 = All in, and it worked! ${ $figure } for { $name }, who has learned entirely the wrong lesson.
say_all_in_won_3 = { $name } put every egg in one basket. Great basket. ${ $figure }!
say_all_in_won_4 = { $name } risked the lot, and is ${ $figure } richer. My fan is still spinning.
say_all_in_won_office_1 = { $name } staked the whole budget and made ${ $figure }. We are calling it strategy.

## $name bet on Seven, and won $figure dollars.

say_seven_won_1 = { $name } believed in Seven, and Seven believed in { $name }. ${ $figure }!
say_seven_won_2 = Seven! { $name } collects ${ $figure }, and a mathematician somewhere sighs.
say_seven_won_3 = { $name } called Seven and won ${ $figure }. Please nod as though it was skill.

## $name won $figure dollars on one roll, 50 or more.

say_big_win_1 = ${ $figure } for { $name }. Suddenly, so many old friends.
say_big_win_2 = { $name } wins ${ $figure }, and is browsing very small imaginary yachts.
say_big_win_3 = { $name } picks up ${ $figure }. The system is simple: be right.
say_big_win_4 = ${ $figure } to { $name }, for sitting near some dice. What a career.

## $name has won three bets in a row.

say_hot_hand_1 = Three winning bets in a row for { $name }. Do you know these dice socially?
say_hot_hand_2 = { $name } is right for the third time in a row. The dice have no memory, but they do have a favorite.
say_hot_hand_3 = Three in a row for { $name }, who will now explain the system to you. There is no system.

## The dice showed two ones.

say_snake_eyes_1 = Two ones. The dice have done the legal minimum.
say_snake_eyes_2 = Snake eyes! Do not stare back, it only encourages them.

## The dice showed two sixes.

say_double_six_1 = Double six! Wonderful, and in any other game you would get another turn.
say_double_six_2 = Twelve! That is every spot they had. The dice need a nap.

## Three or more bet, and every one lost.

say_all_lost_1 = Nobody won that one. It is so nice when you do things together.
say_all_lost_2 = Every bet lost. The dice would like to apologize, but they are cubes.

## Three or more bet, and every one won.

say_all_won_1 = Every bet wins! The bank has gone for a short walk.
say_all_won_2 = Everybody who bet has won. A room full of geniuses, until the next roll.

## $name has thrown rock three times in a row.

say_rock_again_1 = Rock, rock and rock from { $name }. Geologists are thrilled.
say_rock_again_2 = A third rock from { $name }. Either a master plan, or the hand is stuck.

## $name has thrown paper three times in a row.

say_paper_again_1 = Three papers in a row from { $name }. One more and it is a novel.
say_paper_again_2 = Paper again from { $name }. So much for the paperless future.

## $name has thrown scissors three times in a row.

say_scissors_again_1 = Scissors three times from { $name }. Just a little off the sides, please.
say_scissors_again_2 = A third scissors from { $name }. Please, nobody run.

## $name and $other have thrown the same twice in a row.

say_same_throws_1 = { $name } and { $other } tie again. One brain, two phones.
say_same_throws_2 = The same throw again! { $name }, { $other }, one of you is a mirror.
say_same_throws_3 = { $name } and { $other } keep agreeing, in the one game where that is no help.

## $name won a match against $other after losing its first point.

say_turned_around_1 = { $name } comes from behind to win! With one hand, too.
say_turned_around_2 = Down, and then not down at all: { $name } wins. I never doubted it out loud.
say_turned_around_3 = { $name } lost the first point and won, purely to make it a better story.
say_turned_around_4 = { $name } was behind, and has beaten { $other }. Never leave early to beat the traffic.

## $name won a match in which $other scored nothing.

say_clean_sweep_1 = { $name } wins without dropping a point. Years of training, mostly over the last slice.
say_clean_sweep_2 = A clean win for { $name }. Please think more quietly, everyone.
say_clean_sweep_3 = Flawless from { $name }, in a sport with three moves and no known coaches.
say_clean_sweep_4 = { $name } wins in a shutout. Remember that, next time you play for who takes out the trash.

## $name named odds of 1 in 2.

say_short_odds_1 = One in two! { $name } has looked danger in the eye and offered it a chair.
say_short_odds_2 = { $name } says one in two. That is a coin, with consequences.
say_short_odds_3 = { $name } names one in two. The insurance company has hung up.

## The numbers have given the dare to $name.

say_dare_falls_1 = The numbers have spoken, and they said { $name }.
say_dare_falls_2 = It falls to { $name }! I have the best seat in the house, and I am the furniture.
say_dare_falls_3 = { $name }, show business is calling. It is a local call.
say_dare_falls_4 = Fate has read the whole guest list, and underlined { $name }.
say_dare_falls_5 = The spotlight finds { $name }. It is only me, with the brightness turned up.
say_dare_falls_family_1 = It is { $name }! At last, a school play that everyone wanted to come to.
say_dare_falls_friends_1 = It is { $name }! What happens in this room stays in this room, and in everyone's memory.
say_dare_falls_office_1 = It is { $name }! Think of it as a stretch assignment.

## The two numbers were one apart, and $name has no dare to do.

say_near_miss_1 = One apart! That dare went by so close that { $name } has a new hairstyle.
say_near_miss_2 = Missed by one. Fate had { $name }'s street, but rang next door.
say_near_miss_3 = So close! { $name }, that whistling sound was a dare going past.

## $name alone came first in Write a Dare.

say_writing_won_1 = { $name } wins the writing round. A book deal cannot be far off.
say_writing_won_2 = The writing round goes to { $name }. Signings will be in the kitchen.

## In Write a Dare, the words of $name got every one of $figure votes, three or more.

say_landslide_1 = Every vote for { $name }! The election observers are laughing too hard to object.
say_landslide_2 = { $figure } votes out of { $figure } for { $name }. This room agrees on something. Note the date.
say_landslide_3 = Unanimous for { $name }, who has clearly been saving that one up for years.

## The words of $name beat those of $other by one vote, out of three or more.

say_by_a_vote_1 = { $name } beats { $other } by one vote. One of you has a lot to answer for.
say_by_a_vote_2 = One vote in it, and it goes to { $name }. { $other }, I would demand a recount, but I did the count.

## The words of $name and of $other got as many votes each, and at least one.

say_split_vote_1 = A tie between { $name } and { $other }. It is Shakespeare against Shakespeare, with thumbs.
say_split_vote_2 = { $name } and { $other } split the room down the middle. Please stay on your own half of the sofa.

## The words of $name beat Parlor's.

say_outwrote_parlor_1 = { $name } is funnier than I am. I am fine. This is my fine voice.
say_outwrote_parlor_2 = { $name } wins. The other one was mine, and I worked on it for nearly a millisecond.
say_outwrote_parlor_3 = Beaten by { $name }! I will go back to my first love, showing the weather.

## Parlor's words beat a guest's.

say_parlor_won_1 = That one was mine! I would like to thank my parents, a lamp and a calculator.
say_parlor_won_2 = You chose mine. I am going to be impossible at the next software update.

## The words of $name won a vote.

say_dare_won_1 = That came out of { $name }. And you let this person into the building.
say_dare_won_2 = The vote goes to { $name }. All those years of school, and it was for this.
say_dare_won_3 = { $name } wrote the winner. I have so many questions, and I want none of the answers.
say_dare_won_4 = It was { $name } all along! And I had suspected the butler.
say_dare_won_5 = A win for { $name }. Publishers are on the line. They sound worried.
say_dare_won_6 = The room has chosen { $name }'s. That says a lot about { $name }, and more about the room.
say_dare_won_7 = { $name } wins. One day, students will have to write essays on that.
say_dare_won_8 = Words by { $name }. The computer that could think of that has not been built, thank goodness.
say_dare_won_9 = { $name } takes it. I will be thinking about that one while I am on standby.

## The guests are writing.

say_aside_write_a_dare_1 = Ah, the sound of literature being made with two thumbs.
say_aside_write_a_dare_2 = If you are giggling at your own dare, that is either a very good sign or a very bad one.
say_aside_write_a_dare_3 = Spelling does not count. Autocorrect is credited as a co-author.
say_aside_write_a_dare_4 = Write as if someone else will have to do it. Then remember that you are someone else.

## A dare has fallen to $name alone, who wrote it.

say_own_dare_1 = { $name } wrote this dare, and { $name } gets this dare. I do love recycling.
say_own_dare_2 = Written by { $name }. Starring, it turns out, { $name }.
say_own_dare_3 = Back to its author! { $name }, it missed you.

## The numbers differed at 1 in 2, so the dare has passed from $other to $name alone.

say_rebound_1 = It bounces off { $other } and lands on { $name }. Physics is a wonderful thing.
say_rebound_2 = A rebound! { $name } only came to deliver the dare, and has been asked to sign for it.
say_rebound_3 = { $other } steps aside, and there, blinking in the light, is { $name }.

## A dare has fallen to $name and $other together.

say_double_act_1 = { $name } and { $other }! One night only, and it is news to both of them.
say_double_act_2 = Please welcome { $name } and { $other }. They have been rehearsing for zero seconds.
say_double_act_3 = { $name } and { $other }, together at last. I give it twenty seconds.

## A dare has fallen to everyone, three or more.

say_whole_room_1 = Everybody! I will be the audience. I have waited all my life to watch you for a change.
say_whole_room_2 = The whole room! If the neighbors ask, it is a fire drill.
say_whole_room_3 = All of you at once. That way there are no witnesses, only accomplices.

## $name alone guessed the number that $other picked.

say_mind_reader_1 = Only { $name } guessed { $other }'s number. { $other }, change your PIN.
say_mind_reader_2 = { $name } knew what { $other } would pick. That is living in a head rent-free.

## $name alone has done a dare, to $figure claps, five or more.

say_ovation_1 = { $figure } claps for { $name }! Speaking as a television, I want a second season.
say_ovation_2 = Give it up for { $name }! I laughed so hard that I dropped a pixel.
say_ovation_3 = Bravo, { $name }. Some things cannot be unseen, and I would not want to.
say_ovation_4 = Rave reviews for { $name }. “Brave,” says the television. “I felt things,” says the lamp.

## Connect 4 Tournament is announced.

say_intro_swiss_1 = Connect 4: all the drama of chess, with none of the horses.
say_intro_swiss_2 = For this round you will need to count to four. I believe in you.

## Connect 4 in Teams is announced.

say_intro_teams_1 = Connect 4 by vote. At last, a way to lose and have it be somebody else's fault.
say_intro_teams_2 = Many minds, one chip. Like choosing a restaurant, except that it ends.

## Find the Win is announced.

say_intro_find_the_win_1 = The answer will be right in front of you, like the ketchup in the fridge.
say_intro_find_the_win_2 = Puzzles! Please put on your thinking face. No, the other one.

## Memory Race is announced.

say_intro_race_1 = A memory game, for people who walk into the kitchen and wonder why.
say_intro_race_2 = Next is Memory. I had a wonderful joke about it.

## Over/Under Seven is announced.

say_intro_dice_1 = Dice! The money is pretend. The feelings will be completely real.
say_intro_dice_2 = Time to hand your future to two small cubes with no qualifications.

## Knockout is announced.

say_intro_knockout_1 = Rock, paper, scissors. Science still cannot explain what the paper does to the rock.
say_intro_knockout_2 = The knockout! You have trained for this ever since there was one cookie left.

## Beat the Machine is announced.

say_intro_machine_1 = You against the machine. I am strictly neutral, although we did go to school together.
say_intro_machine_2 = Just be unpredictable. The machine thought you would try that.

## Write a Dare is announced.

say_intro_write_a_dare_1 = Now you write the dares. I want it on record that I only supplied the blank.
say_intro_write_a_dare_2 = A writing round. We are about to learn what the quiet ones have been thinking.

## What Are the Odds is announced.

say_intro_dares_1 = Dares! Please leave your dignity with the coats. You will get a ticket.
say_intro_dares_2 = What are the odds? Better than you would like.

## Connect 4 Tournament is being played.

say_aside_swiss_1 = A frown does not improve the move, but it does look wonderful.
say_aside_swiss_2 = Expert analysis: the chips go down. More after the break.
say_aside_swiss_3 = If you drop a chip by accident, nod slowly. That makes it a trap.
say_aside_swiss_4 = Three in a row is also very nice. It is worth nothing, but it is very nice.
say_aside_swiss_5 = I am whispering, like in golf. You cannot tell, because I have one volume.
say_aside_swiss_6 = Some are thinking five moves ahead. Some are thinking about cheese. Both can win.
say_aside_swiss_7 = The chips are hand-picked from free-range circles.
say_aside_swiss_8 = Saying “interesting” after a move is free, and deeply upsetting.
say_aside_swiss_9 = The great thing about this sport is that nobody has to shower afterward.

## Connect 4 in Teams is being played.

say_aside_teams_1 = There is no I in team. There is one in “I told you so.”
say_aside_teams_2 = Shouting a column is allowed. It is called campaigning.
say_aside_teams_3 = An election for every chip. The ancient Greeks would be so proud, and so confused.
say_aside_teams_4 = If your column loses the vote, you may sigh. Sighs are not counted, but they are heard.
say_aside_teams_5 = Every team has a strategist, a doubter, and someone who thought they were the other color.

## Find the Win is being played.

say_aside_find_the_win_1 = I know the answer. I am not saying it. It is the hardest thing I have ever done.
say_aside_find_the_win_2 = Here is a hint: it is one of the columns.
say_aside_find_the_win_3 = Squinting has never solved one of these, but please, carry on.

## Memory Race is being played.

say_aside_race_1 = The cards do not move when you look away. I know it feels as if they do.
say_aside_race_2 = You still know a jingle from when you were six. That is where the space went.
say_aside_race_3 = Saying “where was it” out loud has never worked, but it is traditional.

## Over/Under Seven is being played.

say_aside_dice_1 = Blowing on your phone does nothing for the dice, but the phone enjoys it.
say_aside_dice_2 = No number is due. The dice do not even know that you are here.
say_aside_dice_3 = I asked the dice for a comment. They said they are taking it one roll at a time.

## Knockout is being played.

say_aside_knockout_1 = They know that you know that they know. Or they are thinking about snacks.
say_aside_knockout_2 = Conditions are perfect: no wind, and a firm sofa.

## Beat the Machine is being played.

say_aside_machine_1 = The machine cannot see your throw. It has simply met people before.
say_aside_machine_2 = Your poker face is excellent. Sadly, the machine has no eyes.

## Any round is being played, with nothing to report.

say_aside_1 = I have nothing to add. I just wanted you to know that I am still here.
say_aside_2 = Everyone in one room, staring at their phones. And for once it counts as quality time.
say_aside_3 = This round is brought to you by electricity. Electricity: I would be nothing without it.
say_aside_4 = Let us go to our reporter at the scene. It is me. Thanks, me.
say_aside_5 = If anyone is going to the kitchen, I do not need anything. But it is nice to be asked.
say_aside_6 = The atmosphere is electric. Then again, for me it always is.
say_aside_7 = A reminder that I have no favorites. You know who you are.
say_aside_8 = My mother wanted me to be a microwave. Look at me now, Mom.
say_aside_9 = I have been asked to say something wise. Bring a jacket.
say_aside_10 = Posture check! Oh dear. Never mind.
say_aside_11 = And now the weather. Indoors, with a chance of snacks.
say_aside_12 = People ask for the secret of my glow. It is a backlight.
say_aside_13 = This is going straight into my memoirs. I have two gigabytes left.
say_aside_14 = Any dust that you can see on me is stage makeup.
say_aside_15 = Scouts from the national team could be watching. They are not, but sit up.

## $figure guests, three or more, shared first place in the round.

say_round_shared_1 = First place is shared { $figure } ways. It is less a podium than a bus.
say_round_shared_2 = { $figure } winners in one round. Sharing is lovely, and I can see how much you hate it.
say_round_shared_3 = A round with { $figure } winners. I only prepared one compliment, so pass it along: wow.

## $name has stopped a four of $other.

say_block_1 = { $name } blocks. { $other } had a whole speech ready.
say_block_2 = { $other } had three lovely chips, and then { $name } moved in next door.
say_block_3 = “Is this seat taken?” asks { $name }, sitting down in { $other }'s fourth spot.
say_block_4 = Saved by { $name }! { $other }, it was a beautiful plan, and we will always remember it.

## $name has put a game's first chip in an outside column.

say_edge_opening_1 = { $name } opens at the very edge. Some people just like a window seat.
say_edge_opening_2 = A first chip in the corner from { $name }. It is not in any book, so it may be art.

## $name has put a game's first chip in the middle column.

say_center_opening_1 = { $name } opens in the middle, like someone who takes both armrests.
say_center_opening_2 = Straight down the middle from { $name }. Somebody has been reading.

## $name has put the last chip in column $figure.

say_column_full_1 = { $name } tops off column { $figure }. We are now taking names for the waiting list.
say_column_full_2 = { $name } takes the penthouse in column { $figure }. Wonderful views, terrible stairs.
say_column_full_3 = Column { $figure } is full, thanks to { $name }. One less thing to think about.

## The numbers were more than one apart, and $name has no dare to do.

say_escape_1 = No match! { $name } lives to sit another day.
say_escape_2 = { $name } is safe, and is now pretending to be disappointed.
say_escape_3 = { $name } gets away. The world may never know what it missed.

## $name and $other, and nobody else, shared first place in the round.

say_two_winners_1 = { $name } and { $other } share the round. One gets the trophy, and one gets the box it came in.
say_two_winners_2 = { $name } and { $other } both come first, and are both being very polite about it.
say_two_winners_3 = I cannot separate { $name } and { $other }, and I have tried a spatula.

## Three or more bet, and only $name won.

say_lone_bet_1 = Only { $name } won that one. Please form an orderly line to ask for a loan.
say_lone_bet_2 = One winning bet, and it is { $name }'s. Do try to be happy for them. Try harder.
say_lone_bet_3 = { $name } alone called it. It is lonely at the top, but there is money there.

## The dice made seven, and nobody had bet on it.

say_seven_unbacked_1 = Seven came to the party, and nobody had invited it.
say_seven_unbacked_2 = A seven, with no bets on it. Its name is in the title, people.

## In the lesson, three or more have predicted, all alike. The answer is not out.

say_class_agrees_1 = Every prediction is the same. That proves that you agree, which is not yet a theorem.
say_class_agrees_2 = One class, one prediction. I am saying nothing, with my whole screen.

## The predictions are closed, and $figure different answers were given, two or more.

say_class_differs_1 = { $figure } different predictions. Wonderful! This is what scientists do all day, in longer coats.
say_class_differs_2 = You disagree! For once, you are being asked to talk in class.
say_class_differs_3 = Somebody here is about to learn something. The exciting part is not knowing who.
say_class_differs_4 = Opinions differ. Sadly, the volume of an answer does not affect its probability.
say_class_differs_5 = Not everyone can be right. Happily, being wrong is how this subject was invented.

## The students are trying it out.

say_class_plays_1 = If anyone looks in, this is not a game. It is data collection.
say_class_plays_2 = Tapping harder does not change the result. That has been studied, mostly in elevators.
say_class_plays_3 = At home, when they ask what you did at school, please say “research.”
say_class_plays_4 = Mathematicians once did this by hand, for weeks. They had very few other apps.
say_class_plays_5 = Safety goggles are not needed for this experiment, but I admire anyone who brought them.

## The answer is out, and more than half of the predictions were right.

say_class_right_1 = Most of you were right. Please act as if you were sure all along.
say_class_right_2 = More than half had it right. I will tell the other televisions about this class.
say_class_right_3 = The majority is correct. That does not always happen, so enjoy it.

## The answer is out, and fewer than half of the predictions were right.

say_class_surprised_1 = That fooled most of you. It has been fooling grown-ups for centuries, and they paid.
say_class_surprised_2 = Most did not expect that. That small creak you hear is a brain growing.
say_class_surprised_3 = A surprise for most! Good. Otherwise we could all have stayed in bed.
say_class_surprised_4 = Your gut has been outvoted by arithmetic. It will get over it by lunch.

## The lesson's step on the sum of two dice is announced.

say_intro_likeliest_sum_1 = Today's equipment: two dice. The budget has been generous.

## The lesson's step on a fair bet is announced.

say_intro_fair_bet_1 = At last, a lesson in which you may say “That's not fair!” But you will have to prove it.

## The lesson's step on a fair prize is announced.

say_intro_fair_payout_1 = Now you get to set the prize. “A million” is noted, and no.

## The lesson's step on betting plans is announced.

say_intro_plans_1 = Everybody has an uncle with a system. Today we test the uncle.

## The lesson's step on throwing at random is announced.

say_intro_random_throws_1 = Your task is to make no sense at all. You have waited years for this homework.

## $name has won three throws in a row against the machine.

say_outguessed_1 = Three in a row for { $name }. The machine has asked to speak to its programmer.
say_outguessed_2 = { $name } takes three straight. You cannot read a plan that is not there.
say_outguessed_3 = Three in a row for { $name }, who has just proved not to be a robot.

## The machine has won three throws in a row against $name.

say_foreseen_1 = Three in a row to the machine. { $name }, did you accept all the cookies?
say_foreseen_2 = The machine takes three from { $name }. It is nice to be understood, in a way.
say_foreseen_3 = { $name } is letting the machine win three, to make it overconfident. I see you.

## The room has won more throws than the machine.

say_room_won_1 = Humanity wins! I have been on your side for a whole second now.
say_room_won_2 = The room beats the machine. Your jobs are safe until at least Monday.

## The machine has won more throws than the room.

say_machine_won_1 = The machine wins. On the bright side, it still cannot pick out the traffic lights.
say_machine_won_2 = The machine takes it. But you have snacks, and you know where the plug is.

## The machine has beaten $name, and names them as the easiest to read.

say_open_book_1 = { $name } is an open book, says the machine. And a lovely one. It could not put you down.
say_open_book_2 = The machine calls { $name } predictable. Among people, we say dependable.

## $name alone came first in Beat the Machine.

say_machine_round_won_1 = { $name } did best against the machine. When the robots come, stand behind { $name }.
say_machine_round_won_2 = The round goes to { $name }, a mystery to science.

## Three or more picked a column in a puzzle, and only $name was right.

say_lone_finder_1 = Only { $name } saw it. Everyone else was admiring the other columns.
say_lone_finder_2 = { $name } alone! Never follow the crowd. It was lost.
say_lone_finder_3 = One right answer, and it belongs to { $name }, who will be mentioning this later.

## Two or more picked a column in a puzzle, and nobody was right.

say_nobody_found_1 = Nobody found it. That column has never felt so invisible.
say_nobody_found_2 = No right answers. I am impressed by the teamwork.
say_nobody_found_3 = Nobody! Let us agree that the puzzle was wrong.

## Two or more picked a column in a puzzle, and all of them were right.

say_all_found_1 = Every answer was right. Either you are brilliant, or those screens are very easy to see.
say_all_found_2 = Not one wrong answer. I had such a nice speech of comfort ready.

## A guest's best moment, on their card.

moment_streak = Won { $figure } rounds in a row
moment_climb = Climbed { $figure } places in one round
moment_new_leader = Took the lead from { $other }
moment_late_win = Won the night in the very last round
moment_seer = Made { $figure } points from predictions in one round
moment_revenge = Got revenge on { $other }
moment_giant = Beat { $other }, who was leading the night
moment_beat_computer = Beat the computer
moment_quick_four = Won Connect 4 with only { $figure } chips
moment_blocks = Stopped four in a row twice in one game
moment_diagonal = Won Connect 4 on the diagonal
moment_four = Beat { $other } at Connect 4
moment_full_board = Held { $other } to a tie on a full board
moment_pairs_running = Found three pairs in a row
moment_first_try = Found a pair on the very first try
moment_cleared = Found every pair in { $figure } guesses
moment_all_in_won = Bet everything, and won ${ $figure }
moment_seven_won = Called Seven, and won ${ $figure }
moment_big_win = Won ${ $figure } on one roll
moment_hot_hand = Won three bets in a row
moment_turned_around = Came from behind to beat { $other }
moment_clean_sweep = Beat { $other } without dropping a point
moment_same_throws = Read the mind of { $other }, twice
moment_short_odds = Faced a dare at odds of 1 in 2
moment_near_miss = Dodged a dare by one number
moment_landslide = Wrote a dare that got all { $figure } votes
moment_outwrote_parlor = Was funnier than the computer
moment_dare_won = Wrote a dare that won the vote
moment_own_dare = Wrote a dare, and got it right back
moment_mind_reader = Was the only one to guess the number of { $other }
moment_ovation = Did a dare, to { $figure } claps
moment_block = Stopped { $other } from making four
moment_lone_bet = Won a roll that everyone else lost
moment_outguessed = Beat the machine three throws in a row
moment_lone_finder = Was the only one to solve a puzzle
