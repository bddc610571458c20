### The words on the web app's pages. They are read, not heard: a button is a few words, and a hint is one short line.
### A `$key` is a fixed English word that chooses the wording. Keep each one in its square brackets as it is.

page_own_language = Español

## The menu, where the first five must fit under an icon on a small phone

page_today = Hoy
page_board = Tareas
page_week = Semana
page_medicines = Medicinas
page_more = Más
page_messages = Mensajes
page_house = Casa
page_promises = Compromisos
page_charts = Gráficas
page_supplies = Suministros
page_circle = Círculo
page_activity = Actividad
page_settings = Ajustes
page_get_help = Pedir ayuda
page_menu = Menú
page_skip_to_page = Ir al contenido

## Used in many places

page_add = Añadir
page_save = Guardar
page_change = Cambiar
page_remove = Quitar
page_send = Enviar
page_close = Cerrar
page_copy = Copiar
page_copied = Copiado
page_print = Imprimir
page_undo = Deshacer
page_no = No
page_previous = Anterior
page_next = Siguiente
page_carry_on = Continuar
page_skip_for_now = Ahora no
page_more_details = Más detalles
page_not_said = Sin indicar
page_one_a_line = Uno en cada línea
page_from = Desde
page_until = Hasta
# Dates and times bring their own article, so "de" and "a" cannot come before them.
page_from_to = desde { $from } hasta { $to }
page_date_and_time = { $date }, { $time }
page_with_unit = { $what } ({ $unit })
page_for_person = para { $name }
page_for_whom = ¿Para quién es?
page_and_more = Y { $count } más.
page_since = desde el { $date }
page_through = a través de { $app }
page_hello = Hola, { $name }
page_go_to_today = Ir a Hoy

## Kinward's answers

page_kinward_says = Respuesta de Kinward
page_say_label = Dígale algo a Kinward
page_speak = Hablar
page_say_something = Escriba una frase, de hasta 4000 caracteres.
page_already_sent = Eso ya se había enviado, así que no se ha repetido.
page_yes_that_is_right = Sí, así es
page_yes_record_it = Sí, anotarlo
page_keep_both = Guardar los dos
page_replace_it = Usar el nuevo
page_doses_follow = { $key ->
    [home] Seguir la hora de casa
   *[local] Seguir la hora local
}
# $asker is a supported person who has asked for a change.
page_needs_your_yes = { $asker ->
    [0] Para esto hace falta su sí
   *[other] { $asker } necesita que usted diga que sí
}
page_tick_what_you_agree_to = Marque lo que acepta
page_yes_go_ahead = Sí, adelante

## When something goes wrong

page_sorry = No ha funcionado
page_nowhere = Esa página no existe.
page_not_yours = Esa página no corresponde a su función aquí.
page_stale_form = Ese formulario había vencido, así que no se ha guardado nada. Abra la página de nuevo e inténtelo otra vez.
page_too_many_tries = Ha habido demasiados intentos. Por favor, espere unos minutos.
page_try_again = Kinward no ha podido hacerlo ahora, así que no lo dé por hecho. Por favor, inténtelo de nuevo en un momento.
page_not_sent = Puede que no se haya enviado. Revise su conexión e inténtelo de nuevo. En una emergencia, pida ayuda por teléfono.
page_out_of_date = No hay conexión, así que puede que esta página no esté al día. Intentando conectar…
page_offline = No hay conexión con Kinward
page_offline_text =
    Revise su conexión. Si está bien, puede que la computadora donde funciona Kinward esté apagada.
    En una emergencia, pida ayuda por teléfono. No espere a Kinward.

## Urgent alerts

page_urgent = Urgente
page_i_am_on_it = Yo me ocupo
page_call_number = Llamar al { $number }
page_cannot_go = No puedo ir. Ver la aplicación
page_it_is_over = Ya pasó, o fue una falsa alarma
page_what_happened = ¿Qué ha pasado?
page_tell_everyone_all_clear = Avisar a todos de que ya está todo bien
page_we_do_not_call = Kinward no llama a los servicios de emergencia. Si alguien está en peligro, llame usted.
page_help_lead = Esto alerta de inmediato a la familia y a quienes ayudan, e insiste hasta que alguien se ocupe.
page_what_is_wrong = ¿Qué pasa? Puede dejarlo en blanco.
page_i_need_help = Se necesita ayuda
page_alert_everyone = Alertar a todos ya

