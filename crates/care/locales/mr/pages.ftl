### The words on the web app's pages. They are read, not heard: a button is a few words, and a hint is one short line.
### A `$key` is a fixed English word that chooses the wording. Keep each one in its square brackets as it is.
### Kinward is neuter here (करतं), and people get the polite plural.

page_own_language = मराठी

## The menu, where the first five must fit under an icon on a small phone

page_today = आज
page_board = कामं
page_week = आठवडा
page_medicines = औषधं
page_more = आणखी
page_messages = निरोप
page_house = घर
page_promises = जबाबदाऱ्या
page_charts = आलेख
page_supplies = साठा
page_circle = गट
page_activity = घडामोडी
page_settings = सेटिंग
page_get_help = मदत मागा
page_menu = मेनू
page_skip_to_page = थेट मजकुराकडे जा

## Used in many places

page_add = जोडा
page_save = सेव्ह करा
page_change = बदला
page_remove = काढा
page_send = पाठवा
page_close = बंद करा
page_copy = कॉपी करा
page_copied = कॉपी झालं
page_print = प्रिंट करा
page_undo = मागे घ्या
page_no = नाही
page_previous = मागे
page_next = पुढे
page_carry_on = पुढे चला
page_skip_for_now = सध्या राहू द्या
page_more_details = आणखी माहिती
page_not_said = सांगितलेलं नाही
page_one_a_line = एका ओळीत एक
page_from = कधीपासून
page_until = कधीपर्यंत
page_from_to = { $from } ते { $to }
page_date_and_time = { $date }, { $time }
page_with_unit = { $what } ({ $unit })
page_for_person = { $name } यांच्यासाठी
page_for_whom = हे कोणासाठी आहे?
page_and_more = याशिवाय आणखी { $count }.
page_since = { $date } पासून
page_through = { $app } वरून
page_hello = नमस्कार, { $name }
page_go_to_today = आजचं पान उघडा

## Kinward's answers

page_kinward_says = Kinward चं उत्तर
page_say_label = Kinward ला सांगा
page_speak = बोला
page_say_something = एखादं वाक्य लिहा. जास्तीत जास्त 4,000 अक्षरं चालतील.
page_already_sent = हे आधीच पोहोचलं होतं, म्हणून पुन्हा केलं नाही.
page_yes_that_is_right = हो, बरोबर
page_yes_record_it = हो, नोंदवा
page_keep_both = दोन्ही ठेवा
page_replace_it = नवीन ठेवा
page_doses_follow = { $key ->
    [home] घरच्या वेळेप्रमाणे
   *[local] तिथल्या वेळेप्रमाणे
}
# $asker is a supported person who has asked for a change.
page_needs_your_yes = { $asker ->
    [0] याला तुमचा होकार हवा आहे
   *[other] { $asker } यांना तुमचा होकार हवा आहे
}
page_tick_what_you_agree_to = जे मान्य आहे त्यावर खूण करा
page_yes_go_ahead = हो, करा

## When something goes wrong

page_sorry = हे होऊ शकलं नाही
page_nowhere = असं कोणतंही पान नाही.
page_not_yours = इथल्या तुमच्या भूमिकेसाठी हे पान उपलब्ध नाही.
page_stale_form = हा फॉर्म जुना झाला होता, म्हणून काहीही सेव्ह झालेलं नाही. पान पुन्हा उघडून आणखी एकदा करून पाहा.
page_too_many_tries = बरेच प्रयत्न झाले आहेत. कृपया काही मिनिटं थांबा.
page_try_again = Kinward ला आत्ता हे करता आलं नाही, म्हणून ते झालं असं समजू नका. थोड्या वेळाने पुन्हा करून पाहा.
page_not_sent = हे कदाचित पोहोचलं नसेल. इंटरनेट तपासून पुन्हा करून पाहा. इमर्जन्सी असेल तर मदतीसाठी फोन करा.
page_out_of_date = संपर्क तुटला आहे, म्हणून या पानावरची माहिती जुनी असू शकते. पुन्हा प्रयत्न चालू आहे…
page_offline = Kinward शी संपर्क होत नाही
page_offline_text =
    तुमचं इंटरनेट तपासा. ते चालू असेल, तर Kinward ज्या कॉम्प्युटरवर चालतं तो कदाचित बंद असेल.
    इमर्जन्सी असेल तर मदतीसाठी फोन करा. Kinward ची वाट पाहू नका.

## Urgent alerts

page_urgent = तातडीचं
page_i_am_on_it = मी जबाबदारी घेत आहे
page_call_number = { $number } वर फोन करा
page_cannot_go = मला जाता येणार नाही. ॲप दाखवा
page_it_is_over = आता सगळं ठीक आहे, किंवा काही झालंच नव्हतं
page_what_happened = काय झालं?
page_tell_everyone_all_clear = सगळं ठीक असल्याचं सर्वांना कळवा
page_we_do_not_call = Kinward इमर्जन्सी नंबरवर फोन करत नाही. कोणाला धोका असेल तर तुम्ही स्वतः फोन करा.
page_help_lead = याने कुटुंबाला आणि मदतनिसांना लगेच अलर्ट जातो, आणि कोणीतरी जबाबदारी घेईपर्यंत जात राहतो.
page_what_is_wrong = काय झालं आहे? नाही लिहिलं तरी चालेल.
page_i_need_help = मदत हवी आहे
page_alert_everyone = सगळ्यांना लगेच कळवा

## Setting up

