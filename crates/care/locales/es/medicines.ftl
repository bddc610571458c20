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
amount_at = { $amount } a { $time }
amount_for = { $amount } durante { $days ->
    [1] un día
   *[other] { $days } días
}
counted_from = contando { $day } como primer día
first_next = { $first }, { $next }
first_then = { $first }, y después { $then }
local_time = hora local
halted = { $for_good ->
    [1] suspendido
   *[0] en pausa
}
is_halted = Tengo anotado que el tratamiento con { $name } está { $halt }.
dose_of = una dosis de { $amount }
held = en pausa{ $from ->
    [0] {""}
   *[other] {" "}desde { $from }
} hasta { $until }
dated = { $what }{ $starts ->
    [0] {""}
   *[other] , desde { $starts }
}{ $until ->
    [0] {""}
   *[other] , hasta { $until }
}
cycle = { $on ->
    [1] un día
   *[other] { $on } días
} de tratamiento y luego { $off ->
    [1] uno
   *[other] { $off }
} de descanso
every_hours = { $count ->
    [1] cada hora
   *[other] cada { $count } horas
}
interval = { $every }{ $from_last_dose ->
    [0] {""}
   *[1] , contando desde la última dosis
}
as_needed = cuando haga falta{ $gap ->
    [0] {""}
    [1] , con al menos una hora entre dosis
   *[other] , con al menos { $gap } horas entre dosis
}{ $most ->
    [0] {""}
    [1] , como máximo una dosis en 24 horas
   *[other] , como máximo { $most } dosis en 24 horas
}
doses_at = { YOU($whose) ->
    [1] su dosis de { $names }
   *[0] la dosis de { $names }{ $whose }
}{ $due ->
    [0] ,
   *[1] {" "}prevista para
} { $when }

## What is known of a dose

at_time = a { $time }
logged_as_taken = { $who } registró como tomada { $dose }{ $when ->
    [0] {""}
   *[other] ; la toma fue { $when }
}.
reported_skipped = { $who } informó de la omisión de { $doses }.
no_record_of = No hay registro de { $doses }.
still_to_come = Queda por delante { $doses }.

## Adding

medicine_needs_times = ¿Cuándo hay que tomar { $name }? Todavía no lo he guardado.
already_listed = En la lista ya figura { $medicine }. ¿Es un cambio de eso, o es algo aparte que se suma? Todavía no lo he guardado.
starts_when = La primera dosis de la nueva entrada sería { $when }. ¿Qué día empieza? Todavía no lo he guardado.
unknown_amount = No he entendido la cantidad. ¿Cuánto es, con un número como 1, 2 o 0.5?
medicine_added = He añadido a { YOU($whose) ->
    [1] sus medicamentos
   *[0] los medicamentos{ $whose }
}: { $medicine }.
next_dose = La próxima dosis es { $when }{ $amount ->
    [0] {""}
   *[other] : { $amount }
}.
reminders_reach_nobody = Los recordatorios no le llegarán a nadie hasta que { $who } se una o haya personal de cuidados de turno.
sent_medicine_added = { $who } ha añadido a los medicamentos{ $whose }: { $medicine }.

## Logging

