the = {""}
words_for_me = yo, mí, mis, yo mismo, yo misma, mí mismo, mí misma, conmigo
words_for_the_house = la casa, casa, el hogar, hogar, nadie, todos, todas, ambos, ambas, los dos, las dos, la familia
words_for_never = nunca, sin límite, para siempre, indefinidamente

role_care_recipient = persona que recibe cuidados
role_primary_caregiver = persona responsable de los cuidados
role_caregiver = persona cuidadora
role_helper = ayudante
role_guest = visita
job_driver = chofer
job_carer = personal de cuidados
job_cook = personal de cocina
job_babysitter = persona que cuida a los niños
job_house_sitter = persona que cuida la casa
job_plumber = profesional de fontanería o plomería
job_electrician = electricista
job_visitor = visitante

## Getting started

hello = Hola{ $name ->
    [0] {""}
   *[other] , { $name }
}. En casa es { $date }, y el reloj marca { $time }.{ $others ->
    [0] {""}
   *[other] {" "}El círculo incluye a { $others }.
}
try_messages = Tiene { $count ->
    [1] un mensaje
   *[other] { $count } mensajes
} sin escuchar.
try_adding_someone = Para empezar, dígame a quién cuida y quién más ayuda.
try_an_appointment = Puede hablarme de una cita o preguntarme qué hay para hoy.
try_the_gaps = Puede preguntarme para qué falta alguien todavía, o hablarme de una cita.
try_your_day = Puede preguntarme qué tiene para hoy.

## Finding people

unknown_person = No conozco aquí a nadie que se llame “{ $said }”. ¿Quiere decir { $choices }?
for_whom = ¿Es para { $choices }?
not_cared_for = { $who } no es una de las personas a las que cuida este hogar.
nobody_cared_for = Eso tiene que ser para alguien a quien cuide este hogar. La persona responsable puede añadir a esa persona al círculo.
only_your_own_care = Solo puedo ayudarle con sus propios cuidados. Eso lo puede hacer alguien de la familia.

## Members

member_added = He añadido a { $who } como { $role }{ $until ->
    [0] {""}
   *[other] , hasta { $until }
}. No le he avisado: hay un enlace de invitación para que usted se lo pase.
member_changed = He actualizado { YOU($whose) ->
    [1] sus datos
   *[0] los datos{ $whose }
}.
details_now = Ahora { $details }.
now_called = se llama { $name }
now_far_away = { $far_away ->
    [1] está lejos
   *[0] está cerca
}
now_drives = { $drives ->
    [1] conduce
   *[0] no conduce
}
now_in_zone = sigue la hora de { $city }
now_updated = { $updated ->
    [1] recibe
   *[0] no recibe
} el resumen de la noche
member_unchanged = Eso no cambia nada en { YOU($whose) ->
    [1] sus datos
   *[0] los datos{ $whose }
}.
member_removed = { $who } ya no está en el círculo.
approve_removal = Quitar a { $who } del círculo y retirarle el acceso. { $cared_for ->
    [1] Se dejan de seguir todos sus medicamentos, citas y tareas.
   *[0] Las tareas que tenga vuelven a la lista de pendientes.
}
quiet_hours_are = { $any ->
    [0] Ya no hay horas de descanso.
   *[1] Las horas de descanso son de { $from } a { $to }.
}
access_ends = El acceso termina { $when }.
name_taken = Aquí ya hay alguien que se llama { $name }. Si es otra persona, ¿con qué nombre la distingo?
name_is_a_word = Confundiría “{ $name }” con la palabra de uso común. ¿De qué otra forma llaman a esa persona?
not_a_name = Un nombre tiene que llevar letras, ir en una sola línea y tener como máximo { $most } caracteres.
not_a_phone_number = Eso no parece un número de teléfono. Por favor, revíselo.
not_an_email_address = Eso no parece una dirección de correo electrónico. Por favor, revísela.
unknown_language = Necesito el código corto del idioma, como “es” para español o “en” para inglés.
access_given_twice = Por favor, dígame el número de horas o el momento en que termina el acceso, pero no las dos cosas.
already_over = Eso habría terminado { $when }, que ya pasó. Por favor, revise la fecha.
only_your_own_settings = Puede cambiar sus propios ajustes. De los nombres, las funciones, el acceso y los datos de los demás se ocupa la persona responsable.
evening_update_is_for_family = El resumen de la noche solo se envía a la familia, porque habla de los cuidados de una persona.
last_primary = El hogar necesita una persona responsable de los cuidados. Nombre primero a otra.
primary_has_no_limit = El acceso de la persona responsable no puede vencer por sí solo. Póngala como persona cuidadora, o déjelo sin límite.
cared_for_has_no_limit = Quien recibe cuidados no puede tener un límite de tiempo, porque al vencer dejaría de recibir sus recordatorios.
still_has_medicines = { $who } todavía tiene medicamentos en la lista, así que debe seguir como persona que recibe cuidados.
did_add_member = la entrada de { $who } en el círculo
did_change_member = el cambio en { YOU($whose) ->
    [1] sus datos
   *[0] los datos{ $whose }
}
did_remove_member = la salida de { $who } del círculo

