### The words on the web app's pages. They are read, not heard: a button is a few words, and a hint is one short line.
### A `$key` is a fixed English word that chooses the wording. Keep each one in its square brackets as it is.

page_own_language = English

## The menu, where the first five must fit under an icon on a small phone

page_today = Today
page_board = Board
page_week = Week
page_medicines = Medicines
page_more = More
page_messages = Messages
page_house = House
page_promises = Promises
page_charts = Charts
page_supplies = Supplies
page_circle = Circle
page_activity = Activity
page_settings = Settings
page_get_help = Get help
page_menu = Menu
page_skip_to_page = Skip to the page

## Used in many places

page_add = Add
page_save = Save
page_change = Change
page_remove = Remove
page_send = Send
page_close = Close
page_copy = Copy
page_copied = Copied
page_print = Print
page_undo = Undo
page_no = No
page_previous = Previous
page_next = Next
page_carry_on = Continue
page_skip_for_now = Skip for now
page_more_details = More details
page_not_said = Not given
page_one_a_line = One on each line
page_from = From
page_until = Until
page_from_to = { $from } to { $to }
page_date_and_time = { $date }, { $time }
page_with_unit = { $what } ({ $unit })
page_for_person = for { $name }
page_for_whom = Who is it for?
page_and_more = And { $count } more.
page_since = since { $date }
page_through = through { $app }
page_hello = Hello, { $name }
page_go_to_today = Go to Today

## Kinward's answers

page_kinward_says = Kinward's answer
page_say_label = Ask or tell Kinward
page_speak = Speak
page_say_something = Type a sentence, of up to 4,000 characters.
page_already_sent = That had already gone through, so it wasn't done again.
page_yes_that_is_right = Yes, that's right
page_yes_record_it = Yes, record it
page_keep_both = Keep both
page_replace_it = Use the new one
page_doses_follow = { $key ->
    [home] Keep to home time
   *[local] Follow local time
}
# $asker is a supported person who has asked for a change.
page_needs_your_yes = { $asker ->
    [0] This needs your yes
   *[other] { $asker } needs your yes
}
page_tick_what_you_agree_to = Tick what you agree to
page_yes_go_ahead = Yes, go ahead

## When something goes wrong

page_sorry = That didn't work
page_nowhere = There is no such page.
page_not_yours = That page isn't part of your role here.
page_stale_form = That form was out of date, so nothing was saved. Open the page again and try once more.
page_too_many_tries = There have been too many tries. Please wait a few minutes.
page_try_again = Kinward couldn't do that just now, so don't count on it. Please try again in a moment.
page_not_sent = That may not have gone through. Check your connection and try again. In an emergency, phone for help.
page_out_of_date = Not connected, so this page may be out of date. Trying again…
page_offline = Kinward can't be reached
page_offline_text =
    Check your connection. If it's fine, the computer that runs Kinward may be off.
    In an emergency, phone for help. Don't wait for Kinward.

## Urgent alerts

page_urgent = Urgent
page_i_am_on_it = I'm on it
page_call_number = Call { $number }
page_cannot_go = I can't go. Show me the app
page_it_is_over = It's over, or was a false alarm
page_what_happened = What happened?
page_tell_everyone_all_clear = Tell everyone it's all clear
page_we_do_not_call = Kinward doesn't call emergency services. If someone is in danger, call them yourself.
page_help_lead = This alerts the family and helpers straight away, and keeps on until someone is on it.
page_what_is_wrong = What's wrong? You can leave this empty.
page_i_need_help = Help is needed
page_alert_everyone = Alert everyone now

## Setting up