page_welcome = तुमचं स्वागत आहे
page_setup_lead = आपल्या माणसाची काळजी घ्यायला Kinward कुटुंबाला मदत करतं. कोणतं काम कोणाकडेच नाही ते पाहतं, आणि ते कोणाला जमेल ते विचारतं. सुरुवात करायला फक्त काही प्रश्नांची उत्तरं द्या.
page_your_name = तुमचं नाव
page_as_the_family_says_it = घरचे हाक मारतात तसं
page_who_is_cared_for = तुम्ही कोणाची काळजी घेता?
page_blank_for_nobody = त्यांचं पहिलं नाव. असं कोणी नसेल तर रिकामं ठेवा.
page_also_called = घरचे त्यांना आणखी काय म्हणतात
page_also_called_hint = जसं आई किंवा आजोबा
page_home_zone = ते राहतात तिथला टाइम झोन
page_country = देश
page_country_hint = इमर्जन्सी नंबरसाठी
page_go_by_the_zone = टाइम झोनवरून ठरवा
page_what_may_be_shared = Kinward ने कुटुंबाला स्वतःहून काय कळवलेलं चालेल?
page_they_can_change_it = हे त्यांच्याशी बोलून ठरवा. त्यांना ते नंतर बदलता येईल.
page_share_tell = लक्ष देण्यासारखं काही असेल तर कुटुंबाला कळवा
page_share_tell_hint = पडणं किंवा चक्कर येणं, डोसची नोंद नसणं, उदास वाटणं, किंवा औषध संपत येणं. कळवल्याचं दर वेळी त्यांनाही सांगितलं जातं.
page_share_nothing = विचारल्याशिवाय काहीच नको
page_share_nothing_hint = Kinward दर वेळी आधी त्यांना विचारतं. मदत मागितली तर मात्र नेहमीच कळवलं जातं.
page_family_of = { $name } यांचं कुटुंब
page_setup_link_spent = ही सेटअपची लिंक वापरून झाली आहे, किंवा तिची मुदत संपली आहे. सेटअप अजून झाला नसेल, तर नव्या लिंकसाठी Kinward पुन्हा सुरू करा.
page_open_the_setup_link = Kinward चा सेटअप अजून झालेला नाही. ते सुरू होताना दिसलेली लिंक उघडा.
page_recovery_key = तुमची रिकव्हरी किल्ली
page_key_lead = घराबद्दल तुम्ही सांगून ठेवलेली कोड, पासवर्ड यांसारखी माहिती या किल्लीने उघडते. हा कॉम्प्युटर बिघडला, तर ती माहिती परत मिळवायला ही किल्ली लागेल.
page_key_advice = हिची एक कॉपी या कॉम्प्युटरपासून दूर, सुरक्षित जागी ठेवा. ही फक्त आजच दिसेल.
page_save_a_copy = कॉपी सेव्ह करा
page_i_have_a_copy = माझ्याकडे कॉपी आहे
page_next_appointment = त्यांची पुढची अपॉइंटमेंट
page_who_else_helps = आणखी कोणाची मदत होते?

## Invitations

page_invite_someone = आमंत्रण द्या
page_invite_lead = तुम्हाला एक लिंक मिळेल, ती तुम्हीच त्यांना पाठवा. Kinward कोणाशीही संपर्क करत नाही.
page_their_name = नाव
page_who_are_they = ते कोण आहेत?
page_role_explained = { $key ->
    [caregiver] कुटुंबातले: सगळं पाहू शकतात, आणि कामं वाटून घेतात
    [helper] पगारी किंवा नेहमीचे मदतनीस: फक्त आपल्या कामापुरतं पाहू शकतात
    [guest] शेजारी किंवा पाहुणे: कोणाच्याही देखभालीबद्दल काही दिसत नाही
    [care_recipient] तुम्ही काळजी घेता अशी आणखी एक व्यक्ती
   *[primary_caregiver] मुख्य काळजीवाहक: कुटुंबातले, जे गटही सांभाळतात
}
page_job_label = मदतनीस किंवा पाहुणे असतील तर त्यांचं काम
page_only_for_hours = फक्त इतक्या तासांसाठी
page_only_for_hours_hint = त्यानंतर त्यांचा प्रवेश आपोआप बंद होईल
page_make_their_link = लिंक तयार करा
page_qr_code = लिंकचा QR कोड
page_link_advice = ही लिंक त्यांना पाठवा, किंवा कोड स्कॅन करू द्या. ती फक्त त्यांच्यासाठी आहे, आणि आठवड्याच्या आत एकदाच चालते.
page_send_link = लिंक पाठवा
page_link_is_local = ही लिंक फक्त याच कॉम्प्युटरवर उघडते. तुमच्या वायफायवरच्या फोनसाठी, --home-network लावून Kinward पुन्हा सुरू करा आणि नवी लिंक तयार करा.
page_your_invitation = तुमचं आमंत्रण
page_you_are_invited = Kinward वरच्या “{ $household }” या गटात येण्याचं तुम्हाला आमंत्रण आहे. तिथे कोणती कामं आहेत ते पाहता येईल, आणि तुम्हाला काय जमेल ते सांगता येईल.
page_join_as = { $name } म्हणून सामील व्हा
page_link_works_once = ही लिंक एकदाच चालते, म्हणून जो फोन किंवा कॉम्प्युटर तुम्ही वापरणार आहात त्यावरच ती उघडा.
page_this_link_is_for = ही लिंक { $name } यांच्यासाठी आहे, आणि इथे दुसऱ्या कोणीतरी साइन इन केलेलं आहे. ती वापरली तर ते साइन आउट होतील, आणि लिंक पुन्हा चालणार नाही.
page_stay_signed_in = आहे तसंच राहू द्या
page_link_spent = ही लिंक वापरून झाली आहे, किंवा तिची मुदत संपली आहे. ज्यांनी आमंत्रण दिलं त्यांच्याकडे नवी लिंक मागा.
page_you_are_in = तुम्ही गटात आलात
page_never_locked_out = पुन्हा साइन इन करायची सोय ठेवा
page_keep_it_handy = हाताशी ठेवा
page_install_advice = फोनवर ब्राउझरच्या मेनूमधून “होम स्क्रीनवर जोडा” (Add to Home Screen) निवडा. Kinward ला अजून तुमचा फोन वाजवता येत नाही, म्हणून नवीन काय आहे ते उघडून पाहत जा.