## Availability

availability_noted = He anotado que { $who } { $available ->
    [1] está disponible
   *[0] no está disponible
} { $when }.
from_until = desde { $start } hasta { $end }
end_of_day = { $day } inclusive
each_week = cada { $days } de { $from } a { $to }
only_your_own_availability = Puede indicar sus propios horarios. De los de los demás se ocupa la persona responsable.
did_set_availability = el cambio en { YOU($whose) ->
    [1] su disponibilidad
   *[0] la disponibilidad{ $whose }
}

## Someone who is cared for

supported_is = { $supported ->
    [1] He anotado que { $who } necesita apoyo: otra persona confirma cada dosis, y los cambios necesitan el sí de la persona responsable.
   *[0] Ya no tengo anotado que { $who } necesite apoyo.
}
sharing_is = { $asked_first ->
    [0] Avisaré a la familia cuando algo necesite su atención, y le diré a { $who } que lo he hecho.
   *[other] Le preguntaré a { $who } antes de contarle a la familia algo sobre { $asked_first }.
}
sharing_red_flags = síntomas preocupantes
sharing_trends = dosis, ánimo, sueño o mediciones
sharing_quiet_home = falta de actividad en casa
sharing_refills = lo que haya que reponer
sharing_is_theirs = Lo que se comparte lo decide { $who }.
symptom = { $key ->
    [dizziness] { flag_dizziness }
    [chest_pain] { flag_chest_pain }
    [confusion] { flag_confusion }
    [breathlessness] { flag_breathlessness }
    [shortness_of_breath] { flag_breathlessness }
   *[other] { $word }
}
usual_is = { $symptoms ->
    [0] No hay síntomas anotados como habituales.
   *[other] Síntomas anotados como habituales, que dejo para el resumen de la noche salvo que empeoren: { $symptoms }.
}
sheet = { $allergies ->
    [0] No hay alergias registradas.
   *[other] Alergias: { $allergies }.
}{ $conditions ->
    [0] {""}
   *[other] {" "}Problemas de salud: { $conditions }.
}
not_on_the_sheet = No encuentro “{ $said }” en la ficha de emergencia. ¿A qué dato se refiere?
entry_too_long = Cada dato puede tener hasta { $most } caracteres. No se ha guardado nada.
consent_details = Cambiar { YOU($whose) ->
    [1] sus datos
   *[0] los datos{ $whose }
}.
sent_settings_changed = { $who } ha cambiado los ajustes de usted.
home_or_local = ¿Mantengo { YOU($whose) ->
    [1] sus dosis
   *[0] las dosis{ $whose }
} con la hora de casa, o las paso a la hora local? Todavía no he cambiado nada.

now_away = He anotado que { $who } está en { $hospital ->
    [1] el hospital
   *[0] una residencia
}. Las dosis, las rutinas y las reposiciones quedan en pausa. Las citas y las demás tareas se mantienen, así que dígame si hay que quitar alguna.
sent_away = { $by } ha anotado que { $who } está en { $hospital ->
    [1] el hospital
   *[0] una residencia
}, así que las dosis y las rutinas quedan en pausa.
sent_back_home = { $by } ha anotado que { $who } está de nuevo en casa, así que las rutinas vuelven a estar en marcha.
back_home = He anotado que { $who } está de nuevo en casa, y las rutinas vuelven a estar en marcha.
approve_death = Anotar que { $who } ha fallecido. Se detienen todos los recordatorios, tareas y citas, no se avisa a nadie y el registro se conserva.
death_recorded = Lo siento muchísimo. He detenido todo lo de { $who }, y el registro se conserva. No se lo he dicho a nadie{ $untold ->
    [0] {""}
   *[other] , así que quizá quiera hablar con quienes tenían tareas próximas: { $untold }
}.
has_died = Tengo anotado que { $who } ha fallecido, así que no lo he guardado. Si es un error, la persona responsable puede corregirlo.

## The emergency number

# Always follows "al".
local_emergency_number = número de emergencias de su zona
which_emergency_number = No conozco el número de emergencias de ese lugar. ¿Qué número debo dar para pedir una ambulancia?
emergency_number_is = En una emergencia, diré que hay que llamar al { $number }.
did_set_number = el cambio del número de emergencias

## A new link to sign in with

invited_again = Aquí tiene un enlace nuevo para { $who }. Los anteriores ya no funcionan.
did_invite = la creación de un enlace nuevo para { $who }
sent_invited_again = { $who } ha creado un enlace nuevo que permite entrar en nombre de usted. Si no lo ha pedido, revise sus dispositivos en Ajustes.