page_welcome = Welcome
page_setup_lead = Kinward helps a family look after someone. It notices the jobs that nobody has, and asks who can take them. A few questions will set it up.
page_your_name = Your name
page_as_the_family_says_it = As the family says it
page_who_is_cared_for = Who are you looking after?
page_blank_for_nobody = Their first name. Leave it empty if it's nobody.
page_also_called = What else the family calls them
page_also_called_hint = Such as Mum or Grandad
page_home_zone = The time zone where they live
page_country = Country
page_country_hint = For the emergency number
page_go_by_the_zone = Go by the time zone
page_what_may_be_shared = What may Kinward tell the family on its own?
page_they_can_change_it = Agree this with them. They can change it later.
page_share_tell = Tell the family when something needs attention
page_share_tell_hint = A fall or dizziness, doses with no record, low mood, or a medicine running low. They are told each time.
page_share_nothing = Nothing without asking
page_share_nothing_hint = Kinward asks them first, every time. A call for help always goes out.
page_family_of = { $name }'s family
page_setup_link_spent = This setup link has been used or has run out. If Kinward isn't set up yet, start it again for a new link.
page_open_the_setup_link = Kinward isn't set up yet. Open the link that it showed when it started.
page_recovery_key = Your recovery key
page_key_lead = This key unlocks what you teach the house, such as codes and passwords. If this computer breaks, you'll need it to get them back.
page_key_advice = Keep a copy somewhere safe, away from this computer. It's shown only today.
page_save_a_copy = Save a copy
page_i_have_a_copy = I have a copy
page_next_appointment = Their next appointment
page_who_else_helps = Who else helps?

## Invitations

page_invite_someone = Invite someone
page_invite_lead = You get a link to pass on. Kinward contacts nobody.
page_their_name = Name
page_who_are_they = Who are they?
page_role_explained = { $key ->
    [caregiver] Family: sees everything, and shares the jobs
    [helper] Paid or regular help: sees only their own part
    [guest] A neighbour or visitor: sees nothing about anyone's care
    [care_recipient] Someone else you look after
   *[primary_caregiver] Family who also runs the circle
}
page_job_label = Their job, for a helper or visitor
page_only_for_hours = Only for this many hours
page_only_for_hours_hint = Their access then ends by itself
page_make_their_link = Make their link
page_qr_code = The link as a QR code
page_link_advice = Send them this link, or let them scan the code. It's theirs alone, and works once, within a week.
page_send_link = Send the link
page_link_is_local = This link opens only on this computer. For phones on your Wi-Fi, start Kinward again with --home-network, and make a new link.
page_your_invitation = Your invitation
page_you_are_invited = You're invited to join { $household } on Kinward, to see what needs doing and say what you can take on.
page_join_as = Join as { $name }
page_link_works_once = This link works once, so open it on the phone or computer that you'll use.
page_this_link_is_for = This link is for { $name }, and someone else is signed in here. Using it would sign them out, and use the link up.
page_stay_signed_in = Leave things as they are
page_link_spent = This link has been used or has run out. Please ask whoever invited you for a new one.
page_you_are_in = You're in
page_never_locked_out = Never get locked out
page_keep_it_handy = Keep it handy
page_install_advice = On a phone, choose “Add to Home Screen” from the browser's menu. Kinward can't ring your phone yet, so open it to see what's new.

## Signing in

page_sign_in = Sign in
page_no_passwords = There are no passwords here.
page_sign_in_with_a_passkey = Sign in with a passkey
page_sign_in_with_a_code = Sign in with a code
page_code_is_for = A code is for a second device of your own, or for a tablet or TV that the home shares.
page_show_a_code = Show a code
page_type_the_code = On a device that's already signed in, open Settings, choose to add a device, and type this code. It lasts ten minutes.
page_i_have_typed_it = I've typed it
page_new_or_lost = New here, or lost your phone?
page_ask_for_a_link = Ask whoever runs your family's circle for a link. If that's you, run “kinward invite” on the computer that Kinward is on.
page_passkeys = Passkeys
page_passkey_lead = A passkey lets you sign in again with your fingerprint, face or screen lock, even on a new phone.
page_add_a_passkey = Add a passkey
page_passkey_saved = Your passkey is saved.
page_passkey_removed = That passkey no longer works.
page_passkey_failed = The passkey didn't work, or was cancelled. You can try again.
page_passkeys_need_https = This device stays signed in. Passkeys need Kinward to have a secure (HTTPS) address.

