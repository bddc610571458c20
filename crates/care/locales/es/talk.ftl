not_ours = Eso no puedo hacerlo. Ayudo con los cuidados: medicamentos, citas, tareas, mensajes y lo que sabe la casa.
unsure = No sé bien qué ha querido decir, así que no he hecho nada. ¿Puede decirlo de otra forma? En una emergencia, diga «ayuda» y llame al { $number }.
nothing_was_asked = No estoy esperando un sí o un no, así que no he hecho nada.
dropped = De acuerdo, lo dejo.
greeting = Aquí estoy para lo que haga falta.
no_advice = No puedo dar consejo médico. Consulte con un médico o en la farmacia.
not_logged = No he anotado nada. Avíseme cuando se haya tomado.
lacking = { $detail ->
    [who] ¿De quién se trata?
    [name] ¿Cuál es el nombre?
    [role] ¿Es familia, personal de ayuda, una visita o alguien a quien se cuida?
    [medication] ¿Qué medicamento es?
    [work] ¿Qué tarea es?
    [appointment] ¿Qué cita es?
    [item] ¿Qué artículo es?
    [message] ¿Qué le digo?
    [times] ¿A qué horas se toma ahora? Dígamelas todas.
    [when] ¿Cuándo es?
   *[other] ¿De qué se trata, en pocas palabras?
}
took_as = He entendido «{ $said }» como { $meant }.
unread_course = Parece que esa dosis cambia con el tiempo y no he entendido todas las etapas, así que no la he guardado. Dígame cada etapa en inglés, así: «add prednisolone at 8 AM, 6 tablets for 3 days, then 4 for 3 days».
that_is_about = Se trata de { $things }.
new_job = No tengo ninguna tarea como «{ $what }». ¿La añado?
probably = Aún no he hecho nada. ¿Debo { $tool ->
    [raise_urgent] alertar a todo el mundo ahora
    [skipped] anotar esa toma como saltada
    [stop] suspenderlo del todo
    [cancel] cancelarlo
    [hand_back] quitarle esa tarea
    [hold_until] dejar ese medicamento en pausa
    [accept] tomarlo como un sí a la tarea
    [approve] seguir con lo que espera su sí
    [available] anotar ese tiempo como libre
    [on_it] decir a todos que usted se ocupa de la alerta
    [all_clear] terminar la alerta y decir a todos que ya pasó
    [confirm_action] descartar lo que espera su sí
    [log_medication] anotar esa toma como tomada
    [respond_to_request] tomarlo como un no a la tarea
    [set_availability] anotar ese tiempo como ausencia
    [add_medication] añadir un medicamento
    [change_medication] cambiar un medicamento de la lista
    [snooze_reminder] recordarle la toma más tarde
    [daily_checkin] guardarlo como parte del día
    [add_note] guardarlo como nota
    [add_task] añadirlo como tarea
    [set_routine] guardarlo como rutina
    [claim_obligation] anotarle esa tarea a usted
    [request_owner] preguntar a quien esté libre
    [assign_obligation] pedirle que asuma esa tarea
    [resolve_obligation] marcar esa tarea como hecha
    [change_task] cambiar esa tarea
    [record_order] anotar ese pedido
    [record_appointment] anotar una cita
    [change_appointment] cambiar esa cita
    [update_supply] cambiar lo que queda de un artículo
    [book_delivery] reservar una entrega
    [remember_fact] recordarlo para la casa
    [forget_fact] borrar ese dato para siempre
    [ask_house] preguntárselo a la familia
    [answer_question] enviarlo como su respuesta
    [notify_member] enviarlo como mensaje
    [add_member] añadir a alguien al círculo
    [change_member] cambiar los datos de alguien
    [undo] deshacer su último cambio
   *[other] hacer lo que ha dicho
}?