## Setting up

page_welcome = Le damos la bienvenida
page_setup_lead = Kinward ayuda a las familias a cuidar de alguien. Ve de qué tareas no se encarga nadie y pregunta quién puede hacerlas. Para empezar bastan unas pocas preguntas.
page_your_name = Su nombre
page_as_the_family_says_it = Como le llaman en la familia
page_who_is_cared_for = ¿A quién cuida?
page_blank_for_nobody = Solo el nombre. Si no cuida a nadie, déjelo en blanco.
page_also_called = De qué otra forma le llama la familia
page_also_called_hint = Por ejemplo, Mamá o Abuelo
page_home_zone = Zona horaria donde vive esa persona
page_country = País
page_country_hint = Para saber el número de emergencias
page_go_by_the_zone = Según la zona horaria
page_what_may_be_shared = ¿Qué puede contarle Kinward a la familia sin preguntar?
page_they_can_change_it = Decídalo con esa persona, que podrá cambiarlo más adelante.
page_share_tell = Avisar a la familia cuando algo necesite atención
page_share_tell_hint = Una caída o un mareo, dosis sin registro, ánimo bajo o un medicamento que se acaba. Cada vez se le dice también a esa persona.
page_share_nothing = Nada sin preguntar
page_share_nothing_hint = Kinward le pregunta antes, cada vez. Las peticiones de ayuda se envían siempre.
page_family_of = Familia de { $name }
page_setup_link_spent = Este enlace de configuración ya se usó o ha vencido. Si Kinward aún no está configurado, inícielo de nuevo para obtener otro.
page_open_the_setup_link = Kinward aún no está configurado. Abra el enlace que mostró al iniciarse.
page_recovery_key = Su clave de recuperación
page_key_lead = Esta clave abre lo que usted le enseñe a la casa, como códigos y contraseñas. Si esta computadora deja de funcionar, la necesitará para recuperarlos.
page_key_advice = Guarde una copia en un lugar seguro, fuera de esta computadora. Solo se muestra hoy.
page_save_a_copy = Guardar una copia
page_i_have_a_copy = Ya tengo una copia
page_next_appointment = La próxima cita
page_who_else_helps = ¿Quién más ayuda?

## Invitations

page_invite_someone = Invitar a alguien
page_invite_lead = Tendrá un enlace para pasárselo. Kinward no contacta con nadie.
page_their_name = Nombre
page_who_are_they = ¿Quién es?
page_role_explained = { $key ->
    [caregiver] Familia: lo ve todo y comparte las tareas
    [helper] Ayuda pagada o habitual: solo ve su parte
    [guest] Alguien del vecindario o una visita: no ve nada sobre los cuidados de nadie
    [care_recipient] Otra persona a la que usted cuida
   *[primary_caregiver] Familia que además es responsable del círculo
}
page_job_label = Su trabajo, si es ayudante o visita
page_only_for_hours = Solo durante este número de horas
page_only_for_hours_hint = Después, su acceso termina por sí solo
page_make_their_link = Crear el enlace
page_qr_code = El enlace como código QR
page_link_advice = Envíele este enlace, o deje que escanee el código. Es solo para esa persona, sirve una vez y vence en una semana.
page_send_link = Enviar el enlace
page_link_is_local = Este enlace solo se abre en esta computadora. Para los teléfonos conectados a su wifi, inicie Kinward de nuevo con --home-network y cree otro enlace.
page_your_invitation = Su invitación
page_you_are_invited = Le invitan a unirse a “{ $household }” en Kinward, para ver qué hace falta y decir de qué puede encargarse.
page_join_as = Unirme como { $name }
page_link_works_once = Este enlace sirve una sola vez, así que ábralo en el teléfono o la computadora que vaya a usar.
page_this_link_is_for = Este enlace es para { $name }, y aquí hay otra persona con la sesión abierta. Si lo usa, esa sesión se cerrará y el enlace ya no servirá.
page_stay_signed_in = Dejarlo como está
page_link_spent = Este enlace ya se usó o ha vencido. Por favor, pida otro a quien le invitó.
page_you_are_in = Ya está dentro
page_never_locked_out = Para poder entrar siempre
page_keep_it_handy = Téngalo a mano
page_install_advice = En el teléfono, elija “Agregar a la pantalla de inicio” en el menú del navegador. Kinward todavía no puede hacer sonar su teléfono, así que ábralo para ver las novedades.