## Signing in

page_sign_in = साइन इन करा
page_no_passwords = इथे पासवर्ड लागत नाही.
page_sign_in_with_a_passkey = पासकीने साइन इन करा
page_sign_in_with_a_code = कोडने साइन इन करा
page_code_is_for = कोड तुमच्याच दुसऱ्या उपकरणासाठी, किंवा घरात सगळे वापरतात त्या टॅबलेट किंवा टीव्हीसाठी असतो.
page_show_a_code = कोड दाखवा
page_type_the_code = आधीच साइन इन असलेल्या उपकरणावर “सेटिंग” उघडा, उपकरण जोडायचा पर्याय निवडा, आणि हा कोड लिहा. तो दहा मिनिटं चालतो.
page_i_have_typed_it = कोड लिहिला
page_new_or_lost = इथे नवीन आहात, किंवा फोन हरवला आहे?
page_ask_for_a_link = तुमच्या कुटुंबाचा गट जे सांभाळतात त्यांच्याकडे लिंक मागा. तुम्हीच सांभाळत असाल, तर Kinward असलेल्या कॉम्प्युटरवर “kinward invite” ही कमांड चालवा.
page_passkeys = पासकी
page_passkey_lead = पासकी असेल तर बोटाचा ठसा, चेहरा किंवा स्क्रीन लॉक वापरून पुन्हा साइन इन करता येतं, अगदी नव्या फोनवरही.
page_add_a_passkey = पासकी जोडा
page_passkey_saved = तुमची पासकी सेव्ह झाली.
page_passkey_removed = ती पासकी आता चालणार नाही.
page_passkey_failed = पासकी चालली नाही, किंवा मध्येच रद्द झाली. तुम्ही पुन्हा करून पाहू शकता.
page_passkeys_need_https = हे उपकरण साइन इन राहील. पासकी वापरायला Kinward चा पत्ता सुरक्षित (HTTPS) असावा लागतो.

## Connecting an assistant

page_connect_client = { $client } जोडायचं का?
page_client_wants_in = “{ $household }” या गटासाठी Kinward ठेवतं त्या नोंदी वाचायची आणि त्यांत भर घालायची परवानगी { $client } ला हवी आहे.
page_client_lives_at = { $site ->
    [0] यानंतर तुम्ही याच उपकरणावरच्या एका ॲपमध्ये परत जाल.
   *[other] यानंतर तुम्ही { $site } वर परत जाल.
}
page_client_named_itself = हे नाव त्या ॲपने स्वतःच सांगितलं आहे, म्हणून तुम्हीच आत्ता जोडायला सांगितलं असेल तरच जोडा.
page_who_will_use_it = याच्याशी कोण बोलणार आहे?
page_only_me = फक्त मी, { $name }
page_only_me_hint = तुम्हाला जी माहिती मिळते ती यालाही मिळेल, आणि याने सांगितलेलं तुम्हीच सांगितलं असं धरलं जाईल.
page_anyone_in_the_room = खोलीतलं कोणीही
page_anyone_in_the_room_hint = सगळ्यांच्या वापरातल्या उपकरणावरून आज काय आहे ते कळतं, नोंदी करता येतात आणि मदत मागता येते. त्यावरून कामं घेता येत नाहीत, औषधं बदलता येत नाहीत आणि खाजगी माहिती ऐकता येत नाही.
page_shared_device_name = याला काय नाव द्यायचं
page_kitchen_speaker = किचन स्पीकर
page_only_family_may_share = इतरांनाही या स्पीकरशी बोलता येत असेल, तर कुटुंबातल्या कोणाला तरी तो सगळ्यांच्या वापरासाठी म्हणून जोडायला सांगा.
page_connect = जोडा
page_do_not_connect = जोडू नका
page_disconnect_any_time = “सेटिंग” मधून तुम्ही हे कधीही काढू शकता.
page_bad_client_request = त्या ॲपने ज्या पद्धतीने जोडायची विनंती केली, ती Kinward ला चालत नाही. कोणतीही माहिती दिली गेलेली नाही. त्या ॲपमधून Kinward काढून पुन्हा जोडून पाहा.
page_back_to = { $site } वर परत जा

## Today

