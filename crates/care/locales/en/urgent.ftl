the_house = the house
words_for_danger_to_the_house = fire, smoke, gas, flood, flooding, leak, leaking, burglar, intruder, break-in, broken in, carbon monoxide, sparks
urgent_words = { $who } said{ $about ->
    [0] {""}
   *[other] {" "}about { $about }
}, { $when }: “{ $words }”
urgent_open = An urgent alert is open. { $words } { $on_it ->
    [0] Nobody nearby is on it yet.
   *[other] { YOU($on_it) ->
        [1] You're on it.
       *[0] { $on_it } is on it.
    }
}
urgent_raised = If this is an emergency, call { $number } now: I can't call them for you. { $reaching ->
    [0] There's nobody I can alert.
   *[other] I'm alerting { $reaching }, and I'll keep on until someone is on it.
}{ $unreachable ->
    [0] {""}
   *[other] {" "}I have no way to reach { $unreachable }.
}
sent_urgent = Urgent. { $words } { $on_it ->
    [0] { $lapsed ->
        [0] Nobody nearby is on it yet.
       *[other] There's been no all clear in the half hour since { $lapsed } answered.
    } Tell me if you're on it.
   *[other] The last to answer was { $on_it }.
} If it's an emergency, call { $number }: Kinward does not call them.
sent_on_it = { $who } is on it{ $is_covered ->
    [1] .
   *[0] , but from far away, so someone nearby is still needed.
}
sent_all_clear = { $who } has given the all clear: the urgent alert is over.
sent_raised_by_mistake = It was raised by mistake.
the_alert_was = This was the alert. { $words }
on_it_noted = Thank you. I'm telling everyone that you're on it{ $already ->
    [0] {""}
   *[other] , as well as { $already }
}. { $is_covered ->
    [1] Give me the all clear when it's over, or I'll alert everyone again in half an hour.
   *[0] As you're far away, I'll keep alerting those nearby. The emergency number at home is { $number }.
}
stood_down = Thank you. The alert is over, and I'm telling everyone.
no_alert_open = There's no urgent alert open. If you need help now, tell me what's wrong.
which_alert = More than one alert is open. Is this about { $choices }?
someone_else_must_answer = I'll keep the alert going until someone else has checked. If all is well, tell them so when they get in touch.
did_raise_urgent = the urgent alert
did_answer_urgent = the answer to the urgent alert