## Signing in

page_sign_in = Entrar
page_no_passwords = Aquí no hay contraseñas.
page_sign_in_with_a_passkey = Entrar con llave de acceso
page_sign_in_with_a_code = Entrar con un código
page_code_is_for = El código sirve para otro dispositivo suyo, o para una tableta o un televisor que se comparta en casa.
page_show_a_code = Mostrar un código
page_type_the_code = En un dispositivo donde ya haya entrado, abra Ajustes, elija añadir un dispositivo y escriba este código. Dura diez minutos.
page_i_have_typed_it = Ya lo escribí
page_new_or_lost = ¿Es su primera vez, o ha perdido el teléfono?
page_ask_for_a_link = Pida un enlace a la persona responsable del círculo de su familia. Si es usted, ejecute “kinward invite” en la computadora donde está Kinward.
page_passkeys = Llaves de acceso
page_passkey_lead = Con una llave de acceso puede volver a entrar con su huella, su cara o el bloqueo de pantalla, incluso en un teléfono nuevo.
page_add_a_passkey = Añadir llave de acceso
page_passkey_saved = Su llave de acceso está guardada.
page_passkey_removed = Esa llave de acceso ya no sirve.
page_passkey_failed = La llave de acceso no ha funcionado, o se ha cancelado. Puede intentarlo de nuevo.
page_passkeys_need_https = La sesión sigue abierta en este dispositivo. Para usar llaves de acceso, Kinward necesita una dirección segura (HTTPS).

## Connecting an assistant

page_connect_client = ¿Conectar { $client }?
page_client_wants_in = { $client } quiere leer lo que Kinward guarda para “{ $household }”, y añadir cosas.
page_client_lives_at = { $site ->
    [0] Volverá a una aplicación de este dispositivo.
   *[other] Volverá a { $site }.
}
page_client_named_itself = Ese nombre lo eligió la propia aplicación, así que conéctela solo si usted acaba de pedirlo.
page_who_will_use_it = ¿Quién le va a hablar?
page_only_me = Solo yo, { $name }
page_only_me_hint = Se entera de lo mismo que usted, y lo que diga cuenta como si lo dijera usted.
page_anyone_in_the_room = Cualquiera que esté cerca
page_anyone_in_the_room_hint = Un dispositivo compartido puede leer lo que hay para el día, anotar cosas y pedir ayuda. No puede asumir tareas, cambiar medicamentos ni conocer datos privados.
page_shared_device_name = Qué nombre ponerle
page_kitchen_speaker = altavoz de la cocina
page_only_family_may_share = Si otras personas pueden hablarle a este altavoz, pida a alguien de la familia que lo conecte como compartido.
page_connect = Conectar
page_do_not_connect = No conectar
page_disconnect_any_time = Puede desconectarlo cuando quiera, en Ajustes.
page_bad_client_request = Esa aplicación pidió conectarse de una forma que Kinward no puede aceptar. No se ha compartido nada. Pruebe a quitar Kinward de la aplicación y añadirlo de nuevo.
page_back_to = Volver a { $site }

## Today

