### The words on the web app's pages. They are read, not heard: a button is a few words, and a hint is one short line.
### A `$key` is a fixed English word that chooses the wording. Keep each one in its square brackets as it is.
### Buttons take the short form (जोड़ें), and sentences the one that Kinward speaks in (जोड़िए).

page_own_language = हिंदी

## The menu, where the first five must fit under an icon on a small phone

page_today = आज
page_board = काम
page_week = हफ़्ता
page_medicines = दवाएँ
page_more = और
page_messages = संदेश
page_house = घर
page_promises = ज़िम्मेदारियाँ
page_charts = चार्ट
page_supplies = सामान
page_circle = समूह
page_activity = बदलाव
page_settings = सेटिंग
page_get_help = मदद बुलाएँ
page_menu = मेन्यू
page_skip_to_page = सीधे पेज पर जाएँ

## Used in many places

page_add = जोड़ें
page_save = सेव करें
page_change = बदलें
page_remove = हटाएँ
page_send = भेजें
page_close = बंद करें
page_copy = कॉपी करें
page_copied = कॉपी हो गया
page_print = प्रिंट करें
page_undo = वापस लें
page_no = नहीं
page_previous = पिछला
page_next = अगला
page_carry_on = आगे बढ़ें
page_skip_for_now = अभी रहने दें
page_more_details = और जानकारी
page_not_said = बताया नहीं
page_one_a_line = हर लाइन में एक
page_from = कब से
page_until = कब तक
page_from_to = { $from } से { $to } तक
page_date_and_time = { $date }, { $time }
page_with_unit = { $what } ({ $unit })
page_for_person = { $name } के लिए
page_for_whom = किनके लिए?
page_and_more = इसके अलावा { $count } और।
page_since = { $date } से
page_through = { $app } के ज़रिए
page_hello = नमस्ते, { $name }
page_go_to_today = “आज” पर जाएँ

## Kinward's answers

page_kinward_says = Kinward का जवाब
page_say_label = Kinward से कहिए
page_speak = बोलें
page_say_something = अपनी बात लिखिए, ज़्यादा से ज़्यादा 4,000 अक्षरों में।
page_already_sent = यह पहले ही पहुँच चुका था, इसलिए दोबारा नहीं किया गया।
page_yes_that_is_right = हाँ, सही है
page_yes_record_it = हाँ, दर्ज करें
page_keep_both = दोनों रखें
page_replace_it = नई वाली रखें
page_doses_follow = { $key ->
    [home] घर के समय से
   *[local] वहाँ के समय से
}
# $asker is a supported person who has asked for a change.
page_needs_your_yes = { $asker ->
    [0] इसके लिए आपकी हाँ चाहिए
   *[other] { $asker } को आपकी हाँ चाहिए
}
page_tick_what_you_agree_to = जो मंज़ूर हो, उस पर टिक लगाइए
page_yes_go_ahead = हाँ, कर दें

## When something goes wrong

page_sorry = यह हो नहीं पाया
page_nowhere = ऐसा कोई पेज नहीं है।
page_not_yours = यहाँ आपकी भूमिका में यह पेज शामिल नहीं है।
page_stale_form = वह फ़ॉर्म पुराना हो गया था, इसलिए कुछ सेव नहीं हुआ। पेज दोबारा खोलकर फिर कोशिश कीजिए।
page_too_many_tries = बहुत बार कोशिश हो चुकी है। कृपया कुछ मिनट रुकिए।
page_try_again = Kinward से यह अभी हो नहीं पाया, इसलिए इसे हुआ न मानें। कृपया थोड़ी देर में फिर कोशिश कीजिए।
page_not_sent = हो सकता है यह पहुँचा न हो। इंटरनेट जाँचकर फिर कोशिश कीजिए। इमरजेंसी हो तो मदद के लिए फ़ोन कीजिए।
page_out_of_date = कनेक्शन नहीं है, इसलिए यह पेज पुराना हो सकता है। फिर से कोशिश जारी है…
page_offline = Kinward से संपर्क नहीं हो पा रहा
page_offline_text =
    अपना इंटरनेट जाँच लीजिए। वह ठीक है, तो शायद Kinward वाला कंप्यूटर बंद है।
    इमरजेंसी हो तो मदद के लिए फ़ोन कीजिए। Kinward का इंतज़ार मत कीजिए।

## Urgent alerts

page_urgent = तुरंत ध्यान दें
page_i_am_on_it = मैंने ज़िम्मा लिया
page_call_number = { $number } पर फ़ोन करें
page_cannot_go = मेरा जाना नहीं हो पाएगा। ऐप दिखाएँ
page_it_is_over = अब सब ठीक है, या कोई खतरा था ही नहीं
page_what_happened = क्या हुआ था?
page_tell_everyone_all_clear = सबको बताएँ कि सब ठीक है
page_we_do_not_call = Kinward से इमरजेंसी नंबर पर फ़ोन नहीं जाता। किसी को खतरा हो, तो खुद फ़ोन कीजिए।
page_help_lead = इससे परिवार और मददगारों को फ़ौरन अलर्ट जाएगा, और जब तक कोई ज़िम्मा न ले, जाता रहेगा।
page_what_is_wrong = क्या हुआ है? चाहें तो इसे खाली छोड़ दें।
page_i_need_help = मदद चाहिए
page_alert_everyone = अभी सबको अलर्ट भेजें

## Setting up