page_status = { $key ->
    [ok] काळजीची नोंद नाही
    [attention] एकदा पाहून घ्या
   *[concern] लगेच लक्ष द्या
}
page_nothing_recorded = अजून काही नोंद नाही
page_new_for_you = तुमच्यासाठी नवीन
page_mark_as_read = वाचून झालं
page_the_day = आजचा दिवस
page_nothing_on = आजसाठी काही ठरल्याची नोंद नाही.
page_more_doses = आजचे बाकीचे डोस पाहा
page_see_all = सर्व { $count } पाहा
page_state = { $key ->
    [booked] अपॉइंटमेंट
    [proposed] फक्त अंदाज
    [unowned] कोणाकडेही नाही
    [asked] विचारलं आहे
    [done] झालं
    [upcoming] घ्यायचं आहे
    [later] नंतर
    [said] सांगितलं, खात्री बाकी
    [taken] घेतलं
    [skipped] वगळलं
   *[no_record] नोंद नाही
}
page_said_by = { $name } यांनी नोंदवलं
page_could_you = { $asker ->
    [0] हे काम तुम्हाला जमेल का?
   *[other] { $asker } विचारत आहेत: हे काम तुम्हाला जमेल का?
}
page_still_on = हे काम अजून तुमच्याकडेच आहे ना?
page_asked_because = तुम्हाला विचारलं आहे, कारण { $reason }.
page_yes_i_can = हो, जमेल
page_no_i_cannot = नाही जमणार
page_is_it_needed = याची गरज आहे का?
page_yes_needed = हो, गरज आहे
page_not_needed = गरज नाही
page_question_for_you = तुमच्यासाठी एक प्रश्न
page_your_answer = तुमचं उत्तर
page_rather_not_say = सांगायचं नाही
page_notes = टिपणं
page_add_a_note = टिपण लिहा
page_the_note = टिपण
page_who_may_read_it = हे कोणी वाचलेलं चालेल
page_audience = { $key ->
    [carers] कुटुंब आणि केअरटेकर
    [family] फक्त कुटुंब
   *[everyone] घरातले सगळे
}
page_ask_the_doctor = हे डॉक्टरांना विचारायचं आहे
page_check_in = तब्येतीची नोंद करा
page_mood = मनःस्थिती
page_mood_of = { $mood ->
    [5] खूप छान
    [4] छान
    [3] ठीकठाक
    [2] उदास
   *[1] खूप उदास
}
page_in_their_words = त्यांच्याच शब्दांत

## The page of the person cared for

page_your_medicines_today = तुमची आजची औषधं
page_today_and_tomorrow = आज आणि उद्या
page_how_are_you = तुम्हाला कसं वाटतंय?
page_shared_about_you = तुमच्याबद्दल काय कळवलं जातं
page_who_can_see = तुमची औषधं, अपॉइंटमेंट आणि तब्येतीच्या नोंदी यांना पाहता येतात: { $names }. मदतनिसांना फक्त त्यांच्या कामापुरतंच दिसतं.
page_you_are_supported = तुम्हाला थोडी जास्त मदत करायचं तुमच्या कुटुंबाने ठरवलं आहे. तुमच्या डोसची खात्री दुसरं कोणीतरी करतं, आणि तुमच्या बदलांना होकार देतं.
page_sharing_kind = { $key ->
    [red_flags] पडणं, चक्कर येणं किंवा काळजी वाटावी असं दुसरं लक्षण
    [trends] नोंद नसलेले डोस, मनःस्थिती, झोप आणि रीडिंग
    [refills] औषध संपत येणं
   *[quiet_home] घरात नेहमीसारखी हालचाल नसणं
}
page_sharing_choice = { $key ->
    [tell] कुटुंबाला कळवा
   *[ask_first] आधी विचारा
}
page_change_what_is_shared = काय कळवायचं ते बदला
page_sent_about_you = गेल्या 30 दिवसांत तुमच्याबद्दल कळवलेलं
page_nothing_sent = काहीही कळवलेलं नाही.

## The board and promises

page_board_lead = सगळ्यात घाईचं काम सगळ्यात वर
page_needs_someone = कोणीतरी हवं आहे
page_no_gaps = कोणतंही काम कोणासाठी अडलेलं नाही.
page_gap_kind = { $key ->
    [unowned] कोणाकडेही नाही
    [overdue] वेळ होऊन गेली
   *[no_record] नोंद नाही
}
page_no_date = तारीख नाही
page_waiting_to_hear = { $name } यांचं उत्तर यायचं आहे
page_severity = { $key ->
    [high] घाईचं
    [medium] लवकरच
   *[low] घाई नाही
}
page_provenance = { $key ->
    [CONFIRMED] खात्री झाली
   *[NO_RECORD] नोंद नाही
}
page_why = का?
page_factor_cost = राहून गेलं तर होणारं नुकसान
page_factor_chance = राहून जाण्याची शक्यता
page_factor_confidence = Kinward ला किती खात्री आहे
page_score = 100 पैकी गुण
page_how_it_is_known = हे कशावरून कळलं
page_take_it = मी करेन
page_ask_someone = कोणाला तरी विचारा
page_ask_whoever_is_free = वेळ असेल त्यांना विचारा
page_ask_by_name = किंवा ठरावीक व्यक्तीला विचारा
page_ask_them = त्यांना विचारा
page_done = झालं
page_hand_back = आता जमणार नाही
page_no_longer_needed = आता गरज नाही
page_change_the_time = वेळ बदला
page_new_time = नवा दिवस किंवा वेळ
page_move_it = बदल करा
page_add_a_job = काम जोडा
page_what_needs_doing = काय करायचं आहे?
page_by_when = कधीपर्यंत?
page_when_hint = जसं “शुक्रवारी” किंवा “उद्या सकाळी दहा वाजता”
page_kind_of_job = कामाचा प्रकार
page_area = { $key ->
    [medical] तब्येतीशी संबंधित
    [social] सोबत करणं किंवा फिरायला जाणं
   *[logistical] घरची आणि बाहेरची कामं
}
page_routines = नेहमीची कामं
page_no_routines = अजून नेहमीचं कोणतंही काम ठरवलेलं नाही.
page_add_a_routine = नेहमीचं काम जोडा
page_at_what_time = किती वाजता?
page_on_which_days = कोणकोणत्या दिवशी?
page_none_for_every_day = रोज असेल तर कशावरच खूण करू नका
page_i_will_do_it = दर वेळी मी करेन
page_stop = थांबवा
page_you_said_yes_to = तुम्ही होकार दिलेली कामं
page_promises_lead = स्वतः होकार दिल्यावरच काम त्यांचं होतं
page_who_has_what = कोणाकडे काय आहे
page_no_promises = कोणालाही विचारलेलं नाही, आणि कोणाकडेही काही काम नाही.
page_stage = { $key ->
    [asked] { $name } यांचं उत्तर यायचं आहे
    [checking] { $name } यांच्याकडे खात्री करत आहे
    [confirmed] { $name } यांचं नक्की आहे
    [overdue] { $name } यांच्याकडे आहे, वेळ होऊन गेली
    [done] { $name } यांनी केलं
   *[accepted] { $name } यांनी होकार दिला
}
page_relayed_by = { $name } यांनी कळवलं
page_the_load = कामं कशी वाटली गेली आहेत
page_load = या आठवड्यात पूर्ण: { $done }, सध्या हातात: { $held }
page_load_explained = पर्याय असेल तेव्हा, ज्यांच्याकडे सगळ्यात कमी कामं होती त्यांना Kinward विचारतं. यात फक्त यादीतली कामंच मोजली जातात.