page_status = { $key ->
    [ok] Sin avisos
    [attention] Conviene mirar
   *[concern] Necesita atención ya
}
page_nothing_recorded = Aún no hay nada registrado
page_new_for_you = Novedades para usted
page_mark_as_read = Marcar como leído
page_the_day = El día
page_nothing_on = No hay nada anotado para hoy.
page_more_doses = Ver las demás dosis de hoy
page_see_all = Ver todo ({ $count })
page_state = { $key ->
    [booked] Cita
    [proposed] Solo una suposición
    [unowned] Nadie se encarga
    [asked] Se ha pedido
    [done] Hecho
    [upcoming] Prevista
    [later] Más tarde
    [said] Dicho, sin confirmar
    [taken] Tomada
    [skipped] Omitida
   *[no_record] Sin registro
}
page_said_by = lo registró { $name }
page_could_you = { $asker ->
    [0] ¿Podría encargarse usted?
   *[other] { $asker } pregunta: ¿podría encargarse usted?
}
page_still_on = ¿Sigue a su cargo?
page_asked_because = Se lo pido porque { $reason }.
page_yes_i_can = Sí, puedo
page_no_i_cannot = No puedo
page_is_it_needed = ¿Hace falta?
page_yes_needed = Sí, hace falta
page_not_needed = No hace falta
page_question_for_you = Una pregunta para usted
page_your_answer = Su respuesta
page_rather_not_say = Prefiero no decirlo
page_notes = Notas
page_add_a_note = Añadir una nota
page_the_note = La nota
page_who_may_read_it = Quién puede leerla
page_audience = { $key ->
    [carers] La familia y el personal de cuidados
    [family] Solo la familia
   *[everyone] Toda la gente de casa
}
page_ask_the_doctor = Es una pregunta para la consulta médica
page_check_in = Anotar cómo está
page_mood = Ánimo
page_mood_of = { $mood ->
    [5] Muy bueno
    [4] Bueno
    [3] Regular
    [2] Bajo
   *[1] Muy bajo
}
page_in_their_words = Con sus propias palabras

## The page of the person cared for

page_your_medicines_today = Sus medicamentos de hoy
page_today_and_tomorrow = Hoy y mañana
page_how_are_you = ¿Cómo se siente?
page_shared_about_you = Lo que se comparte sobre usted
page_who_can_see = Estas personas pueden ver sus medicamentos, sus citas y las notas sobre cómo está: { $names }. Quienes ayudan solo ven lo necesario para su trabajo.
page_you_are_supported = Su familia ha decidido darle más apoyo. Otra persona confirma sus dosis y aprueba los cambios que usted pida.
page_sharing_kind = { $key ->
    [red_flags] Una caída, un mareo u otro síntoma preocupante
    [trends] Dosis sin registro, ánimo, sueño y mediciones
    [refills] Un medicamento que se acaba
   *[quiet_home] Menos actividad de lo normal en casa
}
page_sharing_choice = { $key ->
    [tell] Avisar a la familia
   *[ask_first] Preguntar antes
}
page_change_what_is_shared = Cambiar lo que se comparte
page_sent_about_you = Lo enviado sobre usted en los últimos 30 días
page_nothing_sent = No se ha enviado nada.

## The board and promises

page_board_lead = Primero, lo que más prisa corre
page_needs_someone = Hace falta alguien
page_no_gaps = No hay nada para lo que falte alguien.
page_gap_kind = { $key ->
    [unowned] Nadie se encarga
    [overdue] Ya pasó la hora
   *[no_record] Sin registro
}
page_no_date = Sin fecha
page_waiting_to_hear = Esperando la respuesta de { $name }
page_severity = { $key ->
    [high] Corre prisa
    [medium] Pronto
   *[low] Puede esperar
}
page_provenance = { $key ->
    [CONFIRMED] Confirmado
   *[NO_RECORD] Sin registrar
}
page_why = ¿Por qué?
page_factor_cost = Daño si queda sin hacer
page_factor_chance = Probabilidad de que quede sin hacer
page_factor_confidence = Qué certeza tiene Kinward
page_score = Puntuación, sobre 100
page_how_it_is_known = Cómo se sabe
page_take_it = Yo me encargo
page_ask_someone = Pedirlo a alguien
page_ask_whoever_is_free = Pedirlo a quien esté libre
page_ask_by_name = O pedirlo a una persona
page_ask_them = Pedírselo
page_done = Hecho
page_hand_back = Al final no puedo
page_no_longer_needed = Ya no hace falta
page_change_the_time = Cambiar el horario
page_new_time = Nuevo día u hora
page_move_it = Cambiar
page_add_a_job = Añadir una tarea
page_what_needs_doing = ¿Qué hay que hacer?
page_by_when = ¿Para cuándo?
page_when_hint = Por ejemplo, “el viernes” o “mañana a las diez”
page_kind_of_job = Tipo de tarea
page_area = { $key ->
    [medical] Algo de salud
    [social] Compañía o una salida
   *[logistical] Recados y cosas de casa
}
page_routines = Rutinas
page_no_routines = Aún no hay nada que se repita.
page_add_a_routine = Añadir una rutina
page_at_what_time = ¿A qué hora?
page_on_which_days = ¿Qué días?
page_none_for_every_day = Si es a diario, no marque ninguno
page_i_will_do_it = Yo me encargo cada vez
page_stop = Terminar
page_you_said_yes_to = Lo que usted aceptó
page_promises_lead = Nadie tiene una tarea a su cargo hasta que dice que sí
page_who_has_what = Quién se encarga de qué
page_no_promises = No se le ha pedido nada a nadie, ni nadie tiene nada a su cargo.
page_stage = { $key ->
    [asked] Esperando la respuesta de { $name }
    [checking] Consultando con { $name }
    [confirmed] Sigue a cargo de { $name }
    [overdue] A cargo de { $name }; ya pasó la hora
    [done] Hecho por { $name }
   *[accepted] { $name } dijo que sí
}
page_relayed_by = lo transmitió { $name }
page_the_load = Cómo se reparte el trabajo
page_load = Hechas esta semana: { $done }. En curso: { $held }.
page_load_explained = Cuando puede elegir, Kinward se lo pide a quien menos ha tenido que hacer. Solo cuenta lo que está en Tareas.