## Connecting an assistant

page_connect_client = Connect { $client }?
page_client_wants_in = { $client } wants to read and add to what Kinward keeps for { $household }.
page_client_lives_at = { $site ->
    [0] You'll go back to an app on this device.
   *[other] You'll go back to { $site }.
}
page_client_named_itself = It chose its own name, so connect it only if you've just asked it to.
page_who_will_use_it = Who will talk to it?
page_only_me = Only me, { $name }
page_only_me_hint = It hears what you can hear, and what it says counts as your word.
page_anyone_in_the_room = Anyone in the room
page_anyone_in_the_room_hint = A shared device can read the day, log things and call for help. It can't take on jobs, change medicines or hear private facts.
page_shared_device_name = What to call it
page_kitchen_speaker = kitchen speaker
page_only_family_may_share = If other people can talk to this speaker, ask one of the family to connect it as a shared one.
page_connect = Connect
page_do_not_connect = Don't connect
page_disconnect_any_time = You can disconnect it at any time, in Settings.
page_bad_client_request = That app asked to connect in a way that Kinward can't accept. Nothing was shared. Try removing Kinward from the app, and adding it again.
page_back_to = Back to { $site }

## Today

page_status = { $key ->
    [ok] Nothing flagged
    [attention] Worth a look
   *[concern] Needs attention now
}
page_nothing_recorded = Nothing recorded yet
page_new_for_you = New for you
page_mark_as_read = Mark as read
page_the_day = The day
page_nothing_on = Nothing is down for today.
page_more_doses = See the rest of today's doses
page_see_all = See all { $count }
page_state = { $key ->
    [booked] Appointment
    [proposed] Only a guess
    [unowned] Nobody has it
    [asked] Asked
    [done] Done
    [upcoming] Due
    [later] Later
    [said] Said, not yet confirmed
    [taken] Taken
    [skipped] Skipped
   *[no_record] No record
}
page_said_by = logged by { $name }
page_could_you = { $asker ->
    [0] Could you take this on?
   *[other] { $asker } asks: could you take this on?
}
page_still_on = Is this still with you?
page_asked_because = You're being asked because { $reason }.
page_yes_i_can = Yes, I can
page_no_i_cannot = No, I can't
page_is_it_needed = Is this needed?
page_yes_needed = Yes, it's needed
page_not_needed = Not needed
page_question_for_you = A question for you
page_your_answer = Your answer
page_rather_not_say = I'd rather not say
page_notes = Notes
page_add_a_note = Add a note
page_the_note = The note
page_who_may_read_it = Who may read it
page_audience = { $key ->
    [carers] The family and carers
    [family] Only the family
   *[everyone] Everyone at home
}
page_ask_the_doctor = It's a question for the doctor
page_check_in = Record how they are
page_mood = Mood
page_mood_of = { $mood ->
    [5] Very good
    [4] Good
    [3] So-so
    [2] Low
   *[1] Very low
}
page_in_their_words = In their own words

## The page of the person cared for

page_your_medicines_today = Your medicines today
page_today_and_tomorrow = Today and tomorrow
page_how_are_you = How are you feeling?
page_shared_about_you = What is shared about you
page_who_can_see = These people can look at your medicines, appointments and check-ins: { $names }. Helpers see only what their job needs.
page_you_are_supported = Your family has chosen to give you extra support. Someone confirms your doses, and agrees to your changes.
page_sharing_kind = { $key ->
    [red_flags] A fall, dizziness or another worrying symptom
    [trends] Doses with no record, mood, sleep and readings
    [refills] A medicine running low
   *[quiet_home] An unusually quiet home
}
page_sharing_choice = { $key ->
    [tell] Tell the family
   *[ask_first] Ask first
}
page_change_what_is_shared = Change what is shared
page_sent_about_you = Sent about you in the last 30 days
page_nothing_sent = Nothing has been sent.