page_welcome = आपका स्वागत है
page_setup_lead = Kinward से परिवार को किसी अपने की देखभाल में मदद मिलती है। जो काम किसी के ज़िम्मे नहीं हैं, उन पर नज़र रहती है, और पूछा जाता है कि वे किससे हो पाएँगे। शुरू करने के लिए बस कुछ सवाल हैं।
page_your_name = आपका नाम
page_as_the_family_says_it = जिस नाम से घरवाले बुलाते हैं
page_who_is_cared_for = आपको किनकी देखभाल करनी है?
page_blank_for_nobody = उनका नाम, सरनेम के बिना। कोई न हो तो खाली छोड़ दें।
page_also_called = घर में उन्हें और क्या कहते हैं
page_also_called_hint = जैसे माँ या दादाजी
page_home_zone = उनके यहाँ का टाइम ज़ोन
page_country = देश
page_country_hint = इमरजेंसी नंबर के लिए
page_go_by_the_zone = टाइम ज़ोन के हिसाब से
page_what_may_be_shared = Kinward से परिवार को अपने आप क्या बताया जाए?
page_they_can_change_it = यह उनसे बात करके तय कीजिए। वे चाहें तो बाद में बदल लें।
page_share_tell = किसी बात पर ध्यान देना हो, तो परिवार को बताएँ
page_share_tell_hint = गिरना या चक्कर आना, खुराक का रिकॉर्ड न होना, मन उदास रहना, या दवा कम बचना। हर बार उन्हें भी इसकी खबर दी जाएगी।
page_share_nothing = बिना पूछे कुछ नहीं
page_share_nothing_hint = हर बार पहले उनसे पूछा जाएगा। मदद की पुकार हमेशा भेजी जाएगी।
# These become names, which a postposition may follow, so neither this nor `page_kitchen_speaker` has का.
page_family_of = { $name } की फ़ैमिली
page_setup_link_spent = यह सेटअप लिंक इस्तेमाल हो चुका है या पुराना हो गया है। अगर सेटअप अभी बाकी है, तो नए लिंक के लिए Kinward को दोबारा चालू कीजिए।
page_open_the_setup_link = Kinward का सेटअप अभी बाकी है। इसे चालू करते समय जो लिंक दिखा था, वह खोलिए।
page_recovery_key = आपकी रिकवरी चाबी
page_key_lead = घर के बारे में आपकी बताई बातें, जैसे कोड और पासवर्ड, इसी चाबी से खुलती हैं। यह कंप्यूटर खराब हो जाए, तो उन्हें वापस पाने के लिए इसकी ज़रूरत होगी।
page_key_advice = इसकी एक कॉपी इस कंप्यूटर से अलग कहीं सँभालकर रखिए। यह सिर्फ़ आज दिखेगी।
page_save_a_copy = कॉपी सेव करें
page_i_have_a_copy = मेरे पास कॉपी है
page_next_appointment = उनकी अगली अपॉइंटमेंट
page_who_else_helps = और किनकी मदद मिलती है?

## Invitations

page_invite_someone = किसी को न्योता दें
page_invite_lead = आपको एक लिंक मिलेगा, वह उन्हें भेज दीजिए। Kinward की तरफ़ से किसी से संपर्क नहीं किया जाता।
page_their_name = नाम
page_who_are_they = ये कौन हैं?
page_role_explained = { $key ->
    [caregiver] परिवार: इन्हें सब दिखेगा, और काम इनके साथ बँटेंगे
    [helper] पैसे पर या नियमित मदद करने वाले: इन्हें सिर्फ़ अपना हिस्सा दिखेगा
    [guest] पड़ोसी या मेहमान: इन्हें किसी की देखभाल की कोई बात नहीं दिखेगी
    [care_recipient] कोई और, जिनकी आपको देखभाल करनी है
   *[primary_caregiver] परिवार, और समूह चलाने का ज़िम्मा भी
}
page_job_label = मददगार या मेहमान हों, तो उनका काम
page_only_for_hours = सिर्फ़ इतने घंटों के लिए
page_only_for_hours_hint = उसके बाद उनकी अनुमति अपने आप खत्म हो जाएगी
page_make_their_link = उनका लिंक बनाएँ
page_qr_code = लिंक का QR कोड
page_link_advice = उन्हें यह लिंक भेजिए, या कोड स्कैन करवा दीजिए। यह सिर्फ़ उनके लिए है, और हफ़्ते भर के अंदर एक ही बार चलेगा।
page_send_link = लिंक भेजें
page_link_is_local = यह लिंक सिर्फ़ इसी कंप्यूटर पर खुलेगा। घर के वाई-फ़ाई से जुड़े फ़ोन के लिए Kinward को --home-network के साथ दोबारा चालू कीजिए, और नया लिंक बनाइए।
page_your_invitation = आपका न्योता
page_you_are_invited = आपको Kinward पर { $household } से जुड़ने का न्योता मिला है। यहाँ देखिए कि क्या-क्या करना है, और बताइए कि आपसे क्या हो पाएगा।
page_join_as = { $name } के नाम से जुड़ें
page_link_works_once = यह लिंक एक ही बार चलेगा, इसलिए इसे उसी फ़ोन या कंप्यूटर पर खोलिए जो आपको इस्तेमाल करना है।
page_this_link_is_for = यह लिंक { $name } के लिए है, पर यहाँ किसी और ने साइन इन किया हुआ है। इसे इस्तेमाल करने पर उनका साइन आउट हो जाएगा, और लिंक दोबारा नहीं चलेगा।
page_stay_signed_in = जैसा है, रहने दें
page_link_spent = यह लिंक इस्तेमाल हो चुका है या पुराना हो गया है। जिन्होंने न्योता भेजा था, कृपया उनसे नया लिंक माँग लीजिए।
page_you_are_in = अब आप भी शामिल हैं
page_never_locked_out = ताकि साइन इन कभी न अटके
page_keep_it_handy = इसे सामने रखिए
page_install_advice = फ़ोन पर ब्राउज़र के मेन्यू से “होम स्क्रीन पर जोड़ें” (Add to Home Screen) चुनिए। Kinward से अभी फ़ोन पर घंटी नहीं बजती, इसलिए नई बातें देखने के लिए इसे खोलते रहिए।