unknown_medicine = No tengo “{ $said }” en la lista, así que no he guardado nada.{ $choices ->
    [0] {""}
   *[other] {" "}¿Quiere decir { $choices }?
}
which_medicine = ¿Qué medicamento fue{ $choices ->
    [0] {""}
   *[other] : { $choices }
}?
which_dose = { $choices ->
    [0] No tengo ninguna dosis de { $name } prevista para entonces. ¿La anoto como dosis extra?
   *[other] ¿Qué dosis de { $name } fue: la prevista para { $choices }? ¿O fue una dosis extra?
}
another_dose = { $skipped ->
    [1] ¿La cambio a omitida?
   *[0] ¿Ha sido otra dosis, además de esa?
} No he registrado nada nuevo.
amount_of_which = ¿De qué medicamento es esa cantidad? Por favor, dígame ese por separado.
nothing_due_to_skip = No toca ninguna dosis de { $name }, así que no hay ninguna que anotar como omitida.
too_long_ago = De eso hace más de una semana, y no puedo añadir una dosis tan antigua. Puedo guardarlo como nota.
logged = He registrado como { $skipped ->
    [1] omitida
   *[0] tomada
} { $doses }{ $when ->
    [0] {""}
   *[other] ; { $skipped ->
        [1] eso
       *[0] la toma
    } fue { $when }
}{ $amount ->
    [0] {""}
   *[other] , con una cantidad de { $amount }
}.
sent_reminder = { $asks ->
    [1] ¿Ha tomado ya { YOU($whose) ->
        [1] su dosis de { $doses }
       *[0] la dosis de { $doses }{ $whose }
    }, prevista para { $due }? Por favor, compruébelo con quien le ayuda.
   *[0] Le recuerdo { YOU($whose) ->
        [1] su medicación
       *[0] la medicación{ $whose }
    }, prevista para { $due }: { $doses }.
}
did_log = el registro de { $doses }
which_round = { $choices ->
    [0] No tengo nada previsto para esa hora. ¿Qué medicamento fue?
   *[other] ¿Qué dosis fueron: las previstas para { $choices }?
}
too_far_back_for_you = Usted no puede registrar algo de hace tanto tiempo. Alguien de la familia sí puede.
instead_of = { $taken } en lugar de { $usual }
word_noted = Gracias. He anotado lo que me ha dicho sobre { $doses }. Quien le ayuda lo verá y podrá confirmarlo.
unconfirmed = { $who } dijo { $when } que { $dose } se había { $skipped ->
    [1] omitido
   *[0] tomado
}, pero nadie lo ha confirmado. Por favor, compruébelo antes de darla.
said_already = pero { $who } ya informó sobre esta dosis { $when }, así que compruébelo antes, por favor
had_said = { $who } había dicho { $when } que esa dosis se había { $skipped ->
    [1] omitido
   *[0] tomado
}.

## More than was prescribed

that_is = Eso es { $excess }.
beyond_the_schedule = una dosis extra, fuera de lo indicado
more_than_usual = más de lo habitual, que es { $usual }
sooner_than_label = menos tiempo entre dosis que { $hours ->
    [1] la hora
   *[other] las { $hours } horas
} que indica la etiqueta
more_than_label = más del máximo de { $most } en 24 horas que indica la etiqueta
who_can_advise = En la farmacia o en la consulta médica pueden decirle si eso tiene importancia.
label_allows_from = Según la etiqueta, se puede tomar otra desde { $when }.

## Reminders and follow-ups

nothing_to_snooze = Ahora mismo no hay ninguna dosis pendiente, así que no tengo nada que recordarle.
snoozed = { $when } le recordaré { $doses }.
did_snooze = el aplazamiento del recordatorio
alert_critical = Esta dosis tiene que tomarse a su hora. { $account }

## Reading a prescription

amount_in_what = { $unit ->
    [0] ¿Cuánto es? Dígame solo el número.
   *[other] Eso lo cuento con la unidad “{ $unit }”. ¿Cuánto es en esa unidad?
} Todavía no he guardado nada.
unknown_unit = ¿En qué se cuenta: pastillas, gotas, mililitros u otra cosa? Todavía no he guardado nada.
scheduled_or_as_needed = ¿Se toma a horas fijas, o solo cuando hace falta? Todavía no he guardado nada.
words_for_weekly = una vez a la semana, una vez por semana, veces a la semana, veces por semana
daily_or_weekly = Las instrucciones dicen “{ $words }”, pero esa pauta es de todos los días. ¿Qué días se toma? Si esas palabras no se refieren a las dosis, omítalas. Todavía no he guardado nada.
schedule_disagrees = Esas indicaciones no encajan entre sí. ¿Qué dice exactamente la etiqueta? Todavía no he guardado nada.
doses_or_units = ¿El máximo al día es de { $most } dosis completas, o de menos dosis que sumen esa cantidad? Dígame el número de dosis.
when_is_the_first_dose = ¿Cuándo es la primera dosis, o cuándo fue la última? Todavía no he guardado nada.
same_time_twice = La misma hora aparece dos veces. ¿A qué horas se toma? Todavía no he guardado nada.
amount_for_each_time = ¿Cuánto se toma a cada una de esas horas? Todavía no he guardado nada.
taper_or_steady = La dosis de ese medicamento cambia por etapas. ¿Cuáles son las etapas a partir de hoy? Para dejar una cantidad fija, quítelo de la lista y añádalo de nuevo.
listed_allergy = En la ficha de emergencia figura esta alergia: { $allergy }. Por favor, pregunte en la farmacia o en la consulta médica.
also_listed = En la lista también está { $others }. Si este lo sustituye, dígame que quite el otro.
consent_medicine = Añadir a { YOU($whose) ->
    [1] sus medicamentos
   *[0] los medicamentos{ $whose }
}: { $medicine }.