## The board and promises

page_board_lead = The most pressing comes first
page_needs_someone = Needs someone
page_no_gaps = Nothing is waiting for someone.
page_gap_kind = { $key ->
    [unowned] Nobody has it
    [overdue] Past its time
   *[no_record] No record
}
page_no_date = No date
page_waiting_to_hear = Waiting to hear from { $name }
page_severity = { $key ->
    [high] Pressing
    [medium] Soon
   *[low] Can wait
}
page_provenance = { $key ->
    [CONFIRMED] Confirmed
   *[NO_RECORD] Not logged
}
page_why = Why?
page_factor_cost = Harm if it's dropped
page_factor_chance = Chance that it's dropped
page_factor_confidence = How sure Kinward is of it
page_score = Score, out of 100
page_how_it_is_known = How this is known
page_take_it = I'll take it
page_ask_someone = Ask someone
page_ask_whoever_is_free = Ask whoever's free
page_ask_by_name = Or ask one person
page_ask_them = Ask them
page_done = Done
page_hand_back = I can't after all
page_no_longer_needed = It's no longer needed
page_change_the_time = Change the time
page_new_time = New day or time
page_move_it = Move it
page_add_a_job = Add a job
page_what_needs_doing = What needs doing?
page_by_when = By when?
page_when_hint = Such as “Friday” or “tomorrow at ten”
page_kind_of_job = Kind of job
page_area = { $key ->
    [medical] To do with health
    [social] Company or an outing
   *[logistical] Errands and the home
}
page_routines = Routines
page_no_routines = Nothing repeats yet.
page_add_a_routine = Add a routine
page_at_what_time = At what time?
page_on_which_days = On which days?
page_none_for_every_day = Tick none for every day
page_i_will_do_it = I'll do it every time
page_stop = Stop
page_you_said_yes_to = You said yes to
page_promises_lead = A job is someone's only after their own yes
page_who_has_what = Who has what
page_no_promises = Nobody has been asked, or has taken anything on.
page_stage = { $key ->
    [asked] Waiting to hear from { $name }
    [checking] Checking with { $name }
    [confirmed] { $name } is still on
    [overdue] With { $name }, past its time
    [done] Done, by { $name }
   *[accepted] { $name } said yes
}
page_relayed_by = passed on by { $name }
page_the_load = How the load is shared
page_load = { $done } done this week, { $held } on now
page_load_explained = When it has a choice, Kinward asks whoever has had least to do. It counts only what's on the board.

## The week

page_from_today = From today
page_nothing_planned = Nothing planned.
page_doses_counted = { PLURAL($count) ->
    [one] { $count } dose
   *[other] { $count } doses
}
page_add_an_appointment = Add an appointment
page_what_appointment = What is it?
page_appointment_hint = Such as “eye check-up”
page_day_and_time = Day and time
page_where_is_it = Where, if you know
page_cancel_appointment = Cancel this appointment

## Medicines

