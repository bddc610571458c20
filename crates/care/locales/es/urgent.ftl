the_house = la casa
words_for_danger_to_the_house = fuego, incendio, humo, gas, inundación, inundado, inundada, inundando, fuga, gotera, ladrón, ladrones, intruso, intrusos, robo, entraron a robar, monóxido de carbono, chispas
urgent_words = { $who } dijo{ $about ->
    [0] {""}
   *[other] {" "}sobre { $about }
}, { $when }: “{ $words }”
urgent_open = Hay una alerta urgente activa. { $words } { $on_it ->
    [0] Nadie que esté cerca se está ocupando todavía.
   *[other] { YOU($on_it) ->
        [1] Usted se está ocupando.
       *[0] { $on_it } se está ocupando.
    }
}
urgent_raised = Si es una emergencia, llame ahora al { $number }: yo no puedo llamar por usted. { $reaching ->
    [0] No hay nadie a quien pueda alertar.
   *[other] Estoy alertando a { $reaching }, y seguiré hasta que alguien se ocupe.
}{ $unreachable ->
    [0] {""}
   *[other] {" "}No tengo forma de contactar con { $unreachable }.
}
sent_urgent = Urgente. { $words } { $on_it ->
    [0] { $lapsed ->
        [0] Nadie que esté cerca se está ocupando todavía.
       *[other] Hace media hora que respondió { $lapsed }, y nadie ha avisado de que todo esté bien.
    } Dígame si se ocupa usted.
   *[other] La última persona en responder fue { $on_it }.
} Si es una emergencia, llame al { $number }: Kinward no hace esa llamada.
sent_on_it = { $who } se está ocupando{ $is_covered ->
    [1] .
   *[0] , pero desde lejos, así que sigue haciendo falta alguien que esté cerca.
}
sent_all_clear = { $who } ha avisado de que ya está todo bien: la alerta urgente ha terminado.
sent_raised_by_mistake = Se envió por error.
the_alert_was = Esta era la alerta. { $words }
on_it_noted = Gracias. Estoy avisando a todo el mundo de que se ocupa usted{ $already ->
    [0] {""}
   *[other] , además de { $already }
}. { $is_covered ->
    [1] Avíseme cuando todo esté bien; si no, volveré a alertar a todo el mundo en media hora.
   *[0] Como usted está lejos, seguiré alertando a quienes están cerca. Para una emergencia en casa, hay que llamar al { $number }.
}
stood_down = Gracias. La alerta ha terminado, y estoy avisando a todo el mundo.
no_alert_open = No hay ninguna alerta urgente activa. Si necesita ayuda ahora, dígame qué pasa.
which_alert = Hay más de una alerta activa. ¿Se trata de { $choices }?
someone_else_must_answer = Mantendré la alerta hasta que otra persona compruebe cómo está todo. Si todo va bien, dígaselo cuando se ponga en contacto con usted.
did_raise_urgent = la alerta urgente
did_answer_urgent = la respuesta a la alerta urgente