## The week

page_from_today = आजपासून
page_nothing_planned = काही ठरलेलं नाही.
page_doses_counted = { PLURAL($count) ->
    [one] { $count } डोस
   *[other] { $count } डोस
}
page_add_an_appointment = अपॉइंटमेंट जोडा
page_what_appointment = कशासाठी आहे?
page_appointment_hint = जसं “डोळ्यांची तपासणी”
page_day_and_time = दिवस आणि वेळ
page_where_is_it = ठिकाण, माहीत असेल तर
page_cancel_appointment = ही अपॉइंटमेंट रद्द करा

## Medicines

page_taken = घेतलं
page_taken_on_time = वेळेवर घेतलं
page_taken_just_now = आत्ताच घेतलं
page_skipped = वगळलं
page_day_before = आदला दिवस
page_day_after = पुढचा दिवस
page_no_doses = या दिवशी कोणताही डोस ठरलेला नाही.
page_correct_a_dose = “घेतलं” अशी झालेली नोंद दुरुस्त करा
page_no_record_explained = “नोंद नाही” याचा अर्थ इतकाच की कोणी नोंद केलेली नाही. औषध घेतलेलं असूही शकतं.
page_medicine_list = औषधांची यादी
page_no_medicines = यादीत अजून कोणतंही औषध नाही.
page_paused = तात्पुरतं थांबवलेलं
page_last_logged = { $when ->
    [0] अजून नोंद नाही
   *[other] शेवटची नोंद: { $when }
}
page_label_allows_from = लेबलप्रमाणे पुढचा डोस { $when } वाजल्यापासून चालेल.
page_go_through_the_list = घरी परत आल्यावर यादी तपासा
page_doses_paused = घरी परतल्यानंतर, कुटुंबातलं कोणी यादी तपासेपर्यंत औषधं थांबवलेली आहेत.
page_snooze = 15 मिनिटांनी आठवण करा
page_critical = इतक्या मिनिटांत नोंद नसेल तर कोणाला तरी कळवा
page_an_extra_dose = हा जादा डोस होता
page_change_that_one = तेच बदला
page_add_a_medicine = औषध जोडा
page_add_as_needed = गरजेपुरतं घ्यायचं औषध जोडा
page_other_schedules = डोस टप्प्याटप्प्याने कमी करायचा असेल, किंवा “दर 8 तासांनी” असेल, तर “आज” या पानावरच्या चौकटीत तसं लिहा. Kinward नोंद ठेवतं आणि आठवण करून देतं. डोसबद्दल सल्ला कधीच देत नाही.
page_medicine_name = औषध
page_as_on_the_label = लेबलवर आहे तसं
page_strength = पॉवर
page_strength_hint = जसं 10 mg
page_how_many = एका वेळी किती
page_how_many_hint = जसं 2 किंवा अर्धी. रिकामं ठेवलं तर एक धरलं जाईल.
page_empty_to_keep = बदलायचं नसेल तर रिकामं ठेवा
page_dose_number = डोस { $number } ची वेळ
page_unit = माप
page_unit_hint = जसं गोळी, थेंब किंवा ml
page_purpose = कशासाठी आहे
page_instructions = लेबलवरच्या सूचना
page_last_day = शेवटचा दिवस
page_how_many_in_the_house = घरात किती शिल्लक आहे
page_least_gap = दोन डोसमध्ये किमान किती तास
page_most_a_day = 24 तासांत जास्तीत जास्त किती डोस
page_change_the_times = वेळा बदला
page_only_as_prescribed = डॉक्टरांनी किंवा फार्मासिस्टनी जे बदललं आहे तेवढंच बदला. काळजी घेणाऱ्यांना हे कळवलं जातं.
page_pause_or_stop = थांबवा किंवा बंद करा
page_no_doses_until = या दिवसापर्यंत डोस बंद (हा दिवस धरून)
page_pause = तात्पुरतं थांबवा
page_resume = पुन्हा सुरू करा
page_take_off_the_list = यादीतून काढा

## Charts

