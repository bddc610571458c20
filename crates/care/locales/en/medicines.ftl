## Naming medicines and doses

medicine = { $name }, { $schedule }
schedule = { $amount ->
    [0] {""}
   *[other] { $amount }{" "}
}{ $when }
with_details = { $main }{ $details ->
    [0] {""}
   *[other] {" "}({ $details })
}
amount_at = { $amount } at { $time }
amount_for = { $amount } for { $days ->
    [1] a day
   *[other] { $days } days
}
counted_from = counting { $day } as day one
first_next = { $first }, { $next }
first_then = { $first }, and then { $then }
local_time = local time
halted = { $for_good ->
    [1] stopped
   *[0] paused
}
is_halted = I have { $name } down as { $halt }.
dose_of = a dose of { $amount }
held = on hold{ $from ->
    [0] {""}
   *[other] {" "}from { $from }
} until { $until }
dated = { $what }{ $starts ->
    [0] {""}
   *[other] , from { $starts }
}{ $until ->
    [0] {""}
   *[other] , until { $until }
}
cycle = { $on } days on, then { $off } off
every_hours = { $count ->
    [1] every hour
   *[other] every { $count } hours
}
interval = { $every }{ $from_last_dose ->
    [0] {""}
   *[1] , counted from the last dose
}
as_needed = as needed{ $gap ->
    [0] {""}
    [1] , at least an hour apart
   *[other] , at least { $gap } hours apart
}{ $most ->
    [0] {""}
    [1] , at most one dose in 24 hours
   *[other] , at most { $most } doses in 24 hours
}
doses_at = { $whose } { $names }{ $due ->
    [0] {""}
   *[1] {" "}due
} { $when }

## What is known of a dose

at_time = at { $time }
logged_as_taken = { $who } logged { $dose } as taken{ $when ->
    [0] {""}
   *[other] {" "}{ $when }
}.
reported_skipped = { $who } reported { $doses } as skipped.
no_record_of = There's no record of { $doses }.
still_to_come = Still to come: { $doses }.

## Adding

medicine_needs_times = When is { $name } to be taken? I haven't saved it yet.
already_listed = The list already has { $medicine }. Is this a change to that, or a separate entry as well as it? I haven't saved it yet.
starts_when = The new entry's first dose would be { $when }. On which day does it start? I haven't saved it yet.
unknown_amount = I couldn't read that amount. How many is it, as a number such as 1, 2 or a half?
medicine_added = I've added to { $whose } medicines: { $medicine }.
next_dose = The next dose is { $when }{ $amount ->
    [0] {""}
   *[other] : { $amount }
}.
reminders_reach_nobody = Reminders will reach nobody until { $who } has joined, or a carer is on shift.
sent_medicine_added = { $who } has added to { $whose } medicines: { $medicine }.

## Logging

unknown_medicine = I don't have “{ $said }” on the list, so I haven't saved anything.{ $choices ->
    [0] {""}
   *[other] {" "}Do you mean { $choices }?
}
which_medicine = Which medicine was it{ $choices ->
    [0] {""}
   *[other] : { $choices }
}?
which_dose = { $choices ->
    [0] I have no dose of { $name } due then. Shall I keep it as an extra one?
   *[other] Which dose of { $name } was that: the one due { $choices }? Or was it an extra one?
}
another_dose = { $skipped ->
    [1] Should I change that to skipped?
   *[0] Was this another dose, as well as that one?
} I haven't logged anything new.
amount_of_which = Which medicine is that amount for? Please tell me about that one by itself.
nothing_due_to_skip = No dose of { $name } is due, so there's nothing to put down as skipped.
too_long_ago = That's more than a week ago, and I can't add a dose that far back. I can keep it as a note.
logged = I've logged { $doses } as { $skipped ->
    [1] skipped
   *[0] taken
}{ $when ->
    [0] {""}
   *[other] {" "}{ $when }
}{ $amount ->
    [0] {""}
   *[other] , with the amount as { $amount }
}.
sent_reminder = { $asks ->
    [1] Have you had { $whose } { $doses }, due { $due }? Please check with whoever helps you.
   *[0] A reminder of { $whose } medicine, due { $due }: { $doses }.
}
did_log = logging { $doses }
which_round = { $choices ->
    [0] I have nothing due around then. Which medicine was it?
   *[other] Which doses were they: those due { $choices }?
}
too_far_back_for_you = That's further back than you can log. Someone in the family can.
instead_of = { $taken } instead of { $usual }
word_noted = Thank you. I've noted what you said about { $doses }. Whoever helps will see it, and can confirm it.
unconfirmed = { $who } said { $when } that { $dose } was { $skipped ->
    [1] skipped
   *[0] taken
}, but nobody has confirmed it, so please check before giving it.
said_already = but { $who } reported it { $when }, so please check first
had_said = { $who } had said { $when } that it was { $skipped ->
    [1] skipped
   *[0] taken
}.