## The week

page_from_today = Desde hoy
page_nothing_planned = Nada previsto.
page_doses_counted = { PLURAL($count) ->
    [one] { $count } dosis
   *[other] { $count } dosis
}
page_add_an_appointment = Añadir una cita
page_what_appointment = ¿De qué es?
page_appointment_hint = Por ejemplo, “revisión de la vista”
page_day_and_time = Día y hora
page_where_is_it = Dónde, si lo sabe
page_cancel_appointment = Cancelar esta cita

## Medicines

page_taken = Tomada
page_taken_on_time = Tomada a su hora
page_taken_just_now = Tomada ahora
page_skipped = Omitida
page_day_before = Día anterior
page_day_after = Día siguiente
page_no_doses = Este día no toca ninguna dosis.
page_correct_a_dose = Corregir una dosis registrada como tomada
page_no_record_explained = “Sin registro” solo quiere decir que nadie anotó la dosis. Es muy posible que se haya tomado.
page_medicine_list = Lista de medicamentos
page_no_medicines = Aún no hay medicamentos en la lista.
page_paused = En pausa
page_last_logged = { $when ->
    [0] Aún sin registro
   *[other] Última toma registrada: { $when }
}
page_label_allows_from = Según la etiqueta, se puede tomar otra desde { $when }.
page_go_through_the_list = Repasar la lista al volver a casa
page_doses_paused = Los medicamentos siguen en pausa tras la estancia fuera, hasta que alguien de la familia repase la lista.
page_snooze = Recordármelo en 15 minutos
page_critical = Avisar a alguien si no hay registro pasados estos minutos
page_an_extra_dose = Fue una dosis extra
page_change_that_one = Cambiar ese
page_add_a_medicine = Añadir un medicamento
page_add_as_needed = Añadir uno que solo se toma si hace falta
page_other_schedules = Si la dosis va bajando poco a poco, o es “cada 8 horas”, dígalo en el recuadro de la página Hoy. Kinward anota y recuerda. Nunca aconseja una dosis.
page_medicine_name = Medicamento
page_as_on_the_label = Como viene en la etiqueta
page_strength = Concentración
page_strength_hint = Por ejemplo, 10 mg
page_how_many = Cantidad en cada dosis
page_how_many_hint = Por ejemplo, 2 o media. Si lo deja en blanco, será 1.
page_empty_to_keep = Déjelo vacío para no cambiarlo
page_dose_number = Hora de la dosis { $number }
page_unit = Unidad
page_unit_hint = Por ejemplo, pastilla, gota o ml
page_purpose = Para qué es
page_instructions = Instrucciones de la etiqueta
page_last_day = Último día
page_how_many_in_the_house = Cantidad que hay en casa
page_least_gap = Mínimo de horas entre dosis
page_most_a_day = Máximo de dosis en 24 horas
page_change_the_times = Cambiar las horas
page_only_as_prescribed = Cambie solo lo que hayan cambiado en la consulta médica o en la farmacia. Se avisa a quienes cuidan.
page_pause_or_stop = Pausar o suspender
page_no_doses_until = Sin dosis hasta este día, inclusive
page_pause = Pausar
page_resume = Reanudar
page_take_off_the_list = Quitar de la lista