page_last_days = { $count } दिवस
page_doses = डोस
page_mood_scale = मनःस्थिती, 1 (खूप उदास) ते 5 (खूप छान)
page_hours_of_sleep = झोपेचे तास
page_nothing_in_these_days = या दिवसांची कोणतीही नोंद नाही.
page_the_figures = आकडे
page_add_to_the_record = नवी नोंद करा
page_add_a_reading = रीडिंग नोंदवा
page_what_was_measured = कशाचं रीडिंग
page_reading_kind = { $key ->
    [blood_pressure] ब्लड प्रेशर
    [glucose] ब्लड शुगर
    [weight] वजन
    [temperature] तापमान
    [oxygen] ऑक्सिजन
   *[pulse] नाडी
}
page_the_reading = रीडिंग
page_reading_hint = ब्लड प्रेशरचे दोन्ही आकडे लिहा: 130/85
page_reading_unit_hint = जसं kg, mmol/L किंवा mg/dL

## Messages

page_last_two_weeks = गेले दोन आठवडे
page_no_messages = आधीचे कोणतेही निरोप नाहीत.
page_write_a_message = निरोप लिहा
page_to = कोणाला
page_everyone = सगळे
page_your_message = तुमचा निरोप
page_nobody_else_yet = गटात अजून दुसरं कोणी नाही.
page_sent_by_you = तुम्ही पाठवलेले
page_receipt = { $key ->
    [heard] { $name } यांनी वाचला किंवा ऐकला
    [withdrawn] { $name } यांनी पाहण्याआधीच मागे घेतला गेला
   *[queued] { $name } यांच्यासाठी ठेवला आहे
}

## Supplies

page_supplies_lead = सांगितलेल्या मोजणीवरून केलेला हिशोब
page_what_is_left = काय शिल्लक आहे
page_nothing_counted = अजून कशाचाही हिशोब ठेवलेला नाही.
page_running_low = संपत आलं आहे
page_left = { $count } शिल्लक{ $unit ->
    [0] {""}
   *[other] {" "}({ $unit })
}
page_not_counted = अजून मोजलेलं नाही
page_days_left = { PLURAL($count) ->
    [one] साधारण { $count } दिवस पुरेल
   *[other] साधारण { $count } दिवस पुरेल
}
page_update_the_count = संख्या बदला
page_how_many_now = आत्ता किती आहेत
page_or_just_arrived = किंवा नुकतेच किती आले
page_count_a_medicine = औषधाचा साठा नोंदवा
page_add_an_item = घरातली वस्तू जोडा
page_what_item = वस्तू
page_item_hint = जसं हातमोजे किंवा पॅड
page_low_at = किती उरल्यावर कळवायचं
page_who_delivers = घरपोच कोण देतं
page_no_suppliers = यादीत अजून कोणतंही मेडिकल किंवा दुकान नाही.
page_add_a_supplier = मेडिकल किंवा दुकान जोडा
page_supplier_name = दुकानाचं नाव
page_delivery_days = डिलिव्हरीचे दिवस
page_notice_needed = किती तास आधी सांगावं लागतं
page_book_a_delivery = डिलिव्हरी ठरवा
page_quantity = किती
page_book = ठरवा

## The house

page_house_lead = काय कुठे आहे, कसं चालतं, आणि कोणाला फोन करायचा
page_ask_the_house = घराबद्दल विचारा
page_question_hint = जसं “पाण्याचा व्हॉल्व्ह कुठे आहे?”
page_ask = विचारा
page_what_it_knows = घराची माहिती
page_no_facts = दाखवण्यासारखं अजून काही नाही.
page_topic = { $key ->
    [food] खाणंपिणं
    [allergies] ॲलर्जी
    [children] मुलं
    [health] तब्येत
    [plumbing] नळ-पाणी
    [electrical] वीज
    [appliances] घरातली उपकरणं
    [wifi] वायफाय
    [pets] पाळीव प्राणी
    [security] सुरक्षा
    [money] पैसे
   *[general] सर्वसाधारण
}
page_private_fact = खाजगी आहे. दाखवा
page_teach_the_house = घराबद्दल माहिती द्या
page_one_fact = एका वेळी एक गोष्ट
page_fact_hint = जसं “पाण्याचा व्हॉल्व्ह वॉशिंग मशीनच्या मागे आहे”
page_who_may_hear_it = हे कोणाला कळलेलं चालेल
page_work_it_out = Kinward ने ठरवून मला सांगावं
page_sensitivity = { $key ->
    [guest] सगळ्यांना, पाहुण्यांनाही
    [household] कुटुंबाला, आणि कामाशी संबंध असेल त्या मदतनिसांना
   *[private] फक्त मला आणि मुख्य काळजीवाहकांना
}
page_as_it_is_now = आता जसं आहे तसं
page_erase_for_good = कायमचं पुसा
page_here_today = आज घरी: { $names }
page_no_questions = आज कोणीही काही विचारलेलं नाही.
page_welcome_card = स्वागत कार्ड
page_welcome_cards = स्वागत कार्डं
page_welcome_cards_lead = प्रत्येकाच्या कामाला लागणारी माहिती, त्यांच्या भाषेत, प्रिंटसाठी तयार.

## The circle