## Signing in

page_sign_in = साइन इन करें
page_no_passwords = यहाँ कोई पासवर्ड नहीं लगता।
page_sign_in_with_a_passkey = पासकी से साइन इन करें
page_sign_in_with_a_code = कोड से साइन इन करें
page_code_is_for = कोड आपके अपने दूसरे डिवाइस के लिए है, या घर के साझा टैबलेट या टीवी के लिए।
page_show_a_code = कोड दिखाएँ
page_type_the_code = जिस डिवाइस पर पहले से साइन इन है, उस पर “सेटिंग” खोलिए, डिवाइस जोड़ना चुनिए, और यह कोड लिखिए। यह दस मिनट तक चलेगा।
page_i_have_typed_it = कोड लिख दिया
page_new_or_lost = यहाँ पहली बार हैं, या फ़ोन खो गया है?
page_ask_for_a_link = आपके परिवार का समूह जिनके ज़िम्मे है, उनसे लिंक माँगिए। अगर वह आप ही हैं, तो Kinward वाले कंप्यूटर पर “kinward invite” चलाइए।
page_passkeys = पासकी
page_passkey_lead = पासकी हो तो फ़िंगरप्रिंट, चेहरे या स्क्रीन लॉक से दोबारा साइन इन हो जाता है, नए फ़ोन पर भी।
page_add_a_passkey = पासकी जोड़ें
page_passkey_saved = आपकी पासकी सेव हो गई है।
page_passkey_removed = वह पासकी अब नहीं चलेगी।
page_passkey_failed = पासकी नहीं चली, या रद्द हो गई। चाहें तो फिर कोशिश कीजिए।
page_passkeys_need_https = इस डिवाइस पर साइन इन बना रहेगा। पासकी के लिए Kinward का सुरक्षित (HTTPS) पता होना ज़रूरी है।

## Connecting an assistant

page_connect_client = { $client } को जोड़ें?
page_client_wants_in = Kinward में { $household } की जो जानकारी है, { $client } ने उसे पढ़ने और उसमें जोड़ने की अनुमति माँगी है।
page_client_lives_at = { $site ->
    [0] इसके बाद आपको इसी डिवाइस के एक ऐप पर वापस भेजा जाएगा।
   *[other] इसके बाद आपको { $site } पर वापस भेजा जाएगा।
}
page_client_named_itself = इसने अपना नाम खुद रखा है, इसलिए इसे तभी जोड़िए जब आपने अभी-अभी इसे जुड़ने को कहा हो।
page_who_will_use_it = इससे किसे बात करनी है?
page_only_me = सिर्फ़ मुझे ({ $name })
page_only_me_hint = जो जानकारी आपको मिलती है, वह इसे भी मिलेगी, और इसकी कही बात आपकी बात मानी जाएगी।
page_anyone_in_the_room = कमरे में किसी को भी
page_anyone_in_the_room_hint = साझा डिवाइस से दिन के काम सुने जा सकते हैं, बातें दर्ज हो सकती हैं और मदद बुलाई जा सकती है। इससे काम का ज़िम्मा लेना, दवाएँ बदलना या निजी बातें सुनना नहीं हो सकता।
page_shared_device_name = इसका नाम क्या रखें
page_kitchen_speaker = किचन स्पीकर
page_only_family_may_share = अगर इस स्पीकर से दूसरे लोग भी बात कर सकते हैं, तो परिवार में किसी से कहिए कि इसे साझा डिवाइस के तौर पर जोड़ दें।
page_connect = जोड़ें
page_do_not_connect = न जोड़ें
page_disconnect_any_time = इसे “सेटिंग” में जाकर कभी भी हटाया जा सकता है।
page_bad_client_request = उस ऐप ने जिस तरीके से जुड़ना चाहा, वह Kinward में नहीं चलता। उसे कोई जानकारी नहीं दी गई है। उस ऐप से Kinward को हटाकर दोबारा जोड़कर देखिए।
page_back_to = { $site } पर वापस जाएँ

## Today

