the = the
words_for_me = me, I, myself, my, self
words_for_the_house = the house, house, home, the household, household, nobody, no one, everyone, both, the family
words_for_never = never, no limit, for good, forever

role_care_recipient = someone you look after
role_primary_caregiver = a primary caregiver
role_caregiver = a caregiver
role_helper = a helper
role_guest = a guest
job_driver = driver
job_carer = carer
job_cook = cook
job_babysitter = babysitter
job_house_sitter = house-sitter
job_plumber = plumber
job_electrician = electrician
job_visitor = visitor

## Getting started

hello = Hello{ $name ->
    [0] {""}
   *[other] {" "}{ $name }
}, it's { $time } on { $date } at home.{ $others ->
    [0] {""}
   *[other] {" "}The circle has { $others }.
}
try_messages = You have { $count ->
    [1] a message
   *[other] { $count } messages
} waiting.
try_adding_someone = To begin, tell me who you look after, and who else helps.
try_an_appointment = You can tell me about an appointment, or ask what's on today.
try_the_gaps = You can ask what still needs someone, or tell me about an appointment.
try_your_day = You can ask what's on for you today.

## Finding people

unknown_person = I don't know anyone called “{ $said }” here. Do you mean { $choices }?
for_whom = Is that for { $choices }?
not_cared_for = { $who } isn't someone this household looks after.
nobody_cared_for = That has to be for someone this household looks after. The primary caregiver can add them to the circle.
only_your_own_care = I can only help with your own care. Someone in the family can do that.

## Members

member_added = I've added { $who } as { $role }{ $until ->
    [0] {""}
   *[other] , until { $until }
}. I haven't contacted them: there's an invitation link for you to pass on.
member_changed = I've updated { $whose } details.
details_now = Now: { $details }.
now_called = called { $name }
now_far_away = { $far_away ->
    [1] far away
   *[0] nearby
}
now_drives = { $drives ->
    [1] driving
   *[0] not driving
}
now_in_zone = on { $city } time
now_updated = { $updated ->
    [1] getting
   *[0] not getting
} the evening update
member_unchanged = That changes nothing in { $whose } details.
member_removed = { $who } is no longer in the circle.
approve_removal = Remove { $who } from the circle and end their access. { $cared_for ->
    [1] Their medicines, appointments and jobs all stop.
   *[0] Any work they hold goes back on the board.
}
quiet_hours_are = { $any ->
    [0] There are now no quiet hours.
   *[1] Quiet hours are { $from } to { $to }.
}
access_ends = Access ends { $when }.
name_taken = There's already someone called { $name } here. If this is another person, what name would tell them apart?
name_is_a_word = I'd mistake “{ $name }” for the ordinary word. What else are they called?
not_a_name = A name needs some letters, on one line, and can have up to { $most } characters.
not_a_phone_number = That doesn't look like a phone number. Please check it.
not_an_email_address = That doesn't look like an email address. Please check it.
unknown_language = I need the language as its short code, such as “en” for English or “hi” for Hindi.
access_given_twice = Please give either the number of hours or the time when access ends, not both.
already_over = That would have ended { $when }, which is already past. Please check the date.
only_your_own_settings = You can change your own settings. Names, roles, access and other people's details are for the primary caregiver.
evening_update_is_for_family = The evening update goes only to family, because it tells of someone's care.
last_primary = The household needs a primary caregiver. Make someone else one first.
primary_has_no_limit = A primary caregiver's access can't run out by itself. Make them a caregiver, or leave the limit off.
cared_for_has_no_limit = Someone who is looked after can't have a time limit, because their reminders would stop with it.
still_has_medicines = { $who } still has medicines on the list, so they have to stay as someone you look after.
did_add_member = adding { $who } to the circle
did_change_member = the change to { $whose } details
did_remove_member = removing { $who } from the circle

## Availability

availability_noted = I have { $who } down as { $available ->
    [1] available
   *[0] away
} { $when }.
from_until = from { $start } until { $end }
end_of_day = the end of { $day }
each_week = every { $days } from { $from } to { $to }
only_your_own_availability = You can set your own times. Other people's are for the primary caregiver.
did_set_availability = the change to { $whose } availability

## Someone who is cared for

supported_is = { $supported ->
    [1] I have { $who } down as supported: someone else confirms each dose, and changes need the primary caregiver's yes.
   *[0] I no longer have { $who } down as supported.
}
sharing_is = { $asked_first ->
    [0] I'll tell the family when something needs their attention, and let { $who } know that I have.
   *[other] I'll ask { $who } before telling the family about { $asked_first }.
}
sharing_red_flags = worrying symptoms
sharing_trends = doses, mood, sleep or readings
sharing_quiet_home = a quiet home
sharing_refills = refills
sharing_is_theirs = What is shared is for { $who } to choose.
# An assistant may name a symptom in English whatever the speaker said. Other languages translate those by $key.
symptom = { $key ->
   *[other] { $word }
}
usual_is = { $symptoms ->
    [0] No symptoms are down as usual.
   *[other] Down as usual, and so kept for the evening update unless worse: { $symptoms }.
}
sheet = { $allergies ->
    [0] No allergies have been recorded.
   *[other] Allergies: { $allergies }.
}{ $conditions ->
    [0] {""}
   *[other] {" "}Conditions: { $conditions }.
}
not_on_the_sheet = I can't find “{ $said }” on the emergency sheet. Which entry do you mean?
entry_too_long = Each entry can have up to { $most } characters. Nothing was saved.
consent_details = Change { $whose } details.
sent_settings_changed = { $who } has changed your settings.
home_or_local = Should { $whose } doses keep to home time, or move to local time? I haven't changed anything yet.

now_away = I have { $who } down as in { $hospital ->
    [1] hospital
   *[0] a care home
}. Doses, routines and refills are paused. Appointments and other jobs stay, so tell me if any should go.
sent_away = { $by } has put { $who } down as in { $hospital ->
    [1] hospital
   *[0] a care home
}, so doses and routines are paused.
sent_back_home = { $by } has put { $who } down as home again, so the routines are back on.
back_home = I have { $who } down as home again, and the routines are back on.
approve_death = Record that { $who } has died. Every reminder, job and appointment stops, nobody is told, and the record is kept.
death_recorded = I'm so sorry. Everything for { $who } has stopped, and the record is kept. I've told nobody{ $untold ->
    [0] {""}
   *[other] , so you may want to speak to { $untold }, who had jobs coming up
}.
has_died = { $who } is down as having died, so I haven't saved that. If that's a mistake, the primary caregiver can put it right.

## The emergency number

local_emergency_number = your local emergency number
which_emergency_number = I don't know the emergency number there. Which number should I give for an ambulance?
emergency_number_is = In an emergency I'll say to call { $number }.
did_set_number = setting the emergency number

## A new link to sign in with

invited_again = Here is a new link for { $who }. Any earlier link has stopped working.
did_invite = making a new link for { $who }
sent_invited_again = { $who } has made a new link that signs in as you. If you didn't ask for one, check your devices in the settings.