## More than was prescribed

that_is = That's { $excess }.
beyond_the_schedule = an extra dose, beyond the schedule
more_than_usual = more than the usual { $usual }
sooner_than_label = closer than the { $hours } hours apart on the label
more_than_label = over the label's { $most } in 24 hours
who_can_advise = A pharmacist or doctor can say whether that matters.
label_allows_from = The label allows another from { $when }.

## Reminders and follow-ups

nothing_to_snooze = No dose is waiting at the moment, so there's nothing to remind you of.
snoozed = I'll remind you { $when } about { $doses }.
did_snooze = the snooze
alert_critical = This dose has to be on time. { $account }

## Reading a prescription

amount_in_what = { $unit ->
    [0] How many is that, as a number on its own?
   *[other] I count that by the { $unit }. How many is it?
} I haven't saved anything yet.
unknown_unit = What is it counted in: tablets, drops, millilitres or something else? I haven't saved anything yet.
scheduled_or_as_needed = Is it taken at set times, or only as needed? I haven't saved anything yet.
words_for_weekly = once a week, once weekly, once per week, once every week, twice a week, twice weekly, times a week, times per week
daily_or_weekly = The instructions say “{ $words }”, but that schedule is every day. On which days is it taken? If those words aren't about the doses, leave them out. I haven't saved anything yet.
schedule_disagrees = Those parts of the schedule don't fit together. What does the label say, exactly? I haven't saved anything yet.
doses_or_units = Is the most in a day { $most } whole doses, or fewer doses that add up to that many? Tell me the number of doses.
when_is_the_first_dose = When is the first dose, or when was the last one? I haven't saved anything yet.
same_time_twice = The same time is there twice. At which times is it taken? I haven't saved anything yet.
amount_for_each_time = How much is taken at each of those times? I haven't saved anything yet.
taper_or_steady = That medicine is on a taper. What are its steps now, from today? For one steady amount, stop it and add it again.
listed_allergy = The emergency sheet lists this allergy: { $allergy }. Please check with a pharmacist or doctor.
also_listed = The list also has { $others }. If this takes its place, tell me to stop that one.
consent_medicine = Add to { $whose } medicines: { $medicine }.

## The list, and changes to it

medicine_list = { $count ->
    [0] There's nothing on { $whose } medicine list.
   *[other] There are { $count } on { $whose } list: { $medicines }.
}
medicine_now = { $whose } list has { $medicine }.
medicine_changed = { $whose } list now has { $medicine }.
consent_change = Change the list to say: { $change }
medicine_stopped = { $whose } { $name } is stopped.
medicine_unchanged = That changes nothing: it's { $medicine }.
never_logged = I have no recent dose of it logged.
change_what = What should change about { $name }?
stop_or_change = Should it stop now, or change? To end it on a later day, tell me its last day.
was_stopped = { $name } has been stopped. Should it start again?
sent_medicine_changed = { $who } has made a change. { $change }{ $was ->
    [0] {""}
   *[other] {" "}Before, it was { $was }.
}
did_change_medicine = the change to { $whose } { $name }
doses_follow = { $whose } doses now follow { $local ->
    [1] local
   *[0] home
} time.{ $next ->
    [0] {""}
   *[other] {" "}The next is { $next }, by the clock at home.
}

## Coming home

review_the_list = go through the medicine list
review_needed = The medicines stay paused until a caregiver has checked each against the discharge letter. { $parts } Which of those are still right?
approve_resuming = Resume { $name }, { $schedule }.
no_doses_left = its course has run out, so no dose would be due
medicines_resumed = Resumed on { $whose } list: { $resumed }.{ $paused ->
    [0] {""}
   *[other] {" "}Still paused, until each is changed, resumed or stopped: { $paused }.
}
nothing_paused = None of { $whose } medicines is paused.
not_home_yet = I don't have { $who } down as home yet, so the medicines stay paused. The primary caregiver can change that.
review_to_finish = That's done once each paused medicine has been resumed or stopped. Shall we go through them now?
did_resume = resuming { $whose } medicines
which_days = On which days is it taken? I haven't saved anything yet.
rename_or_replace = Doses of { $old } have been logged, so I won't rename it. If { $new } is taken instead, stop one and add the other; if it's only another word for it, tell me that.
dose_dropped = The dose that was due { $when } no longer is.
other_entry = This other entry carries on: { $medicine }.
days_count_on = Its days go on counting during the hold. If the prescriber wants it picked up where it left off, tell me the new plan.
reworded_too_soon = A new unit or new instructions would also go on the doses before that day. Tell me the last day of { $name } as it is now, and add the new one as a separate entry. I haven't changed anything.