page_status = { $key ->
    [ok] चिंता की कोई बात दर्ज नहीं
    [attention] एक बार देख लीजिए
   *[concern] अभी ध्यान दीजिए
}
page_nothing_recorded = अभी कुछ दर्ज नहीं है
page_new_for_you = आपके लिए नया
page_mark_as_read = पढ़ लिया
page_the_day = आज का दिन
page_nothing_on = आज के लिए कुछ दर्ज नहीं है।
page_more_doses = आज की बाकी खुराकें देखें
page_see_all = सभी { $count } देखें
page_state = { $key ->
    [booked] अपॉइंटमेंट
    [proposed] सिर्फ़ अंदाज़ा
    [unowned] किसी के ज़िम्मे नहीं
    [asked] पूछा है
    [done] हो गया
    [upcoming] लेनी है
    [later] बाद में
    [said] बताया गया, पुष्टि बाकी
    [taken] ली गई
    [skipped] छोड़ी गई
   *[no_record] रिकॉर्ड नहीं
}
page_said_by = { $name } ने दर्ज किया
page_could_you = { $asker ->
    [0] क्या यह आपसे हो पाएगा?
   *[other] { $asker } ने पूछा है: क्या यह आपसे हो पाएगा?
}
page_still_on = क्या इसके लिए आपकी हाँ अब भी है?
page_asked_because = आपसे इसलिए पूछा है कि { $reason }।
page_yes_i_can = हाँ, हो जाएगा
page_no_i_cannot = नहीं हो पाएगा
page_is_it_needed = क्या इसकी ज़रूरत है?
page_yes_needed = हाँ, ज़रूरत है
page_not_needed = ज़रूरत नहीं
page_question_for_you = आपसे एक सवाल
page_your_answer = आपका जवाब
page_rather_not_say = जवाब रहने दें
page_notes = नोट
page_add_a_note = नोट लिखें
page_the_note = नोट
page_who_may_read_it = यह किसे दिखे
page_audience = { $key ->
    [carers] परिवार और देखभाल करने वालों को
    [family] सिर्फ़ परिवार को
   *[everyone] घर में सबको
}
page_ask_the_doctor = यह डॉक्टर से पूछना है
page_check_in = उनका हाल लिखें
page_mood = मूड
page_mood_of = { $mood ->
    [5] बहुत अच्छा
    [4] अच्छा
    [3] ठीक-ठाक
    [2] उदास
   *[1] बहुत उदास
}
page_in_their_words = उनके अपने शब्दों में

## The page of the person cared for

page_your_medicines_today = आपकी आज की दवाएँ
page_today_and_tomorrow = आज और आने वाला कल
page_how_are_you = आपको कैसा लग रहा है?
page_shared_about_you = आपके बारे में क्या बताया जाता है
page_who_can_see = आपकी दवाएँ, अपॉइंटमेंट और तबीयत का हाल इन्हें दिखता है: { $names }। मददगारों को उतना ही दिखता है, जितना उनके काम के लिए ज़रूरी है।
page_you_are_supported = आपके परिवार ने आपको थोड़ा और सहारा देना तय किया है। आपकी खुराकों की पुष्टि और आपके बदलावों की मंज़ूरी किसी और के ज़िम्मे है।
page_sharing_kind = { $key ->
    [red_flags] गिरना, चक्कर या चिंता वाला कोई और लक्षण
    [trends] बिना रिकॉर्ड वाली खुराकें, मूड, नींद और रीडिंग
    [refills] दवा कम बचना
   *[quiet_home] घर में रोज़ जैसी हलचल न होना
}
page_sharing_choice = { $key ->
    [tell] परिवार को बताएँ
   *[ask_first] पहले पूछें
}
page_change_what_is_shared = बदलें कि क्या बताया जाए
page_sent_about_you = पिछले 30 दिन में आपके बारे में क्या भेजा गया
page_nothing_sent = कुछ नहीं भेजा गया है।

## The board and promises

page_board_lead = सबसे ज़रूरी काम सबसे ऊपर है
page_needs_someone = किसी की ज़रूरत है
page_no_gaps = किसी काम को किसी का इंतज़ार नहीं है।
page_gap_kind = { $key ->
    [unowned] किसी के ज़िम्मे नहीं
    [overdue] समय निकल चुका
   *[no_record] रिकॉर्ड नहीं
}
page_no_date = तारीख तय नहीं
page_waiting_to_hear = { $name } के जवाब का इंतज़ार है
page_severity = { $key ->
    [high] बहुत ज़रूरी
    [medium] जल्द
   *[low] जल्दी नहीं
}
page_provenance = { $key ->
    [CONFIRMED] पक्का है
   *[NO_RECORD] दर्ज नहीं
}
page_why = क्यों?
page_factor_cost = न होने पर नुकसान
page_factor_chance = न हो पाने की आशंका
page_factor_confidence = Kinward को कितना यकीन है
page_score = अंक, 100 में से
page_how_it_is_known = यह कैसे पता है
page_take_it = यह मेरे ज़िम्मे
page_ask_someone = किसी से पूछें
page_ask_whoever_is_free = जिनके पास समय हो, उनसे पूछें
page_ask_by_name = या किसी एक से पूछें
page_ask_them = इनसे पूछें
page_done = हो गया
page_hand_back = अब नहीं हो पाएगा
page_no_longer_needed = अब ज़रूरत नहीं
page_change_the_time = समय बदलें
page_new_time = नया दिन या समय
page_move_it = बदल दें
page_add_a_job = काम जोड़ें
page_what_needs_doing = क्या करना है?
page_by_when = कब तक?
page_when_hint = जैसे “शुक्रवार” या “12 मार्च दोपहर 2 बजे”
page_kind_of_job = किस तरह का काम
page_area = { $key ->
    [medical] सेहत से जुड़ा
    [social] साथ देना या घूमने जाना
   *[logistical] घर और बाहर के काम
}
page_routines = नियमित काम
page_no_routines = अभी कोई नियमित काम नहीं है।
page_add_a_routine = नियमित काम जोड़ें
page_at_what_time = कितने बजे?
page_on_which_days = किन दिनों में?
page_none_for_every_day = रोज़ का हो, तो किसी पर टिक न लगाएँ
page_i_will_do_it = हर बार यह मेरे ज़िम्मे
page_stop = बंद करें
page_you_said_yes_to = आपके ज़िम्मे
page_promises_lead = कोई काम किसी के ज़िम्मे उनकी अपनी हाँ के बाद ही होता है
page_who_has_what = किसके ज़िम्मे क्या है
page_no_promises = अभी न किसी से पूछा गया है, न किसी ने कोई काम लिया है।
page_stage = { $key ->
    [asked] { $name } के जवाब का इंतज़ार है
    [checking] { $name } से पक्का किया जा रहा है
    [confirmed] { $name } की हाँ अब भी है
    [overdue] { $name } के ज़िम्मे, समय निकल चुका
    [done] { $name } ने कर दिया
   *[accepted] { $name } ने हाँ कहा
}
page_relayed_by = { $name } के बताए मुताबिक
page_the_load = काम कैसे बँटा है
page_load = इस हफ़्ते पूरे हुए: { $done }, अभी ज़िम्मे: { $held }
page_load_explained = जहाँ हो सके, Kinward में उनसे पूछा जाता है जिनके ज़िम्मे सबसे कम काम रहा हो। गिनती सिर्फ़ उन्हीं कामों की होती है जो सूची में हैं।