page_role = { $key ->
    [care_recipient] ज्यांची काळजी घेतली जाते
    [primary_caregiver] मुख्य काळजीवाहक
    [caregiver] कुटुंब
    [helper] मदतनीस
   *[guest] पाहुणे
}
page_job = { $key ->
    [carer] केअरटेकर
    [driver] ड्रायव्हर
    [cook] स्वयंपाकाचे मदतनीस
    [babysitter] मुलं सांभाळणारे
    [house_sitter] घर सांभाळणारे
    [plumber] प्लंबर
    [electrician] इलेक्ट्रिशियन
   *[visitor] भेटायला येणारे
}
page_not_joined = अजून सामील नाहीत
page_access_until = प्रवेशाची मुदत: { $when }
page_details = माहिती
page_phone = फोन
page_email = ईमेल
page_language = भाषा
page_their_zone = टाइम झोन
page_zone_hint = जवळचं मोठं शहर चालेल
page_other_zone = हे डिव्हाइस दुसऱ्या टाइम झोनमध्ये आहे. तुमच्या विश्रांतीच्या वेळा त्यानुसार ठेवायच्या का?
page_lives_far_away = दूर राहतात
page_drives = गाडी चालवतात
page_evening_update = रोज संध्याकाळचा आढावा मिळतो
page_needs = हिंडण्याफिरण्यातल्या अडचणी
page_quiet_hours = विश्रांतीची वेळ
page_name_and_role = नाव आणि भूमिका
page_last_day_of_access = प्रवेशाचा शेवटचा दिवस
page_away_and_on_shift = बाहेरचे दिवस आणि कामाच्या वेळा
page_no_hours = बाहेरच्या दिवसांची किंवा कामाच्या वेळांची नोंद नाही.
page_add_time_away = बाहेरचे दिवस नोंदवा
page_add_weekly_hours = आठवड्याच्या वेळा नोंदवा
page_away = बाहेर
page_free_after_all = आता जमेल
page_on_shift = कामाची वेळ
page_busy = वेळ नाही
page_health = तब्येत
page_allergies = ॲलर्जी
page_conditions = आजार
page_add_allergies = ॲलर्जी किंवा आजार नोंदवा
page_add_a_contact = डॉक्टर किंवा दुसरा संपर्क जोडा
page_relation_hint = जसं डॉक्टर किंवा मेडिकल
page_usual_symptoms = त्यांची नेहमीची लक्षणं
page_usual_hint = एका ओळीत एक. ही वाढली नाहीत तर यांचा अलर्ट जात नाही.
page_limits_for_readings = डॉक्टरांनी सांगितलेल्या रीडिंगच्या मर्यादा
page_lowest = यापेक्षा कमी असेल तर अलर्ट
page_highest = यापेक्षा जास्त असेल तर अलर्ट
page_if_life_changes = परिस्थिती बदलली तर
page_where_are_they = सध्याची स्थिती
page_whereabouts = { $key ->
    [home] घरी
    [hospital] हॉस्पिटलमध्ये
    [care_home] केअर होममध्ये
   *[died] निधन झालं आहे
}
page_supported = जास्त मदत लागते
page_supported_hint = लहान मुलांसाठी, किंवा स्मृतिभ्रंश (डिमेन्शिया) असलेल्यांसाठी. मग त्यांच्या डोसची आणि बदलांची खात्री दुसरं कोणीतरी करतं.
page_signing_in = साइन इन
page_no_devices = कुठेही साइन इन केलेलं नाही.
page_make_a_new_link = नवी लिंक तयार करा
page_phone_is_lost = फोन हरवला आहे
page_phone_is_lost_hint = त्यांची बाकीची उपकरणं आणि असिस्टंट साइन आउट होतील, आणि त्यांच्या पासकी काढल्या जातील
page_also_signed_out = { $before } त्यांची बाकीची उपकरणं साइन आउट केली आहेत.
page_remove_from_circle = गटातून काढा

## Settings

page_your_details = तुमची माहिती आणि वेळा
page_the_home = घर
page_zone_is = सगळ्या वेळा घरच्या घड्याळाप्रमाणे आहेत: { $zone }.
page_emergency_number_is = { $number ->
    [0] इमर्जन्सीमध्ये स्थानिक इमर्जन्सी नंबरवर फोन करा.
   *[other] इमर्जन्सीमध्ये { $number } वर फोन करा.
}
page_or_the_number = किंवा थेट इमर्जन्सी नंबर
page_devices_and_assistants = उपकरणं आणि असिस्टंट
page_this_device = हे उपकरण
page_device_kind = { $key ->
    [browser] ब्राउझर
    [shared] सगळ्यांच्या वापरातलं
    [sensor] सेन्सर
   *[assistant] असिस्टंट
}
page_made_at_the_server = सर्व्हरवर तयार केलेलं टोकन
page_disconnect = काढून टाका
page_device_ended = ते आता जोडलेलं नाही.
page_no_such_device = ते आधीच काढलेलं आहे.
page_add_your_own_device = तुमचं आणखी एक उपकरण जोडा
page_add_a_shared_device = सगळ्यांसाठीचा टॅबलेट किंवा टीव्ही जोडा
page_the_code = त्यावर दिसणारा कोड
page_code_hint = त्या उपकरणावर Kinward उघडून “कोडने साइन इन करा” निवडा. दुसऱ्या कोणी पाठवलेला कोड इथे कधीही लिहू नका.
page_code_unknown = हा कोड जुळत नाही, किंवा त्याची मुदत संपली आहे. दुसऱ्या उपकरणावरचा कोड एकदा तपासून पाहा.
page_device_paired = ते उपकरण काही क्षणांत आपोआप साइन इन होईल.
page_name_the_device = त्याला एका ओळीत छोटंसं नाव द्या.
page_connect_an_assistant = असिस्टंट जोडा
page_assistant_lead = Claude, ChatGPT किंवा दुसऱ्या असिस्टंटमध्ये हा पत्ता देऊन कनेक्टर जोडा. मग होकार देण्यासाठी तुम्हाला इथे पाठवलं जाईल.
page_app_cannot_sign_in = माझं ॲप टोकन मागत आहे
page_which_app = हे कोणत्या ॲपसाठी आहे?
page_make_a_token = टोकन तयार करा
page_token_made = यांपैकी एक आत्ताच ॲपमध्ये कॉपी करा, कारण हे एकदाच दिसतं. हे ज्यांच्याकडे असेल त्यांना तुमच्या नावाने बोलता येईल.
page_before_signing_out = पासकी नसेल, तर परत येण्यासाठी साइन इन असलेलं दुसरं उपकरण किंवा नवी लिंक लागेल.
page_sign_out = साइन आउट करा
page_sign_out_elsewhere = बाकी सगळीकडून साइन आउट करा
page_sign_out_elsewhere_hint = यामुळे तुमची इतर डिव्हाइस आणि असिस्टंट, तुमच्या पासकी आणि तुम्ही बनवलेल्या लिंक बंद होतील.
page_signed_out_elsewhere = आता तुम्ही फक्त इथेच साइन इन आहात.

