"""The words, letters and punctuation with which worksheets label their parts."""

# ruff: noqa: RUF001


def _any_of(words: str) -> str:
    """Make a pattern that ignores case, and whose spaces count even inside a verbose pattern."""
    return f"(?i-x:{words})"


_RIGHT = (
    r"correct[aeo]?|corre[tc]t?[ao]|right|bonne|juste|esatta|giusta|richtige?|korrekte?|juiste?"
    r"|goede|rätt|riktig|rigtigt|oikea|poprawna|prawidłowa|správná|správna|helyes|corect|doğru"
    r"|benar|đúng|правильный|верный|правильна|верен|σωστή|الصحيحة|נכונה|सही|正确|正確|参考"
)
_ANSWER = (
    r"answer|ans|solution|respuesta|solución|resposta|gabarito|r[eé]ponse|risposta|soluzione"
    r"|antwort|lösung|antwoord|svar|vastaus|odpowiedź|odpověď|odpoveď|válasz|megoldás|răspuns"
    r"|odgovor|cevap|yanıt|jawaban|jawapan|jibu|sagot|đáp án|ответ|відповідь|отговор|απάντηση"
    r"|الإجابة|الجواب|پاسخ|תשובה|उत्तर|উত্তর|คำตอบ|เฉลย|答案|正解|解答|答え|答|정답|답"
)
ANSWER = _any_of(rf"(?:the )?(?:(?:{_RIGHT}) ?)?(?:{_ANSWER})(?: (?:{_RIGHT}))?")
KEY = _any_of(rf"{ANSWER}|correct(?: option| choice)?|(?:answer )?key")
ANSWERS = _any_of(
    r"answers|answer (?:key|sheet|section)|solutions|respuestas|soluciones|solucionario|clave"
    r"|r[eé]ponses|corrigé|risposte|soluzioni|antworten|lösungen|lösungsschlüssel|antwoorden|facit"
    r"|fasit|vastaukset|odpowiedzi|klucz|odpovědi|řešení|válaszok|megoldások|răspunsuri|cevaplar"
    r"|cevap anahtarı|kunci jawaban|ответы|ключи?|відповіді|απαντήσεις|الإجابات|תשובות"
    r"|respostas"
)
QUESTION = _any_of(
    r"question|ques|pregunta|pergunta|questão|domanda|frage|aufgabe|vraag|fråga|spørsmål|spørgsmål"
    r"|kysymys|pytanie|otázka|kérdés|întrebarea?|pitanje|soru|soal|pertanyaan|câu(?: hỏi)?|вопрос"
    r"|питання|въпрос|ερώτηση|السؤال|سؤال|שאלה|प्रश्न|問題|问题|問|问|문제|질문"
)
OPTIONS = _any_of(
    r"options|choices|opciones|opções|alternativas|optionen|варианты(?: ответов?)?|选项|選択肢"
)
CORRECT = _any_of(rf"(?:{_RIGHT})(?: (?:{_ANSWER}))?|(?:{_ANSWER}) (?:{_RIGHT})")
TRUE_OR_FALSE = _any_of(
    r"true|false|verdadero|verdadeiro|vero|falso|vrai|faux|wahr|richtig|falsch|верно|неверно"
    r"|prawda|fałsz|doğru|yanlış|đúng|sai|benar|salah|正确|错误"
)
# An instruction opens with one of these verbs, and speaks of the quiz itself.
INSTRUCT = _any_of(
    r"(?:please |for each \w+, )?(?:choose|select|pick|circle|tick|mark|underline|answer|read"
    r"|write)|eli[gj][ea]|seleccion[ae]|marca|marque|respond[ae]|escolha|assinale|choisis\w*"
    r"|coche\w*|entoure\w*|répond\w+|scegli|wähle\w*|kreuze\w*|beantworte\w*|kies|выбери\w*"
)
QUIZ_PART = _any_of(
    rf"(?:{_ANSWER}|{QUESTION}|option|choice|letter|opci[oó]n|alternativa|вариант)(?:e?s|e?n|ы)?"
)

# ExamView puts these after a key, on its line. There, KEY is for keywords.
_EXAMVIEW_OTHERS = "PTS|REF|OBJ|NAT|STA|LOC|MSC|NAR|NOT"
EXAMVIEW_LABEL = f"DIF|TOP|KEY|{_EXAMVIEW_OTHERS}"

# What else a record may state, by the name of the part.
_DETAILS = {
    "explanation": (
        r"(?:answer[_ ]|general )?(?:explanation|feedback)|rationale|reason(?:ing)?|why|because"
        r"|justification|explicaci[oó]n|justificación|retroalimentación|explicação|justificativa"
        r"|comentário|explication|spiegazione|erklärung|begründung|erläuterung|uitleg|toelichting"
        r"|förklaring|wyjaśnienie|vysvětlení|magyarázat|açıklama|pembahasan|penjelasan|giải thích"
        r"|объяснение|пояснение|пояснення|εξήγηση|الشرح|הסבר|व्याख्या|解析|解释|解釋|解説|해설"
    ),
    "category": r"category|topic|categor[ií]a|catégorie|kategorie|tema|thème|thema|тема|(?-i:TOP)",
    "difficulty": r"difficulty|level|(?-i:DIF)",
    "seconds": r"time(?: limit)?|seconds|tiempo|tempo|temps|zeit|время",
    "picture": r"image|picture|imagen|imagem|immagine|bild",
    "other": (
        r"points?|marks?|score|puntos|pontos|punkte|баллы?|hint|source|references?|tags?"
        rf"|(?-i:{_EXAMVIEW_OTHERS})"
    ),
}
DETAILS = {name: _any_of(words) for name, words in _DETAILS.items()}

ALPHABETS = (
    "abcdefgh", "абвгдежз", "αβγδεζ", "أبجدهو", "אבגדהו", "कखगघङ", "কখগঘঙ", "กขคงจ",
    "アイウエオカ", "가나다라마바", "甲乙丙丁戊", "①②③④⑤⑥⑦⑧",
)  # fmt: skip
# Typists mix these Cyrillic and Greek capitals with the Latin ones that they look like.
LOOKALIKES = str.maketrans("АВСЕΑΒΕ", "ABCEABE")
ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")
_PLACES = {letter: place for letters in ALPHABETS for place, letter in enumerate(letters)}
_PLACES["с"] = 2  # Cyrillic, typed for a Latin C
_PLACES |= {letter.upper(): place for letter, place in _PLACES.items()}
LETTER = f"[{''.join(_PLACES)}]"

QUESTION_MARKS = ("?", "？", "؟")
LEAD_INS = (*QUESTION_MARKS, ":", "：")  # a line that ends in one promises more below
CODE_ENDS = (";", "{", "}")
FULL_STOPS = (".", "!", "。", ".)", '."')


def place_of(label: str) -> int:
    """Count from 0 to a letter in its alphabet, or to a number. Anything else gives -1."""
    return int(label) - 1 if label.isdecimal() else _PLACES.get(label, -1)