## The week

page_from_today = आज से
page_nothing_planned = कुछ तय नहीं है।
page_doses_counted = { PLURAL($count) ->
    [one] { $count } खुराक
   *[other] { $count } खुराकें
}
page_add_an_appointment = अपॉइंटमेंट जोड़ें
page_what_appointment = किस चीज़ की है?
page_appointment_hint = जैसे “आँखों की जाँच”
page_day_and_time = दिन और समय
page_where_is_it = जगह, अगर पता हो
page_cancel_appointment = यह अपॉइंटमेंट रद्द करें

## Medicines

page_taken = ले ली
page_taken_on_time = समय पर ली
page_taken_just_now = अभी-अभी ली
page_skipped = छोड़ी गई
page_day_before = पिछला दिन
page_day_after = अगला दिन
page_no_doses = इस दिन कोई खुराक तय नहीं है।
page_correct_a_dose = “ली गई” दर्ज हुई खुराक को ठीक करें
page_no_record_explained = “रिकॉर्ड नहीं” का मतलब बस इतना है कि किसी ने दर्ज नहीं किया। हो सकता है दवा ले ली गई हो।
page_medicine_list = दवाओं की सूची
page_no_medicines = सूची में अभी कोई दवा नहीं है।
page_paused = रुकी हुई
page_last_logged = { $when ->
    [0] अभी कोई खुराक दर्ज नहीं
   *[other] आखिरी दर्ज खुराक: { $when }
}
page_label_allows_from = लेबल के हिसाब से अगली खुराक { $when } से ली जा सकती है।
page_go_through_the_list = घर लौटने पर सूची जाँचें
page_doses_paused = घर लौटने के बाद दवाएँ तब तक रुकी हैं, जब तक परिवार से कोई सूची न देख ले।
page_snooze = 15 मिनट बाद याद दिलाएँ
page_critical = इतने मिनट तक रिकॉर्ड न हो तो किसी को खबर करें
page_an_extra_dose = यह अतिरिक्त खुराक थी
page_change_that_one = उसी को बदलें
page_add_a_medicine = दवा जोड़ें
page_add_as_needed = ज़रूरत पड़ने पर ली जाने वाली दवा जोड़ें
page_other_schedules = मात्रा धीरे-धीरे घटानी हो, या दवा “हर 8 घंटे पर” लेनी हो, तो “आज” पेज के बॉक्स में लिखिए। Kinward का काम दर्ज करना और याद दिलाना है, खुराक की सलाह देना कभी नहीं।
page_medicine_name = दवा
page_as_on_the_label = जैसा लेबल पर लिखा है
page_strength = पावर
page_strength_hint = जैसे 10 mg
page_how_many = एक बार में कितनी
page_how_many_hint = जैसे 2 या आधी। खाली छोड़ने पर एक मानी जाएगी।
page_empty_to_keep = बदलना न हो तो खाली छोड़ दीजिए
page_dose_number = खुराक { $number } का समय
page_unit = नाप
page_unit_hint = जैसे गोली, बूँद या ml
page_purpose = किस लिए है
page_instructions = लेबल पर लिखे निर्देश
page_last_day = आखिरी दिन
page_how_many_in_the_house = घर में कितनी हैं
page_least_gap = दो खुराकों के बीच कम से कम कितने घंटे
page_most_a_day = 24 घंटे में ज़्यादा से ज़्यादा कितनी खुराकें
page_change_the_times = समय बदलें
page_only_as_prescribed = सिर्फ़ वही बदलिए जो डॉक्टर या फ़ार्मासिस्ट ने बदला है। देखभाल करने वालों को बता दिया जाएगा।
page_pause_or_stop = कुछ दिन रोकें या बंद करें
page_no_doses_until = किस दिन तक रोकनी है (वह दिन भी शामिल)
page_pause = रोकें
page_resume = फिर से शुरू करें
page_take_off_the_list = सूची से हटाएँ