page_taken = Taken
page_taken_on_time = Taken on time
page_taken_just_now = Taken just now
page_skipped = Skipped
page_day_before = Day before
page_day_after = Day after
page_no_doses = No doses are due on this day.
page_correct_a_dose = Correct a dose that was logged as taken
page_no_record_explained = “No record” means only that nobody logged it. It may well have been taken.
page_medicine_list = Medicine list
page_no_medicines = No medicines are listed yet.
page_paused = Paused
page_last_logged = { $when ->
    [0] Not logged yet
   *[other] Last logged { $when }
}
page_label_allows_from = The label allows another from { $when }.
page_go_through_the_list = Go through the list after a stay away
page_doses_paused = The medicines are paused after the stay away, until one of the family has gone through the list.
page_snooze = Remind me in 15 minutes
page_critical = Alert someone if there is no record after this many minutes
page_an_extra_dose = It was an extra dose
page_change_that_one = Change that one
page_add_a_medicine = Add a medicine
page_add_as_needed = Add one that's taken only when needed
page_other_schedules = For a taper, or “every 8 hours”, say it in the box on Today. Kinward records and reminds. It never advises a dose.
page_medicine_name = Medicine
page_as_on_the_label = As it is on the label
page_strength = Strength
page_strength_hint = Such as 10 mg
page_how_many = How many in one dose
page_how_many_hint = Such as 2 or half. One, if you leave it empty.
page_empty_to_keep = Leave it empty to keep it as it is
page_dose_number = Time of dose { $number }
page_unit = Unit
page_unit_hint = Such as tablet, drop or ml
page_purpose = What it's for
page_instructions = Instructions on the label
page_last_day = Last day
page_how_many_in_the_house = How many are in the house
page_least_gap = Least hours between doses
page_most_a_day = Most doses in 24 hours
page_change_the_times = Change the times
page_only_as_prescribed = Change only what the doctor or pharmacist has changed. The carers are told.
page_pause_or_stop = Pause or stop
page_no_doses_until = No doses up to and including
page_pause = Pause
page_resume = Start it again
page_take_off_the_list = Take it off the list

## Charts

page_last_days = { $count } days
page_doses = Doses
page_mood_scale = Mood, from 1 (very low) to 5 (very good)
page_hours_of_sleep = Hours of sleep
page_nothing_in_these_days = Nothing is recorded for these days.
page_the_figures = The figures
page_add_to_the_record = Add to the record
page_add_a_reading = Add a reading
page_what_was_measured = Kind of reading
page_reading_kind = { $key ->
    [blood_pressure] Blood pressure
    [glucose] Blood sugar
    [weight] Weight
    [temperature] Temperature
    [oxygen] Oxygen
   *[pulse] Pulse
}
page_the_reading = The reading
page_reading_hint = For blood pressure, both numbers: 130/85
page_reading_unit_hint = Such as kg, mmol/L or mg/dL

## Messages

page_last_two_weeks = The last two weeks
page_no_messages = No earlier messages.
page_write_a_message = Write a message
page_to = To
page_everyone = Everyone
page_your_message = Your message
page_nobody_else_yet = Nobody else is in the circle yet.
page_sent_by_you = Sent by you
page_receipt = { $key ->
    [heard] Read or heard by { $name }
    [withdrawn] Withdrawn before { $name } saw it
   *[queued] Waiting for { $name }
}

## Supplies

page_supplies_lead = Going by the counts that people have given
page_what_is_left = What's left
page_nothing_counted = Nothing is being counted yet.
page_running_low = Running low
page_left = { $count } left{ $unit ->
    [0] {""}
   *[other] {" "}({ $unit })
}
page_not_counted = Not counted yet
page_days_left = { PLURAL($count) ->
    [one] about { $count } day
   *[other] about { $count } days
}
page_update_the_count = Update the count
page_how_many_now = How many there are now
page_or_just_arrived = Or how many just came
page_count_a_medicine = Count a medicine
page_add_an_item = Add a household item
page_what_item = Item
page_item_hint = Such as gloves or pads
page_low_at = Tell us when it's down to
page_who_delivers = Who delivers
page_no_suppliers = No pharmacy or shop is listed yet.
page_add_a_supplier = Add a pharmacy or shop
page_supplier_name = Its name
page_delivery_days = The days that it delivers
page_notice_needed = Hours of notice needed
page_book_a_delivery = Book a delivery
page_quantity = How many
page_book = Book

## The house