## Charts

page_last_days = { $count } días
page_doses = Dosis
page_mood_scale = Ánimo, de 1 (muy bajo) a 5 (muy bueno)
page_hours_of_sleep = Horas de sueño
page_nothing_in_these_days = No hay nada registrado en estos días.
page_the_figures = Las cifras
page_add_to_the_record = Añadir al registro
page_add_a_reading = Añadir una medición
page_what_was_measured = Tipo de medición
page_reading_kind = { $key ->
    [blood_pressure] Presión arterial
    [glucose] Azúcar en sangre
    [weight] Peso
    [temperature] Temperatura
    [oxygen] Oxígeno
   *[pulse] Pulso
}
page_the_reading = El resultado
page_reading_hint = Para la presión arterial, los dos números: 130/85
page_reading_unit_hint = Por ejemplo, kg, mmol/L o mg/dL

## Messages

page_last_two_weeks = Las dos últimas semanas
page_no_messages = No hay mensajes anteriores.
page_write_a_message = Escribir un mensaje
page_to = Para
page_everyone = Todos
page_your_message = Su mensaje
page_nobody_else_yet = Aún no hay nadie más en el círculo.
page_sent_by_you = Enviados por usted
page_receipt = { $key ->
    [heard] { $name } lo leyó o lo escuchó
    [withdrawn] Se retiró antes de que { $name } lo viera
   *[queued] Pendiente de entrega a { $name }
}

## Supplies

page_supplies_lead = Según los recuentos que se han anotado
page_what_is_left = Lo que queda
page_nothing_counted = Aún no se lleva la cuenta de nada.
page_running_low = Queda poco
page_left = Hay { $count }{ $unit ->
    [0] {""}
   *[other] {" "}({ $unit })
}
page_not_counted = Aún sin contar
page_days_left = { PLURAL($count) ->
    [one] para { $count } día, más o menos
   *[other] para { $count } días, más o menos
}
page_update_the_count = Actualizar la cantidad
page_how_many_now = Cantidad que hay ahora
page_or_just_arrived = O cantidad que acaba de llegar
page_count_a_medicine = Contar un medicamento
page_add_an_item = Añadir un artículo de casa
page_what_item = Artículo
page_item_hint = Por ejemplo, guantes o pañales
page_low_at = Avisar cuando solo queden
page_who_delivers = Quién entrega a domicilio
page_no_suppliers = Aún no hay ninguna farmacia ni tienda en la lista.
page_add_a_supplier = Añadir farmacia o tienda
page_supplier_name = Nombre
page_delivery_days = Días de entrega
page_notice_needed = Con cuántas horas de antelación hay que pedir
page_book_a_delivery = Reservar una entrega
page_quantity = Cantidad
page_book = Reservar

## The house

page_house_lead = Dónde están las cosas, cómo funcionan y a quién llamar
page_ask_the_house = Pregúntele a la casa
page_question_hint = Por ejemplo, “¿Dónde está la llave de paso del agua?”
page_ask = Preguntar
page_what_it_knows = Lo que sabe la casa
page_no_facts = Aún no hay nada que mostrar.
page_topic = { $key ->
    [food] Comida
    [allergies] Alergias
    [children] Niños
    [health] Salud
    [plumbing] Agua y tuberías
    [electrical] Electricidad
    [appliances] Electrodomésticos
    [wifi] Wifi
    [pets] Mascotas
    [security] Seguridad
    [money] Dinero
   *[general] General
}
page_private_fact = Dato privado. Mostrar
page_teach_the_house = Enseñarle algo a la casa
page_one_fact = Un solo dato
page_fact_hint = Por ejemplo, “La llave de paso del agua está detrás de la lavadora”
page_who_may_hear_it = Quién puede saberlo
page_work_it_out = Que Kinward elija y me lo diga
page_sensitivity = { $key ->
    [guest] Todo el mundo, también las visitas
    [household] La familia, y quien lo necesite para su trabajo en casa
   *[private] Solo yo y la persona responsable
}
page_as_it_is_now = Tal como es ahora
page_erase_for_good = Borrar para siempre
page_here_today = Hoy en casa: { $names }
page_no_questions = Hoy nadie ha preguntado nada.
page_welcome_card = Tarjeta de bienvenida
page_welcome_cards = Tarjetas de bienvenida
page_welcome_cards_lead = Lo que cada persona necesita para su trabajo, en su idioma y listo para imprimir.