## Charts

page_last_days = { $count } दिन
page_doses = खुराकें
page_mood_scale = मूड, 1 (बहुत उदास) से 5 (बहुत अच्छा) तक
page_hours_of_sleep = नींद के घंटे
page_nothing_in_these_days = इन दिनों का कुछ दर्ज नहीं है।
page_the_figures = आँकड़े
page_add_to_the_record = रिकॉर्ड में जोड़ें
page_add_a_reading = रीडिंग जोड़ें
page_what_was_measured = क्या नापा
page_reading_kind = { $key ->
    [blood_pressure] ब्लड प्रेशर
    [glucose] ब्लड शुगर
    [weight] वज़न
    [temperature] तापमान
    [oxygen] ऑक्सीजन
   *[pulse] नब्ज़
}
page_the_reading = रीडिंग
page_reading_hint = ब्लड प्रेशर हो तो दोनों नंबर: 130/85
page_reading_unit_hint = जैसे kg, mmol/L या mg/dL

## Messages

page_last_two_weeks = पिछले दो हफ़्ते
page_no_messages = पहले का कोई संदेश नहीं है।
page_write_a_message = संदेश लिखें
page_to = किसे
page_everyone = सबको
page_your_message = आपका संदेश
page_nobody_else_yet = समूह में अभी और कोई नहीं है।
page_sent_by_you = आपके भेजे संदेश
page_receipt = { $key ->
    [heard] { $name } ने पढ़ या सुन लिया
    [withdrawn] { $name } के देखने से पहले वापस लिया गया
   *[queued] { $name } के देखने का इंतज़ार है
}

## Supplies

page_supplies_lead = लोगों की बताई गिनती के हिसाब से
page_what_is_left = कितना बचा है
page_nothing_counted = अभी किसी चीज़ की गिनती नहीं रखी जा रही।
page_running_low = कम बचा है
page_left = { $count } बाकी{ $unit ->
    [0] {""}
   *[other] {" "}({ $unit })
}
page_not_counted = अभी गिनती नहीं हुई
page_days_left = { PLURAL($count) ->
    [one] करीब { $count } दिन के लिए
   *[other] करीब { $count } दिन के लिए
}
page_update_the_count = गिनती बदलें
page_how_many_now = अभी कितना है
page_or_just_arrived = या अभी कितना नया आया
page_count_a_medicine = दवा की गिनती लिखें
page_add_an_item = घर का सामान जोड़ें
page_what_item = सामान
page_item_hint = जैसे दस्ताने या पैड
page_low_at = कितना बचने पर बताया जाए
page_who_delivers = डिलीवरी वाली दुकानें
page_no_suppliers = सूची में अभी कोई केमिस्ट या दुकान नहीं है।
page_add_a_supplier = केमिस्ट या दुकान जोड़ें
page_supplier_name = दुकान का नाम
page_delivery_days = डिलीवरी के दिन
page_notice_needed = कितने घंटे पहले बताना होता है
page_book_a_delivery = डिलीवरी बुक करें
page_quantity = कितना चाहिए
page_book = बुक करें

## The house

page_house_lead = क्या कहाँ है, कैसे चलता है और किसे फ़ोन करना है
page_ask_the_house = घर के बारे में पूछें
page_question_hint = जैसे “पानी का वाल्व कहाँ है?”
page_ask = पूछें
page_what_it_knows = घर की जानकारी
page_no_facts = अभी दिखाने के लिए कुछ नहीं है।
page_topic = { $key ->
    [food] खान-पान
    [allergies] एलर्जी
    [children] बच्चे
    [health] सेहत
    [plumbing] नल-पानी
    [electrical] बिजली
    [appliances] घर की मशीनें
    [wifi] वाई-फ़ाई
    [pets] पालतू जानवर
    [security] सुरक्षा
    [money] पैसा
   *[general] आम बातें
}
page_private_fact = निजी बात। दिखाएँ
page_teach_the_house = घर की कोई बात जोड़ें
page_one_fact = कोई एक बात
page_fact_hint = जैसे “पानी का वाल्व वॉशिंग मशीन के पीछे है”
page_who_may_hear_it = यह किसे बताई जाए
page_work_it_out = Kinward तय करे, और मुझे बता दे
page_sensitivity = { $key ->
    [guest] सबको, मेहमानों को भी
    [household] परिवार को, और उन मददगारों को जिनके काम की हो
   *[private] सिर्फ़ मुझे और मुख्य देखभालकर्ता को
}
page_as_it_is_now = अब जो सही है
page_erase_for_good = हमेशा के लिए मिटाएँ
page_here_today = आज घर पर: { $names }
page_no_questions = आज किसी ने कुछ नहीं पूछा है।
page_welcome_card = स्वागत कार्ड
page_welcome_cards = स्वागत कार्ड
page_welcome_cards_lead = हर किसी के काम की बातें, उनकी अपनी भाषा में, प्रिंट के लिए तैयार।

## The circle

