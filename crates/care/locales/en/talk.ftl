not_ours = That's not something I can do. I help with care: medicines, appointments, jobs, messages and what the house knows.
unsure = I'm not sure what you meant, so I haven't done anything. Could you say it another way? In an emergency, say “help”, and call { $number }.
nothing_was_asked = I'm not waiting on a yes or no from you, so I haven't done anything.
dropped = All right, I'll leave that.
greeting = I'm here whenever you need me.
no_advice = I can't give medical advice. Please ask a doctor or a pharmacist.
not_logged = I haven't logged anything. Tell me once it's been taken.
lacking = { $detail ->
    [who] Who is that?
    [name] What is the name?
    [role] Are they family, paid help, a guest, or someone who is cared for?
    [medication] Which medicine is that?
    [work] Which job is that?
    [appointment] Which appointment is that?
    [item] Which item is that?
    [message] What should I tell them?
    [times] At what times is it taken now? Please give them all.
    [when] When is that?
   *[other] What is it, in a few words?
}
took_as = I took “{ $said }” to mean { $meant }.
unread_course = That dose seems to change over time, and I couldn't follow every step, so I haven't saved it. Please say each step like this: “add prednisolone at 8 AM, 6 tablets for 3 days, then 4 for 3 days”.
that_is_about = That's about { $things }.
new_job = I don't have a job like “{ $what }”. Shall I add it?
probably = I haven't done anything yet. Shall I { $tool ->
    [raise_urgent] alert everyone now
    [skipped] put that dose down as skipped
    [stop] stop it altogether
    [cancel] call it off
    [hand_back] take you off that job
    [hold_until] put that medicine on hold
    [accept] take that as a yes to the job
    [approve] go ahead with what waits for your yes
    [available] note that time as free
    [on_it] tell everyone that you're dealing with the alert
    [all_clear] end the alert, and tell everyone that it's over
    [confirm_action] drop what waits for your yes
    [log_medication] put that dose down as taken
    [respond_to_request] take that as a no to the job
    [set_availability] note that time as away
    [add_medication] add a medicine
    [change_medication] change a medicine on the list
    [snooze_reminder] remind you of the dose later
    [daily_checkin] keep that as a check-in
    [add_note] keep that as a note
    [add_task] add that as a job
    [set_routine] set that as a routine
    [claim_obligation] put you down for that job
    [request_owner] ask whoever is free
    [assign_obligation] ask them to take that job
    [resolve_obligation] mark that job as done
    [change_task] change that job
    [record_order] note that order
    [record_appointment] note an appointment
    [change_appointment] change that appointment
    [update_supply] change the count of a supply
    [book_delivery] book a delivery
    [remember_fact] remember that for the house
    [forget_fact] erase that fact for good
    [ask_house] ask the family that
    [answer_question] pass that on as your answer
    [notify_member] pass that on as a message
    [add_member] add someone to the circle
    [change_member] change someone's details
    [undo] undo your last change
   *[other] act on that
}?