## The circle

page_role = { $key ->
    [care_recipient] Recibe cuidados
    [primary_caregiver] Responsable
    [caregiver] Familia
    [helper] Ayudante
   *[guest] Visita
}
page_job = { $key ->
    [carer] Personal de cuidados
    [driver] Chofer
    [cook] Personal de cocina
    [babysitter] Cuida a los niños
    [house_sitter] Cuida la casa
    [plumber] Fontanería o plomería
    [electrician] Electricista
   *[visitor] Visitante
}
page_not_joined = Aún no se ha unido
page_access_until = Acceso hasta { $when }
page_details = Datos
page_phone = Teléfono
page_email = Correo electrónico
page_language = Idioma
page_their_zone = Zona horaria
page_zone_hint = Basta con la ciudad grande más cercana
page_other_zone = Este dispositivo está en otra zona horaria. ¿Quiere usarla para sus horas de descanso?
page_lives_far_away = Vive lejos
page_drives = Conduce
page_evening_update = Recibe un resumen cada noche
page_needs = Dificultades para desplazarse
page_quiet_hours = Horas de descanso
page_name_and_role = Nombre y función
page_last_day_of_access = Último día de acceso
page_away_and_on_shift = Ausencias y turnos
page_no_hours = No hay ausencias ni turnos anotados.
page_add_time_away = Añadir una ausencia
page_add_weekly_hours = Añadir horario semanal
page_away = Ausente
page_free_after_all = Al final, libre
page_on_shift = De turno
page_busy = No disponible
page_health = Salud
page_allergies = Alergias
page_conditions = Problemas de salud
page_add_allergies = Añadir alergias o problemas de salud
page_add_a_contact = Añadir un contacto, médico o de otro tipo
page_relation_hint = Por ejemplo, médico o farmacia
page_usual_symptoms = Síntomas habituales en esta persona
page_usual_hint = Uno en cada línea. No dan lugar a un aviso, salvo que empeoren.
page_limits_for_readings = Límites de las mediciones, según la consulta médica
page_lowest = Avisar por debajo de
page_highest = Avisar por encima de
page_if_life_changes = Si la vida cambia
page_where_are_they = Situación actual
page_whereabouts = { $key ->
    [home] En casa
    [hospital] En el hospital
    [care_home] En una residencia
   *[died] Ha fallecido
}
page_supported = Necesita más apoyo
page_supported_hint = Para menores o personas con demencia. Otra persona confirma entonces sus dosis y sus cambios.
page_signing_in = Acceso
page_no_devices = No tiene la sesión abierta en ningún dispositivo.
page_make_a_new_link = Crear otro enlace
page_phone_is_lost = Se ha perdido un teléfono
page_phone_is_lost_hint = Cierra la sesión en sus otros dispositivos y asistentes, y quita sus llaves de acceso
page_also_signed_out = { $before } Se ha cerrado la sesión en sus otros dispositivos.
page_remove_from_circle = Quitar del círculo

## Settings