page_role = { $key ->
    [care_recipient] जिनकी देखभाल होती है
    [primary_caregiver] मुख्य देखभालकर्ता
    [caregiver] परिवार
    [helper] मददगार
   *[guest] मेहमान
}
page_job = { $key ->
    [carer] केयरटेकर
    [driver] ड्राइवर
    [cook] कुक
    [babysitter] बेबीसिटर
    [house_sitter] घर की देखरेख
    [plumber] प्लंबर
    [electrician] बिजली मिस्त्री
   *[visitor] मुलाकाती
}
page_not_joined = अभी जुड़ना बाकी
page_access_until = अनुमति { $when } तक
page_details = जानकारी
page_phone = फ़ोन
page_email = ईमेल
page_language = भाषा
page_their_zone = टाइम ज़ोन
page_zone_hint = पास का कोई बड़ा शहर चलेगा, जैसे Kolkata
page_other_zone = यह डिवाइस दूसरे टाइम ज़ोन में है। क्या आपके आराम के घंटे इसी के हिसाब से रखें?
page_lives_far_away = घर दूर है
page_drives = गाड़ी चलाना आता है
page_evening_update = रोज़ शाम की खबर मिले
page_needs = आने-जाने में क्या दिक्कत होती है
page_quiet_hours = आराम का समय
page_name_and_role = नाम और भूमिका
page_last_day_of_access = अनुमति का आखिरी दिन
page_away_and_on_shift = छुट्टी और ड्यूटी
page_no_hours = कोई छुट्टी या ड्यूटी दर्ज नहीं है।
page_add_time_away = बाहर रहने के दिन जोड़ें
page_add_weekly_hours = हर हफ़्ते का समय जोड़ें
page_away = उपलब्ध नहीं
page_free_after_all = अब उपलब्ध
page_on_shift = ड्यूटी पर
page_busy = व्यस्त
page_health = सेहत
page_allergies = एलर्जी
page_conditions = बीमारियाँ
page_add_allergies = एलर्जी या बीमारी जोड़ें
page_add_a_contact = डॉक्टर या कोई और संपर्क जोड़ें
page_relation_hint = जैसे डॉक्टर या केमिस्ट
page_usual_symptoms = लक्षण जो उनके लिए रोज़ की बात हैं
page_usual_hint = हर लाइन में एक। ये बढ़ें नहीं, तो इन पर अलर्ट नहीं जाएगा।
page_limits_for_readings = रीडिंग की सीमाएँ, जो डॉक्टर ने बताई हैं
page_lowest = इससे कम हो तो अलर्ट
page_highest = इससे ज़्यादा हो तो अलर्ट
page_if_life_changes = अगर हालात बदलें
page_where_are_they = अभी की स्थिति
page_whereabouts = { $key ->
    [home] घर पर
    [hospital] अस्पताल में
    [care_home] केयर होम में
   *[died] निधन हो गया है
}
page_supported = ज़्यादा सहारे की ज़रूरत है
page_supported_hint = बच्चों के लिए, या जिन्हें डिमेंशिया हो। तब उनकी खुराकों और बदलावों की पुष्टि किसी और को करनी होगी।
page_signing_in = साइन इन
page_no_devices = कहीं भी साइन इन नहीं है।
page_make_a_new_link = नया लिंक बनाएँ
page_phone_is_lost = फ़ोन खो गया है
page_phone_is_lost_hint = इससे उनके बाकी डिवाइस और असिस्टेंट साइन आउट हो जाएँगे, और उनकी सारी पासकी हट जाएँगी
page_also_signed_out = { $before } उनके बाकी डिवाइस साइन आउट कर दिए गए हैं।
page_remove_from_circle = समूह से हटाएँ

## Settings

page_your_details = आपकी जानकारी और समय
page_the_home = घर
page_zone_is = सारे समय घर की घड़ी के हिसाब से हैं: { $zone }।
page_emergency_number_is = { $number ->
    [0] इमरजेंसी में अपने इलाके के इमरजेंसी नंबर पर फ़ोन कीजिए।
   *[other] इमरजेंसी में { $number } पर फ़ोन कीजिए।
}
page_or_the_number = या सीधे इमरजेंसी नंबर लिखिए
page_devices_and_assistants = डिवाइस और असिस्टेंट
page_this_device = यही डिवाइस
page_device_kind = { $key ->
    [browser] ब्राउज़र
    [shared] घर का साझा डिवाइस
    [sensor] सेंसर
   *[assistant] असिस्टेंट
}
page_made_at_the_server = सर्वर पर बना टोकन
page_disconnect = हटाएँ
page_device_ended = इसे हटा दिया गया है।
page_no_such_device = वह पहले ही हट चुका है।
page_add_your_own_device = अपना एक और डिवाइस जोड़ें
page_add_a_shared_device = साझा टैबलेट या टीवी जोड़ें
page_the_code = उस पर दिख रहा कोड
page_code_hint = उस डिवाइस पर Kinward खोलिए और “कोड से साइन इन करें” चुनिए। किसी का भेजा हुआ कोड यहाँ कभी मत लिखिए।
page_code_unknown = यह कोड सही नहीं है, या पुराना हो गया है। दूसरे डिवाइस से मिलाकर देख लीजिए।
page_device_paired = उस डिवाइस पर अभी अपने आप साइन इन हो जाएगा।
page_name_the_device = इसका कोई छोटा नाम रखिए, एक ही लाइन में।
page_connect_an_assistant = असिस्टेंट जोड़ें
page_assistant_lead = Claude, ChatGPT या किसी और असिस्टेंट में इस पते से एक कनेक्टर जोड़िए। फिर हाँ कहने के लिए आपको यहाँ भेजा जाएगा।
page_app_cannot_sign_in = मेरे ऐप को टोकन चाहिए
page_which_app = किस ऐप के लिए?
page_make_a_token = टोकन बनाएँ
page_token_made = इनमें से एक को अभी ऐप में कॉपी कर लीजिए, क्योंकि यह दोबारा नहीं दिखेगा। यह जिसके भी पास हो, उसकी कही बात आपकी बात मानी जाएगी।
page_before_signing_out = पासकी न हो, तो वापस आने के लिए नया लिंक चाहिए होगा, या कोई दूसरा डिवाइस जिस पर साइन इन हो।
page_sign_out = साइन आउट करें
page_sign_out_elsewhere = बाकी सब जगह से साइन आउट करें
page_sign_out_elsewhere_hint = इससे आपके बाकी डिवाइस और असिस्टेंट हट जाएँगे, और आपकी पासकी और आपके बनाए लिंक भी।
page_signed_out_elsewhere = अब आप सिर्फ़ यहीं साइन इन हैं।