page_house_lead = Where things are, how they work and who to call
page_ask_the_house = Ask the house
page_question_hint = Such as “Where is the water valve?”
page_ask = Ask
page_what_it_knows = What it knows
page_no_facts = Nothing to show yet.
page_topic = { $key ->
    [food] Food
    [allergies] Allergies
    [children] Children
    [health] Health
    [plumbing] Plumbing
    [electrical] Electrics
    [appliances] Appliances
    [wifi] Wifi
    [pets] Pets
    [security] Security
    [money] Money
   *[general] General
}
page_private_fact = Private. Show it
page_teach_the_house = Teach the house something
page_one_fact = One fact
page_fact_hint = Such as “The water valve is behind the washing machine”
page_who_may_hear_it = Who may hear it
page_work_it_out = Let Kinward choose, and tell me
page_sensitivity = { $key ->
    [guest] Everyone, visitors too
    [household] The family, and helpers whose job it concerns
   *[private] Only me and whoever runs the circle
}
page_as_it_is_now = As it is now
page_erase_for_good = Erase it for good
page_here_today = Here today: { $names }
page_no_questions = Nobody has asked anything today.
page_welcome_card = Welcome card
page_welcome_cards = Welcome cards
page_welcome_cards_lead = What each person's job needs, in their language, ready to print.

## The circle

page_role = { $key ->
    [care_recipient] Cared for
    [primary_caregiver] Runs the circle
    [caregiver] Family
    [helper] Helper
   *[guest] Guest
}
page_job = { $key ->
    [carer] Carer
    [driver] Driver
    [cook] Cook
    [babysitter] Babysitter
    [house_sitter] House-sitter
    [plumber] Plumber
    [electrician] Electrician
   *[visitor] Visitor
}
page_not_joined = Not joined yet
page_access_until = Access until { $when }
page_details = Details
page_phone = Phone
page_email = Email
page_language = Language
page_their_zone = Time zone
page_zone_hint = The nearest big city will do
page_other_zone = This device is in another time zone. Use it for your quiet hours?
page_lives_far_away = Lives far away
page_drives = Drives
page_evening_update = Gets a summary each evening
page_needs = What makes getting about harder
page_quiet_hours = Quiet hours
page_name_and_role = Name and role
page_last_day_of_access = Last day of access
page_away_and_on_shift = Away and on shift
page_no_hours = No time away or shifts are down.
page_add_time_away = Add time away
page_add_weekly_hours = Add weekly hours
page_away = Away
page_free_after_all = Free after all
page_on_shift = On shift
page_busy = Busy
page_health = Health
page_allergies = Allergies
page_conditions = Conditions
page_add_allergies = Add allergies or conditions
page_add_a_contact = Add a doctor or another contact
page_relation_hint = Such as doctor or pharmacy
page_usual_symptoms = Symptoms that are usual for them
page_usual_hint = One on each line. These raise no alert unless they get worse.
page_limits_for_readings = Limits for readings, from their doctor
page_lowest = Lowest that needs no alert
page_highest = Highest that needs no alert
page_if_life_changes = If life changes
page_where_are_they = How things stand
page_whereabouts = { $key ->
    [home] At home
    [hospital] In hospital
    [care_home] In a care home
   *[died] Has died
}
page_supported = Needs extra support
page_supported_hint = For a child, or someone with dementia. Someone else then confirms their doses and changes.
page_signing_in = Signing in
page_no_devices = Not signed in anywhere.
page_make_a_new_link = Make a new link
page_phone_is_lost = A phone has been lost
page_phone_is_lost_hint = Signs out their other devices and assistants, and removes their passkeys
page_also_signed_out = { $before } Their other devices are signed out.
page_remove_from_circle = Remove from the circle

## Settings