page_your_details = Sus datos y horarios
page_the_home = El hogar
page_zone_is = Las horas son las de casa: { $zone }.
page_emergency_number_is = { $number ->
    [0] En una emergencia, llame al número de emergencias de su zona.
   *[other] En una emergencia, llame al { $number }.
}
page_or_the_number = O escriba el número de emergencias
page_devices_and_assistants = Dispositivos y asistentes
page_this_device = Este dispositivo
page_device_kind = { $key ->
    [browser] Navegador
    [shared] Compartido en casa
    [sensor] Sensor
   *[assistant] Asistente
}
page_made_at_the_server = Un token creado en el servidor
page_disconnect = Desconectar
page_device_ended = Se ha desconectado.
page_no_such_device = Eso ya se había quitado.
page_add_your_own_device = Añadir otro dispositivo suyo
page_add_a_shared_device = Añadir tableta o televisor compartido
page_the_code = El código que muestra
page_code_hint = En ese dispositivo, abra Kinward y elija “Entrar con un código”. Nunca escriba un código que le haya enviado otra persona.
page_code_unknown = Ese código no es correcto o ha vencido. Compárelo con el del otro dispositivo.
page_device_paired = Ese dispositivo entrará por sí solo en un momento.
page_name_the_device = Póngale un nombre corto, en una sola línea.
page_connect_an_assistant = Conectar un asistente
page_assistant_lead = En Claude, ChatGPT u otro asistente, añada un conector con esta dirección. Le traerá aquí para que diga que sí.
page_app_cannot_sign_in = Mi aplicación pide un token
page_which_app = ¿Para qué aplicación es?
page_make_a_token = Crear un token
page_token_made = Copie ahora uno de estos en la aplicación, porque solo se muestra una vez. Quien lo tenga podrá hablar en nombre de usted.
page_before_signing_out = Sin llave de acceso, para volver a entrar necesitará otro dispositivo con la sesión abierta o un enlace nuevo.
page_sign_out = Cerrar sesión
page_sign_out_elsewhere = Cerrar las demás sesiones
page_sign_out_elsewhere_hint = Desconecta sus otros dispositivos y asistentes, y elimina sus llaves de acceso y los enlaces que haya creado.
page_signed_out_elsewhere = Ahora su sesión solo está abierta aquí.

## Activity

page_recent_changes = Cambios recientes
page_no_activity = Aún no se ha cambiado nada.
page_undo_this = Deshacer { $what }
page_approvals = Aprobaciones
page_no_approvals = Nada ha necesitado un sí en los últimos 30 días.
page_verdict = { $key ->
    [approved] Aprobado
    [declined] Rechazado
    [waiting] En espera
   *[unanswered] Sin respuesta
}

## Paper

page_to_print = Para imprimir
page_emergency_sheet = Ficha de emergencia
page_visit_brief = Informe para la consulta
page_printed_from = Datos del registro que lleva la familia en Kinward, tal como estaba el { $date }. No es una historia clínica.
page_none_recorded = No hay nada registrado
page_when_taken = Cómo se toma
page_last_on_record = Último registro
page_whom_to_call = A quién llamar
page_other_doses = Otras dosis
page_no_longer_listed = Ya no está en la lista
page_average_of = { $average } en promedio (registros: { $count })
page_questions_for_the_doctor = Preguntas para la consulta
page_changes_to_medicines = Cambios en los medicamentos
page_symptoms = Síntomas y notas sobre su estado
page_readings = Mediciones
page_alerts_sent = Avisos enviados
page_quote = “{ $words }” ({ $who })
page_older_left_out = Anotaciones anteriores que no se incluyen: { $count }.

## Privacy and terms. Each line is a paragraph.

page_privacy = Privacidad
page_privacy_text =
    Este Kinward lo administra una familia, o alguien en su nombre, en la computadora que haya elegido. Quienes crean Kinward no reciben nada de él.
    Guarda lo que le cuentan sus miembros: nombres, citas, tareas, medicamentos, notas sobre cómo está alguien, mensajes y datos de la casa. Cada persona ve solo lo que su función permite.
    Si conecta un asistente, como Alexa o Claude, este recibe las respuestas a lo que usted le pregunte, y a ellas se aplica la política de su fabricante. Si le habla a la aplicación, puede que el fabricante de su navegador convierta su voz en texto. Si quien administra este servidor ha elegido un modelo externo, ese modelo ve lo que usted le escribe a la aplicación.
    Sus cookies solo sirven para mantener la sesión abierta y recordar una alerta que usted haya apartado. No hay publicidad ni rastreo.
    Puede desconectar cualquier dispositivo o asistente en Ajustes. Para que se borre el registro de la familia, pídaselo a quien administra este servidor.
page_terms = Condiciones
page_terms_text =
    Kinward anota y recuerda. No es un dispositivo médico, no da consejo médico y no llama a los servicios de emergencia. En una emergencia, llame usted.
    Solo sabe lo que le cuentan, y un recordatorio o una alerta puede llegar tarde o quedar sin ver. No confíe solo en Kinward para la seguridad de nadie.
    Úselo solo si le ha invitado la familia que lo administra. El programa es libre y gratuito, con licencia MIT, y se ofrece sin ninguna garantía.