## Activity

page_recent_changes = हाल के बदलाव
page_no_activity = अभी कुछ नहीं बदला गया है।
page_undo_this = वापस लें: { $what }
page_approvals = मंज़ूरियाँ
page_no_approvals = पिछले 30 दिन में किसी बात के लिए हाँ की ज़रूरत नहीं पड़ी।
page_verdict = { $key ->
    [approved] मंज़ूर
    [declined] मना किया
    [waiting] इंतज़ार है
   *[unanswered] जवाब नहीं आया
}

## Paper

page_to_print = प्रिंट के लिए
page_emergency_sheet = इमरजेंसी शीट
page_visit_brief = डॉक्टर के लिए ब्योरा
page_printed_from = Kinward में परिवार के अपने रिकॉर्ड से, { $date } तक की जानकारी। यह मेडिकल रिकॉर्ड नहीं है।
page_none_recorded = कुछ दर्ज नहीं
page_when_taken = कैसे ली जाती है
page_last_on_record = आखिरी दर्ज खुराक
page_whom_to_call = किसे फ़ोन करें
page_other_doses = अन्य खुराकें
page_no_longer_listed = अब सूची में नहीं
page_average_of = औसतन { $average } ({ $count } बार दर्ज)
page_questions_for_the_doctor = डॉक्टर से पूछने के सवाल
page_changes_to_medicines = दवाओं में बदलाव
page_symptoms = लक्षण और तबीयत का हाल
page_readings = रीडिंग
page_alerts_sent = भेजे गए अलर्ट
page_quote = “{ $words }” ({ $who })
page_older_left_out = पुरानी बातें जो यहाँ शामिल नहीं हैं: { $count }।

## Privacy and terms. Each line is a paragraph.

page_privacy = प्राइवेसी
page_privacy_text =
    Kinward को यहाँ एक परिवार की ओर से, खुद या किसी और की मदद से, उनके चुने हुए कंप्यूटर पर चलाया जाता है। Kinward बनाने वालों तक यहाँ से कुछ नहीं पहुँचता।
    इसमें वही रखा जाता है जो सदस्य बताते हैं: नाम, अपॉइंटमेंट, काम, दवाएँ, तबीयत का हाल, संदेश और घर की बातें। हर सदस्य को उतना ही दिखता है, जितने की उनकी भूमिका में अनुमति है।
    आपके जोड़े हुए असिस्टेंट, जैसे Alexa या Claude, को उन सवालों के जवाब मिलते हैं जो उससे पूछे जाते हैं, और उन पर उसे बनाने वाली कंपनी की अपनी नीति लागू होती है। ऐप से बोलकर बात करने पर, आपका ब्राउज़र बनाने वाली कंपनी आपकी आवाज़ को लिखे हुए शब्दों में बदल सकती है। अगर यह सर्वर चलाने वालों ने कोई बाहरी AI मॉडल चुना है, तो ऐप से लिखकर कही गई आपकी बातें उसे भी दिखती हैं।
    इसकी कुकीज़ सिर्फ़ आपका साइन इन बनाए रखती हैं, और याद रखती हैं कि आपने कौन-सा अलर्ट सामने से हटाया है। यहाँ न कोई विज्ञापन है, न कोई ट्रैकिंग।
    किसी भी डिवाइस या असिस्टेंट को “सेटिंग” में जाकर हटाया जा सकता है। परिवार का रिकॉर्ड मिटवाना हो, तो यह सर्वर चलाने वालों से कहिए।
page_terms = शर्तें
page_terms_text =
    Kinward का काम दर्ज करना और याद दिलाना है। यह कोई मेडिकल उपकरण नहीं है, इससे इलाज की सलाह नहीं मिलती, और इससे इमरजेंसी नंबर पर फ़ोन नहीं जाता। इमरजेंसी में खुद फ़ोन कीजिए।
    इसे उतना ही पता होता है जितना लोग बताते हैं, और हो सकता है कि कोई रिमाइंडर या अलर्ट देर से पहुँचे या उस पर किसी की नज़र न पड़े। किसी की सुरक्षा के लिए सिर्फ़ इसी के भरोसे मत रहिए।
    इसे तभी इस्तेमाल कीजिए जब इसे चलाने वाले परिवार ने आपको न्योता दिया हो। यह सॉफ़्टवेयर MIT लाइसेंस के तहत मुफ़्त है, और इसकी कोई वारंटी नहीं है।