## The list, and changes to it

medicine_list = { $count ->
    [0] No hay nada en { YOU($whose) ->
        [1] su lista de medicamentos
       *[0] la lista de medicamentos{ $whose }
    }.
   *[other] Hay { $count } { PLURAL($count) ->
        [one] medicamento
       *[other] medicamentos
    } en { YOU($whose) ->
        [1] su lista
       *[0] la lista{ $whose }
    }: { $medicines }.
}
medicine_now = En { YOU($whose) ->
    [1] su lista
   *[0] la lista{ $whose }
} figura { $medicine }.
medicine_changed = En { YOU($whose) ->
    [1] su lista
   *[0] la lista{ $whose }
} ahora figura { $medicine }.
consent_change = Cambiar la lista para que diga: { $change }
medicine_stopped = { YOU($whose) ->
    [1] Su tratamiento
   *[0] El tratamiento{ $whose }
} con { $name } queda suspendido.
medicine_unchanged = Eso no cambia nada: ya es { $medicine }.
never_logged = No tengo registrada ninguna dosis reciente.
change_what = ¿Qué hay que cambiar de { $name }?
stop_or_change = ¿Hay que suspenderlo ahora, o cambiarlo? Para que termine más adelante, dígame cuál es el último día.
was_stopped = El tratamiento con { $name } está suspendido. ¿Debe empezar de nuevo?
sent_medicine_changed = { $who } ha hecho un cambio. { $change }{ $was ->
    [0] {""}
   *[other] {" "}Antes era { $was }.
}
did_change_medicine = el cambio en { YOU($whose) ->
    [1] su tratamiento
   *[0] el tratamiento{ $whose }
} con { $name }
doses_follow = { YOU($whose) ->
    [1] Sus dosis
   *[0] Las dosis{ $whose }
} siguen ahora la hora { $local ->
    [1] local
   *[0] de casa
}.{ $next ->
    [0] {""}
   *[other] {" "}La próxima es { $next }, según el reloj de casa.
}

## Coming home

review_the_list = repasar la lista de medicamentos
review_needed = Los medicamentos siguen en pausa hasta que una persona cuidadora compare cada uno con el informe de alta. { $parts } ¿Cuáles siguen siendo correctos?
approve_resuming = Reanudar { $name }, { $schedule }.
no_doses_left = el tratamiento ya ha terminado, así que no tocaría ninguna dosis
medicines_resumed = He reanudado en { YOU($whose) ->
    [1] su lista
   *[0] la lista{ $whose }
}: { $resumed }.{ $paused ->
    [0] {""}
   *[other] {" "}Esto sigue en pausa, hasta que cada medicamento se cambie, se reanude o se suspenda: { $paused }.
}
nothing_paused = Ninguno de { YOU($whose) ->
    [1] sus medicamentos
   *[0] los medicamentos{ $whose }
} está en pausa.
not_home_yet = Todavía no tengo anotado que { $who } esté en casa, así que los medicamentos siguen en pausa. La persona responsable puede cambiarlo.
review_to_finish = Eso quedará hecho cuando cada medicamento en pausa se haya reanudado o suspendido. ¿Los repasamos ahora?
did_resume = la reanudación de { YOU($whose) ->
    [1] sus medicamentos
   *[0] los medicamentos{ $whose }
}
which_days = ¿Qué días se toma? Todavía no he guardado nada.
rename_or_replace = Ya hay dosis de { $old } registradas, así que no le cambio el nombre. Si ahora se toma { $new } en su lugar, suspenda uno y añada el otro; si es solo otra forma de llamarlo, dígamelo.
dose_dropped = La dosis que estaba prevista para { $when } ya no toca.
other_entry = Esta otra entrada sigue en curso: { $medicine }.
days_count_on = Sus días siguen contando durante la pausa. Si quien lo recetó quiere que se retome donde se dejó, dígame la nueva pauta.
reworded_too_soon = Una unidad nueva o unas instrucciones nuevas se aplicarían también a las dosis anteriores a ese día. Dígame el último día de { $name } tal como está ahora, y añada lo nuevo por separado. No he cambiado nada.