## Activity

page_recent_changes = अलीकडचे बदल
page_no_activity = अजून काहीही बदललेलं नाही.
page_undo_this = मागे घ्या: { $what }
page_approvals = मागितलेले होकार
page_no_approvals = गेल्या 30 दिवसांत कशालाही होकार लागलेला नाही.
page_verdict = { $key ->
    [approved] होकार दिला
    [declined] नकार दिला
    [waiting] उत्तर यायचं आहे
   *[unanswered] उत्तर आलं नाही
}

## Paper

page_to_print = प्रिंटसाठी
page_emergency_sheet = इमर्जन्सी पत्रक
page_visit_brief = डॉक्टरांसाठी सारांश
page_printed_from = कुटुंबाने Kinward मध्ये स्वतः ठेवलेल्या, { $date } पर्यंतच्या नोंदींवरून. हे वैद्यकीय रेकॉर्ड नाही.
page_none_recorded = नोंद नाही
page_when_taken = कसं घ्यायचं
page_last_on_record = शेवटची नोंद
page_whom_to_call = कोणाला फोन करायचा
page_other_doses = इतर डोस
page_no_longer_listed = आता यादीत नाही
page_average_of = सरासरी { $average } (नोंदी: { $count })
page_questions_for_the_doctor = डॉक्टरांना विचारायचे प्रश्न
page_changes_to_medicines = औषधांमधले बदल
page_symptoms = लक्षणं आणि तब्येतीच्या नोंदी
page_readings = रीडिंग
page_alerts_sent = पाठवलेले अलर्ट
page_quote = “{ $words }” ({ $who })
page_older_left_out = इथे न दाखवलेल्या जुन्या नोंदी: { $count }.

## Privacy and terms. Each line is a paragraph.

page_privacy = गोपनीयता
page_privacy_text =
    हे Kinward एक कुटुंब, किंवा त्यांच्या वतीने कोणीतरी, त्यांनीच निवडलेल्या कॉम्प्युटरवर चालवतं. Kinward बनवणाऱ्यांकडे यातलं काहीही जात नाही.
    गटातले लोक जे सांगतात ते यात ठेवलं जातं: नावं, अपॉइंटमेंट, कामं, औषधं, तब्येतीच्या नोंदी, निरोप आणि घराची माहिती. प्रत्येकाला आपल्या भूमिकेपुरतंच दिसतं.
    तुम्ही Alexa किंवा Claude सारखा असिस्टंट जोडला, तर त्याला विचारलेल्या प्रश्नांची उत्तरं त्याला मिळतात, आणि त्या उत्तरांना तो बनवणाऱ्या कंपनीचं धोरण लागू होतं. तुम्ही ॲपशी बोललात, तर तुमचा ब्राउझर बनवणारी कंपनी तुमच्या आवाजाचं मजकुरात रूपांतर करू शकते. हा सर्व्हर चालवणाऱ्यांनी बाहेरचं AI मॉडेल निवडलं असेल, तर तुम्ही ॲपला जे लिहून सांगता ते त्या मॉडेलला दिसतं.
    यातल्या कुकीज फक्त तुम्हाला साइन इन ठेवण्यासाठी, आणि तुम्ही बाजूला ठेवलेला अलर्ट लक्षात ठेवण्यासाठी आहेत. इथे जाहिराती नाहीत, आणि तुमचा मागही ठेवला जात नाही.
    “सेटिंग” मधून तुम्ही कोणतंही उपकरण किंवा असिस्टंट काढून टाकू शकता. कुटुंबाच्या नोंदी पुसून टाकायच्या असतील, तर हा सर्व्हर चालवणाऱ्यांना सांगा.
page_terms = अटी
page_terms_text =
    Kinward नोंद ठेवतं आणि आठवण करून देतं. ते वैद्यकीय उपकरण नाही, वैद्यकीय सल्ला देत नाही, आणि इमर्जन्सी नंबरवर फोन करत नाही. इमर्जन्सीमध्ये तुम्ही स्वतः फोन करा.
    लोक जेवढं सांगतात तेवढंच त्याला माहीत असतं, आणि एखादी आठवण किंवा अलर्ट उशिरा पोहोचू शकतो किंवा नजरेतून सुटू शकतो. कोणाच्याही सुरक्षिततेसाठी फक्त यावरच अवलंबून राहू नका.
    हे चालवणाऱ्या कुटुंबाने तुम्हाला आमंत्रण दिलं असेल तरच वापरा. हे सॉफ्टवेअर MIT परवान्याखाली मोफत आहे, आणि त्याची कोणतीही हमी दिलेली नाही.