page_your_details = Your details and hours
page_the_home = The home
page_zone_is = Times are the home's: { $zone }.
page_emergency_number_is = { $number ->
    [0] In an emergency, call your local emergency number.
   *[other] In an emergency, call { $number }.
}
page_or_the_number = Or the emergency number itself
page_devices_and_assistants = Devices and assistants
page_this_device = This device
page_device_kind = { $key ->
    [browser] Browser
    [shared] Shared by the home
    [sensor] Sensor
   *[assistant] Assistant
}
page_made_at_the_server = A token made on the server
page_disconnect = Disconnect
page_device_ended = It's disconnected.
page_no_such_device = That one has already gone.
page_add_your_own_device = Add another device of your own
page_add_a_shared_device = Add a shared tablet or TV
page_the_code = The code that it shows
page_code_hint = On that device, open Kinward and choose “Sign in with a code”. Never type a code that someone has sent you.
page_code_unknown = That code isn't right, or has run out. Check it against the other device.
page_device_paired = That device will sign in by itself in a moment.
page_name_the_device = Give it a short name, on one line.
page_connect_an_assistant = Connect an assistant
page_assistant_lead = In Claude, ChatGPT or another assistant, add a connector with this address. It will send you here to say yes.
page_app_cannot_sign_in = My app asks for a token
page_which_app = Which app is it for?
page_make_a_token = Make a token
page_token_made = Copy one of these into the app now, because it's shown only once. Anyone who has it can speak as you.
page_before_signing_out = With no passkey, you'll need another signed-in device or a new link to get back in.
page_sign_out = Sign out
page_sign_out_elsewhere = Sign out everywhere else
page_sign_out_elsewhere_hint = This disconnects your other devices and assistants, and removes your passkeys and any links that you've made.
page_signed_out_elsewhere = You're now signed in only here.

## Activity

page_recent_changes = Recent changes
page_no_activity = Nothing has been changed yet.
page_undo_this = Undo { $what }
page_approvals = Approvals
page_no_approvals = Nothing has needed a yes in the last 30 days.
page_verdict = { $key ->
    [approved] Approved
    [declined] Declined
    [waiting] Waiting
   *[unanswered] Not answered
}

## Paper

page_to_print = To print
page_emergency_sheet = Emergency sheet
page_visit_brief = Brief for the doctor
page_printed_from = From the family's own record in Kinward, as of { $date }. It isn't a medical record.
page_none_recorded = None recorded
page_when_taken = How it's taken
page_last_on_record = Last logged
page_whom_to_call = Who to call
page_other_doses = Other doses
page_no_longer_listed = No longer on the list
page_average_of = { $average } on average (check-ins: { $count })
page_questions_for_the_doctor = Questions for the doctor
page_changes_to_medicines = Changes to medicines
page_symptoms = Symptoms and check-ins
page_readings = Readings
page_alerts_sent = Alerts that were sent
page_quote = “{ $words }” ({ $who })
page_older_left_out = Older entries left out: { $count }.

## Privacy and terms. Each line is a paragraph.

page_privacy = Privacy
page_privacy_text =
    This Kinward is run by a family, or by someone for them, on a computer of their choosing. Kinward's makers receive nothing from it.
    It keeps what its members tell it: names, appointments, jobs, medicines, check-ins, messages and facts about the home. Each member sees only what their role allows.
    An assistant that you connect, such as Alexa or Claude, gets the answers to what you ask it, and its maker's own policy covers those. If you speak to the app, your browser's maker may turn your voice into text. If whoever runs this server has chosen an outside model, that sees what you type to the app.
    Its cookies only keep you signed in and remember an alert that you've put aside. There is no advertising and no tracking.
    You can disconnect any device or assistant in Settings. To have the family's record erased, ask whoever runs this server.
page_terms = Terms
page_terms_text =
    Kinward records and reminds. It is not a medical device, gives no medical advice, and does not call emergency services. In an emergency, call them yourself.
    It knows only what people tell it, and a reminder or an alert can be late or go unseen. Don't rely on it alone for anyone's safety.
    Use it only if the family that runs it has invited you. The software is free, under the MIT licence, and comes with no warranty.
